"""Everything that changes a game of War. These work in memory; `games.turns.write` stores the result."""

from collections.abc import Sequence

from django.http import QueryDict
from django.utils import timezone

from cardsite.engine import war as engine
from cardsite.engine.errors import IllegalMove
from cardsite.engine.ruleset import HOUSE, HOUSE_NAME
from cardsite.engine.shuffle import SeededShuffler
from cardsite.games import boards
from cardsite.games.forms import UNKNOWN_MOVE, read_phrases
from cardsite.games.models import Result, Seat, new_key
from cardsite.games.sitting import Sitting, not_ready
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
    game.invitation = new_key() if opponent == Opponent.FRIEND else None
    return game, [Seat(name=name) for name in names]


def again(sitting: WarSitting) -> NewGame:
    return new_game(sitting.game.opponent, sitting.game.table_rules, [seat.name for seat in sitting.at_screen])


def move(sitting: WarSitting, action: str, data: QueryDict) -> None:
    if action in FLIPS:
        if lacks_opponent(sitting):
            raise IllegalMove("Nobody has joined yet. Send your friend the invitation.")
        if not sitting.game.round_count:
            read_phrases(data, sitting.played_here)
        sitting.wish(sitting.played_here, action)
        flip_if_agreed(sitting)
    elif action == "resign":
        vacate(sitting, _resigning(sitting, data.get("seat")))
    else:
        raise IllegalMove(UNKNOWN_MOVE)


def vacate(sitting: WarSitting, seat: Seat) -> None:
    game = sitting.game
    _finish(sitting, game.pick_up(SeededShuffler(game.seed, game.shuffles)).resign(seat.number))


def remove(sitting: WarSitting, seat: Seat) -> None:
    """Before the first card the seat is free for someone else. After it, the host plays the game out."""
    if sitting.game.round_count:
        seat.left, seat.wish = timezone.now(), ""
        flip_if_agreed(sitting)
    else:
        sitting.seats.remove(seat)
        sitting.unseated.append(seat)
        sitting.own.wish = ""


def lacks_opponent(sitting: WarSitting) -> bool:
    return sitting.game.opponent == Opponent.FRIEND and len(sitting.seats) < 2


def awaited(sitting: WarSitting) -> list[Seat]:
    return not_ready(sitting.attending)


def flip_if_agreed(sitting: WarSitting) -> None:
    """As many rounds as both want: ten against one is one."""
    wishes = [seat.wish for seat in sitting.attending]
    if not wishes or not all(wishes):
        return
    if not sitting.game.round_count:
        sitting.fix_player_seed()
    for seat in sitting.seats:
        seat.wish = ""
    _flip(sitting, min(FLIPS[wish] for wish in wishes))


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
    state, rows = game.pick_up(shuffler), []
    while state.rounds < game.round_count + rounds and not state.result:
        played = state.flip()
        rows.append(Round.of(game, state, played))
        _tally(sitting, played)
    game.put_down(state, shuffler, rows)
    sitting.new_rows += rows
    if state.result:
        _finish(sitting, state.result)
    else:
        sitting.advance()


def _tally(sitting: WarSitting, played: engine.Round) -> None:
    wars = len(played.comparisons(sitting.game.table_rules.face_down)) - 1
    for seat in sitting.present:
        seat.tally(_verdict(seat, played.winner))
        seat.longest_war = max(seat.longest_war, wars)


def _finish(sitting: WarSitting, result: engine.Result) -> None:
    game = sitting.game
    sitting.finish()
    game.winner, game.ended_by = result.winner, result.by
    for seat in sitting.present:
        seat.left = game.finished
        seat.result = "" if lacks_opponent(sitting) else Result.of(_verdict(seat, result.winner))
    if game.opponent == Opponent.COMPUTER and game.table_rules == RANKED and result.winner == 0:
        boards.enter(sitting, RANKED.fingerprint, -game.round_count)


def _verdict(seat: Seat, winner: int | None) -> int:
    return 0 if winner is None else 1 if winner == seat.number else -1
