"""Finished rounds, for the review and the admin."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsite.engine.blackjack.round import Round
from cardsite.engine.blackjack.settle import net
from cardsite.engine.chips import CHIP, say_chips
from cardsite.games.charts import LineChart, sampled
from cardsite.games.words import signed

from . import felt, story
from .writes import BlackjackSitting


class ListedSeat(NamedTuple):
    seat: felt.ShownSeat
    bet: str
    moves: str


class ListedRound(NamedTuple):
    number: int
    dealer: felt.ShownHand
    seats: list[ListedSeat]
    story: str


class Replay(NamedTuple):
    felt: felt.Felt
    story: str
    chart: LineChart


def replay(sitting: BlackjackSitting, number: int) -> Replay:
    game, speakers = sitting.game, sitting.speakers()
    rules = game.table_rules
    state = game.rounds.get(number=number).steps(rules)[-1]
    seats = felt.seats_in_round(state, speakers)
    places = [
        felt.Place(seats[stake.seat], say_chips(stake.chips + net(state, stake.seat)) if rules.betting else "")
        for stake in state.stakes
    ]
    return Replay(felt.lay_out(rules, state, places), story.story(state, speakers), _chart(sitting, number))


def _chart(sitting: BlackjackSitting, marked: int) -> LineChart:
    """The chips of one seat or, at a table without any, its lead in rounds."""
    game, seat = sitting.game, sitting.in_focus.number
    rules, whose = game.table_rules, sitting.speakers()[seat].whose
    rows = game.rounds.filter(number__in=sampled(game.round_count)).order_by("number")
    points = [(0, rules.starting_chips * CHIP if rules.betting else 0)]
    for number, stakes, nets, leads in rows.values_list("number", "stakes", "net", "leads"):
        after = {
            who: chips + gain if rules.betting else lead
            for (who, chips, _), gain, lead in zip(stakes, nets, leads, strict=True)
        }
        points.append((number, after.get(seat, points[-1][1])))
    if rules.betting:
        return LineChart(f"{whose} chips", points, say_chips, marked=marked)
    return LineChart(f"{whose} wins less losses", points, signed, marked=marked)


def list_rounds(sitting: BlackjackSitting, numbers: range) -> list[ListedRound]:
    game, speakers = sitting.game, sitting.speakers()
    rows = game.rounds.filter(number__gte=numbers.start, number__lt=numbers.stop).order_by("number")
    return [_listed(row.number, row.steps(game.table_rules), speakers) for row in rows]


def _listed(number: int, steps: Sequence[Round], speakers: story.Speakers) -> ListedRound:
    state = steps[-1]
    shown = felt.seats_in_round(state, speakers)
    seats = [
        ListedSeat(shown[stake.seat], say_chips(stake.bet) if stake.bet else "", _moves_of(stake.seat, steps))
        for stake in state.stakes
    ]
    return ListedRound(number, felt.dealer_hand(state), seats, story.story(state, speakers))


def _moves_of(seat: int, steps: Sequence[Round]) -> str:
    return ", ".join(move for before, move in zip(steps, steps[-1].moves, strict=False) if before.hand.seat == seat)
