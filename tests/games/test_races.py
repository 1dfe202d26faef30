"""Real threads against a real database."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from cardsite.games.models import Game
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


def tabs(visitor, count):
    copies = [Visitor() for _ in range(count)]
    for copy in copies:
        copy.client.cookies.load({name: cookie.value for name, cookie in visitor.client.cookies.items()})
    return copies


def test_one_form_sent_by_many_tabs_at_once_is_played_once():
    guest = Visitor()
    page = guest.start_war()
    for played in range(1, 4):
        replies = at_once(*(lambda tab=tab, page=page: tab.move(page, "flip") for tab in tabs(guest, 6)))
        assert sorted(bool(reply.problem) for reply in replies) == [False] + [True] * 5
        assert Round.objects.count() == played
        page = guest.get(page.path)


def test_one_start_sent_by_many_tabs_at_once_starts_one_game():
    alice = Visitor().signed_up("alice")
    chooser = alice.get("/blackjack/")
    replies = at_once(*(lambda tab=tab: tab.press(chooser, "table", "casino") for tab in tabs(alice, 4)))
    assert {reply.path for reply in replies} == {Game.objects.get().get_absolute_url()}
