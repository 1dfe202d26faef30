from typing import Any

from django import template
from django.core.signals import setting_changed
from django.dispatch import receiver
from django.template.loader import render_to_string
from django.utils.autoreload import file_changed
from django.utils.safestring import SafeString

from cardsite.core.caching import cache_by_language

register = template.Library()

INSIDE = SafeString("<!--inside-->")  # No name can pass for this, since it would be escaped.


@register.simple_tag
@cache_by_language(4096)
def piece(name: str, /, **values: object) -> str:
    """Draw a template as `include … only` does, but once a language for equal values, which must be hashable.

    Most of a table is the same from move to move. A piece sees nothing but its values, so it cannot go stale.
    """
    return render_to_string(name, values)


@register.simple_block_tag
def around(content: str, name: str, /, **values: object) -> str:
    """Draw a `piece` around what changes more often than it does. That goes where the piece has `{{ inside }}`."""
    before, after = piece(name, inside=INSIDE, **values).split(INSIDE)
    return SafeString(before + content + after)


@receiver([file_changed, setting_changed])
def clear_pieces(**kwargs: Any) -> None:
    """Forget what was drawn when `runserver` sees a file change, or a test changes a setting."""
    piece.cache_clear()  # type: ignore[attr-defined]
