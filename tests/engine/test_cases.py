import pytest

from cardsite.engine.blackjack.tables import read_tables
from cardsite.engine.cards import PACK, write_cards
from cardsite.engine.errors import EngineError
from cardsite.engine.shuffle import Seed, shuffled
from cardsite.engine.stacked import play_stacked
from tests.cases import read_cases

TABLES = read_tables()
ROUNDS = read_cases("blackjack.jsonl") + read_cases("war.jsonl")
BLACKJACK = {"game": "blackjack", "table": "casino", "bets": [10], "cards": "TS 9S 9H TH", "moves": ["stand"]}
WAR = {"game": "war", "decks": ["7S", "8S"]}


@pytest.mark.parametrize("case", [case for case in ROUNDS if case["expect"] != "error"], ids=lambda case: case["name"])
def test_a_worked_round_gives_its_answer(case):
    assert play_stacked(case, TABLES) == case["expect"]


@pytest.mark.parametrize("case", [case for case in ROUNDS if case["expect"] == "error"], ids=lambda case: case["name"])
def test_a_round_against_the_rules_is_refused(case):
    with pytest.raises(EngineError):
        play_stacked(case, TABLES)


@pytest.mark.parametrize("case", read_cases("shuffle.jsonl"))
def test_a_seed_gives_its_known_commitment_and_order(case):
    seed = Seed(case["server_seed"], case["player_seed"])
    assert seed.commitment == case["commitment"]
    assert write_cards(shuffled(PACK * case["decks"], seed, case["number"])) == case["expect"]


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        ([], "must be a JSON object"),
        ({"game": "poker"}, "game must be"),
        (BLACKJACK | {"table": ["casino"]}, "table must be"),
        (BLACKJACK | {"rules": {"deks": 1}}, '"deks" is not a rule'),
        (BLACKJACK | {"cards": "TS 9S 9H"}, "A card is missing"),
        (BLACKJACK | {"cards": "TS 9S 9H 1X"}, '"1X" is not a card'),
        (BLACKJACK | {"cards": ["TS"]}, "written as text"),
        (BLACKJACK | {"moves": []}, "A move is missing"),
        (BLACKJACK | {"moves": ["stand", "hit"]}, "spare"),
        (BLACKJACK | {"moves": [{}]}, "is not a move"),
        (BLACKJACK | {"bets": []}, "1 to 7 seats"),
        (BLACKJACK | {"bets": [5] * 8}, "1 to 7 seats"),
        (BLACKJACK | {"bets": [True]}, "number of chips"),
        (BLACKJACK | {"bets": [float("nan")]}, "number of chips"),
        (BLACKJACK | {"chips": "100"}, "number of chips"),
        (BLACKJACK | {"table": "classic"}, "no betting"),
        (WAR | {"decks": ["7S"]}, "two piles"),
        (WAR | {"rules": {"face_down": 4}}, "face_down must be a whole number from 0 to 3"),
    ],
)
def test_a_malformed_case_is_told_what_is_wrong(case, reason):
    with pytest.raises(EngineError, match=reason):
        play_stacked(case, TABLES)
