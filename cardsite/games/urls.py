"""The addresses that every game has."""

from functools import partial
from typing import Any

from django.urls import URLPattern, re_path

from .kinds import Kind
from .models import KEY_LENGTH
from .views import invitations, sharing, table
from .views.review import reading_urls

KEY = rf"(?P<key>[a-z0-9]{{{KEY_LENGTH}}})"


def game_urls(kind: Kind[Any]) -> list[URLPattern]:
    routes = [("", table.table, "table"), ("again/", table.again, "again"), ("share/", sharing.share, "share")]
    return [
        *(re_path(rf"^{KEY}/{tail}\Z", view, {"kind": kind}, name=name) for tail, view, name in routes),
        *reading_urls(KEY, partial(sharing.as_player, kind=kind)),
    ]


link_urls = [
    *reading_urls(f"shared/{KEY}", sharing.by_link),
    re_path(rf"^join/{KEY}/\Z", invitations.invitation, name="invitation"),
    re_path(rf"^join/{KEY}/qr\.svg\Z", invitations.qr_code),
]
