"""Simulates whole games of War, to tell how long they take. Only the ranks matter, so it plays with those."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import sqrt

import numpy as np

from ..cards import RANKS, SUITS
from ..war import WarRules
from .jobs import divide, run_jobs

GAMES_A_JOB = 500
Shuffle = Callable[[list[int]], object]  # In place. The last card is the top one.


@dataclass(frozen=True)
class WarSimulation:
    games: int
    mean_rounds: float
    standard_error: float
    median_rounds: int
    lengths: dict[int, int]  # How many games took each number of rounds.


def simulate_games(
    rules: WarRules,
    games: int,
    seed: int,
    processes: int | None = None,
    on_progress: Callable[[int], object] | None = None,
) -> WarSimulation:
    lengths = Counter[int]()
    for found in run_jobs(partial(_play_job, rules, seed), divide(games, GAMES_A_JOB), processes):
        lengths += found
        if on_progress:
            on_progress(found.total())
    rounds, times = np.array(sorted(lengths.items())).T
    mean = float(rounds @ times / games)
    error = sqrt((rounds - mean) ** 2 @ times / max(1, games - 1) / games)
    median = int(rounds[np.searchsorted(times.cumsum(), games / 2)])
    return WarSimulation(games, mean, error, median, dict(sorted(lengths.items())))


def game_length(rules: WarRules, shuffle: Shuffle) -> int:
    """Play one game, and return its number of rounds."""
    shuffle(pack := list(range(len(RANKS))) * len(SUITS))
    first, second, first_won, second_won = pack[len(pack) // 2 :], pack[: len(pack) // 2], list[int](), list[int]()
    for rounds in range(1, rules.round_limit + 1):
        one = first.pop() if first else _draw(first, first_won, 1, shuffle)[0]
        other = second.pop() if second else _draw(second, second_won, 1, shuffle)[0]
        pot = [one, other]
        while one == other and (first or first_won or second or second_won):
            ones, others = (
                _draw(*own, rules.face_down + 1, shuffle) for own in ((first, first_won), (second, second_won))
            )
            one, other, pot = (ones or [one])[-1], (others or [other])[-1], pot + ones + others
        (first_won if one > other else second_won).extend(pot)
        if not (first or first_won) or not (second or second_won):
            return rounds
    return rules.round_limit


def _draw(pile: list[int], won: list[int], wanted: int, shuffle: Shuffle) -> list[int]:
    drawn = []
    for _ in range(min(wanted, len(pile) + len(won))):
        if not pile:
            shuffle(won)
            pile[:], won[:] = won, []
        drawn.append(pile.pop())
    return drawn


def _play_job(rules: WarRules, seed: int, number: int, games: int) -> Counter[int]:
    dice = np.random.default_rng([number, seed])
    return Counter(game_length(rules, dice.shuffle) for _ in range(games))
