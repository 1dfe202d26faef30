"""Finished rounds, for the review and the admin."""

from typing import NamedTuple

from cardsite.engine.blackjack.settle import net
from cardsite.engine.chips import CHIP, say_chips
from cardsite.games.charts import LineChart, sampled
from cardsite.games.kinds import Scene
from cardsite.games.words import signed

from . import felt, story
from .coach.report import Departures, departures_in, graded_moves, report
from .models import BlackjackSitting, Round


class ListedSeat(NamedTuple):
    seat: felt.ShownSeat
    bet: str
    moves: str


class ListedRound(NamedTuple):
    number: int
    dealer: felt.ShownHand
    seats: list[ListedSeat]
    story: str


def scene(sitting: BlackjackSitting, number: int) -> Scene:
    game, speakers = sitting.game, sitting.speakers()
    rules = game.table_rules
    row = game.rounds.get(number=number)
    *_, state = steps = row.steps(rules)
    seats = felt.seats_in_round(state, speakers)
    places = [
        felt.Place(seats[stake.seat], say_chips(stake.chips + net(state, stake.seat)) if rules.betting else "")
        for stake in state.stakes
    ]
    return Scene(
        felt.lay_out(rules, state, places),
        story.story(state, speakers),
        _chart(sitting, number),
        report(sitting, row, steps),
    )


def _chart(sitting: BlackjackSitting, marked: int) -> LineChart:
    """The chips of one seat or, at a table without any, its lead in rounds."""
    game, seat = sitting.game, sitting.in_focus
    rules, whose = game.table_rules, sitting.speakers()[seat.number].whose
    rows = game.rounds.filter(number__in=sampled(game.round_count)).order_by("-number")
    # Backwards, since in a round that it sat out a seat has what it next bets with, or what it has now.
    held, points = seat.chips if rules.betting else seat.wins - seat.losses, []
    for number, stakes, nets, leads in rows.values_list("number", "stakes", "net", "leads"):
        after = held
        for (who, chips, _), gain, lead in zip(stakes, nets, leads, strict=True):
            if who == seat.number:
                held, after = (chips, chips + gain) if rules.betting else (lead, lead)
        points.append((number, after))
    if rules.betting:
        return LineChart(f"{whose} chips", [(0, rules.starting_chips * CHIP), *points[::-1]], say_chips, marked=marked)
    return LineChart(f"{whose} wins less losses", [(0, 0), *points[::-1]], signed, marked=marked)


def list_rounds(sitting: BlackjackSitting, numbers: range) -> list[ListedRound]:
    rows = sitting.game.rounds.filter(number__gte=numbers.start, number__lt=numbers.stop).order_by("number")
    departures = departures_in(sitting, numbers)
    return [_listed(sitting, row, departures) for row in rows]


def _listed(sitting: BlackjackSitting, row: Round, departures: Departures) -> ListedRound:
    speakers = sitting.speakers()
    *_, state = steps = row.steps(sitting.game.table_rules)
    shown, moves = felt.seats_in_round(state, speakers), graded_moves(sitting, row, steps, departures)
    seats = [
        ListedSeat(
            shown[seat], say_chips(bet) if bet else "", ", ".join(str(move) for move in moves if move.seat == seat)
        )
        for seat, _, bet in state.stakes
    ]
    return ListedRound(row.number, felt.dealer_hand(state), seats, story.story(state, speakers))
