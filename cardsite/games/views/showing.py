"""What the table's template gets, whichever the game."""

from typing import Any, NamedTuple

from django.http import HttpRequest

from .. import boards, friends
from ..kinds import Kind, Typed
from ..models import stamp
from ..sitting import G, Sitting
from ..words import in_a_row
from .links import Link, link_to


class Company(NamedTuple):
    """The table's friends, for a viewer who is still playing."""

    stamp: str
    names: str
    waiting_for: str
    may_go_on: bool
    removable: list[tuple[int, str]]
    path: str
    link: Link | None


def table_context(request: HttpRequest, kind: Kind[G], sitting: Sitting[G], typed: Typed) -> dict[str, Any]:
    game, playing = sitting.game, bool(sitting.played_here)
    if typed.get("turn") != [str(game.turn)]:  # An older form may have had other seats in it.
        typed = {}
    return {
        "kind": kind.name,
        "heading": f"{kind.title}: {game.table_name}",
        "address": request.path,
        "turn": str(game.turn),
        "over": not playing,
        "commitment": game.seed.commitment,
        "player_seed": game.player_seed,
        "last_revealed": game.last_revealed,
        "phrases": _phrases(sitting, typed) if kind.seed_is_fresh(game) else [],
        "placing": _placing(kind, sitting),
        "is_host": playing and kind.takes_friends(game) and sitting.own is sitting.host,
        "company": _company(request, kind, sitting) if playing and (game.invitation or sitting.has_friends) else None,
        "table": kind.show_table(sitting, typed),
    }


def _company(request: HttpRequest, kind: Kind[G], sitting: Sitting[G]) -> Company:
    game, here = sitting.game, sitting.played_here
    others = [seat for seat in sitting.present if seat not in here]
    awaited = [str(seat) for seat in kind.awaited(sitting) if seat in others]
    return Company(
        stamp=stamp(game.version, game.waiting_since),
        names=in_a_row(map(str, others)) if others else "",
        waiting_for=in_a_row(awaited) if awaited else "",
        may_go_on=bool(friends.may_go_on(kind, sitting)),
        removable=[(seat.number, str(seat)) for seat in others],
        path=game.invitation_path,
        link=link_to(request, game.invitation_path) if game.invitation else None,
    )


def _phrases(sitting: Sitting[G], typed: Typed) -> list[tuple[str, str]]:
    """A box for each seat at this screen: whose it is, and what it holds."""
    speakers, kept = sitting.speakers(), iter(typed.get("player_seed", []))
    return [(speakers[seat.number].whose, next(kept, seat.phrase)) for seat in sitting.played_here]


def _placing(kind: Kind[G], sitting: Sitting[G]) -> boards.Placing | None:
    seat, player = sitting.own_seat, sitting.viewer
    if not (seat and player and seat.board):
        return None
    board = next((board for board in kind.boards() if board.fingerprint == seat.board), None)
    return boards.placing(board, seat, player) if board else None
