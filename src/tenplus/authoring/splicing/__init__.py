"""Changing a pack's YAML in place, so that its author's comments and layout survive."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from tenplus.authoring.editing import Data, found_at, identical
from tenplus.authoring.parsing import parsed, parsed_parts
from tenplus.authoring.splicing.editing import Splice, with_aliases_written_out
from tenplus.authoring.splicing.sharing import own_data, shared_out
from tenplus.authoring.splicing.spans import Spans
from tenplus.rules.decoding import clean_text, unfenced
from tenplus.rules.including import Part
from tenplus.rules.pack_files import joined
from tenplus.rules.problems import PackError
from tenplus.rules.yaml_io import MAX_BYTES, dump_yaml, readable


def rewritten(text: str, data: Mapping[str, Any]) -> str:
    """YAML for `data` that differs from `text` only in the entries that changed.

    In a pack of several files, each change is made in the file that holds the entry.
    """
    if identical(parsed(text).data, data):
        return text
    parts = parsed_parts(text)
    if len(parts) == 1:
        changes = {0: dict(data)}
    else:
        shares = enumerate(shared_out(parts, parsed(text).data, data))
        changes = {n: share for n, share in shares if not identical(own_data(parts[n]), share)}
    for attempt in _attempts(parts, changes):
        files = [replace(part.file, text=attempt.get(n, part.file.text)) for n, part in enumerate(parts)]
        result = joined(files).replace("\r\n", "\n").replace("\n", "\r\n" if "\r\n" in text else "\n")
        # One that is too long cannot be read to check it, and is refused as any such text is.
        if len(result) > MAX_BYTES or _says(result, changes):
            return result
    raise PackError([parsed(text).problem((), "Something in this cannot be kept as it was typed.")])


def _attempts(parts: list[Part], changes: dict[int, Data]) -> Iterator[dict[int, str]]:
    """The text of each file that changes: first with the least disturbed, and last with the layout lost."""
    files = {n: Spans(readable(parts[n].file.text)) for n in changes}
    olds = {n: parts[n].document.data or {} for n in changes}
    # An entry that leaves one place for another takes its comments along, even to another file.
    departed: dict[str, str] = {}
    for n, spans in files.items():
        for address in _departures(olds[n], changes[n]):
            departed[address[-1]] = spans.entry_text(address)
    for is_careful in (False, True):
        texts = {}
        for n, spans in files.items():
            spans = with_aliases_written_out(spans, olds[n], None if is_careful else changes[n])
            spliced = Splice(spans, departed, is_careful).whole(olds[n], changes[n])
            texts[n] = _with_title(parts[n].file.text, spliced)
        yield texts
    yield {n: spans.all_comments() + dump_yaml(changes[n]) for n, spans in files.items()}


def _departures(old: Data, new: Any, at: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    """The maps that are no longer where they were."""
    for key, value in old.items():
        wanted = found_at(new, (key,))
        if isinstance(value, dict) and value != wanted:
            if wanted is None:
                yield (*at, key)
            yield from _departures(value, wanted, (*at, key))


def _with_title(text: str, spliced: str) -> str:
    """Whatever stood above the first key was blanked for the parser."""
    blanked = readable(text)
    count = len(blanked) - len(blanked.lstrip("\n"))
    title = unfenced(clean_text(text)).split("\n")[:count]
    return "\n".join([*title, spliced.removeprefix("\n" * count)])


def _says(text: str, changes: dict[int, Data]) -> bool:
    try:
        parts = parsed_parts(text)
    except PackError:
        return False
    if len(parts) == 1:
        return identical(parts[0].document.data, changes[0])
    return all(identical(own_data(parts[n]), share) for n, share in changes.items())
