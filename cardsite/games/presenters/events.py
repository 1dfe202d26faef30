"""A table's events, each as one sentence."""

from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from ..events import Event, Kind
from ..state import G, GameState
from ..text import Speakers, seat_speakers, short_name

FRESH_SECONDS = 10
MOST_ON_THE_FELT = 3

# What the player it is about reads, and what the others do.
SENTENCES: dict[str, tuple[StrOrPromise, StrOrPromise]] = {
    Kind.JOINED: (gettext_lazy("You have joined."), gettext_lazy("%(name)s has joined.")),
    Kind.CAME_BACK: (gettext_lazy("You are back."), gettext_lazy("%(name)s is back.")),
    Kind.LEFT: (gettext_lazy("You have left."), gettext_lazy("%(name)s has left.")),
    Kind.REMOVED: (gettext_lazy("The host removed you."), gettext_lazy("%(name)s was removed.")),
    Kind.BROKE: (gettext_lazy("You are out of chips."), gettext_lazy("%(name)s is out of chips.")),
    Kind.AWAY: (gettext_lazy("The table went on without you."), gettext_lazy("The table went on without %(name)s.")),
    Kind.HOST: (gettext_lazy("You are the host now."), gettext_lazy("%(name)s is the host now.")),
    Kind.CLOSED: (gettext_lazy("You closed the invitation."), gettext_lazy("%(name)s closed the invitation.")),
    Kind.OPENED: (
        gettext_lazy("You opened the invitation again."),
        gettext_lazy("%(name)s opened the invitation again."),
    ),
    Kind.REPLACED: (gettext_lazy("The invitation has a new link."),) * 2,
    Kind.BETS_RETURNED: (gettext_lazy("Bets are taken back for the new shoe."),) * 2,
    Kind.OFFERED: (gettext_lazy("You offered another game."), gettext_lazy("%(name)s offered another game.")),
    Kind.ACCEPTED: (gettext_lazy("You went to the new game."), gettext_lazy("%(name)s went to the new game.")),
    Kind.DECLINED: (gettext_lazy("You declined another game."), gettext_lazy("%(name)s declined another game.")),
    Kind.WITHDREW: (gettext_lazy("You withdrew your offer."), gettext_lazy("%(name)s withdrew the offer.")),
}

# On the felt, an event takes the place of earlier ones on its topic: the table's, or its own seat's.
TABLE_TOPICS: dict[str, str] = dict.fromkeys((Kind.CLOSED, Kind.OPENED, Kind.REPLACED), "invitation") | {
    Kind.HOST: "host"
}
SEAT_TOPICS: dict[str, str] = {
    **dict.fromkeys((Kind.JOINED, Kind.CAME_BACK, Kind.LEFT, Kind.REMOVED, Kind.BROKE, Kind.AWAY), "presence"),
    **dict.fromkeys((Kind.OFFERED, Kind.ACCEPTED, Kind.DECLINED, Kind.WITHDREW), "offer"),
}


class ShownEvent(NamedTuple):
    number: int
    text: str


class Events(NamedTuple):
    log: tuple[ShownEvent, ...] = ()  # Newest first.
    fresh: tuple[ShownEvent, ...] = ()  # For the felt.


def present_events(state: GameState[G]) -> Events:
    if not (events := state.events):
        return Events()
    speakers = seat_speakers(state, short_name)
    shown = {event: _shown(event, speakers) for event in events}
    current = _latest_on_each_topic(_since_arrival(state, events))
    if state.game.finished:
        current = [event for event in current if event.kind != Kind.HOST]
    fresh = [event for event in current if _is_fresh(state, event) and not _is_told_at_length(state, event)]
    return Events(tuple(reversed(shown.values())), tuple(shown[event] for event in fresh[-MOST_ON_THE_FELT:]))


def _shown(event: Event, speakers: Speakers) -> ShownEvent:
    who, (own, other) = speakers[event.seat], SENTENCES[event.kind]
    return ShownEvent(event.number, who.says(str(own), str(other)))


def _since_arrival(state: GameState[G], events: list[Event]) -> list[Event]:
    """Leave out what happened before the viewer last sat down."""
    own = {seat.number for seat in state.viewer_seats[:1]}
    arrivals = [event.number for event in events if event.seat in own and event.kind in (Kind.JOINED, Kind.CAME_BACK)]
    return [event for event in events if event.number >= max(arrivals, default=0)]


def _latest_on_each_topic(events: list[Event]) -> list[Event]:
    latest = {TABLE_TOPICS.get(event.kind) or (event.seat, SEAT_TOPICS.get(event.kind)): event for event in events}
    return sorted(latest.values())


def _is_fresh(state: GameState[G], event: Event) -> bool:
    """Return whether it is of this turn or, since a friend's move may have followed at once, of the last moments."""
    if event.turn == state.game.turn:
        return True
    return state.has_friends and timezone.now().timestamp() - event.time < FRESH_SECONDS


def _is_told_at_length(state: GameState[G], event: Event) -> bool:
    """Return whether the table says this to the viewer anyway: in their ending, or as an offer or an absence."""
    if event.kind == Kind.OFFERED:
        return True
    if state.seat(event.seat) not in state.viewer_seats:
        return False
    return event.kind == Kind.AWAY or (SEAT_TOPICS.get(event.kind) == "presence" and not state.viewer_active_seats)
