"""What the editor shows under a text, and the edits that its button makes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

Address: TypeAlias = tuple[str | int, ...]
Data: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Edit:
    at: Address
    value: Any
    """Spelled out. None removes what is there."""


@dataclass(frozen=True)
class Hint:
    at: Address
    """The text that it is about, within the part."""
    kind: Literal["offer", "mismatch"]
    message: str
    words: list[str]
    """What the button would write, in words."""
    button: str
    edits: list[Edit]
    """Within the part."""
    also: list[Edit] = field(default_factory=list)
    """What the rest of the game must gain for those edits, such as a field."""


def edits_between(old: Data, new: Data, at: Address = ()) -> Iterator[Edit]:
    """As narrow as they can be, so that what is typed elsewhere meanwhile stays."""
    for key in dict.fromkeys([*old, *new]):
        before, after = old.get(key), new.get(key)
        if isinstance(before, dict) and isinstance(after, dict):
            yield from edits_between(before, after, (*at, key))
        elif before != after:
            yield Edit((*at, key), after)


# A draft may hold anything anywhere. These read it as what it should be, or as empty.


def as_map(value: Any) -> Data:
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else ""
