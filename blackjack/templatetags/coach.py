from django import template
from django.conf import settings

from ..coach.strategies import house_edges

register = template.Library()


@register.simple_tag
def table_edges() -> list[tuple[str, float]]:
    return [(settings.TABLES[key].name, edge) for key, edge in house_edges(settings.TABLES.values()).items()]


@register.filter
def percent(edge: float) -> str:
    return f"{edge:.2f}%".replace("-", "−")
