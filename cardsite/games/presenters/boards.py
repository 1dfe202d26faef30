"""The high scores, on their own page and at the end of a game."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from cardsite.accounts.models import Player

from ..leaderboards import Board
from ..models import Seat
from ..timing import week_of


class Row(NamedTuple):
    player: Player | None
    score: str
    own: bool
    when: datetime | None = None
    link: str = ""  # To the game, if it is shared.
    detail: str = ""


class ShownBoard(NamedTuple):
    title: str
    measure: str
    this_week: list[Row]
    all_time: list[Row]


class Standings(NamedTuple):
    """The top six, and what the game that has just ended means for them."""

    title: str
    rows: list[Row]
    placing: str
    needs_account: bool = False


def present_board(board: Board, viewer: Player | None) -> ShownBoard:
    this_week, all_time = (_rows(board, board.top(week), viewer) for week in (week_of(), None))
    return ShownBoard(str(board.title), str(board.measure), this_week, all_time)


def present_standings(board: Board, seat: Seat, player: Player) -> Standings:
    """Show the board of all time if this game is on it, and otherwise this week's, unless that is empty."""
    all_time = board.top_with(player)
    this_week = [] if seat in all_time else board.top_with(player, week_of())
    top, is_weekly = this_week or all_time, bool(this_week)
    heading = _("%(board)s: best this week") if is_weekly else _("%(board)s: best of all time")
    title = heading % {"board": board.title}
    needs_account = player.is_guest and seat in top and settings.SIGN_UP_IS_OPEN
    return Standings(title, _rows(board, top, player), _placing(board, top, seat, player), needs_account)


def _placing(board: Board, top: Sequence[Seat], seat: Seat, player: Player) -> str:
    if player.off_boards:
        return _("Your games are kept off the boards.")
    if not board.takes(seat):
        return str(board.condition)
    if seat not in top:
        has_better = any(other.player_id == player.pk for other in top)
        return _("Another game of yours ranks higher.") if has_better else _("This game is not in the top six.")
    place = {"place": top.index(seat) + 1}
    if player.is_guest:
        return _("With an account, you would be number %(place)s.") % place
    return _("This game is number %(place)s.") % place


def _rows(board: Board, seats: Sequence[Seat], viewer: Player | None) -> list[Row]:
    return [
        Row(
            seat.player,
            board.format_score(seat.board_score or 0),
            own=seat.player == viewer,
            when=seat.left,
            link=reverse("shared:review", args=[seat.share]) if seat.share else "",
        )
        for seat in seats
    ]
