"""All the parts of a game, as the rows of the editor's list."""

from collections.abc import Container
from dataclasses import dataclass, replace

from tenplus.authoring.editing import Address, Data, found_at
from tenplus.authoring.editor.parts import PAGES, Part, entries_in


@dataclass(frozen=True, slots=True)
class Add:
    into: str
    noun: str


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    """A part's id. It is empty for a mere heading."""
    label: str
    note: str = ""
    doubtful: bool = False
    add: Add | None = None
    rows: tuple["Row", ...] = ()


def groups_of(data: Data, doubtful: Container[str]) -> tuple[Row, ...]:
    """`doubtful` has the ids of the parts that an import was unsure of."""
    rows = _Rows(data, doubtful)
    things = (
        *rows.entries(("kinds",)),
        rows.collection("Ready-made NPCs", ("catalogue", "npc"), "NPC"),
        rows.collection("Ready-made fronts", ("catalogue", "front"), "front"),
    )
    tables = rows.collection("Random tables", ("random_tables",), "random table")
    more = (
        *_pages("settings"),
        rows.collection("Traits", ("traits",), "trait"),
        rows.collection("Ready-made characters", ("ready_made",), "ready-made character"),
        rows.collection("Procedures", ("procedures",), "procedure"),
        rows.collection("Amounts", ("amounts",), "amount"),
        rows.collection("Races", ("races",), "race"),
    )
    return (
        Row("", "The game", rows=_pages("game", "dice", "stats", "sheet", "table", "creation", "rules")),
        rows.collection("Basic moves", ("moves",), "move"),
        rows.collection("Playbooks", ("playbooks",), "playbook"),
        Row("", "Things", add=Add("kinds", "kind of thing"), rows=things),
        Row("", "The GM’s half", rows=(*_pages("screen", "npc", "fronts"), tables)),
        Row("", "More", rows=more),
    )


def _pages(*names: str) -> tuple[Row, ...]:
    return tuple(Row(name, PAGES[name][0]) for name in names)


@dataclass(frozen=True)
class _Rows:
    data: Data
    doubtful: Container[str]

    def collection(self, label: str, at: Address, noun: str) -> Row:
        return Row("", label, add=Add("/".join(at), noun), rows=self.entries(at))

    def entries(self, at: Address) -> tuple[Row, ...]:
        return tuple(map(self._entry, entries_in(self.data, at)))

    def _entry(self, part: Part) -> Row:
        label = part.title(self.data)
        if part.model == "Playbook":
            row = self.collection(label, (*part.at, "moves"), "move")
        elif part.model == "Kind":
            row = self.collection(label, ("catalogue", part.at[-1]), label.lower())
        else:
            row = Row("", label, "starting" if found_at(self.data, (*part.at, "starting")) is True else "")
        return replace(row, id=part.id, doubtful=part.id in self.doubtful)
