"""A part as its form needs it: its value, and all that the server has to say about that."""

from dataclasses import dataclass

from tenplus.authoring.blank_words import words_for
from tenplus.authoring.editing import Address, Data
from tenplus.authoring.editor import mistakes
from tenplus.authoring.editor.mistakes import Finding, Mistake
from tenplus.authoring.editor.outline import Row, groups_of
from tenplus.authoring.editor.parts import Part, entries_in, part_called
from tenplus.authoring.editor.workpiece import Workpiece
from tenplus.authoring.hints import Hint, hints_for
from tenplus.authoring.names import names_for
from tenplus.authoring.record import Source
from tenplus.rules.contents import written_moves
from tenplus.rules.game import Game
from tenplus.rules.warnings import findings_within


@dataclass(frozen=True, kw_only=True)
class Heard:
    names: Data
    words: list[Data]
    hints: list[Hint]
    mistakes: list[Mistake]


@dataclass(frozen=True, slots=True)
class Home:
    into: str
    label: str


@dataclass(frozen=True, slots=True)
class ReadFrom:
    text: str
    remarks: list[str]
    doubtful: bool


@dataclass(frozen=True, kw_only=True)
class Opened(Heard):
    id: str
    title: str
    noun: str
    at: Address
    model: str
    keys: tuple[str, ...] | None
    value: Data
    homes: list[Home]
    removable: bool
    source: ReadFrom | None


@dataclass(frozen=True, slots=True)
class Contents:
    name: str
    accent: str
    groups: tuple[Row, ...]


def contents(piece: Workpiece) -> Contents:
    doubtful = set()
    if piece.record.reading.sources:
        for address, id, _ in written_moves(piece.game.pack):
            if _is_doubtful(piece.record.reading.source_of(piece.game, id)):
                doubtful.add("/".join(map(str, address)))
    return Contents(piece.game.name, piece.game.pack.accent, groups_of(piece.data, doubtful))


def opened(piece: Workpiece, id: str) -> Opened:
    part = part_called(piece.data, id)
    value = part.value(piece.data)
    is_move = part.model == "Move"
    return Opened(
        id=id,
        title=part.title(piece.data),
        noun=part.noun,
        at=part.at,
        model=part.model,
        keys=part.keys,
        value=value,
        homes=[home for home in homes(piece.data) if home.into != "/".join(part.at[:-1])] if is_move else [],
        removable=bool(part.at),
        source=_read_from(piece, part) if is_move else None,
        **vars(heard(piece.game, part, value, warnings_in(piece.game, part))),
    )


def heard(game: Game, part: Part, value: Data, findings: list[Finding]) -> Heard:
    """`value` is a draft, which need not be valid."""
    return Heard(
        names=names_for(game, part.at, value),
        words=words_for(game, part.at, value),
        hints=hints_for(game, part.at, value),
        mistakes=mistakes.told(findings, part, game.data, value),
    )


def warnings_in(game: Game, part: Part) -> list[Finding]:
    return [mistakes.reworded(*found, warning=True) for found in findings_within(game, part.holds)]


def homes(data: Data) -> list[Home]:
    """Where a move can live."""
    playbooks = [Home(f"{book.id}/moves", book.title(data)) for book in entries_in(data, ("playbooks",))]
    return [Home("moves", "Basic moves"), *playbooks, Home("traits", "Traits")]


def _read_from(piece: Workpiece, part: Part) -> ReadFrom | None:
    source = piece.record.reading.source_of(piece.game, part.at[-1])
    if source is None:
        return None
    return ReadFrom(source.text, [remark.message for remark in source.remarks], _is_doubtful(source))


def _is_doubtful(source: Source | None) -> bool:
    if source is None or source.settled:
        return False
    return any(remark.kind in ("mistake", "doubt") for remark in source.remarks)
