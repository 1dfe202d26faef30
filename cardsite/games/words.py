"""Small pieces of English that both games use."""

from collections.abc import Iterable

from cardsite.engine.cards import Card
from cardsite.engine.chips import CHIP, say_chips


def in_a_row(words: Iterable[str]) -> str:
    """As in "a, b and c"."""
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def name_cards(cards: Iterable[Card]) -> str:
    return in_a_row(f"the {card.name}" for card in cards)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def signed(number: int) -> str:
    return signed_chips(number * CHIP)


def signed_chips(hundredths: int) -> str:
    return f"{'+' if hundredths > 0 else ''}{say_chips(hundredths)}"
