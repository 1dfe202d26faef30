"""Counts the value that each player gives up in a week, whatever the cards then do."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django.dispatch import receiver

from cardsite.accounts.models import Player
from cardsite.accounts.signals import guest_adopted
from cardsite.core.counters import Increment
from cardsite.engine.blackjack.round import Move
from cardsite.engine.ruleset import HOUSE
from cardsite.games.models import Seat
from cardsite.games.timing import week_of

from ..models import BET, BlackjackGame, SkillWeek


def counts_for_skill(game: BlackjackGame, seat: Seat) -> bool:
    """Return whether a seat's decisions count: it is its player's own, at one of the site's betting tables."""
    return bool(seat.player_id) and game.table != HOUSE and game.table_rules.betting


def value_given_up(values: Mapping[Move, float], made: Move, chart_move: Move, hinted: bool) -> float:
    """Return what a decision is charged, in bets. With a hint showing, it is at best the second-best move."""
    credited = min(values[made], sorted(values.values())[-2]) if hinted else values[made]
    return max(0.0, values[chart_move] - credited)


def decision(seat: Seat, given_up: float = 0) -> Increment:
    """Return what one decision adds to its player's week."""
    return _increment(seat.player_id, week_of(), 1, round(given_up * BET))


@receiver(guest_adopted)
def transfer_weeks(guest: Player, player: Player, **kwargs: Any) -> None:
    for row in SkillWeek.objects.filter(player=guest):
        _increment(player.pk, row.week, row.decisions, row.given_up).save()


def _increment(player_id: int | None, week: date, decisions: int, given_up: int) -> Increment:
    return Increment(SkillWeek, {"player_id": player_id, "week": week}, {"decisions": decisions, "given_up": given_up})
