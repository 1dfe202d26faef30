"""The table of either game: draw it, take a move, play again."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cardsite import limits
from cardsite.accounts.guests import current_player
from cardsite.accounts.models import Player
from cardsite.engine.errors import IllegalMove

from .. import friends, recent
from ..forms import NAME, read_field, read_move
from ..kinds import Kind, Typed
from ..models import REMATCH, Seat, stamp
from ..sitting import G, Sitting
from ..starting import NewGame, start, store_once
from ..turns import check_turn, write
from .access import own_sitting
from .invitations import take_a_seat
from .showing import table_context

TYPED_FIELDS = ("turn", "bet", "player_seed")


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HttpRequest, kind: Kind[G], key: str) -> HttpResponse:
    player = current_player(request)
    load = partial(own_sitting, kind, key, player)
    if request.method == "POST":
        return _take_move(request, kind, load, recent.take(request.path, player))
    if _by_htmx(request):
        return HttpResponse(status=204) if _nothing_new(request, key, player) else _fragment(request, kind, load())
    return _page(request, kind, recent.take_if_current(request.path, player) or load())


def again(request: HttpRequest, kind: Kind[G], key: str) -> HttpResponse:
    sitting = own_sitting(kind, key, current_player(request))
    if request.method != "POST" or sitting.played_here:
        return redirect(sitting.game)
    try:
        game, seats = kind.again(sitting)
        rematch = game.invitation and all(seat.result for seat in sitting.seats)
        return _rematch(request, kind, sitting, (game, seats)) if rematch else start(request, game, seats)
    except IllegalMove as refusal:
        messages.error(request, str(refusal))
        return redirect(sitting.game)


def _rematch(request: HttpRequest, kind: Kind[G], sitting: Sitting[G], new: NewGame) -> HttpResponse:
    """Both players' presses have one ticket: the first starts the game, and the second joins it."""
    limits.count(request, limits.NEW_GAMES)
    game, seats = new
    game.ticket = f"{REMATCH}{sitting.game.pk}"
    game = store_once(game, seats, sitting.viewer).game
    if not game.seats.filter(player=sitting.viewer).exists():
        take_a_seat(request, kind, game, sitting.viewer, sitting.own.name)
    return redirect(game)


def _nothing_new(request: HttpRequest, key: str, player: Player | None) -> bool:
    if "since" not in request.GET or not player:
        return False
    found = Seat.objects.filter(game__key=key, player=player).values_list("game__version", "game__waiting_since")
    return [stamp(*row) for row in found] == [request.GET["since"]]


def _by_htmx(request: HttpRequest) -> bool:
    return "HTTP_HX_REQUEST" in request.META


def _take_move(
    request: HttpRequest, kind: Kind[G], load: Callable[[], Sitting[G]], kept: Sitting[G] | None
) -> HttpResponse:
    try:
        sitting = write(load, partial(_move, request, kind), kept)
    except IllegalMove as refusal:
        if _by_htmx(request):
            return _fragment(request, kind, load(), str(refusal))
        messages.error(request, str(refusal))
        request.session["typed"] = {request.path: _typed(request)}
        return HttpResponseRedirect(request.path)
    if _by_htmx(request):
        return _fragment(request, kind, sitting)
    recent.keep(request.path, sitting)
    return HttpResponseRedirect(request.path)


def _page(request: HttpRequest, kind: Kind[G], sitting: Sitting[G]) -> HttpResponse:
    typed = request.session.pop("typed", {}).get(request.path, {})
    context = table_context(request, kind, sitting, typed, whole_page=True)
    reply = render(request, "games/table.html", context | {"notices": messages.get_messages(request)})
    recent.keep(request.path, sitting)
    return reply


def _fragment(request: HttpRequest, kind: Kind[G], sitting: Sitting[G], problem: str = "") -> HttpResponse:
    """Of all that the context processors give a page, this needs only the token."""
    context = table_context(request, kind, sitting, _typed(request) if problem else {}, whole_page=False)
    context |= {"csrf_token": get_token(request), "notices": [Message(messages.ERROR, problem)] if problem else []}
    reply = HttpResponse(render_to_string(f"{kind.name}/_table.html", context))
    recent.keep(request.path, sitting)
    return reply


def _move(request: HttpRequest, kind: Kind[G], sitting: Sitting[G]) -> None:
    turn, action = read_move(request.POST)
    hosting = friends.HOSTING.fullmatch(action)
    check_turn(sitting, None if hosting else turn)
    if hosting:
        friends.host_action(kind, sitting, action, read_field(NAME, request.POST.get("name")))
    elif action == "go-on":
        friends.go_on_without(kind, sitting)
    else:
        kind.move(sitting, action, request.POST)


def _typed(request: HttpRequest) -> Typed:
    """Kept for the next page, so that a refusal loses nothing."""
    return {name: [value[:200] for value in request.POST.getlist(name)[:10]] for name in TYPED_FIELDS}
