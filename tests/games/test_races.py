"""Real threads against a real database."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection

from blackjack.kind import BLACKJACK
from cardsite.accounts.models import Player
from cardsite.games.models import Game
from cardsite.games.sitting import Sitting
from cardsite.games.turns import write
from war.models import Round

from ..visitor import Visitor

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*acts):
    start = Barrier(len(acts))

    def run(act):
        try:
            start.wait()
            return act()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(acts)) as pool:
        return list(pool.map(run, acts))


def test_one_form_sent_by_many_tabs_at_once_is_played_once():
    guest = Visitor()
    page = guest.start_war()
    for played in range(1, 4):
        replies = at_once(*(lambda tab=tab, page=page: tab.move(page, "flip") for tab in guest.tabs(6)))
        assert sorted(bool(reply.problem) for reply in replies) == [False] + [True] * 5
        assert Round.objects.count() == played
        page = guest.get(page.path)


@pytest.mark.parametrize("signed_up", [True, False])
def test_one_start_sent_by_many_tabs_at_once_starts_one_game(signed_up):
    visitor = Visitor().signed_up("alice") if signed_up else Visitor()
    chooser = visitor.get("/blackjack/")
    replies = at_once(*(lambda tab=tab: tab.press(chooser, "table", "casino") for tab in visitor.tabs(4)))
    assert {(reply.status, reply.path) for reply in replies} == {(200, Game.objects.get().get_absolute_url())}
    assert Player.objects.count() == 1


def test_a_write_that_keeps_the_turn_is_not_lost_under_another():
    key = Visitor().sit().game.key
    load = partial(BLACKJACK.load, key=key)

    def add_a_chip(sitting):
        sitting.seats[0].chips += 1

    def overtaken_once(sitting):
        if sitting.game.version == 0:
            write(load, add_a_chip)
        add_a_chip(sitting)

    write(load, overtaken_once)
    assert load().seats[0].chips == 100_002


def test_a_game_that_ends_while_it_is_being_read_refuses_the_move(monkeypatch):
    guest, read_seats = Visitor(), Sitting.of
    page = guest.sit("classic")

    def after_leaving(game, viewer):
        monkeypatch.undo()
        guest.tabs(1)[0].move(page, "leave")
        return read_seats(game, viewer)

    monkeypatch.setattr(Sitting, "of", after_leaving)
    assert "This game is over" in guest.move(page, "deal").problem
