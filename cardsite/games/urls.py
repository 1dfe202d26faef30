"""The addresses that every game has."""

from typing import Any

from django.urls import URLPattern, re_path

from .kinds import Kind
from .models import KEY_LENGTH
from .views import review, table

KEY = rf"(?P<key>[a-z0-9]{{{KEY_LENGTH}}})"


def game_urls(kind: Kind[Any]) -> list[URLPattern]:
    routes = [
        ("", table.table, "table"),
        ("again/", table.again, "again"),
        ("review/", review.review, "review"),
    ]
    return [re_path(rf"^{KEY}/{tail}\Z", view, {"kind": kind}, name=name) for tail, view, name in routes]
