"""The rounds and the result of a game's record."""

from typing import Any

from cardsite.engine.chips import write_chips

from .models import BlackjackSitting, Mark, Round


def record(sitting: BlackjackSitting) -> dict[str, Any]:
    game = sitting.game
    rounds = game.rounds.filter(number__lte=game.round_count).order_by("number")
    scores = [write_chips(seat.score or 0) for seat in sitting.seats]
    return {"rounds": list(map(_written, rounds.iterator())), "result": {"scores": scores} if game.finished else None}


def _written(row: Round) -> dict[str, Any]:
    seats, chips, bets = zip(*row.stakes, strict=True)
    return {
        "seed": row.seed_number,
        "seats": list(seats),
        "chips": list(map(write_chips, chips)),
        "bets": list(map(write_chips, bets)),
        "cards": row.cards,
        "moves": row.moves.split(),
        "forced": [position for position, mark in enumerate(row.marks) if mark == Mark.FORCED],
        "outcomes": row.outcomes.split(),
        "net": list(map(write_chips, row.net)),
    }
