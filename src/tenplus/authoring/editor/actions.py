"""What is done to a game at a stroke, besides saving a form. Each action makes one version."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, Field

from tenplus.authoring import inputs, uses
from tenplus.authoring.editing import Address, Data, found_at, with_entry
from tenplus.authoring.editor import adding, opening
from tenplus.authoring.editor.mistakes import with_its_place
from tenplus.authoring.editor.parts import GONE, Part, collections, entry, part_at, part_called, title_of
from tenplus.authoring.editor.places import storable
from tenplus.authoring.editor.workpiece import Kept, Unplayable, Workpiece
from tenplus.authoring.record import Record
from tenplus.errors import RequestError
from tenplus.rules import problems

_Name: TypeAlias = Annotated[inputs.Line, AfterValidator(storable)]
_Ids: TypeAlias = Annotated[list[inputs.PartId], Field(min_length=1, max_length=5000)]


@dataclass(frozen=True)
class Plan:
    """The game's data as an action would have it. `open` is the part to show next."""

    data: Data
    said: str
    open: str | None = None
    record: Record | None = None


@dataclass(frozen=True)
class Done:
    kept: Kept
    said: str
    contents: opening.Contents
    open: str | None = None


class Add(inputs.Part):
    do: Literal["add"]
    into: inputs.PartId
    name: _Name

    def plan(self, piece: Workpiece) -> Plan:
        into = tuple(self.into.split("/"))
        if into not in collections(piece.data):
            raise RequestError(GONE, 404)
        if not self.name:
            raise RequestError("Give it a name.", 422)
        data, part = adding.added(piece.game, into, self.name)
        return Plan(data, f"Added {self.name}.", part.id)


class Copy(inputs.Part):
    do: Literal["copy"]
    id: inputs.PartId

    def plan(self, piece: Workpiece) -> Plan:
        original = part_called(piece.data, self.id)
        if not original.at:
            raise RequestError("A game has only one of this page.", 422)
        data, part = adding.copied(piece.game, original)
        return Plan(data, f"Copied {original.title(piece.data)}.", part.id)


class Rename(inputs.Part):
    do: Literal["rename"]
    at: inputs.At
    name: _Name
    id_too: bool = False
    in_text: bool = False

    def plan(self, piece: Workpiece) -> Plan:
        data = uses.renamed(piece.game, self.at, self.name, self.id_too, self.in_text)
        part, id = part_at(self.at), uses.new_id(piece.game, self.at, self.name, self.id_too)
        if part.at == self.at:
            part = entry((*part.at[:-1], id))
        said = f"Renamed {_name_at(piece.data, self.at)} to {self.name}."
        return Plan(data, said, part.id, piece.record.with_new_id(self.at, id))


class Remove(inputs.Part):
    do: Literal["remove"]
    at: inputs.Addresses
    with_uses: bool = False

    def plan(self, piece: Workpiece) -> Plan:
        addresses = list(dict.fromkeys(self.at))
        data = uses.removed(piece.game, addresses, self.with_uses)
        parts = [part for at in addresses if (part := part_at(at)).at == at]
        if len(addresses) == 1:
            return Plan(data, f"Removed {_name_at(piece.data, addresses[0])}.")
        what = _counted(piece.data, parts) if len(parts) == len(addresses) else f"{len(addresses)} things"
        return Plan(data, f"Removed {what}.")


class Move(inputs.Part):
    do: Literal["move"]
    ids: _Ids
    into: inputs.PartId

    def plan(self, piece: Workpiece) -> Plan:
        data, into = piece.data, tuple(self.into.split("/"))
        homes = {home.into: home.label for home in opening.homes(data)}
        if self.into not in homes:
            raise RequestError("Moves cannot go there. It may have been removed.", 404)
        moves = _moves(data, self.ids)
        for move in moves:
            if move.at[:-1] != into:
                data = _moved(data, move.at, into)
        only = entry((*into, moves[0].at[-1])).id if len(moves) == 1 else None
        return Plan(data, f"Moved {_counted(piece.data, moves)} to {homes[self.into]}.", only)


class Mark(inputs.Part):
    do: Literal["mark"]
    ids: _Ids
    starting: bool | None = None
    settled: Literal[True] | None = None
    group: _Name | None = None

    def plan(self, piece: Workpiece) -> Plan:
        data, moves = piece.data, _moves(piece.data, self.ids)
        if not (marks := self._in_words()):
            raise RequestError("Say what to mark them as.", 422)
        record = Record.read(piece.kept.record) if self.settled else None
        for move in moves:
            for key, value in (("starting", self.starting), ("group", self.group)):
                if value is not None:
                    data = with_entry(data, (*move.at, key), value or None)
            if record and (source := record.reading.source_of(piece.game, move.at[-1])):
                source.settled = True
        return Plan(data, f"Marked {_counted(data, moves)} as {' and '.join(marks)}.", record=record)

    def _in_words(self) -> list[str]:
        marks = ["checked"] if self.settled else []
        if self.starting is not None:
            marks.append("starting" if self.starting else "not starting")
        if self.group is not None:
            marks.append(f"in the group {self.group}" if self.group else "in no group")
        return marks


Change: TypeAlias = Add | Copy | Rename | Remove | Move | Mark


def act(piece: Workpiece, action: Change) -> Done:
    plan = action.plan(piece)
    try:
        after = piece.changed(plan.data, plan.record)
    except Unplayable as refusal:
        raise RequestError(_refusal(refusal, plan.data), 422) from None
    return Done(after.kept, plan.said, opening.contents(after), plan.open)


def _refusal(refusal: Unplayable, data: Data) -> str:
    first = refusal.findings[0]
    if first.address[-1:] in (("name",), ("label",)):
        return first.message
    reasons = dict.fromkeys(with_its_place(finding, data) for finding in refusal.findings)
    return f"The game could not be played like that. {' '.join(list(reasons)[:3])}"


def _name_at(data: Data, at: problems.Address) -> str:
    part = part_at(at)
    if isinstance(at[-1], int):
        return f"something from {part.title(data)}"
    found = found_at(part.value(data), at[len(part.at) :])
    text = found.get("text") if isinstance(found, dict) and not found.keys() & {"name", "label"} else found
    return f"“{text[:80]}”" if isinstance(text, str) and text else title_of(at[-1], found)


def _moves(data: Data, ids: list[str]) -> list[Part]:
    parts = [part_called(data, id) for id in dict.fromkeys(ids)]
    if any(part.model != "Move" for part in parts):
        raise RequestError("That can only be done to moves.", 422)
    return parts


def _moved(data: Data, at: Address, into: Address) -> Data:
    move = found_at(data, at)
    if into == ("moves",):
        # Everyone has a basic move, so nobody starts with it.
        move = with_entry(move, ("starting",), None)
    return with_entry(with_entry(data, at, None), (*into, at[-1]), move)


def _counted(data: Data, parts: list[Part]) -> str:
    if len(parts) == 1:
        return parts[0].title(data)
    nouns = {part.noun for part in parts}
    return f"{len(parts)} {'moves' if nouns == {'move'} else 'parts'}"
