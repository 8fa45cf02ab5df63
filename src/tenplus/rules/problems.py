"""Mistakes in a pack, said so that its author can mend them."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

#: A place in a document: its keys and list positions from the top.
Address: TypeAlias = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    file: str
    line: int | None
    message: str
    fix: str = ""
    severity: Literal["error", "warning"] = "error"
    #: For a warning: the game loads, but this part of it cannot be played.
    fails_in_play: bool = False

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.severity}: {self.message} {self.fix}".rstrip()


class PackError(Exception):
    """A pack, or a file of examples, that cannot be used. It lists every problem found."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = tuple(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggest(name: str, known: Iterable[str]) -> str:
    """The likely fix for an unknown name."""
    names = sorted(set(known))
    if close := difflib.get_close_matches(name.casefold()[:100], names, n=1):
        return f"Did you mean {close[0]}?"
    return f"Choose from: {', '.join(names)}." if 0 < len(names) <= 14 else ""
