"""The drills of the rules, the count and the indices, and what every drill does with bad or repeated answers."""

from datetime import timedelta
from fractions import Fraction
from math import floor
from random import Random

import pytest

from blackjack.coach.strategies import hilo_for
from blackjack.learn.drills import DRILLS, indices
from blackjack.learn.models import Memory, Run, Score
from blackjack.models import Departure
from cardsite.engine.blackjack.round import Move
from cardsite.engine.blackjack.rules import Rules

from ..blackjack.test_counting import TWELVE, cards_gone  # noqa: F401 - a fixture.
from .helpers import DRILL, answer, asked, cells_asked, current_run, do, finish, later, start, surely_wrong

TAGS = dict.fromkeys("23456", 1) | dict.fromkeys("789", 0) | dict.fromkeys("TJQKA", -1)
PARTS = {"¼": Fraction(1, 4), "½": Fraction(1, 2), "¾": Fraction(3, 4)}


def count_on(page):
    return sum(TAGS[card[0]] for card in " ".join(page.cards("player")).split())


def decks(text):
    return int(text.rstrip("¼½¾") or 0) + PARTS.get(text[-1], 0)


def buttons(page):
    return {button.contents[0].replace("−", "-"): button["value"] for button in page.soup.select(".dock button")}


@pytest.mark.parametrize("table", ["casino", "classic"])
@pytest.mark.parametrize("drill", DRILLS)
def test_every_drill_explains_a_wrong_answer_and_ends_with_a_summary_with_no_script(guest, drill, table):
    guest.press(guest.get("/learn/table/"), "choose", table)
    page = start(guest, drill)
    while page.actions == {"next"}:
        page = guest.move(page, "next")
    assert not page.all("#clock")
    page = answer(guest, page, surely_wrong(asked()))
    assert (page.story.startswith("Not quite. "), len(page.story.split()) > 6) == (True, True)
    page = finish(guest)
    score = Score.objects.get()
    assert (score.asked - score.right, score.best_milliseconds, page.actions) == (1, None, set())
    assert guest.submit(page, "#again").actions


@pytest.mark.parametrize("drill", ["values", "pairs"])
def test_cards_count_as_hi_lo_says(guest, drill):
    page = start(guest, drill)
    for _ in range(20):
        page = guest.move(page, str(count_on(page)))
    assert page.text(".headline") == "All 20 right!"


def test_without_a_clock_the_deck_comes_on_pages_with_five_cards_held_back(guest):
    page, count, seen = start(guest, "deck"), 0, set()
    while page.actions == {"next"}:
        count, seen = count + count_on(page), seen | set(page.cards("player")[0].split())
        page = guest.move(page, "next")
    for typed in ("", "lots"):
        refused = guest.move(page, "check", count=typed)
        assert ("whole number" in refused.problem, refused.soup.select_one("#count")["value"]) == (True, typed)
    assert (len(seen), guest.move(page, "check", count=f"{count:+}").text(".headline")) == (47, "You kept the count!")


@pytest.mark.parametrize("table", ["casino", "single-deck"])
def test_the_trays_answer_is_the_nearest_to_its_drawing(guest, table, settings):
    guest.press(guest.get("/learn/table/"), "choose", table)
    page = start(guest, "tray")
    while page.actions:
        left = settings.TABLES[table].rules.decks * (1 - float(page.soup.select_one(".discards")["height"]) / 120)
        choices = buttons(page)
        page = guest.move(page, choices[min(choices, key=lambda text: abs(decks(text) - left))])
    assert page.text(".headline") == "All 12 right!"


def test_the_true_count_is_the_running_count_over_the_decks_left_rounded_down(guest):
    page = start(guest, "true-count")
    while page.actions:
        running, left = page.all(".sum dd")
        page = guest.move(page, str(floor(int(running.replace("−", "-")) / Fraction(decks(left)))))
    assert page.text(".headline") == "All 12 right!"


def test_the_best_time_is_that_of_the_quickest_of_the_most_accurate_runs(guest, monkeypatch):
    later(monkeypatch, timedelta())
    endings = []
    for seconds, wrong in [(30, [0]), (40, []), (5, [0]), (35, [])]:
        start(guest, "values", timed="1")
        later(monkeypatch, timedelta(seconds=seconds))
        endings.append(finish(guest, wrong).text(".caption"))
    assert endings[1:3] == [
        "That took 40.0 seconds, which is your best.",
        "That took 5.0 seconds. Your best is 40.0, with 100% right.",
    ]
    best = guest.get("/learn/count/").text(".best")
    assert best == "Best run: 100% right. In all: 78 of 80. Best time: 35.0 s, with 100% right."


