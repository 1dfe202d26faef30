from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from cardsite import limits
from cardsite.accounts.guests import current_player
from cardsite.engine.blackjack.moves import table_moves
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.cards import RANK_NAMES
from cardsite.engine.odds.terms import has_coach
from cardsite.engine.ruleset import HOUSE, HOUSE_NAME
from cardsite.games.starting import start
from cardsite.games.views.access import own_sitting
from cardsite.games.views.links import link_to

from . import wording
from .coach.strategies import house_edges, rationed_strategy
from .forms import SeatsForm, SitForm
from .house import RulesForm, as_query
from .kind import BLACKJACK
from .writes import new_game


@never_cache
def choose(request: HttpRequest) -> HttpResponse:
    form = SitForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        table = settings.TABLES[form.cleaned_data["table"]]
        return start(request, *new_game(table.key, table.name, table.rules, form.cleaned_data["names"]))
    edges = house_edges(settings.TABLES.values())
    tables = [(table, wording.in_brief(table.rules), edges.get(table.key)) for table in settings.TABLES.values()]
    return render(request, "blackjack/choose.html", {"form": form, "tables": tables})


@never_cache
def house(request: HttpRequest) -> HttpResponse:
    posted = request.method == "POST"
    form = RulesForm(request.POST) if posted else RulesForm.from_link(request.GET)
    seats = SeatsForm(request.POST if posted else None)
    chosen = form.cleaned_data["rules"] if form.is_valid() else None
    if posted and chosen and "link" in request.POST:
        return redirect(_house_path(chosen))
    if posted and chosen and seats.is_valid():
        if has_coach(chosen):  # Now, so that no move has to wait for it.
            rationed_strategy(request, chosen, limits.NEW_CHARTS)
        return start(request, *new_game(HOUSE, HOUSE_NAME, chosen, seats.cleaned_data["names"]))
    context: dict[str, object] = {"rules_form": form, "form": seats}
    if chosen and request.GET and not posted:
        context |= {"chosen": wording.in_full(chosen), "link": link_to(request, _house_path(chosen))}
    return render(request, "blackjack/house.html", context)


def _house_path(chosen: Rules) -> str:
    return f"{reverse('blackjack:house')}?{as_query(chosen) or f'decks={chosen.decks}'}"


def rules(request: HttpRequest) -> HttpResponse:
    tables = list(settings.TABLES.values())
    listed = [(table.name, wording.in_full(table.rules)) for table in tables]
    return render(request, "blackjack/rules.html", _lesson([table.rules for table in tables]) | {"tables": listed})


@never_cache
def game_rules(request: HttpRequest, key: str) -> HttpResponse:
    game = own_sitting(BLACKJACK, key, current_player(request)).game
    context = {
        "address": game.get_absolute_url(),
        "name": game.table_name,
        "chosen": wording.in_full(game.table_rules),
        "link": link_to(request, _house_path(game.table_rules)) if game.table == HOUSE else "",
    }
    return render(request, "blackjack/rules.html", _lesson([game.table_rules]) | context)


def _lesson(taught: list[Rules]) -> dict[str, object]:
    """The first set of rules, with every move that any of them has."""
    return {
        "rules": taught[0],
        "counts": [(RANK_NAMES[rank], values) for rank, values in taught[0].values.items()],
        "betting": any(each.betting for each in taught),
        "moves": {move for each in taught for move in table_moves(each)},
    }
