"""Index plays: each is asked at a true count just below its index, and at one just above."""

from collections.abc import Iterator
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardsite.accounts.models import Player
from cardsite.core.language import join_sentences
from cardsite.core.numbers import signed
from cardsite.engine.blackjack.round import Move
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.cards import Card, Cards, write_cards
from cardsite.engine.odds.counts import ACE
from cardsite.engine.odds.hilo import INSURANCE, Index

from ...coach import phrases
from ...coach.strategies import hilo_for
from ...models import Departure, read_rules
from ..hands import deal_cell, legal_in
from ..memory import choose_items, memories_of
from ..models import Question
from .base import Options, Shown
from .playing import PlayingDrill, rules_fact, teach_move

INDICES_A_RUN = 10
MOST_READ = 100  # Of the latest missed plays.


class Indices(PlayingDrill):
    key = "indices"
    title = gettext_lazy("Index plays")
    about = gettext_lazy("Ten indices, each from both sides: those that you missed first, then those that gain most.")
    step = "indices"

    def questions(self, player: Player, rules: Rules, options: Options, dice: Random) -> list[Question]:
        missed = _missed_at_tables(player)
        asked = {item_of(index) for _rules, index in missed}
        indices = {item_of(index): index for index in hilo_for(rules).offered(rules) if item_of(index) not in asked}
        chosen = choose_items(list(indices), memories_of(player), INDICES_A_RUN - len(missed))
        first = [
            question._replace(facts=question.facts | {"was_missed": True} | rules_fact(own_rules, rules))
            for own_rules, index in missed
            for question in _both_sides(own_rules, index, dice)
        ]
        others = [question for item in chosen for question in _both_sides(rules, indices[item], dice)]
        return [*dice.sample(first, len(first)), *dice.sample(others, len(others))]

    def present(self, question: Question, rules: Rules) -> Shown:
        shown = super().present(question, rules)
        count = _("The true count is %(true_count)s.") % {"true_count": signed(question.facts["count"])}
        return shown._replace(spoken=join_sentences(count, shown.spoken))

    def confirm(self, question: Question, rules: Rules, answer: str) -> str:
        index = _("That index is %(index)s.") % {"index": signed(question.facts["at"])}
        return join_sentences(super().confirm(question, rules, answer), index)

    def explain(self, question: Question, rules: Rules) -> str:
        facts = question.facts
        index = Index(facts["cell"], Move(facts["above"]), Move(facts["below"]), facts["at"], gain=0)
        return teach_move(question, rules, phrases.explain_index(index))


def item_of(index: Index) -> str:
    return f"index {index.cell} {index.move} {index.instead} {index.at}"


def _missed_at_tables(player: Player) -> list[tuple[Rules, Index]]:
    """Return the indices that were missed and not yet practised, each with the rules of its table."""
    missed = Departure.objects.filter(seat__player=player, missed_index=True, practised=False).order_by("-pk")
    found: dict[str, tuple[Rules, Index]] = {}
    for stored, cell, at in missed.values_list("seat__game__rules", "cell", "index_at")[:MOST_READ]:
        rules = read_rules(stored)
        found |= {
            item_of(each): (rules, each) for each in hilo_for(rules).indices if (each.cell, each.at) == (cell, at)
        }
    return list(found.values())[:INDICES_A_RUN]


def _both_sides(rules: Rules, index: Index, dice: Random) -> Iterator[Question]:
    hilo = hilo_for(rules)
    others = {each.at for each in hilo.indices if (each.cell, each.question) == (index.cell, index.question)}
    above = index.at + (dice.random() < 1 / 3 and index.at + 1 not in others)
    below = index.at - 1 - (dice.random() < 1 / 3 and index.at - 1 not in others)
    for count in (above, below):
        hand, upcard, legal = _deal(rules, index, count, dice)
        facts = {"cell": index.cell, "count": count, "at": index.at, "above": index.move, "below": index.instead}
        yield Question(index.move_at(count), legal, write_cards(hand), upcard, item_of(index), facts)


def _deal(rules: Rules, index: Index, count: int, dice: Random) -> tuple[Cards, Card, list[str]]:
    """Deal a hand that this index decides. Any move that would come before it is not offered, as after a split."""
    if index.cell == INSURANCE:
        hand, upcard = deal_cell(rules, f"hard {dice.randrange(9, 20)} v {ACE}", dice)
        return hand, upcard, [Move.INSURE.value, Move.DECLINE.value]
    hand, upcard = deal_cell(rules, index.cell, dice)
    in_the_way = hilo_for(rules).moves_before(index, list(map(Move, legal_in(rules, hand, upcard))), count)
    if index.question is Move.STAND and (in_the_way or dice.random() < 1 / 3):
        hand, upcard = deal_cell(rules, index.cell, dice, longer=True)
    return hand, upcard, [move for move in legal_in(rules, hand, upcard) if move not in in_the_way]
