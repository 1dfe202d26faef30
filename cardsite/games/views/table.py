"""The table of either game: draw it, take a move, play again."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cardsite.accounts.guests import current_player
from cardsite.engine.errors import IllegalMove

from .. import boards
from ..forms import read_move
from ..kinds import Kind, Typed
from ..sitting import G, Sitting
from ..starting import start
from ..turns import check_turn, write
from .access import own_sitting

TYPED_FIELDS = ("turn", "bet", "player_seed")


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HttpRequest, kind: Kind[G], key: str) -> HttpResponse:
    load = partial(own_sitting, kind, key, current_player(request))
    if request.method == "POST":
        return _take_move(request, kind, load)
    if _by_htmx(request):
        return _fragment(request, kind, load())
    typed = request.session.pop("typed", {}).get(request.path, {})
    return render(request, "games/table.html", _table_context(kind, load(), typed))


def again(request: HttpRequest, kind: Kind[G], key: str) -> HttpResponse:
    sitting = own_sitting(kind, key, current_player(request))
    if request.method != "POST" or sitting.played_here:
        return redirect(sitting.game)
    try:
        return start(request, *kind.again(sitting))
    except IllegalMove as refusal:
        messages.error(request, str(refusal))
        return redirect(sitting.game)


def _by_htmx(request: HttpRequest) -> bool:
    return "HTTP_HX_REQUEST" in request.META


def _take_move(request: HttpRequest, kind: Kind[G], load: Callable[[], Sitting[G]]) -> HttpResponse:
    try:
        sitting = write(load, partial(_move, request, kind))
    except IllegalMove as refusal:
        if _by_htmx(request):
            return _fragment(request, kind, load(), str(refusal))
        messages.error(request, str(refusal))
        request.session["typed"] = {request.path: _typed(request)}
        return HttpResponseRedirect(request.path)
    return _fragment(request, kind, sitting) if _by_htmx(request) else HttpResponseRedirect(request.path)


def _fragment(request: HttpRequest, kind: Kind[G], sitting: Sitting[G], problem: str = "") -> HttpResponse:
    context = _table_context(kind, sitting, _typed(request) if problem else {})
    return render(request, f"{kind.name}/_table.html", context | {"problem": problem})


def _move(request: HttpRequest, kind: Kind[G], sitting: Sitting[G]) -> None:
    turn, action = read_move(request.POST)
    check_turn(sitting, turn)
    kind.move(sitting, action, request.POST)


def _typed(request: HttpRequest) -> Typed:
    """Kept for the next page, so that a refusal loses nothing."""
    return {name: [value[:200] for value in request.POST.getlist(name)[:10]] for name in TYPED_FIELDS}


def _table_context(kind: Kind[G], sitting: Sitting[G], typed: Typed) -> dict[str, Any]:
    game = sitting.game
    if typed.get("turn") != [str(game.turn)]:  # An older form may have had other seats in it.
        typed = {}
    return {
        "kind": kind.name,
        "heading": f"{kind.title}: {game.table_name}",
        "address": game.get_absolute_url(),
        "turn": game.turn,
        "over": not sitting.played_here,
        "commitment": game.seed.commitment,
        "player_seed": game.player_seed,
        "last_revealed": game.last_revealed,
        "phrases": _phrases(sitting, typed) if kind.seed_is_fresh(game) else [],
        "placing": _placing(kind, sitting),
        "table": kind.show_table(sitting, typed),
    }


def _phrases(sitting: Sitting[G], typed: Typed) -> list[tuple[str, str]]:
    """A box for each seat at this screen: whose it is, and what it holds."""
    speakers, kept = sitting.speakers(), iter(typed.get("player_seed", []))
    return [(speakers[seat.number].whose, next(kept, seat.phrase)) for seat in sitting.played_here]


def _placing(kind: Kind[G], sitting: Sitting[G]) -> boards.Placing | None:
    seat, player = sitting.own_seat, sitting.viewer
    if not (seat and player and seat.board):
        return None
    board = next((board for board in kind.boards() if board.fingerprint == seat.board), None)
    return boards.placing(board, seat, player) if board else None
