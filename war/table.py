"""The table of War as one viewer sees it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardsite.games.charts import LineChart
from cardsite.games.kinds import Typed
from cardsite.games.words import counted

from . import felt
from .felt import Felt
from .models import Opponent, Round, WarGame
from .review import held_chart
from .writes import WarSitting, lacks_opponent

WISHES = {"flip": "has flipped", "flip10": "wants to flip ten", "finish": "wants to play to the end"}
WELCOME = "Flip to begin. The higher card wins both."


@dataclass
class ShownTable:
    round: felt.ShownRound
    felt: Felt
    chart: LineChart
    story: str
    resigners: list[tuple[str, str]]
    results: list[str]
    may_flip: bool
    news: str
    rematch: bool


def show_table(sitting: WarSitting, typed: Typed) -> ShownTable:
    game, speakers, own = sitting.game, felt.speakers_of(sitting), sitting.own
    rules, latest = game.table_rules, game.latest_rounds
    shown = felt.show_round(latest[0], rules.face_down, speakers) if latest else felt.before_the_first_round(speakers)
    return ShownTable(
        round=shown,
        felt=felt.lay_out(shown, rules, own.number),
        chart=held_chart(game, own.number, speakers[own.number]),
        story=shown.story
        if game.finished
        else _run(latest, own.number, speakers) + (shown.story or ("" if lacks_opponent(sitting) else WELCOME)),
        resigners=[(str(seat.number), str(seat)) for seat in sitting.played_here],
        results=[_ending(sitting, shown, speakers)] if own.left else [],
        may_flip=not lacks_opponent(sitting),
        news=_news(sitting),
        rematch=game.opponent == Opponent.FRIEND,
    )


def _news(sitting: WarSitting) -> str:
    """What the friend is doing."""
    if not sitting.played_here:
        return ""
    if lacks_opponent(sitting):
        return f"Waiting for {'your friend to press Rematch too' if sitting.game.is_rematch else 'a friend to join'}."
    for other in sitting.present:
        if other not in sitting.played_here and (other.away or other.wish):
            return f"{other} {'is away, so you can play it out' if other.away else WISHES[other.wish]}."
    return "Your friend went on without you. Flip to join in again." if sitting.own.away else ""


def _ending(sitting: WarSitting, last: felt.ShownRound, speakers: felt.Speakers) -> str:
    if lacks_opponent(sitting):
        return "You left before anyone joined."
    return _result(sitting.game, last, speakers) if sitting.own.result else "The host removed you from this game."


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
