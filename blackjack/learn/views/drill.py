"""A drill's table: start a run, draw it, and take an answer."""

from typing import Any

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRedirect

from cardsite.accounts.models import Player
from cardsite.accounts.session import current_player
from cardsite.core import lanes
from cardsite.core.language import translated
from cardsite.core.rows import read_row
from cardsite.engine.errors import IllegalMove
from cardsite.games.forms import first_error
from cardsite.games.views.table import HtmxRequest

from ..course import next_step, standings
from ..drills import DRILLS
from ..forms import AnswerForm, StartForm
from ..models import Run
from ..presenters.drill import drill_context, present_ending
from ..progress import Progress, chosen_rules
from ..runs import advance, start_run
from .shortcuts import player_or_new_guest, prepare


def start(request: HttpRequest) -> HttpResponse:
    form = StartForm(request.POST)
    if not form.is_valid():
        return redirect("learn:path")
    drill, rules = DRILLS[form.cleaned_data["drill"]], chosen_rules(current_player(request))
    prepare(request, rules, indices=drill.key == "indices")
    options = form.cleaned_data | {"timed": form.cleaned_data["timed"] and drill.has_clock}
    start_run(player_or_new_guest(request), rules, options)
    return redirect("learn:drill")


@never_cache
def drill(request: HtmxRequest) -> HttpResponse:
    player = current_player(request)
    if not player or not (run := _find_run(player)):
        return HttpResponseClientRedirect(reverse("learn:path")) if request.htmx else redirect("learn:path")
    problem = ""
    if request.method == "POST":
        run, problem = _answer(request, player, run)
    if request.htmx:
        notices = [Message(messages.ERROR, problem)] if problem else []
        context = _context(request, player, run) | {"csrf_token": get_token(request), "notices": notices}
        return HttpResponse(render_to_string("learn/_drill.html", context))
    if request.method == "POST" and not problem:
        return redirect(request.path)
    if problem:
        messages.error(request, problem)
    context = _context(request, player, run) | {"whole_page": True, "notices": messages.get_messages(request)}
    return render(request, "learn/drill.html", context)


def _find_run(player: Player) -> Run | None:
    return read_row(Run, where={"player_id": player.pk})


def _answer(request: HttpRequest, player: Player, run: Run) -> tuple[Run, str]:
    """Return the run after the posted answer, or as it is now with the reason for a refusal."""
    form = AnswerForm(request.POST)
    try:
        if not form.is_valid():
            raise IllegalMove(first_error(form))
        run = advance(run, form.cleaned_data["turn"], form.cleaned_data["action"], form.cleaned_data["count"])
    except IllegalMove as refusal:
        return _find_run(player) or run, translated(refusal)
    lanes.stay()
    return run, ""


def _context(request: HttpRequest, player: Player, run: Run) -> dict[str, Any]:
    context = drill_context(run) | {"address": request.path, "typed": request.POST.get("count", "")[:20]}
    if not run.is_over:
        return context
    progress = Progress(player)
    return context | {"ending": present_ending(run, progress), "next": next_step(progress, standings(progress))}
