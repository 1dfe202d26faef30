"""Simulates one seat that plays whole shoes by the chart or by Hi-Lo, and bets by the count."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np

from ..blackjack.rules import Rules
from ..blackjack.shoe import shoe_size
from ..cards import PACK
from ..odds.counts import Floats
from ..odds.hilo import HiLo
from ..odds.indices import work_out_indices
from ..odds.strategy import work_out
from ..odds.terms import Terms
from .jobs import divide, run_jobs
from .lockstep import Rounds, Tables, shuffle_discards, shuffle_shoes
from .machine import RESULTS, Machine, build_machine
from .states import BET

CHART, HI_LO = STRATEGIES = ("chart", "hi-lo")
TRUE_COUNTS = np.arange(-len(PACK), len(PACK) + 1)
WINS = np.array(RESULTS) / BET
ROUNDS_A_JOB = 4_000_000
MOST_SHOES, MOST_CARDS = 32_768, 8_000_000  # Played at once. These bound the memory.
CARDS_A_ROUND = 5.6  # A little over the truth, so that one batch of shoes is nearly always enough.


class CountRow(NamedTuple):
    true_count: int
    share: float  # Of the rounds.
    win_per_unit: float


@dataclass(frozen=True)
class Simulation:
    """Figures in betting units. The standard error takes each shoe as one sample, as its rounds are not independent."""

    rounds: int
    win_per_round: float
    standard_error: float
    sd_per_round: float
    average_bet: float
    by_count: list[CountRow]


class Tally(NamedTuple):
    """Sums, which can be added to those of other shoes."""

    by_count: Floats  # For each of TRUE_COUNTS: its rounds, their wins for a unit bet, and the squares of those.
    by_shoe: Floats  # The sums of the products of 1, a shoe's rounds and its win, each with each.

    def plus(self, other: "Tally") -> "Tally":
        return Tally(self.by_count + other.by_count, self.by_shoe + other.by_shoe)

    @property
    def rounds(self) -> int:
        return int(self.by_count[:, 0].sum())


NO_TALLY = Tally(np.zeros((len(TRUE_COUNTS), 3)), np.zeros((3, 3)))


def simulate_rounds(
    rules: Rules,
    rounds: int,
    seed: int,
    strategy: str,
    bets: Mapping[int, float],
    processes: int | None = None,
    on_progress: Callable[[int], object] | None = None,
) -> Simulation:
    chart = work_out(terms := Terms.of(rules))
    machine = build_machine(rules, work_out_indices(terms, chart) if strategy == HI_LO else HiLo(chart, []))
    units, total = units_by_count(bets), NO_TALLY
    for tally in run_jobs(partial(play_job, machine, rules, units, seed), divide(rounds, ROUNDS_A_JOB), processes):
        total = total.plus(tally)
        if on_progress:
            on_progress(tally.rounds)
    return _summarise(total, units)


def units_by_count(bets: Mapping[int, float]) -> Floats:
    """Return the bet at each of TRUE_COUNTS, given the bet from each count upward."""
    units = np.ones(len(TRUE_COUNTS))
    for true_count, bet in sorted(bets.items()):
        units[true_count <= TRUE_COUNTS] = bet
    return units


def play_job(machine: Machine, rules: Rules, units: Floats, seed: int, number: int, rounds: int) -> Tally:
    """Play whole shoes until there are this many rounds. The cards depend on nothing but the seed and the number."""
    dice, total = np.random.default_rng([number, seed]), NO_TALLY
    while (wanted := rounds - total.rounds) > 0:
        shoes = min(MOST_SHOES, MOST_CARDS // shoe_size(rules), ceil(wanted / rounds_a_shoe(rules)))
        total = total.plus(_tally(play_shoes(machine, rules, shoes, dice), units, wanted))
    return total


def play_shoes(machine: Machine, rules: Rules, shoes: int, dice: np.random.Generator) -> Rounds:
    cards = shuffle_shoes(rules.decks, shoes, dice)
    return Tables(machine, rules, cards, shuffle_discards(cards, dice)).play()


def rounds_a_shoe(rules: Rules) -> float:
    """Estimate it, on the low side."""
    return max(1, rules.penetration * shoe_size(rules) / CARDS_A_ROUND)


def mean_and_error(by_shoe: Floats) -> tuple[float, float]:
    """Return the win a round and its standard error, from the sums over shoes. One shoe has no error to give."""
    (shoes, rounds, won), mean = by_shoe[0], by_shoe[0, 2] / by_shoe[0, 1]
    squares = by_shoe[2, 2] - 2 * mean * by_shoe[1, 2] + mean**2 * by_shoe[1, 1]
    return float(won / rounds), sqrt(max(0, squares) * shoes / max(1, shoes - 1)) / float(rounds)


def _tally(played: Rounds, units: Floats, wanted: int) -> Tally:
    """Add up the first shoes that have the wanted number of rounds between them."""
    shoes, kinds = played.shoe, (played.true_count - TRUE_COUNTS[0]) * len(RESULTS) + played.result
    rounds = np.bincount(shoes)
    if len(shoes) > wanted:
        rounds = rounds[: np.searchsorted(rounds.cumsum(), wanted) + 1]
        kinds, shoes = kinds[kept := shoes < len(rounds)], shoes[kept]
    times = np.bincount(kinds, minlength=len(TRUE_COUNTS) * len(RESULTS)).reshape(len(TRUE_COUNTS), -1)
    by_shoe = np.array([np.ones(len(rounds)), rounds, np.bincount(shoes, np.outer(units, WINS).take(kinds))])
    return Tally(times @ np.vander(WINS, 3, increasing=True), by_shoe @ by_shoe.T)


def _summarise(total: Tally, units: Floats) -> Simulation:
    (rounds, wins, squares), (mean, error) = total.by_count.T, mean_and_error(total.by_shoe)
    spread = sqrt(max(0, units**2 @ squares / total.rounds - mean**2))
    return Simulation(
        rounds=total.rounds,
        win_per_round=mean,
        standard_error=error if total.by_shoe[0, 0] > 1 else spread / sqrt(total.rounds),
        sd_per_round=spread,
        average_bet=float(units @ rounds / total.rounds),
        by_count=[
            CountRow(true_count, times / total.rounds, won / times)
            for true_count, times, won in zip(TRUE_COUNTS.tolist(), rounds.tolist(), wins.tolist(), strict=True)
            if times
        ],
    )
