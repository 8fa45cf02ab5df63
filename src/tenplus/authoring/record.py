"""What the library remembers of the sheet that a game was imported from."""

from collections.abc import Container, Iterable
from typing import Any, Literal, Self

from pydantic import BaseModel, ValidationError

from tenplus.authoring.editing import found_at
from tenplus.authoring.merging import Earlier
from tenplus.importing import Imported, Note, Place
from tenplus.importing.writing.pack_writer import NAME_IN_USE
from tenplus.rules.game import Game
from tenplus.rules.problems import Address


class Remark(BaseModel):
    kind: Literal["mistake", "doubt", "text", "skipped"]
    message: str
    place: str

    @classmethod
    def of(cls, note: Note) -> Self:
        return cls(kind=note.kind, message=note.message, place=_place(note.place))


class Source(BaseModel):
    """The lines that one move was read from."""

    fingerprint: str
    name: str
    text: str
    place: str
    remarks: list[Remark]
    settled: bool = False  # someone has looked at its doubts


class Reading(BaseModel):
    """One import."""

    sources: list[Source] = []
    remarks: list[Remark] = []
    playbook: str = ""

    @classmethod
    def of(cls, imported: Imported, playbook: str = "") -> Self:
        sources = []
        for move in imported.moves:
            holder = ("playbooks", move.playbook, "moves") if move.playbook else ("moves",)
            sources.append(
                Source(
                    fingerprint=_fingerprint(found_at(imported.data, (*holder, move.id, "source"))),
                    name=move.name,
                    text=move.source,
                    place=_place(move.place),
                    remarks=[Remark.of(note) for note in move.notes],
                )
            )
        return cls(sources=sources, remarks=[Remark.of(note) for note in imported.notes], playbook=playbook)

    def source_of(self, game: Game, id: str) -> Source | None:
        """By its text, since ids and names change."""
        move = game.moves[id]
        wanted = _fingerprint(move.source)
        same = [source for source in self.sources if source.fingerprint == wanted]
        same_name_too = [source for source in same if source.name == move.name]
        return next(iter(same_name_too or same), None)

    def forget_clashes(self, names: Container[str]) -> None:
        """These moves took the place of their namesakes, so their names are no doubt."""
        for source in self.sources:
            if source.name in names:
                source.remarks = [each for each in source.remarks if not each.message.endswith(NAME_IN_USE)]

    def with_sources(self, earlier: Iterable[Source]) -> Self:
        """A move whose text has not changed stays settled, and one that was kept keeps its source."""
        sources = {(source.fingerprint, source.name): source for source in (*self.sources, *earlier)}
        return self.model_copy(update={"sources": list(sources.values())})


class NextVersion(BaseModel):
    """A later sheet that has been read, and waits for its questions to be answered."""

    data: dict[str, Any]
    reading: Reading
    is_paste: bool = False  # it adds to the game, and does not replace the sheet


class Record(BaseModel):
    version: Literal[1] = 1
    reading: Reading = Reading()
    next: NextVersion | None = None
    base: dict[str, Any] = {}  # all that was imported, as it was read
    pasted: list[str] = []  # the ids of the moves there that were added to the first sheet
    sheet: dict[str, Any] = {}  # the base as the last whole sheet left it, if there have been pastes since
    renamed: list[tuple[tuple[str, ...], str]] = []  # each address whose id has changed since, and its new id

    @property
    def earlier(self) -> Earlier:
        read = [(source.fingerprint, source.name) for source in self.reading.sources]
        return Earlier(self.base or None, self.pasted, read, self.renamed, self.sheet or None)

    def with_new_id(self, at: Address, id: str) -> Self | None:
        """So that the sheet's next version finds what was renamed. None if there is nothing to note."""
        if not self.base or id == at[-1]:
            return None
        return self.model_copy(update={"renamed": [*self.renamed, (tuple(map(str, at)), id)]})

    @classmethod
    def read(cls, text: str) -> Self:
        """A game that came as YAML has none. Nothing in a record is needed for play."""
        try:
            return cls.model_validate_json(text)
        except ValidationError:
            return cls()


def _fingerprint(source: str | None) -> str:
    return (source or "").partition("-")[0]


def _place(place: Place) -> str:
    if place.page:
        return f"{place.file}, page {place.page}"
    return f"{place.file}, line {place.line}"
