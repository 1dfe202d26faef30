from collections.abc import Sized
from datetime import datetime

from django import template
from django.utils import timezone

from cardsite.core import numbers
from cardsite.core.language import length_of_time

from ..presenters.cards import count_class

register = template.Library()
register.filter("chips", numbers.chips)
register.filter("signed_chips", numbers.signed_chips)
register.filter("share", numbers.percent)


@register.filter
def unsigned_chips(hundredths: int) -> str:
    return numbers.chips(abs(hundredths))


@register.filter
def grouped(number: int | None) -> str:
    return numbers.number(number or 0)


@register.filter
def fit(cards: Sized) -> str:
    return count_class(len(cards or ()))


@register.filter
def until(moment: datetime, now: datetime | None = None) -> str:
    """Say how long it is until then, as `timeuntil` does, but joined as the reader's language would."""
    return length_of_time(moment - (now or timezone.now()))
