"""The coach's part of the history page: accuracy over time, and where the mistakes are."""

from collections import Counter
from typing import NamedTuple

from django.db.models import Count

from cardsite.accounts.models import Player
from cardsite.engine.blackjack.rules import Rules
from cardsite.games.charts import MOST_POINTS, LineChart

from ..models import INSURANCE_CELL, MISTAKE, Departure
from . import chart
from .report import accuracy
from .strategies import strategy_for


class Study(NamedTuple):
    accuracy: int
    graded: int
    over_time: LineChart
    table_name: str
    sections: list[chart.Section]
    insurance_mistakes: int


def study(player: Player) -> Study | None:
    """Over the player's latest games, so that its cost does not grow with their history."""
    latest = player.seats.filter(game__kind=Rules.game).order_by("-game_id")[:MOST_POINTS]
    seats = list(latest.values_list("pk", "chart_moves", "game__table_name", "game__rules"))
    graded, mistakes, by_cell = Counter({pk: moves for pk, moves, _, _ in seats}), Counter[int](), Counter[str]()
    counted = Departure.objects.filter(seat__in=list(graded), hinted=False).values_list("seat", "cell")
    for seat, cell, moves, wrong in counted.annotate(moves=Count("pk"), wrong=Count("pk", filter=MISTAKE)):
        graded[seat] += moves
        mistakes[seat] += wrong
        by_cell[cell] += wrong
    games = [(pk, name, rules) for pk, _, name, rules in seats if graded[pk]]
    if not games:
        return None
    scores = [accuracy(graded[pk], mistakes[pk]) for pk, _, _ in reversed(games)]
    line = LineChart(
        "Accuracy, game by game",
        list(enumerate(scores * 2 if len(scores) == 1 else scores)),
        "{}%".format,
        bounds=(50, 100),
    )
    _, name, rules = games[0]
    sections = chart.lay_out(strategy_for(Rules.read(rules)), by_cell)
    return Study(
        accuracy(graded.total(), mistakes.total()), graded.total(), line, name, sections, by_cell[INSURANCE_CELL]
    )
