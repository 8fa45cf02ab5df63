"""Where things go in the workbench's charts.

Across, everything is a percentage of the chart's width, so that a chart fits any screen with no text scaled.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from tenplus.analysis.estimates import Estimate
from tenplus.analysis.reports import BandShare
from tenplus.rules.bands import Band

#: A tick nearer to zero than this, in percent of the scale, would overlap its label.
_TICK_GAP = 12


@dataclass(frozen=True)
class Segment:
    band: str
    grade: str
    chance: float
    start: float
    width: float

    @property
    def middle(self) -> float:
        return self.start + self.width / 2


@dataclass(frozen=True)
class Scale:
    """From values to percentages. It always holds zero, and ends on round numbers."""

    low: float
    high: float

    def __call__(self, value: float | Fraction) -> float:
        return round(100 * (float(value) - self.low) / (self.high - self.low), 2)

    def ticks(self) -> list[float]:
        """The values to label: zero, and each end that is clear of it."""
        ends = [end for end in (self.low, self.high) if abs(self(end) - self(0)) > _TICK_GAP]
        return [0, *ends]


def stacked(parts: Iterable[tuple[str, str, float | Fraction]]) -> list[Segment]:
    """Each band, grade and chance as a stretch of one bar."""
    segments, start = [], 0.0
    for band, grade, chance in parts:
        segments.append(Segment(band, grade, float(chance), round(start, 2), round(100 * float(chance), 2)))
        start += 100 * float(chance)
    return segments


def of_chances(bands: Iterable[Band], chances: Mapping[str, Fraction]) -> list[Segment]:
    """A bar of exact odds, given by each band's id."""
    return stacked((band.id, band.grade, chances[band.id]) for band in bands)


def of_shares(bands: Iterable[BandShare]) -> list[Segment]:
    """A bar of how a move's rolls came out in play."""
    return stacked((band.band, band.grade, band.share.value) for band in bands)


def scale(estimates: Iterable[Estimate]) -> Scale:
    values = [0.0]
    for estimate in estimates:
        values += [end for end in (estimate.value, estimate.low, estimate.high) if end is not None]
    low, high = -_round_up(-min(values)), _round_up(max(values))
    return Scale(low, high if high > low else 1)


def spaced(items: Sequence[object], most: int) -> int:
    """Every how many of these to label, so that the labels do not collide."""
    return max(1, math.ceil(len(items) / most))


def _round_up(value: float) -> float:
    if value <= 0:
        return 0
    unit = 10.0 ** math.floor(math.log10(value))
    return round(next(step * unit for step in (1, 1.5, 2, 3, 4, 5, 6, 8, 10) if step * unit >= value), 6)
