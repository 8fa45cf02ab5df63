"""An outline as a pack."""

import hashlib
import json
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from tenplus.importing import part_marks
from tenplus.importing.language import languages
from tenplus.importing.lines import key
from tenplus.importing.outline import Bands, Move, Note, Outline
from tenplus.importing.writing import rolling
from tenplus.importing.writing.catalogue_writer import add_catalogue
from tenplus.importing.writing.effects import game_changes, glossary_of
from tenplus.importing.writing.field_writer import FieldWriter, filled
from tenplus.importing.writing.move_writer import MoveWriter
from tenplus.importing.writing.names import Names, slug
from tenplus.importing.writing.playbook_writer import PlaybookWriter
from tenplus.importing.writing.table_writer import write_tables
from tenplus.rules.game import Game
from tenplus.rules.pack import FORMAT

NAME_IN_USE = "has a move of this name already. Both are kept."


@dataclass(frozen=True)
class Written:
    id: str
    playbook: str | None
    move: Move
    notes: list[Note]


def write_pack(
    outline: Outline, name: str, base: Game | None = None, extends: str = ""
) -> tuple[dict[str, Any], list[Written]]:
    """The pack's data, and what was written for each move. `extends` is how the pack names `base`."""
    writer = _PackWriter(outline, base)
    written = [writer.add_move(id, move) for id, move in zip(writer.ids, outline.moves, strict=True)]
    return writer.pack(name, extends), written


class _PackWriter:
    def __init__(self, outline: Outline, base: Game | None) -> None:
        self.outline = outline
        self.base = base
        self.language = languages()[outline.language]
        self.names = Names(self.language, base)
        self._name_stats_and_tracks()
        self.ids = _move_ids(outline, base)
        self.rolling = self._rolling_moves()
        self.books = {book.name: book for book in outline.playbooks}
        self.book_ids = {name: _playbook_id(name, base) for name in self.books}
        self.moves: dict[str | None, dict[str, Any]] = defaultdict(dict)
        """By the id of their playbook."""
        self.fields = FieldWriter(outline, self.names)
        self.fields.declare_all()
        ids = {(move.playbook, move.name): id for id, move in zip(self.ids, outline.moves, strict=True)}
        self.characters = PlaybookWriter(outline, self.names, self.fields, ids)
        self.characters.declare_level()
        self.stat_marks = rolling.stat_mark_changes(outline, self.names)
        self.own_bands = rolling.with_own_bands(self.ids, outline)
        self.glossary = glossary_of(outline, self.ids, self.names)

    def _name_stats_and_tracks(self) -> None:
        for stat, label in self.outline.stats.items():
            self.names.stat(stat, label)
        for label, most in self.outline.tracks.items():
            self.names.track(label, most=most)
        for move in self.outline.moves:
            if move.roll and move.roll.kind == "stat" and move.results:
                for stat in move.roll.stats:
                    self.names.stat(stat)

    def _rolling_moves(self) -> dict[str, str]:
        """The ids of the moves that roll, by name, for a condition that hinders one of them."""
        known = self.base.moves if self.base else {}
        found = {key(move.name): id for id, move in known.items() if move.roll}
        for id, move in zip(self.ids, self.outline.moves, strict=True):
            if move.roll and move.results:
                found[key(move.name)] = id
        return found

    def add_move(self, id: str, move: Move) -> Written:
        writer = MoveWriter(id, move, self.language, self.outline.bands, self.names, self.glossary)
        data = writer.write()
        doubts = rolling.add_formula(data, move, self.names)
        rolling.fit_to_tiers(data, move, self.outline, has_base=self.base is not None)
        rolling.fit_changes(data.get("changes", []), self.outline, self.own_bands)
        data |= filled({"learned": move.learned})
        if self._is_starting(move):
            data["starting"] = True
        if book := self.books.get(move.playbook):
            data |= self.characters.learning(book, move.name)
        data["source"] = f"{move.fingerprint}-{digest(data)}"
        if "results" in data and self._bands_differ_from_base():
            data.setdefault("bands", _bands(self.outline.bands))
            data["source"] = f"{move.fingerprint}-{digest(data)}"
        book_id = self.book_ids.get(move.playbook)
        self.moves[book_id][id] = data
        notes = [*move.notes, *writer.notes, *doubts, *self._clashes_with_base(move)]
        return Written(id, book_id, move, sorted(notes, key=lambda note: note.place))

    def _is_starting(self, move: Move) -> bool:
        book = self.books.get(move.playbook)
        if book is None:
            return False
        if move.name in book.granted:
            return True
        says_otherwise = book.choose or book.granted or book.learning or book.questions
        return bool(self.language.search("<starting>", move.group)) and not says_otherwise

    def _bands_differ_from_base(self) -> bool:
        return self.base is not None and self.outline.bands != Bands(*_middle(self.base))

    def _clashes_with_base(self, move: Move) -> list[Note]:
        if self.base is None:
            return []
        messages = []
        if slug(move.name) in self.base.moves:
            messages.append(f"{self.base.name} {NAME_IN_USE}")
        if move.roll and move.roll.kind == "stat":
            added = [stat for stat in move.roll.stats if self.names.stat(stat) in self.names.stats]
            messages += [f"{self.base.name} has no stat {stat}, so it is added." for stat in added]
        return [Note("doubt", message, move.place, move.name) for message in messages]

    def pack(self, name: str, extends: str) -> dict[str, Any]:
        """Call this once every move is added, since moves bring stats and fields with them."""
        taken = [self.base.id] if self.base else []
        characters = self.characters
        books = {name: characters.playbook(book, self.book_ids[name]) for name, book in self.books.items()}
        creation, advances = characters.creation(), characters.advances()
        moves = self.moves[None] | characters.advance_move()
        every_move = {id: move for group in self.moves.values() for id, move in group.items()}
        changes = self.fields.penalties(self.rolling) + game_changes(self.outline, every_move, self.glossary)
        own = self.fields.take_own()
        playbooks = {
            id: books[name] | filled({"sheet": own[name], "moves": self.moves[id]})
            for name, id in self.book_ids.items()
        }
        pack = {
            "format": FORMAT,
            "id": slug(name, taken, fallback="game"),
            "name": name[:200],
            "extends": extends,
            **({} if self.base else _dice(self.outline) | rolling.game_rolls(self.outline)),
            "advantage": self._needs_advantage(),
            "stats": self.names.stats,
            "stat_range": characters.stat_range(),
            "sheet": self.names.sheet,
            "npc": self.fields.npc,
            "table": self.names.table,
            "creation": creation,
            "changes": self.stat_marks + changes,
            "moves": moves,
            "advances": advances,
            "playbooks": playbooks,
            "screen": characters.screen(),
            "random_tables": write_tables(self.outline, self.base),
        }
        add_catalogue(pack, self.outline, self.fields)
        for book in playbooks.values():
            book |= filled({"source": part_marks.marks_of(part_marks.book_parts(book))})
        return filled(pack | {"source": part_marks.marks_of(part_marks.game_parts(pack))})

    def _needs_advantage(self) -> bool:
        if self.base and self.base.pack.advantage:
            return False
        lines = (line.text for move in self.outline.moves for line in move.source)
        is_given = self.names.advantage or self.glossary.advantage
        return is_given or any(self.language.search("<disadvantage>", line) for line in lines)


