"""Setting two games' reports side by side, be they versions of one game or quite unlike."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tenplus.analysis.estimates import Estimate, difference
from tenplus.analysis.legend import Legend
from tenplus.analysis.reports import Report


@dataclass(frozen=True)
class Difference:
    """`clear` when the interval of the change leaves out zero.

    It is not `shared` if one game lacks the move, band, track or trigger. That side then counts as zero.
    """

    subject: str
    figure: str
    is_share: bool
    first: Estimate
    second: Estimate
    change: Estimate
    clear: bool
    shared: bool = True


class Side(NamedTuple):
    """Both sides must use the same key for the same part."""

    report: Report
    legend: Legend


class _Figure(NamedTuple):
    subject: str
    label: str
    estimate: Estimate


_NONE = Estimate(0, 0, 0)


def compare(first: Side, second: Side) -> tuple[Difference, ...]:
    """Every figure that either report has, the clearest differences first."""
    ours, theirs, found = dict(_figures(first.report)), dict(_figures(second.report)), []
    made = {move.id for move in first.report.moves} & {move.id for move in second.report.moves}
    for key, figure in (theirs | ours).items():
        # What a move does each time cannot be compared unless both sides made it.
        if key[0] in ("band", "effect") and key[1] not in made:
            continue
        a, b = (side[key].estimate if key in side else _NONE for side in (ours, theirs))
        shared = _has(first.legend, key) and _has(second.legend, key)
        found.append(_between(figure.subject, figure.label, a, b, is_share=key[0] == "band", shared=shared))
    return tuple(sorted(found, key=_clarity, reverse=True))


def compare_overall(first: Report, second: Report) -> tuple[Difference, ...]:
    """The figures that any game has."""
    return tuple(
        _between(a.subject, a.label, a.estimate, b.estimate, is_share=a.is_share, shared=True)
        for a, b in zip(first.overall, second.overall, strict=True)
    )


def _between(
    subject: str, label: str, a: Estimate, b: Estimate, *, is_share: bool, shared: bool
) -> Difference:
    change = difference(a, b)
    clear = change.low is not None and change.high is not None and not change.low <= 0 <= change.high
    return Difference(subject, label, is_share, a, b, change, clear, shared)


def _has(legend: Legend, key: tuple[str, ...]) -> bool:
    """Whether a game has what a figure is about."""
    match key:
        case ("band", move, id):
            return any(band.id == id for band in legend.moves[move].bands)
        case ("up" | "down", track):
            return track in legend.tracks
        case ("trigger", id):
            return id in legend.triggers
    return key[1] in legend.moves


def _clarity(found: Difference) -> float:
    """The size of a change, in widths of its interval."""
    change = found.change
    return abs(change.value) / ((change.high or 0) - (change.low or 0) + 1e-9)


def _figures(report: Report) -> Iterator[tuple[tuple[str, ...], _Figure]]:
    for move in report.moves:
        yield ("made", move.id), _Figure(move.name, "times a session", move.per_session)
        for band in move.bands:
            yield ("band", move.id, band.band), _Figure(move.name, f"rolls of {band.band}", band.share)
        for effect in move.effects:
            label = f"{effect.label}, each time"
            yield ("effect", move.id, effect.label), _Figure(move.name, label, effect.mean)
    for track in report.tracks:
        yield ("up", track.id), _Figure(track.name, "gained a session", track.up)
        yield ("down", track.id), _Figure(track.name, "lost a session", track.down)
    for firing in report.triggers:
        yield (firing.kind, firing.id), _Figure(firing.name, "set off a session", firing.per_session)
