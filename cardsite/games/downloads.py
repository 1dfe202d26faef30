"""All of a player's history, as files to keep."""

import csv
import re
from collections.abc import Iterable
from datetime import datetime
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.http import HttpResponse

from cardsite.engine.chips import write_chips

from .kinds import KINDS
from .models import Seat
from .records import record_name, record_of, record_text

COLUMNS = [
    "Started (UTC)",
    "Left (UTC)",
    "Game",
    "Table",
    "Rounds",
    "Result",
    "Score",
    "Rounds won",
    "Rounds lost",
    "Rounds tied",
    "Seats",
    "Address",
]
# A cell can also begin after a semicolon, where a spreadsheet takes that for the separator.
FORMULA_START = re.compile(r"""(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])""")


def write_csv(file: HttpResponse, seats: Iterable[Seat], site: str) -> None:
    file.write("\ufeff")  # Without the byte-order mark, Excel garbles every name that is not ASCII.
    rows = csv.writer(file)
    rows.writerow(COLUMNS)
    rows.writerows(_row(seat, site) for seat in seats)


def write_records(file: IO[bytes], seats: Iterable[Seat]) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for seat in seats:
            sitting = KINDS[seat.game.kind].load(pk=seat.game_id)
            archive.writestr(record_name(seat.game), record_text(record_of(sitting)))


def _row(seat: Seat, site: str) -> list[object]:
    game = seat.game
    # "Seat 1:" keeps a name such as 007 or 1/2 from turning into a number or a date.
    names = ", ".join(f"Seat {other.number + 1}: {other}" for other in game.seats.all())
    return [
        *map(_time, (game.started, seat.left)),
        KINDS[game.kind].title,
        _text(game.table_name),
        seat.rounds,
        seat.outcome,
        "" if seat.score is None else write_chips(seat.score),
        *(seat.wins, seat.losses, seat.ties),
        _text(names),
        site + game.get_absolute_url(),
    ]


def _time(when: datetime | None) -> str:
    return f"{when:%Y-%m-%d %H:%M:%S}" if when else ""


def _text(typed: str) -> str:
    return FORMULA_START.sub(r"\1'", typed)
