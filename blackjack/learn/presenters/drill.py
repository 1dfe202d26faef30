"""A run, as its table shows it."""

from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardsite.core.numbers import number, percent
from cardsite.engine.blackjack.round import Move
from cardsite.engine.odds.strategy import read_cell
from cardsite.games.presenters.table import Headline

from ...coach import chart
from ...coach.hints import Remark
from ...coach.strategies import strategy_for
from ...models import INSURANCE_CELL
from ...presenters.controls import KEYS, Button, Dock
from ...words import label
from ..course import PASS_MARK
from ..drills import DRILLS
from ..drills.base import Drill
from ..drills.playing import PlayingDrill, rules_of
from ..models import Question, Run
from ..progress import Progress

CHOICE_KEYS = "ASDFG"
MOST_MISSES_NAMED = 4


class Ending(NamedTuple):
    headline: Headline
    lines: list[str]
    misses: list[str]
    is_unpassed: bool


def drill_context(run: Run) -> dict[str, Any]:
    drill = DRILLS[run.drill]
    context: dict[str, Any] = {
        "heading": drill.title,
        "drill": drill,
        "turn": str(run.turn),
        "position": str(run.position),
    }
    if run.is_over:
        return context | {"mode": "over", "options": run.options}
    question = run.question(run.position)
    context |= {
        "standing": _standing(run),
        "shown": drill.present(question, run.table_rules),
        "remark": _remark(run, drill, question),
        "elapsed": str(int(1000 * (timezone.now() - run.started).total_seconds())) if run.is_timed else "",
    }
    if run.is_stopped or not question.answer:
        return context | {"mode": "next", "is_stopped": run.is_stopped, "row": _row(run, question)}
    if isinstance(drill, PlayingDrill):
        return context | {"mode": "moves", "dock": _dock(question)}
    choices = tuple(
        Button(choice, drill.label(choice), key) for choice, key in zip(question.choices, CHOICE_KEYS, strict=False)
    )
    return context | {"mode": "choices" if choices else "count", "choices": choices}


def present_ending(run: Run, progress: Progress) -> Ending:
    drill, tries = DRILLS[run.drill], run.first_tries()
    right = sum(was_right for _question, was_right in tries)
    misses = dict.fromkeys(drill.name(question) for question, was_right in tries if not was_right)
    lines = [*_time_lines(run, progress), *_progress_lines(run, progress)]
    named = list(filter(None, misses))[:MOST_MISSES_NAMED]
    return Ending(_headline(right, len(tries)), lines, named, _is_unpassed(run, progress))


def format_seconds(milliseconds: int) -> str:
    return number(milliseconds / 1000, ".1f")


def describe_cells_known(progress: Progress) -> str:
    count = len(progress.cells)
    return ngettext(
        "You know %(known)s of the chart’s %(count)s cell.",
        "You know %(known)s of the chart’s %(count)s cells.",
        count,
    ) % {"known": progress.cells_known, "count": count}


def _standing(run: Run) -> str:
    """Say how far the run is. A question that comes back does not make it longer."""
    is_new = [not Question(*each).is_repeat for each in run.questions]
    if not is_new[run.position]:
        # Translators: a question that was answered wrongly has come back. There is little room.
        return _("Once more")
    # Translators: which question this is, as in "3 of 20". There is little room.
    return _("%(number)s of %(total)s") % {"number": sum(is_new[: run.position + 1]), "total": sum(is_new)}


def _headline(right: int, asked: int) -> Headline:
    if asked == 1:
        return Headline(_("You kept the count!"), "victory") if right else Headline(_("The count got away"))
    if right == asked:
        # Translators: every answer of a drill was correct.
        return Headline(_("All %(asked)s right!") % {"asked": asked}, "victory")
    words = ngettext("%(count)s of %(asked)s right", "%(count)s of %(asked)s right", right)
    return Headline(words % {"count": right, "asked": asked}, "won" if 2 * right > asked else "")


def _time_lines(run: Run, progress: Progress) -> list[str]:
    if run.milliseconds is None:
        return []
    taken, score = {"seconds": format_seconds(run.milliseconds)}, progress.scores.get(run.drill)
    if run.is_record:
        # Translators: the seconds always have one decimal, as in 40.0.
        return [_("That took %(seconds)s seconds, which is your best.") % taken]
    if not score or score.best_milliseconds is None:
        return [_("That took %(seconds)s seconds.") % taken]
    best = {"best": format_seconds(score.best_milliseconds), "share": percent(score.timed_percent / 100)}
    return [_("That took %(seconds)s seconds. Your best is %(best)s, with %(share)s right.") % (taken | best)]


def _progress_lines(run: Run, progress: Progress) -> list[str]:
    if run.drill == "chart":
        return [describe_cells_known(progress)]
    if run.drill == "indices":
        return [_describe_indices_known(*progress.chief_indices)]
    if not _is_unpassed(run, progress):
        return []
    if len(run.first_tries()) == 1:
        return [_("One right count passes this drill. The lesson has all that you need.")]
    words = _("A run with %(share)s right passes this drill. The lesson has all that you need.")
    return [words % {"share": percent(PASS_MARK / 100)}]


def _is_unpassed(run: Run, progress: Progress) -> bool:
    """Return whether this drill has a pass mark that no run has reached. The chart and the indices have none."""
    score = progress.scores.get(run.drill)
    return bool(score and score.best_percent < PASS_MARK and not DRILLS[run.drill].deals_a_hand)


def _describe_indices_known(known: int, count: int) -> str:
    return ngettext(
        "You know %(known)s of the %(count)s index that gains most.",
        "You know %(known)s of the %(count)s indices that gain most.",
        count,
    ) % {"known": known, "count": count}


def _remark(run: Run, drill: Drill, question: Question) -> Remark | None:
    if run.is_stopped:
        return Remark(drill.explain(question, run.table_rules), right=False)
    answer, right = run.answers[-1] if run.answers else ("", False)
    return (
        Remark(drill.confirm(run.question(run.position - 1), run.table_rules, answer), True)
        if answer and right
        else None
    )


def _dock(question: Question) -> Dock:
    if Move.INSURE in question.choices:
        return Dock("insurance")
    extras = tuple(Button(move.value, label(move), key) for move, key in KEYS.items() if move in question.choices)
    return Dock("moves", extra_moves=extras, may_hit=Move.HIT in question.choices)


def _row(run: Run, question: Question) -> tuple[tuple[str, str, str, bool], ...]:
    """Return the chart's row for a wrong answer: each upcard, its letters and move, and whether it is this one."""
    if run.drill != "chart" or question.facts["cell"] == INSURANCE_CELL:
        return ()
    strategy, (kind, total, upcard) = (
        strategy_for(rules_of(question, run.table_rules)),
        read_cell(question.facts["cell"]),
    )
    names = {shows: f"{kind} {total} v {shows}" for shows in chart.UPCARDS}
    return tuple(
        ("A" if shows == 1 else str(shows), chart.letters(strategy, name), strategy.ranked(name)[0], shows == upcard)
        for shows, name in names.items()
    )
