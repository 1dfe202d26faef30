"""A player's past, read from the tallies on their seats."""

from typing import Any

from django.db.models import Count, Max, Prefetch, Q, QuerySet, Sum

from cardsite.accounts.models import Player

from .kinds import KINDS
from .models import Result, Seat


def seats_of(player: Player | None) -> QuerySet[Seat]:
    """Newest first, each with its game and everyone who sat in it."""
    if player is None:
        return Seat.objects.none()
    everyone = Prefetch("game__seats", Seat.objects.order_by("number"))
    return player.seats.select_related("game").prefetch_related(everyone).order_by("-game_id")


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
    return [{**by_kind[name], "kind": name, "title": kind.title} for name, kind in KINDS.items() if name in by_kind]
