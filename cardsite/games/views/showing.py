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


class Invite(NamedTuple):
    path: str
    link: Link | None
    removable: tuple[tuple[int, str], ...]
    unused: bool


class Shuffle(NamedTuple):
    commitment: str
    player_seed: str
    last_revealed: str
    phrases: tuple[tuple[str, str], ...]


class Frame(NamedTuple):
    """What stays the same from move to move, for the pieces that are drawn once."""

    kind: str
    address: str
    whole_page: bool
    over: bool
    is_host: bool
    asks_name: bool
    invite: Invite | None


def table_context(
    request: HttpRequest, kind: Kind[G], sitting: Sitting[G], typed: Typed, whole_page: bool
) -> dict[str, Any]:
    game, playing = sitting.game, bool(sitting.played_here)
    if typed.get("turn") != [str(game.turn)]:  # An older form may have had other seats in it.
        typed = {}
    phrases = _phrases(sitting, typed) if kind.seed_is_fresh(game) else ()
    in_company = playing and (game.invitation or sitting.has_friends)
    is_host = playing and kind.takes_friends(game) and sitting.own is sitting.host
    asks_name = is_host and not game.invitation and _is_nameless(sitting)
    invite = _invite(request, sitting) if in_company else None
    return {
        "heading": f"{kind.title}: {game.table_name}",
        "address": request.path,
        "turn": str(game.turn),
        "over": not playing,
        "frame": Frame(kind.name, request.path, whole_page, not playing, is_host, asks_name, invite),
        "shuffle": Shuffle(game.seed.commitment, game.player_seed, game.last_revealed, phrases),
        "placing": _placing(kind, sitting),
        "company": _company(kind, sitting) if in_company else None,
        "table": kind.show_table(sitting, typed),
    }


def _is_nameless(sitting: Sitting[G]) -> bool:
    return not sitting.own.name and bool(sitting.viewer and sitting.viewer.is_guest)


def _company(kind: Kind[G], sitting: Sitting[G]) -> Company:
    game, here = sitting.game, sitting.played_here
    others = [seat for seat in sitting.present if seat not in here]
    awaited = (
        [str(seat) if seat in others or len(here) > 1 else "you" for seat in kind.awaited(sitting)] if others else []
    )
    return Company(
        stamp=stamp(game.version, game.waiting_since),
        names=in_a_row(map(str, others)) if others else "",
        waiting_for=in_a_row(awaited) if awaited else "",
        may_go_on=bool(friends.may_go_on(kind, sitting)),
    )


def _invite(request: HttpRequest, sitting: Sitting[G]) -> Invite:
    path, here = sitting.game.invitation_path, sitting.played_here
    others = tuple((seat.number, str(seat)) for seat in sitting.present if seat not in here)
    return Invite(
        path,
        link_to(request, path) if path else None,
        others,
        unused=not others and not sitting.game.turn and not sitting.game.is_rematch,
    )


def _phrases(sitting: Sitting[G], typed: Typed) -> tuple[tuple[str, str], ...]:
    """A box for each seat at this screen: whose it is, and what it holds."""
    speakers, kept = sitting.speakers(), iter(typed.get("player_seed", []))
    return tuple((speakers[seat.number].whose, next(kept, seat.phrase)) for seat in sitting.played_here)


def _placing(kind: Kind[G], sitting: Sitting[G]) -> boards.Placing | None:
    seat, player = sitting.own_seat, sitting.viewer
    if not (seat and player and seat.board):
        return None
    board = next((board for board in kind.boards() if board.fingerprint == seat.board), None)
    return boards.placing(board, seat, player) if board else None
