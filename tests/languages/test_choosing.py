"""Which language a visitor gets, and what follows it."""

import pytest

from ..helpers import SIXTEEN, WIN, record_of, table_of_friends
from ..visitor import Visitor
from .catalogues import choose
from .test_screens import latin_words


def language_of(page):
    return page.soup.html["lang"]


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("es-MX,es;q=0.9", "es"),
        ("pt", "pt-br"),
        ("pt-PT", "pt-br"),
        ("zh-CN", "zh-hans"),
        ("fi, de;q=0.5", "de"),
        ("fi", "en"),
    ],
)
def test_the_browsers_language_is_used_at_first(db, header, code):
    page = Visitor(headers={"Accept-Language": header}).get("/")
    assert (language_of(page), "Accept-Language" in page.response["Vary"]) == (code, True)


def test_the_menu_changes_it_comes_back_to_the_page_and_is_remembered(db):
    visitor, came_from = Visitor(headers={"Accept-Language": "es"}), {"Referer": "http://testserver/war/rules/"}
    page = visitor.press(visitor.get("/war/rules/"), "language", "fr", headers=came_from)
    assert (page.path, language_of(page), language_of(visitor.get("/nowhere/"))) == ("/war/rules/", "fr", "fr")
    assert page.all("#languages :is([lang=en], [aria-current])") == ["English", "Français"]


def test_the_menu_never_leads_off_the_site(guest):
    page = guest.press(guest.get("/"), "language", "de", next="//elsewhere.example/")
    assert page.response.redirect_chain == [("/", 302)]


def test_friends_at_one_table_each_read_their_own_language(db, stack, mirrored):
    path, ann, bo = table_of_friends()
    stack("TS 9H 8S 6D 7C KD 4H")
    choose(bo, mirrored)
    for player, action in [(ann, "deal"), (bo, "deal"), (ann, "stand"), (bo, "hit")]:
        player.at(path, action)
        assert latin_words(bo.get(path)) == set()
        assert not any("\u05d0" <= char <= "\u05ea" for char in ann.get(path).text(".felt, .dock, .sheet"))


def test_refusals_from_the_engine_and_the_forms_are_translated(guest, stack, mirrored):
    stack(SIXTEEN)
    table = choose(guest, mirrored).sit()
    refused = [guest.move(table, "deal", bet=bet) for bet in ("lots", "9999")]
    table = guest.move(table, "deal")
    refused += [guest.force(table, action) for action in ("split", "insure", "deal", "fold")]
    assert [(bool(page.problem), latin_words(page)) for page in refused] == [(True, set())] * 6


def test_sign_up_speaks_to_the_reader_as_the_other_pages_do(guest):
    text = choose(guest, "es").get("/accounts/signup/").text()
    assert (text.count("Tu contraseña"), "Su contraseña" in text, "introduzca" in text) == (4, False, False)


def test_records_spreadsheets_and_the_admin_stay_english(alice, staff, stack):
    stack(WIN)
    path = alice.play(alice.sit(), "deal stand leave").path
    english = record_of(alice, path), alice.get("/history/games.csv").body
    assert (record_of(choose(alice, "de"), path), alice.get("/history/games.csv").body) == english
    assert choose(staff, "de").get("/admin/").soup.html["lang"] == "en"
