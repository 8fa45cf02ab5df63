"""What a row rolls within its text: [2d8], [2d10 x 100], [2d8 as coins] or [another table]."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from tenplus.rules.decoding import comparable
from tenplus.rules.dice import Formula, parse_dice

# Doubled brackets are how other virtual tables write it, and b[2d8] has brackets of its own.
_BRACKETS = re.compile(r"\\\[|\[\[(?:/r(?:oll)? )?([^\[\]]{1,300})\]\]|\[((?:[bw]\[\w+\])?[^\[\]]{0,300})\]")
_DICE = re.compile(r"(?P<dice>.+?)(?: ?[x×*] ?(?P<times>[0-9][0-9,]{0,6}))?(?: as (?P<name>[^\W\d]\w*))?")
_BARE_DICE = re.compile(
    r"\[[^\[\]]*\]+|(?P<dice>\b[0-9]{0,2}d[0-9]{1,3}(?: ?[-+] ?[0-9]+)?(?: ?[x×*] ?[0-9]+(?:,[0-9]{3})?)?\b)"
)


@dataclass(frozen=True, slots=True)
class DiceInsert:
    formula: Formula
    times: int = 1
    name: str = ""  # what the row's steps call the sum


@dataclass(frozen=True, slots=True)
class TableInsert:
    table: str  # an id or a name, as written


Piece: TypeAlias = str | DiceInsert | TableInsert


def pieces(text: str) -> tuple[Piece, ...]:
    """A row's text in order: plain words, and what is rolled between them."""
    found: list[Piece] = []
    done = 0
    for brackets in _BRACKETS.finditer(text):
        found += [text[done : brackets.start()], _insert(brackets)]
        done = brackets.end()
    return tuple(filter(None, [*found, text[done:]]))


def table_spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each table that a text rolls on is named, within its brackets."""
    for brackets in _BRACKETS.finditer(text):
        if isinstance(_insert(brackets), TableInsert):
            yield brackets.span(1 if brackets[1] else 2)


def sums_named(text: str) -> list[str]:
    return [piece.name for piece in pieces(text) if isinstance(piece, DiceInsert) and piece.name]


def without_names(text: str) -> str:
    """A row as people should read it: [2d8 as coins] is only [2d8] to them."""
    for name in sums_named(text):
        text = text.replace(f" as {name}]", "]")
    return text


def table_key(name: str) -> str:
    """The same for a table's id and its name, as for wild-animals and Wild animals."""
    return " ".join(comparable(name).replace("-", " ").replace("_", " ").split())


def with_dice_in_brackets(row: str) -> str:
    """The row with its plain dice, as in “2d6 goblins”, marked to be rolled."""
    return _BARE_DICE.sub(lambda found: f"[{found[0]}]" if _is_bare_dice(found) else found[0], row)


def _is_bare_dice(found: re.Match[str]) -> bool:
    return bool(found["dice"] and _dice(found["dice"]))


def _insert(brackets: re.Match[str]) -> Piece:
    if brackets[0] == "\\[":
        return "["
    inside = " ".join((brackets[1] or brackets[2]).split())
    if not inside:
        return brackets[0]
    return _dice(inside) or TableInsert(inside)


@lru_cache(maxsize=1024)
def _dice(text: str) -> DiceInsert | None:
    found = _DICE.fullmatch(text)
    assert found, "any text matches"
    try:
        formula = parse_dice(found["dice"])
    except ValueError:
        return None
    if formula.comment:
        return None  # "d6 Rumours" is a table's name
    return DiceInsert(formula, int((found["times"] or "1").replace(",", "")), found["name"] or "")
