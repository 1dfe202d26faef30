"""The admin of a game, which each game's app registers for its own model."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from cardsite.accounts.models import Player
from cardsite.accounts.staff import StaffAdmin

from .kinds import KINDS
from .models import Game, Result, Seat
from .review import review_context
from .sitting import Sitting
from .words import signed_chips


class ChoiceFilter(admin.SimpleListFilter):
    """Matches nothing for a value that it never offered."""

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        chosen = self.value()
        if chosen is None:
            return queryset
        return queryset.filter(self.matching(chosen)) if chosen in dict(self.lookup_choices) else queryset.none()

    def matching(self, chosen: str) -> Q:
        raise NotImplementedError


class DateFilter(ChoiceFilter):
    title, parameter_name = "date", "days"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("1", "Past 24 hours"), ("7", "Past 7 days"), ("30", "Past 30 days"), ("365", "Past year")]

    def matching(self, chosen: str) -> Q:
        return Q(started__gte=timezone.now() - timedelta(days=int(chosen)))


class TableFilter(ChoiceFilter):
    title = parameter_name = "table"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return list(KINDS[model_admin.opts.app_label].tables().items())

    def matching(self, chosen: str) -> Q:
        return Q(table=chosen)


class StateFilter(ChoiceFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("live", "In play"), ("finished", "Finished")]

    def matching(self, chosen: str) -> Q:
        return Q(finished__isnull=chosen == "live")


class ResultFilter(ChoiceFilter):
    title = "first seat’s result"
    parameter_name = "result"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(result.value, result.label) for result in Result]

    def matching(self, chosen: str) -> Q:
        return Q(seats__number=0, seats__result=chosen)


class GameAdmin(StaffAdmin):
    """Read-only, and built from finished rounds alone: a round in play and a live seed are never passed to it."""

    list_display = ["started", "players", "table_name", "round_count", "state", "result"]
    list_filter = [DateFilter, TableFilter, StateFilter, ResultFilter]
    search_fields = ["seats__name"]
    search_help_text = "Search by a player, the name of a seat, or a day such as 2026-12-25."
    ordering = ["-pk"]
    fields = ["players", "table_name", "started", "state", "result"]
    change_form_template = "admin/game.html"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        seats = Prefetch("seats", Seat.objects.select_related("player").order_by("number"))
        return super().get_queryset(request).prefetch_related(seats)

    def search(self, queryset: QuerySet[Game], term: str) -> QuerySet[Game]:
        with suppress(ValueError):
            if re.fullmatch(r"2\d{3}-\d\d-\d\d", term):
                return queryset.filter(started__date=date.fromisoformat(term))
        seats = Seat.objects.filter(Q(player__in=Player.objects.named_like(term)) | Q(name__icontains=term))
        return queryset.filter(pk__in=seats.values("game_id"))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        game = context["original"]
        seats = list(game.seats.all())
        for seat in seats:
            seat.name = seat.name or str(seat.player or "")
        context |= review_context(KINDS[game.kind], Sitting(game, seats), request.GET)
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display
    def players(self, game: Game) -> str:
        return ", ".join(map(_who, game.seats.all()))

    @admin.display
    def state(self, game: Game) -> str:
        return "Finished" if game.finished else "In play"

    @admin.display
    def result(self, game: Game) -> str:
        return ", ".join(_result(seat) for seat in game.seats.all()) if game.finished else "–"


def _who(seat: Seat) -> str:
    if seat.player and seat.name and seat.name != seat.player.username:
        return f"{seat.name} ({seat.player})"
    return str(seat.player or seat)


def _result(seat: Seat) -> str:
    score = f" {signed_chips(seat.score)}" if seat.score else ""
    return f"{seat.get_result_display() or '–'}{score}"
