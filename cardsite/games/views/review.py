from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from cardsite.accounts.guests import current_player

from ..kinds import Kind
from ..review import review_context
from ..sitting import G
from .access import own_sitting


@never_cache
def review(request: HttpRequest, kind: Kind[G], key: str) -> HttpResponse:
    sitting = own_sitting(kind, key, current_player(request))
    context = review_context(kind, sitting, request.GET)
    return render(request, "games/review.html", context | {"address": sitting.game.get_absolute_url()})
