"""The table as one viewer sees it: the felt, their chips and their buttons."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cardsite.engine.blackjack.moves import INSURANCE_MOVES, can_play, legal_moves, table_moves
from cardsite.engine.blackjack.round import Move, Round
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.blackjack.shoe import shoe_size
from cardsite.engine.chips import CHIP, say_chips, write_chips
from cardsite.games.kinds import Typed
from cardsite.games.models import Seat
from cardsite.games.sitting import Speaker
from cardsite.games.words import counted, signed_chips

from . import felt, story
from .coach.hints import Coaching, coaching
from .felt import Felt, Place
from .flow import able_to_bet
from .models import BlackjackGame, BlackjackSitting, Mark
from .writes import may_bet, may_leave

KEYS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


class Button(NamedTuple):
    action: str
    label: str
    key: str
    legal: bool


@dataclass
class ShownTable:
    round: str
    felt: Felt
    story: str
    spoken: str
    new_cards: str
    in_turn: str
    decks: str
    cards_left: str
    shoe_size: str
    betting: bool
    may_bet: bool
    may_leave: bool
    deal_label: str
    insurance_offered: bool
    buttons: tuple[Button, ...]
    chips: str  # The viewer's, as a number for programs.
    own: Place
    shared_screen: bool
    chip_values: tuple[tuple[str, str], ...]
    results: list[str]
    coach: Coaching | None


def show_table(sitting: BlackjackSitting, typed: Typed) -> ShownTable:
    game, own, speakers = sitting.game, sitting.own, sitting.speakers()
    rules, live = game.table_rules, game.live_round
    state = game.steps[-1] if game.steps else None
    here = sitting.played_here
    legal = legal_moves(live) if live and sitting.seat(live.hand.seat) in here else ()
    places = _places(sitting, state, typed)
    left = max(0, shoe_size(rules) - game.dealt - (len(live.cards) if live else 0))
    shown, spoken = story.in_two_parts(state, speakers) if state else ("", "")
    return ShownTable(
        round=str(game.round_on_table),
        felt=felt.lay_out(rules, state, list(places.values())),
        story=(shown + _shuffle_news(game, state) if state else _welcome(sitting)) + _own_news(own, live),
        spoken=spoken,
        new_cards=story.new_cards(_latest_steps(game), speakers) if state else "",
        in_turn=speakers[live.hand.seat].label if live else "",
        decks=counted(rules.decks, "deck"),
        cards_left=str(left),
        shoe_size=str(shoe_size(rules)),
        betting=rules.betting,
        may_bet=may_bet(sitting),
        may_leave=may_leave(sitting),
        deal_label="Bet" if len(sitting.present) > len(here) and rules.betting else "Deal",
        insurance_offered=Move.INSURE in legal,
        buttons=_buttons(rules, legal),
        chips=str(write_chips(_spare_chips(own, live))),
        own=places[own.number],
        shared_screen=len(sitting.at_screen) > 1,
        chip_values=_chip_values(rules),
        coach=coaching(sitting, bool(legal)),
        results=[_result(rules, seat, speakers[seat.number], live) for seat in sitting.at_screen if seat.left],
    )


def _welcome(sitting: BlackjackSitting) -> str:
    rules = sitting.game.table_rules
    if sitting.own.left or sitting.own.wish:
        return ""
    if rules.betting:
        return f"Bet from {rules.min_bet:,} to {rules.max_bet:,}{'' if sitting.has_friends else ', then deal'}."
    return f"Deal to begin. Get closer to {rules.target} than the dealer, without going over."


def _latest_steps(game: BlackjackGame) -> list[Round]:
    """From before the last move that a player chose, since forced ones came with it."""
    chosen = len(game.on_table["marks"].rstrip(Mark.FORCED))
    return [game.steps[chosen - 1], game.steps[-1]] if chosen else game.steps[-1:]


def _own_news(own: Seat, live: Round | None) -> str:
    if own.left:
        return " The host removed you from this table." * own.removed
    if own.away:
        return " The others went on without you. Bet to play again."
    return " You play from the next round." if live and own.number and not live.hands_of(own.number) else ""


def _shuffle_news(game: BlackjackGame, state: Round) -> str:
    ran_out = game.on_table["dealt"] + len(state.cards) > shoe_size(state.rules)
    retired = state.over and not game.dealt and not game.finished
    news = " The shoe ran out in this round, so more cards were shuffled." if ran_out else ""
    return news + (" Fresh shuffle next round." if retired else "")


@lru_cache(maxsize=256)
def _buttons(rules: Rules, legal: tuple[Move, ...]) -> tuple[Button, ...]:
    moves = (move for move in table_moves(rules) if move not in INSURANCE_MOVES)
    return tuple(Button(move.value, move.capitalize(), KEYS[move], move in legal) for move in moves)


def _places(sitting: BlackjackSitting, state: Round | None, typed: Typed) -> dict[int, Place]:
    game, speakers = sitting.game, sitting.speakers()
    rules, in_round = game.table_rules, felt.seats_in_round(state, speakers) if state else {}
    bettors = able_to_bet(sitting, sitting.played_here) if rules.betting else []
    bets = {seat.number: _next_bet(rules, seat) for seat in bettors}
    bets.update(zip(bets, typed.get("bet", []), strict=False))
    return {
        seat.number: Place(
            in_round.get(seat.number) or felt.ShownSeat(str(seat.number), speakers[seat.number].label),
            _standing(rules, seat, game.live_round),
            bets.get(seat.number),
            str(min(rules.max_bet, seat.chips // CHIP)),
            _status(seat) if not game.finished else "",
        )
        for seat in sitting.seats
        if not seat.left or seat.number in in_round or seat is sitting.own
    }


def _status(seat: Seat) -> str:
    if seat.wish:
        return f"Bets {say_chips(seat.last_bet)}" if seat.last_bet else "Ready"
    return "Removed" if seat.removed else "Left" if seat.left else "Away" if seat.away else ""


def _next_bet(rules: Rules, seat: Seat) -> str:
    return str(min(seat.last_bet // CHIP or rules.min_bet, seat.chips // CHIP))


def _spare_chips(seat: Seat, live: Round | None) -> int:
    return live.spare_chips(seat.number) if live and live.hands_of(seat.number) else seat.chips


def _standing(rules: Rules, seat: Seat, live: Round | None) -> str:
    if not rules.betting:
        return f"{seat.wins:,} won · {seat.losses:,} lost · {seat.ties:,} tied"
    return say_chips(_spare_chips(seat, live)) + ("" if can_play(rules, seat.chips) else " (out)")


@lru_cache(maxsize=256)
def _chip_values(rules: Rules) -> tuple[tuple[str, str], ...]:
    """Three chips that suit the table's limits."""
    values = [value for value in (*felt.CHIP_VALUES, 1000, 5000, 25_000) if value <= rules.max_bet]
    smallest = max(index for index, value in enumerate(values) if value <= rules.min_bet)
    return tuple((str(value), f"{value // 1000}k" if value >= 1000 else str(value)) for value in values[smallest:][:3])


def _result(rules: Rules, seat: Seat, who: Speaker, live: Round | None) -> str:
    if live and live.hands_of(seat.number):
        return f"{who.whose} hand stands, and its result will be in your history."
    if not seat.rounds:
        return f"{who.label} left without playing a round."
    rounds = counted(seat.rounds, "round")
    if seat.score is None:
        return f"{who.label} won {seat.wins:,} of {rounds}, with a longest streak of {seat.best_streak:,}."
    went = f"left with {say_chips(seat.chips)} chips"
    if not can_play(rules, seat.chips):
        went = "fell below the minimum bet" if seat.chips else "ran out of chips"
    return f"{who.label} {went} after {rounds}. Score: {signed_chips(seat.score)}."
