"""The games that this worker last had in hand, so that the next request need not read them again.

Nothing here is trusted: a kept game is drawn, or a move from it stored, only if the database still has that version.
"""

from collections import OrderedDict
from typing import Any

from django.db.backends.signals import connection_created
from django.dispatch import receiver

from cardsite.accounts.models import Player

from .models import Game
from .sitting import Sitting

MOST_KEPT = 256
_VERSIONS = Game.objects.values_list("version", flat=True)
_kept: OrderedDict[tuple[str, Player | None], Sitting[Any]] = OrderedDict()  # By address and viewer.


@receiver(connection_created)
def forget(**signal: Any) -> None:
    """The database may have been restored meanwhile, and then a version no longer means what it did."""
    _kept.clear()


def keep(address: str, sitting: Sitting[Any]) -> None:
    _kept[address, sitting.viewer] = sitting
    if len(_kept) > MOST_KEPT:
        _kept.popitem(last=False)


def take(address: str, player: Player | None) -> Sitting[Any] | None:
    """Taken and not shared, since a move changes it."""
    kept = _kept.pop((address, player), None)
    return Sitting(kept.game, kept.seats, player) if kept else None


def take_if_current(address: str, player: Player | None) -> Sitting[Any] | None:
    kept = take(address, player)
    return kept if kept and list(_VERSIONS.filter(key=kept.game.key)) == [kept.game.version] else None
