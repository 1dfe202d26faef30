"""Finished rounds: for the review and the admin."""

from cardsite.engine.cards import PACK
from cardsite.engine.war import SHORT_GAME
from cardsite.games.charts import LineChart
from cardsite.games.kinds import Scene
from cardsite.games.sitting import Speaker

from . import felt
from .models import WarGame
from .writes import WarSitting

LEAST_REACH = 6  # Cards either side of 26, so that one round does not look like a landslide.


def list_rounds(sitting: WarSitting, numbers: range) -> list[felt.ShownRound]:
    game, speakers = sitting.game, felt.speakers_of(sitting)
    rows = game.rounds.filter(number__gte=numbers.start, number__lt=numbers.stop).order_by("number")
    return [felt.show_round(row, game.table_rules.face_down, speakers) for row in rows]


def scene(sitting: WarSitting, number: int) -> Scene:
    game, side = sitting.game, sitting.in_focus.number
    [shown] = list_rounds(sitting, range(number, number + 1))
    chart = held_chart(game, side, felt.speakers_of(sitting)[side], number)
    return Scene(felt.lay_out(shown, game.table_rules, side), shown.story, chart)


def held_chart(game: WarGame, side: int, who: Speaker, marked: int = 0) -> LineChart:
    held = [
        (0, felt.HALF),
        *((number, len(PACK) - cards if side else cards) for number, cards in game.first_held),
    ]
    reach = max(LEAST_REACH, *(abs(cards - felt.HALF) for _, cards in held))
    span = 1 if game.finished else min(SHORT_GAME, game.table_rules.round_limit)
    return LineChart(
        f"{who.whose} cards", held, span=span, bounds=(felt.HALF - reach, felt.HALF + reach), marked=marked
    )
