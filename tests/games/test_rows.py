"""The plain SQL of a move reads what the ORM would."""

import pytest

from blackjack.learn.models import Run
from cardsite.core.rows import read_row
from cardsite.games import registry, store
from cardsite.games.models import Game

from ..challenges.helpers import start_daily
from ..learn.helpers import current_run, start

GAMES = {
    "blackjack": lambda guest: guest.move(guest.sit(seats=3), "deal"),
    "war": lambda guest: guest.move(guest.start_war(), "finish"),
    "daily": lambda guest: guest.move(start_daily(guest), "deal"),
}


def values(row):
    return [(type(value), value) for value in (getattr(row, field.attname) for field in row._meta.fields)]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_and_its_seats_are_read_whole(guest, name):
    _, _, key, _ = GAMES[name](guest).path.split("/")
    kind = Game.objects.get(key=key).kind
    state, game = store.read_game(kind, key), registry.get(kind).model.objects.get(key=key)
    assert list(map(values, [state.game, *state.seats])) == list(map(values, [game, *game.seats.order_by("number")]))


def test_a_row_is_read_whole_or_not_at_all(guest):
    start(guest, "values")
    run = current_run()
    assert values(read_row(Run, {"player_id": run.pk})) == values(run)
    assert read_row(Run, {"player_id": run.pk, "turn": run.turn + 1}) is None
