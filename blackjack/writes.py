"""Everything that changes a game of blackjack. These work in memory; `games.turns.write` stores the result."""

from collections.abc import Sequence

from django.conf import settings
from django.http import QueryDict
from django.utils import timezone

from cardsite.engine.blackjack import round as engine
from cardsite.engine.blackjack.moves import can_play
from cardsite.engine.blackjack.play import deal, play
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.blackjack.settle import net, outcome, verdict
from cardsite.engine.blackjack.shoe import is_spent
from cardsite.engine.chips import CHIP
from cardsite.engine.errors import IllegalMove
from cardsite.engine.ruleset import HOUSE, HOUSE_NAME
from cardsite.games import boards
from cardsite.games.forms import UNKNOWN_MOVE, read_phrases
from cardsite.games.models import Result, Seat, new_server_seed
from cardsite.games.starting import NewGame

from .coach import grading
from .forms import read_stake
from .house import offers_betting
from .models import BlackjackGame, BlackjackSitting, Mark, Round


def new_game(table: str, table_name: str, rules: Rules, names: Sequence[str]) -> NewGame:
    game = BlackjackGame(kind=rules.game, table=table, table_name=table_name, rules=rules.written())
    return game, [Seat(name=name, chips=rules.starting_chips * CHIP) for name in names]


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
        _deal(sitting, data)
    elif action == "leave":
        _check_between_rounds(sitting, "leave")
        _leave(sitting, sitting.played_here)
    elif action in tuple(engine.Move):
        _play(sitting, action)
    else:
        _ask_the_coach(sitting, action)


def vacate(sitting: BlackjackSitting, seat: Seat) -> None:
    _leave(sitting, sitting.played_with(seat))


def able_to_bet(sitting: BlackjackSitting, seats: Sequence[Seat]) -> list[Seat]:
    return [seat for seat in seats if can_play(sitting.game.table_rules, seat.chips)]


def _ask_the_coach(sitting: BlackjackSitting, wish: str) -> None:
    own = sitting.own
    if wish == "hint" or (wish == "hints-off" and own.hints_on):  # A hint that was seen stays seen.
        own.hint_turn = sitting.game.turn
    if wish in ("hints-on", "hints-off"):
        own.hints_on = wish == "hints-on"
    elif wish in ("remarks-on", "remarks-off"):
        own.remarks_on = wish == "remarks-on"
    elif wish != "hint":
        raise IllegalMove(UNKNOWN_MOVE)


def _check_between_rounds(sitting: BlackjackSitting, action: str) -> None:
    if sitting.game.live_round:
        raise IllegalMove(f"Finish this round first: you can {action} between rounds.")


def _deal(sitting: BlackjackSitting, data: QueryDict) -> None:
    _check_between_rounds(sitting, "deal")
    game, stakes = sitting.game, _read_stakes(sitting, data.getlist("bet"))
    if not game.dealt:
        read_phrases(data, sitting.played_here)
        sitting.fix_player_seed()
    for stake in stakes:
        sitting.seat(stake.seat).last_bet = stake.bet
    _carry_on(sitting, deal(game.table_rules, stakes, game.shoe))


def _read_stakes(sitting: BlackjackSitting, bets: list[str]) -> list[engine.Stake]:
    """The form has a bet for each seat that is still in. One for every seat, in or out, is taken too."""
    rules, everyone = sitting.game.table_rules, sitting.played_here
    seats = able_to_bet(sitting, everyone)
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
    after = play(state, action, sitting.game.shoe)
    _carry_on(sitting, after, grading.mark(sitting, state, after.moves[-1]))


def _carry_on(sitting: BlackjackSitting, state: engine.Round, mark: Mark | None = None) -> None:
    sitting.advance()
    sitting.game.put_on_table(state, mark)
    if state.over:
        _end_round(sitting, state)


def _end_round(sitting: BlackjackSitting, state: engine.Round) -> None:
    game = sitting.game
    game.round_count += 1
    seats = [sitting.seat(stake.seat) for stake in state.stakes]
    for seat in seats:
        _settle(seat, state)
        grading.tally(seat, game.steps, game.on_table["marks"])
    results = {
        "outcomes": " ".join(outcome(state, hand) for hand in state.hands),
        "net": [net(state, seat.number) for seat in seats],
        "leads": [seat.wins - seat.losses for seat in seats],
    }
    sitting.new_rows.append(Round(game_id=game.pk, number=game.round_count, **game.on_table, **results))
    game.dealt += len(state.cards)
    _see_off_the_broke(sitting)
    if not game.finished and is_spent(state.rules, game.dealt):
        _new_shoe(sitting)


def _settle(seat: Seat, state: engine.Round) -> None:
    hands = state.hands_of(seat.number)
    seat.chips += net(state, seat.number)
    seat.tally(verdict(state, seat.number))
    seat.naturals += sum(hand.natural for hand in hands)
    seat.busts += sum(hand.bust for hand in hands)


def _see_off_the_broke(sitting: BlackjackSitting) -> None:
    """A player leaves once no seat at their screen can pay the least bet."""
    for seat in sitting.present:
        screen = [] if seat.extra else sitting.played_with(seat)
        if screen and not able_to_bet(sitting, screen):
            _leave(sitting, screen)


def _new_shoe(sitting: BlackjackSitting) -> None:
    game = sitting.game
    sitting.reveal_seed()
    game.server_seed, game.player_seed = new_server_seed(), ""
    game.seed_number += 1
    game.dealt = 0


def _leave(sitting: BlackjackSitting, seats: Sequence[Seat]) -> None:
    game, rules = sitting.game, sitting.game.table_rules
    for seat in seats:
        seat.left = timezone.now()
        if seat.rounds:
            seat.score = seat.chips - rules.starting_chips * CHIP if rules.betting else None
            seat.result = Result.of(seat.wins - seat.losses if seat.score is None else seat.score)
    if not sitting.present:
        sitting.finish()
        first = sitting.seats[0]
        if game.table != HOUSE:
            boards.enter(sitting, rules.fingerprint, first.best_streak if first.score is None else first.score)
