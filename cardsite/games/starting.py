"""Starting a game."""

import hashlib
from collections.abc import Sequence

from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cardsite.accounts.guests import player_or_new_guest

from .models import Game, Seat

NewGame = tuple[Game, Sequence[Seat]]


def start(request: HttpRequest, game: Game, seats: Sequence[Seat]) -> HttpResponse:
    """Store a new game, with the visitor in its first seat, and go to its table."""
    seats[0].player = player = player_or_new_guest(request)
    game.ticket = _ticket(request, player.pk)
    try:
        with transaction.atomic():
            game.save(force_insert=(Game,))
            for number, seat in enumerate(seats):
                seat.game, seat.number, seat.extra = game, number, number > 0
            Seat.objects.bulk_create(seats)
    except IntegrityError:
        if not game.ticket:
            raise
        return redirect(Game.objects.filter(ticket=game.ticket).first() or "history")
    return redirect(game)


def _ticket(request: HttpRequest, player_id: int) -> str | None:
    """The CSRF token is masked anew on every page, so only the same form, sent twice, gives the same post."""
    if "csrfmiddlewaretoken" not in request.POST:
        return None
    return hashlib.sha256(f"{player_id} {request.path} {request.POST.urlencode()}".encode()).hexdigest()
