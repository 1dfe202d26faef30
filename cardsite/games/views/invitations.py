"""An invitation's page. Opening it takes no seat, so a chat app's preview does no harm."""

from typing import Any

import segno
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import cache_control, never_cache

from cardsite.accounts.idempotency import form_ticket
from cardsite.accounts.models import Player
from cardsite.accounts.session import current_player, remember_guest
from cardsite.core import ratelimit
from cardsite.core.language import translated
from cardsite.engine.errors import IllegalMove

from .. import multiplayer, queries, registry, store
from ..forms import JoinForm, first_error
from ..models import Game, Seat
from ..presenters.links import shareable_link
from ..presenters.table import heading
from ..state import GameState
from ..text import last_typed_name

CLOSED = gettext_lazy("This invitation has been closed or replaced. Ask the host for a new one.")
PLAYER_GONE = gettext_lazy("You were logged in or out in another tab just then. Please try again.")


@never_cache
def invitation(request: HttpRequest, key: str) -> HttpResponse:
    try:
        return _show_or_join(request, Game.objects.get(invitation=key))
    except Game.DoesNotExist:  # Also if its host deletes it at this moment.
        return _closed(request, key)


def _closed(request: HttpRequest, key: str) -> HttpResponse:
    """Take someone who has a seat to their table, and tell anyone else that the link is closed."""
    seats = queries.player_seats(current_player(request))
    if seat := seats.filter(game__closed_invitations__key=key).first():
        return redirect(seat.game)
    # Format 1 kept no closed links, so a table that they joined is the best guess.
    joined = seats.filter(left=None, number__gt=0).first()
    return render(request, "games/invitation.html", {"closed": CLOSED, "joined": joined}, status=404)


def _show_or_join(request: HttpRequest, game: Game) -> HttpResponse:
    player, problem = current_player(request), ""
    if request.method == "POST":
        try:
            player = take_seat(request, game, player, _clean_name(request))
        except IllegalMove as refusal:
            problem = translated(refusal)
            player = player or _guest_from_first_click(request, game)
    state = store.load_game(game.kind, game.key, player)
    if state.viewer_has_seat and queries.come_back_refusal(state):
        return redirect(game)
    context = {
        "heading": heading(state),
        "rules": registry.get(game.kind).describe_rules(state.game),
        "seats": state.remaining_seats,
        "closed": queries.join_refusal(state),
        "returning": state.viewer_has_seat,
        "problem": problem,
        "name": request.POST.get("name", last_typed_name(player))[:200],
        "address": request.path,
    }
    return render(request, "games/invitation.html", context)


def take_seat(request: HttpRequest, game: Game, player: Player | None, name: str) -> Player:
    """Seat the player, or a new guest, and return whom. Raise `IllegalMove` if there is no seat for them."""

    def join(state: GameState[Any]) -> None:
        if state.game.invitation != game.invitation or not game.invitation:
            raise IllegalMove(CLOSED)
        if not player and _guest_from_first_click(request, game):
            raise IllegalMove(_("You have already taken a seat."))
        multiplayer.join(state, name)

    if not player:
        ratelimit.enforce(request, ratelimit.NEW_GUESTS)
    try:
        with transaction.atomic():  # So that a refusal leaves no guest behind.
            joiner = player or Player.objects.create_guest(form_ticket(request) or "")
            store.update_game(game.kind, game.key, joiner, join)
    except IntegrityError:
        if player and not Player.objects.filter(pk=player.pk).exists():
            raise IllegalMove(PLAYER_GONE) from None
        raise
    if not player:
        remember_guest(request, joiner)
    return joiner


def _clean_name(request: HttpRequest) -> str:
    form = JoinForm(request.POST)
    if not form.is_valid():
        raise IllegalMove(first_error(form))
    return str(form.cleaned_data["name"])


def _guest_from_first_click(request: HttpRequest, game: Game) -> Player | None:
    """Log in the guest that this very form has already seated. The browser shows only the second click's reply."""
    ticket = form_ticket(request)
    seat = Seat.objects.filter(game=game, player__ticket=ticket, player__is_guest=True).first() if ticket else None
    if seat and seat.player:
        remember_guest(request, seat.player)
    return seat.player if seat else None


@cache_control(private=True, max_age=3600)
def qr_code(request: HttpRequest, key: str) -> HttpResponse:
    return qr_response(request, get_object_or_404(Game, invitation=key).invitation_path)


def qr_response(request: HttpRequest, path: str) -> HttpResponse:
    response = HttpResponse(content_type="image/svg+xml")
    code = segno.make_qr(shareable_link(request, path).url)
    code.save(response, kind="svg", light="#fff", omitsize=True)  # type: ignore[arg-type]
    return response