def _move_ids(outline: Outline, base: Game | None) -> list[str]:
    taken = {*base.moves, *_catalogue_ids(base)} if base else set()
    ids = []
    for move in outline.moves:
        ids.append(slug(move.name, taken, fallback="move"))
        taken.add(ids[-1])
    return ids


def digest(move: dict[str, Any]) -> str:
    """A mark of a move as the importer wrote it, by which a later import sees whether it was edited."""
    rules = {part: value for part, value in move.items() if part != "source"}
    return hashlib.sha256(json.dumps(rules, sort_keys=True).encode()).hexdigest()[:6]


def _middle(base: Game) -> tuple[int, int]:
    bands = base.bands()
    return (int(bands[1].span.low), int(bands[1].span.high)) if len(bands) == 3 else (0, 0)


def _bands(bands: Bands) -> dict[str, str]:
    return dict(zip(map(str, bands.spans), ("Strong hit", "Weak hit", "Miss"), strict=True))


def _dice(outline: Outline) -> dict[str, Any]:
    return {
        "gm": outline.gm if outline.gm != "GM" else "",
        "dice": outline.dice if outline.dice != "2d6" else "",
        "bands": _bands(outline.bands) if outline.bands != Bands() else {},
    }


def _playbook_id(name: str, base: Game | None) -> str:
    """The base game's id for it, if it has one with or without the article."""
    spellings = {key(name), key(name.partition(" ")[2])} - {""}
    known = base.pack.playbooks.items() if base else {}.items()
    new = slug(name, _catalogue_ids(base) if base else (), fallback="playbook")
    return next((id for id, book in known if {key(id), key(book.name)} & spellings), new)


def _catalogue_ids(base: Game) -> set[str]:
    """No move or playbook may have one of them."""
    return {id for entries in base.pack.catalogue.values() for id in entries}
