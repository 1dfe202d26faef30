"""Finished rounds, for the review and the admin."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardsite.core.numbers import chips
from cardsite.engine.blackjack.round import Round as EngineRound
from cardsite.engine.blackjack.settle import net
from cardsite.games.card_names import name_rank
from cardsite.games.presenters.review import Scene, Step
from cardsite.games.text import Speakers, seat_speakers

from ..coach.grades import Departures, GradedMove, departures_in, graded_moves, is_own_mistake
from ..coach.report import present_report
from ..models import BlackjackState, Round
from . import felt
from .charts import game_chart
from .headlines import round_headline
from .narration import narrate


class ListedSeat(NamedTuple):
    seat: felt.ShownSeat
    bet: str
    moves: list[GradedMove]


class ListedRound(NamedTuple):
    number: int
    dealer: felt.ShownHand
    upcard: str
    seats: list[ListedSeat]
    story: str
    first_mistake: int | None  # Its number among the round's moves.


def present_scene(state: BlackjackState, number: int) -> Scene:
    row = state.game.rounds.get(number=number)
    return _scene(state, row, row.steps(state.game.table_rules), Step(number))


def present_move(state: BlackjackState, step: Step) -> Scene | None:
    row = state.game.rounds.get(number=step.round)
    steps = row.steps(state.game.table_rules)
    return _scene(state, row, steps, step) if step.move < len(steps) else None


def present_rounds(state: BlackjackState, numbers: range) -> list[ListedRound]:
    rows = state.game.rounds.filter(number__gte=numbers.start, number__lt=numbers.stop).order_by("number")
    departures = departures_in(state, numbers)
    return [_list_round(state, row, departures) for row in rows]


def _scene(state: BlackjackState, row: Round, steps: Sequence[EngineRound], step: Step) -> Scene:
    round_, speakers = steps[step.move - 1] if step.move else steps[-1], seat_speakers(state)
    report = present_report(state, row, steps, step)
    chart = game_chart(state, step.round, report.mistakes.costliest if report.mistakes else [])
    return Scene(_felt(round_, speakers), narrate(round_, speakers), chart, report, moves=len(steps) - 1)


def _felt(round_: EngineRound, speakers: Speakers) -> felt.Felt:
    seats = felt.seats_in_round(round_, speakers)
    for seat, before, _ in round_.stakes if round_.rules.betting else ():
        held = before + net(round_, seat) if round_.over else round_.spare_chips(seat)
        seats[seat] = seats[seat]._replace(chips=chips(held))
    shown = felt.build_felt(round_.rules, round_, list(seats.values()), round_headline(round_, speakers))
    return replace(shown, dealer=_turned_over(round_)) if round_.over else shown


def _turned_over(round_: EngineRound) -> felt.ShownHand:
    """Return the dealer's last hand, with a mark on the card that was face down."""
    dealer = felt.dealer_hand(round_)
    hole, *others = dealer.cards
    return dealer._replace(cards=(hole._replace(was_face_down=True), *others))


def _list_round(state: BlackjackState, row: Round, departures: Departures) -> ListedRound:
    speakers = seat_speakers(state)
    *_, round_ = steps = row.steps(state.game.table_rules)
    shown, moves = felt.seats_in_round(round_, speakers), graded_moves(state, row, steps, departures)
    seats = [
        ListedSeat(shown[seat], chips(bet) if bet else "", [move for move in moves if move.seat == seat])
        for seat, _, bet in round_.stakes
    ]
    mistake = next((move.step.move for move in moves if is_own_mistake(state, move)), None)
    story = narrate(round_, speakers)
    return ListedRound(row.number, _turned_over(round_), name_rank(round_.upcard), seats, story, mistake)
