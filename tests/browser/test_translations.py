"""Every screen fits in other languages, and the menu works."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from cardsite.core.language import length_of_time
from cardsite.games.templatetags import figures

from ..languages.catalogues import choose
from . import checks
from .states import STATES, TABLES

ON_PHONES = checks.Depth((checks.NARROW, checks.ZOOMED))
CROWDED = [
    *("blackjack-hint-four-hands", "blackjack-insurance", "blackjack-ranked", "seven-seats-over", "friends"),
    *("war-war", "war-ranked", "daily-over", "drill-wrong", "counting-asked", "lobby-returning", "history"),
    *("review-move", "scores", "odds", "bets-own", "learn-indices", "challenge-result"),
]


@pytest.fixture(autouse=True)
def _the_longest_wait(monkeypatch):
    """Whether the wait for the next daily fits must not depend on the time of day."""
    monkeypatch.setattr(figures, "length_of_time", lambda length: length_of_time(timedelta(hours=23, minutes=59)))


def check_in(code, name, open_page, guest, stack, depth=ON_PHONES):
    path = STATES[name](guest, stack)
    checks.check_page(open_page(path, choose(guest, code)), f"{code}-{name}", depth)


@pytest.mark.slow
@pytest.mark.parametrize("name", STATES)
def test_every_screen_fits_in_german(open_page, guest, stack, name):
    check_in("de", name, open_page, guest, stack, checks.Depth((*ON_PHONES.sizes, checks.DESKTOP)))


@pytest.mark.slow
@pytest.mark.parametrize("name", CROWDED)
def test_the_crowded_screens_fit_in_the_other_languages(open_page, guest, stack, name):
    page = open_page(path := STATES[name](guest, stack), guest)
    for code in ("es", "fr", "pt-br", "zh-hans"):
        page.request.post("/language/", form={"language": code}, max_redirects=0)
        page.goto(path)
        assert page.get_attribute("html", "lang") == code
        checks.check_page(page, f"{code}-{name}", ON_PHONES)


@pytest.mark.slow
@pytest.mark.parametrize("name", CROWDED)
def test_the_crowded_screens_fit_when_mirrored(open_page, guest, stack, mirrored, name):
    check_in(mirrored, name, open_page, guest, stack, checks.Depth((checks.NARROW, checks.DESKTOP)))


@pytest.mark.parametrize("with_script", [True, False])
def test_the_language_is_changed_at_the_table_and_the_keys_go_on_working(open_page, guest, stack, with_script):
    path = TABLES["blackjack-in-play"](guest, stack)
    page = open_page(path, guest, java_script_enabled=with_script, viewport=checks.NARROW)
    for control in ("#open-menu", "#open-languages", "[name=language][value=de]"):
        page.click(control)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert page.url.endswith(path)
    if with_script:
        page.wait_for_load_state()
        page.keyboard.press(page.text_content("[value=stand] kbd"))
        expect(page.locator("#deal")).to_be_visible()


@pytest.mark.parametrize("size", [checks.NARROW, checks.DESKTOP], ids=["phone", "desktop"])
def test_the_open_menu_is_accessible(open_page, size):
    page = open_page("/nowhere/", viewport=size)
    if size == checks.NARROW:
        page.click("[popovertarget=menu]")
    page.click("#open-languages")
    checks.check_page(page, "languages", checks.Depth((size,), axe_sizes=(size,)))


def test_the_odds_page_draws_cards_that_are_typed_in_the_readers_words(open_page, guest):
    page = open_page("/blackjack/odds/", choose(guest, "de"))
    page.fill("[name=hand]", "König D")
    drawn = page.locator(".card-field.hand use").all()
    assert [card.get_attribute("href")[-2] for card in drawn] == ["K", "Q"]


def test_boxes_side_by_side_stay_level_under_labels_of_different_lengths(open_page, guest):
    page = open_page("/blackjack/house/", choose(guest, "fr"), viewport=checks.NARROW)
    page.eval_on_selector_all("details", "all => all.forEach(each => { each.open = true })")
    fields = page.locator(".fields .field:not(.tick):visible").all()
    tops = {(field.bounding_box()["y"], field.locator("input, select").bounding_box()["y"]) for field in fields}
    assert len(fields) > len(tops) == len({row for row, _box in tops})
