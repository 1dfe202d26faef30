"""The odds page, and practice."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from cardsite.accounts.session import current_player
from cardsite.core import lanes, ratelimit
from cardsite.engine.blackjack.rules import Rules

from . import calculator, strategies
from .card_words import in_letters
from .forms import AnswerForm, HandForm, OddsRulesForm, ProgressForm
from .practice import CLOSE_CALLS, find_exercise, mark_answer, mistakes_left, next_exercise, present_exercise

LONGEST_SILENT_WAIT, ASK_AGAIN_AFTER = 3, 3  # Seconds, when many ask for new charts at once.


@never_cache
@ratelimit.ratelimit(ratelimit.ODDS, method=None)
def odds(request: HttpRequest) -> HttpResponse:
    if "choose" in request.GET:
        return _redirect_to_table(request)
    if rewritten := _cards_in_letters(request):
        return redirect(reverse("blackjack:odds", query=rewritten))
    base = settings.TABLES.get(request.GET.get("table", "")) or next(iter(settings.TABLES.values()))
    rules_form = OddsRulesForm.from_query(request.GET, base.rules)
    rules = rules_form.cleaned_data["rules"] if rules_form.is_valid() else None
    hand_form = HandForm(request.GET, rules)
    context = calculator.present_forms(base, rules_form, hand_form)
    if rules:
        context |= _answer_odds(request, rules, hand_form)
    response = render(request, "coach/odds.html", context, status=202 if "waiting" in context else 200)
    if "waiting" in context:
        response["Refresh"] = response["Retry-After"] = str(ASK_AGAIN_AFTER)
    return response


def _cards_in_letters(request: HttpRequest) -> QueryDict | None:
    """Return the query with no card in the reader's own words, if it had any. A link must mean the same to a friend."""
    query = request.GET.copy()
    for name in query.keys() & HandForm.base_fields.keys():
        query.setlist(name, list(map(in_letters, query.getlist(name))))
    return None if query == request.GET else query


def _redirect_to_table(request: HttpRequest) -> HttpResponse:
    """Answer a table's button, which sends the whole form: keep the cards, and drop the rules."""
    cards = {name: request.GET[name] for name in HandForm.base_fields if request.GET.get(name)}
    return redirect(reverse("blackjack:odds", query={"table": request.GET["choose"], **cards}))


def _answer_odds(request: HttpRequest, rules: Rules, hand_form: HandForm) -> dict[str, Any]:
    if not strategies.is_stored(rules):
        lanes.CHARTS.enter()
        if lanes.seconds_waited() > LONGEST_SILENT_WAIT:
            return {"waiting": True, "landing": "answer"}
        ratelimit.enforce(request, ratelimit.NEW_CHARTS)
        strategies.store_strategy(rules)
    hand = calculator.present_hand(rules, **hand_form.cleaned_data) if hand_form.has_hand() else {}
    return calculator.present_chart(rules) | hand


@never_cache
def practice(request: HttpRequest) -> HttpResponse:
    player, form, progress = current_player(request), AnswerForm(request.POST), ProgressForm(request.GET)
    progress.full_clean()  # A mangled address only starts the list again.
    queue = progress.cleaned_data.get("calls", list(range(CLOSE_CALLS)))
    exercise = find_exercise(player, form.cleaned_data["exercise"]) if form.is_valid() else None
    if exercise and form.cleaned_data["answer"] in exercise.question.moves:
        marked = mark_answer(player, exercise, form.cleaned_data["answer"], queue)
    else:
        exercise, marked = next_exercise(player, progress.cleaned_data.get("after"), queue), {}
    shown = present_exercise(exercise) if exercise else {"finished": not queue}
    context = {"mistakes_left": mistakes_left(player), "calls_left": len(queue)}
    return render(request, "coach/practice.html", context | shown | marked)
