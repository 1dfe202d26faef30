"""The table as one viewer sees it."""

from dataclasses import dataclass
from typing import NamedTuple

from cardsite.engine.blackjack.moves import can_play, legal_moves
from cardsite.engine.blackjack.round import Move, Round
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.blackjack.shoe import shoe_size
from cardsite.engine.chips import say_chips
from cardsite.games.kinds import Typed
from cardsite.games.models import Seat
from cardsite.games.sitting import Speaker
from cardsite.games.words import counted, signed_chips

from . import felt, story
from .coach.hints import Coaching, coaching
from .controls import Controls, Purse, bet_boxes, controls, purse, standing
from .felt import BetBox, Felt, Place
from .models import BlackjackGame, BlackjackSitting, Mark


class ShownShoe(NamedTuple):
    decks: str
    left: str
    size: str


@dataclass
class ShownTable:
    round: str
    shoe: ShownShoe
    felt: Felt
    story: str
    spoken: str
    new_cards: str
    betting: bool
    purse: Purse
    own_bet: BetBox | None  # At a shared screen, each seat has its box on the felt instead.
    controls: Controls
    results: list[str]
    coach: Coaching | None


def show_table(sitting: BlackjackSitting, typed: Typed) -> ShownTable:
    game, own, speakers = sitting.game, sitting.own, sitting.speakers()
    rules, live = game.table_rules, game.live_round
    state = game.steps[-1] if game.steps else None
    legal = legal_moves(live) if live and sitting.seat(live.hand.seat) in sitting.played_here else ()
    boxes = bet_boxes(sitting, typed)
    own_bet = boxes.pop(own.number, None) if len(sitting.at_screen) == 1 else None
    shown, spoken = story.in_two_parts(state, speakers) if state else ("", "")
    return ShownTable(
        round=str(game.round_on_table),
        shoe=_shoe(game),
        felt=felt.lay_out(rules, state, _places(sitting, state, speakers, boxes), Move.INSURE in legal),
        story=(shown + _shuffle_news(game, state) if state else _welcome(sitting)) + _own_news(own, live),
        spoken=spoken,
        new_cards=story.new_cards(_latest_steps(game), speakers) if state else "",
        betting=rules.betting,
        purse=purse(sitting),
        own_bet=own_bet,
        controls=controls(sitting, legal),
        coach=coaching(sitting, bool(legal)),
        results=[_result(rules, seat, speakers[seat.number], live) for seat in sitting.at_screen if seat.left],
    )


def _shoe(game: BlackjackGame) -> ShownShoe:
    size, live = shoe_size(game.table_rules), game.live_round
    left = max(0, size - game.dealt - (len(live.cards) if live else 0))
    return ShownShoe(counted(game.table_rules.decks, "deck"), str(left), str(size))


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


def _places(
    sitting: BlackjackSitting, state: Round | None, speakers: story.Speakers, boxes: dict[int, BetBox]
) -> list[Place]:
    game, in_round = sitting.game, felt.seats_in_round(state, speakers) if state else {}
    open_boxes = {number: box for number, box in boxes.items() if not box.placed}
    return [
        Place(
            in_round.get(seat.number) or felt.ShownSeat(speakers[seat.number].label),
            standing(game.table_rules, seat, game.live_round),
            open_boxes.get(seat.number),
            _status(seat) if not game.finished else "",
        )
        for seat in sitting.seats
        if not seat.left or seat.number in in_round or seat is sitting.own
    ]


def _status(seat: Seat) -> str:
    if seat.wish:
        return f"Bets {say_chips(seat.last_bet)}" if seat.last_bet else "Ready"
    return "Removed" if seat.removed else "Left" if seat.left else "Away" if seat.away else ""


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
