"""A game as the coach saw it. This only reads stored grades."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from django.db.models import Count, Max, Min, Q, Sum

from cardsite.engine.blackjack.round import Round as State
from cardsite.engine.chips import CHIP
from cardsite.engine.odds.terms import has_coach
from cardsite.games.models import Seat
from cardsite.games.words import signed_chips

from ..models import MISTAKE, BlackjackSitting, Departure, Mark, Round
from . import phrases
from .strategies import strategy_for

FEWEST_ROUNDS = 30
ORDINARY_LUCK = 2.3  # About 19 games in 20 are within this many times the root of the sum of squared bets.
VERDICTS = {Mark.ON_CHART: "Right", Mark.HINTED_ON_CHART: "Right", Mark.FORCED: "Made for an absent player"}

Departures = dict[tuple[int, int], Departure]  # By round and position.


class GradedMove(NamedTuple):
    seat: int
    who: str
    holding: str
    move: str
    verdict: str
    detail: str
    hinted: bool

    def __str__(self) -> str:
        notes = [self.verdict.lower()] * bool(self.verdict and self.verdict != "Right") + ["with a hint"] * self.hinted
        return f"{self.move} ({', '.join(notes)})" if notes else self.move


class Parts(NamedTuple):
    result: str
    house_edge: str
    skill: str
    luck: str
    in_proportion: str


class Report(NamedTuple):
    whose: str
    moves: list[GradedMove]
    graded: int
    mistakes: int
    accuracy: str
    parts: Parts | None
    earlier_mistake: int | None
    later_mistake: int | None


def departures_in(sitting: BlackjackSitting, numbers: range) -> Departures:
    rows = Departure.objects.filter(
        seat__in=sitting.seats, round_number__gte=numbers.start, round_number__lt=numbers.stop
    )
    return {(row.round_number, row.position): row for row in rows}


def graded_moves(
    sitting: BlackjackSitting, row: Round, steps: Sequence[State], departures: Departures
) -> list[GradedMove]:
    speakers, moves = sitting.speakers(), []
    for position, (before, move, letter) in enumerate(zip(steps, steps[-1].moves, row.marks, strict=False)):
        mark, hand, detail = Mark(letter), before.hand, ""
        verdict = "" if mark is Mark.NO_COACH else VERDICTS.get(mark, "Ungraded")
        if departure := departures.get((row.number, position)):
            verdict = "Mistake" if departure.is_mistake else "Beats the chart"
            detail = phrases.remark(departure, before.rules.betting)
        moves.append(
            GradedMove(hand.seat, speakers[hand.seat].label, str(hand.total), move, verdict, detail, mark.hinted)
        )
    return moves


def report(sitting: BlackjackSitting, row: Round, steps: Sequence[State]) -> Report | None:
    game, seat = sitting.game, sitting.in_focus
    if not has_coach(game.table_rules):
        return None
    own, unhinted = Q(seat=seat), Q(seat=seat, hinted=False)
    here = sitting.with_extras(seat)
    found = Departure.objects.filter(seat__in=here, round_number__lte=game.round_count).aggregate(
        departures=Count("pk", filter=unhinted),
        mistakes=Count("pk", filter=unhinted & MISTAKE),
        skill=Sum("worth", filter=own, default=0.0),
        earlier=Max("round_number", filter=MISTAKE & Q(round_number__lt=row.number)),
        later=Min("round_number", filter=MISTAKE & Q(round_number__gt=row.number)),
    )
    graded = seat.chart_moves + found["departures"]
    return Report(
        whose=sitting.speakers()[seat.number].whose,
        moves=graded_moves(sitting, row, steps, departures_in(sitting, range(row.number, row.number + 1))),
        graded=graded,
        mistakes=found["mistakes"],
        accuracy=f"{accuracy(graded, found['mistakes'])}%" if graded else "",
        parts=_parts(sitting, seat, found["skill"]) if game.table_rules.betting else None,
        earlier_mistake=found["earlier"],
        later_mistake=found["later"],
    )


def accuracy(graded: int, mistakes: int) -> int:
    """In percent, and 100 only with no mistake at all."""
    return min(round(100 * (graded - mistakes) / graded), 100 - bool(mistakes))


def _parts(sitting: BlackjackSitting, seat: Seat, skill: float) -> Parts:
    rules = sitting.game.table_rules
    result = seat.chips - rules.starting_chips * CHIP
    # Luck is the rest after rounding, so that the three add up on the page.
    edge, skill = round(-strategy_for(rules).house_edge / 100 * seat.staked), round(skill)
    luck = result - edge - skill
    return Parts(
        signed_chips(result), signed_chips(edge), signed_chips(skill), signed_chips(luck), _in_proportion(seat, luck)
    )


def _in_proportion(seat: Seat, luck: int) -> str:
    if seat.rounds < FEWEST_ROUNDS:
        return f"It takes {FEWEST_ROUNDS} rounds to say whether that much luck is ordinary."
    usual = ORDINARY_LUCK * sqrt(seat.staked_squares)
    verdict = "is ordinary" if abs(luck) <= usual else f"is unusually {'good' if luck > 0 else 'bad'}"
    within = f"{usual / CHIP:,.0f} chips either way"
    return f"That much luck {verdict}: with these bets, 19 games in 20 have luck within {within}."
