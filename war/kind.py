"""War, as the shared pages know it."""

from cardsite.games.boards import Board
from cardsite.games.kinds import Kind
from cardsite.games.models import Seat
from cardsite.games.words import counted

from . import felt, record, review, table, writes
from .models import Opponent, WarGame

# A board ranks the highest first, so a win is entered as its rounds below zero.
BOARD = Board(
    writes.RANKED.fingerprint,
    "War",
    "Quickest win: full game against the computer, one card face down",
    lambda score: counted(-score, "round"),
)

WAR = Kind(
    name="war",
    title="War",
    model=WarGame,
    tables=lambda: writes.TABLES,
    boards=lambda: [BOARD],
    move=writes.move,
    vacate=writes.vacate,
    again=writes.again,
    show_table=table.show_table,
    list_rounds=review.list_rounds,
    scene=review.scene,
    record=record.record,
    seed_is_fresh=lambda game: not game.round_count,
    describe=lambda game: felt.describe(game.table_rules),
    takes_friends=lambda game: game.opponent == Opponent.FRIEND,
    has_room=writes.lacks_opponent,
    new_seat=lambda game: Seat(),
    awaited=writes.awaited,
    go_on=writes.flip_if_agreed,
    remove=writes.remove,
)
