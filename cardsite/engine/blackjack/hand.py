"""A hand and its total."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from ..cards import Card, Cards
from .rules import Rules


class Total(NamedTuple):
    points: int
    soft: bool

    def __str__(self) -> str:
        return f"soft {self.points}" if self.soft else str(self.points)


def total(cards: Iterable[Card], rules: Rules) -> Total:
    """The highest sum that does not pass the target, or else the lowest."""
    values = [rules.values[card.rank] for card in cards]
    points = lowest = sum(value[0] for value in values)
    for value in values:
        raised = points + value[-1] - value[0]
        if raised <= rules.target:
            points = raised
    return Total(points, soft=points > lowest)


@dataclass(frozen=True)
class Hand:
    """The dealer's cards, or the cards of a player's hand."""

    rules: Rules
    cards: Cards = ()
    places: tuple[int, ...] = ()  # Where each card came in the round's deal, from 0.

    @cached_property
    def total(self) -> Total:
        return total(self.cards, self.rules)

    @property
    def bust(self) -> bool:
        return self.total.points > self.rules.target

    @property
    def natural(self) -> bool:
        return len(self.cards) == 2 and self.total.points == self.rules.target

    def given(self, card: Card, place: int) -> Self:
        return replace(self, cards=(*self.cards, card), places=(*self.places, place))


@dataclass(frozen=True)
class PlayerHand(Hand):
    seat: int = 0
    bet: int = 0
    split: bool = False
    doubled: bool = False
    surrendered: bool = False
    ended: bool = False

    @property
    def natural(self) -> bool:
        return not self.split and super().natural

    @property
    def live(self) -> bool:
        """Whether the outcome still depends on the dealer's total."""
        return not (self.bust or self.surrendered or self.natural)

    @property
    def pair(self) -> bool:
        return len(self.cards) == 2 and len({self.rules.values[card.rank] for card in self.cards}) == 1

    @property
    def split_ace(self) -> bool:
        return self.split and self.cards[0].rank == "A"
