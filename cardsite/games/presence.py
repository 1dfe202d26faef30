"""Notes whose page is still open. A page that has gone quiet is only marked: it ends nothing."""

from datetime import timedelta

from django.utils import timezone

from cardsite.accounts.models import Player

from .models import Seat
from .state import G, GameState
from .timing import poll_stamp

NOTE_EVERY = timedelta(seconds=12)
QUIET_AFTER = timedelta(seconds=30)


def check_in(key: str, player: Player) -> str:
    """Note that the player's page is there, and mark those that are not. Return the game's stamp, if that stands.

    Nearly always this is one query and no write.
    """
    columns = ("pk", "player_id", "seen", "quiet", "game__version", "game__waiting_since", "game__finished")
    rows = Seat.objects.filter(game__key=key, extra=False).values_list(*columns, named=True)
    if not (own := next((row for row in rows if row.player_id == player.pk), None)):
        return ""
    now, stamp = timezone.now(), poll_stamp(own.game__version, own.game__waiting_since)
    if own.game__finished:
        return stamp
    if now - own.seen > NOTE_EVERY:
        Seat._base_manager.filter(pk=own.pk).update(seen=now)  # No page shows it, so the version stays.
    for row in rows:
        if row.quiet != (row is not own and now - row.seen > QUIET_AFTER):
            Seat.objects.filter(pk=row.pk).update(quiet=not row.quiet)
            stamp = ""
    return stamp


def may_have_changed(state: GameState[G]) -> bool:
    """Return whether a whole page should check in, as it must for players without JavaScript."""
    if not state.has_friends or state.game.finished:
        return False
    return state.viewer_seat.quiet or any(_is_due(seat) and not seat.quiet for seat in state.players)


def mark_seen(seat: Seat) -> None:
    """Take a move, which is being stored anyway, as a sign of life."""
    if seat.quiet or _is_due(seat):
        seat.seen, seat.quiet = timezone.now(), False


def _is_due(seat: Seat) -> bool:
    return timezone.now() - seat.seen > NOTE_EVERY
