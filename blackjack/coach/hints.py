"""What the coach shows at the table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from cardsite.engine.blackjack.round import Move
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.odds.advice import Advice, Question, advise
from cardsite.engine.odds.questions import in_round
from cardsite.engine.odds.terms import has_coach
from cardsite.games.models import Seat

from ..models import BlackjackGame, BlackjackSitting, Departure, Mark
from . import phrases
from .grading import hint_showing, unit
from .strategies import strategy_for

BAR = 50  # Half the width of a bar's picture.


class Worth(NamedTuple):
    move: str
    figure: str
    left: str
    width: str
    gains: bool


class Hint(NamedTuple):
    best: str
    why: str
    note: str
    worths: list[Worth]


class Switches(NamedTuple):
    hints_on: bool
    remarks_on: bool


@dataclass
class Coaching:
    can_ask: bool
    hint: Hint | None
    remark: str
    switches: Switches


def coaching(sitting: BlackjackSitting, in_turn: bool) -> Coaching | None:
    game, own = sitting.game, sitting.own
    if not has_coach(game.table_rules):
        return None
    state, hint = game.live_round, None
    if state and in_turn and hint_showing(sitting):
        question = in_round(state, game.cards_gone)
        hint = hint_for(state.rules, question, advise(question), phrases.times(unit(state)))
    return Coaching(
        in_turn and not hint, hint, _remark(sitting) if own.remarks_on else "", Switches(own.hints_on, own.remarks_on)
    )


def hint_for(rules: Rules, question: Question, advice: Advice, say: Callable[[float], str]) -> Hint:
    chart_move = strategy_for(rules).move(question.hand, question.upcard, question.moves)
    notes = [
        f"Usually you would {chart_move}, but the cards seen change that." if chart_move != advice.best else "",
        "It is close." if phrases.is_close(advice) else "",
        "Approximate: the shoe may run out." if advice.approximate else "",
    ]
    why = phrases.why(advice.best, question, advice)
    return Hint(label(advice.best), why, " ".join(filter(None, notes)), worths(advice, say))


def worths(advice: Advice, say: Callable[[float], str]) -> list[Worth]:
    widest = max(0.5, *map(abs, advice.values.values()))
    rows = []
    for move, value in sorted(advice.values.items(), key=lambda entry: -entry[1]):
        width = max(1, round(BAR * abs(value) / widest))
        left = BAR if value > 0 else BAR - width
        rows.append(Worth(label(move), say(value), str(left), str(width), value > 0))
    return rows


def label(move: Move) -> str:
    return "No insurance" if move is Move.DECLINE else move.capitalize()


def _remark(sitting: BlackjackSitting) -> str:
    """About the last move made at this screen in the round on the table."""
    game, here = sitting.game, {seat.number: seat for seat in sitting.played_here}
    marks = game.on_table["marks"] if game.on_table else ""
    position = max((at for at in range(len(marks)) if game.steps[at].hand.seat in here), default=None)
    if position is None or marks[position] not in (Mark.OFF_CHART, Mark.HINTED_OFF_CHART):
        return ""
    seat = here[game.steps[position].hand.seat]
    if not (graded := _grade_of(game, seat, position)):
        return ""
    return f"{f'{seat}: ' if len(sitting.at_screen) > 1 else ''}{phrases.remark(graded, game.table_rules.betting)}"


def _grade_of(game: BlackjackGame, seat: Seat, position: int) -> Departure | None:
    number, known = game.round_on_table, game.just_graded
    if known and (known.round_number, known.position) == (number, position):
        return known
    return Departure.objects.filter(seat=seat, round_number=number, position=position).first()
