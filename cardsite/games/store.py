"""Loads, caches and writes games.

Every write is one transaction, claimed with a conditional UPDATE of the game's version. A worker caches the games
that it has lately handled, and trusts none of them: one is drawn, or a move from it stored, only if the database still
has that version.
"""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from itertools import groupby
from threading import Lock
from typing import Any

from django.db import IntegrityError, transaction
from django.db.backends.signals import connection_created
from django.db.models import Model
from django.db.transaction import on_commit
from django.dispatch import receiver

from cardsite.accounts.models import Player
from cardsite.core import lanes
from cardsite.core.rows import fetch, from_row, select_list, update_row
from cardsite.engine.errors import EngineError, IllegalMove

from . import leavers, registry
from .models import Game, Seat
from .state import GameState

State = GameState[Any]

# Each lost attempt means that another write got through, and a table has at most seven seats.
ATTEMPTS = 30
MOST_CACHED = 256
GAME_COLUMNS = frozenset(field.attname for field in Game._meta.fields)

_cache: OrderedDict[tuple[str, str], State] = OrderedDict()  # By the game's kind and key.
_cache_lock = Lock()


def load_game(kind: str, key: str, viewer: Player | None = None) -> State:
    """Return a game as it is now, from the cache if that is current. Raise `Game.DoesNotExist` if there is none."""
    cached = _from_cache(kind, key, viewer)
    if cached and _stored_version(key) == cached.game.version:
        return cached
    state = read_game(kind, key, viewer)
    _add_to_cache(state)
    return state


def read_game(kind: str, key: str, viewer: Player | None = None) -> State:
    """Read a game past the cache. It takes one query, so that the game and its seats are of one moment."""
    model, split = registry.get(kind).model, len(Seat._meta.fields)
    rows = fetch(_seats_with_game(model), [key, kind])
    if not rows:
        raise model.DoesNotExist
    return GameState(from_row(model, rows[0][split:]), [from_row(Seat, row[:split]) for row in rows], viewer)


def update_game(kind: str, key: str, viewer: Player | None, change: Callable[[State], None]) -> State:
    """Call `change` with no lock held, and store the result if the game is still as it was loaded.

    If not, start again from the newer game: there `change` finds a repeated move stale, and a friend's bet harmless.
    """
    cached = _from_cache(kind, key, viewer)
    with suppress(EngineError):  # Only the game as it really is can refuse a move.
        if cached and cached.viewer_has_seat and _attempt(cached, change):
            return cached
    for _ in range(ATTEMPTS):
        if _attempt(state := read_game(kind, key, viewer), change):
            return state
    raise IllegalMove(_("The table is busy, so nothing was changed. Please try again."))


def release_leavers(state: State) -> State:
    """Return the game once nobody who has left it is kept waiting for no reason."""
    if not leavers.needs_release(state):
        return state
    return update_game(state.game.kind, state.game.key, state.viewer, registry.get(state.game.kind).resume)


def create_game(game: Game, seats: Sequence[Seat], player: Player | None) -> Seat:
    """Store a new game, with the player or a new guest in its first seat, and return that seat.

    If another game already has its ticket, nothing is stored and that game's first seat is returned. Raise
    `Player.DoesNotExist` if the player has been deleted meanwhile.
    """
    try:
        return _insert(game, seats, player)
    except IntegrityError:
        if player:
            player.refresh_from_db()
        twin = Seat.objects.filter(game__ticket=game.ticket, number=0).first() if game.ticket else None
        if not twin:
            raise
        return twin


@receiver(connection_created)
def clear_cache(**kwargs: Any) -> None:
    """Forget every cached game. On a new connection the database may be a restored one, whose versions differ."""
    with _cache_lock:
        _cache.clear()


def _own_tables(model: type[Model]) -> list[type[Model]]:
    """Return the models that extend `Game` on the way to this one, which is the last."""
    return [parent for parent in reversed(model._meta.get_parent_list()) if parent is not Game] + [model]


def _seats_with_game(model: type[Model]) -> str:
    """Return the SQL for a game's seats, each with the whole game after it. It takes the key and the kind."""
    tables = {"games_game": "id"} | {each._meta.db_table: each._meta.pk.column for each in _own_tables(model)}
    joins = " ".join(f'JOIN "{table}" ON "{table}"."{pk}" = "games_seat"."game_id"' for table, pk in tables.items())
    return (
        f'SELECT {select_list(Seat)}, {select_list(model)} FROM "games_seat" {joins} '
        'WHERE "games_game"."key" = %s AND "games_game"."kind" = %s ORDER BY "games_seat"."number"'
    )


def _stored_version(key: str) -> int | None:
    rows = fetch('SELECT "version" FROM "games_game" WHERE "key" = %s', [key])
    return rows[0][0] if rows else None


def _attempt(state: State, change: Callable[[State], None]) -> bool:
    change(state)
    if not _write(state):
        return False
    lanes.stay()
    for work in state.after_commit:
        work()
    on_commit(lambda: _add_to_cache(state))  # A caller's own transaction may yet be rolled back.
    return True


# These writes avoid the models' own managers, which would raise the version a second time.
@transaction.atomic
def _write(state: State) -> bool:
    game = state.game
    # Every write raises the version, so it stands for the turn too.
    as_loaded = {"key": game.key, "version": game.version}
    game.version += 1
    changes = game.changes()
    shared = {name: changes.pop(name) for name in list(changes) if name in GAME_COLUMNS}
    if not update_row(Game, shared, where=as_loaded):
        return False
    for child in _own_tables(type(game)):
        if own := changes.keys() & {field.attname for field in child._meta.local_fields}:
            update_row(child, {name: changes[name] for name in own}, where={child._meta.pk.attname: game.pk})
    game.mark_stored()
    _write_seats(state)
    for model, rows in groupby(state.new_rows, lambda row: type(row)):
        model._base_manager.bulk_create(rows)
    for increment in state.increments:
        increment.save()
    return True


def _write_seats(state: State) -> None:
    for seat in state.seats:
        if seat.pk is None:
            Seat._base_manager.bulk_create([seat])
            seat.mark_stored()
        elif changes := seat.changes():
            update_row(Seat, changes, where={"id": seat.pk})
            seat.mark_stored(changes)


@transaction.atomic
def _insert(game: Game, seats: Sequence[Seat], player: Player | None) -> Seat:
    player = player or Player.objects.create_guest()
    game.note_starter(player)
    game.save(force_insert=(Game,))
    for number, seat in enumerate(seats):
        seat.game, seat.number, seat.extra = game, number, number > 0
    seats[0].player = player
    seats[0].copy_settings()
    return Seat._base_manager.bulk_create(seats)[0]


def _from_cache(kind: str, key: str, viewer: Player | None) -> State | None:
    cached = _cache.get((kind, key))
    return _copy(cached, viewer) if cached else None


def _add_to_cache(state: State) -> None:
    entry, snapshot = (state.game.kind, state.game.key), _copy(state, None)
    with _cache_lock:
        _cache[entry] = snapshot
        _cache.move_to_end(entry)
        if len(_cache) > MOST_CACHED:
            _cache.popitem(last=False)


def _copy(state: State, viewer: Player | None) -> State:
    """Copy a game and its seats, so that what a request changes never reaches the cache or another thread."""
    return GameState(copy(state.game), list(map(copy, state.seats)), viewer)
