"""Finished rounds, for the review and the admin."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsite.engine.blackjack.round import Round
from cardsite.engine.chips import say_chips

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
