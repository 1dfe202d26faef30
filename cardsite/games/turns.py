"""How every change to a game is stored: one transaction, claimed with a conditional UPDATE."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import groupby

from django.db import transaction
from django.db.models import Model, QuerySet

from cardsite.engine.errors import EngineError, IllegalMove

from .models import Game, Seat
from .sitting import G, Sitting

# Each lost attempt means that another write got through, and a table has at most seven seats.
ATTEMPTS = 30
GAME_COLUMNS = frozenset(field.attname for field in Game._meta.fields)


def check_turn(sitting: Sitting[G], turn: int | None) -> None:
    """With no turn, for what does not depend on the cards, only that the viewer is still playing."""
    if sitting.game.finished:
        raise IllegalMove("This game is over, so nothing was changed.")
    if not sitting.played_here:
        raise IllegalMove("You have left this table, so nothing was changed.")
    if turn is not None and turn != sitting.game.turn:
        raise IllegalMove("The table had already moved on. Here it is now.")


def write(
    load: Callable[[], Sitting[G]], change: Callable[[Sitting[G]], None], kept: Sitting[G] | None = None
) -> Sitting[G]:
    """Work out the change with no lock held, and store it if the game is still as it was loaded.

    If not, start again from the newer game: there `change` finds a repeated move stale, and a friend's bet harmless.
    """
    with suppress(EngineError):  # Only the game as it really is can refuse a move.
        if kept and _attempt(kept, change):
            return kept
    for _ in range(ATTEMPTS):
        if _attempt(sitting := load(), change):
            return sitting
    raise IllegalMove("The table is busy, so nothing was changed. Please try again.")


def _attempt(sitting: Sitting[G], change: Callable[[Sitting[G]], None]) -> bool:
    change(sitting)
    if not _store(sitting):
        return False
    for work in sitting.after_commit:
        work()
    return True


@transaction.atomic
def _store(sitting: Sitting[G]) -> bool:
    game = sitting.game
    # Every write raises the version, so it stands for the turn too.
    as_loaded = _row(Game, key=game.key).filter(version=game.version)
    game.version += 1
    changes = game.take_changes()
    if not as_loaded.update(**{name: changes.pop(name) for name in GAME_COLUMNS & changes.keys()}):
        return False
    if changes:
        _row(type(game), pk=game.pk).update(**changes)
    _store_rows(sitting)
    return True


def _store_rows(sitting: Sitting[G]) -> None:
    for seat in sitting.unseated:
        seat.delete()
    for seat in sitting.seats:
        if seat.pk is None:
            seat.save()
        elif changes := seat.take_changes():
            _row(Seat, pk=seat.pk).update(**changes)
    for model, rows in groupby(sitting.new_rows, lambda row: type(row)):
        model._default_manager.bulk_create(rows)


@lru_cache(maxsize=1024)
def _row(model: type[Model], **lookup: object) -> QuerySet[Model]:
    """To update by, never to read. Building this costs nearly as much as the update."""
    return model._default_manager.filter(**lookup)
