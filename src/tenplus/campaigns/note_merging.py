"""Two people's changes to one note, put together so that neither loses a word.

difflib finds what each of them changed. Unlike in a merge of source code, changes to neighbouring lines do
not clash, and a clash keeps both versions with no markers.
"""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

#: Comparing takes quadratic time, so a longer stretch between two edits counts as one edit.
_MOST_COMPARED = 1_000


class _Edit(NamedTuple):
    """The old lines from `start` up to `end` became `lines`."""

    start: int
    end: int
    lines: list[str]
    mine: bool

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end


def merge(old: str, mine: str, theirs: str) -> str:
    """Both sets of changes to `old`, line by line. Where they clash, theirs and then mine."""
    if theirs in (old, mine):
        return mine
    base = _lines(old)
    edits = [*_edits(base, _lines(theirs), mine=False), *_edits(base, _lines(mine), mine=True)]
    edits.sort(key=lambda edit: edit.span)
    merged: list[str] = []
    done = 0
    for group in _overlapping(edits):
        start = group[0].start
        end = max(edit.end for edit in group)
        merged += base[done:start] + _resolved(base, start, end, group)
        done = end
    return "\n".join(merged + base[done:])


def _lines(text: str) -> list[str]:
    return text.split("\n") if text else []


def _edits(base: list[str], lines: list[str], *, mine: bool) -> Iterator[_Edit]:
    head = _shared_start(base, lines)
    tail = _shared_start(base[head:][::-1], lines[head:][::-1])
    old = base[head : len(base) - tail]
    new = lines[head : len(lines) - tail]
    if max(len(old), len(new)) > _MOST_COMPARED:
        yield _Edit(head, head + len(old), new, mine)
        return
    for change, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if change != "equal":
            yield _Edit(head + start, head + end, new[first:last], mine)


def _shared_start(one: list[str], other: list[str]) -> int:
    """How many lines they begin with in common."""
    shortest = min(len(one), len(other))
    for number in range(shortest):
        if one[number] != other[number]:
            return number
    return shortest


def _overlapping(edits: list[_Edit]) -> list[list[_Edit]]:
    """Groups of edits that change the same lines, or that insert at the same place."""
    groups: list[list[_Edit]] = []
    end = 0
    for edit in edits:
        if groups and (edit.start < end or edit.span == groups[-1][-1].span):
            groups[-1].append(edit)
        else:
            groups.append([edit])
        end = max(end, edit.end)
    return groups


def _resolved(base: list[str], start: int, end: int, group: list[_Edit]) -> list[str]:
    theirs = [edit for edit in group if not edit.mine]
    mine = [edit for edit in group if edit.mine]
    if not (theirs and mine):
        return _applied(base, start, end, group)
    return _both(_applied(base, start, end, theirs), _applied(base, start, end, mine))


def _applied(base: list[str], start: int, end: int, edits: list[_Edit]) -> list[str]:
    lines: list[str] = []
    for edit in edits:
        lines += base[start : edit.start] + edit.lines
        start = edit.end
    return lines + base[start:end]


def _both(theirs: list[str], mine: list[str]) -> list[str]:
    shared = _shared_start(theirs, mine)
    # A blank line that both began with is each one's own paragraph break.
    while 0 < shared < len(mine) and not mine[shared - 1].strip():
        shared -= 1
    return theirs + mine[shared:]
