"""The table of War as one viewer sees it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardsite.games.charts import LineChart
from cardsite.games.kinds import Typed
from cardsite.games.words import counted

from . import felt
from .felt import Felt
from .models import Round, WarGame
from .review import held_chart
from .writes import FLIPS, WarSitting

WELCOME = "Flip to begin. The higher card wins both."


@dataclass
class ShownTable:
    round: felt.ShownRound
    felt: Felt
    chart: LineChart
    story: str
    resigners: list[tuple[int, str]]
    results: list[str]


def show_table(sitting: WarSitting, typed: Typed) -> ShownTable:
    game, speakers, own = sitting.game, felt.speakers_of(sitting), sitting.own
    rules = game.table_rules
    latest = list(game.rounds.order_by("-number")[: min(game.last_flips, FLIPS["flip10"])])
    shown = felt.show_round(latest[0], rules.face_down, speakers) if latest else felt.before_the_first_round(speakers)
    return ShownTable(
        round=shown,
        felt=felt.lay_out(shown, rules, own.number),
        chart=held_chart(game, own.number, speakers[own.number]),
        story=shown.story if game.finished else _run(latest, own.number, speakers) + (shown.story or WELCOME),
        resigners=[(seat.number, str(seat)) for seat in sitting.played_here],
        results=[_result(game, shown, speakers)] if game.finished else [],
    )


def _run(latest: Sequence[Round], side: int, speakers: felt.Speakers) -> str:
    if len(latest) < 2:
        return ""
    won = sum(row.winner == side for row in latest)
    return f"{speakers[side].label} won {won} of these {len(latest)} rounds. The last: "


def _result(game: WarGame, last: felt.ShownRound, speakers: felt.Speakers) -> str:
    rounds = counted(game.round_count, "round")
    if game.winner is None:
        why = "26 cards each" if game.ended_by == "limit" else "both ran out of cards in a war"
        return f"A draw after {rounds}: {why}."
    wins, held = speakers[game.winner].does("win"), last.sides[game.winner].holds
    if game.ended_by == "resignation":
        return f"{speakers[1 - game.winner].label} resigned after {rounds}. {wins}."
    if game.ended_by == "limit":
        return f"{wins} after {rounds}, by {held} cards to {last.sides[1 - game.winner].holds}."
    return f"{wins}, with all {held} cards after {rounds}."
