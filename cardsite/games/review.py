"""A game's rounds, for its players and for the admin."""

from typing import Any

from django.core.paginator import Paginator
from django.http import QueryDict

from .forms import read_number
from .kinds import Kind
from .sitting import G, Sitting

ROUNDS_A_PAGE = 20


def review_context(kind: Kind[G], sitting: Sitting[G], query: QueryDict) -> dict[str, Any]:
    game = sitting.game
    pages = Paginator(range(1, game.round_count + 1), ROUNDS_A_PAGE)
    page = pages.page(read_number(query.get("page"), 1, pages.num_pages))
    return {
        "kind": kind.name,
        "heading": f"{kind.title}: {game.table_name}",
        "started": game.started,
        "finished": game.finished,
        "round_count": game.round_count,
        "seats": sitting.seats,
        "page": page,
        "rounds": kind.list_rounds(sitting, range(page.start_index(), page.end_index() + 1)),
    }
