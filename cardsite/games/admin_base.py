"""The admin of a game, which each game's app registers for its own model."""

import re
import time
from collections import Counter
from contextlib import suppress
from copy import copy
from datetime import datetime, timedelta
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.views.main import SEARCH_VAR
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, reverse
from django.utils import timezone
from django.utils.html import format_html, format_html_join

from cardsite.accounts.admin_base import ROW_ID, TERM_LENGTH, StaffAdmin
from cardsite.accounts.models import Player
from cardsite.engine.chips import say_chips
from cardsite.engine.records.verify import NOT_COVERED

from . import registry, verification
from .admin_filters import DateFilter, ResultFilter, StateFilter, TableFilter
from .admin_rows import admin_url, player_name, player_names, seats_with_players
from .admin_search import find_game, games_named
from .models import Game, Seat
from .presenters.review import rounds_context
from .recheck import check_stored
from .state import GameState
from .verification import Verdict
from .views.review import ReviewAccess, review_urls


class GameAdmin(StaffAdmin):
    """Read-only, and built from finished rounds alone: a round in play and a live seed are never passed to it."""

    list_display = ["started", "players", "table_name", "round_count", "state", "result"]
    list_filter = [DateFilter, TableFilter, StateFilter, ResultFilter]
    search_fields = ["seats__name"]
    search_help_text = (
        "Paste a game’s address or key, or type a player, the name of a seat, or a day such as 2026-12-25."
    )
    ordering = ["-pk"]
    fields = ["linked_players", "table_name", "started", "state", "result", "key"]
    actions = ["recheck"]
    change_form_template = "admin/game.html"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        """Leave out the kinds of game that extend this one. Asked for one kind, SQLite would sort every game of it."""
        others = [each.name for each in registry.all_types() if each.name != self.opts.app_label]
        return super().get_queryset(request).exclude(kind__in=others).prefetch_related(seats_with_players())

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Open a game whose address was pasted into another game's list."""
        game = find_game(request.GET.get(SEARCH_VAR, "")[:TERM_LENGTH])
        if game and game.kind != self.opts.app_label and (url := admin_url(game)):
            return redirect(url)
        return super().changelist_view(request, extra_context)

    def search(self, queryset: QuerySet[Game], term: str) -> QuerySet[Game]:
        with suppress(ValueError):
            if re.fullmatch(r"2\d{3}-\d\d-\d\d", term):
                start = timezone.make_aware(datetime.fromisoformat(term))  # `__date` could use no index.
                return queryset.filter(started__gte=start, started__lt=start + timedelta(days=1))
        if game := find_game(term):
            return queryset.filter(pk=game.pk)
        return games_named(queryset, term, Player.objects.named_like(term))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        access = self._review_access(context["original"])
        context |= rounds_context(access.state, request.GET) | access.context | {"urls": access.urls}
        return super().render_change_form(request, context, *args, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        def authorize(request: HttpRequest, pk: str) -> ReviewAccess:
            return self._review_access(get_object_or_404(self.get_queryset(request), pk=pk))

        pattern = f"(?P<pk>{ROW_ID.pattern})"
        return [*review_urls(pattern, authorize, self._route_prefix, self.admin_site.admin_view), *super().get_urls()]

    @property
    def _route_prefix(self) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_"

    def _review_access(self, game: Game) -> ReviewAccess:
        seats, prefix = list(game.seats.all()), f"admin:{self._route_prefix}"
        for seat in seats:
            seat.name = seat.name or str(seat.player or "")
        admin_page = reverse(f"{prefix}change", args=[game.pk])
        if sealed := registry.get(game.kind).is_sealed(game):
            game = copy(game)
            game.round_count, game.finished = 0, None
        return ReviewAccess(GameState(game, seats), prefix, game.pk, {"admin_page": admin_page, "sealed": sealed})

    @admin.action(description="Re-check the selected games from their seeds")
    def recheck(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        deadline, verdicts = time.monotonic() + verification.MOST_SECONDS, Counter[Verdict]()
        for game in queryset.iterator(self.list_per_page):
            check = check_stored(GameState(game, list(game.seats.all())), deadline)
            verdicts[check.verdict] += 1
            if check.verdict is Verdict.FAILS:
                self.message_user(request, f"Game {game.pk} ({game}): {check.text}", messages.ERROR)
            if time.monotonic() > deadline:
                self.message_user(request, f"Time ran out at game {game.pk}. Select fewer games.", messages.WARNING)
                break
        self._sum_up(request, verdicts, queryset.count())

    def _sum_up(self, request: HttpRequest, verdicts: Counter[Verdict], selected: int) -> None:
        """Say how the re-check went, with a green tick only if every selected game passed in full."""
        passed, failed = verdicts[Verdict.AGREES], verdicts[Verdict.FAILS]
        text = f"Games that passed: {passed}. Not fully checked: {selected - passed - failed}. Failed: {failed}."
        level = messages.ERROR if failed else messages.SUCCESS if passed == selected else messages.WARNING
        self.message_user(request, text if failed else f"{text} {NOT_COVERED}", level)

    @admin.display
    def players(self, game: Game) -> str:
        return player_names(game)

    @admin.display(description="players")
    def linked_players(self, game: Game) -> str:
        return format_html_join(", ", "{}", ((_player_link(seat),) for seat in game.seats.all()))

    @admin.display
    def state(self, game: Game) -> str:
        return "Finished" if game.finished else "In play"

    @admin.display
    def result(self, game: Game) -> str:
        return ", ".join(_seat_result(seat) for seat in game.seats.all()) if game.finished else "–"


def _player_link(seat: Seat) -> str:
    if not seat.player_id:
        return player_name(seat)
    return format_html(
        '<a href="{}">{}</a>', reverse("admin:accounts_player_change", args=[seat.player_id]), player_name(seat)
    )


def _seat_result(seat: Seat) -> str:
    score = f" {say_chips(abs(seat.score))}" if seat.score else ""
    return f"{seat.get_result_display() or '–'}{score}"
