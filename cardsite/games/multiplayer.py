"""The actions of playing with friends: inviting, joining, coming back, removing, and going on without someone."""

from collections.abc import Sequence

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, override

from cardsite.accounts.models import Player
from cardsite.accounts.names import NAME_LENGTH, isolate, name_key
from cardsite.core.language import ENGLISH
from cardsite.engine.errors import IllegalMove

from . import queries, registry
from .events import Kind
from .forms import MoveData
from .models import PICTURES, ClosedInvitation, Seat, new_key
from .state import G, GameState
from .text import seat_name
from .timing import PATIENCE


def invite(state: GameState[G], move: MoveData) -> None:
    _check_host(state)
    host = state.viewer_seat
    if not state.game.invitation and (state.has_friends or any(event.kind == Kind.CLOSED for event in state.events)):
        state.log(Kind.OPENED, state.host_seat or host)
    state.game.invitation = state.game.invitation or new_key()
    host.name = host.name or _free_name(state, move["name"] or default_name(state.viewer))


def close_invitation(state: GameState[G], move: MoveData) -> None:
    _check_host(state)
    _replace_invitation(state, None)
    state.game.ticket = None  # Or the next offer at the old table would lead here.


def remove_player(state: GameState[G], move: MoveData) -> None:
    _check_host(state)
    others = {str(seat.number): seat for seat in state.remaining_seats if seat not in state.viewer_active_seats}
    if not (seat := others.get(move["seat"])):
        raise IllegalMove(_("That player is not at this table."))
    owner = state.owner(seat)
    for each in {owner, *state.remaining_screen_seats(owner)}:
        each.removed = True
    for each in state.viewer_active_seats:  # A host who does this is back, so the table must not end as abandoned.
        each.away = False
    registry.get(state.game.kind).remove_seat(state, owner)
    state.game.ticket = None  # Or a press of Rematch would seat them again.
    if not state.game.finished:
        _replace_invitation(state, new_key())


def go_on_without(state: GameState[G], move: MoveData) -> None:
    """Mark the awaited players as away, and play on."""
    absent = queries.overdue_seats(state)
    if not absent:
        refusal = ngettext(
            "You can go on without a player once the table has waited %(count)s second for them.",
            "You can go on without a player once the table has waited %(count)s seconds for them.",
            PATIENCE.seconds,
        )
        raise IllegalMove(refusal % {"count": PATIENCE.seconds})
    for owner in dict.fromkeys(map(state.owner, absent)):
        for seat in state.remaining_screen_seats(owner):
            seat.away, seat.away_after = True, state.game.round_count
            state.log(Kind.AWAY, seat)
    registry.get(state.game.kind).resume(state)


def join(state: GameState[G], name: str, old_seats: Sequence[Seat] = ()) -> None:
    """Give the viewer a seat. With the `old_seats` of their last game, seat all at their screen as they were."""
    if state.viewer_has_seat:
        return _bring_back_screen(state)
    if reason := queries.join_refusal(state):
        raise IllegalMove(reason)
    if name and _is_taken(state, name):
        refusal = _("Someone at this table is already called %(name)s. Choose another name.")
        raise IllegalMove(refusal % {"name": isolate(name)})
    first_friend = not state.has_friends
    own, *beside = old_seats or [Seat(name=name)]
    seats = [_add_seat(state, own, state.viewer), *(_add_seat(state, old, None) for old in beside)]
    seats[0].copy_settings()
    return _sit_down(state, seats, Kind.JOINED, first_friend)


def come_back(state: GameState[G], move: MoveData) -> None:
    """Seat a player who left, or one `seat` of a screen that plays on, with the chips that they left with."""
    if seats := [seat for seat in queries.seats_that_may_rejoin(state) if str(seat.number) == move["seat"]]:
        _reseat(state, seats)
    else:
        _bring_back_screen(state)


def default_name(player: Player | None, otherwise: str = "Host") -> str:
    """Return a name to store. A made-up one is in English, whatever its player reads."""
    return (player and player.seat_name) or otherwise


def _bring_back_screen(state: GameState[G]) -> None:
    if reason := queries.come_back_refusal(state):
        raise IllegalMove(reason)
    own = state.viewer_seat
    own.visible_rounds = own.visible_seed = own.last_visible_seat_id = None
    _reseat(state, queries.returning_seats(state))


def _reseat(state: GameState[G], seats: Sequence[Seat]) -> None:
    for seat in seats:
        _check_room(state)
        seat.picture = _free_picture(state, seat.picture_name)
        seat.left, seat.result, seat.score, seat.away = None, "", None, False
    _sit_down(state, seats, Kind.CAME_BACK, restart_wait=False)


def _add_seat(state: GameState[G], like: Seat, player: Player | None) -> Seat:
    _check_room(state)
    seat, taken = registry.get(state.game.kind).new_seat(state.game), {each.number for each in state.seats}
    seat.game_id, seat.number = state.game.pk, min(set(range(len(taken) + 1)) - taken)
    seat.name = _free_name(state, like.name or default_name(player, f"Player {seat.number + 1}"))
    seat.picture = _free_picture(state, like.picture or seat.picture_name)
    seat.player, seat.extra = player, not player
    state.seats.insert(seat.number, seat)
    return seat


def _sit_down(state: GameState[G], seats: Sequence[Seat], kind: Kind, restart_wait: bool) -> None:
    for seat in seats:
        seat.arrival = state.game.version + 1
        state.log(kind, seat)
    if restart_wait or seats[0] in registry.get(state.game.kind).awaited_seats(state):
        state.game.waiting_since = timezone.now()


def _check_room(state: GameState[G]) -> None:
    if not registry.get(state.game.kind).has_room(state):
        raise IllegalMove(_("This table has too few free seats."))


def _free_picture(state: GameState[G], wanted: str) -> str:
    taken = {seat.picture_name for seat in state.remaining_seats}
    return next((picture for picture in (wanted, *PICTURES) if picture not in taken), wanted)


def _replace_invitation(state: GameState[G], key: str | None) -> None:
    game = state.game
    if game.invitation:
        state.new_rows.append(ClosedInvitation(game_id=game.pk, key=game.invitation))
        game.invitation = key
        state.log(Kind.REPLACED if key else Kind.CLOSED, state.host_seat or state.viewer_seat)


def _check_host(state: GameState[G]) -> None:
    if not registry.get(state.game.kind).takes_friends(state.game):
        raise IllegalMove(_("This game has no seat for a friend."))
    if state.viewer_seat is not state.host:
        raise IllegalMove(_("Only the host can do that."))


def _is_taken(state: GameState[G], name: str) -> bool:
    unnamed = state.viewer_seat if state.viewer_has_seat and not state.viewer_seat.name else None
    others = [seat for seat in state.seats if seat is not unnamed]
    with override(ENGLISH):
        in_english = list(map(seat_name, others))
    return name_key(name) in map(name_key, [*in_english, *map(seat_name, others)])


def _free_name(state: GameState[G], name: str) -> str:
    """Return the name, with a number after it if it is taken."""
    numbered = (f"{name[: NAME_LENGTH - 4]} {number}" for number in range(2, queries.MOST_SEATS_EVER + 3))
    return next(each for each in (name, *numbered) if not _is_taken(state, each))
