"""What every drill is: a way to make questions, to mark them, and to put them in words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from cardsite.accounts.models import Player
from cardsite.engine.blackjack.rules import Rules

from ..models import Question

Options = Mapping[str, Any]  # The cleaned data of the form that starts a run.


class Drill(ABC):
    key: str
    title: StrOrPromise
    about: StrOrPromise  # One sentence, beside its buttons.
    step: str
    template: str  # Draws a question's felt.
    deals_a_hand = False  # Whether that felt is laid out as at a table.
    has_clock = False  # Whether it can be timed.
    brings_back = False  # Whether a wrong answer is asked again in the same run.
    is_quick = False  # Whether one answer may follow another at once, with no guard against a double tap.

    @abstractmethod
    def questions(self, player: Player, rules: Rules, options: Options, dice: Random) -> list[Question]: ...

    @abstractmethod
    def present(self, question: Question, rules: Rules) -> "Shown": ...

    @abstractmethod
    def explain(self, question: Question, rules: Rules) -> str:
        """Say what the answer is, and why, to someone who gave another."""

    def confirm(self, question: Question, rules: Rules, answer: str) -> str:
        """Say that an answer was right, while the next question is already on the table."""
        # Translators: the answer was correct.
        return _("Right.")

    def is_right(self, question: Question, rules: Rules, answer: str) -> bool:
        return answer == question.answer

    def label(self, choice: str) -> str:
        return choice

    def name(self, question: Question) -> str:
        """Return what the summary calls a question that went wrong, or nothing to leave it out."""
        return ""

    def milliseconds(self, questions: list[Question], elapsed: int) -> int:
        """Return the time that a run is credited with."""
        return elapsed


class Shown(NamedTuple):
    prompt: str
    spoken: str = ""  # The cards, for someone who listens.
    felt: object = None  # For the drill's template.
    pace: int = 0  # Milliseconds a card, for a deck that the page deals by itself.


def choices_around(answer: int, dice: Random, lowest: int = -999, highest: int = 999, count: int = 5) -> list[str]:
    """Return a few numbers in a row, with the answer anywhere among them."""
    first = max(lowest, min(answer - dice.randrange(count), highest - count + 1))
    return [str(number) for number in range(first, min(highest + 1, first + count))]
