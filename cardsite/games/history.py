"""A player's past, read from the tallies on their seats."""

from itertools import accumulate
from typing import Any

from django import forms
from django.db.models import Count, Max, Prefetch, Q, QuerySet, Sum
from django.http import QueryDict

from cardsite.accounts.models import Player

from .charts import MOST_POINTS, LineChart
from .kinds import KINDS
from .models import Result, Seat
from .words import signed

UNFINISHED = "unfinished"
GAINS: dict[str, int] = {Result.WIN: 1, Result.TIE: 0, Result.LOSS: -1}


def seats_of(player: Player | None) -> QuerySet[Seat]:
    """Newest first, each with its game and everyone who sat in it."""
    if player is None:
        return Seat.objects.none()
    everyone = Prefetch("game__seats", Seat.objects.order_by("number"))
    return player.seats.select_related("game").prefetch_related(everyone).order_by("-game_id")


class FilterForm(forms.Form):
    def __init__(self, query: QueryDict, player: Player | None) -> None:
        super().__init__(query)
        # A table that the site no longer has is still in the player's past.
        played = player.seats.values_list("game__table", "game__table_name").distinct() if player else []
        tables = {key: name for kind in KINDS.values() for key, name in kind.tables().items()} | dict(played)
        games = {name: kind.title for name, kind in KINDS.items()}
        results = {**dict(Result.choices), UNFINISHED: "Unfinished"}
        for name, options in {"game": games, "table": tables, "result": results}.items():
            self.fields[name] = forms.ChoiceField(required=False, choices=[("", "Any"), *options.items()])

    def narrow(self, seats: QuerySet[Seat]) -> QuerySet[Seat]:
        if not self.is_valid():
            return seats.none()
        chosen = self.cleaned_data
        wanted = {"game__kind": chosen["game"], "game__table": chosen["table"], "result": chosen["result"]}
        if chosen["result"] == UNFINISHED:
            seats, wanted["result"] = seats.filter(left=None), ""
        return seats.filter(**{column: value for column, value in wanted.items() if value})


def statistics(player: Player | None) -> list[dict[str, Any]]:
    """One entry for each kind of game that the player has sat down to."""
    if player is None:
        return []
    rows = player.seats.values("game__kind").annotate(
        games=Count("pk"),
        won=Count("pk", filter=Q(result=Result.WIN)),
        lost=Count("pk", filter=Q(result=Result.LOSS)),
        tied=Count("pk", filter=Q(result=Result.TIE)),
        round_total=Sum("wins") + Sum("losses") + Sum("ties"),
        rounds_won=Sum("wins"),
        rounds_lost=Sum("losses"),
        rounds_tied=Sum("ties"),
        natural_count=Sum("naturals"),
        bust_count=Sum("busts"),
        best_score=Max("score"),
        longest_streak=Max("best_streak"),
        deepest_war=Max("longest_war"),
    )
    by_kind = {row["game__kind"]: row for row in rows}
    return [
        {
            **by_kind[name],
            "kind": name,
            "title": kind.title,
            "chart": _results_chart(player, name),
            "study": kind.study(player),
        }
        for name, kind in KINDS.items()
        if name in by_kind
    ]


def _results_chart(player: Player, kind: str) -> LineChart | None:
    latest = player.seats.filter(game__kind=kind).exclude(result="").order_by("-left")[:MOST_POINTS]
    gains = [GAINS[result] for result in list(latest.values_list("result", flat=True))[::-1]]
    title = f"Games won less games lost{f', over your last {MOST_POINTS}' if len(gains) == MOST_POINTS else ''}"
    return LineChart(title, list(enumerate(accumulate(gains, initial=0))), signed, bounds=(-1, 1)) if gains else None
