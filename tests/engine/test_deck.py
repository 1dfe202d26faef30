import pytest

from cardsite.engine.cards import PACK, Card, parse_cards
from cardsite.engine.deck import Deck
from cardsite.engine.errors import InvalidArgument, OutOfCards
from cardsite.engine.shuffle import Seed, SeededShuffler, _below, shuffled

SEED = Seed("ab" * 32)


def test_a_card_is_drawn_from_the_top_and_discarded_to_the_other_pile():
    deck = Deck(parse_cards("AS KD 2C"), shuffler=sorted)
    deck.discard(deck.draw())
    assert (deck.draw_pile, deck.discard_pile) == (("KD", "2C"), ("AS",))
    assert (deck.size.draw, deck.size.discard, deck.size.total) == (2, 1, 3)


def test_shuffling_joins_both_piles_with_the_decks_own_shuffler():
    deck = Deck(parse_cards("KD"), parse_cards("AS 2C"), shuffler=sorted)
    deck.shuffle()
    assert (deck.draw_pile, deck.discard_pile) == (("2C", "AS", "KD"), ())


def test_an_empty_draw_pile_gives_no_card():
    with pytest.raises(OutOfCards):
        Deck([], parse_cards("AS"), shuffler=sorted).draw()


@pytest.mark.parametrize("wrong", ["", "A", "1S", "AX", "AS ", None, 7])
def test_only_a_card_can_be_discarded(wrong):
    with pytest.raises(InvalidArgument, match="is not a card"):
        Deck([], shuffler=sorted).discard(wrong)


def test_cards_may_be_typed_in_lower_case_and_with_10():
    assert parse_cards(" as  10S\t10h ") == ("AS", "TS", "TH")
    assert Card("qd").name == "queen of diamonds"


def test_shuffles_under_one_seed_are_numbered_in_order():
    shuffler = SeededShuffler(SEED)
    assert [shuffler(PACK), shuffler(PACK)] == [shuffled(PACK, SEED, 0), shuffled(PACK, SEED, 1)]


def test_a_shuffle_does_not_depend_on_the_order_it_was_given():
    assert shuffled(reversed(PACK), SEED, 0) == shuffled(PACK, SEED, 0)


def test_words_that_would_favour_small_results_are_skipped():
    first_unfair = 2**32 - 2**32 % 52
    assert _below(52, iter([first_unfair, first_unfair - 1])) == 51


def test_a_seed_does_not_print_its_secret():
    assert SEED.server not in repr(SEED)


@pytest.mark.parametrize("arguments", [("ab",), ("zz" * 32,), (None,), ("ab" * 32, 7), ("ab" * 32, "\ud800")])
def test_a_malformed_seed_is_refused(arguments):
    with pytest.raises(InvalidArgument):
        Seed(*arguments)
