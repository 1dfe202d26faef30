"""Choosing the reader's language, and saying things in it."""

from collections.abc import Iterable
from datetime import timedelta
from functools import reduce

from django.http import HttpRequest
from django.middleware import locale
from django.utils import translation
from django.utils.translation import gettext, ngettext, pgettext

from cardsite.engine.sentences import Sentence

from .numbers import number

ENGLISH = "en"


class LocaleMiddleware(locale.LocaleMiddleware):
    """Django's, but the staff's pages stay in English."""

    def process_request(self, request: HttpRequest) -> None:
        is_admin = request.path_info.startswith("/admin/")
        request.LANGUAGE_CODE = ENGLISH if is_admin else translation.get_language_from_request(request)
        translation.activate(request.LANGUAGE_CODE)


def translated(message: object) -> str:
    """Say a `Sentence` of the engine's, or the error that carries one, in the reader's language."""
    if isinstance(message, Exception) and message.args:
        message = message.args[0]
    if not isinstance(message, Sentence):
        return str(message)
    values = {name: _written(value) for name, value in message.values.items()}
    if message.plural:
        return ngettext(message.singular, message.plural, int(str(message.values["count"]))) % values
    return gettext(message.singular) % values if values else gettext(message.singular)


def listed(items: Iterable[object]) -> str:
    """List names or cards, as in "a, b and c"."""
    *others, last = map(str, items)
    if not others:
        return last
    first = pgettext("between the items of a list", ", ").join(others)
    return pgettext("the end of a list", "%(first)s and %(last)s") % {"first": first, "last": last}


def join_sentences(*sentences: str) -> str:
    """Put whole sentences one after another, and leave out any that are empty."""
    return reduce(_one_then_another, filter(None, sentences)) if any(sentences) else ""


def length_of_time(length: timedelta) -> str:
    """Say a length of time in its two largest units, as in "3 hours, 5 minutes"."""
    days, minutes = divmod(max(1, length // timedelta(minutes=1)), 24 * 60)
    hours, minutes = divmod(minutes, 60)
    parts = [
        (days, ngettext("%(count)s day", "%(count)s days", days)),
        (hours, ngettext("%(count)s hour", "%(count)s hours", hours)),
        (minutes, ngettext("%(count)s minute", "%(count)s minutes", minutes)),
    ]
    larger, *smaller = (words % {"count": count} for count, words in (parts[:2] if days else parts[1:]) if count)
    if not smaller:
        return larger
    return pgettext("a length of time", "%(larger)s, %(smaller)s") % {"larger": larger, "smaller": smaller[0]}


def _one_then_another(first: str, second: str) -> str:
    # Translators: keep the space only if your language has one between sentences.
    return pgettext("two whole sentences", "%(first)s %(second)s") % {"first": first, "second": second}


def _written(value: object) -> str:
    return number(value) if isinstance(value, int | float) else translated(value)
