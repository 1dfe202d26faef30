"""The daily: its days, its places, its calendar and its three lines."""

import random
import re
from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone

from blackjack.challenges import tallies
from blackjack.challenges.models import Challenge, Entry
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.blackjack.tables import Table

from ..visitor import Visitor
from .helpers import close_all, day_path, entry_at, finished, play_hands, start_daily

NO_COACH = Table("big", "Big", "", Rules(target=31, dealer_stands=27))


@pytest.fixture
def set_clock(monkeypatch):
    return lambda *when: monkeypatch.setattr(timezone, "now", lambda: datetime(*when, tzinfo=UTC))


def test_one_press_in_the_lobby_leads_to_the_same_table_each_time(guest):
    table = guest.move(guest.get("/"), "start")
    assert table.actions == {"deal"}
    assert table.hook("commitment") == Visitor().get("/daily/").hook("commitment")
    play_hands(guest, table, 3)
    lobby = guest.get("/")
    assert lobby.text(".daily > p") == "You have played 3 of 10."
    assert {guest.move(page, "start").path for page in (lobby, guest.get("/daily/"))} == {table.path}


def test_the_day_is_that_of_the_sites_zone_and_the_page_says_when_the_next_comes(guest, settings, set_clock):
    settings.TIME_ZONE = "America/New_York"
    set_clock(2026, 11, 2, 3, 30)  # The evening of the day on which the clocks went back.
    assert guest.get("/daily/").text("#next") == "The next daily comes in 1 hour, 30 minutes, on 2 Nov 2026, 00:00 EST."
    assert Challenge.objects.get().day == date(2026, 11, 1)
    assert guest.get("/daily/2026-11-02/").status == 404
    set_clock(2026, 11, 2, 5)
    assert guest.get("/daily/").hook("commitment") != guest.get("/daily/2026-11-01/").hook("commitment")


@pytest.mark.parametrize("day", ["9999-12-31", "2026-02-30", "0000-00-00", "0001-01-01", "1999-01-01"])
def test_a_day_that_is_not_offered_is_not_found_and_not_stored(guest, day):
    assert (guest.get(f"/daily/{day}/").status, Challenge.objects.count()) == (404, 0)


def test_the_daily_is_played_at_the_first_table_with_a_coach(guest, settings):
    settings.TABLES = {"big": NO_COACH, "two": Table("two", "Two", "", Rules(decks=2))}
    assert entry_at(start_daily(guest)).rules["decks"] == 2


def test_a_site_with_no_coach_has_no_daily_and_shows_none(guest, settings):
    settings.TABLES = {"big": NO_COACH}
    assert [guest.get(path).status for path in ("/daily/", day_path(1), "/challenges/")] == [404] * 3
    assert not {"daily", "challenge"} & set(guest.get("/").html.lower().replace("/", " ").split())


def test_equal_scores_share_a_place_and_the_histogram_counts_everyone(db):
    first, page = finished("/daily/")
    assert page.text(".placing").startswith("You are the first to finish. The next daily comes in")
    _, last = finished("/daily/", standing=range(11))
    finished("/daily/")
    play_hands(unfinished := Visitor(), start_daily(unfinished), 9)
    assert first.get("/daily/").text("#placing") == "You share place 1 of 3 today."
    assert last.text(".placing").startswith("You are number 2 of 2 today.")
    bars = first.get("/daily/").all(".histogram .unseen")
    assert bars[0] == "Players who gave up nothing: 2 (your score is here)"
    assert bars[-1] == "Players who gave up 1 or more: 1"


def test_a_place_from_the_tallies_is_the_one_that_counting_gives(guest):
    guest.get("/daily/")
    dice, key = random.Random(1), Challenge.objects.get().key
    scores = [dice.choice([0, 1, 99, 100, 101, 500, dice.randrange(700)]) for _ in range(150)]
    for score in scores:
        for change in tallies.changes(Entry(challenge_id=key, score=score), 1):
            change.save()
    for score in {*scores, 9999}:
        better, *below = (sum(other < limit for other in scores) for limit in (score, 1, 100, 500))
        assert tallies.standing(key, score, [1, 100, 500]) == (better, scores.count(score), below, 150)


def test_a_past_day_and_an_entry_finished_after_the_close_are_unranked(guest):
    _, past = finished(day_path(1))
    page = play_hands(guest, start_daily(guest), 9)
    close_all()
    for ending in (past, play_hands(guest, page, 1)):
        assert (ending.text(".placing"), ending.all(".histogram")) == (
            "This is not ranked, since the challenge had closed.",
            [],
        )


def test_the_calendar_shows_the_days_and_their_run(guest, set_clock):
    for day, standing in [(3, ()), (5, ()), (6, range(11))]:
        set_clock(2026, 3, day, 12)
        finished("/daily/", standing=standing, visitor=guest)
    finished("/daily/2026-03-04/", visitor=guest)
    start_daily(guest, "/daily/2026-03-02/")
    set_clock(2026, 3, 7, 12)
    page = guest.get("/daily/")
    styles = [" ".join(day["class"]) for day in page.soup.select(".calendar td a")]
    assert styles == ["", "begun", "perfect", "unranked", "perfect", "ranked", ""]
    assert [day["aria-label"] for day in page.soup.select(".calendar td a[aria-label]")][:3] == [
        "2: unfinished",
        "3: gave up 0.0000",
        "4: played later, and gave up 0.0000",
    ]
    assert page.text("#run") == guest.get("/").text(".daily > p") == "You have played 2 days in a row."
    set_clock(2026, 3, 8, 12)
    assert guest.get("/daily/").text("#run").endswith("to start a run. Your longest run is 2 days.")


@pytest.mark.parametrize(("asked", "days_ago"), [("soon", 0), ("9999-12", 0), ("0001-01", 366), ("2026-13", 0)])
def test_the_calendar_opens_on_the_nearest_month(guest, asked, days_ago):
    expected = timezone.localdate() - timedelta(days=days_ago)
    assert guest.get(f"/daily/?month={asked}").text("#month") == f"{expected:%B %Y}"


def test_share_is_the_day_ten_squares_with_words_and_the_link(guest, set_clock):
    set_clock(2026, 3, 5, 12)
    _, page = finished("/daily/", standing=range(11), visitor=guest)
    title, result, link = page.hook("shares").splitlines()
    squares, words = result.split(" ", 1)
    assert (title, link) == ("Cardsite daily, 5 March 2026", "http://testserver/daily/2026-03-05/")
    assert words == "Right: {}, slips: {}, mistakes: {}".format(*map(squares.count, "🟩🟨🟥"))
    assert [square == "🟩" for square in squares] == [not cost for cost in entry_at(page).costs]
    assert guest.get("/daily/").soup.select_one("#share textarea").text == page.hook("shares")


def test_the_reviews_chart_is_spoken_with_the_least_given_up_as_its_low(db):
    player, table = finished("/daily/", standing=range(11))
    spoken = player.get(f"{table.path}review/").soup.select_one(".line-chart")["aria-label"]
    first, last, low, high = re.findall(r"\d[\d.]*", spoken)
    assert (low, high) == (first, last) != (last, first)
