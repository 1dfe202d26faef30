"""Practice: a player's own mistakes, the costliest first, or else the chart's closest calls."""

import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.db.models import Max, QuerySet, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from cardsite.accounts.guests import current_player
from cardsite.accounts.models import Player
from cardsite.engine.blackjack.hand import total
from cardsite.engine.blackjack.round import Move
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.cards import Card, Cards, parse_cards
from cardsite.engine.chips import CHIP
from cardsite.engine.odds.advice import Question, advise
from cardsite.engine.odds.counts import ACE, TEN
from cardsite.engine.odds.questions import about, with_moves
from cardsite.engine.odds.terms import has_coach
from cardsite.games.cards import face_down, face_up

from .. import wording
from ..models import MISTAKE, Departure
from . import hints, phrases
from .strategies import strategy_for

CLOSE_CALLS = 20
COMES_BACK_AFTER = 5
RANK_OF_VALUE = "A23456789T"


@dataclass(frozen=True)
class Exercise:
    name: str  # "m" and a mistake's id, or "c" and a close call's place in the list.
    rules: Rules
    hand: Cards
    upcard: Card
    question: Question
    mistake: Departure | None = None


@never_cache
def practice(request: HttpRequest) -> HttpResponse:
    player, queue = current_player(request), _read_queue(request)
    exercise = _named(player, request.POST.get("exercise", ""))
    answer = request.POST.get("answer", "")
    if exercise and answer in exercise.question.moves:
        context = _mark(player, exercise, Move(answer), queue)
    else:
        exercise = _next_mistake(player, request.GET.get("after", "")) or (_close_call(queue[0]) if queue else None)
        context = {"moves": [(move, hints.label(move)) for move in exercise.question.moves]} if exercise else {}
    context |= _shown(exercise) if exercise else {"finished": not queue}
    left = _to_practise(player).values("cell", "chart_move").distinct().count()
    return render(request, "coach/practice.html", {"mistakes_left": left, "calls_left": len(queue)} | context)


def _read_queue(request: HttpRequest) -> list[int]:
    """The close calls still to get right travel in the address, so that a newcomer needs no row."""
    if "calls" not in request.GET:
        return list(range(CLOSE_CALLS))
    return [int(place) % CLOSE_CALLS for place in re.findall("[0-9]{1,2}", request.GET["calls"])[:CLOSE_CALLS]]


def _mark(player: Player | None, exercise: Exercise, answer: Move, queue: list[int]) -> dict[str, Any]:
    question, mistake = exercise.question, exercise.mistake
    advice = advise(question)
    chart_move = strategy_for(exercise.rules).move(question.hand, question.upcard, question.moves)
    right = advice.values[answer] >= advice.values[chart_move]
    if mistake and right:
        _to_practise(player).filter(cell=mistake.cell, chart_move=mistake.chart_move).update(practised=True)
    if not mistake:
        place = int(exercise.name[1:])
        queue = [other for other in queue if other != place]
        if not right:
            queue.insert(COMES_BACK_AFTER, place)
    why = f"For exactly these cards, though, {advice.best} is worth more."
    if advice.best == (answer if right else chart_move):
        why = phrases.why(advice.best, question, advice)
    return {
        "verdict": "Right." if right else f"Not quite: the chart says {chart_move}. This one will come back.",
        "right": right,
        "why": why + " It is close." * phrases.is_close(advice),
        "calls_left": len(queue),
        "worths": hints.worths(advice, phrases.times(10 * CHIP if exercise.rules.betting else CHIP)),
        "onward": urlencode({"after": exercise.name, "calls": "-".join(map(str, queue))}),
    }


def _shown(exercise: Exercise) -> dict[str, Any]:
    return {
        "exercise": exercise,
        "dealer": [face_down(0), face_up(exercise.upcard, 1)],
        "cards": [face_up(card, place) for place, card in enumerate(exercise.hand, start=2)],
        "total": total(exercise.hand, exercise.rules),
        "facts": " · ".join(wording.in_brief(exercise.rules)[:2]),
    }


def _mistakes(player: Player | None) -> QuerySet[Departure]:
    return Departure.objects.filter(MISTAKE, seat__player=player) if player else Departure.objects.none()


def _to_practise(player: Player | None) -> QuerySet[Departure]:
    return _mistakes(player).filter(practised=False)


def _next_mistake(player: Player | None, just_asked: str) -> Exercise | None:
    situations = _to_practise(player).values("cell", "chart_move").annotate(cost=Sum("worth"), latest=Max("pk"))
    names = [f"m{situation['latest']}" for situation in situations.order_by("cost", "latest")[:2]]
    return _named(player, min(names, key=just_asked.__eq__)) if names else None


def _named(player: Player | None, name: str) -> Exercise | None:
    if not re.fullmatch("[mc][0-9]{1,18}", name):
        return None
    if name[0] == "c":
        return _close_call(int(name[1:]) % CLOSE_CALLS)
    mistake = _mistakes(player).select_related("seat__game").filter(pk=int(name[1:])).first()
    if not mistake:
        return None
    rules, hand, upcard = Rules.read(mistake.seat.game.rules), parse_cards(mistake.hand), Card(mistake.upcard)
    return Exercise(
        name, rules, hand, upcard, with_moves(rules, hand, upcard, list(map(Move, mistake.legal.split()))), mistake
    )


def _close_call(place: int) -> Exercise | None:
    rules = next((table.rules for table in settings.TABLES.values() if has_coach(table.rules)), None)
    if not rules:
        return None
    kind, points, _, shows = strategy_for(rules).closest_calls()[place].split()
    first, second = _two_cards(kind, int(points))
    hand, upcard = (
        parse_cards(f"{RANK_OF_VALUE[first - 1]}S {RANK_OF_VALUE[second - 1]}H"),
        Card(f"{RANK_OF_VALUE[int(shows) - 1]}D"),
    )
    return Exercise(f"c{place}", rules, hand, upcard, about(rules, hand, upcard))


def _two_cards(kind: str, points: int) -> tuple[int, int]:
    if kind == "pair":
        return points, points
    if kind == "soft":
        return ACE, points - 11
    high = min(TEN, points - 2)
    return high, points - high
