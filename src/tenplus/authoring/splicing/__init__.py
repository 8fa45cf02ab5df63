"""Changing a pack's YAML in place, so that its author's comments and layout survive."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tenplus.authoring.editing import Data, found_at, identical
from tenplus.authoring.parsing import FILE, data_in, files_in, remember
from tenplus.authoring.splicing.abridging import Abridged
from tenplus.authoring.splicing.editing import Splice, with_aliases_written_out
from tenplus.authoring.splicing.sharing import own_data, shared_out
from tenplus.authoring.splicing.spans import Spans
from tenplus.rules.decoding import clean_text, unfenced
from tenplus.rules.including import Part
from tenplus.rules.pack_files import joined
from tenplus.rules.problems import PackError, Problem
from tenplus.rules.yaml_io import MAX_BYTES, MAX_VALUES, Document, dump_yaml, parse_yaml, readable


def rewritten(text: str, data: Mapping[str, Any]) -> str:
    """YAML for `data` that differs from `text` only in the entries that changed.

    In a pack of several files, each change is made in the file that holds the entry.
    """
    old, files = data_in(text), list(files_in(text))
    if identical(old, data):
        return text
    if len(files) == 1:
        changes = {0: json.loads(json.dumps(data))}
    else:
        shares = enumerate(shared_out(files, old, json.loads(json.dumps(data))))
        changes = {n: share for n, share in shares if not identical(own_data(files[n]), share)}
    # An entry that leaves one place for another takes its comments along, even to another file.
    departed: dict[str, str] = {}
    for n, new in changes.items():
        departed |= _departed(files[n], new)
    for n, new in changes.items():
        files[n] = _spliced(files[n], new, departed)
    result = joined([part.file for part in files])
    if "\r\n" in text:
        result = result.replace("\r\n", "\n").replace("\n", "\r\n")
    # One that has passed a limit is read in earnest, and refused as any such text is.
    if len(result) <= MAX_BYTES and sum(part.document.values for part in files) <= MAX_VALUES:
        remember(result, files)
    return result


def _spliced(part: Part, new: Data, departed: Mapping[str, str]) -> Part:
    """Each attempt is read back, and the first that says the right thing is taken."""
    text, old = readable(part.file.text), part.document.data or {}
    for whole in (False, True):
        short = Abridged(text, old, new, whole=whole)
        before = _read_as(short.text, short.old)
        for attempt in _attempts(short, departed, whole) if before or whole else ():
            after = _read_as(attempt, short.new)
            if after and (result := short.restored(attempt)):
                values = part.document.values + after.values - (before.values if before else 0)
                file = replace(part.file, text=_with_title(part.file.text, text, result))
                return Part(file, Document(new, FILE, values=values))
    parse_yaml(dump_yaml(new), FILE)  # most likely it has passed a limit, which this names
    raise PackError([Problem(FILE, None, "Something in this cannot be kept as it was typed.")])


def _attempts(short: Abridged, departed: Mapping[str, str], is_last: bool) -> Iterator[str]:
    """First with the least disturbed. The very last keeps the comments, but not the layout."""
    spans, old, new = Spans(short.text), short.old, short.new
    yield Splice(with_aliases_written_out(spans, old, new), departed).whole(old, new)
    yield Splice(with_aliases_written_out(spans, old, None), departed, is_careful=True).whole(old, new)
    if is_last:
        yield spans.all_comments() + dump_yaml(new)


def _read_as(text: str, data: Data) -> Document | None:
    with suppress(PackError):
        document = parse_yaml(text, FILE)
        return document if identical(document.data, data) else None
    return None


def _departed(part: Part, new: Data) -> dict[str, str]:
    """By its key, the text of each map that is no longer where it was."""
    old = part.document.data or {}
    if not (addresses := list(_departures(old, new))):
        return {}
    short = Abridged(readable(part.file.text), old, new)
    if not _read_as(short.text, short.old):
        return {}
    spans = Spans(short.text)
    return {address[-1]: spans.entry_text(address) for address in addresses}


def _departures(old: Data, new: Any, at: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    for key, value in old.items():
        wanted = found_at(new, (key,))
        if isinstance(value, dict) and value != wanted:
            if wanted is None:
                yield (*at, key)
            yield from _departures(value, wanted, (*at, key))


def _with_title(text: str, blanked: str, spliced: str) -> str:
    """Whatever stood above the first key was blanked for the parser."""
    count = len(blanked) - len(blanked.lstrip("\n"))
    title = unfenced(clean_text(text)).split("\n")[:count] if count else []
    return "\n".join([*title, spliced.removeprefix("\n" * count)])
