"""Starting a game."""

from collections.abc import Sequence

from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cardsite import limits
from cardsite.accounts.guests import GUEST, current_player
from cardsite.accounts.models import Player
from cardsite.accounts.tickets import form_ticket

from .models import Game, Seat

NewGame = tuple[Game, Sequence[Seat]]


def start(request: HttpRequest, game: Game, seats: Sequence[Seat]) -> HttpResponse:
    """Store a new game, with the visitor in its first seat, and go to its table."""
    player = current_player(request)
    limits.count(request, limits.NEW_GAMES, *([] if player else [limits.NEW_GUESTS]))
    game.ticket = form_ticket(request, player and player.pk)
    first = store_once(game, seats, player)
    if not player:
        request.session[GUEST] = first.player_id
    return redirect(first.game)


def store_once(game: Game, seats: Sequence[Seat], player: Player | None) -> Seat:
    """The first seat of this game, or of the one that already has its ticket."""
    try:
        return _store(game, seats, player)
    except IntegrityError:
        twin = Seat.objects.filter(game__ticket=game.ticket, number=0).first() if game.ticket else None
        if not twin:
            raise
        return twin


@transaction.atomic
def _store(game: Game, seats: Sequence[Seat], player: Player | None) -> Seat:
    game.save(force_insert=(Game,))
    for number, seat in enumerate(seats):
        seat.game, seat.number, seat.extra = game, number, number > 0
    seats[0].player = player or Player.objects.create_guest()
    seats[0].keep_preferences()
    return Seat.objects.bulk_create(seats)[0]
