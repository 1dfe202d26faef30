"""Bounded fields for what both games take from a request."""

import unicodedata
from collections.abc import Sequence
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from cardsite.accounts.names import NAME_LENGTH, name_key
from cardsite.engine.errors import IllegalMove

from .models import PHRASE_LENGTH, Seat

MOST_NUMBER = 2**31 - 1
UNKNOWN_MOVE = "That was not a move that this table knows, so nothing was changed."


class LineField(forms.CharField):
    """One short line of text."""

    def __init__(self, noun: str, length: int, **options: Any) -> None:
        too_long = {"max_length": f"A {noun} can have up to {length} characters."}
        super().__init__(max_length=length, error_messages=too_long, **{"required": False, **options})
        self.noun = noun

    def validate(self, value: str) -> None:
        super().validate(value)
        # The second group would turn the rest of a sentence back to front.
        if any(unicodedata.category(char) in ("Cc", "Cs") or char in "\u202d\u202e" for char in value):
            raise ValidationError(f"A {self.noun} cannot have line breaks or control characters.")


class NameField(LineField):
    def clean(self, value: Any) -> str:
        name = " ".join(super().clean(value).split())
        if name_key(name) in ("you", "dealer", "computer"):
            raise ValidationError(f"“{name}” would be confusing at the table. Choose another name.")
        return name


TURN = forms.IntegerField(min_value=0, max_value=MOST_NUMBER)
ACTION = forms.CharField(max_length=40)
NAME = NameField("name", NAME_LENGTH)
PHRASE = LineField("phrase", PHRASE_LENGTH, strip=False)


def read_move(data: QueryDict) -> tuple[int, str]:
    """`ask` is for what is no move of the game, such as a hint."""
    try:
        return TURN.clean(data.get("turn")), ACTION.clean(data.get("action") or data.get("ask"))
    except ValidationError:
        raise IllegalMove(UNKNOWN_MOVE) from None


def read_field(field: forms.Field, value: object) -> Any:
    """One value of a move. A bad one refuses the move."""
    try:
        return field.clean(value)
    except ValidationError as error:
        raise IllegalMove(error.messages[0]) from None


def read_phrases(data: QueryDict, seats: Sequence[Seat]) -> None:
    for seat, typed in zip(seats, data.getlist("player_seed"), strict=False):
        seat.phrase = read_field(PHRASE, typed)


def read_number(value: object, default: int, most: int) -> int:
    """A page or a round from an address: the nearest that exists, or the default if it is no number."""
    try:
        return max(1, min(most, int(forms.IntegerField().clean(value))))
    except ValidationError:
        return default


def read_names(typed: Sequence[str], seats: int) -> list[str]:
    """One name a seat. A blank one stands for "Player 2" and so on."""
    names = [NAME.clean(name) for name in typed]
    if any(names[seats:]):
        raise ValidationError("There are more names than seats. Add a seat or clear a name.")
    names = [*names, *[""] * seats][:seats]
    seen = set()
    for number, name in enumerate(names, start=1):
        shown = name or f"Player {number}"
        if name_key(shown) in seen:
            raise ValidationError(f"Two seats would have the same name, {shown}. Capitals make no difference.")
        seen.add(name_key(shown))
    return names


def typed_names(form: forms.Form, seats: int) -> list[str]:
    typed = form.data.getlist("name") if isinstance(form.data, QueryDict) else []
    return [*typed, *[""] * seats][:seats]
