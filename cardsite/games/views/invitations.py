"""An invitation's page. Opening it takes no seat, so a chat app's preview does no harm."""

from typing import Any

import segno
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import cache_control, never_cache

from cardsite import limits
from cardsite.accounts.guests import GUEST, current_player
from cardsite.accounts.models import Player
from cardsite.accounts.tickets import form_ticket
from cardsite.engine.errors import IllegalMove

from .. import friends
from ..forms import NAME, read_field
from ..kinds import KINDS, Kind
from ..models import Game, Seat
from ..sitting import Sitting
from ..turns import write
from .links import link_to

CLOSED = "This invitation has been closed or replaced. Ask the host for a new one."


@never_cache
def invitation(request: HttpRequest, key: str) -> HttpResponse:
    game, player, problem = Game.objects.filter(invitation=key).first(), current_player(request), ""
    if not game:
        return render(request, "games/invitation.html", {"closed": CLOSED}, status=404)
    kind = KINDS[game.kind]
    if request.method == "POST":
        try:
            player = take_a_seat(request, kind, game, player, read_field(NAME, request.POST.get("name")))
        except IllegalMove as refusal:
            problem = str(refusal)
            player = player or _first_click(request, game)
    sitting = kind.load(player, pk=game.pk)
    if sitting.played_here:
        return redirect(game)
    context = {
        "heading": f"{kind.title}: {game.table_name}",
        "rules": kind.describe(sitting.game),
        "seats": sitting.present,
        "closed": friends.why_closed(kind, sitting),
        "problem": problem,
        "name": request.POST.get("name", "")[:200],
        "address": request.path,
    }
    return render(request, "games/invitation.html", context)


def take_a_seat(request: HttpRequest, kind: Kind[Any], game: Game, player: Player | None, name: str) -> Player:
    def join(sitting: Sitting[Any]) -> None:
        if sitting.game.invitation != game.invitation or not game.invitation:
            raise IllegalMove(CLOSED)
        if not player and _first_click(request, game):
            raise IllegalMove("You have already taken a seat.")
        friends.join(kind, sitting, name)

    if not player:
        limits.count(request, limits.NEW_GUESTS)
    with transaction.atomic():  # So that a refusal leaves no guest behind.
        joiner = player or Player.objects.create_guest(form_ticket(request) or "")
        write(lambda: kind.load(joiner, pk=game.pk), join)
    if not player:
        request.session[GUEST] = joiner.pk
    return joiner


def _first_click(request: HttpRequest, game: Game) -> Player | None:
    """The guest that this very form has already seated. The browser shows only the reply to the second click."""
    ticket = form_ticket(request)
    seat = Seat.objects.filter(game=game, player__ticket=ticket, player__is_guest=True).first() if ticket else None
    if seat:
        request.session[GUEST] = seat.player_id
    return seat.player if seat else None


@cache_control(private=True, max_age=3600)
def qr_code(request: HttpRequest, key: str) -> HttpResponse:
    game = get_object_or_404(Game, invitation=key)
    reply = HttpResponse(content_type="image/svg+xml")
    code = segno.make_qr(link_to(request, game.invitation_path).url)
    code.save(reply, kind="svg", light="#fff", omitsize=True)  # type: ignore[arg-type]
    return reply
