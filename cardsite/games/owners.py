"""Games follow a guest into their account."""

from typing import Any

from django.db.models import F

from cardsite.accounts.models import Player

from .kinds import KINDS
from .models import Game, Seat
from .sitting import Sitting
from .turns import write


def hand_over_seats(guest: Player, player: Player, **signal: Any) -> None:
    """A player has one seat in a game: where the account already has one, the guest's leaves."""
    for seat in guest.seats.filter(game__seats__player=player).select_related("game"):
        _give_up(seat)
    Game.objects.filter(seats__player=guest).update(version=F("version") + 1)
    guest.seats.update(player=player)


def _give_up(seat: Seat) -> None:
    kind = KINDS[seat.game.kind]

    def leave(sitting: Sitting[Any]) -> None:
        own = sitting.seat(seat.number)
        if not own.left:
            kind.vacate(sitting, own)
        own.player = None

    write(lambda: kind.load(pk=seat.game_id), leave)
