from functools import lru_cache

from django import template
from django.template.loader import render_to_string

register = template.Library()


@register.simple_tag
@lru_cache(maxsize=2048, typed=True)
def piece(name: str, /, **values: object) -> str:
    """Like `include … only`, but drawn once for equal values, which must be hashable.

    Most of a table is the same from move to move. A piece sees nothing but its values, so it cannot go stale.
    """
    return render_to_string(name, values)
