"""Line charts: the numbers for an SVG that a template draws."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from cardsite.core.numbers import number

WIDTH, HEIGHT = 1000, 100
MOST_POINTS = 100
SPARKLINE_POINTS = 24


class Column(NamedTuple):
    """The strip of a chart that belongs to one point."""

    position: int
    left: int
    width: int
    label: str


class Flag(NamedTuple):
    """Something that stands out at one position, and the address that shows it."""

    position: int
    label: str
    link: str


def sample_rounds(count: int, most: int = MOST_POINTS) -> list[int]:
    """Pick at most this many of the numbers from 1 to `count`, evenly spread and ending with the last.

    The step only ever doubles, so a higher count needs no earlier number that a lower one left out.
    """
    step = 1
    while count > most * step:
        step *= 2
    return [*range(step, count, step), count] if count else []


@dataclass
class LineChart:
    title: str
    points: Sequence[tuple[int, int]]  # Positions, rising from 0, and their values.
    format_value: Callable[[int], str] = number
    span: int = 1  # The least position to leave room for.
    bounds: tuple[int, ...] = ()  # Values to leave room for.
    marked: int = 0
    flags: Sequence[Flag] = ()
    ends: tuple[str, str] | None = None  # The labels of the lower axis, if it is not of rounds.
    is_inverted: bool = False  # Whether the line falls as the figure that is shown rises.

    def __post_init__(self) -> None:
        self.values = [value for _position, value in self.points]
        self.low, self.high = min([*self.values, *self.bounds]), max([*self.values, *self.bounds])
        self.span = max(self.span, self.points[-1][0])
        if not self.bounds:
            self._keep_labels_off_the_start()

    @property
    def corners(self) -> list[tuple[int, int]]:
        return [(self._x(position), self._y(value)) for position, value in self.points]

    @property
    def line(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.corners)

    @property
    def level(self) -> str:
        return str(self._y(self.values[0]))

    @property
    def mark(self) -> str:
        return str(self._x(self.marked))

    @property
    def labels(self) -> tuple[str, str]:
        return self.format_value(self.high), self.format_value(self.low)

    @property
    def lower_labels(self) -> tuple[str, str]:
        return self.ends or (
            pgettext("where a chart begins", "Start"),
            _("Round %(number)s") % {"number": number(self.span)},
        )

    @property
    def summary(self) -> str:
        extremes = sorted([min(self.values), max(self.values)], reverse=self.is_inverted)
        first, last, low, high = map(self.format_value, (self.values[0], self.values[-1], *extremes))
        # Translators: describes a line chart to a screen reader.
        summary = _(
            "%(title)s: %(first)s at first and %(last)s at last, "
            "with a low of %(low)s and a high of %(high)s on this line."
        )
        return summary % {"title": self.title, "first": first, "last": last, "low": low, "high": high}

    @property
    def columns(self) -> list[Column]:
        places = [self._x(position) for position, _value in self.points]
        edges = [0, *((left + right) // 2 for left, right in pairwise(places[1:])), WIDTH]
        return [
            Column(position, left, right - left, self.format_value(value))
            for (position, value), left, right in zip(self.points[1:], edges, edges[1:], strict=False)
        ]

    @property
    def dots(self) -> list[tuple[str, str, Flag]]:
        """Each flag with its place on the line, in percent."""
        return [
            (f"{100 * flag.position / self.span:.1f}%", f"{self._y(self._value_at(flag.position))}%", flag)
            for flag in self.flags
        ]

    def _keep_labels_off_the_start(self) -> None:
        """Widen the scale where its label would seem to belong to the dashed line, which marks the first value."""
        start, unit = self.values[0], gcd(*self.values) or 1
        gap = (self.high - self.low) // 2 // unit * unit
        if start < self.high:
            self.high = max(self.high, start + gap)
        if start > self.low:
            self.low = min(self.low, start - gap)

    def _value_at(self, position: int) -> int:
        after = bisect_left(self.points, position, lo=1, key=lambda point: point[0])
        (left, start), (right, end) = self.points[after - 1 : after + 1]
        return start + (end - start) * (position - left) // (right - left)

    def _x(self, position: int) -> int:
        return WIDTH * position // self.span

    def _y(self, value: int) -> int:
        return HEIGHT * (self.high - value) // (self.high - self.low) if self.high > self.low else HEIGHT // 2
