"""Changing a pack's YAML in place, so that its author's comments and layout survive."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

from tenplus.authoring.parsing import parsed
from tenplus.rules.decoding import clean_text
from tenplus.rules.problems import Address, PackError
from tenplus.rules.yaml_io import dump_yaml

_OPENS_BLOCK = re.compile(r"[^#{\[]*:\s*(#.*)?")


def rewritten(text: str, data: Mapping[str, Any]) -> str:
    """YAML for `data` that differs from `text` only in the entries that changed, if its layout allows."""
    document = parsed(text)
    lines = clean_text(text).split("\n")
    starts = {address: line - 1 for address, (_, line) in document.places.items()}
    try:
        for start, end, new in reversed(list(_edits(lines, starts, (), document.data, data))):
            lines[start:end] = new
        spliced = "\n".join(lines)
        if _same(parsed(spliced).data, data):
            return spliced
    except (PackError, LookupError):
        pass  # an alias or a flow mapping ran through what changed
    return dump_yaml(data)


def _edits(
    lines: list[str],
    starts: Mapping[Address, int],
    at: Address,
    old: Mapping[str, Any],
    new: Mapping[str, Any],
) -> Iterator[tuple[int, int, list[str]]]:
    """Lines to replace, from the top down."""
    spans = {key: (starts[*at, key], _end(lines, starts[*at, key])) for key in old}
    first = min(start for start, _ in spans.values())
    margin = " " * _indent(lines[first])

    def entry(key: str) -> list[str]:
        return textwrap.indent(dump_yaml({key: new[key]}), margin).rstrip("\n").split("\n")

    arrivals: dict[str | None, list[str]] = {}
    previous = None
    for key in new:
        if key in old:
            previous = key
        else:
            arrivals.setdefault(previous, []).extend(entry(key))
    yield first, first, arrivals.get(None, [])
    for key, (start, end) in spans.items():
        if key not in new:
            yield start, end, []
        elif _same(old[key], new[key]):
            pass
        elif _can_enter(old[key], new[key]) and _OPENS_BLOCK.fullmatch(lines[start]):
            yield from _edits(lines, starts, (*at, key), old[key], new[key])
        else:
            yield start, end, entry(key)
        yield end, end, arrivals.get(key, [])


def _can_enter(old: Any, new: Any) -> bool:
    if not (isinstance(old, dict) and isinstance(new, dict) and old and new):
        return False
    return [key for key in old if key in new] == [key for key in new if key in old]


def _end(lines: list[str], start: int) -> int:
    margin, end = _indent(lines[start]), start + 1
    for n in range(start + 1, len(lines)):
        words = lines[n].strip()
        if _indent(lines[n]) > margin or (_indent(lines[n]) == margin and words.startswith("- ")):
            end = n + 1 if words else end
        elif words and not words.startswith("#"):
            break
    return end


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _same(one: Any, other: Any) -> bool:
    """Order counts: it is the order of moves on the page."""
    return json.dumps(one) == json.dumps(other)
