"""The coach's words. Where there is no betting it speaks of rounds, never of chips."""

from collections.abc import Callable, Sequence

from cardsite.engine.blackjack.round import Move
from cardsite.engine.chips import CHIP
from cardsite.engine.odds.advice import Advice, Question
from cardsite.engine.odds.counts import DEALER_STANDS, best_total

from ..models import Departure

DOING = {
    Move.HIT: "Hitting",
    Move.STAND: "Standing",
    Move.DOUBLE: "Doubling",
    Move.SPLIT: "Splitting",
    Move.SURRENDER: "Surrendering",
    Move.INSURE: "Insuring",
    Move.DECLINE: "Declining",
}


def figure(hundredths: float, sign: str = "+") -> str:
    """An average, so not exact chips: two decimals when small, and one otherwise."""
    chips = hundredths / CHIP
    text = f"{chips:{sign},.{2 if abs(chips) < 10 else 1}f}"
    return text.replace("-", "−") if text.strip("+-0.") else "0"


def times(stake: int) -> Callable[[float], str]:
    return lambda value: figure(value * stake)


def amount(hundredths: float, betting: bool) -> str:
    size = figure(abs(hundredths), sign="")
    return f"{'under 0.01' if size == '0' else size} {'chips' if betting else 'rounds'}"


def remark(departure: Departure, betting: bool) -> str:
    did, size = DOING[Move(departure.move)], amount(departure.worth, betting)
    about = "about " if departure.approximate else ""
    if departure.is_mistake:
        return f"{did} cost {about}{size} on average. The chart says {departure.chart_move}."
    return f"{did} beat the chart by {about}{size}, for these cards."


def why(move: Move, question: Question, advice: Advice) -> str:
    """One sentence in favour of a move."""
    if move in (Move.INSURE, Move.DECLINE):
        tens = question.unseen[-1] / sum(question.unseen)
        return f"{tens:.0%} of the unseen cards count ten, and insurance pays only above a third."
    if move in (Move.HIT, Move.STAND):
        return _why_hit(advice) if move is Move.HIT else _why_stand(question.hand, advice)
    if move is Move.SPLIT:
        return f"Two hands {'win more' if advice.values[move] > 0 else 'lose less'} on average than this one."
    if move is Move.DOUBLE:
        return "One more card leaves you the favourite, so it pays to bet twice as much."
    return "Playing on loses more than half the bet, on average."


def _why_hit(advice: Advice) -> str:
    wins = f"standing wins only {advice.standing_wins:.0%} of the time"
    if not advice.next_card_busts:
        return f"No card can bust this hand, and {wins}."
    return f"{advice.next_card_busts:.0%} of cards bust this hand, but {wins}."


def _why_stand(hand: Sequence[int], advice: Advice) -> str:
    if not advice.next_card_busts:
        return f"Standing wins {advice.standing_wins:.0%} of the time, and another card would not help on average."
    risk = f"{advice.next_card_busts:.0%} of cards bust this hand"
    if best_total(sum(hand), 1 in hand) <= DEALER_STANDS:
        return f"{risk}, and the dealer busts {advice.dealer[-1]:.0%} of the time."
    return f"{risk}, and standing wins {advice.standing_wins:.0%} of the time."
