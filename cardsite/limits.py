"""Limits on what one address may ask for. Each worker counts for itself, so they are approximate."""

import ipaddress
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

MINUTE, HOUR = 60, 3600


@dataclass(frozen=True)
class Limit:
    what: str
    most: int
    seconds: int
    for_everyone: bool = False


# All are meant for a few classrooms behind one router.
SIGN_UPS = Limit("sign-ups", 200, HOUR)
PASSWORDS = Limit("attempts to log in", 300, 10 * MINUTE)
NEW_GUESTS = Limit("new guests", 300, HOUR)
NEW_GAMES = Limit("new games", 3000, HOUR)
UPLOADS = Limit("uploads", 100, 10 * MINUTE)
ODDS = Limit("questions about the odds", 300, MINUTE)
# A chart for rules that nobody has asked about takes half a second.
NEW_CHARTS = Limit("charts for new rules", 40, 10 * MINUTE)
NEW_CHARTS_IN_ALL = Limit("charts for new rules", 5, 15, for_everyone=True)
# Checking or packing whole games takes as long as they are, so that is counted in milliseconds.
HEAVY_WORK = Limit("long checks and downloads", 30_000, 5 * MINUTE)


class TooMany(Exception):
    def __init__(self, limit: Limit, wait: int) -> None:
        self.limit, self.wait = limit, wait


def count(request: HttpRequest, *limits: Limit) -> None:
    """A refusal by one limit is not counted against the others."""
    for limit in limits:
        _check(request, limit)
    for limit in limits:
        _add(request, limit, 1)


@contextmanager
def heavy_work(request: HttpRequest) -> Iterator[None]:
    _check(request, HEAVY_WORK)
    started = time.monotonic()
    try:
        yield
    finally:
        _add(request, HEAVY_WORK, int(1000 * (time.monotonic() - started)))


def address_of(request: HttpRequest) -> str:
    """Each proxy adds the address that it saw to the right of the header. Whatever is further left may be made up."""
    forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    given = forwarded[-settings.PROXIES :][0] if settings.PROXIES else ""
    for text in (given.strip(), request.META.get("REMOTE_ADDR", "")):
        with suppress(ValueError):
            address = ipaddress.ip_address(text.partition("%")[0])
            if isinstance(address, ipaddress.IPv4Address):
                return str(address)
            # One household has a whole /64.
            return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
    return "0.0.0.0"


def _key(request: HttpRequest, limit: Limit) -> str:
    who = "everyone" if limit.for_everyone else address_of(request)
    return f"{limit.what} {who} {int(time.time()) // limit.seconds}".replace(" ", "-")


def _check(request: HttpRequest, limit: Limit) -> None:
    if settings.RATE_LIMITS and cache.get(_key(request, limit), 0) >= limit.most:
        raise TooMany(limit, limit.seconds - int(time.time()) % limit.seconds)


def _add(request: HttpRequest, limit: Limit, amount: int) -> None:
    key = _key(request, limit)
    cache.set(key, cache.get(key, 0) + amount, limit.seconds)
