"""Keeping the running count: single cards, pairs, and a whole deck."""

from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardsite.accounts.models import Player
from cardsite.core.numbers import signed
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.cards import PACK, Cards, parse_cards, write_cards
from cardsite.engine.odds.hilo import running_count, tag
from cardsite.games.card_names import name_cards
from cardsite.games.presenters.cards import face_up

from ..models import Question
from .base import Drill, Options, Shown

QUESTIONS = 20
HELD_BACK = 5
CARDS_A_PAGE = 6
PACES = {
    # Translators: how fast the cards are dealt, in seconds.
    2000: gettext_lazy("Slow: 2 s a card"),
    1200: gettext_lazy("Steady: 1.2 s"),
    800: gettext_lazy("Brisk: 0.8 s"),
    550: gettext_lazy("Quick: 0.55 s"),
    400: gettext_lazy("Expert: 0.4 s"),
}
VALUES = {
    1: gettext_lazy("A low card, from 2 to 6, counts +1."),
    0: gettext_lazy("A 7, an 8 or a 9 counts 0."),
    -1: gettext_lazy("A ten, a court card or an ace counts −1."),
}
# By the lower value and the higher.
PAIRS = {
    (1, 1): gettext_lazy("Two low cards make +2."),
    (0, 1): gettext_lazy("A low card and a 7, 8 or 9 make +1."),
    (0, 0): gettext_lazy("A 7, an 8 or a 9 counts nothing, so these make 0."),
    (-1, 1): gettext_lazy("A high card and a low card cancel, and make 0."),
    (-1, 0): gettext_lazy("A high card and a 7, 8 or 9 make −1."),
    (-1, -1): gettext_lazy("Two high cards make −2."),
}


class CountingDrill(Drill):
    step = "count"
    template = "learn/_cards.html"
    has_clock = True

    def label(self, choice: str) -> str:
        return signed(int(choice))

    def show(self, prompt: str, cards: Cards, **more: object) -> Shown:
        spoken = _("You see %(cards)s.") % {"cards": name_cards(cards)} if cards else ""
        return Shown(prompt, spoken, {"cards": list(map(face_up, cards, range(len(cards)))), **more})


class Values(CountingDrill):
    key = "values"
    title = gettext_lazy("Card values")
    about = gettext_lazy("Say what each of twenty cards counts.")
    is_quick = True

    def questions(self, player: Player, rules: Rules, options: Options, dice: Random) -> list[Question]:
        return [Question(str(tag(card)), ["-1", "0", "1"], card) for card in dice.sample(PACK, QUESTIONS)]

    def present(self, question: Question, rules: Rules) -> Shown:
        return self.show(_("What does this card count?"), parse_cards(question.cards))

    def explain(self, question: Question, rules: Rules) -> str:
        return str(VALUES[int(question.answer)])


class Pairs(CountingDrill):
    key = "pairs"
    title = gettext_lazy("Two at a time")
    about = gettext_lazy("See two cards as one number, as you will at a table.")
    is_quick = True

    def questions(self, player: Player, rules: Rules, options: Options, dice: Random) -> list[Question]:
        cards = dice.sample(PACK, 2 * QUESTIONS)
        pairs = zip(cards[::2], cards[1::2], strict=True)
        return [Question(str(running_count(pair)), ["-2", "-1", "0", "1", "2"], write_cards(pair)) for pair in pairs]

    def present(self, question: Question, rules: Rules) -> Shown:
        return self.show(_("What do these two count?"), parse_cards(question.cards))

    def explain(self, question: Question, rules: Rules) -> str:
        lower, higher = sorted(map(tag, parse_cards(question.cards)))
        return str(PAIRS[lower, higher])


class Deck(CountingDrill):
    key = "deck"
    title = gettext_lazy("Count down a deck")
    about = gettext_lazy("Keep the count through a deck with five cards held back, and give it at the end.")

    def questions(self, player: Player, rules: Rules, options: Options, dice: Random) -> list[Question]:
        """Ask one question. With a clock a script deals the cards first, and otherwise they come on pages before it."""
        pack = dice.sample(PACK, len(PACK))
        held, dealt = pack[:HELD_BACK], pack[HELD_BACK:]
        last = Question(str(running_count(dealt)), [], facts={"held": write_cards(held)})
        if options.get("timed"):
            return [last._replace(cards=write_cards(dealt), facts=last.facts | {"pace": options["pace"]})]
        pages = (dealt[start : start + CARDS_A_PAGE] for start in range(0, len(dealt), CARDS_A_PAGE))
        return [*(Question("", [], write_cards(page)) for page in pages), last]

    def present(self, question: Question, rules: Rules) -> Shown:
        cards = parse_cards(question.cards)
        if not question.answer:
            return self.show(_("Add these to your count."), cards)
        held = list(map(face_up, parse_cards(question.facts["held"]), range(len(PACK), len(PACK) + HELD_BACK)))
        pace = question.facts.get("pace", 0)
        prompt = _("Start at 0. What is the running count at the end?") if pace else _("What is the running count?")
        return self.show(prompt, cards, held=held)._replace(spoken="", pace=pace)

    def explain(self, question: Question, rules: Rules) -> str:
        count = int(question.answer)
        words = _("It is %(running)s. A deck makes 0, and these five that were held back make %(rest)s.")
        return words % {"running": signed(count), "rest": signed(-count)}

    def milliseconds(self, questions: list[Question], elapsed: int) -> int:
        return int(questions[0].facts["pace"]) * (len(PACK) - HELD_BACK)
