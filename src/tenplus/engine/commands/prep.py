"""Preparing NPCs and fronts, and showing them to the players."""

from dataclasses import dataclass, field
from typing import Literal

from tenplus.engine.commands.base import BaseCommand
from tenplus.engine.portable import Portable
from tenplus.engine.records import Scalar


@dataclass(frozen=True)
class AddNpcs(BaseCommand):
    """Some NPCs: from the catalogue's `entry`, written in with `values`, or both. Namesakes are numbered."""

    name: str = ""
    entry: str | None = None
    count: int = 1
    values: dict[str, Scalar | list[str] | dict[str, Scalar]] = field(default_factory=dict)
    hidden: bool = True
    group: str = ""
    here: bool = False
    type: Literal["add-npcs"] = "add-npcs"


@dataclass(frozen=True)
class AddFront(BaseCommand):
    """A front, with a segment for each of its `steps`, or else `size`. With `clock`, that one becomes it."""

    name: str = ""
    entry: str | None = None
    steps: tuple[str, ...] = ()
    size: int | None = None
    values: dict[str, Scalar | list[str] | dict[str, Scalar]] = field(default_factory=dict)
    hidden: bool = True
    group: str = ""
    clock: str | None = None
    type: Literal["add-front"] = "add-front"


@dataclass(frozen=True)
class Reveal(BaseCommand):
    """Let the players see NPCs, fronts, clocks or things: wholly, or just their names and these `fields`.

    Wholly leaves out notes and the pack's secret fields. With `here`, the NPCs come into the scene.
    """

    sheets: tuple[str, ...]
    fields: tuple[str, ...] | None = None
    here: bool = False
    type: Literal["reveal"] = "reveal"


@dataclass(frozen=True)
class Hide(BaseCommand):
    """Keep NPCs, fronts, clocks or things from the players: wholly, or just these `fields`."""

    sheets: tuple[str, ...]
    fields: tuple[str, ...] | None = None
    type: Literal["hide"] = "hide"


@dataclass(frozen=True)
class CopySheet(BaseCommand):
    """Copy an NPC or a front, with its things."""

    sheet: str
    count: int = 1
    hidden: bool = True
    type: Literal["copy-sheet"] = "copy-sheet"


@dataclass(frozen=True)
class GroupSheets(BaseCommand):
    """Put NPCs and fronts under one heading, or with an empty `group` under none."""

    sheets: tuple[str, ...]
    group: str = ""
    type: Literal["group-sheets"] = "group-sheets"


@dataclass(frozen=True)
class ShelveSheets(BaseCommand):
    sheets: tuple[str, ...]
    shelved: bool = True
    type: Literal["shelve-sheets"] = "shelve-sheets"


@dataclass(frozen=True)
class DeleteSheets(BaseCommand):
    """Remove NPCs, fronts and clocks. It is refused while anything else rests on one of them."""

    sheets: tuple[str, ...]
    type: Literal["delete-sheets"] = "delete-sheets"


@dataclass(frozen=True)
class AddPortable(BaseCommand):
    """Add copies of a saved NPC or front. Unless `leave_out`, the rules must have a place for all of it."""

    sheet: Portable
    count: int = 1
    hidden: bool = True
    group: str = ""
    here: bool = False
    leave_out: bool = False
    type: Literal["add-portable"] = "add-portable"
