"""How each language writes numbers, times and cards, and how what is typed in it is read."""

from datetime import timedelta
from decimal import Decimal

import pytest
from django.core.exceptions import ValidationError
from django.utils import translation

from blackjack.coach.typed_cards import read_cards
from cardsite.core import numbers
from cardsite.core.language import join_sentences, length_of_time, listed, translated
from cardsite.engine.sentences import say

from ..helpers import WIN, record_of
from .catalogues import choose


@pytest.mark.parametrize(
    ("code", "typed"),
    [("en", "1,000"), ("de", "1.000"), ("fr", "1\u202f000"), ("es", "1.000"), ("zh-hans", "１０００")],
)
def test_a_bet_may_be_typed_as_it_is_written_there(guest, stack, code, typed):
    stack(WIN)
    table = guest.submit(choose(guest, code).get("/blackjack/house/?max_bet=1000"), "[name=max_bet]")
    assert record_of(guest, guest.move(guest.move(table, "deal", bet=typed), "stand").path)["rounds"][0]["bets"] == [
        1000
    ]


@pytest.mark.parametrize(
    ("code", "typed", "read"),
    [
        ("de", "1.234,5", "1234.5"),
        ("de", "0.5", "0.5"),
        ("de", "10.00", "10"),
        ("pt-br", "R$ 1.000", "1000"),
        ("zh-hans", "500元", "500"),
        ("fr", "5 000 €", "5000"),
        ("en", "$1,234.5", "1234.5"),
        ("en", "7,5", "7.5"),
    ],
)
def test_numbers_are_read_by_the_language(code, typed, read):
    with translation.override(code):
        assert numbers.read_number(typed) == Decimal(read)


@pytest.mark.parametrize(("code", "typed"), [("en", "5.000"), ("de", "5,000")])
def test_a_number_that_could_be_two_is_refused(code, typed):
    with translation.override(code), pytest.raises(ValidationError):
        numbers.read_number(typed)


@pytest.mark.parametrize(("code", "typed"), [("en", "1,0000"), ("en", "10,00"), ("en", "5000,000"), ("de", "1.0000")])
def test_a_slip_in_the_thousands_is_not_read_as_a_smaller_number(code, typed):
    with translation.override(code):
        assert numbers.read_number(typed) is None


def test_numbers_lists_and_the_engines_values_are_written_by_the_language():
    sentence = say("Between %(low)s and %(high)s.", low=7.5, high=1000)
    with translation.override("de"):
        assert (numbers.signed_chips(-123_450), numbers.percent(0.125, ".1f")) == ("−1.234,5", "12,5\xa0%")
        assert (listed("abc"), translated(ValueError(sentence))) == ("a, b und c", "Between 7,5 and 1.000.")
    assert sentence == "Between 7.5 and 1,000."


@pytest.mark.parametrize(("code", "written"), [("en", "1.5 million"), ("de", "1,5 Mio."), ("zh-hans", "150\u2060万")])
def test_a_large_number_is_in_the_unit_that_the_language_counts_in(code, written):
    with translation.override(code):
        assert numbers.abridged(1_500_000).replace("\xa0", " ") == written


@pytest.mark.parametrize(
    ("code", "length", "said"),
    [
        ("en", timedelta(hours=3, minutes=5, seconds=59), "3 hours, 5 minutes"),
        ("en", timedelta(days=30, minutes=5), "30 days"),
        ("en", timedelta(seconds=20), "1 minute"),
        ("es", timedelta(days=1, hours=2, minutes=3), "1 día y 2 horas"),
        ("zh-hans", timedelta(days=6, hours=23), "6天23小时"),
    ],
)
def test_a_length_of_time_has_its_two_largest_units(code, length, said):
    with translation.override(code):
        assert length_of_time(length) == said


@pytest.mark.parametrize(("code", "joined"), [("en", "A 5%. B."), ("zh-hans", "A 5%.B.")])
def test_sentences_have_a_space_between_them_only_where_the_language_does(code, joined):
    with translation.override(code):
        assert (join_sentences("A 5%.", "", "B."), join_sentences("", "")) == (joined, "")


@pytest.mark.parametrize(
    ("code", "typed", "ranks"),
    [
        ("de", "K D", "KQ"),
        ("en", "K D", "K"),
        ("de", "KD 10d", "KT"),
        ("de", "Ass, KÖNIG, Bube", "AKJ"),
        ("de", "ace 5", "A5"),
        ("fr", "R D V as", "KQJA"),
        ("pt-br", "ás dama", "AQ"),
        ("es", "reina y siete", "Q7"),
        ("fr", "AS ten", "AT"),
        ("de", "Aß und zehn", "AT"),
        ("zh-hans", "尖6圈", "A6Q"),
    ],
)
def test_cards_may_be_typed_by_their_names_in_the_language(code, typed, ranks):
    with translation.override(code):
        assert "".join(card.rank for card in read_cards(typed)) == ranks


def test_the_address_of_a_hand_means_the_same_in_every_language(guest):
    german = choose(guest, "de").get("/blackjack/odds/?decks=1&hand=K+D&upcard=Bube")
    assert german.response.redirect_chain == [("/blackjack/odds/?decks=1&hand=K+Q&upcard=J", 302)]
