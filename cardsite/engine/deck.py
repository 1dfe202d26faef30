"""A draw pile and a discard pile."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from .cards import Card, Cards
from .errors import InvalidArgument, OutOfCards
from .values import quote

Shuffler = Callable[[Cards], Iterable[Card]]


class Size(NamedTuple):
    draw: int
    discard: int

    @property
    def total(self) -> int:
        return self.draw + self.discard


class Deck:
    """Changes as it is used. Piles are given and read top first."""

    def __init__(self, cards: Iterable[Card], discards: Iterable[Card] = (), *, shuffler: Shuffler) -> None:
        if not callable(shuffler):
            raise InvalidArgument(f"A deck needs a function to shuffle with, not {quote(shuffler)}.")
        self._draw = deque(map(Card, cards))
        self._discard = deque(map(Card, discards))
        self._shuffler = shuffler

    @property
    def draw_pile(self) -> Cards:
        return tuple(self._draw)

    @property
    def discard_pile(self) -> Cards:
        return tuple(self._discard)

    @property
    def size(self) -> Size:
        return Size(len(self._draw), len(self._discard))

    def draw(self) -> Card:
        if not self._draw:
            raise OutOfCards("The draw pile is empty.")
        return self._draw.popleft()

    def discard(self, card: Card) -> None:
        self._discard.appendleft(Card(card))

    def shuffle(self) -> None:
        """Join both piles into a new draw pile."""
        self._draw = deque(self._shuffler(self.draw_pile + self.discard_pile))
        self._discard.clear()
