"""The table as one viewer sees it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from cardsite.core.language import join_sentences
from cardsite.core.numbers import chips, number
from cardsite.engine.blackjack.moves import can_play, legal_moves
from cardsite.engine.blackjack.round import Round
from cardsite.engine.blackjack.rules import MOST_SEATS
from cardsite.engine.blackjack.shoe import shoe_size
from cardsite.engine.chips import write_chips
from cardsite.games.forms import SubmittedValues
from cardsite.games.models import Seat
from cardsite.games.presenters.friends import badges_of
from cardsite.games.presenters.table import Headline, InTurn, ShownTable
from cardsite.games.queries import is_watching
from cardsite.games.text import Speakers, seat_speakers, short_name

from ..coach.counting import is_counting
from ..coach.hints import Coaching, coach_switches, present_coaching
from ..models import BlackjackGame, BlackjackState, Mark
from . import absence, controls, counting, felt, headlines, narration
from .felt import BetBox, Felt, ShownSeat


class ShownShoe(NamedTuple):
    left: int
    depth: int  # How thick it is drawn, from 0 to 24.


@dataclass(kw_only=True)
class BlackjackTable(ShownTable):
    felt: Felt
    shoe: ShownShoe
    purse: controls.Purse
    dock: controls.Dock
    own_bet: BetBox | None  # At a shared screen, each seat has its box on the felt instead.
    coach: Coaching | None
    new_shoe: bool
    tray: counting.Tray | None = None  # In the shoe's place, for a player who is counting.
    count_question: counting.CountQuestion | None = None


def present_table(state: BlackjackState, submitted: SubmittedValues) -> BlackjackTable:
    table = _usual_table(state, submitted)
    return _for_counting(table, state, submitted) if state.viewer_active_seats and is_counting(state) else table


def _for_counting(table: BlackjackTable, state: BlackjackState, submitted: SubmittedValues) -> BlackjackTable:
    """Take out the totals. The story names every new card, since a player who listens must count them too."""
    game = state.game
    table.tray = counting.present_tray(game.dealt, game.table_rules.decks)
    table.count_question = counting.present_question(state, submitted)
    if game.steps:
        table.felt = counting.without_totals(table.felt, game.steps[-1])
        table.story = table.new_cards if game.live_round else join_sentences(table.new_cards, table.story)
        table.new_cards = table.caption = ""
    return table


def _usual_table(state: BlackjackState, submitted: SubmittedValues) -> BlackjackTable:
    game, speakers, short = state.game, seat_speakers(state), seat_speakers(state, short_name)
    rules, live, round_ = game.table_rules, game.live_round, game.steps[-1] if game.steps else None
    legal = legal_moves(live) if live and state.seat(live.hand.seat) in state.viewer_active_seats else ()
    dock, boxes = controls.present_dock(state, legal), controls.bet_boxes(state, submitted)
    own_bet = boxes.pop(state.viewer_seat.number, None) if len(state.viewer_seats) == 1 else None
    new_shoe = bool(round_ and not game.dealt and not live and rules.penetration and state.viewer_active_seats)
    departed = [] if state.viewer_active_seats else state.viewer_seats
    return BlackjackTable(
        round_number=game.round_on_table,
        felt=felt.build_felt(rules, round_, _seats(state, round_, speakers, boxes), _headline(state, round_, short)),
        story=narration.narrate(round_, speakers) if round_ else "",
        new_cards=narration.new_cards(latest_steps(game), speakers) if round_ else "",
        caption=headlines.caption(round_, short) if round_ else "",
        news=list(filter(None, [*_round_news(state, short), *_seat_news(state, short)])),
        results=[headlines.seat_result(rules, seat, speakers[seat.number], live) for seat in departed],
        mode=dock.mode,
        in_turn=hand_in_turn(live) if live and legal else None,
        switches=coach_switches(state),
        confirmations=controls.ways_to_come_back(state) + controls.ways_to_leave(state),
        shoe=present_shoe(game),
        purse=controls.present_purse(state),
        dock=dock,
        own_bet=own_bet,
        coach=present_coaching(state, bool(legal)),
        new_shoe=new_shoe,
    )


def _headline(state: BlackjackState, round_: Round | None, speakers: Speakers) -> Headline | None:
    game = state.game
    watches = round_ and is_watching(state) and not _dealt_to_viewer(state, round_)
    if state.viewer_active_seats or state.viewer_seat.removed or watches:
        return headlines.round_headline(round_, speakers) if round_ else None
    if game.live_round:
        return None
    return headlines.ending_headline(game.table_rules, _rivals(state), speakers, state.viewer_seats)


def _rivals(state: BlackjackState) -> list[Seat]:
    """Return the seats that an ending compares. Someone who was removed is not among them."""
    return [seat for seat in (state.seats if state.game.finished else state.viewer_seats) if not seat.removed]


def _dealt_to_viewer(state: BlackjackState, round_: Round) -> bool:
    return any(round_.hands_of(seat.number) for seat in state.viewer_seats)


def hand_in_turn(live: Round) -> InTurn:
    return InTurn(live.hand.seat, len(live.hands) * 10 + live.active)


def present_shoe(game: BlackjackGame) -> ShownShoe:
    size, live = shoe_size(game.table_rules), game.live_round
    left = max(0, size - game.dealt - (len(live.cards) if live else 0))
    return ShownShoe(left, 24 * left // size)


def latest_steps(game: BlackjackGame) -> list[Round]:
    """Return the round before the last move that a player chose, and now. Forced moves came with that one."""
    chosen = len(game.on_table["marks"].rstrip(Mark.FORCED))
    return [game.steps[chosen - 1], game.steps[-1]] if chosen else game.steps[-1:]


def _round_news(state: BlackjackState, speakers: Speakers) -> Iterator[str]:
    game, rules = state.game, state.game.table_rules
    if game.steps:
        yield "" if is_counting(state) else headlines.hand_ended(latest_steps(game), speakers)
        if game.on_table["dealt"] + len(game.steps[-1].cards) > shoe_size(rules):
            yield _("The shoe ran out, so more cards were shuffled.")
    elif state.viewer_active_seats and not any(seat.wish for seat in state.viewer_seats):
        if rules.betting:
            yield _("Bet from %(low)s to %(high)s.") % {"low": number(rules.min_bet), "high": number(rules.max_bet)}
        else:
            yield _("Get closer to %(target)s than the dealer, without going over.") % {"target": rules.target}


def _seat_news(state: BlackjackState, speakers: Speakers) -> Iterator[str]:
    own, live = state.viewer_seat, state.game.live_round
    if own.removed:
        yield _("The host removed you from this table.")
    elif any(seat.away for seat in state.viewer_seats):
        yield from absence.tell_absence(state, speakers)
    elif live and own.number and state.viewer_active_seats and not _dealt_to_viewer(state, live):
        yield _("You play from the next round.")


def _seats(
    state: BlackjackState, round_: Round | None, speakers: Speakers, boxes: dict[int, BetBox]
) -> list[ShownSeat]:
    """List the seats on the felt: those of the round that is on it, and those who will play the next."""
    game, in_round = state.game, felt.seats_in_round(round_, speakers) if round_ else {}
    ended = [] if state.viewer_active_seats or is_watching(state) else state.viewer_seats
    seats, winners = [], headlines.winners(game.table_rules, _rivals(state)) if ended else []
    # A lone seat is drawn with no name, as the viewer's own.
    watchers = state.viewer_seats if is_watching(state) and len(state.remaining_seats) == 1 else []
    for seat in state.seats:
        who, is_current = speakers[seat.number], not state.is_limited or seat in ended
        if (
            seat.number not in in_round
            and seat not in (*ended, *winners, *watchers)
            and (seat.left or state.is_limited)
        ):
            continue
        shown = in_round.get(seat.number) or ShownSeat(seat.number, who.label, who.picture)
        status = _status(game, seat) if is_current and seat not in ended else ""
        seats.append(
            shown._replace(
                chips=_fortune(game, seat) if is_current else "",
                chips_value=str(write_chips(seat.chips)) if is_current and game.table_rules.betting else "",
                status=status or shown.status,
                bet_box=boxes.get(seat.number),
                own=who.is_viewer,
                badges=badges_of(state, seat),
                portrait=bool(ended) and len(state.seats) > 1,
                crowned=seat in winners,
            )
        )
    return _at_most_seven(seats, state)


def _at_most_seven(seats: list[ShownSeat], state: BlackjackState) -> list[ShownSeat]:
    """Leave out whoever makes the felt too full: newcomers may have taken the places of those who left this round."""
    keep = sorted(seats, key=lambda seat: (not seat.own, not seat.active, bool(state.seat(seat.number).left)))
    return sorted(keep[:MOST_SEATS], key=lambda seat: seat.number)


def _fortune(game: BlackjackGame, seat: Seat) -> str:
    if game.table_rules.betting:
        return chips(controls.spare_chips(seat, game.live_round))
    # Translators: rounds won, beside a player's name. There is little room.
    return ngettext("%(count)s won", "%(count)s won", seat.wins) % {"count": number(seat.wins)}


def _status(game: BlackjackGame, seat: Seat) -> str:
    if seat.wish and seat.last_bet:
        # Translators: under a seat, whose player has bet this much.
        return _("Bets %(chips)s") % {"chips": chips(seat.last_bet)}
    if seat.wish:
        return pgettext("state of a seat", "Ready")
    gone = seat.left and not game.finished
    if gone and seat.removed:
        return pgettext("state of a seat", "Removed")
    if seat.away and not gone:
        return pgettext("state of a seat", "Away")
    if not can_play(game.table_rules, seat.chips):
        # Translators: out of chips.
        return pgettext("state of a seat", "Out")
    return pgettext("state of a seat", "Left") if gone else ""
