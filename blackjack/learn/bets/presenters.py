"""What the page of bets and risk says about one trip."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from django.utils.translation import gettext as _

from cardsite.core.numbers import abridged, number, percent, signed
from cardsite.engine.odds.counts import Floats
from cardsite.engine.simulation.blackjack import TRUE_COUNTS, units_by_count
from cardsite.engine.simulation.risk import Prospect
from cardsite.games.presenters.charts import HEIGHT, WIDTH
from cardsite.games.summary import Figure

from .simulations import Tallies
from .spreads import BETTING_COUNTS, FAIR_RISK, SPREADS, Suggestion, suggest_spread

LOWEST_SHOWN = -3
EDGES = (0.025, 0.25, 0.75, 0.975)  # Of the fan: the share of trips below each.
BAR = 50  # Half the width of a bar's picture.


class Fan(NamedTuple):
    wide: str
    narrow: str
    expected: str
    level: str
    broke: str  # Empty if the bankroll's end is off the chart.
    labels: tuple[str, str]
    summary: str


class Advantage(NamedTuple):
    true_count: str
    share: str
    advantage: str
    bet: str
    left: str
    width: str
    gains: bool


def present_trip(trip: Mapping[str, Any], tallies: Tallies) -> dict[str, Any]:
    unit, units, rounds = trip["bet"], units_by_count(trip["bets"]), trip["hours"] * trip["pace"]
    prospect, bankroll = Prospect.of(tallies.by_count, units), trip["bankroll"] / unit
    suggestion, expected = suggest_spread(tallies.by_count, bankroll), unit * prospect.expected(bankroll, rounds)
    ruin_ever = _chance(prospect.ruin_ever(bankroll)) if prospect.mean > 0 else percent(1)
    return {
        "verdict": _verdict(prospect, suggestion, trip),
        "figures": [
            Figure(_("Expected result"), _gain(expected), "win" if expected > 0 else "loss"),
            Figure(_("For each hour"), _gain(unit * trip["pace"] * prospect.mean)),
            Figure(_("Broke on the trip"), _chance(prospect.ruin_within(bankroll, rounds))),
            Figure(_("Broke in the long run"), ruin_ever),
        ],
        "error": _amount(2 * unit * prospect.rounds_played(bankroll, rounds) * prospect.error),
        "millions": round(tallies.rounds / 1e6),
        "fan": _fan(prospect, rounds, bankroll, unit),
        "hours": number(trip["hours"], "g"),
        "advice": _advice(suggestion, trip),
        "suggested": suggestion.spread if suggestion and suggestion.is_affordable else None,
        "advantages": _advantages(tallies.by_count, unit * units),
    }


def _verdict(prospect: Prospect, suggestion: Suggestion | None, trip: Mapping[str, Any]) -> str:
    if prospect.mean > 2 * prospect.error:
        return _("These bets win on average, if you count and play without a mistake.")
    if not suggestion:
        return (
            _("This game cannot be beaten by the chart.") if trip["try_indices"] else _("This game cannot be beaten.")
        )
    return (
        _("These bets lose on average.") if prospect.mean < -2 * prospect.error else _("These bets about break even.")
    )


def _advice(suggestion: Suggestion | None, trip: Mapping[str, Any]) -> str:
    if not suggestion:
        return _advice_to_lose_less(trip["try_indices"])
    spread, prospect, unit = suggestion.spread, suggestion.prospect, trip["bet"]
    if suggestion.is_affordable:
        hourly = _amount(unit * trip["pace"] * prospect.mean)
        risk = _chance(prospect.ruin_ever(trip["bankroll"] / unit))
        return _(
            "A spread of 1 to %(spread)s suits this bankroll. "
            "It expects %(amount)s an hour, with a long-run risk of %(risk)s."
        ) % {"spread": spread, "amount": hourly, "risk": risk}
    needed = _amount(float(f"{unit * prospect.bankroll_for(FAIR_RISK):.2g}"))
    return _(
        "No winning spread suits this bankroll. To keep the long-run risk to %(risk)s, you would need about "
        "%(amount)s and a spread of 1 to %(spread)s, or a smaller bet."
    ) % {"risk": percent(FAIR_RISK), "amount": needed, "spread": spread}


def _advice_to_lose_less(try_indices: bool) -> str:
    if try_indices:
        words = _("No spread up to 1 to %(spread)s wins by the chart. Play by the indices to see if those are enough.")
    else:
        words = _("No spread up to 1 to %(spread)s wins under these rules. Bet the least, and only for fun.")
    return words % {"spread": SPREADS[-1]}


def _fan(prospect: Prospect, rounds: float, bankroll: float, unit: float) -> Fan:
    shares = np.linspace(0, 1, 25) ** 2  # Closer together at the start, where the edges curve most.
    lines = np.zeros((len(EDGES) + 1, len(shares)))
    for place, time in enumerate(rounds * shares[1:], start=1):
        edges = (prospect.result_above(edge, bankroll, time) for edge in EDGES)
        lines[:, place] = prospect.expected(bankroll, time), *edges
    low, high = lines.min(), lines.max()
    heights = HEIGHT * (high - lines) / (high - low)
    middle, bottom, lower, upper, top = (
        [f"{WIDTH * x:.0f},{y:.1f}" for x, y in zip(shares, line, strict=True)] for line in heights
    )
    return Fan(
        wide=" ".join(top + bottom[::-1]),
        narrow=" ".join(upper + lower[::-1]),
        expected=" ".join(middle),
        level=f"{heights[0, 0]:.1f}",
        broke=str(HEIGHT) if low == -bankroll else "",
        labels=(_gain(unit * high), _gain(unit * low)),
        summary=_likely_results(unit * lines[1:, -1], -unit * bankroll),
    )


def _likely_results(edges: Floats, broke: float) -> str:
    worst, poor, good, best = map(_gain, edges)
    if edges[-1] == broke:
        return _("Nearly all such trips end broke.")
    if edges[-2] == broke:
        return _("Most such trips end broke, and only 1 in 40 ends above %(best)s.") % {"best": best}
    # Translators: each place is an amount that is won or lost, with its sign, such as +250.
    words = _("Half of all such trips end between %(poor)s and %(good)s, and 19 in 20 between %(worst)s and %(best)s.")
    return words % {"poor": poor, "good": good, "worst": worst, "best": best}


def _advantages(by_count: Floats, bets: Floats) -> list[Advantage]:
    """List the counts that matter. The first and the last stand for all beyond them too."""
    shown = TRUE_COUNTS.clip(LOWEST_SHOWN, BETTING_COUNTS[-1])
    sums = {count: by_count[shown == count].sum(axis=0) for count in np.unique(shown).tolist()}
    edges = {count: won / rounds for count, (rounds, won, _squares) in sums.items() if rounds}
    widest, rows = max(0.01, *map(abs, edges.values())), []
    for count, edge in edges.items():
        name = _name_count(count)
        share, width = sums[count][0] / by_count[:, 0].sum(), max(1, round(BAR * abs(edge) / widest))
        figures = percent(share), percent(edge, "+.2f"), _amount(bets[count == TRUE_COUNTS][0])
        rows.append(Advantage(name, *figures, str(BAR if edge > 0 else BAR - width), str(width), edge > 0))
    return rows


def _name_count(count: int) -> str:
    if count == LOWEST_SHOWN:
        return _("%(true_count)s or less") % {"true_count": signed(count)}
    return _("%(true_count)s or more") % {"true_count": signed(count)} if count == BETTING_COUNTS[-1] else signed(count)


def _amount(money: float) -> str:
    if abs(money) >= 1e6:
        return abridged(money)
    return number(money, ".0f" if abs(money) >= 100 or money == round(money) else ".2f")


def _gain(money: float) -> str:
    return f"{'+' if money > 0 else ''}{_amount(money)}"


def _chance(chance: float) -> str:
    if not 0.001 <= chance <= 0.99:
        return f"<{percent(0.001, '.1f')}" if chance < 0.5 else f">{percent(0.99)}"
    return percent(chance, ".1f" if chance < 0.1 else ".0f")
