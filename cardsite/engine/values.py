"""Checks for values that come from outside, where JSON's `true` must not pass for 1."""

import json
from collections.abc import Sequence
from typing import Any, TypeGuard

from .errors import InvalidArgument

QUOTE_LENGTH = 60


def quote(value: object) -> str:
    """A value as its author typed it, cut short enough for a message."""
    # JSON can hold half of a surrogate pair, which no page or terminal can.
    text = json.dumps(value, ensure_ascii=False, default=repr).encode(errors="backslashreplace").decode()
    return text if len(text) <= QUOTE_LENGTH else f"{text[:QUOTE_LENGTH]}…"


def one_of(choices: Sequence[object]) -> str:
    *others, last = map(quote, choices)
    return f"{', '.join(others)} or {last}" if others else last


def is_whole(value: object, low: int, high: int) -> TypeGuard[int]:
    return type(value) is int and low <= value <= high


def as_list(value: object, name: str) -> list[Any]:
    if not isinstance(value, list):
        raise InvalidArgument(f"{name} must be a list, not {quote(value)}.")
    return value


def as_object(value: object, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InvalidArgument(f"{name} must be a JSON object, not {quote(value)}.")
    return value
