"""Changing a pack's YAML in place, so that its author's comments and layout survive."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from tenplus.authoring.parsing import FILE
from tenplus.rules.decoding import clean_text
from tenplus.rules.including import Part, combined, own_key, parse_parts
from tenplus.rules.pack_files import joined
from tenplus.rules.problems import Address, PackError
from tenplus.rules.yaml_io import Document, dump_yaml, parse_yaml

_OPENS_BLOCK = re.compile(r"[^#{\[]*:\s*(#.*)?")


def rewritten(text: str, data: Mapping[str, Any]) -> str:
    """YAML for `data` that differs from `text` only in the entries that changed, if its layout allows.

    In a pack of several files, each change is made in the file that holds the entry.
    """
    parts = parse_parts(text, FILE)
    if len(parts) == 1:
        return _spliced(text, parts[0].document, data)
    shares = [_own_data(part) for part in parts]
    _share_out(shares, shares[0], combined(parts).data, data)
    files = []
    for part, share in zip(parts, shares, strict=True):
        if _same(_own_data(part), share):
            files.append(part.file)
        else:
            alone = parse_yaml(part.file.text, FILE)
            files.append(replace(part.file, text=_spliced(part.file.text, alone, share)))
    return joined(files)


def _own_data(part: Part) -> dict[str, Any]:
    """A copy that can be changed, in which no two entries are one through an alias."""
    data = json.loads(json.dumps(part.document.data or {}))
    return {own_key(key): value for key, value in data.items()}


def _share_out(
    shares: list[dict[str, Any]], home: dict[str, Any], old: Mapping[str, Any], new: Mapping[str, Any]
) -> None:
    """Change the maps that add up to `old`, so that they add up to `new`. A new entry goes to `home`."""
    for key in old.keys() - new.keys():
        for share in shares:
            share.pop(key, None)
    for key, value in new.items():
        holders = [share for share in shares if key in share]
        if not holders:
            home[key] = value
        elif not _same(old[key], value):
            _share_entry(holders, key, old[key], value)


def _share_entry(holders: list[dict[str, Any]], key: str, old: Any, new: Any) -> None:
    if len(holders) > 1 and isinstance(old, dict) and isinstance(new, dict):
        shares = [holder[key] for holder in holders]
        _share_out(shares, max(shares, key=len), old, new)
    elif isinstance(old, list) and isinstance(new, list) and _same(new[: len(old)], old):
        holders[-1][key] += new[len(old) :]
    else:
        holders[0][key] = new
        for holder in holders[1:]:
            del holder[key]


def _spliced(text: str, document: Document, data: Mapping[str, Any]) -> str:
    """One file's text, changed so that it says `data`."""
    lines = clean_text(text).split("\n")
    starts = {address: line - 1 for address, (_, line) in document.places.items()}
    try:
        for start, end, new in reversed(list(_edits(lines, starts, (), document.data, data))):
            lines[start:end] = new
        spliced = "\n".join(lines)
        if _same(parse_yaml(spliced, FILE).data, data):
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
