"""Who is at a table of friends, whom it waits for, and what they have just said."""

from math import ceil
from typing import NamedTuple

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from cardsite.core.caching import cache_by_language
from cardsite.core.language import listed

from .. import queries, reactions, registry
from ..models import Seat
from ..state import G, GameState
from ..text import Speaker, seat_name, short_name
from ..timing import PATIENCE, poll_stamp
from .confirmations import Confirmation
from .links import Link, shareable_link

MOST_AWAITED_NAMED = 2


class Reaction(NamedTuple):
    id: str
    words: str
    spoken: str


class Badges(NamedTuple):
    """What is shown with a seat's picture."""

    host: bool = False
    quiet: bool = False
    reaction: Reaction | None = None


NO_BADGES = Badges()


class PlayerRow(NamedTuple):
    name: str
    picture: str
    badges: Badges
    notes: tuple[str, ...]
    removal: Confirmation | None


class Waiting(NamedTuple):
    names: str  # Of the other players.
    waiting_for: str  # A whole sentence.
    for_viewer: bool  # And for nobody else.
    seconds_left: int  # Until the viewer may go on without them.
    may_go_on: bool


class FriendsPanel(NamedTuple):
    stamp: str
    your_turn: bool
    waiting: Waiting | None
    players: tuple[PlayerRow, ...]
    may_react: bool
    reactions_on: bool
    may_come_back: bool
    watching: bool


class InvitePanel(NamedTuple):
    key: str | None
    link: Link | None
    unused: bool
    full: bool
    is_starter: bool


def present_friends(state: GameState[G]) -> FriendsPanel | None:
    """Return None where no news can come: with no friends in sight, or for a removed player whose hand is settled."""
    game, own, here = state.game, state.viewer_seat, state.viewer_active_seats
    if not (state.has_friends or (here and game.invitation)):
        return None
    if own.removed and own not in state.unreleased_leavers:
        return None
    others = [seat for seat in state.remaining_seats if seat not in here]
    awaited = registry.get(game.kind).awaited_seats(state) if others else []
    return FriendsPanel(
        stamp=poll_stamp(game.version, game.waiting_since),
        your_turn=any(seat in here for seat in awaited),
        waiting=_waiting(state, others, awaited) if here or queries.awaits_release(state) else None,
        players=_players(state) if state.has_friends and not own.removed else (),
        may_react=bool(here and others) or queries.is_watching(state),
        reactions_on=own.reactions_on,
        may_come_back=not here and not queries.come_back_refusal(state),
        watching=queries.is_watching(state),
    )


def present_invite(request: HttpRequest, state: GameState[G]) -> InvitePanel:
    game = state.game
    link = shareable_link(request, game.invitation_path) if game.invitation else None
    unused = len(state.remaining_seats) == len(state.viewer_active_seats) and not game.turn and not game.previous_key
    full = not registry.get(game.kind).has_room(state)
    return InvitePanel(game.invitation, link, unused, full, state.viewer_is_starter)


def badges_of(state: GameState[G], seat: Seat) -> Badges:
    """Return a seat's badges. A shared screen's reaction goes to its first seat that is still in."""
    if not state.has_friends or state.is_limited:
        return NO_BADGES
    owner = state.owner(seat)
    is_first = seat is next(iter(state.remaining_screen_seats(owner)), owner)
    return Badges(
        host=seat is state.host_seat,
        quiet=owner.quiet and not seat.left and owner is not state.viewer_seat,
        reaction=_reaction(state, owner) if is_first else None,
    )


def _reaction(state: GameState[G], seat: Seat) -> Reaction | None:
    if not seat.reacted or timezone.now() - seat.reacted > reactions.OFFERED_FOR:
        return None
    if not state.viewer_seat.reactions_on and seat is not state.viewer_seat:
        return None
    words = str(reactions.REACTIONS[seat.reaction])
    who = Speaker(seat_name(seat), seat is state.viewer_seat)
    spoken = who.says(_("You say “%(words)s”."), _("%(name)s says “%(words)s”."), words=words)
    return Reaction(f"reaction-{seat.number}-{seat.reacted.timestamp():.0f}", words, spoken)


def _waiting(state: GameState[G], others: list[Seat], awaited: list[Seat]) -> Waiting:
    here, left = state.viewer_active_seats, PATIENCE - (timezone.now() - state.game.waiting_since)
    kept_waiting = bool(queries.seats_to_go_on_without(state))
    return Waiting(
        names=listed(map(seat_name, others)) if others else "",
        waiting_for=_say_awaited(awaited, here) if awaited else "",
        for_viewer=len(here) == 1 and awaited == here,
        seconds_left=max(0, ceil(left.total_seconds())) if kept_waiting else 0,
        may_go_on=kept_waiting and left.total_seconds() <= 0,
    )


def _say_awaited(awaited: list[Seat], here: list[Seat]) -> str:
    """Name the awaited seats. Too many for a phone's felt are counted, and the seats show who has bet."""
    if (count := len(awaited)) > MOST_AWAITED_NAMED:
        return ngettext("Waiting for %(count)s player.", "Waiting for %(count)s players.", count) % {"count": count}
    names = [short_name(seat) for seat in awaited if [seat] != here]
    if len(names) == count:
        return _("Waiting for %(names)s.") % {"names": listed(names)}
    return _("Waiting for you and %(name)s.") % {"name": listed(names)} if names else _("Waiting for you.")


def _players(state: GameState[G]) -> tuple[PlayerRow, ...]:
    return tuple(_player(state, seat) for seat in state.remaining_seats)


def _player(state: GameState[G], seat: Seat) -> PlayerRow:
    badges, owner = badges_of(state, seat), state.owner(seat)
    screen = state.remaining_screen_seats(owner)
    is_here = owner is state.viewer_seat
    notes = _notes(len(screen) if is_here else 0, badges.host, badges.quiet, seat.away)
    may_remove = state.viewer_seat is state.host and owner is not state.host and seat is screen[0]
    removal = _removal(state, screen) if may_remove else None
    return PlayerRow(seat_name(seat), seat.picture_name, badges._replace(reaction=None), notes, removal)


@cache_by_language(256)
def _notes(seats_here: int, is_host: bool, is_quiet: bool, is_away: bool) -> tuple[str, ...]:
    notes = [
        (pgettext("in place of the reader’s name", "You"), seats_here == 1),
        (_("At this screen"), seats_here > 1),
        (_("Host"), is_host),
        (_("Page has gone quiet"), is_quiet),
        (_("Sitting out"), is_away),
    ]
    return tuple(note for note, applies in notes if applies)


def _removal(state: GameState[G], screen: list[Seat]) -> Confirmation:
    action = f"remove-{screen[0].number}"
    label = _("Remove %(names)s") % {"names": listed(map(short_name, screen))}
    question = registry.get(state.game.kind).removal_question(state.game, listed(map(seat_name, screen)))
    return Confirmation(action, label, question, pgettext("a player from the table", "Remove"), action, field="ask")
