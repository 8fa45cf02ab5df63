"""A long YAML text with what has not changed left out, so that splicing costs what the change does.

A stretch of unchanged entries gives way to one line that stands for it. The first and last of the stretch
stay, so whatever is written next to it is checked along with the rest.
"""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

from tenplus.authoring.editing import Data, identical

_STAND_IN = "tenplus-left-out-"
_STAND_INS = re.compile(rf"^ *{_STAND_IN}\d+: 0$", re.MULTILINE)
#: A map with less text than this is not worth the trouble.
LEAST = 2_000

_FIRST_CONTENT = re.compile(r"^( *)[^\s#]", re.MULTILINE)
_OPENS_A_MAP = re.compile(r"[^\n#{\[]*:[ ]*(?: #.*)?\n")
_ANCHOR = re.compile(r"[\s\[{,]&\S")
_ANCHOR_OR_ALIAS = re.compile(r"[\s\[{,][&*]\S")


class Abridged:
    """`text` says `old`, and is to say `new`. All three are short, unless `whole` is set."""

    def __init__(self, text: str, old: Data, new: Data, *, whole: bool = False) -> None:
        self._left_out: dict[str, str] = {}
        self._has_anchors = bool(_ANCHOR.search(text))
        if not whole and _STAND_IN not in text:
            text, old, new = self._map(text, old, new)
        self.text, self.old, self.new = text, old, new

    def restored(self, text: str) -> str | None:
        """None if a line that stands for a stretch has been moved sideways or lost."""
        if not self._left_out:
            return text
        if sorted(_STAND_INS.findall(text)) != sorted(self._left_out):
            return None
        return _STAND_INS.sub(lambda line: self._left_out[line[0]], text)

    def _map(self, text: str, old: Any, new: Any) -> tuple[str, Any, Any]:
        are_maps = isinstance(old, dict) and isinstance(new, dict)
        if len(text) < LEAST or not are_maps or not (found := _entries_in(text, list(old))):
            return text, old, new
        above, margin, texts = found
        olds, news = dict(old), dict(new)
        names = {}
        for stretch in self._stretches(texts, old, new):
            name = names[stretch[0]] = f"{_STAND_IN}{len(self._left_out)}"
            lines = "".join(texts[key] for key in stretch)
            content = self._left_out[f"{margin}{name}: 0"] = lines.rstrip("\n")
            for key in stretch[1:]:
                del texts[key], olds[key], news[key]
            texts[stretch[0]] = f"{margin}{name}: 0{lines[len(content) :]}"
            olds[stretch[0]] = news[stretch[0]] = 0
        for key in olds.keys() & news.keys():
            if opening := _OPENS_A_MAP.match(texts[key]):
                inner, olds[key], news[key] = self._map(texts[key][opening.end() :], olds[key], news[key])
                texts[key] = opening[0] + inner
        return above + "".join(texts.values()), _renamed(olds, names), _renamed(news, names)

    def _stretches(self, texts: dict[str, str], old: Data, new: Data) -> list[list[str]]:
        """The entries that lie unchanged between the same two unchanged neighbours as before."""
        same = {key for key in old if key in new and identical(old[key], new[key])}
        neighbours = dict(_with_neighbours(list(new)))
        inner = {
            key
            for key, beside in _with_neighbours(list(old))
            if same.issuperset((key, *beside)) and neighbours.get(key) == beside
        }
        if self._has_anchors:
            inner = {key for key in inner if not _ANCHOR_OR_ALIAS.search(texts[key])}
        return [list(keys) for is_inner, keys in groupby(old, inner.__contains__) if is_inner]


def _entries_in(text: str, keys: list[str]) -> tuple[str, str, dict[str, str]] | None:
    """What stands above a map's entries, their margin, and each one's lines. None for an unusual layout."""
    first = _FIRST_CONTENT.search(text)
    if first is None:
        return None
    margin = first[1]
    starts = [head.start() for head in re.finditer(rf"^{margin}(?![\s#]|-\s)(?=.)", text, re.MULTILINE)]
    if len(starts) != len(keys):
        return None
    texts = dict(zip(keys, (text[start:end] for start, end in pairwise([*starts, len(text)])), strict=True))
    if not all(lines.lstrip(" '\"").startswith(key) for key, lines in texts.items()):
        return None
    return text[: first.start()], margin, texts


def _with_neighbours(keys: list[str]) -> Iterator[tuple[str, tuple[str, str]]]:
    for before, key, after in zip(keys, keys[1:], keys[2:], strict=False):
        yield key, (before, after)


def _renamed(data: Data, names: dict[str, str]) -> Data:
    return {names.get(key, key): value for key, value in data.items()}
