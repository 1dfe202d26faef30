"""The coach's words. Where there is no betting it speaks of rounds, never of chips."""

from collections.abc import Callable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardsite.core.language import join_sentences
from cardsite.core.numbers import number, percent, signed
from cardsite.engine.blackjack.hand import Total
from cardsite.engine.blackjack.round import Move, Round
from cardsite.engine.cards import Card
from cardsite.engine.chips import CHIP
from cardsite.engine.odds.advice import Advice, Question
from cardsite.engine.odds.counts import ACE, DEALER_STANDS, RANK_OF_VALUE
from cardsite.engine.odds.hilo import Index
from cardsite.games.card_names import name_rank

from ..models import INSURANCE_CELL, Departure
from ..words import label, name_total

CLOSE = 0.01
LONG_SHOT = 0.3
SAFE_TOTAL = 11
MOVES_MADE = {
    # Translators: these name a move that was made. The total is as in "16" or "soft 17", the upcard as in "a king".
    Move.HIT: gettext_lazy("Hit on %(total)s against %(upcard)s"),
    Move.STAND: gettext_lazy("Stand on %(total)s against %(upcard)s"),
    Move.DOUBLE: gettext_lazy("Double on %(total)s against %(upcard)s"),
    # Translators: the points are those of each card, as in "a pair of 8s".
    Move.SPLIT: gettext_lazy("Split a pair of %(points)ss against %(upcard)s"),
    Move.SURRENDER: gettext_lazy("Surrender %(total)s against %(upcard)s"),
    Move.INSURE: gettext_lazy("Take insurance on %(total)s against %(upcard)s"),
    Move.DECLINE: gettext_lazy("Decline insurance on %(total)s against %(upcard)s"),
}
SPLIT_ACES = gettext_lazy("Split a pair of aces against %(upcard)s")
PRAISE = {
    Move.HIT: gettext_lazy("Right: hit on %(total)s against %(upcard)s."),
    Move.STAND: gettext_lazy("Right: stand on %(total)s against %(upcard)s."),
    Move.DOUBLE: gettext_lazy("Right: double on %(total)s against %(upcard)s."),
    Move.SPLIT: gettext_lazy("Right: split a pair of %(points)ss against %(upcard)s."),
    Move.SURRENDER: gettext_lazy("Right: surrender %(total)s against %(upcard)s."),
    Move.INSURE: gettext_lazy("Right: take insurance on %(total)s against %(upcard)s."),
    Move.DECLINE: gettext_lazy("Right: decline insurance on %(total)s against %(upcard)s."),
}
PRAISE_FOR_ACES = gettext_lazy("Right: split a pair of aces against %(upcard)s.")
CELLS = {
    "hard": gettext_lazy("%(points)s against %(upcard)s"),
    "soft": gettext_lazy("Soft %(points)s against %(upcard)s"),
    "pair": gettext_lazy("A pair of %(points)ss against %(upcard)s"),
    "aces": gettext_lazy("A pair of aces against %(upcard)s"),
}
COSTS = {
    # Translators: in the coach's remarks, "move" and "best" are buttons' labels, such as "Hit" and "Stand".
    "exact": gettext_lazy(
        "With %(total)s against %(upcard)s, %(move)s costs %(chips)s chips more than %(best)s, on average."
    ),
    "about": gettext_lazy(
        "With %(total)s against %(upcard)s, %(move)s costs about %(chips)s chips more than %(best)s, on average."
    ),
    "under": gettext_lazy(
        "With %(total)s against %(upcard)s, %(move)s costs under %(chips)s chips more than %(best)s, on average."
    ),
}
GAINS = {
    # Translators: "move" is the label of the move that was made, and "best" that of the chart's move.
    "exact": gettext_lazy(
        "With %(total)s against %(upcard)s and these cards left, %(move)s beats %(best)s by %(chips)s chips."
    ),
    "about": gettext_lazy(
        "With %(total)s against %(upcard)s and these cards left, %(move)s beats %(best)s by about %(chips)s chips."
    ),
    "under": gettext_lazy(
        "With %(total)s against %(upcard)s and these cards left, %(move)s beats %(best)s by under %(chips)s chips."
    ),
}


def format_average(hundredths: float, sign: str = "+") -> str:
    """Write an average number of chips: with two decimals when small, and one otherwise."""
    chips = hundredths / CHIP
    return number(chips, f"{sign}.{2 if abs(chips) < 10 else 1}f") if round(chips, 2) else "0"


def value_formatter(stake: int) -> Callable[[float], str]:
    """Return a function that writes a move's value in chips, for this stake."""
    return lambda value: format_average(value * stake)


def name_move(move: Move, total: Total, upcard: Card) -> str:
    """Name a move with all that it was decided on, as in "Stand on 15 against a 5"."""
    words = SPLIT_ACES if move is Move.SPLIT and total.soft else MOVES_MADE[move]
    return words % _hand_places(total, upcard)


def praise(before: Round, move: Move) -> str:
    words = PRAISE_FOR_ACES if move is Move.SPLIT and before.hand.total.soft else PRAISE[move]
    return words % _hand_places(before.hand.total, before.upcard)


def name_cell(cell: str) -> str:
    """Name a cell of the chart, as in "Soft 18 against an ace"."""
    if cell == INSURANCE_CELL:
        return _("Insurance")
    kind, points, _versus, shows = cell.split()
    name = "aces" if cell.startswith(f"pair {ACE} ") else kind
    return CELLS[name] % {"points": points, "upcard": name_rank(Card(f"{RANK_OF_VALUE[int(shows) - 1]}S"))}


