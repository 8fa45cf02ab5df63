"""What a change to the rules says: the lines of a part's words that differ, before and after."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any, TypeAlias

from tenplus.analysis import limits
from tenplus.analysis.alterations import Alteration, Altered, Part
from tenplus.rules.game import Game
from tenplus.rules.problems import Address
from tenplus.rules.reference import MoveText, describe

#: Tells the value at an address of a game as lines. Those that come under another start with more spaces.
Wording: TypeAlias = Callable[[Game, Address, Any], list[str]]

_Path: TypeAlias = tuple[str, ...]


def with_words(found: Altered, old: Game, new: Game, wording: Wording) -> Alteration:
    """A move is told as the rules page tells it, unless the change does not show there."""

    def as_printed(game: Game, part: Part | None) -> list[str]:
        return list(_move_lines(describe(game, part.id))) if part and found.alteration.what == "move" else []

    def key_by_key(game: Game, part: Part | None) -> list[str]:
        return wording(game, part.address, part.written) if part else []

    read, reads = differing(as_printed(old, found.old), as_printed(new, found.new))
    if not (read or reads):
        read, reads = differing(key_by_key(old, found.old), key_by_key(new, found.new))
    return replace(found.alteration, read=read, reads=reads)


def _move_lines(move: MoveText) -> Iterator[str]:
    yield from filter(None, (" · ".join(move.to_learn + move.to_make), move.trigger))
    if move.roll:
        yield f"Roll {move.roll}"
    yield from (f"  {way}" for way in move.ways)
    yield from filter(None, move.text.splitlines())
    for passage in move.passages:
        yield from filter(None, [f"{passage.band}: {passage.text}" if passage.band else passage.text])
        yield from (f"  {option}" for option in passage.options)
        yield from (f"  If it applies: {offer}" for offer in passage.offers)
    yield from (f"House ruling: {ruling}" for ruling in move.house)


def differing(old: Sequence[str], new: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What only `old` has, and what only `new` has, each line with those that it comes under."""
    olds, news = line_paths(old), line_paths(new)
    gone: list[_Path] = []
    come: list[_Path] = []
    for tag, old_start, old_end, new_start, new_end in SequenceMatcher(None, olds, news).get_opcodes():
        if tag != "equal":
            gone += olds[old_start:old_end]
            come += news[new_start:new_end]
    return _lines(gone), _lines(come)


def line_paths(lines: Sequence[str]) -> list[_Path]:
    """Each line, after those that it comes under."""
    paths: list[_Path] = []
    for line in lines:
        above = paths[-1] if paths else ()
        paths.append((*(each for each in above if _depth(each) < _depth(line)), line))
    return paths


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _lines(paths: Sequence[_Path]) -> tuple[str, ...]:
    lines: list[str] = []
    last: _Path = ()
    for path in paths:
        lines += [line for n, line in enumerate(path[:-1], 1) if path[:n] != last[:n]]
        lines.append(path[-1])
        last = path
    if len(lines) > limits.LINES_TOLD:
        lines[limits.LINES_TOLD :] = ["…"]
    return tuple(lines)
