"""Playing with friends: inviting, joining, removing, and going on without someone."""

import re

from django.utils import timezone

from cardsite.accounts.models import Player
from cardsite.accounts.names import NAME_LENGTH, name_key
from cardsite.engine.errors import IllegalMove

from .kinds import Kind
from .models import PATIENCE, Seat, is_overdue, new_key
from .sitting import G, Sitting

MOST_SEATS_EVER = 100  # In one game, counting those who have left.
HOSTING = re.compile("invite|close|remove-[0-9]{1,3}")


def host_action(kind: Kind[G], sitting: Sitting[G], action: str, name: str) -> None:
    if not kind.takes_friends(sitting.game):
        raise IllegalMove("This game has no seat for a friend.")
    if sitting.own is not sitting.host:
        raise IllegalMove("Only the host can do that.")
    game = sitting.game
    if action == "invite":
        game.invitation = game.invitation or new_key()
        sitting.own.name = sitting.own.name or _free_name(sitting, name or usual_name(sitting.viewer))
    elif action == "close":
        game.invitation = None
    else:
        _remove(kind, sitting, int(action.removeprefix("remove-")))


def usual_name(player: Player | None, for_a_guest: str = "Host") -> str:
    return player.username if player and not player.is_guest else for_a_guest


def why_closed(kind: Kind[G], sitting: Sitting[G]) -> str:
    """Why the viewer cannot join, or nothing if they can."""
    if sitting.game.finished:
        return "This game is over."
    if sitting.own_seat:
        return "You have already had a seat in this game."
    if not kind.has_room(sitting) or len(sitting.seats) >= MOST_SEATS_EVER:
        return "This table is full."
    return ""


def join(kind: Kind[G], sitting: Sitting[G], name: str) -> None:
    if reason := why_closed(kind, sitting):
        raise IllegalMove(reason)
    player, number = sitting.viewer, sitting.seats[-1].number + 1
    if name and _is_taken(sitting, name):
        raise IllegalMove(f"Someone at this table is already called {name}. Choose another name.")
    usual = usual_name(player, f"Player {number + 1}")
    seat = kind.new_seat(sitting.game)
    seat.game_id, seat.number, seat.player, seat.name = (
        sitting.game.pk,
        number,
        player,
        name or _free_name(sitting, usual),
    )
    seat.keep_preferences()
    first_friend = not sitting.has_friends
    sitting.seats.append(seat)
    sitting.own_seat = seat
    if first_friend or seat in kind.awaited(sitting):
        sitting.game.waiting_since = timezone.now()


def may_go_on(kind: Kind[G], sitting: Sitting[G]) -> list[Seat]:
    """The seats that the viewer may now go on without."""
    if not sitting.has_friends or not sitting.played_here or not is_overdue(sitting.game.waiting_since):
        return []
    awaited = kind.awaited(sitting)
    return [] if any(seat in awaited for seat in sitting.played_here) else awaited


def go_on_without(kind: Kind[G], sitting: Sitting[G]) -> None:
    absent = may_go_on(kind, sitting)
    if not absent:
        raise IllegalMove(
            f"You can go on without a player once the table has waited {PATIENCE.seconds} seconds for them."
        )
    for seat in absent:
        for at_screen in sitting.played_with(sitting.seat(0) if seat.extra else seat):
            at_screen.away = True
    kind.go_on(sitting)


def _remove(kind: Kind[G], sitting: Sitting[G], number: int) -> None:
    seat = next((seat for seat in sitting.present if seat.number == number and seat not in sitting.played_here), None)
    if not seat:
        raise IllegalMove("That player is not at this table.")
    seat.removed = True
    kind.remove(sitting, seat)
    sitting.game.ticket = None  # Or a press of Rematch would seat them again.
    if sitting.game.invitation:
        sitting.game.invitation = new_key()


def _is_taken(sitting: Sitting[G], name: str) -> bool:
    return any(name_key(str(seat)) == name_key(name) for seat in sitting.seats if seat is not sitting.own_seat)


def _free_name(sitting: Sitting[G], name: str) -> str:
    numbered = (f"{name[: NAME_LENGTH - 4]} {number}" for number in range(2, MOST_SEATS_EVER + 3))
    return next(each for each in (name, *numbered) if not _is_taken(sitting, each))
