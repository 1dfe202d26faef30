"""The rules: adding up a hand, and telling who has won."""

from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from cardsite.accounts.models import Player
from cardsite.core.language import join_sentences
from cardsite.engine.blackjack.hand import Hand, total
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.cards import parse_cards, write_cards
from cardsite.games.card_names import name_cards
from cardsite.games.presenters.cards import face_up

from ..hands import Values, with_suits
from ..models import Question
from .base import Drill, Options, Shown, choices_around

# Each kind of question that the lesson prepares for, with a few hands to pick from. An ace is 1.
TOTALS: list[list[Values]] = [
    [(4, 9), (7, 5), (8, 3)],
    [(10, 6), (10, 10), (4, 10)],
    [(1, 6), (1, 8), (4, 1)],
    [(1, 2, 4), (3, 1, 5), (1, 1, 6)],
    [(1, 5, 10), (9, 1, 7), (6, 8, 1)],
]
SHOWDOWNS: list[list[tuple[Values, Values]]] = [  # Yours, then the dealer's.
    [((10, 10), (10, 8)), ((10, 9), (7, 10))],
    [((10, 7), (9, 10)), ((1, 7), (10, 4, 6))],
    [((10, 3), (10, 6, 9)), ((8, 4), (5, 10, 10))],
    [((10, 4, 9), (10, 7)), ((7, 8, 10), (9, 9))],
    [((1, 8), (10, 9)), ((10, 2, 6), (10, 8))],
    [((1, 10), (7, 4, 10)), ((10, 1), (6, 10, 5))],
]
WINNERS = {
    "you": pgettext_lazy("who wins", "You"),
    "dealer": pgettext_lazy("who wins", "Dealer"),
    "tie": pgettext_lazy("who wins", "A tie"),
}


class Basics(Drill):
    key = "basics"
    title = gettext_lazy("The rules")
    about = gettext_lazy("Add up five hands, and say who has won six more.")
    step = "rules"
    template = "learn/_cards.html"

    def questions(self, player: Player, rules: Rules, options: Options, dice: Random) -> list[Question]:
        showdowns = [_showdown(rules, *dice.choice(kind), dice) for kind in dice.sample(SHOWDOWNS, len(SHOWDOWNS))]
        return [*(_total(rules, dice.choice(kind), dice) for kind in TOTALS), *showdowns]

    def present(self, question: Question, rules: Rules) -> Shown:
        cards, dealers = parse_cards(question.cards), parse_cards(question.upcard)
        felt = {"cards": list(map(face_up, cards, range(9))), "dealer": list(map(face_up, dealers, range(9, 18)))}
        own = _("You have %(cards)s.") % {"cards": name_cards(cards)}
        if not dealers:
            return Shown(_("What is this hand’s total?"), own, felt)
        others = _("The dealer has %(cards)s.") % {"cards": name_cards(dealers)}
        return Shown(_("Who wins?"), join_sentences(own, others), felt)

    def explain(self, question: Question, rules: Rules) -> str:
        hand, dealer = (Hand(rules, parse_cards(cards)) for cards in (question.cards, question.upcard))
        return _judge(hand, dealer)[1] if dealer.cards else _explain_total(hand)

    def label(self, choice: str) -> str:
        return str(WINNERS.get(choice, choice))


def _total(rules: Rules, values: Values, dice: Random) -> Question:
    points = total(cards := with_suits(values, dice), rules).points
    choices = choices_around(points, dice, count=3)
    if 1 in values:  # The ace at its other value, which is the likely mistake.
        other = sum(values) if points > sum(values) else points + 10
        choices = sorted([*choices, str(other)], key=int)
    return Question(str(points), choices, write_cards(cards))


def _showdown(rules: Rules, own: Values, dealers: Values, dice: Random) -> Question:
    cards = tuple(with_suits([*own, *dealers], dice))
    hand, dealer = Hand(rules, cards[: len(own)]), Hand(rules, cards[len(own) :])
    return Question(_judge(hand, dealer)[0], list(WINNERS), write_cards(hand.cards), write_cards(dealer.cards))


def _explain_total(hand: Hand) -> str:
    if hand.total.soft:
        words = _("It is %(total)s. An ace counts 11 as long as that does not take you over 21.")
    elif any(card.rank == "A" for card in hand.cards):
        words = _("It is %(total)s. The ace counts 1, since 11 would take you over 21.")
    else:
        words = _("It is %(total)s. A number card counts its number, and a jack, a queen or a king counts 10.")
    return words % {"total": hand.total.points}


def _judge(hand: Hand, dealer: Hand) -> tuple[str, str]:
    own, others = hand.total.points, dealer.total.points
    totals = {"yours": own, "dealers": others}
    if hand.bust:
        return "dealer", _("The dealer wins: you are bust with %(yours)s.") % totals
    if dealer.bust:
        return "you", _("You win: the dealer is bust with %(dealers)s, so your %(yours)s is enough.") % totals
    if hand.natural:
        return "you", _("You win: 21 in two cards is a blackjack, which beats any other 21.")
    if own == others:
        return "tie", _("It is a tie, called a push: you both have %(yours)s.") % totals
    if own > others:
        return "you", _("You win: your %(yours)s beats the dealer’s %(dealers)s.") % totals
    return "dealer", _("The dealer wins: %(dealers)s beats your %(yours)s.") % totals
