"""Limits on what one address may ask for. Each worker counts for itself, so they are approximate."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

MINUTE = 60


@dataclass(frozen=True)
class Limit:
    what: str
    most: int
    seconds: int
    for_everyone: bool = False


ODDS = Limit("questions about the odds", 300, MINUTE)
# A chart for rules that nobody has asked about takes half a second.
NEW_CHARTS = Limit("charts for new rules", 40, 10 * MINUTE)
NEW_CHARTS_IN_ALL = Limit("charts for new rules", 5, 15, for_everyone=True)


class TooMany(Exception):
    def __init__(self, limit: Limit, wait: int) -> None:
        self.limit, self.wait = limit, wait


def count(request: HttpRequest, *limits: Limit) -> None:
    for limit in limits if settings.RATE_LIMITS else ():
        window, passed = divmod(int(time.time()), limit.seconds)
        key = f"{limit.what} {'' if limit.for_everyone else address_of(request)} {window}".replace(" ", "-")
        used = cache.get(key, 0)
        if used >= limit.most:
            raise TooMany(limit, limit.seconds - passed)
        cache.set(key, used + 1, limit.seconds)


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


class RefusalMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TooMany):
            return None
        reply = render(request, "too_many.html", {"limit": error.limit, "wait": error.wait}, status=429)
        reply["Retry-After"] = str(error.wait)
        return reply
