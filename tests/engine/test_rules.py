import json
from dataclasses import dataclass

import pytest

from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.blackjack.tables import read_tables
from cardsite.engine.errors import InvalidArgument, InvalidRule


@pytest.mark.parametrize(
    ("rules", "allowed"),
    [
        ({"decks": 9}, "decks must be a whole number from 1 to 8, not 9"),
        ({"decks": True}, "from 1 to 8, not true"),
        ({"penetration": 0.86}, "from 0 to 0.85"),
        ({"penetration": "0.5"}, "from 0 to 0.85"),
        ({"target": 52}, "from 15 to 51"),
        ({"target": 16}, "dealer_stands must be a whole number from 10 to 16"),
        ({"min_bet": 501}, "max_bet must be a whole number from 501 to 100,000"),
        ({"starting_chips": 4}, "from 5 to 1,000,000"),
        ({"surrender": 1}, "true or false"),
        ({"blackjack_pays": "2:1"}, '"3:2", "6:5" or "1:1"'),
        ({"double_on": []}, '"any", "9-11", "10-11" or "none"'),
        ({"max_hands": 0}, "from 1 to 4"),
        ({"card_values": []}, "card_values must be like"),
        ({"card_values": {"X": 1}}, "not one of the ranks"),
        ({"card_values": {"K": 11}}, "from 1 to 10"),
        ({"card_values": {"K": [1, 2]}}, "a whole number"),
        ({"card_values": {"A": [1, 2, 3]}}, "one or two"),
        ({"card_values": {"T": 1, "10": 2}}, "twice"),
    ],
)
def test_a_wrong_rule_is_told_its_allowed_values(rules, allowed):
    with pytest.raises(InvalidRule, match=allowed):
        Rules.read(rules)


def test_the_standard_tables_differ_from_the_casino_only_as_published():
    assert {key: table.rules.changes() for key, table in read_tables().items()} == {
        "casino": {},
        "double-deck": {"decks": 2, "penetration": 0.65, "hit_soft_17": True, "surrender": False},
        "single-deck": {
            **{"decks": 1, "penetration": 0.5, "hit_soft_17": True},
            **{"double_after_split": False, "surrender": False},
        },
        "classic": {
            **{"decks": 1, "penetration": 0, "dealer_first": True, "betting": False, "double_on": "none"},
            **{"double_after_split": False, "max_hands": 1, "surrender": False, "insurance": False},
        },
    }


def test_equal_rules_have_one_fingerprint_however_they_are_spelt():
    plain = Rules(penetration=0, card_values={"J": 1})
    assert Rules(penetration=0.0, card_values={"a": [11, 1], "j": [1], "10": 10}).fingerprint == plain.fingerprint
    assert Rules(penetration=0, card_values={"J": 2}).fingerprint != plain.fingerprint


def test_a_new_rule_at_its_default_keeps_the_fingerprint():
    @dataclass(frozen=True)
    class LaterRules(Rules):
        five_card_trick: bool = False

    assert LaterRules(decks=2).fingerprint == Rules(decks=2).fingerprint


def test_a_mistake_in_a_tables_file_names_the_table_the_key_and_the_allowed_values(tmp_path):
    path = tmp_path / "tables.json"
    path.write_text(json.dumps({"school": {"decks": 12}}))
    with pytest.raises(InvalidArgument, match='table "school": decks must be a whole number from 1 to 8, not 12'):
        read_tables(path)
