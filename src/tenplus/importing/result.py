"""One whole import: files in, a checked pack and its report out."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from tenplus.importing.findings import Found, found_in
from tenplus.importing.leftovers import left_out
from tenplus.importing.limits import Progress, SheetError, no_progress
from tenplus.importing.lines import Place
from tenplus.importing.outline import Note, Outline, Playbook
from tenplus.importing.outlining import read_outline
from tenplus.importing.readers import Upload
from tenplus.importing.writing.pack_writer import Written, write_pack
from tenplus.rules.game import Game
from tenplus.rules.loading import build, game_from_data
from tenplus.rules.problems import PackError
from tenplus.rules.yaml_io import Document, dump_yaml, parse_yaml


@dataclass(frozen=True)
class Base:
    """A game to import into."""

    reference: str
    """What the new pack's `extends` says."""
    data: dict[str, Any]
    """That game's `Game.data`."""


@dataclass(frozen=True)
class Options:
    name: str = ""
    """The game's name, if not the sheet's title or the file's name."""
    language: str | None = None
    into: Base | None = None
    playbook: str = ""
    """Put every move in a playbook of this name."""


@dataclass(frozen=True)
class ImportedMove:
    id: str
    name: str
    group: str
    playbook: str | None
    """The id of its playbook. The move is then at data["playbooks"][playbook]["moves"][id]."""
    place: Place
    source: str
    """The lines that it was read from."""
    stats: tuple[str, ...]
    questions: int
    pick: dict[str, int]
    notes: tuple[Note, ...]


@dataclass(frozen=True)
class Imported:
    data: dict[str, Any]
    yaml: str
    language: str
    moves: tuple[ImportedMove, ...]
    notes: tuple[Note, ...]
    """Those about no one move."""
    found: tuple[Found, ...] = ()
    """What each playbook has, and the game besides its moves."""

    @property
    def warnings(self) -> list[Note]:
        """Mistakes in the sheet, and the importer's own doubts."""
        notes = [*(note for move in self.moves for note in move.notes), *self.notes]
        return [note for note in notes if note.kind in ("mistake", "doubt")]


def pasted(text: str) -> Upload:
    return Upload("pasted text", text.encode("utf-8", errors="replace"))


def import_sheets(
    uploads: Sequence[Upload], options: Options | None = None, progress: Progress = no_progress
) -> Imported:
    """Raises SheetError, whose message is for the user."""
    options = options or Options()
    base = game_from_data(options.into.data) if options.into else None
    stats = [name for id, stat in base.pack.stats.items() for name in (id, stat.label)] if base else []
    outline = read_outline(uploads, options.language, progress, stats, options.playbook)
    if playbook := options.playbook or _named_playbook(outline.title, uploads, base):
        _make_one_playbook(outline, playbook)
    title = outline.title or _title_from_name(uploads[0].name)
    name = options.name or (f"{base.name} with {playbook or title}" if base else title) or "My game"
    progress("Writing the pack", 0, 1)
    data, written = write_pack(outline, name, base, options.into.reference if options.into else "")
    text, game = _checked(data, options.into)
    notes = (*outline.notes, *left_out(outline))
    found = tuple(each for each in found_in(game, data.get("playbooks", ())) if each.id or not base)
    return Imported(data, text, outline.language, tuple(map(_report, written)), notes, found)


def _make_one_playbook(outline: Outline, name: str) -> None:
    """If the sheet is one playbook already, that keeps its other parts."""
    book = outline.playbooks[0] if len(outline.playbooks) == 1 else Playbook(name)
    book.name, outline.playbooks = name, [book]
    book.offered = [move.name for move in outline.moves if move.name not in book.granted]
    for move in outline.moves:
        move.playbook = name


def _checked(data: dict[str, Any], into: Base | None) -> tuple[str, Game]:
    text = dump_yaml(data)
    try:
        game, _ = build(parse_yaml(text, "pack"), lambda name, _: Document(into.data, name) if into else None)
    except PackError as error:
        problems = " ".join(problem.message for problem in error.problems[:3] if problem.severity == "error")
        raise SheetError(f"The result would not be a playable pack. {problems}") from error
    return text, game


def _title_from_name(name: str) -> str:
    """The file's name, or for files in a folder the folder's."""
    stem = PurePosixPath(name.partition("/")[0]).stem
    return " ".join(stem.replace("-", " ").replace("_", " ").title().split())


def _named_playbook(title: str, uploads: Sequence[Upload], base: Game | None) -> str:
    """A sheet that is called after one of the base game's playbooks is that playbook."""
    words = f"{title} {PurePosixPath(uploads[0].name).stem if len(uploads) == 1 else ''}".casefold().split()
    named = (
        [book.name for book in base.pack.playbooks.values() if book.name.casefold() in words] if base else []
    )
    return named[0] if len(named) == 1 else ""


def _report(written: Written) -> ImportedMove:
    move = written.move
    return ImportedMove(
        id=written.id,
        name=move.name,
        group=move.group,
        playbook=written.playbook,
        place=move.place,
        source="\n".join("• " * bool(line.bullet) + line.text for line in move.source),
        stats=tuple(move.roll.stats) if move.roll else (),
        questions=len(move.roll.questions) if move.roll else 0,
        pick=move.picks(),
        notes=tuple(written.notes),
    )
