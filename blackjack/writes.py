"""What a player can do at a blackjack table. These work in memory; `games.turns.write` stores the result."""

from collections.abc import Sequence

from django.conf import settings
from django.http import QueryDict

from cardsite.engine.blackjack import round as engine
from cardsite.engine.blackjack.play import play
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.chips import CHIP
from cardsite.engine.errors import IllegalMove
from cardsite.engine.ruleset import HOUSE, HOUSE_NAME
from cardsite.games.forms import UNKNOWN_MOVE, read_phrases
from cardsite.games.models import Seat
from cardsite.games.starting import NewGame

from . import flow
from .coach import grading
from .forms import read_stake
from .house import offers_betting
from .models import BlackjackGame, BlackjackSitting


def new_game(table: str, table_name: str, rules: Rules, names: Sequence[str]) -> NewGame:
    game = BlackjackGame(kind=rules.game, table=table, table_name=table_name, rules=rules.written())
    return game, [new_seat(game, name) for name in names]


def new_seat(game: BlackjackGame, name: str = "") -> Seat:
    return Seat(name=name, chips=game.table_rules.starting_chips * CHIP)


def again(sitting: BlackjackSitting) -> NewGame:
    game = sitting.game
    if game.table_rules.betting and not offers_betting():
        raise IllegalMove("This site no longer has games with chips. Choose another table.")
    table = settings.TABLES.get(game.table)
    # If the table has changed or gone, these are now the player's own rules.
    key, name = (table.key, table.name) if table and table.rules == game.table_rules else (HOUSE, HOUSE_NAME)
    return new_game(key, name, game.table_rules, [seat.name for seat in sitting.at_screen])


def move(sitting: BlackjackSitting, action: str, data: QueryDict) -> None:
    if action == "deal":
        _bet(sitting, data)
    elif action == "leave":
        if not may_leave(sitting):
            raise IllegalMove("Finish this round first: you can leave between rounds.")
        flow.leave(sitting, sitting.played_here)
    elif action in tuple(engine.Move):
        _play(sitting, action)
    else:
        _ask_the_coach(sitting, action)


def vacate(sitting: BlackjackSitting, seat: Seat) -> None:
    flow.leave(sitting, sitting.played_with(seat))


def may_bet(sitting: BlackjackSitting) -> bool:
    """A seat that is sitting out can bet for the next round at any time: the others would not wait for it."""
    return not sitting.game.live_round or sitting.own.away


def may_leave(sitting: BlackjackSitting) -> bool:
    state = sitting.game.live_round
    return not state or not any(state.hands_of(seat.number) for seat in sitting.played_here)


def _ask_the_coach(sitting: BlackjackSitting, asked: str) -> None:
    own = sitting.own
    if asked == "hint" or (asked == "hints-off" and own.hints_on):  # A hint that was seen stays seen.
        own.hint_turn = sitting.game.turn
    if asked in ("hints-on", "hints-off"):
        own.hints_on = asked == "hints-on"
    elif asked in ("remarks-on", "remarks-off"):
        own.remarks_on = asked == "remarks-on"
    elif asked != "hint":
        raise IllegalMove(UNKNOWN_MOVE)


def _bet(sitting: BlackjackSitting, data: QueryDict) -> None:
    if not may_bet(sitting):
        raise IllegalMove("Finish this round first: you can deal between rounds.")
    stakes = _read_stakes(sitting, data.getlist("bet"))
    if sitting.game.shoe_is_fresh:
        read_phrases(data, sitting.played_here)
    for stake in stakes:
        sitting.seat(stake.seat).last_bet = stake.bet
    sitting.wish([sitting.seat(stake.seat) for stake in stakes], "deal", not sitting.game.live_round)
    sitting.own.away = False
    flow.deal_if_all_have_bet(sitting)


def _read_stakes(sitting: BlackjackSitting, bets: list[str]) -> list[engine.Stake]:
    """The form has a bet for each seat that is still in. One for every seat, in or out, is taken too."""
    rules, everyone = sitting.game.table_rules, sitting.played_here
    seats = flow.able_to_bet(sitting, everyone)
    if rules.betting and len(bets) not in (len(seats), len(everyone)):
        raise IllegalMove("Give one bet for each seat.")
    typed = dict(zip((seat.number for seat in (everyone if len(bets) > len(seats) else seats)), bets, strict=False))
    stakes = []
    for seat in seats:
        try:
            stakes.append(read_stake(rules, seat, typed.get(seat.number, "")))
        except IllegalMove as refusal:
            raise IllegalMove(f"{seat}: {refusal}" if len(everyone) > 1 else str(refusal)) from None
    return stakes


def _play(sitting: BlackjackSitting, action: str) -> None:
    state = sitting.game.live_round
    if not state:
        raise IllegalMove("No round is in play. Deal to start one.")
    if (in_turn := sitting.seat(state.hand.seat)) not in sitting.played_here:
        raise IllegalMove(f"It is {in_turn}’s turn.")
    after = play(state, action, sitting.game.shoe)
    flow.carry_on(sitting, after, grading.mark(sitting, state, after.moves[-1]))
