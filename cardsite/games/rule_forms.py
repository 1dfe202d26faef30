"""What the house-rules forms of every game share, so that no rule is silently read as another."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from cardsite.core.numbers import read_number

SWITCH_WORDS = dict.fromkeys(["true", "yes", "y", "on", "1"], True) | dict.fromkeys(
    ["false", "no", "n", "off", "0", ""], False
)


class WholeNumberField(forms.IntegerField):
    """A whole number in a text box. A browser's number box would send `3-1` as empty, which means the usual rule."""

    widget = forms.TextInput({"inputmode": "numeric"})

    def to_python(self, value: Any) -> int | None:
        number = read_number(str(value))
        return super().to_python(value if number is None else f"{number:f}")


class ShareField(forms.FloatField):
    """A fraction in a text box, with a decimal point or a decimal comma, or as a percentage.

    It has no thousands, so either mark is the decimal one in every language.
    """

    widget = forms.TextInput({"inputmode": "decimal"})

    def to_python(self, value: Any) -> Any:
        text = str(value or "").strip().replace(",", ".")
        number = super().to_python(text.removesuffix("%").strip())
        return number / 100 if number and (text.endswith("%") or number >= 10) else number


class Checkbox(forms.CheckboxInput):
    """A tick box that passes on what it cannot read. Templates know a widget by the name of its class."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> bool | str:
        """Return whether the switch is on, or the text if it says neither."""
        text = data.get(name, "")
        return SWITCH_WORDS.get(text.strip().lower(), text)


class SwitchField(forms.BooleanField):
    """A rule that is on or off. Django's own field would take any unknown word for on."""

    def __init__(self, label: StrOrPromise) -> None:
        super().__init__(label=label, required=False, widget=Checkbox)

    def clean(self, value: Any) -> bool:
        if not isinstance(value, bool):
            self.widget = forms.TextInput()  # A tick box could not show what needs correcting.
            # Translators: "on" and "off" are typed as they are, so leave them in English.
            refusal = _("“%(rule)s” cannot be “%(value)s”. Write on or off.")
            raise ValidationError(refusal % {"rule": self.label, "value": value[:40]})
        return value


def misspelt_rules(keys: Iterable[str], rules: Collection[str], jargon: Collection[str] = ()) -> list[ValidationError]:
    """Return an error for each key that is no rule but looks meant as one. Apps add keys of their own to links."""
    words = {word for rule in rules for word in rule.split("_") if len(word) > 3} | set(jargon)
    by_lower_case, errors = {rule.lower(): rule for rule in rules}, []
    for key in (key[:40] for key in keys if key not in rules and not key.startswith("utm_")):
        if close := get_close_matches(key.lower(), by_lower_case, n=1, cutoff=0.75):
            refusal = _("There is no rule called “%(key)s”. Did you mean “%(rule)s”?")
            errors.append(ValidationError(refusal % {"key": key, "rule": by_lower_case[close[0]]}))
        elif words & _words(key):
            refusal = _("There is no rule called “%(key)s”. Choose the rules on this page.")
            errors.append(ValidationError(refusal % {"key": key}))
    return errors


def repeated_keys(query: QueryDict, keys: Iterable[str]) -> list[ValidationError]:
    """Return an error for each of these keys that has different values. A form would take the last in silence."""
    errors = []
    for key in keys:
        values = [value[:40] for value in dict.fromkeys(query.getlist(key))]
        if len(values) > 1:
            refusal = _("“%(key)s” cannot be both “%(first)s” and “%(second)s”. Choose one.")
            errors.append(ValidationError(refusal % {"key": key, "first": values[0], "second": values[1]}))
    return errors


def _words(key: str) -> set[str]:
    """Return the words of a key, with the singular of each."""
    return {form for word in re.findall("[a-z0-9]+", key.lower()) for form in (word, word.removesuffix("s"))}
