"""When two names are the same name."""

import unicodedata

NAME_LENGTH = 30


def name_key(name: str) -> str:
    """One form for names that differ only in case or in how an accent is typed. SQLite folds only ASCII."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
