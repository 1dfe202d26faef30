"""The viewer's chips, and what the dock and the menu offer at this moment."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from cardsite.core import numbers
from cardsite.core.caching import cache_by_language
from cardsite.engine.blackjack.round import Move, Round
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.chips import CHIP, write_chips
from cardsite.games.forms import SubmittedValues
from cardsite.games.models import Seat
from cardsite.games.presenters.confirmations import Confirmation
from cardsite.games.queries import seats_that_may_rejoin
from cardsite.games.text import seat_name

from .. import words
from ..models import BlackjackState
from ..queries import able_to_bet, may_bet, may_leave
from .felt import CHIP_VALUES, BetBox

KEYS = {Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


class Button(NamedTuple):
    action: str
    label: str
    key: str


class Dock(NamedTuple):
    mode: str  # "bet", "moves", "insurance" or "wait".
    chip_values: tuple[tuple[str, str], ...] = ()
    deal_label: str = ""
    extra_moves: tuple[Button, ...] = ()
    may_hit: bool = False
    insurance_cost: str = ""


class Purse(NamedTuple):
    """What the bar shows of the viewer's fortunes."""

    label: str
    value: str
    chips: str  # As a number for programs, at a table with betting.


def present_dock(state: BlackjackState, legal: tuple[Move, ...]) -> Dock:
    rules, live = state.game.table_rules, state.game.live_round
    if live and Move.INSURE in legal:
        return Dock("insurance", insurance_cost=numbers.chips(live.stake_of(live.hand.seat).insurance))
    if legal:
        extras = tuple(Button(move.value, words.label(move), key) for move, key in KEYS.items() if move in legal)
        return Dock("moves", extra_moves=extras, may_hit=Move.HIT in legal)
    if not may_bet(state):
        return Dock("wait")
    return Dock("bet", _chip_values(rules) if rules.betting else (), _deal_label(state))


def present_purse(state: BlackjackState) -> Purse:
    game, own = state.game, state.viewer_seat
    chips = str(write_chips(spare_chips(own, game.live_round))) if game.table_rules.betting else ""
    if len(state.viewer_seats) > 1:
        number = game.round_on_table
        return Purse("", _("Round %(number)s") % {"number": numbers.number(number)} if number else "", chips)
    if chips:
        return Purse(_("Your chips"), numbers.chips(spare_chips(own, game.live_round)), chips)
    tally = {"wins": numbers.number(own.wins), "rounds": numbers.number(own.rounds)}
    # Translators: rounds won, of rounds played. There is little room.
    return Purse("", _("Won %(wins)s of %(rounds)s") % tally if own.rounds else "", "")


def bet_boxes(state: BlackjackState, submitted: SubmittedValues) -> dict[int, BetBox]:
    """Return a box, by seat number, for each seat that the viewer may bet for now."""
    rules = state.game.table_rules
    if not rules.betting or not may_bet(state):
        return {}
    typed = iter(submitted.get("bet", []))
    return {
        seat.number: BetBox(
            id=f"{seat.number}-{state.game.round_count}",
            value=next(typed, str(min(seat.last_bet // CHIP or rules.min_bet, seat.chips // CHIP))),
            most=str(min(rules.max_bet, seat.chips // CHIP)),
        )
        for seat in able_to_bet(state, state.viewer_active_seats)
    }


def ways_to_leave(state: BlackjackState) -> tuple[Confirmation, ...]:
    seats = state.viewer_active_seats
    if not seats or not may_leave(state):
        return ()
    if len(seats) == 1:
        label, question, singly = _("Leave the table"), _("Leave the table, and save your score?"), []
    else:
        label, question, singly = _("Everyone leaves"), _("End the game for everyone at this screen?"), seats
    return Confirmation("leave", label, question, pgettext("button", "Leave"), "leave"), *map(_one_leaves, singly)


def ways_to_come_back(state: BlackjackState) -> tuple[Confirmation, ...]:
    return tuple(map(_one_comes_back, seats_that_may_rejoin(state)))


def spare_chips(seat: Seat, live: Round | None) -> int:
    """Return a seat's chips, less what is at stake."""
    return live.spare_chips(seat.number) if live and live.hands_of(seat.number) else seat.chips


def _one_leaves(seat: Seat) -> Confirmation:
    named, number = {"name": seat_name(seat)}, str(seat.number)
    label, question = _("%(name)s leaves") % named, _("Is %(name)s leaving? The others play on.") % named
    return Confirmation(f"leave-{number}", label, question, pgettext("button", "Leave"), "leave", seat=number)


def _one_comes_back(seat: Seat) -> Confirmation:
    named, number = {"name": seat_name(seat)}, str(seat.number)
    label, question = _("%(name)s comes back") % named, _("Is %(name)s back? They play from the next round.") % named
    button = pgettext("a player who comes back", "Sit down")
    return Confirmation(f"back-{number}", label, question, button, "come-back", seat=number, danger=False)


def _deal_label(state: BlackjackState) -> str:
    here = state.viewer_active_seats
    if len(state.remaining_seats) == len(here):
        return pgettext("button", "Deal")
    if not state.game.table_rules.betting:
        return pgettext("button", "Ready")
    return pgettext("button", "Change bet") if any(seat.wish for seat in here) else pgettext("button", "Bet")


@cache_by_language(256)
def _chip_values(rules: Rules) -> tuple[tuple[str, str], ...]:
    """Pick three chips that suit the table's limits."""
    values = [value for value in (*CHIP_VALUES, 1000, 5000, 25_000) if value <= rules.max_bet]
    smallest = max(index for index, value in enumerate(values) if value <= rules.min_bet)
    return tuple((str(value), _chip_label(value)) for value in values[smallest:][:3])


def _chip_label(value: int) -> str:
    # Translators: printed on a chip of 1,000, 5,000 or 25,000, which has room for three or four characters.
    return _("%(thousands)sk") % {"thousands": value // 1000} if value >= 1000 else str(value)
