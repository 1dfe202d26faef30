from typing import Any

from django import template
from django.template import RequestContext
from django.utils.html import format_html_join

from cardsite.accounts.session import current_player
from cardsite.core.numbers import signed
from cardsite.engine.cards import parse_cards
from cardsite.games.presenters.cards import face_up

from ..presenters.drill import describe_cells_known
from ..progress import Progress

register = template.Library()
register.filter("signed", signed)


@register.filter
def side_by_side(names: list[str]) -> str:
    """List names so that a line breaks between them, and not within one."""
    return format_html_join("\N{NO-BREAK SPACE}· ", '<span class="unbroken">{}</span>', zip(names))


@register.inclusion_tag("learn/_lobby_progress.html", takes_context=True)
def lobby_progress(context: RequestContext) -> dict[str, Any]:
    progress = Progress(current_player(context.request))
    if not progress.has_begun_chart:
        return {}
    return {"known": progress.cells_known, "total": len(progress.cells), "words": describe_cells_known(progress)}


@register.inclusion_tag("learn/_example_cards.html")
def cards(written: str) -> dict[str, Any]:
    return {"cards": [face_up(card, place) for place, card in enumerate(parse_cards(written))]}