def say_count(running: int, true: int) -> str:
    counts = {"running": signed(running), "true": signed(true)}
    return _("The running count is %(running)s, and the true count is %(true)s.") % counts


def remark(departure: Departure, before: Round) -> str:
    """Say what a move off the chart was worth: in chips, or in words at a table without any."""
    if departure.index_at is not None and (departure.missed_index or departure.is_mistake):
        return _remark_on_index(departure, departure.index_at, before)
    if not before.rules.betting:
        return remark_in_words(departure, before)
    sentences, places = COSTS if departure.is_mistake else GAINS, _move_places(departure, before)
    if not round(departure.worth / CHIP, 2):
        return sentences["under"] % (places | {"chips": number(1 / CHIP, ".2f")})
    chips = format_average(abs(departure.worth), sign="")
    return sentences["about" if departure.approximate else "exact"] % (places | {"chips": chips})


def _remark_on_index(departure: Departure, at: int, before: Round) -> str:
    places = _move_places(departure, before) | {"true": signed(departure.true_count or 0), "index": signed(at)}
    # Translators: "best" is a button's label, such as "Stand".
    lesson = _(
        "With %(total)s against %(upcard)s at a true count of %(true)s, %(best)s is right: the index is %(index)s."
    )
    return join_sentences(_("You missed an index play.") if departure.missed_index else "", lesson % places)


def explain_index(index: Index) -> str:
    places = {"index": signed(index.at), "above": label(index.move), "below": label(index.instead)}
    # Translators: "above" and "below" are buttons' labels, such as "Stand" and "Hit".
    return _("The index is %(index)s: %(above)s is right from there up, and %(below)s below it.") % places


def remark_in_bets(mistake: Departure, before: Round) -> str:
    """Say what a mistake cost in a challenge, whose scores are in bets."""
    places = _move_places(mistake, before) | {"bets": number(abs(mistake.worth) / CHIP, ".4f")}
    # Translators: "move" and "best" are buttons' labels, and "bets" is a fraction.
    return _("With %(total)s against %(upcard)s, %(move)s gives up %(bets)s bets: %(best)s is better.") % places


def remark_in_words(departure: Departure, before: Round) -> str:
    """Give a beginner the reason, with no figure. Their table has only two moves."""
    total = before.hand.total
    places = _hand_places(total, before.upcard)
    if not departure.is_mistake:
        return _("Good eye: for these cards, that beats the usual move.")
    if departure.chart_move == Move.STAND:
        return _("Standing is better: on %(total)s against %(upcard)s, another card does more harm than good.") % places
    if total.soft or total.points <= SAFE_TOTAL:
        return _("Hitting is better: no card can bust %(total)s.") % places
    return _("Hitting is better: %(total)s seldom wins against %(upcard)s.") % places


def _hand_places(total: Total, upcard: Card) -> dict[str, str]:
    return {"total": name_total(total), "points": str(total.points // 2), "upcard": name_rank(upcard)}


def _move_places(departure: Departure, before: Round) -> dict[str, str]:
    moves = {"move": label(Move(departure.move)), "best": label(Move(departure.chart_move))}
    return _hand_places(before.hand.total, before.upcard) | moves


def is_close(advice: Advice) -> bool:
    best, second, *_rest = sorted(advice.values.values(), reverse=True)
    return best - second < CLOSE


def why(move: Move, question: Question, advice: Advice) -> str:
    """Give one sentence in favour of a move."""
    if move in (Move.INSURE, Move.DECLINE):
        tens = {"tens": percent(question.tens)}
        # Translators: "tens" is a percentage.
        return _("%(tens)s of the unseen cards count ten, and insurance pays only above a third.") % tens
    if move in (Move.HIT, Move.STAND):
        return _why_hit(advice) if move is Move.HIT else _why_stand(question.hand, advice)
    if move is Move.SPLIT:
        if advice.values[move] > 0:
            return _("Each card starts a hand that is the favourite, so it pays to have two.")
        return _("These cards do badly together, and lose less as the start of two hands.")
    if move is Move.DOUBLE:
        return _("One more card leaves you the favourite, so it pays to bet twice as much.")
    return _("Playing on loses more than half the bet, on average.")


def _why_hit(advice: Advice) -> str:
    shares = _shares(advice)
    if not advice.next_card_busts:
        # Translators: in the coach's reasons, "wins", "busts" and "dealer" are percentages.
        return _("No card can bust this hand, and standing wins only %(wins)s of the time.") % shares
    return _("%(busts)s of cards bust this hand, but standing wins only %(wins)s of the time.") % shares


def _why_stand(hand: Sequence[int], advice: Advice) -> str:
    shares = _shares(advice)
    if not advice.next_card_busts:
        return _("Standing wins %(wins)s of the time, and another card would not help on average.") % shares
    if advice.standing_wins < LONG_SHOT:
        return _("Standing is poor, but a card is worse: %(busts)s of cards bust this hand.") % shares
    if sum(hand) < DEALER_STANDS:
        words = _(
            "%(busts)s of cards bust this hand, so let the dealer, who busts %(dealer)s of the time, take the risk."
        )
        return words % shares
    return _("%(busts)s of cards bust this hand, and standing wins %(wins)s of the time.") % shares


def _shares(advice: Advice) -> dict[str, str]:
    shares = {"wins": advice.standing_wins, "busts": advice.next_card_busts, "dealer": advice.dealer[-1]}
    return {name: percent(share) for name, share in shares.items()}
