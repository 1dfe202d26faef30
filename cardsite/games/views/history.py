from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from cardsite.accounts.guests import current_player

from ..forms import read_number
from ..history import seats_of, statistics

GAMES_A_PAGE = 20


@never_cache
def history(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    pages = Paginator(seats_of(player), GAMES_A_PAGE)
    page = pages.page(read_number(request.GET.get("page"), 1, pages.num_pages))
    return render(request, "games/history.html", {"page": page, "statistics": statistics(player)})
