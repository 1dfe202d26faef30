import re

import pytest
from playwright.sync_api import expect

from blackjack.learn.bets import simulations

from ..learn.helpers import asked, start
from .table import expect_turn, stop_the_clock

KEYS = {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r"}


def test_a_drill_is_played_by_the_tables_keys_and_read_aloud(open_page, guest):
    page = open_page(start(guest, "chart", cell="hard 13 v 6").path, guest)
    page.keyboard.press("h")
    expect(page.locator("#announcer")).to_contain_text("Not quite. Stand on 13 against a 6.")
    page.keyboard.press("Enter")
    expect_turn(page, 2)
    page.keyboard.press(KEYS[asked().answer])
    expect(page.locator("#announcer")).to_contain_text(re.compile("Right. .* You have the .* The dealer shows the"))


@pytest.mark.slow
def test_a_second_tap_does_not_answer_the_next_hand(open_page, guest):
    page = open_page(start(guest, "chart", cell="hard 19 v 6").path, guest, fake_clock=True)
    stop_the_clock(page)
    page.click("#stand")
    expect_turn(page, 1)
    page.clock.run_for(350)
    page.click("#stand", force=True)
    page.clock.run_for(1000)
    page.reload()
    expect_turn(page, 1)


@pytest.mark.slow
def test_a_timed_deck_is_dealt_at_its_pace_and_only_then_asks_for_the_count(open_page, guest):
    page = open_page(start(guest, "deck", timed="1", pace="800").path, guest, fake_clock=True)
    stop_the_clock(page)
    expect(page.get_by_text("Start at 0.")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_text("Start at 0.")).to_be_hidden()
    count = 0
    for _ in range(47):
        rank = page.get_attribute("#flashed .card", "data-card")[0]
        count += (rank in "23456") - (rank in "TJQKA")
        assert not page.is_visible("#count")
        page.clock.run_for(800)
    expect(page.locator("#count")).to_be_focused()
    page.keyboard.type(f"{count}\n")
    expect(page.locator(".say")).to_contain_text("That took 37.6 seconds, which is your best.")


@pytest.mark.slow
def test_the_map_is_walked_by_arrow_keys(open_page, guest):
    page = open_page("/learn/chart/", guest)
    page.focus('[value="hard 5 v 2"]')
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".caption")).to_have_text("6 against a 3")


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("landscape", [False, True])
def test_every_index_prints_on_one_sheet(open_page, guest, paper, landscape):
    page = open_page("/learn/indices/sheet/", guest)
    assert page.locator("main li").count() > 150
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, landscape=landscape))) == 1


def test_new_rules_are_simulated_by_themselves_and_say_when_that_is_done(open_page, guest, monkeypatch):
    monkeypatch.setattr(simulations, "CARDS_A_JOB", 100_000)
    monkeypatch.setattr(simulations, "MOST_JOBS", 3)
    page = open_page("/learn/bets/", guest)
    expect(page.locator("#finished")).to_have_text("The simulation is complete.", timeout=20_000)
    assert (page.locator("progress").count(), page.locator(".fan-chart").count(), page.console_errors) == (0, 1, [])
