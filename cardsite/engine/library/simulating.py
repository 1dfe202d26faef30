"""The fast simulators, with their arguments checked."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from ..blackjack.rules import Rules
from ..errors import InvalidArgument
from ..simulation.blackjack import CHART, STRATEGIES, TRUE_COUNTS, Simulation, simulate_rounds
from ..simulation.limits import MOST_GAMES, MOST_PROCESSES, MOST_ROUNDS, MOST_SEED, MOST_UNITS, check_whole
from ..simulation.war import WarSimulation, simulate_games
from ..values import as_word, one_of, quote
from ..war import FULL_GAME, WarRules
from .arguments import plain
from .table import table_rules

Progress = Callable[[int], object]  # Is told how many more rounds or games have been played.


def simulate(
    rounds: int,
    table: str | Rules = "casino",
    *,
    seed: int = 0,
    strategy: str = CHART,
    bets: Mapping[Any, float] | None = None,
    processes: int | None = 1,
    on_progress: Progress | None = None,
    **rules: Any,
) -> Simulation:
    """Play whole shoes until there are so many rounds. `bets` gives the units bet from each true count upward.

    `processes=None` uses every core, and gives the same answer.
    """
    chosen, word = table_rules(table, rules), as_word(strategy, STRATEGIES)
    if word not in STRATEGIES:
        raise InvalidArgument(f"strategy must be {one_of(STRATEGIES)}, not {quote(strategy)}.")
    rounds, units = check_whole(plain(rounds), "rounds", 1, MOST_ROUNDS), _read_bets({} if bets is None else bets)
    seed, processes = _check_run(seed, processes)
    return simulate_rounds(chosen, rounds, seed, word, units, processes, on_progress)


def simulate_war(
    games: int,
    *,
    seed: int = 0,
    face_down: int = 1,
    round_limit: int = FULL_GAME,
    processes: int | None = 1,
    on_progress: Progress | None = None,
) -> WarSimulation:
    """Play so many games of War, and tell how long they took."""
    rules, games = WarRules(plain(face_down), plain(round_limit)), check_whole(plain(games), "games", 1, MOST_GAMES)
    return simulate_games(rules, games, *_check_run(seed, processes), on_progress)


def check_units(units: object, name: str) -> float:
    number = plain(units)
    if type(number) not in (int, float) or not 0 <= number <= MOST_UNITS:
        raise InvalidArgument(f"{name} must be a number of units from 0 to {MOST_UNITS:,}, not {quote(number)}.")
    return float(number)


def _check_run(seed: object, processes: object) -> tuple[int, int | None]:
    checked = None if processes is None else check_whole(plain(processes), "processes", 1, MOST_PROCESSES)
    return check_whole(plain(seed), "seed", 0, MOST_SEED), checked


def _read_bets(bets: object) -> dict[int, float]:
    if not isinstance(bets, Mapping):
        raise InvalidArgument(f'bets must be like {{"2": 4, "3": 8}}, not {quote(bets)}.')
    read = {_read_count(key): check_units(units, "Each of bets") for key, units in bets.items()}
    if len(read) < len(bets):
        raise InvalidArgument("bets gives one true count twice.")
    return read


def _read_count(key: object) -> int:
    text = str(key).strip().replace("−", "-")
    count = int(text) if re.fullmatch("[+-]?[0-9]{1,3}", text) else key
    return check_whole(count, "A true count in bets", int(TRUE_COUNTS[0]), int(TRUE_COUNTS[-1]))
