"""The skill board, as the page of high scores shows it."""

from datetime import date, timedelta
from typing import NamedTuple

from django.utils.translation import ngettext

from cardsite.accounts.models import Player
from cardsite.core.numbers import number
from cardsite.games.leaderboards import LISTED, PLACES
from cardsite.games.presenters.boards import Row
from cardsite.games.timing import week_of

from ..models import BET, FEWEST_DECISIONS, RANKS, SkillWeek
from ..queries import site_ranks_skill


class SkillBoard(NamedTuple):
    rows: list[Row]
    last_winner: Row | None
    own: Row | None  # The viewer's week so far, unless it is among the rows.
    decisions_needed: int  # By the viewer, to be ranked.
    fewest_decisions: int = FEWEST_DECISIONS


def present_skill_board(player: Player | None) -> SkillBoard | None:
    if not site_ranks_skill():
        return None
    week = week_of()
    top, last_week = _top(week, PLACES), _top(week - timedelta(weeks=1), 1)
    own = SkillWeek.objects.filter(player=player, week=week).first() if player else None
    return SkillBoard(
        rows=[_row(each, player) for each in top],
        last_winner=_row(last_week[0], player) if last_week else None,
        own=_row(own, player) if own and own not in top else None,
        decisions_needed=max(0, FEWEST_DECISIONS - (own.decisions if own else 0)),
    )


def _top(week: date, places: int) -> list[SkillWeek]:
    ranked = SkillWeek.objects.filter(RANKS, LISTED, week=week).order_by("average", "-decisions", "pk")
    return list(ranked.select_related("player")[:places])


def _row(week: SkillWeek, viewer: Player | None) -> Row:
    own = viewer is not None and week.player_id == viewer.pk
    decisions = ngettext("%(count)s decision", "%(count)s decisions", week.decisions)
    detail = decisions % {"count": number(week.decisions)}
    return Row(viewer if own else week.player, number(100 * week.average / BET, ".2f"), own, detail=detail)
