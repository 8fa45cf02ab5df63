"""A mention is one place where a pack writes the id of something."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from tenplus.rules.problems import Address

#: The home of the stats and of every field of a PC or an NPC, which all share their names.
CHARACTER = "character"

Span: TypeAlias = tuple[int, int]
#: How an id is written: as it is, as a `bare` word or `quoted` in an expression, or as its move's field of
#: `uses`. A `name` gives what it is called in place of its id. A `fixed` one cannot be rewritten, and an
#: `implied` one writes something else that goes when it does.
Form: TypeAlias = Literal["plain", "bare", "quoted", "uses", "name", "fixed", "implied"]


class Symbol(NamedTuple):
    """Something that has an id."""

    sort: str
    """Such as "move", "field", "local" or "choice"."""
    id: str
    home: Any = ""
    """What tells it from others of its sort with that id: a field's kind of sheet, or a local's move."""

    @property
    def follows(self) -> bool:
        """Whether its id only has to match others', as an answer's must match the field that keeps it."""
        return self.sort in ("local", "choice", "advance")


@dataclass(slots=True)
class Mention:
    at: Address
    word: str
    is_key: bool = False
    """It is the last key of `at`, or lies within that key."""
    span: Span | None = None
    """Where it lies, if it is not the whole text."""
    form: Form = "plain"
    means: frozenset[Symbol] = frozenset()
    """There are several if they must share their id, or if only play can tell which is meant."""
    defines: Symbol | None = None
    near: frozenset[Any] = frozenset()
    """Of the homes of the choices that it may mean, those which it is plainly about."""
    listed: tuple[Span, ...] = ()
    """If it is in an expression's list of plain words, where each of those lies."""


def field_called(name: str, kind: str = CHARACTER) -> Symbol:
    return Symbol("field", name, home_of(kind))


def home_of(kind: str) -> str:
    return CHARACTER if kind in ("pc", "npc") else kind
