"""Finds the short texts of a part that may call for steps: said lines, options, advances and GM moves."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from tenplus.authoring.hints.hint import Address, Data, as_text

Kind = Literal["say", "option", "advance", "gm-move"]

_PEOPLE = {"{you}": "you", "{them}": "you", "{target}": "they", "{roller}": "they"}
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_DEEPEST = 40


@dataclass(frozen=True)
class Text:
    kind: Kind
    at: Address
    words: str
    holder: Data
    """The step, option, advance or GM move that has it."""

    @property
    def steps_at(self) -> Address:
        """The list in which its steps belong."""
        return self.at[:-2] if self.kind == "say" else (*self.at[:-1], "do")


def texts_in(value: Any, part: Address, at: Address = ()) -> Iterator[Text]:
    """`part` is the address of `value` in the game."""
    if len(at) > _DEEPEST or not isinstance(value, dict | list):
        return
    if isinstance(value, dict) and at:
        yield from _own_text(value, part, at)
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield from texts_in(inner, part, (*at, key))


def is_in_a_gm_move(address: Address) -> bool:
    return address[:2] == ("screen", "moves") or (address[:1], address[2:3]) == (
        ("playbooks",),
        ("gm_moves",),
    )


def _own_text(holder: Data, part: Address, at: Address) -> Iterator[Text]:
    kind = _kind_at((*part, *at))
    keys = {"say": ["say"], "gm-move": ["name", "text"]}.get(kind or "", ["text"])
    filled = [key for key in keys if as_text(holder.get(key))]
    if kind and filled:
        # A GM move's text says what its name means, so its name is read only if it has no text.
        yield Text(kind, (*at, filled[-1]), _readable(holder[filled[-1]]), holder)


def _kind_at(address: Address) -> Kind | None:
    if isinstance(address[-1], int):
        return "say"
    within = address[2:-1] if address[0] == "playbooks" else address[:-1]
    if within == ("advances",):
        return "advance"
    if is_in_a_gm_move(address) and within in (("screen", "moves"), ("gm_moves",)):
        return "gm-move"
    is_of_a_step = len(address) > 3 and address[-2] == "options"
    return "option" if is_of_a_step else None


def _readable(text: str) -> str:
    """A sentence with a value filled in tells of what other steps have done, and is left out."""
    for blank, word in _PEOPLE.items():
        text = text.replace(blank, word)
    return " ".join(one for one in _SENTENCE_END.split(text) if "{" not in one.replace("{{", ""))
