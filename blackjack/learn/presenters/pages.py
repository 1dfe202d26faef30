"""The path and its steps: examples for the lessons and the map of the chart."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardsite.core.language import join_sentences
from cardsite.core.numbers import number, percent
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.cards import Card, parse_cards
from cardsite.engine.odds.counts import points
from cardsite.engine.odds.questions import about
from cardsite.games.presenters.cards import ShownCard, face_up

from ...coach import chart, phrases
from ...coach.strategies import strategy_for
from ...presenters.counting import present_tray
from ...presenters.rules_text import chart_rules
from ...words import label
from ..cells import cells_for
from ..course import STEPS, Step, next_step, standings
from ..drills.base import Drill
from ..drills.counting import PACES
from ..drills.true_count import name_decks
from ..forms import KINDS, USUAL_PACE
from ..models import Run
from ..progress import CHIEF_INDICES, Progress, name_rules
from .drill import format_seconds
from .indices import indices_lesson, list_indices

EXAMPLES = (("TS 4H", "5D"), ("9C 5D", "KH"), ("6S 5H", "6C"))
SPOKEN_CELLS = {
    # Translators: a cell of the chart and its move, as in "16 against a 10: Hit (known)".
    "known": gettext_lazy("%(cell)s: %(move)s (known)"),
    "missed": gettext_lazy("%(cell)s: %(move)s (to practise)"),
    "new": gettext_lazy("%(cell)s: %(move)s (not seen yet)"),
}


class Example(NamedTuple):
    cards: list[ShownCard]
    upcard: list[ShownCard]
    move: str


class MapCell(NamedTuple):
    name: str
    spoken: str
    letters: str
    style: str


def path_context(progress: Progress) -> dict[str, Any]:
    steps = standings(progress)
    return _table(progress.rules) | {
        "standings": steps,
        "next": next_step(progress, steps),
        "mistakes": len(progress.slipped_cells),
        "due": progress.cells_due,
        "has_progress": any(each.is_begun for each in steps),
    }


def step_context(step: Step, progress: Progress) -> dict[str, Any]:
    steps = list(STEPS.values())
    place = steps.index(step)
    context = {
        "step": step,
        "standing": standings(progress)[place],
        "number": place + 1,
        "later": steps[place + 1] if place + 1 < len(steps) else None,
        "drills": [(drill, _best(drill, progress)) for drill in step.drills],
    }
    return _table(progress.rules) | context | LESSONS[step.key](progress)


def sheet_context(progress: Progress, by_gain: bool) -> dict[str, Any]:
    indices = list_indices(progress)
    ordered = indices if by_gain else sorted(indices, key=lambda index: index.order)
    return _table(progress.rules) | {"indices": ordered, "by_gain": by_gain, "chief": CHIEF_INDICES}


def _table(rules: Rules) -> dict[str, Any]:
    return {
        "table_name": name_rules(rules),
        "facts": chart_rules(rules),
        "betting": rules.betting,
        "decks": rules.decks,
    }


def _best(drill: Drill, progress: Progress) -> str:
    if not (score := progress.scores.get(drill.key)):
        return ""
    totals = {"share": percent(score.best_percent / 100), "right": number(score.right), "asked": number(score.asked)}
    accuracy = _("Best run: %(share)s right. In all: %(right)s of %(asked)s.") % totals
    if score.best_milliseconds is None:
        return accuracy
    timed = {"seconds": format_seconds(score.best_milliseconds), "share": percent(score.timed_percent / 100)}
    time = _("Best time: %(seconds)s s, with %(share)s right.") % timed
    return join_sentences(accuracy, time)


def _chart_lesson(progress: Progress) -> dict[str, Any]:
    rules = progress.rules
    return {
        "examples": [_example(rules, cards, Card(upcard)) for cards, upcard in EXAMPLES],
        "kinds": KINDS,
        "map": [(title, _map_rows(progress, *section)) for title, section in chart.SECTIONS.items()],
        "cost": number(progress.cost_of_errors, ".2f"),
        "mistakes": len(progress.slipped_cells),
        "edge": strategy_for(rules).house_edge,
    }


def _example(rules: Rules, written: str, upcard: Card) -> Example:
    cards = parse_cards(written)
    move = strategy_for(rules).move(list(map(points, cards)), points(upcard), about(rules, cards, upcard).moves)
    return Example(list(map(face_up, cards, range(2))), [face_up(upcard, 2)], label(move))


def _map_rows(progress: Progress, kind: str, totals: Any) -> list[tuple[str, list[MapCell]]]:
    return [
        (chart.row_name(kind, total), [_map_cell(progress, f"{kind} {total} v {upcard}") for upcard in chart.UPCARDS])
        for total in totals
    ]


def _map_cell(progress: Progress, name: str) -> MapCell:
    cell, strategy = cells_for(progress.rules)[name], strategy_for(progress.rules)
    is_seen = cell.item in progress.memories or name in progress.slipped_cells
    state, move = "known" if progress.knows(cell) else "missed" if is_seen else "new", strategy.ranked(name)[0]
    spoken = SPOKEN_CELLS[state] % {"cell": phrases.name_cell(name), "move": label(move)}
    return MapCell(name, spoken, chart.letters(strategy, name), f"{state} {move}" if state == "known" else state)


def _count_lesson(progress: Progress) -> dict[str, Any]:
    last_run = Run.objects.filter(player=progress.player).values_list("options", flat=True).first() or {}
    return {"paces": PACES, "usual_pace": last_run.get("pace", USUAL_PACE)}


def _true_count_lesson(progress: Progress) -> dict[str, Any]:
    decks = progress.rules.decks
    return {"trays": [(present_tray(13 * decks * part, decks), name_decks(decks * (4 - part))) for part in (1, 2, 3)]}


LESSONS: dict[str, Callable[[Progress], dict[str, Any]]] = {
    "rules": lambda progress: {},
    "chart": _chart_lesson,
    "count": _count_lesson,
    "true-count": _true_count_lesson,
    "indices": indices_lesson,
    "bets": lambda progress: {"dealt": percent(progress.rules.penetration) if progress.rules.penetration else ""},
}
