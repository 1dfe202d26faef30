"""A game's finished rounds: for its players, for those they share it with, and for the admin."""

from typing import Any

from django.core.paginator import Paginator
from django.http import QueryDict

from .forms import read_number
from .kinds import KINDS
from .sitting import G, Sitting

ROUNDS_A_PAGE = 20


def rounds_context(sitting: Sitting[G], query: QueryDict) -> dict[str, Any]:
    """The chosen round, and the page of rounds that it is on."""
    game = sitting.game
    pages = Paginator(range(1, game.round_count + 1), ROUNDS_A_PAGE)
    first_of_page = pages.page(read_number(query.get("page"), 1, pages.num_pages)).start_index()
    number = read_number(query.get("round"), first_of_page, game.round_count)
    page = pages.page(max(0, number - 1) // ROUNDS_A_PAGE + 1)
    rounds = KINDS[game.kind].list_rounds(sitting, range(page.start_index(), page.end_index() + 1))
    return {"kind": game.kind, "number": number, "page": page, "rounds": rounds}


def review_context(sitting: Sitting[G], query: QueryDict) -> dict[str, Any]:
    game, context = sitting.game, rounds_context(sitting, query)
    number = context["number"]
    return context | {
        "started": game.started,
        "round_count": game.round_count,
        "seats": sitting.seats,
        "previous": number - 1,
        "next": number + 1 if number < game.round_count else 0,
        "scene": KINDS[game.kind].scene(sitting, number) if game.round_count else None,
    }
