"""A page's queries do not grow with the site. The transaction's own statements are not counted."""

from contextlib import contextmanager

import pytest
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext

from blackjack.coach.strategies import strategy_for
from cardsite.games import registry, store

from ..helpers import LOSS, WIN, table_of_friends
from ..visitor import Visitor

HTMX = {"HX-Request": "true"}


@pytest.fixture(autouse=True)
def _a_worker_that_has_read_the_charts(db, settings):
    for table in settings.TABLES.values():
        strategy_for(table.rules)


@contextmanager
def queries(expected):
    with CaptureQueriesContext(connection) as captured:
        yield
    made = [query["sql"] for query in captured if "SAVEPOINT" not in query["sql"]]
    assert len(made) == expected, "\n".join(made)


def test_the_queries_of_a_move(alice, stack):
    stack("2S 9H 3D 8C TS 5H")
    page = alice.play(alice.sit(), "deal")
    with queries(8):  # Session, player, two updates and the week's skill; then session, player and the game's version.
        page = alice.move(page, "hit")
    with queries(5):
        page = alice.move(page, "hit", headers=HTMX)
    with queries(7):  # The round's end adds the seat's tallies and the round.
        alice.move(page, "stand", headers=HTMX)
    page = alice.at(page.path, "deal")
    with queries(8):  # A move off the chart adds its grade, and does not read it back.
        assert alice.move(page, "stand", headers=HTMX).text(".remark")
    page = alice.start_war()
    with queries(6):
        page = alice.move(page, "flip10", headers=HTMX)
    store.clear_cache()
    with queries(7):  # Another worker adds the game, and reads none of its old rounds.
        alice.move(page, "flip", headers=HTMX)


def test_the_queries_of_a_move_among_friends(db, stack):
    stack("2S 2H 9H 3D 3C 8C TS")
    path, ann, bo = table_of_friends()
    ann.at(path, "deal")
    bo.at(path, "deal")
    page = ann.get(path, headers=HTMX)
    with queries(4):  # A guest has no session to read.
        ann.move(page, "hit", headers=HTMX)


@pytest.mark.parametrize("games", [1, 4])
def test_the_queries_of_the_lists(alice, staff, stack, games):
    for number in range(games):
        for player in (alice, Visitor().signed_up(f"player{number}")):
            stack(WIN if number else LOSS)
            player.play(player.sit(), "deal stand leave")
            player.move(player.start_war(), "finish")
    pages = {"/history/": 16, "/scores/": 15, "/": 6}
    lists = {"/admin/blackjack/blackjackgame/": 5, "/admin/war/wargame/": 5, "/admin/accounts/player/": 4}
    for visitor, counts in [(alice, pages), (staff, lists)]:
        for path, expected in counts.items():
            with queries(expected):
                visitor.get(path)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL plans by the size of its tables")
@pytest.mark.parametrize("game_type", registry.all_types(), ids=lambda each: each.name)
def test_the_admin_lists_the_latest_games_without_sorting_them_all(game_type, rf):
    latest = admin.site.get_model_admin(game_type.model).get_queryset(rf.get("/"))[:50]
    assert "TEMP B-TREE" not in latest.explain()
