"""What follows by itself from a bet, a move or a departure: the deal, absent seats' moves, payouts, the end."""

from collections.abc import Sequence

from django.utils import timezone

from cardsite.engine.blackjack import round as engine
from cardsite.engine.blackjack.moves import can_play
from cardsite.engine.blackjack.play import deal, play
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.blackjack.settle import net, outcome, verdict
from cardsite.engine.blackjack.shoe import is_spent
from cardsite.engine.chips import CHIP
from cardsite.engine.ruleset import HOUSE
from cardsite.games import boards
from cardsite.games.models import Result, Seat, new_server_seed
from cardsite.games.sitting import not_ready

from .coach import grading
from .models import BlackjackSitting, Mark, Round


def able_to_bet(sitting: BlackjackSitting, seats: Sequence[Seat]) -> list[Seat]:
    return [seat for seat in seats if can_play(sitting.game.table_rules, seat.chips)]


def awaited(sitting: BlackjackSitting) -> list[Seat]:
    """The seat in turn or, once someone has bet, those who have not."""
    if state := sitting.game.live_round:
        return [sitting.seat(state.hand.seat)]
    return not_ready(_bettors(sitting))


def deal_if_all_have_bet(sitting: BlackjackSitting) -> None:
    game, bettors = sitting.game, _bettors(sitting)
    if game.live_round or not bettors or not all(seat.wish for seat in bettors):
        return
    if not game.dealt:
        sitting.fix_player_seed()
    for seat in bettors:
        seat.wish = ""
    stakes = [engine.Stake(seat.number, seat.chips, seat.last_bet) for seat in bettors]
    carry_on(sitting, deal(game.table_rules, stakes, game.shoe))


def carry_on(sitting: BlackjackSitting, state: engine.Round, mark: Mark | None = None) -> None:
    sitting.advance()
    sitting.game.put_on_table(state, mark)
    if state.over:
        _end_round(sitting, state)
    else:
        _play_for_an_absent_seat(sitting, state)


def go_on(sitting: BlackjackSitting) -> None:
    """After a seat has gone, or been found away."""
    if state := sitting.game.live_round:
        _play_for_an_absent_seat(sitting, state)
    elif sitting.present:
        deal_if_all_have_bet(sitting)
    else:
        _finish(sitting)


def leave(sitting: BlackjackSitting, seats: Sequence[Seat]) -> None:
    for seat in seats:
        _see_off(sitting.game.table_rules, seat)
    go_on(sitting)


def _bettors(sitting: BlackjackSitting) -> list[Seat]:
    return able_to_bet(sitting, sitting.attending)


def _play_for_an_absent_seat(sitting: BlackjackSitting, state: engine.Round) -> None:
    seat = sitting.seat(state.hand.seat)
    if seat.away or seat.left:
        move = engine.Move.DECLINE if state.offered else engine.Move.STAND
        carry_on(sitting, play(state, move, sitting.game.shoe), Mark.FORCED)


def _end_round(sitting: BlackjackSitting, state: engine.Round) -> None:
    game = sitting.game
    game.round_count += 1
    game.dealt += len(state.cards)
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
    for seat in [*(seat for seat in seats if seat.left), *_broke(sitting)]:
        _see_off(state.rules, seat)
    _drop_early_bets_that_cannot_stand(sitting)
    if not sitting.present:
        _finish(sitting)
    elif is_spent(state.rules, game.dealt):
        _new_shoe(sitting)


def _drop_early_bets_that_cannot_stand(sitting: BlackjackSitting) -> None:
    """Those that this round has made too dear; and all, if dealing them now would sweep its result away unseen."""
    early = [seat for seat in sitting.seats if seat.wish]
    all_have_bet = early and not awaited(sitting)
    for seat in early:
        if all_have_bet or seat.last_bet > seat.chips:
            seat.wish = ""


def _settle(seat: Seat, state: engine.Round) -> None:
    hands = state.hands_of(seat.number)
    seat.chips += net(state, seat.number)
    seat.tally(verdict(state, seat.number))
    seat.naturals += sum(hand.natural for hand in hands)
    seat.busts += sum(hand.bust for hand in hands)


def _broke(sitting: BlackjackSitting) -> list[Seat]:
    """A player is out once no seat at their screen can pay the minimum bet."""
    screens = (sitting.played_with(seat) for seat in sitting.present if not seat.extra)
    return [seat for screen in screens if not able_to_bet(sitting, screen) for seat in screen]


def _see_off(rules: Rules, seat: Seat) -> None:
    """For a seat that goes in mid-round, this is done again once its hand is paid."""
    seat.left, seat.wish = seat.left or timezone.now(), ""
    if seat.rounds:
        seat.score = seat.chips - rules.starting_chips * CHIP if rules.betting else None
        seat.result = Result.of(seat.wins - seat.losses if seat.score is None else seat.score)


def _new_shoe(sitting: BlackjackSitting) -> None:
    game = sitting.game
    sitting.reveal_seed()
    game.server_seed, game.player_seed = new_server_seed(), ""
    game.seed_number += 1
    game.dealt = 0


def _finish(sitting: BlackjackSitting) -> None:
    game, first = sitting.game, sitting.seats[0]
    sitting.finish()
    if game.table != HOUSE:
        boards.enter(sitting, game.table_rules.fingerprint, first.best_streak if first.score is None else first.score)
