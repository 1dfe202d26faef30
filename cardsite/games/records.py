"""A stored game as a record, and the check of a record within a web request."""

import json
import time
from collections.abc import Callable
from enum import Enum
from hashlib import sha256
from typing import Any, NamedTuple

from cardsite.engine.errors import EngineError
from cardsite.engine.records.parts import FORMAT, written_seed
from cardsite.engine.records.verify import verify

from .kinds import KINDS
from .models import Game
from .sitting import G, Sitting

MOST_SECONDS = 10


class Verdict(Enum):
    """Its value is the headline."""

    AGREES = "It checks out."
    PARTLY = "Not fully checked."
    TOO_LONG = "The check did not finish."
    FAILS = "It did not pass."


class Check(NamedTuple):
    verdict: Verdict
    text: str


def seeds_of(game: Game) -> list[dict[str, Any]]:
    """Bounded by the game as it was loaded, so that a move made meanwhile cannot tear the record."""
    retired = game.revealed_seeds.filter(number__lt=game.seed_number).order_by("number")
    return [*(written_seed(row.seed, True) for row in retired), written_seed(game.seed, bool(game.finished))]


def record_of(sitting: Sitting[G]) -> dict[str, Any]:
    game = sitting.game
    head = {"format": FORMAT, "game": game.kind, "rules": game.rules, "seeds": seeds_of(game)}
    return head | KINDS[game.kind].record(sitting)


def record_text(record: dict[str, Any]) -> str:
    """JSON with one seed or round a line, for people to read."""

    def part(value: object) -> str:
        if isinstance(value, list) and value:
            return "[\n  " + ",\n  ".join(map(json.dumps, value)) + "]"
        return json.dumps(value)

    return "{" + ",\n ".join(f'"{key}": {part(value)}' for key, value in record.items()) + "}\n"


def record_name(game: Game) -> str:
    return f"{game.kind}-{game.started:%Y-%m-%d}-{sha256(game.key.encode()).hexdigest()[:8]}.json"


def check(read: Callable[[], object], deadline: float | None = None) -> Check:
    deadline = deadline or time.monotonic() + MOST_SECONDS

    def watch_the_clock() -> None:
        if time.monotonic() > deadline:
            raise TimeoutError

    try:
        agreement = verify(read(), watch_the_clock)
    except EngineError as error:
        return Check(Verdict.FAILS, str(error))
    except TimeoutError:
        return Check(
            Verdict.TOO_LONG, f"Nothing wrong was found in {MOST_SECONDS} seconds. manage.py verify has no limit."
        )
    if not agreement.rounds:
        return Check(Verdict.PARTLY, "No round has been finished, so there are no cards to check.")
    return Check(Verdict.PARTLY if agreement.unchecked else Verdict.AGREES, str(agreement))
