"""What the drills that deal a hand and ask for its move have in common."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from cardsite.core.language import join_sentences
from cardsite.engine.blackjack.hand import Total, total
from cardsite.engine.blackjack.round import Move
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.cards import Card, parse_cards
from cardsite.games.card_names import name_cards, name_rank
from cardsite.games.presenters.cards import face_down, face_up

from ...coach import phrases
from ...models import read_rules
from ...presenters import felt
from ...presenters.rules_text import chart_rules
from ...words import label, name_total
from ..models import Question
from .base import Drill, Shown


class Middle(NamedTuple):
    """What is written between the dealer's cards and the player's."""

    rules: tuple[str, ...]
    has_own_rules: bool
    from_table: bool
    true_count: int | None


class DrillFelt(NamedTuple):
    dealer: felt.ShownHand
    seat: felt.ShownSeat
    middle: Middle


class PlayingDrill(Drill):
    template = "learn/_hand.html"
    brings_back = deals_a_hand = True

    def present(self, question: Question, rules: Rules) -> Shown:
        rules, cards, upcard = rules_of(question, rules), parse_cards(question.cards), Card(question.upcard)
        held, shows = total(cards, rules), name_rank(upcard)
        dealer_label = _("Dealer shows %(upcard)s") % {"upcard": shows}
        dealer = felt.ShownHand((face_down(1), face_up(upcard, 3)), "", label=dealer_label)
        places = [0, 2, *range(4, len(cards) + 2)]
        hand = felt.ShownHand(tuple(map(face_up, cards, places)), name_total(held), str(held.points), active=True)
        seat = felt.ShownSeat(0, "", "", (hand,), own=True)
        own = _("You have %(cards)s.") % {"cards": name_cards(cards)}
        # Translators: the card is as in "the king of hearts".
        others = _("The dealer shows %(card)s.") % {"card": name_cards([upcard])}
        return Shown(
            _("Do you take insurance?") if Move.INSURE in question.choices else _name_facing(held, shows),
            join_sentences(own, others),
            DrillFelt(dealer, seat, _middle(question, rules)),
        )

    def confirm(self, question: Question, rules: Rules, answer: str) -> str:
        # Translators: the answer was correct. The move is as in "Stand on 15 against a 5".
        return _("Right. %(move)s.") % {"move": name_move(question, rules, answer)}

    def label(self, choice: str) -> str:
        return label(Move(choice))

    def name(self, question: Question) -> str:
        return phrases.name_cell(question.facts["cell"])


def rules_of(question: Question, rules: Rules) -> Rules:
    """Return the rules that a question is asked under. A mistake from a table keeps that table's."""
    return read_rules(question.facts["rules"]) if "rules" in question.facts else rules


def rules_fact(own: Rules, usual: Rules) -> dict[str, Any]:
    """Return what a question's facts need for `rules_of`."""
    return {} if own == usual else {"rules": own.changes()}


def name_move(question: Question, rules: Rules, move: str) -> str:
    return phrases.name_move(Move(move), total(parse_cards(question.cards), rules), Card(question.upcard))


def teach_move(question: Question, rules: Rules, reason: str) -> str:
    """Give the right move on one line, and the reason on the next."""
    # Translators: follows "Not quite.", with the right move, as in "Stand on 15 against a 5". Add a word if need be.
    move = _("%(move)s.") % {"move": name_move(question, rules, question.answer)}
    return f"{move}\n{reason}"


def _middle(question: Question, rules: Rules) -> Middle:
    facts = question.facts
    return Middle(chart_rules(rules)[:2], "rules" in facts, "from_table" in facts, facts.get("count"))


def _name_facing(held: Total, upcard: str) -> str:
    words = _("Soft %(points)s against %(upcard)s") if held.soft else _("%(points)s against %(upcard)s")
    return words % {"points": held.points, "upcard": upcard}
