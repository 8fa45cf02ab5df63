"""A library's game while a child process works on it, and what is stored when it has been changed."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from cachetools import LRUCache

from tenplus import games
from tenplus.authoring import pack_jobs
from tenplus.authoring.editing import Data, identical
from tenplus.authoring.editor import mistakes
from tenplus.authoring.editor.mistakes import Finding
from tenplus.authoring.editor.overrides import Inherited, overridden, with_capitals
from tenplus.authoring.editor.twins import new_twins
from tenplus.authoring.parsing import FILE, data_in, notes_on, take_notes
from tenplus.authoring.record import Record
from tenplus.authoring.splicing import rewritten
from tenplus.rules.extending import built_on
from tenplus.rules.game import Game
from tenplus.rules.loading import rebuilt
from tenplus.rules.problems import PackError
from tenplus.rules.recasing import recased
from tenplus.rules.yaml_io import Document

T = TypeVar("T")

# By their JSON. The next request is nearly always about the game that the last one opened or saved.
_games: LRUCache[str, Game] = LRUCache(1)


@dataclass(frozen=True, slots=True)
class Kept:
    """A game as the library keeps it: its YAML, and as JSON the whole game and the record of its import."""

    name: str
    text: str
    data: str
    record: str
    notes: bytes = field(default=b"", compare=False)
    """What an earlier job read of the text, which saves reading it again."""


class Unplayable(Exception):
    """A change that cannot be kept."""

    def __init__(self, findings: list[Finding]) -> None:
        super().__init__(findings)
        self.findings = findings


@dataclass(frozen=True)
class Workpiece:
    kept: Kept
    bases: pack_jobs.Bases

    @cached_property
    def game(self) -> Game:
        if self.kept.data not in _games:
            _games[self.kept.data] = rebuilt(self.data)
        return _games[self.kept.data]

    @cached_property
    def data(self) -> Data:
        """The whole game, with what it extends. It is shared, so never change it."""
        known = _games.get(self.kept.data)
        return known.data if known else dict(json.loads(self.kept.data))

    @cached_property
    def record(self) -> Record:
        return Record.read(self.kept.record)

    @cached_property
    def own(self) -> Data:
        """What the game's own pack says."""
        typed = self._typed
        return self.data if identical(typed, self.data) else dict(recased(Document(typed, FILE)).data)

    @cached_property
    def base(self) -> Data | None:
        name = self.own.get("extends")
        if not name:
            return None
        return games.load(name).data if name in games.bundled() else pack_jobs.base_in(self.bases, name)

    def changed(self, data: Data, record: Record | None = None) -> "Workpiece":
        """This game with other data, checked. Raises Unplayable."""
        if identical(data, self.data):
            return self.written(self.kept.text, self.game, record) if record else self
        game, findings = mistakes.checked(data)
        findings += [Finding(*twin) for twin in new_twins(self.data, data)]
        if game is None or findings:
            raise Unplayable(findings)
        try:
            own = overridden(self.base, self.own, self.data, data) if self.base else data
            text = rewritten(self.kept.text, with_capitals(self._typed, self.own, own))
            return self.written(text, self._as_loaded(text, own, game), record)
        except Inherited as refusal:
            raise Unplayable(list(refusal.args)) from None
        except PackError as error:
            raise Unplayable(mistakes.of_error(error)) from None

    def written(self, text: str, game: Game, record: Record | None = None) -> "Workpiece":
        """This game with another text, which is known to load as `game`."""
        pack_jobs.require_modest(game.data)
        recorded = record.model_dump_json() if record else self.kept.record
        kept = Kept(game.name, text, json.dumps(game.data), recorded, notes_on(text))
        _games[kept.data] = game
        return Workpiece(kept, self.bases)

    @property
    def _typed(self) -> Data:
        take_notes(self.kept.text, self.kept.notes)
        typed: Data = data_in(self.kept.text)
        return typed

    def _as_loaded(self, text: str, own: Data, game: Game) -> Game:
        """Files and a base have their say in the order, and a removal may take more of a base along."""
        typed = data_in(text)
        read = own if identical(typed, own) else recased(Document(typed, FILE)).data
        whole = built_on(self.base, read) if self.base else read
        if identical(whole, game.data):
            return game
        return rebuilt(whole if whole == game.data else pack_jobs.inspect(text, self.bases).data)


def call_on(
    work: Callable[..., T], args: tuple[Any, ...], kwargs: Data, kept: Kept, bases: pack_jobs.Bases
) -> T:
    """What a child is asked to call. It lives here so that a child need not import the database's code."""
    return work(Workpiece(kept, bases), *args, **kwargs)


def read_ahead(text: str) -> bytes:
    """Run while someone looks at a game, so that their first save is as quick as the rest."""
    mistakes.checked({"format": 1, "id": "empty", "name": "Empty"})
    return notes_on(text)
