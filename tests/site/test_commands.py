import json
import re

from ..helpers import ROOT, manage

NATURAL = '{"game": "blackjack", "table": "casino", "bets": [5], "cards": "AS 9H KD 7C", "moves": []}'
WAR = '{"game": "war", "decks": ["7S", "7H 2C 5D 9C"]}'


def test_deal_answers_every_line_and_needs_no_database(tmp_path):
    status, printed, _ = manage("deal", "-", stdin=f"{NATURAL}\n{{oops\n{WAR}\n".encode(), CARDSITE_DATA=tmp_path)
    natural, broken, war = map(json.loads, printed.splitlines())
    assert (status, natural["net"], list(broken), war["sizes"]) == (0, [7.5], ["error"], [4, 1])
    assert not list(tmp_path.glob("*.sqlite3"))


def test_a_missing_file_is_named(tmp_path):
    status, _, complaint = manage("deal", tmp_path / "absent.jsonl")
    assert status == 1
    assert "absent.jsonl: No such file" in complaint


def test_the_examples_in_the_docs_are_what_the_commands_print():
    examples = re.findall(
        r"```console\n\$ manage.py (\w+) -\n(.*?)```", (ROOT / "docs/interface.md").read_text(), re.DOTALL
    )
    assert [command for command, _ in examples] == ["deal", "odds"]
    for command, example in examples:
        lines = example.splitlines()
        printed = manage(command, "-", stdin="\n".join(lines[::2]).encode())[1]
        assert re.sub(r"\d\.\d{5,}", lambda figure: f"{float(figure[0]):.4f}", printed).splitlines() == lines[1::2]
