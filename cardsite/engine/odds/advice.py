"""What each legal move is worth, for the cards that the player has not seen."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..blackjack.round import Move
from ..errors import InvalidArgument
from .counts import ACE, DEALER_STANDS, TARGET, TEN, VALUES, Counts
from .dealer import TOTALS
from .outlook import Outlook
from .split import split_value
from .terms import Terms

MOST_POINTS = TARGET - 1 + TEN  # That a hand can hold: one short of the target, then a ten.


@dataclass(frozen=True)
class Question:
    terms: Terms
    hand: Sequence[int]
    upcard: int
    unseen: Counts  # The face-down card is one of them.
    moves: Sequence[Move]
    hands: int  # How many this hand may become.
    others_draw: int = 0  # The most points that other hands may still take.
    guessed: bool = False  # Whether `unseen` stands in for a shoe that is running out.

    @property
    def could_run_out(self) -> bool:
        own = self.hands * (MOST_POINTS - self.hand[0]) if Move.SPLIT in self.moves else MOST_POINTS - sum(self.hand)
        return points_in(self.unseen) <= own + self.others_draw + DEALER_STANDS - 1 - self.upcard


@dataclass(frozen=True)
class Advice:
    """All given that the dealer has no natural, except for the value of insurance."""

    values: dict[Move, float]  # The expected win for each unit bet.
    approximate: bool = False
    dealer: Sequence[float] = ()  # The chances of 17, 18, 19, 20, 21 and bust.
    next_card_busts: float = 0
    standing_wins: float = 0

    @property
    def best(self) -> Move:
        return max(self.values, key=self.values.__getitem__)


def points_in(counts: Counts) -> int:
    return sum(value * held for value, held in zip(VALUES, counts, strict=True))


def advise(question: Question) -> Advice:
    if Move.INSURE in question.moves:
        tens = question.unseen[-1] / sum(question.unseen)
        return Advice({Move.DECLINE: 0, Move.INSURE: (2 * tens - (1 - tens)) / 2}, question.guessed)
    outlook = Outlook(question.hand, question.upcard, question.unseen, question.terms.hit_soft_17)
    no_natural = float(outlook.no_natural[0])
    if not no_natural:
        raise InvalidArgument(
            f"Only {'tens' if question.upcard == ACE else 'aces'} are unseen, so the dealer has a natural."
        )
    standing = outlook.dealer[0] / no_natural
    return Advice(
        values={move: _value(move, question, outlook) / no_natural for move in question.moves},
        approximate=question.guessed or question.could_run_out,
        dealer=[*standing.tolist(), max(0.0, 1 - standing.sum().item())],
        next_card_busts=float(outlook.bust[0]) / no_natural,
        standing_wins=1 - float(standing[outlook.totals[0] <= TOTALS].sum()),
    )


def _value(move: Move, question: Question, outlook: Outlook) -> float:
    match move:
        case Move.HIT:
            return float(outlook.hit[0])
        case Move.STAND:
            return float(outlook.stand[0])
        case Move.DOUBLE:
            return float(outlook.double[0])
        case Move.SURRENDER:
            return -0.5 * float(outlook.no_natural[0])
        case _:
            return split_value(question.terms, question.hand[0], question.upcard, question.unseen, question.hands)
