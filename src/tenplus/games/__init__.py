"""The bundled packs and their examples, and finding a game by its id or path."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from tenplus.games.summaries import Summary, summarised
from tenplus.rules.game import Game
from tenplus.rules.including import combined, parse_pack, read_pack, read_parts, whole_text
from tenplus.rules.loading import beside, build
from tenplus.rules.problems import PackError, Problem, suggest
from tenplus.rules.yaml_io import Document

FOLDER = Path(__file__).parent
#: Gives a game's data by its id, or None.
Shelf: TypeAlias = Callable[[str], Any]


def bundled() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob("*/pack.yaml"))


def locate(game: str | Path) -> Path:
    """The pack file of a bundled game's id, of a folder that holds pack.yaml, or of a path."""
    if isinstance(game, str) and game.casefold() in bundled():
        return FOLDER / game.casefold() / "pack.yaml"
    path = Path(game)
    try:
        if path.exists():
            return path / "pack.yaml" if path.is_dir() else path
        beside_it = [str(file) for file in path.parent.glob("*.y*ml") if file.stem == path.stem]
    except (OSError, ValueError):
        beside_it = []
    fix = f"Did you mean {beside_it[0]}?" if beside_it else suggest(str(game), bundled())
    raise PackError([Problem(str(game), None, "There is no such game or file.", fix)])


def load(game: str | Path) -> Game:
    """A bundled game by its id, or anyone's by the path to its pack. A PackError lists its mistakes."""
    return _bundled(game) if isinstance(game, str) and game in bundled() else inspect(game)[0]


def inspect(game: str | Path) -> tuple[Game, list[Problem]]:
    """A game with its warnings."""
    return build(read_pack(locate(game)), _find_on_disk)


@cache
def summary(id: str) -> Summary:
    """A bundled game for a list. Its files are read, but it is neither checked nor built."""
    parts = read_parts(locate(id))
    return summarised(combined(parts).data, several_files=len(parts) > 1)


def text_of(game: str | Path) -> str:
    """A game's YAML as one text, with the files that it includes."""
    return whole_text(locate(game))


def load_text(text: str, library: Shelf = lambda id: None, file: str = "pack") -> Game:
    return inspect_upload(parse_pack(text, file), library)[0]


def inspect_upload(document: Document, library: Shelf) -> tuple[Game, list[Problem]]:
    """A pack from a stranger. It can extend a bundled game, or one that `library` gives, but no path."""

    def find(name: str, asker: Document) -> Document | None:
        data = _bundled(name).data if name in bundled() else library(name)
        return None if data is None else Document(data, name)

    return build(document, find)


@cache
def _bundled(id: str) -> Game:
    return build(read_pack(locate(id)), _find_on_disk, warn=False)[0]


def _find_on_disk(name: str, asker: Document) -> Document | None:
    try:
        path = locate(name if name in bundled() else beside(name, asker))
    except PackError:
        return None
    return read_pack(path)
