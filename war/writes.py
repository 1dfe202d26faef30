"""Everything that changes a game of War. These work in memory; `games.turns.write` stores the result."""

from collections.abc import Sequence

from django.http import QueryDict

from cardsite.engine import war as engine
from cardsite.engine.errors import IllegalMove
from cardsite.engine.ruleset import HOUSE, HOUSE_NAME
from cardsite.engine.shuffle import SeededShuffler
from cardsite.games import boards
from cardsite.games.forms import UNKNOWN_MOVE, read_phrases
from cardsite.games.models import Result, Seat
from cardsite.games.sitting import Sitting
from cardsite.games.starting import NewGame

from .models import Opponent, Round, WarGame

WarSitting = Sitting[WarGame]

FLIPS = {"flip": 1, "flip10": 10, "finish": engine.FULL_GAME}
TABLES = {"short": "Short game", "full": "Full game", HOUSE: HOUSE_NAME}
RANKED = engine.WarRules(face_down=1, round_limit=engine.FULL_GAME)


def new_game(opponent: str, rules: engine.WarRules, names: Sequence[str]) -> NewGame:
    table = {engine.SHORT_GAME: "short", engine.FULL_GAME: "full"}.get(rules.round_limit, HOUSE)
    if rules.face_down not in (1, 3):
        table = HOUSE
    game = WarGame(kind=rules.game, table=table, table_name=TABLES[table], rules=rules.written(), opponent=opponent)
    return game, [Seat(name=name) for name in names]


def again(sitting: WarSitting) -> NewGame:
    return new_game(sitting.game.opponent, sitting.game.table_rules, [seat.name for seat in sitting.at_screen])


def move(sitting: WarSitting, action: str, data: QueryDict) -> None:
    if action in FLIPS:
        if not sitting.game.round_count:
            read_phrases(data, sitting.played_here)
            sitting.fix_player_seed()
        _flip(sitting, FLIPS[action])
    elif action == "resign":
        vacate(sitting, _resigning(sitting, data.get("seat")))
    else:
        raise IllegalMove(UNKNOWN_MOVE)


def vacate(sitting: WarSitting, seat: Seat) -> None:
    _finish(sitting, engine.Result(1 - seat.number, "resignation"))


def _resigning(sitting: WarSitting, typed: object) -> Seat:
    seats = {str(seat.number): seat for seat in sitting.played_here}
    if typed is None and len(seats) == 1:
        return sitting.played_here[0]
    if typed not in seats:
        raise IllegalMove("Say which of the players at this screen resigns.")
    return seats[str(typed)]


def _flip(sitting: WarSitting, rounds: int) -> None:
    game = sitting.game
    shuffler = SeededShuffler(game.seed, game.shuffles)
    state = game.pick_up(shuffler)
    while state.rounds < game.round_count + rounds and not state.result:
        played = state.flip()
        sitting.new_rows.append(Round.of(game, state, played))
        _tally(sitting, played)
    game.put_down(state, shuffler)
    if state.result:
        _finish(sitting, state.result)
    else:
        sitting.advance()


def _tally(sitting: WarSitting, played: engine.Round) -> None:
    wars = len(played.comparisons(sitting.game.table_rules.face_down)) - 1
    for seat in sitting.seats:
        seat.tally(_verdict(seat, played.winner))
        seat.longest_war = max(seat.longest_war, wars)


def _finish(sitting: WarSitting, result: engine.Result) -> None:
    game = sitting.game
    sitting.finish()
    game.winner, game.ended_by = result.winner, result.by
    for seat in sitting.seats:
        seat.left, seat.result = game.finished, Result.of(_verdict(seat, result.winner))
    if game.opponent == Opponent.COMPUTER and game.table_rules == RANKED and result.winner == 0:
        boards.enter(sitting, RANKED.fingerprint, -game.round_count)


def _verdict(seat: Seat, winner: int | None) -> int:
    return 0 if winner is None else 1 if winner == seat.number else -1
