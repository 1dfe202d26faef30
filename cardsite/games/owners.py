"""Games follow a guest into their account, and go when their player does."""

from typing import Any

from django.db.models import F

from cardsite.accounts.models import Player

from .kinds import KINDS
from .models import Game, Seat
from .sitting import Sitting
from .turns import write

BATCH = 500


def hand_over_seats(guest: Player, player: Player, **signal: Any) -> None:
    """A player has one seat in a game: where the account already has one, the guest's leaves."""
    for seat in guest.seats.filter(game__seats__player=player).select_related("game"):
        _give_up(seat, forget_names=False)
    Game.objects.filter(seats__player=guest).update(version=F("version") + 1)
    guest.seats.update(player=player)


def forget_games(player: Player, **signal: Any) -> None:
    """A game that another player has in their history stays, without this player's name."""
    others = Seat.objects.filter(game__seats__player=player, player__isnull=False).exclude(player=player)
    for seat in player.seats.filter(game__in=others.values("game")).select_related("game"):
        _give_up(seat, forget_names=True)
    while batch := list(player.seats.values_list("game_id", flat=True)[:BATCH]):
        Game.objects.filter(pk__in=batch).delete()


def _give_up(seat: Seat, forget_names: bool) -> None:
    kind = KINDS[seat.game.kind]

    def leave(sitting: Sitting[Any]) -> None:
        own = sitting.seat(seat.number)
        if not own.left:
            kind.vacate(sitting, own)
        own.player = own.share = None
        for named in sitting.with_extras(own) if forget_names else []:
            named.name = named.phrase = ""

    write(lambda: kind.load(pk=seat.game_id), leave)
