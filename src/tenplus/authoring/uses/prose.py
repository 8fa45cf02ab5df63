"""Following a new name through a game's prose, as in "roll +Grit"."""

import re
from collections.abc import Iterator
from typing import Any

from tenplus.authoring.shapes import PACK, Shape, entries
from tenplus.authoring.uses.mentions import Symbol
from tenplus.authoring.uses.rewriting import Edits
from tenplus.rules.problems import Address

#: The keys that hold sentences, besides those that hold templates.
_PROSE = frozenset(
    {"about", "text", "trigger", "house", "when", "else", "confirm", "stat", "rows", "gm_moves"}
)
_NAMES = ("name", "label", "tool")
#: Expressions in braces and rolls in brackets are no prose.
_BRACES, _BRACKETS = r"\{\{|\{[^{}]+\}", r"\[[^\[\]]*\]"


def rename_in_prose(spelled: Any, symbol: Symbol, old: str, new: str, edits: Edits) -> None:
    """Whole words only, and not within the longer name of something else."""
    # A field is often a plain word too, as in "take 2 harm". A move called Help is not each "help".
    spellings = {old.lower(): new.lower()} if symbol.sort == "field" else {}
    spellings |= {old.upper(): new.upper(), old: new}
    texts = list(_texts(PACK, spelled, (), ""))
    longer = {text for _, key, _, text in texts if key in _NAMES and old in text and old != text}
    choices = sorted(longer | spellings.keys(), key=len, reverse=True)
    words = rf"(?<!\w)(?:{'|'.join(map(re.escape, choices))})(?!\w)"
    reach = _reach(symbol)
    for at, key, shape, text in texts:
        is_prose = shape.holds == "template" or (key in _PROSE and not shape.holds and "choices" not in at)
        if not (old and is_prose and at[: len(reach)] == reach):
            continue
        skipped = _BRACKETS if "rows" in at and not shape.holds else _BRACES
        for found in re.finditer(f"{skipped}|{words}", text):
            if found[0] in spellings:
                written = spellings[found[0]]
                edits.at(at).text[found.span()] = written.replace("{", "{{") if shape.holds else written


def _reach(symbol: Symbol) -> Address:
    """A question, its choices and an option are only spoken of in their own move."""
    if symbol.sort == "choice" and isinstance(symbol.home, Symbol):
        return _reach(symbol.home)
    if symbol.sort == "choice" and symbol.home[0] == "picked":
        return tuple(symbol.home[1])
    return tuple(symbol.home) if symbol.sort == "local" else ()


def _texts(shape: Shape, value: Any, at: Address, key: str) -> Iterator[tuple[Address, str, Shape, str]]:
    """Each text, with the key of the record that it is under."""
    shape = shape.of(value)
    if shape.kind == "text" and isinstance(value, str) and not shape.spelling:
        yield at, key, shape, value
    for inner, item in entries(value):
        yield from _texts(shape.within(inner), item, (*at, inner), inner if shape.model else key)
