"""War, as the shared pages know it."""

from cardsite.games.boards import Board
from cardsite.games.kinds import Kind
from cardsite.games.words import counted

from . import record, review, table, writes
from .models import WarGame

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
)
