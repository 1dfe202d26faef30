from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from cardsite.accounts.guests import current_player
from cardsite.engine.war import SHORT_GAME

from ..history import seats_of

MOST_UNFINISHED = 3


@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    tables = settings.TABLES.values()
    context = {
        "unfinished": seats_of(current_player(request)).filter(left=None)[:MOST_UNFINISHED],
        "short_game": SHORT_GAME,
        "with_chips": next((table for table in tables if table.rules.betting), None),
        "without_chips": next((table for table in tables if not table.rules.betting), None),
    }
    return render(request, "games/lobby.html", context)
