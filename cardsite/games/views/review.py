"""The pages that read a game: its review, its record and its check. How the reader got in is settled before."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, re_path
from django.views.decorators.cache import never_cache

from cardsite import limits

from .. import records
from ..kinds import KINDS
from ..review import review_context
from ..sitting import Sitting

MOST_SEEDS_LISTED = 50


class Reading(NamedTuple):
    sitting: Sitting[Any]
    base: str  # The address that these pages are under.
    context: dict[str, Any] = {}


def reading_urls(
    prefix: str, let_in: Callable[..., Reading], guard: Callable[[Any], Any] = never_cache
) -> list[URLPattern]:
    def view(page: Callable[[HttpRequest, Reading], HttpResponse]) -> Callable[..., HttpResponse]:
        return lambda request, **parts: page(request, let_in(request, **parts))

    pages = {"review/": review, "check/": check, r"record\.json": record}
    return [re_path(rf"^{prefix}/{tail}\Z", guard(view(page))) for tail, page in pages.items()]


def review(request: HttpRequest, reading: Reading) -> HttpResponse:
    return render(request, "games/review.html", _context(reading) | review_context(reading.sitting, request.GET))


def record(request: HttpRequest, reading: Reading) -> HttpResponse:
    with limits.heavy_work(request):
        text = records.record_text(records.record_of(reading.sitting))
    name = records.record_name(reading.sitting.game)
    return HttpResponse(text, "application/json", headers={"Content-Disposition": f'inline; filename="{name}"'})


def check(request: HttpRequest, reading: Reading) -> HttpResponse:
    with limits.heavy_work(request):
        whole = records.record_of(reading.sitting)
        verdict = records.check(lambda: whole)
    seeds = list(enumerate(whole["seeds"], start=1))[::-1]
    found = {"check": verdict, "seeds": seeds[:MOST_SEEDS_LISTED], "seed_count": len(seeds)}
    return render(request, "games/check.html", _context(reading) | found)


def _context(reading: Reading) -> dict[str, Any]:
    game = reading.sitting.game
    heading = f"{KINDS[game.kind].title}: {game.table_name}"
    return {"kind": game.kind, "heading": heading, "base": reading.base, "finished": game.finished, **reading.context}
