"""Questions about games that actions, presenters and views all ask. Nothing here changes anything."""

from collections.abc import Sequence

from django.db.models import Count, Exists, OuterRef, Prefetch, Q, QuerySet, Window
from django.db.models.functions import RowNumber
from django.utils.translation import gettext as _

from cardsite.accounts.models import Player
from cardsite.accounts.names import name_key

from . import registry
from .models import Game, Seat
from .state import G, GameState
from .timing import is_overdue

MOST_SEATS_EVER = 100  # In one game, counting those who have left.
MOST_COMPARED = 10


def player_seats(player: Player | None) -> QuerySet[Seat]:
    """Return a player's seats, newest first, each with its game and everyone who sat in it.

    A seat is `in_play` until everyone at its screen has left.
    """
    seats = player.seats.all() if player else Seat.objects.none()
    extras = Seat.objects.filter(game=OuterRef("game"), extra=True)  # Only one screen of a game can have any.
    has_extras = Exists(extras.filter(number=OuterRef("number") + 1))
    seats = seats.annotate(in_play=Q(left=None) | Q(has_extras, Exists(extras.filter(left=None))))
    everyone = Prefetch("game__seats", Seat.objects.order_by("number"))
    return seats.select_related("game").prefetch_related(everyone).order_by("-game_id")


def use_account_name(seats: Sequence[Seat], player: Player | None) -> None:
    """Call the player's unnamed seat by their account's name, in memory, unless someone else there goes by it."""
    if player and name_key(player.seat_name) not in {name_key(seat.name) for seat in seats if seat.name}:
        for seat in seats:
            if seat.player_id == player.pk:
                seat.name = seat.name or player.seat_name


def games_to_carry_on(player: Player | None) -> list[tuple[str, str, int]]:
    """Return the kind and key of one unfinished game of each type, and how many of that type there are.

    It is the newest in which something has happened, or failing that the newest.
    """
    seats = player_seats(player).filter(Q(in_play=True)).alias(untouched=Q(game__turn=0, game__invitation=None))
    seats = seats.annotate(
        place=Window(RowNumber(), partition_by="game__kind", order_by=("untouched", "-game_id")),
        total=Window(Count("pk"), partition_by="game__kind"),
    )
    return list(seats.filter(place=1).values_list("game__kind", "game__key", "total"))


def unfinished_twin(player: Player, game: Game, seats: Sequence[Seat], may_have_begun: bool) -> Game | None:
    """Return an unfinished game of the player's that is just like this unsaved one."""
    if game.invitation or not registry.get(game.kind).can_reuse:
        return None
    game_type, names = registry.get(game.kind), [seat.name for seat in seats]
    own = type(game).objects.filter(kind=game.kind, seats__player=player, seats__left=None)
    similar: QuerySet[Game] = own.filter(Q() if may_have_begun else Q(turn=0), table=game.table, invitation=None)
    for other in similar.order_by("-pk")[:MOST_COMPARED]:
        alike = other.rules == game.rules and game_type.takes_friends(other) == game_type.takes_friends(game)
        if alike and list(other.seats.order_by("number").values_list("name", flat=True)) == names:
            return other
    return None


def join_refusal(state: GameState[G]) -> str:
    """Say why the viewer cannot join, or nothing if they can."""
    if state.game.finished:
        return _("This game is over.")
    if state.viewer_has_seat:
        return come_back_refusal(state)
    if not registry.get(state.game.kind).has_room(state) or len(state.seats) >= MOST_SEATS_EVER:
        return _("This table is full.")
    return ""


def come_back_refusal(state: GameState[G]) -> str:
    """Say why a viewer who has had a seat cannot sit down again, or nothing if they can."""
    if state.viewer_seat.removed:
        return _("The host removed you from this table.")
    if state.game.finished:
        return _("This game is over.")
    if state.viewer_active_seats:
        return _("You are already at this table.")
    if not returning_seats(state):
        return _("You have too few chips to play on.")
    if not state.game.invitation:
        return _("The invitation is closed. Ask the host to open it again.")
    return "" if registry.get(state.game.kind).has_room(state) else _("This table is full.")


def returning_seats(state: GameState[G]) -> list[Seat]:
    """Return those at the viewer's screen who could play on, and who were the last of them to leave."""
    game_type = registry.get(state.game.kind)
    return _last_to_leave([seat for seat in state.viewer_seats if game_type.can_play(state.game, seat)])


def seats_that_may_rejoin(state: GameState[G]) -> list[Seat]:
    """Return those who have left the viewer's screen while it plays on, and who could sit down again."""
    game_type, left = registry.get(state.game.kind), [seat for seat in state.viewer_seats if seat.left]
    if not (left and state.viewer_active_seats and game_type.has_room(state)):
        return []
    return [seat for seat in left if game_type.can_play(state.game, seat)]


def _last_to_leave(seats: Sequence[Seat]) -> list[Seat]:
    last = max((seat.left for seat in seats if seat.left), default=None)
    return [seat for seat in seats if seat.left == last]


def awaits_release(state: GameState[G]) -> bool:
    """Return whether the viewer has left of their own accord, and needs the round to end to check their cards."""
    own = state.viewer_seat
    return own in state.unreleased_leavers and not own.removed and any(seat.rounds for seat in state.viewer_seats)


def is_watching(state: GameState[G]) -> bool:
    """Return whether the viewer has run out of chips at a table that plays on."""
    if state.viewer_active_seats or state.game.finished or state.viewer_seat.removed:
        return False
    game_type = registry.get(state.game.kind)
    return not any(game_type.can_play(state.game, seat) for seat in _last_to_leave(state.viewer_seats))


def overdue_seats(state: GameState[G]) -> list[Seat]:
    """Return the seats that the viewer may now go on without."""
    return seats_to_go_on_without(state) if is_overdue(state.game.waiting_since) else []


def seats_to_go_on_without(state: GameState[G]) -> list[Seat]:
    """Return the seats that keep the viewer waiting."""
    if not state.has_friends or not (state.viewer_active_seats or awaits_release(state)):
        return []
    awaited = registry.get(state.game.kind).awaited_seats(state)
    return [] if any(seat in awaited for seat in state.viewer_active_seats) else awaited
