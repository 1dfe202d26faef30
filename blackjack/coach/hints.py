"""What the coach shows at the table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from cardsite.core.language import join_sentences
from cardsite.engine.blackjack.round import Move
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.odds.advice import Advice, Question, advise
from cardsite.engine.odds.questions import in_round
from cardsite.engine.odds.terms import has_coach
from cardsite.games.models import Seat
from cardsite.games.presenters.table import Switch
from cardsite.games.text import short_name

from ..models import BlackjackGame, BlackjackState, Departure, Mark
from ..queries import hint_showing, value_unit
from ..words import label
from . import phrases
from .counting import CountedPlay, can_count, counted_play, is_counting
from .strategies import strategy_for

BAR = 50  # Half the width of a bar's picture.


class MoveValue(NamedTuple):
    move: Move
    label: str
    figure: str
    left: str
    width: str
    gains: bool


class Hint(NamedTuple):
    best: str
    why: str
    note: str
    worths: list[MoveValue]


class Remark(NamedTuple):
    text: str
    right: bool


@dataclass
class Coaching:
    can_ask: bool
    hint: Hint | None
    remark: Remark | None


def present_coaching(state: BlackjackState, in_turn: bool) -> Coaching | None:
    game, own = state.game, state.viewer_seat
    if not has_coach(game.table_rules):
        return None
    round_, hint = game.live_round, None
    if round_ and in_turn and hint_showing(state) and is_counting(state):
        hint = _count_hint(counted_play(round_, game.cards_gone))
    elif round_ and in_turn and hint_showing(state):
        question = in_round(round_, game.cards_gone)
        hint = hint_for(round_.rules, question, advise(question), phrases.value_formatter(value_unit(round_)))
    # Hint keeps its place once pressed, or a second tap would fall on Surrender.
    return Coaching(in_turn and not own.hints_on, hint, _remark(state) if own.remarks_on and not own.wish else None)


def coach_switches(state: BlackjackState) -> tuple[Switch, ...]:
    if not has_coach(state.game.table_rules):
        return ()
    own = state.viewer_seat
    counting = Switch("counting", _("Count cards, with the totals hidden"), own.counting_on)
    return (
        Switch("hints", _("A hint at every move"), own.hints_on),
        Switch("remarks", _("A word from the coach after a move"), own.remarks_on),
        *([counting] if can_count(state.game.table_rules) else []),
    )


def hint_for(rules: Rules, question: Question, advice: Advice, format_value: Callable[[float], str]) -> Hint:
    chart_move = strategy_for(rules).move(question.hand, question.upcard, question.moves)
    # Translators: the move is a button's label, such as "Hit".
    unusual = _("The usual move is %(move)s, but the cards seen change that.") % {"move": label(chart_move)}
    notes = [
        unusual if chart_move != advice.best else "",
        _("It is close.") if phrases.is_close(advice) else "",
        _("Approximate: the shoe may run out.") if advice.approximate else "",
    ]
    why = phrases.why(advice.best, question, advice)
    return Hint(label(advice.best), why, join_sentences(*notes), move_values(advice, format_value))


def move_values(advice: Advice, format_value: Callable[[float], str]) -> list[MoveValue]:
    widest = max(0.5, *map(abs, advice.values.values()))
    rows = []
    for move, value in sorted(advice.values.items(), key=lambda entry: -entry[1]):
        width = max(1, round(BAR * abs(value) / widest))
        left = BAR if value > 0 else BAR - width
        rows.append(MoveValue(move, label(move), format_value(value), str(left), str(width), value > 0))
    return rows


def _count_hint(counted: CountedPlay) -> Hint:
    move, index = counted.play
    note = phrases.explain_index(index) if index else _("No index applies to this hand.")
    return Hint(label(move), phrases.say_count(counted.running, counted.true), note, [])


def _remark(state: BlackjackState) -> Remark | None:
    """Return the coach's line about the last move made at this screen in the round on the table."""
    game, here = state.game, {seat.number: seat for seat in state.viewer_active_seats}
    marks = game.on_table["marks"] if game.on_table else ""
    position = max((at for at in range(len(marks)) if game.steps[at].hand.seat in here), default=None)
    if position is None:
        return None
    before, shared = game.steps[position], len(state.viewer_seats) > 1
    if marks[position] == Mark.ON_CHART and not (game.live_round or shared or before.offered):
        return Remark(phrases.praise(before, game.steps[-1].moves[position]), right=True)
    if marks[position] == Mark.BY_INDEX and not shared:
        return Remark(_("Right: that was an index play."), right=True)
    seat = here[before.hand.seat]
    off_chart = marks[position] in (Mark.OFF_CHART, Mark.HINTED_OFF_CHART)
    if not off_chart or not (graded := _find_grade(game, seat, position)):
        return None
    text = phrases.remark(graded, before)
    if shared:
        text = _("%(name)s: %(remark)s") % {"name": short_name(seat), "remark": text}
    return Remark(text, right=not (graded.is_mistake or graded.missed_index))


def _find_grade(game: BlackjackGame, seat: Seat, position: int) -> Departure | None:
    number, known = game.round_on_table, game.just_graded
    if known and (known.round_number, known.position) == (number, position):
        return known
    return Departure.objects.filter(seat=seat, round_number=number, position=position).first()
