"""Reads cards as people type them: "A 6", "KS7h", "10♠ 6♥", "10-6" or "ten of spades and six"."""

import regex  # type: ignore[import-untyped]
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from cardsite.accounts.names import INVISIBLE, fold_case
from cardsite.engine.cards import RANKS, SUITS, Card, Cards

from .card_words import ANY_WORD, in_letters, own_words

RANK_WORDS = dict(
    zip("two three four five six seven eight nine ten jack queen king ace".split(), RANKS, strict=True)  # noqa: SIM905
) | {"deuce": "2"}
SUIT_SIGNS = dict(zip("♠♥♦♣♤♡♢♧", SUITS * 2, strict=True)) | {"❤": "H"}

WORD = rf"(?:{'|'.join(RANK_WORDS)})(?![a-z])"
RANK = rf"(?:{WORD}|10|[2-9tjqka])"
SIGN = f"[{''.join(SUIT_SIGNS)}]"
SUIT = rf"(?:(?:spade|heart|diamond|club)s?|{SIGN}|[shdc])"
BETWEEN = r"\b(?:and|an)\b|[\s\p{Dash}\p{Punctuation}+|]"
TOKEN = regex.compile(rf"{BETWEEN}|(?<rank>{RANK})(?:\s*(?!{WORD})(?:of\s*)?(?<suit>{SUIT}))?|(?<unknown>.)")
SUIT_FIRST = regex.compile(rf"({SIGN})\s*({RANK})")


TOTAL = regex.compile(r"((hard|soft|total)\W*)?(\d+|eleven|twelve|[a-z]+teen|twenty\W*[a-z]*)(\W*(hard|soft))?")
# Among words, "a 6" may be one card or two, and "two 8s" a pair or a 2 and the 8 of spades.
IN_WORDS = regex.compile(rf"\b(?:{WORD}|(?:and|an|of)\b)")
ARTICLE = regex.compile(rf"\ba\s+{RANK}(?!nd?\b)")
COUNTED = regex.compile(r"\b(two|three|four)\s+(10|[2-9jqka])s\b|jacks")  # Or "jacks" would be J, AC and KS.


def grammar() -> dict[str, object]:
    """Return what static/scripts/typed-cards.js reads with. The patterns keep to the syntax that JavaScript shares."""
    return {
        "token": TOKEN.pattern,
        "suitFirst": SUIT_FIRST.pattern,
        "inWords": IN_WORDS.pattern,
        "article": ARTICLE.pattern,
        "counted": COUNTED.pattern,
        "anyWord": ANY_WORD.pattern,
        "ownWords": list(own_words().items()),
        "ranks": RANK_WORDS,
        "suits": SUIT_SIGNS,
    }


def read_cards(typed: str) -> Cards:
    """Return the cards, with some suit for each that has none. Raise `ValidationError` rather than guess."""
    text = fold_case(in_letters(INVISIBLE.sub("", typed))).strip()
    if regex.match(SIGN, text):
        text = SUIT_FIRST.sub(r"\2\1", text)
    tokens = list(TOKEN.finditer(text))
    if any(token["unknown"] for token in tokens) or COUNTED.search(text):
        if TOTAL.fullmatch(text):
            # Translators: the letters J, Q, K and A are typed the same in every language.
            raise ValidationError(_("Give the cards, not their total. Write each card as 2 to 10, J, Q, K or A."))
        # Translators: the letters J, Q, K and A are typed the same in every language.
        raise ValidationError(_("Some of that is not a card. Write each card as 2 to 10, J, Q, K or A."))
    if ARTICLE.search(text) and IN_WORDS.search(text):
        # Translators: only for cards typed in English words, so “a” and “ace” stay in English.
        raise ValidationError(_("Here “a” may or may not be an ace. Write “ace” if it is, and leave it out if not."))
    cards = (token for token in tokens if token["rank"])
    return tuple(_card(card["rank"], card["suit"] or SUITS[place % 4]) for place, card in enumerate(cards))


def _card(rank: str, suit: str) -> Card:
    return Card(RANK_WORDS.get(rank, rank) + SUIT_SIGNS.get(suit, suit[0]))
