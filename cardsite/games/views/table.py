"""The table of any game: draw it, and take a move."""

from typing import Any

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from cardsite.accounts.models import Player
from cardsite.accounts.session import current_player
from cardsite.core.language import translated
from cardsite.engine.errors import IllegalMove

from .. import presence, registry, store
from ..actions import actions_for, apply_move
from ..forms import MoveForm, SubmittedValues, first_error
from ..models import Game
from ..presenters.table import table_context
from ..state import GameState
from .again import close_offer
from .shortcuts import get_state_or_404

SUBMITTED_KEY = "typed"  # In the session, from a refused move until the next page.


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HtmxRequest, kind: str, key: str) -> HttpResponse:
    player = current_player(request)
    if request.method == "POST":
        return _make_move(request, kind, key, player)
    if request.htmx and _is_up_to_date(request, key, player):
        return HttpResponse(status=204)
    state = get_state_or_404(kind, key, player)
    if player and not request.htmx and presence.may_have_changed(state) and not presence.check_in(key, player):
        state = get_state_or_404(kind, key, player)
    return _render_fragment(request, state) if request.htmx else _render_page(request, state)


def _make_move(request: HtmxRequest, kind: str, key: str, player: Player | None) -> HttpResponse:
    form = registry.get(kind).move_form(request.POST, actions_for(kind))
    try:
        if not form.is_valid():
            raise IllegalMove(first_error(form))
        state = store.update_game(kind, key, player, lambda state: apply_move(state, form.cleaned_data))
    except Game.DoesNotExist:
        raise Http404 from None
    except IllegalMove as refusal:
        return _refuse_move(request, get_state_or_404(kind, key, player), form, translated(refusal))
    if state.game.finished or form.cleaned_data["action"] == "close":
        close_offer(state)
    return _render_fragment(request, state) if request.htmx else HttpResponseRedirect(request.path)


def _refuse_move(request: HtmxRequest, state: GameState[Any], form: MoveForm, reason: str) -> HttpResponse:
    """Show the table as it is, with the reason and with all that was typed."""
    if request.htmx:
        return _render_fragment(request, state, form.submitted_values(), reason)
    messages.error(request, reason)
    request.session[SUBMITTED_KEY] = {request.path: form.submitted_values()}
    return HttpResponseRedirect(request.path)


def _is_up_to_date(request: HttpRequest, key: str, player: Player | None) -> bool:
    """Return whether this is a poll from a page that already shows the game as it is."""
    since = request.GET.get("since")
    return bool(since and player and presence.check_in(key, player) == since)


def _render_page(request: HttpRequest, state: GameState[Any]) -> HttpResponse:
    submitted = request.session.pop(SUBMITTED_KEY, {}).get(request.path, {})
    context = table_context(request, state, submitted, whole_page=True)
    return render(request, "games/table.html", context | {"notices": messages.get_messages(request)})


def _render_fragment(
    request: HttpRequest, state: GameState[Any], submitted: SubmittedValues | None = None, error: str = ""
) -> HttpResponse:
    """Draw the table alone. Of all that the context processors give a page, it needs only the token."""
    context = table_context(request, state, submitted or {}, whole_page=False)
    context |= {"csrf_token": get_token(request), "notices": [Message(messages.ERROR, error)] if error else []}
    return HttpResponse(render_to_string(context["table_template"], context))
