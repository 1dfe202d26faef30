"""Seeds against commitments, cards against the shuffles, results against the rules."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..blackjack.rules import Rules
from ..errors import EngineError, InvalidArgument
from ..values import as_list, as_object, quote
from ..war import WarRules
from . import blackjack, war
from .parts import FORMAT, Promise, place

PARTS = ("game", "rules", "seeds", "rounds", "result")


class Agreement(NamedTuple):
    rounds: int
    unchecked: int  # Rounds that follow the rules, but whose seed is still secret.
    withheld: bool = False  # Whether a seed is missing that is out of use, and so should have been shown.

    def __str__(self) -> str:
        rounds = f"{self.rounds:,} round{'' if self.rounds == 1 else 's'}"
        if not self.unchecked:
            return f"The record agrees with its seeds and its rules: {rounds}."
        why = "A seed that should have been shown is missing" if self.withheld else "Their seed is still secret"
        return f"The record agrees with its rules: {rounds}, {self.unchecked:,} unchecked against the shuffle. {why}."


def verify(value: object, after_round: Callable[[], None] = lambda: None) -> Agreement:
    """Raises `InvalidArgument` if this is no record, and `Disagreement` at the first round that is wrong."""
    record = _read_record(value)
    seeds, rounds = as_list(record["seeds"], "seeds"), as_list(record["rounds"], "rounds")
    audit, unchecked = _audit(record, seeds, rounds), 0
    for number, entry in enumerate(rounds, start=1):
        with place(f"Round {number}"):
            unchecked += not audit.check_round(as_object(entry, "A round"))
        after_round()
    with place(f"The result, after round {len(rounds)},"):
        audit.check_end(None if record["result"] is None else as_object(record["result"], "result"))
    with place(f"The last seed, after round {len(rounds)},"):
        Promise.read(seeds[-1] if seeds else None)
    out_of_use = seeds if record["result"] else seeds[:-1]
    return Agreement(len(rounds), unchecked, any(seed["server_seed"] is None for seed in out_of_use))


def _read_record(value: object) -> dict[str, Any]:
    if not isinstance(value, dict) or "format" not in value:
        raise InvalidArgument('This is not a game\'s record: a record is one JSON object, with a "format".')
    if value["format"] != FORMAT or isinstance(value["format"], bool):
        raise InvalidArgument(
            f"The record is in format {quote(value['format'])}, and this version reads format {FORMAT}."
        )
    for part in PARTS:
        if part not in value:
            raise InvalidArgument(f"This is not a whole record: {quote(part)} is missing.")
    return value


def _audit(record: dict[str, Any], seeds: list[Any], rounds: list[Any]) -> blackjack.Audit | war.Audit:
    try:
        if record["game"] == Rules.game:
            return blackjack.Audit(Rules.read(record["rules"]), seeds)
        if record["game"] == WarRules.game:
            return war.Audit(WarRules.read(record["rules"]), seeds, rounds)
    except EngineError as error:
        raise InvalidArgument(f"The record's rules cannot be read: {error}") from None
    raise InvalidArgument(f'This is not a record of "blackjack" or "war", but of {quote(record["game"])}.')