def test_a_timed_deck_is_credited_with_its_pace_but_only_if_the_count_is_kept(guest):
    do(guest, "deck", timed="1", pace="400", wrong=[0])
    do(guest, "deck", timed="1", pace="800")
    assert Score.objects.get().best_milliseconds == 47 * 800


def test_each_index_is_asked_from_both_sides_those_that_gain_most_first(guest):
    start(guest, "indices")
    run = current_run()
    questions = [run.question(place) for place in range(len(run.questions))]
    for index in hilo_for(Rules()).indices[:10]:
        own = [each for each in questions if (each.facts["cell"], each.facts["at"]) == (index.cell, index.at)]
        assert sorted((each.facts["count"] >= index.at, each.answer) for each in own) == [
            (False, index.instead),
            (True, index.move),
        ]
    assert finish(guest).text(".caption") == "You know 10 of the 18 indices that gain most."


@pytest.mark.parametrize("rules", [Rules(), pytest.param(Rules(decks=1, hit_soft_17=True), marks=pytest.mark.slow)])
def test_every_index_is_asked_so_that_the_table_would_give_the_same_answer(db, rules):
    hilo, dice = hilo_for(rules), Random(1)
    for index in hilo.indices:
        for question in indices._both_sides(rules, index, dice):
            played = hilo.play_cell(index.cell, list(map(Move, question.choices)), question.facts["count"])
            assert (played.move, "stand" in question.choices or index.cell == "insurance") == (question.answer, True), (
                index
            )


def test_an_index_missed_at_another_table_is_asked_under_that_tables_rules(guest, stack, cards_gone):  # noqa: F811
    stack("TS 9H 9D AC")
    cards_gone(10)
    guest.play(guest.press(guest.sit("double-deck"), "ask", "counting-on"), "deal decline")
    assert "2 decks" in start(guest, "indices").text(".true-count")
    finish(guest)
    assert Departure.objects.get().practised


def test_a_counters_plain_blunder_goes_to_the_chart_drill(guest, stack, cards_gone):  # noqa: F811
    stack(TWELVE)
    cards_gone(30)
    page = guest.play(guest.press(guest.sit(), "ask", "counting-on"), "deal surrender")
    assert page.text(".remark").startswith("With 12 against a 2, Surrender costs 1.22 chips more than Stand")
    start(guest, "chart")
    assert (asked().cards, asked().answer) == ("TS 2D", "hit")
    finish(guest)
    assert Departure.objects.get().practised


def test_an_index_is_not_known_while_one_of_its_sides_was_wrong(guest):
    do(guest, "indices", wrong=[0])
    assert Memory.objects.filter(known=False).count() == 1


def test_an_index_that_was_missed_at_the_table_comes_first(guest, stack, cards_gone):  # noqa: F811
    stack(TWELVE)
    cards_gone(30)
    guest.play(guest.submit(guest.get("/learn/indices/"), "#count-at-table"), "deal hit")
    do(guest, "indices")
    assert (cells_asked()[:2], Departure.objects.get().practised) == (["hard 12 v 2"] * 2, True)


def test_an_answer_sent_twice_counts_once(guest):
    page, right = start(guest, "chart"), asked().answer
    again = [guest.move(page, right) for _ in range(2)][-1]
    assert (again.problem, again.text(".standing")) == ("The drill had already moved on. Here it is now.", "2 of 20")
    start(guest, "chart")
    assert guest.move(page, right).problem


@pytest.mark.parametrize(
    "fields", [{"action": "next"}, {"action": "insure"}, {"action": "\0"}, {"turn": "x"}, {"action": "check"}]
)
def test_what_is_no_answer_changes_nothing(guest, fields):
    page = start(guest, "chart")
    before = list(Run.objects.values())
    assert guest.submit(page, "#stand", **{"action": "stand"} | fields).problem
    assert list(Run.objects.values()) == before


def test_with_no_run_or_an_unknown_drill_the_path_is_shown(guest):
    assert {guest.get(DRILL).path, guest.get("/learn/start/").path, start(guest, "poker").path} == {"/learn/"}


def test_a_deck_that_was_miscounted_says_what_passes_and_leads_to_another_run(guest):
    page = do(guest, "deck", wrong=range(20))
    assert ("One right count passes this drill." in page.text("#say"), page.all("#again.primary")) == (
        True,
        ["Another run"],
    )
    assert do(guest, "deck").all("#again.primary") == []
