"""Blackjack, as the shared pages know it."""

from django.conf import settings

from cardsite.engine.blackjack.rules import MOST_SEATS
from cardsite.engine.blackjack.tables import Table
from cardsite.engine.ruleset import HOUSE, HOUSE_NAME
from cardsite.games.boards import Board
from cardsite.games.kinds import Kind
from cardsite.games.words import counted, signed_chips

from . import flow, record, review, table, wording, writes
from .coach.study import study
from .models import BlackjackGame


def _board(table: Table) -> Board:
    if table.rules.betting:
        return Board(table.rules.fingerprint, table.name, "Best score in one game, in chips", signed_chips)
    return Board(table.rules.fingerprint, table.name, "Longest winning streak", lambda wins: counted(wins, "win"))


BLACKJACK = Kind(
    name="blackjack",
    title="Blackjack",
    model=BlackjackGame,
    tables=lambda: {key: table.name for key, table in settings.TABLES.items()} | {HOUSE: HOUSE_NAME},
    boards=lambda: list(map(_board, settings.TABLES.values())),
    move=writes.move,
    vacate=writes.vacate,
    again=writes.again,
    show_table=table.show_table,
    list_rounds=review.list_rounds,
    scene=review.scene,
    record=record.record,
    study=study,
    seed_is_fresh=lambda game: game.shoe_is_fresh,
    describe=lambda game: wording.in_full(game.table_rules),
    takes_friends=lambda game: True,
    has_room=lambda sitting: len(sitting.present) < MOST_SEATS,
    new_seat=writes.new_seat,
    awaited=flow.awaited,
    go_on=flow.go_on,
    remove=writes.vacate,
)
