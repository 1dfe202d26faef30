"""The games that this worker last drew, so that the next move need not read them again.

Nothing here is trusted: a move that starts from a kept game is stored only if the database still has that version.
"""

from collections import OrderedDict
from typing import Any

from cardsite.accounts.models import Player

from .sitting import Sitting

MOST_KEPT = 256
_kept: OrderedDict[str, Sitting[Any]] = OrderedDict()


def keep(address: str, sitting: Sitting[Any]) -> None:
    if sitting.has_friends:  # Their moves would soon outdate it.
        return
    _kept[address] = sitting
    if len(_kept) > MOST_KEPT:
        _kept.popitem(last=False)


def take(address: str, player: Player | None) -> Sitting[Any] | None:
    """Taken and not shared, since a move changes it."""
    kept = _kept.pop(address, None)
    return Sitting(kept.game, kept.seats, player) if kept and player and kept.viewer == player else None
