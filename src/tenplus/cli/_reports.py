"""Reports as text, for the workbench's commands."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from tenplus.analysis.alterations import Alteration
from tenplus.analysis.comparison import Difference
from tenplus.analysis.estimates import figure, interval, with_interval
from tenplus.analysis.odds import BadQuestion
from tenplus.analysis.reports import MoveReport, OptionUse, Report, TrackReport
from tenplus.analysis.rule_history import RuleChange
from tenplus.analysis.simulation import Simulation
from tenplus.cli._saying import counted, fail
from tenplus.rules.problems import PackError


@contextmanager
def refusals() -> Iterator[None]:
    try:
        yield
    except (PackError, BadQuestion) as error:
        fail(error)


def print_json(data: Any) -> None:
    """In ASCII, which reads the same whatever code page the other end of a pipe assumes."""
    typer.echo(json.dumps(data))


def _console() -> Console:
    # Names come from packs and players, so nothing in them is markup.
    return Console(markup=False, emoji=False, highlight=False)


def heading(text: str) -> None:
    _console().print(f"\n{text}", style="bold")


def say(text: str) -> None:
    _console().print(text)


def table(
    title: str, columns: Sequence[str], rows: Iterable[Sequence[str]], *, words: Sequence[int] = (0,)
) -> None:
    """The columns numbered in `words` hold words, and the rest figures."""
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for n, column in enumerate(columns):
        grid.add_column(column, justify="left" if n in words else "right", overflow="fold")
    for row in rows:
        grid.add_row(*row)
    if grid.row_count:
        heading(title)
        _console().print(grid)


def print_report(report: Report, prefix: str = "") -> None:
    heading(f"{prefix}{report.name}: {counted(report.sessions, 'session')}, {counted(report.rolls, 'roll')}")
    say("Ranges in brackets are 95% confidence intervals.")
    overall = (
        (f"{o.subject}: {o.label}", with_interval(o.estimate, share=o.is_share)) for o in report.overall
    )
    table("Overall", ("Figure", "Value"), overall)
    # Moves with the same bands share a table.
    rolled = sorted((move for move in report.moves if move.bands), key=_band_names)
    for bands, moves in groupby(rolled, _band_names):
        table("Results", ("Move", "Made", *bands), map(_results_row, moves))
    columns = ("Move", "A session", "Changes", "Each time")
    table("What each move costs and gives, on average", columns, _effect_rows(report), words=(0, 2))
    columns = ("Track", "Up a session", "Down a session", "After the last")
    table("Tracks, for one character", columns, map(_track_row, report.tracks))
    table(
        "Set off by the rules",
        ("What", "Times", "A session"),
        ((firing.name, f"{firing.count:,}", with_interval(firing.per_session)) for firing in report.triggers),
    )
    if report.never_made:
        heading("Moves never made")
        say(", ".join(report.never_made))
    _options("Options never on offer", report.never_offered)
    _options("Options on offer, but never picked", report.never_picked)


def print_changes(changes: Sequence[RuleChange]) -> None:
    if changes:
        heading("How the rules changed")
    for change in changes:
        since = f"followed by {counted(change.rolls, 'roll')}" if change.played else "not played yet"
        say(f"\n{change.when}, {counted(change.revisions, 'revision')}, {since}")
        for alteration in change.altered:
            say("\n".join(_alteration_lines(alteration)))


def _alteration_lines(alteration: Alteration) -> Iterator[str]:
    was = f" (was {alteration.was})" if alteration.was else ""
    what = "" if alteration.what == "rules" else f" {alteration.what}"
    yield f"  {alteration.how.capitalize()}{what}: {alteration.name}{was}"
    yield from (f"    - {line}" for line in alteration.read)
    yield from (f"    + {line}" for line in alteration.reads)
    for side, move in (("Before", alteration.before), ("After", alteration.after)):
        if move:
            figures = [f"made {counted(move.made, 'time')}"]
            figures += [f"{band.band}: {band.count}" for band in move.bands]
            figures += [f"{e.label} {figure(e.mean.value, signed=True)} each time" for e in move.effects]
            yield f"    {side}: {', '.join(figures)}"


def print_comparison(result: Simulation) -> None:
    first, second = result.reports
    shared = [difference for difference in result.differences if difference.shared]
    clear = [difference for difference in shared if difference.clear]
    columns = ("Figure", "A", "B", "Change", "Interval")
    heading(f"What changes from A, {first.name}, to B, {second.name}")
    table("Overall", columns, map(_difference_row, result.overall))
    say(
        f"\n{len(clear)} of {len(shared)} figures that both games have "
        "differ by more than their 95% interval. Chance alone can do that to one in twenty."
    )
    table("The clearest first", columns, map(_difference_row, clear))
    apart = (difference for difference in result.differences if not difference.shared)
    table("Figures that only one game has", columns, map(_difference_row, apart))
    for letter, names in zip("AB", result.own_moves, strict=True):
        if names:
            heading(f"Moves that only {letter} has")
            say(", ".join(names))


def _difference_row(difference: Difference) -> tuple[str, ...]:
    share = difference.is_share
    return (
        f"{difference.subject}: {difference.figure}",
        figure(difference.first.value, share=share),
        figure(difference.second.value, share=share),
        figure(difference.change.value, share=share, signed=True),
        interval(difference.change, share=share, signed=True),
    )


def _results_row(move: MoveReport) -> tuple[str, ...]:
    shares = [with_interval(band.share, share=True) for band in move.bands]
    return _move_name(move), f"{move.made:,}", *shares


def _move_name(move: MoveReport) -> str:
    notes = ["removed"] if move.removed else []
    notes += ["before and after a change"] if move.mixed else []
    notes += [f"was {name}" for name in move.formerly]
    return f"{move.name} ({', '.join(notes)})" if notes else move.name


def _band_names(move: MoveReport) -> list[str]:
    return [band.band for band in move.bands]


def _effect_rows(report: Report) -> Iterator[tuple[str, ...]]:
    """A move is named only on the first of its rows."""
    for move in report.moves:
        effects = [(effect.label, with_interval(effect.mean, signed=True)) for effect in move.effects]
        first, *rest = effects or [("", "")]
        yield _move_name(move), figure(move.per_session.value), *first
        yield from (("", "", *effect) for effect in rest)


def _track_row(track: TrackReport) -> tuple[str, ...]:
    last = with_interval(track.levels[-1].mean) if track.levels else ""
    return track.name, with_interval(track.up), with_interval(track.down), last


def _options(title: str, options: Sequence[OptionUse]) -> None:
    table(title, ("Move", "Option"), ((option.move, option.text) for option in options), words=(0, 1))
