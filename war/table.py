"""The table of War as one viewer sees it."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import F

from cardsite.engine.cards import PACK
from cardsite.engine.war import FULL_GAME, SHORT_GAME, WarRules
from cardsite.games.charts import LineChart, line_chart, sampled
from cardsite.games.kinds import Typed
from cardsite.games.sitting import Speaker
from cardsite.games.words import counted

from . import felt
from .models import Round, WarGame
from .writes import FLIPS, WarSitting

CHART_POINTS = 60
WELCOME = "Flip to begin. The higher card wins both."


@dataclass
class ShownTable:
    round: felt.ShownRound
    far: felt.Side
    near: felt.Side
    crowd: str
    progress: str
    whose: str
    chart: LineChart
    small_print: str
    story: str
    resigners: list[tuple[int, str]]
    results: list[str]


def show_table(sitting: WarSitting, typed: Typed) -> ShownTable:
    game, speakers, own = sitting.game, felt.speakers_of(sitting), sitting.own_seat
    assert own
    rules = game.table_rules
    latest = list(game.rounds.order_by("-number")[: min(game.last_flips, FLIPS["flip10"])])
    shown = felt.show_round(latest[0], rules.face_down, speakers) if latest else felt.before_the_first_round(speakers)
    return ShownTable(
        round=shown,
        far=shown.sides[1 - own.number],
        near=shown.sides[own.number],
        crowd="crowded" if shown.wars > 1 else "",
        whose=speakers[own.number].whose,
        chart=held_chart(game, own.number, speakers[own.number]),
        progress=progress(rules, game.round_count),
        small_print=small_print(rules),
        story=shown.story if game.finished else _run(latest, own.number, speakers) + (shown.story or WELCOME),
        resigners=[(seat.number, str(seat)) for seat in sitting.played_here],
        results=[_result(game, shown, speakers)] if game.finished else [],
    )


def list_rounds(sitting: WarSitting, numbers: range) -> list[felt.ShownRound]:
    game, speakers = sitting.game, felt.speakers_of(sitting)
    rows = game.rounds.filter(number__gte=numbers.start, number__lt=numbers.stop).order_by("number")
    return [felt.show_round(row, game.table_rules.face_down, speakers) for row in rows]


def held_chart(game: WarGame, side: int, who: Speaker) -> LineChart:
    rows = game.rounds.filter(number__in=sampled(game.round_count, CHART_POINTS)).order_by("number")
    held = [(0, felt.HALF), *rows.values_list("number", len(PACK) - F("first_holds") if side else "first_holds")]
    counts = [cards for _, cards in held]
    reach = max(6, *(abs(cards - felt.HALF) for cards in counts))
    summary = f"{who.whose} cards: 26 at first, {counts[-1]} now, and from {min(counts)} to {max(counts)} on the way."
    last = max(game.round_count, min(SHORT_GAME, game.table_rules.round_limit))
    return line_chart(held, last, felt.HALF - reach, felt.HALF + reach, summary)


def progress(rules: WarRules, rounds: int) -> str:
    if rules.round_limit == FULL_GAME:
        return f"Round {rounds:,}" if rounds else "Full game"
    return f"Round {rounds:,} of {rules.round_limit:,}" if rounds else counted(rules.round_limit, "round")


def small_print(rules: WarRules) -> str:
    goal = "Win all 52 cards" if rules.round_limit == FULL_GAME else "Most cards wins"
    return f"Aces high · {rules.face_down or 'None'} face down in a war · {goal}"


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
