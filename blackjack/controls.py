"""The viewer's purse, bets and buttons."""

from functools import lru_cache
from typing import NamedTuple

from cardsite.engine.blackjack.moves import INSURANCE_MOVES, can_play, table_moves
from cardsite.engine.blackjack.round import Move, Round
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.chips import CHIP, say_chips, write_chips
from cardsite.games.kinds import Typed
from cardsite.games.models import Seat

from .felt import CHIP_VALUES, BetBox
from .flow import able_to_bet
from .models import BlackjackSitting
from .writes import may_bet, may_leave

KEYS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


class Button(NamedTuple):
    action: str
    label: str
    key: str
    legal: bool


class Controls(NamedTuple):
    chip_values: tuple[tuple[str, str], ...]
    deal_label: str
    may_bet: bool
    may_leave: bool
    buttons: tuple[Button, ...]


class Purse(NamedTuple):
    label: str
    value: str
    chips: str  # As a number for programs, at a table with betting.
    is_own: bool = False  # A shared screen shows whose turn it is instead.


def controls(sitting: BlackjackSitting, legal: tuple[Move, ...]) -> Controls:
    rules = sitting.game.table_rules
    return Controls(
        chip_values=_chip_values(rules) if rules.betting else (),
        deal_label="Bet" if len(sitting.present) > len(sitting.played_here) and rules.betting else "Deal",
        may_bet=may_bet(sitting),
        may_leave=may_leave(sitting),
        buttons=_buttons(rules, legal),
    )


def purse(sitting: BlackjackSitting) -> Purse:
    game, own = sitting.game, sitting.own
    rules, live = game.table_rules, game.live_round
    chips = str(write_chips(_spare_chips(own, live))) if rules.betting else ""
    if len(sitting.at_screen) == 1:
        return Purse("Your chips" if rules.betting else "", standing(rules, own, live), chips, is_own=True)
    if live:
        return Purse("To play", str(sitting.seat(live.hand.seat)), chips)
    return Purse("Rounds", str(game.round_count), chips)


def standing(rules: Rules, seat: Seat, live: Round | None) -> str:
    if not rules.betting:
        return f"{seat.wins:,} won · {seat.losses:,} lost · {seat.ties:,} tied"
    return say_chips(_spare_chips(seat, live)) + ("" if can_play(rules, seat.chips) else " (out)")


def bet_boxes(sitting: BlackjackSitting, typed: Typed) -> dict[int, BetBox]:
    """By seat, for those that the viewer bets for."""
    rules, placed = sitting.game.table_rules, not may_bet(sitting)
    bettors = able_to_bet(sitting, sitting.played_here) if rules.betting else []
    kept, moment = iter(typed.get("bet", [])), f"{sitting.game.round_on_table}{'-placed' * placed}"
    return {
        seat.number: BetBox(
            id=f"{seat.number}-{moment}",
            value=next(kept, str(min(seat.last_bet // CHIP or rules.min_bet, seat.chips // CHIP))),
            most=str(min(rules.max_bet, seat.chips // CHIP)),
            placed=placed,
        )
        for seat in bettors
    }


def _spare_chips(seat: Seat, live: Round | None) -> int:
    return live.spare_chips(seat.number) if live and live.hands_of(seat.number) else seat.chips


@lru_cache(maxsize=256)
def _buttons(rules: Rules, legal: tuple[Move, ...]) -> tuple[Button, ...]:
    moves = (move for move in table_moves(rules) if move not in INSURANCE_MOVES)
    return tuple(Button(move.value, move.capitalize(), KEYS[move], move in legal) for move in moves)


@lru_cache(maxsize=256)
def _chip_values(rules: Rules) -> tuple[tuple[str, str], ...]:
    """Three chips that suit the table's limits."""
    values = [value for value in (*CHIP_VALUES, 1000, 5000, 25_000) if value <= rules.max_bet]
    smallest = max(index for index, value in enumerate(values) if value <= rules.min_bet)
    return tuple((str(value), f"{value // 1000}k" if value >= 1000 else str(value)) for value in values[smallest:][:3])
