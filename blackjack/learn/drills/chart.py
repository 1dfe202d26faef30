"""The chart: mistakes from the table first, then the cells that are due, then new ones."""

from collections import Counter
from collections.abc import Container
from functools import lru_cache
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardsite.accounts.models import Player
from cardsite.engine.blackjack.round import Move
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.cards import Card, parse_cards, write_cards
from cardsite.engine.odds import advice
from cardsite.engine.odds.counts import points
from cardsite.engine.odds.questions import with_moves
from cardsite.engine.odds.strategy import read_cell

from ...coach import phrases
from ...coach.practice import costliest_situations
from ...coach.strategies import strategy_for
from ...models import Departure, read_rules
from ..cells import Cell, cells_for
from ..hands import deal_cell, legal_in
from ..memory import choose_items, memories_of
from ..models import Question
from .base import Options
from .playing import PlayingDrill, name_move, rules_fact, rules_of, teach_move

HANDS = 20
MOST_ALIKE = 7  # Of a run's new cells, how many have one answer. Without a limit, a first run never stands.
LONGER_SHARE = 0.4  # Of the cells that have been seen before, how many come as a hand of three or four cards.


class Chart(PlayingDrill):
    key = "chart"
    title = gettext_lazy("The chart")
    about = gettext_lazy("About twenty hands: your mistakes first, then those that are due, then new ones.")
    step = "chart"

    def questions(self, player: Player, rules: Rules, options: Options, dice: Random) -> list[Question]:
        cells, memories = cells_for(rules), memories_of(player)
        if pressed := options.get("cell"):
            first, chosen = [_question(rules, cells[pressed], dice, False)], _rest_of_row(cells, pressed)
        else:
            first = [] if options.get("kind") else _mistakes(player, rules)
            asked = {question.item for question in first}
            wanted = {each.item: each for each in cells.values() if each.name.startswith(options.get("kind", ""))}
            order = _varied(rules, [cell for item, cell in wanted.items() if item not in asked], memories)
            items = choose_items([cell.item for cell in order], memories, HANDS - len(first))
            chosen = [wanted[item] for item in items]
        dice.shuffle(chosen)
        longer = (cell.item in memories and dice.random() < LONGER_SHARE for cell in chosen)
        return [*first, *(_question(rules, cell, dice, more) for cell, more in zip(chosen, longer, strict=True))]

    def is_right(self, question: Question, rules: Rules, answer: str) -> bool:
        """Take the chart's move, or one that beats it for these very cards, as the table does."""
        if answer == question.answer:
            return True
        values = _solve(question, rules, answer)[1].values
        return values[Move(answer)] > values[Move(question.answer)]

    def confirm(self, question: Question, rules: Rules, answer: str) -> str:
        if answer == question.answer:
            return super().confirm(question, rules, answer)
        move = name_move(question, rules, question.answer)
        # Translators: the move is as in "Stand on 15 against a 5".
        return _("Right for exactly those cards. The chart says: %(move)s.") % {"move": move}

    def explain(self, question: Question, rules: Rules) -> str:
        return teach_move(question, rules, phrases.why(Move(question.answer), *_solve(question, rules)))


def _solve(question: Question, rules: Rules, answer: str = "") -> tuple[advice.Question, advice.Advice]:
    """Value the choices. A split takes long, so it is left out unless it is the right answer or the one given."""
    moves = tuple(Move(move) for move in question.choices if move != Move.SPLIT or move in (answer, question.answer))
    return _solve_hand(rules_of(question, rules), question.cards, question.upcard, moves)


@lru_cache(maxsize=64)  # A wrong answer is marked, and then explained.
def _solve_hand(
    rules: Rules, cards: str, upcard: str, moves: tuple[Move, ...]
) -> tuple[advice.Question, advice.Advice]:
    asked = with_moves(rules, parse_cards(cards), Card(upcard), moves)
    return asked, advice.advise(asked)


def _question(rules: Rules, cell: Cell, dice: Random, longer: bool) -> Question:
    hand, upcard = deal_cell(rules, cell.name, dice, longer)
    legal = legal_in(rules, hand, upcard)
    move = strategy_for(rules).move(list(map(points, hand)), points(upcard), list(map(Move, legal)))
    return Question(move.value, legal, write_cards(hand), upcard, cell.item, {"cell": cell.name})


def _varied(rules: Rules, cells: list[Cell], seen: Container[str]) -> list[Cell]:
    """Keep the cells in order, but let the new ones wait whose answer enough others have."""
    strategy, waits = strategy_for(rules), {}
    answers: Counter[Move] = Counter()
    for cell in cells:
        move = strategy.ranked(cell.name)[0]
        answers[move] += cell.item not in seen
        waits[cell.name] = answers[move] > MOST_ALIKE
    return sorted(cells, key=lambda cell: waits[cell.name])


def _rest_of_row(cells: dict[str, Cell], pressed: str) -> list[Cell]:
    return [cell for name, cell in cells.items() if read_cell(name)[:2] == read_cell(pressed)[:2] and name != pressed]


def _mistakes(player: Player, rules: Rules) -> list[Question]:
    """Ask the costliest mistakes from the tables again, with the cards, moves and rules that they had."""
    latest = [situation["latest"] for situation in costliest_situations(player)[:HANDS]]
    found = Departure.objects.select_related("seat__game").in_bulk(latest)
    return [_mistake(found[pk], rules) for pk in latest if pk in found]


def _mistake(mistake: Departure, rules: Rules) -> Question:
    own_rules = read_rules(mistake.seat.game.rules)
    cell = cells_for(own_rules).get(mistake.cell)  # Insurance has none.
    hand, legal = list(map(points, parse_cards(mistake.hand))), mistake.legal.split()
    # A counter's mistake was graded against the Hi-Lo play, and here there is no count.
    move = strategy_for(own_rules).move(hand, points(Card(mistake.upcard)), list(map(Move, legal)))
    facts = {"cell": mistake.cell, "from_table": mistake.chart_move, **rules_fact(own_rules, rules)}
    return Question(move.value, legal, mistake.hand, mistake.upcard, cell.item if cell else "", facts)
