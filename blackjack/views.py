from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from cardsite.accounts.guests import current_player
from cardsite.games.starting import start
from cardsite.games.views.access import own_sitting

from . import wording
from .forms import SitForm
from .kind import BLACKJACK
from .writes import new_game


@never_cache
def choose(request: HttpRequest) -> HttpResponse:
    form = SitForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        table = settings.TABLES[form.cleaned_data["table"]]
        return start(request, *new_game(table.key, table.name, table.rules, form.cleaned_data["names"]))
    tables = [(table, wording.in_brief(table.rules)) for table in settings.TABLES.values()]
    return render(request, "blackjack/choose.html", {"form": form, "tables": tables})


def rules(request: HttpRequest) -> HttpResponse:
    tables = settings.TABLES.values()
    context = {
        "tables": [(table.name, wording.in_full(table.rules)) for table in tables],
        "rules": next(iter(tables)).rules,
        "betting": any(table.rules.betting for table in tables),
    }
    return render(request, "blackjack/rules.html", context)


@never_cache
def game_rules(request: HttpRequest, key: str) -> HttpResponse:
    game = own_sitting(BLACKJACK, key, current_player(request)).game
    context = {
        "address": game.get_absolute_url(),
        "chosen": wording.in_full(game.table_rules),
        "rules": game.table_rules,
        "name": game.table_name,
        "betting": game.table_rules.betting,
    }
    return render(request, "blackjack/rules.html", context)
