"""What the table's template gets, whichever the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext as _

from .. import leavers, queries, registry
from ..forms import SubmittedValues
from ..registry import GameType
from ..state import G, GameState
from ..text import Speaker, seat_speakers
from .confirmations import Confirmation
from .ending import present_ending
from .events import Events, ShownEvent, present_events
from .friends import FriendsPanel, InvitePanel, PlayerRow, present_friends, present_invite
from .offers import OfferPanel, present_offer


class Switch(NamedTuple):
    """An option of the game. Its button posts `<name>-on` or `<name>-off`."""

    name: str
    label: str
    on: bool


class Headline(NamedTuple):
    """The large words in the middle of the felt."""

    text: str
    tone: str = ""  # "won" or "lost", or one that gets a moment: "blackjack", "war" or "victory".


class InTurn(NamedTuple):
    """The seat at this screen that must move, and a number that changes with its hand."""

    seat: int
    hand: int


@dataclass(kw_only=True)
class ShownTable:
    """What the shared frame draws. A game's subclass adds what its own blocks draw."""

    round_number: int
    felt: object = None  # For the game's `_felt.html`.
    story: str = ""  # What has just happened, in full.
    caption: str | None = None  # If given, this is shown, and the story is only read aloud.
    new_cards: str = ""  # The cards that have just come, for a screen reader.
    news: Sequence[str] = ()  # Shown and read aloud.
    results: Sequence[str] = ()  # How the game ended for each seat at this screen.
    mode: str = "moves"  # What the dock is for. When this changes, it takes no press for a moment.
    in_turn: InTurn | None = None
    switches: tuple[Switch, ...] = ()
    confirmations: tuple[Confirmation, ...] = ()
    rematch: bool = False  # Whether playing again is with the same friend.


class ShufflePanel(NamedTuple):
    commitment: str
    player_seed: str
    last_revealed: str
    phrases: tuple[tuple[str, str], ...]


class TableChrome(NamedTuple):
    """What stays the same from move to move, for the pieces that are drawn once."""

    game_type: GameType[Any]
    key: str
    title: str
    whole_page: bool
    over: bool
    is_host: bool
    asks_name: bool
    inviting: bool  # Whether the page opens with the invitation showing.
    invite: InvitePanel | None


class TableMenu(NamedTuple):
    """What the bar's menus hold. It changes only now and then, so they are one piece."""

    chrome: TableChrome
    shuffle: ShufflePanel
    switches: tuple[Switch, ...]
    log: tuple[ShownEvent, ...]
    offer: OfferPanel | None
    is_waiting: bool  # For an answer to the offer, which the dock can then withdraw.
    players: tuple[PlayerRow, ...]
    may_react: bool
    reactions_on: bool


def table_context(
    request: HttpRequest, whole: GameState[G], submitted: SubmittedValues, whole_page: bool
) -> dict[str, Any]:
    keeps_up = whole.viewer_active_seats or queries.is_watching(whole)
    state = whole if keeps_up else leavers.limited_view(whole, whole.viewer_seat)
    game, game_type = state.game, registry.get(state.game.kind)
    if submitted.get("turn") != [str(game.turn)]:  # An older form may have had other seats in it.
        submitted = {}
    phrases = _phrase_boxes(state, submitted) if game_type.seed_is_unused(game) else ()
    shuffle = ShufflePanel(game.seed.commitment, game.player_seed, game.last_revealed, phrases)
    chrome, table = _chrome(request, state, whole_page), game_type.present_table(state, submitted)
    friends, events, offer = present_friends(whole), present_events(state), present_offer(whole)
    return {
        "table_template": f"{game.kind}/_table.html",
        "heading": heading(state),
        "request": request,
        "address": request.path,
        "turn": str(game.turn),
        "your_turn": bool(friends and friends.your_turn),
        "chrome": chrome,
        "menu": _menu(chrome, shuffle, table, events, friends, None if chrome.over else offer),
        "shuffle": shuffle,
        "ending": None if state.viewer_active_seats else present_ending(state),
        "friends": friends,
        "events": events,
        "offer": offer,
        "table": table,
    }


def _menu(
    chrome: TableChrome,
    shuffle: ShufflePanel,
    table: ShownTable,
    events: Events,
    friends: FriendsPanel | None,
    offer: OfferPanel | None,
) -> TableMenu:
    return TableMenu(
        chrome=chrome,
        shuffle=shuffle,
        switches=table.switches,
        log=events.log,
        offer=offer,
        is_waiting=bool(offer) and table.mode == "wait",
        players=friends.players if friends else (),
        may_react=bool(friends and friends.may_react),
        reactions_on=bool(friends and friends.reactions_on),
    )


def _chrome(request: HttpRequest, state: GameState[G], whole_page: bool) -> TableChrome:
    game, game_type, playing = state.game, registry.get(state.game.kind), bool(state.viewer_active_seats)
    is_host = playing and game_type.takes_friends(game) and state.viewer_seat is state.host
    asks_name = is_host and not game.invitation and _is_nameless(state)
    invite = present_invite(request, state) if playing and (game.invitation or state.has_friends) else None
    wants_to_invite = is_host and not game.turn and not state.has_friends and "invite" in request.GET
    inviting = whole_page and bool(wants_to_invite or (invite and invite.link and invite.unused))
    return TableChrome(
        game_type, game.key, game_type.table_title(game), whole_page, not playing, is_host, asks_name, inviting, invite
    )


def heading(state: GameState[G]) -> str:
    game_type = registry.get(state.game.kind)
    # Translators: a page's heading, as in "Blackjack: Casino".
    return _("%(game)s: %(table)s") % {"game": game_type.title, "table": game_type.table_title(state.game)}


def _is_nameless(state: GameState[G]) -> bool:
    return not state.viewer_seat.name and bool(state.viewer and not state.viewer.seat_name)


def _phrase_boxes(state: GameState[G], submitted: SubmittedValues) -> tuple[tuple[str, str], ...]:
    """Return a box for each seat at this screen: its label, and what it holds."""
    speakers, typed = seat_speakers(state), iter(submitted.get("player_seed", []))
    return tuple((_phrase_label(speakers[seat.number]), next(typed, seat.phrase)) for seat in state.viewer_active_seats)


def _phrase_label(who: Speaker) -> str:
    return who.says(_("Your phrase, if you like"), _("%(name)s’s phrase, if you like"))
