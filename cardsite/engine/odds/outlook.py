"""What standing, hitting and doubling are worth, for a hand and for every hand that it can become.

The dealer has already looked for a natural, which tilts the player's draws too. So every value here is the expected
win *in the deals with no dealer natural*, counting the others as 0. Dividing by `no_natural` gives the value proper.
"""

from collections.abc import Sequence

import numpy as np

from .counts import ACE, TARGET, TEN, Counts, Floats, Wholes
from .dealer import TOTALS, dealer_showing
from .draws import draws_within

# Row t, column d: what a total of t loses against the dealer's d, next to the win that a dealer's bust would be.
_SHORTFALL = 1.0 - np.sign(np.arange(TARGET + 1)[:, None] - TOTALS)


class Outlook:
    """Each array has a row for each of the hand's `draws`."""

    def __init__(self, hand: Sequence[int], upcard: int, unseen: Counts, hit_soft_17: bool, room: int = TARGET) -> None:
        self.draws = draws = draws_within(min(room, TARGET - sum(hand)))
        self.totals = self._totals(hand)
        left = np.maximum(np.array(unseen, dtype=float) - draws.counts, 0)
        cards_left = np.maximum(sum(unseen) - draws.sizes, 1)[:, None]
        self.next_card = left / cards_left
        self.dealer = dealer_showing(upcard, hit_soft_17).chances(unseen, draws)
        self.no_natural, self.bust = self._naturals(upcard, left, cards_left)
        self.stand = self.no_natural - _row_products(self.dealer, _SHORTFALL.take(self.totals, 0))
        self.hit, self.best = self._hit_or_stand()
        self.double = 2 * (_row_products(self.next_card, np.append(self.stand, 0).take(draws.after)) - self.bust)

    def _totals(self, hand: Sequence[int]) -> Wholes:
        hard = sum(hand) + self.draws.points
        has_ace = (self.draws.counts[:, 0] > 0) | (ACE in hand)
        totals: Wholes = hard + 10 * (has_ace & (hard + 10 <= TARGET))
        return totals

    def _naturals(self, upcard: int, left: Floats, cards_left: Wholes) -> tuple[Floats, Floats]:
        """The chance of no dealer natural, and the chance of that together with busting on the next card."""
        busts = self.next_card * (self.draws.after == self.draws.bust_row)
        if upcard not in (ACE, TEN):
            return np.ones(len(left)), busts.sum(axis=1)
        partner = ACE + TEN - upcard - 1
        partners_after = left[:, [partner]] - np.eye(TEN)[partner]
        no_natural_after = 1 - partners_after / np.maximum(cards_left - 1, 1)
        return 1 - self.next_card[:, partner], _row_products(busts, no_natural_after)

    def _hit_or_stand(self) -> tuple[Floats, Floats]:
        """From the highest totals down, since a card only ever leads to a higher one."""
        hit, best = -self.bust, np.append(self.stand, 0)
        may_hit = self.totals < TARGET
        for rows in reversed(self.draws.levels[:-1]):
            hit[rows] += _row_products(self.next_card[rows], best.take(self.draws.after[rows]))
            np.maximum(best[rows], hit[rows], out=best[rows], where=may_hit[rows])
        return hit, best


def _row_products(first: Floats, second: Floats) -> Floats:
    products: Floats = np.einsum("ij,ij->i", first, second)
    return products
