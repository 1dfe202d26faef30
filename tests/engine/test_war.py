import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsite.engine.cards import PACK, parse_cards
from cardsite.engine.deck import Deck
from cardsite.engine.errors import IllegalMove, InvalidArgument
from cardsite.engine.shuffle import Seed, SeededShuffler
from cardsite.engine.war import Game, Result, WarRules, play_round


def deck(text):
    return Deck(parse_cards(text), shuffler=sorted)


def game(first, second, **rules):
    return Game(WarRules(**rules), (deck(first), deck(second)))


@settings(max_examples=30)
@given(st.binary(min_size=32, max_size=32), st.integers(0, 3), st.sampled_from([1, 26, 10_000]))
def test_a_game_ends_and_no_card_is_made_or_lost(seed, face_down, limit):
    war = Game.deal(WarRules(face_down, limit), SeededShuffler(Seed(seed.hex())))
    while not war.result:
        war.flip()
        assert sorted(card for held in war.decks for card in held.draw_pile + held.discard_pile) == sorted(PACK)
        assert war.rounds <= limit


@pytest.mark.parametrize(
    ("war", "result"),
    [
        (game("2S", "3S 4S"), Result(1, "cards")),
        (game("AS", "3S", round_limit=1), Result(0, "cards")),
        (game("AS 2S", "3S 4S", round_limit=1), Result(0, "limit")),
        (game("AS", "3S 4S 5S", round_limit=1), Result(None, "limit")),
        (game("7S", "7H"), Result(None, "tie")),
        (game("AS 2S", "3S 4S"), None),
    ],
)
def test_how_a_game_ends(war, result):
    war.flip()
    assert war.result == result


def test_resigning_loses_and_ends_the_game():
    war = game("AS KS", "2S")
    war.resign(0)
    assert war.result == Result(1, "resignation")
    with pytest.raises(IllegalMove):
        war.flip()


def test_a_round_splits_into_its_comparisons_when_a_player_runs_short():
    played = play_round(deck("7S 9S"), deck("7H 2S 9H 3S 4S"))
    assert played.comparisons(1) == [(("7S",), ("7H",)), (("9S",), ("2S", "9H")), ((), ("3S", "4S"))]


def test_a_round_needs_two_different_decks():
    one = deck("AS KS")
    for other in (one, ["2S"], None):
        with pytest.raises(InvalidArgument, match="two different decks"):
            play_round(one, other)
