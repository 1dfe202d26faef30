"""Counting at the real table."""

import pytest

from blackjack.coach import counting
from blackjack.models import BlackjackGame, CountCheck, Departure, SkillWeek
from blackjack.presenters.counting import present_tray
from cardsite.engine.cards import parse_cards
from cardsite.engine.odds.hilo import running_count
from cardsite.games.models import Game

from ..helpers import SIXTEEN, record_of

TWELVE = "TS 9H 2D 2C 9S 8D"  # Against a 2, which the chart hits and a count of +3 stands on.


@pytest.fixture
def table(guest):
    return guest.press(guest.sit(), "ask", "counting-on")


@pytest.fixture
def cards_gone(monkeypatch):
    """From this call on, so many low cards have left the shoe."""
    low = parse_cards("2S 3S 4S 5S 6S " * 10)
    return lambda count: monkeypatch.setattr(BlackjackGame, "cards_gone", low[:count])


@pytest.fixture
def always_asks(monkeypatch):
    monkeypatch.setattr(counting, "ROUNDS_A_CHECK", 1)


@pytest.mark.parametrize(
    ("dealt", "ends"), [(0, "An empty discard tray"), (4, "about 4 cards"), (47, "about 50 cards")]
)
def test_the_tray_is_spoken_as_empty_only_when_it_is(dealt, ends):
    assert present_tray(dealt, decks=2).spoken.endswith(ends)


def test_counting_hides_the_totals_and_the_cards_left_and_lasts_into_the_next_game(guest, table, stack):
    stack(SIXTEEN)
    page = guest.move(table, "deal")
    assert not {"16", "308", "shows 10"} & set(page.text(".felt").replace(".", " ").split())
    assert page.story == "You get the 10 of spades and the 6 of hearts. Dealer shows the king of diamonds."
    assert guest.move(page, "stand").all(".felt .total") == ["Dealer", "?"]
    assert guest.sit("double-deck").all("#shoe .tray") == [""]
    assert "308" in guest.press(guest.move(guest.sit(), "deal"), "ask", "counting-off").text("#shoe")


def test_a_table_that_shuffles_every_round_has_no_counting(guest, table):
    page = guest.sit("classic")
    assert (page.all("#counting, .tray"), "no count to keep" in guest.force(page, "counting-on").problem) == ([], True)


@pytest.mark.parametrize("hole", ["2H", "9H", "QH"])
def test_the_hint_gives_the_count_without_the_face_down_card_and_the_index(guest, table, stack, cards_gone, hole):
    stack(TWELVE.replace("9H", hole))
    cards_gone(20)
    assert guest.press(guest.move(table, "deal"), "ask", "hint").text(".hint") == (
        "Stand. The running count is +21, and the true count is +3. "
        "The index is +3: Stand is right from there up, and Hit below it."
    )


@pytest.mark.parametrize(("cards", "moves"), [(TWELVE, "stand"), ("TS 9H 9D AC", "insure stand")])
def test_a_correct_index_play_is_right_everywhere(guest, table, stack, cards_gone, cards, moves):
    stack(cards)
    cards_gone(25)
    page = guest.play(table, f"deal {moves}")
    review = guest.get(page.path + "review/")
    assert (review.all("#report .made b")[0], "Accuracy 100%" in review.text("#summary")) == (
        "Right, by the count",
        True,
    )
    assert (Departure.objects.count(), SkillWeek.objects.get().given_up) == (0, 0)


def test_a_missed_index_play_is_pointed_out_and_is_no_mistake_against_the_chart(guest, table, stack, cards_gone):
    stack(TWELVE)
    cards_gone(30)
    page = guest.play(table, "deal hit")
    assert page.text(".remark") == (
        "You missed an index play. With 12 against a 2 at a true count of +5, Stand is right: the index is +3."
    )
    assert guest.get(page.path + "review/").all("#report .made b") == ["Missed index play"]
    assert not guest.get("/history/").all(".study li, .mistake-map")


def test_an_index_play_at_too_low_a_count_is_a_mistake(guest, table, stack):
    stack(TWELVE)
    assert "at a true count of 0, Hit is right" in guest.play(table, "deal stand").text(".remark")


def test_a_mistake_that_no_index_is_about_is_given_its_cost(guest, table, stack):
    stack("AS 9H 4D 3C 9S 8D")  # Soft 15 against a 3 has an index for doubling, and none for standing.
    remark = guest.play(table, "deal stand").text(".remark")
    assert remark.startswith("With soft 15 against a 3, Stand costs")


def test_grades_that_are_stored_do_not_change_with_the_switch(guest, stack, cards_gone):
    stack(TWELVE)
    cards_gone(30)
    page = guest.play(guest.sit(), "deal hit")
    guest.press(page, "ask", "counting-on")
    assert guest.get(page.path + "review/").all("#report .made b") == ["Right"]


def test_the_table_asks_about_one_round_in_five_and_never_holds_up_the_deal(guest, table):
    Game.objects.update(server_seed="07" * 32)
    page, asked = table, []
    for _ in range(20):
        page = guest.stand_through(guest.move(page, "deal"))
        asked.append(bool(page.all("#count")))
    assert [sum(asked[start : start + 5]) for start in range(0, 20, 5)] == [1] * 4


@pytest.mark.parametrize(("typed", "said"), [("−2", -2), (" + 3 ", 3), ("－４", -4), ("", None)])
def test_a_count_is_read_as_people_type_it_and_only_the_first_answer_stands(guest, table, always_asks, typed, said):
    page = guest.stand_through(guest.move(table, "deal"))
    for answer in (typed, "99"):
        guest.press(page, "ask", "count", count=answer)
    assert CountCheck.objects.get().said == said


def test_a_count_that_is_no_number_or_was_not_asked_for_is_refused(guest, table, always_asks):
    assert "not asking" in guest.force(table, "count", count="1").problem
    page = guest.press(guest.stand_through(guest.move(table, "deal")), "ask", "count", count="two")
    assert ("whole number" in page.problem, page.soup.select_one("#count")["value"]) == (True, "two")


def test_the_review_draws_the_true_count_and_shows_where_it_was_lost(guest, table, always_asks):
    Game.objects.update(server_seed="07" * 32)
    page, replies = table, []
    for number in range(1, 6):
        page = guest.stand_through(guest.move(page, "deal"))
        seen = running_count(parse_cards(" ".join(each["cards"] for each in record_of(guest, page.path)["rounds"])))
        if number in (2, 5):
            replies.append(guest.press(page, "ask", "count", count=seen + (number == 5)).all(".remark")[-1])
    assert [reply.startswith("Right") for reply in replies] == [True, False]
    review = guest.get(page.path + "review/?round=5")
    assert review.text("#count-review .worst").startswith("You lost the count in rounds 3 to 5.")
    assert (
        review.text("#count-review > p")
        .replace("−", "-")
        .startswith(f"The running count is {seen:+}".replace("+0", "0"))
    )
    assert len(review.soup.select_one("#count-review polyline")["points"].split()) == 6
    assert len(review.all("#count-review circle")) == 1
