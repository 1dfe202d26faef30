"""The words that a language other than English has for typed cards."""

import regex  # type: ignore[import-untyped]
from django.utils import translation
from django.utils.translation import pgettext_lazy

from cardsite.accounts.names import fold_case
from cardsite.core.caching import cache_by_language
from cardsite.core.language import ENGLISH

WORDS = {
    # Translators: all that players type for this, with spaces between, as in "Dame D". English is understood anyway.
    "2": pgettext_lazy("typed for a card", "two"),
    "3": pgettext_lazy("typed for a card", "three"),
    "4": pgettext_lazy("typed for a card", "four"),
    "5": pgettext_lazy("typed for a card", "five"),
    "6": pgettext_lazy("typed for a card", "six"),
    "7": pgettext_lazy("typed for a card", "seven"),
    "8": pgettext_lazy("typed for a card", "eight"),
    "9": pgettext_lazy("typed for a card", "nine"),
    "10": pgettext_lazy("typed for a card", "ten"),
    "J": pgettext_lazy("typed for a card", "jack"),
    "Q": pgettext_lazy("typed for a card", "queen"),
    "K": pgettext_lazy("typed for a card", "king"),
    "A": pgettext_lazy("typed for a card", "ace"),
    ",": pgettext_lazy("typed for a card", "and"),
}
ANY_WORD = regex.compile(r"[\p{Script=Latin}\p{N}]+|\p{L}")  # Chinese is typed without spaces.


def in_letters(typed: str) -> str:
    """Write the reader's own words as every language may type them. In German, "K D" is "K Q", and not a diamond."""
    words = own_words()
    return str(ANY_WORD.sub(lambda word: words.get(fold_case(word[0]), word[0]), typed))


@cache_by_language(16)
def own_words() -> dict[str, str]:
    """Return what each word stands for. One that English has too is left to the English grammar."""
    with translation.override(ENGLISH):
        english = set(map(str, WORDS.values()))
    meanings = {word: meaning for meaning, typed in WORDS.items() for word in fold_case(str(typed)).split()}
    return {word: meaning for word, meaning in meanings.items() if word not in english}
