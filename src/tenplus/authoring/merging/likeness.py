"""Which of a version's new moves is an earlier one under another name."""

import difflib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from tenplus.authoring.editing import Data
from tenplus.authoring.shapes import entries

#: The share of their words that two moves have in common, if they may be one, and if they surely are.
MAYBE, SURELY = 0.55, 0.75
# Comparing every move with every other would cost the square of their number. So a move is compared with
# the few that share most pairs of words with it, and a pair that many moves have is not counted.
_COMPARED, _COMMON = 3, 30
_MOST_WORDS = 200
_IMPORTED = re.compile(r"([0-9a-f]+)-[0-9a-f]+")


def fingerprint_of(move: Data) -> str:
    """The part of a move's `source` that marks the sheet's text. Empty unless it was imported."""
    found = _IMPORTED.fullmatch(str(move.get("source", "")))
    return found[1] if found else ""


def likeness(one: Data, other: Data) -> float:
    """From 0 to 1, by their words and whatever their names."""
    if fingerprint_of(one) and fingerprint_of(one) == fingerprint_of(other):
        return 1
    words = _words(one)
    return difflib.SequenceMatcher(None, words, _words(other), autojunk=False).ratio() if words else 0


class Newcomers:
    """The moves that an earlier version lacks. Delete one from `moves` once it is spoken for."""

    def __init__(self, moves: dict[str, Data]) -> None:
        self.moves = moves
        self._by_fingerprint: dict[str, list[str]] = defaultdict(list)
        self._by_pair: dict[tuple[str, str], list[str]] = defaultdict(list)
        for id, move in moves.items():
            if fingerprint := fingerprint_of(move):
                self._by_fingerprint[fingerprint].append(id)
            for pair in _pairs(move):
                self._by_pair[pair].append(id)

    def most_like(self, old: Data) -> tuple[str, float]:
        """The id of the likeliest, and its likeness. That is 0 if none is like it."""
        same = [id for id in self._by_fingerprint[fingerprint_of(old)] if id in self.moves]
        scores = {id: likeness(old, self.moves[id]) for id in same[:1] or self._nearest(old)}
        return max(scores.items(), key=lambda scored: scored[1], default=("", 0))

    def _nearest(self, old: Data) -> list[str]:
        sharers = [self._by_pair[pair] for pair in _pairs(old)]
        shared = Counter(id for ids in sharers if len(ids) <= _COMMON for id in ids if id in self.moves)
        return [id for id, _ in shared.most_common(_COMPARED)]


def _words(move: Data) -> list[str]:
    """Keys are left out, since all moves share them."""
    told = [move.get(part) for part in ("trigger", "text", "do", "results", "options")]
    return re.findall(r"\w+", " ".join(_texts(told)).casefold())[:_MOST_WORDS]


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    for _, item in entries(value):
        yield from _texts(item)


def _pairs(move: Data) -> list[tuple[str, str]]:
    """Each pair of neighbouring words, once."""
    return list(dict.fromkeys(pairwise(_words(move))))
