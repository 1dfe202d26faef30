"""Line charts: the numbers for an SVG that a template draws."""

from collections.abc import Sequence
from typing import NamedTuple

WIDTH, HEIGHT = 1000, 100


class LineChart(NamedTuple):
    line: str  # The points of a polyline.
    level: str  # The height of the line that marks the starting value.
    summary: str  # The text equivalent.


def sampled(count: int, most: int) -> list[int]:
    """At most this many of the numbers from 1 to `count`, evenly spread and ending with the last."""
    return sorted({-(-count * step // most) for step in range(1, most + 1)} - {0})


def line_chart(values: Sequence[tuple[int, int]], last: int, low: int, high: int, summary: str) -> LineChart:
    """`values` are pairs of a position, from 0 to `last`, and a value from `low` to `high`."""

    def height(value: int) -> int:
        return HEIGHT * (high - value) // (high - low) if high > low else HEIGHT // 2

    line = " ".join(f"{WIDTH * position // max(last, 1)},{height(value)}" for position, value in values)
    return LineChart(line, str(height(values[0][1])), summary)
