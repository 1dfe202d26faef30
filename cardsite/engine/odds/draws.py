"""Every set of cards that a player can draw without passing 21. The order they came in makes no difference."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from .counts import TARGET, TEN, VALUES, Wholes, count, distinct

LOW = 2  # Aces and twos are the low values. They cause most of the variety among hands.


class Draws:
    """Those that fit in `room` points, from the fewest points up. Row 0 is drawing nothing."""

    def __init__(self, room: int) -> None:
        counts, after = _every_draw()
        points = counts @ VALUES
        starts = np.searchsorted(points, range(room + 2))
        self.levels = [slice(starts[level], starts[level + 1]) for level in range(room + 1)]
        self.bust_row = starts[-1]  # The row, one past the last, that stands for every bust hand.
        self.counts, self.points = counts[: self.bust_row], points[: self.bust_row]
        self.after = np.minimum(after[: self.bust_row], self.bust_row)
        self.sizes = self.counts.sum(axis=1)
        self.lows, low_of = distinct(np.column_stack([self.counts[:, :LOW], self.sizes]))
        self.highs, high_of = distinct(self.counts[:, LOW:])
        self.places = low_of * len(self.highs) + high_of  # Of each draw, in a flattened table of lows by highs.

    def row(self, *values: int) -> int:
        row = 0
        for value in values:
            row = self.after[row, value - 1]
        return row


@cache
def draws_within(room: int) -> Draws:
    return Draws(room)


@cache
def _every_draw() -> tuple[Wholes, Wholes]:
    """Each draw's counts, and the row that each next card leads to."""
    counts = np.array(list(map(count, sorted(_sets_within(TARGET), key=sum))))
    one_more = (TARGET + 2) ** np.arange(TEN)  # A draw's code has its counts as digits.
    codes = counts @ one_more
    rows = {code: row for row, code in enumerate(codes.tolist())}
    after = [rows.get(code, len(rows)) for code in (codes[:, None] + one_more).ravel().tolist()]
    return counts, np.array(after).reshape(-1, TEN)


def _sets_within(room: int, highest: int = TEN) -> Iterator[tuple[int, ...]]:
    yield ()
    for value in range(1, min(room, highest) + 1):
        for lower in _sets_within(room - value, value):
            yield (*lower, value)
