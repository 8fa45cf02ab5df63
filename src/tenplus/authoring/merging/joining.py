"""The three-way merge of a pack, a piece at a time, with a question for each that both sides changed."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, Self, TypeAlias

from tenplus.authoring.editing import Data, identical, with_entry
from tenplus.authoring.editor.mistakes import checked, with_its_place
from tenplus.authoring.merging.pieces import At, Pieces, book_of, name_of, without_source
from tenplus.authoring.merging.questions import NOTHING, Asker, Question, label_of
from tenplus.authoring.shapes import shape_at
from tenplus.authoring.spelling import as_written, spelled_out
from tenplus.authoring.uses import follow_bands
from tenplus.errors import RequestError
from tenplus.rules.game import Game
from tenplus.rules.merging import OURS, THEIRS, merge, same
from tenplus.rules.problems import PackError

Fate: TypeAlias = Literal["unchanged", "updated", "added", "renamed", "kept", "removed", "left out"]

#: Stands in a base for a value that is lost. It differs from both sides, so they are asked about.
UNKNOWN = "(unknown)"
#: A piece that a version lacks. Null is a value in a pack.
MISSING: Any = object()
#: What is brought back may need more in its turn, this many times over.
_ROUNDS = 4


@dataclass(frozen=True)
class Merged:
    data: Data
    base: Data
    """The new version under the ids of `data`: the base of the next merge."""
    questions: tuple[Question, ...]
    changes: dict[str, Fate]
    """What became of each move, by id."""
    names: dict[str, str]
    """Those moves' names."""
    parts: tuple[str, ...] = ()
    """What else now follows the new version, such as "The Pilot: names"."""
    needed: tuple[str, ...] = ()
    """What one side removed, and stays because the other uses it."""
    mistakes: tuple[str, ...] = ()
    """Why it could not be played with these answers."""
    pasted: tuple[str, ...] = ()
    """After an import, the ids of the base's moves that came by pastes."""
    sheet: Data = field(default_factory=dict)
    """After a paste, the base as the last whole sheet left it."""

    def by_fate(self) -> dict[str, list[str]]:
        """The names of the moves and parts, by what becomes of them."""
        names: dict[str, list[str]] = {"updated": [], "needed": list(self.needed)}
        for id, fate in self.changes.items():
            names.setdefault(fate, []).append(self.names[id])
        names["updated"] += self.parts
        return {fate: listed for fate, listed in names.items() if listed}

    def playable(self) -> Self:
        if self.mistakes:
            raise RequestError(f"The result could not be played. {' '.join(self.mistakes[:3])}", 422)
        return self


@dataclass
class Joining:
    """All three versions have the same ids. A job may settle some pieces itself before it calls `join`."""

    base: Pieces
    ours: Pieces
    theirs: Pieces
    asker: Asker
    fates: dict[str, Fate] = field(default_factory=dict)
    #: Where the two sides clash, the new version is the default.
    prefers_theirs: bool = False
    #: The ids of what an answer has removed, which is never brought back unasked.
    refused: set[str] = field(default_factory=set)

    def join(self, versions: tuple[Data, Data, Data], load: Callable[[Data], Game]) -> Merged:
        """`versions` are the three as whole packs, and `load` checks a pack."""
        known = Pieces.of(versions[1])
        names = {id: name_of(move) for id, move in (self.theirs.moves | known.moves).items()}
        self._bands()
        self._playbooks()
        joined = self._pieces()
        updated = [
            label_of(at, joined, known)
            for at in known.parts | joined.parts
            if at[-1] not in ("source", "id") and known.parts.get(at) != joined.parts.get(at)
        ]
        needed: list[str] = []
        for _ in range(_ROUNDS):
            data = _as_one_of(joined.pack(*versions), versions[2], versions[1])
            game, mistakes = _loaded(data, load)
            if not (back := self._bring_back(joined, mistakes)):
                break
            needed += back
        questions = self.asker.questions(game or _loaded(versions[1], load)[0])
        names |= {id: name_of(move) for id, move in joined.moves.items()}
        parts = tuple(label for label in dict.fromkeys(updated) if label not in needed)
        return Merged(
            data, versions[2], questions, self.fates, names, parts, tuple(needed), _placed(mistakes, data)
        )

    def _bands(self) -> None:
        """If one side has changed the bands' ranges, the results that the other writes follow them."""
        base, ours, theirs = (each.parts.get(("bands",)) for each in (self.base, self.ours, self.theirs))
        if ours == base != theirs:
            self.base, self.ours = _with_bands(self.base, theirs), _with_bands(self.ours, theirs)
        elif theirs == base != ours:
            self.base, self.theirs = _with_bands(self.base, ours), _with_bands(self.theirs, ours)

    def _playbooks(self) -> None:
        """A playbook that one side has removed goes or stays whole."""
        ours, theirs = self.ours.books(), self.theirs.books()
        for id, book in self.base.books().items():
            if (id in ours) == (id in theirs):
                continue
            holder, lacker = (self.ours, self.theirs) if id in ours else (self.theirs, self.ours)
            held = (ours | theirs)[id]
            at, value = ("playbooks", id), held.pack()["playbooks"][id]
            if _rules(held) == _rules(book) or not self._stays(id, at, value, is_mine=id in ours):
                self._drop_book(holder, held, lacker)
            self._drop_book(self.base, book, lacker)

    def _drop_book(self, pieces: Pieces, book: Pieces, lacker: Pieces) -> None:
        for at in book.parts:
            del pieces.parts[at]
        for id in book.moves:
            if id in lacker.moves:
                pieces.homes[id] = lacker.homes[id]
            else:
                pieces.drop(id)
                if pieces is not self.base:
                    self.fates[id] = "removed" if pieces is self.ours else "left out"

    def _pieces(self) -> Pieces:
        joined = Pieces()
        versions = (self.base, self.ours, self.theirs)
        for id in self.ours.moves | self.theirs.moves:
            self._move(id, joined)
        for at in self.ours.parts | self.theirs.parts:
            base, ours, theirs = (each.parts.get(at, MISSING) for each in versions)
            if at[-1] == "source":  # the marks of the latest import
                value = ours if theirs is MISSING and base is MISSING else theirs
            else:
                value = self._value(_part_id(at), at, base, ours, theirs)
            if value is not MISSING:
                joined.parts[at] = value
        return joined

    def _move(self, id: str, joined: Pieces) -> None:
        whole = [each.moves.get(id) for each in (self.base, self.ours, self.theirs)]
        base, ours, theirs = (MISSING if move is None else _move_rules(move) for move in whole)
        at = (*(self.ours.homes.get(id) or self.theirs.homes[id]), id)
        move = self._value(f"edited:{id}", at, base, ours, theirs)
        if move is not MISSING:
            is_ours = theirs is MISSING or move == ours != theirs
            marked = self.ours.moves[id] if is_ours else self.theirs.moves[id]
            move = move | {"source": marked["source"]} if "source" in marked else move
            # A move that is as one side has it keeps that side's order of keys.
            joined.moves[id] = next((each for each in whole[1:] if each and each == move), move)
            joined.homes[id] = self._home(id)
        was_moved = joined.homes.get(id) != self.ours.homes.get(id)
        if fate := _fate(base, ours, theirs, _move_rules(move) if move is not MISSING else move, was_moved):
            self.fates.setdefault(id, fate)

    def _home(self, id: str) -> At:
        base, ours, theirs = (each.homes.get(id) for each in (self.base, self.ours, self.theirs))
        if not (ours and theirs):
            return ours or self.theirs.homes[id]
        merged = merge(base, ours, theirs)
        if not merged.conflicts:
            home: At = merged.data
            return home
        text = f"You moved {name_of(self.ours.moves[id])}, and the new version has it somewhere else."
        choices = {"keep": _place(ours, self.ours), "replace": _place(theirs, self.theirs)}
        return ours if self.asker.ask(f"home:{id}", text, choices, NOTHING, NOTHING) == "keep" else theirs

    def _value(self, question: str, at: At, base: Any, ours: Any, theirs: Any) -> Any:
        sides = [{} if side is MISSING else {"": side} for side in (base, ours, theirs)]
        whole = merge(*sides, is_whole=lambda address: bool(address))
        if not whole.conflicts:
            return whole.data.get("", MISSING)
        if ours is MISSING or theirs is MISSING:
            value, id = theirs if ours is MISSING else ours, question.partition(":")[2]
            return value if self._stays(id, at, value, is_mine=theirs is MISSING) else MISSING
        return self._both_changed(question, at, base, ours, theirs)

    def _stays(self, id: str, at: At, value: Any, *, is_mine: bool) -> bool:
        """One side has removed what the other has changed. By default it is as the user has it."""
        name = self._name(at, value)
        if is_mine:
            text = f"The new version no longer has {name}, which you have changed."
            choices = {"keep": "Keep it", "remove": "Remove it"}
            stays = self.asker.ask(f"gone:{id}", text, choices, (at, value), NOTHING) == "keep"
        else:
            was = name_of(self.base.moves.get(id))
            text = f"You removed {f'“{was}”' if was else name}, and the new version has changed it."
            choices = {"keep": "Leave it out", "replace": "Bring it back"}
            stays = self.asker.ask(f"removed:{id}", text, choices, NOTHING, (at, value)) == "replace"
        if is_mine and not stays:
            self.refused.add(at[-1])
        return stays

    def _both_changed(self, question: str, at: At, base: Any, ours: Any, theirs: Any) -> Any:
        """A move is one rule, so it is asked about even if the two changes fit together."""
        shape, is_move = shape_at(at), question.startswith("edited:")
        base = UNKNOWN if base is MISSING and is_move else base
        spelled = [
            side if side in (UNKNOWN, MISSING) else spelled_out(shape, side) for side in (base, ours, theirs)
        ]
        sides = [{} if side is MISSING else {"": side} for side in spelled]
        blend = merge(*sides)

        def written(value: Any) -> Any:
            return theirs if same(value, spelled[2]) else as_written(shape, value, ours)

        both = written(blend.data[""])
        is_plain = not blend.conflicts and (not is_move or same(both, ours) or same(both, theirs))
        if is_plain and question not in self.asker.answers:
            return both
        values = {"both": both, "keep": ours, "replace": theirs}
        if not is_move:
            for answer, side in (("keep", OURS), ("replace", THEIRS)):
                at_clashes = {conflict.key: side for conflict in blend.conflicts}
                values[answer] = written(merge(sides[0], sides[1], sides[2], at_clashes).data[""])
        choices = {
            "both": "Keep both changes" + (", and mine where they clash" if blend.conflicts else ""),
            "keep": "Keep my version",
            "replace": "Take the new version",
        }
        if same(both, values["keep"]):
            del choices["both"]
        if self.prefers_theirs and blend.conflicts:
            choices = {"replace": ""} | choices
        text = f"{self._name(at, ours)} has changed in the new version, and you have changed it too."
        return values[self.asker.ask(question, text, choices, (at, ours), (at, theirs))]

    def _name(self, at: At, value: Any) -> str:
        is_part = at in self.ours.parts or at in self.theirs.parts
        return f"“{label_of(at, self.ours, self.theirs) if is_part else name_of(value) or at[-1]}”"

    def _bring_back(self, joined: Pieces, mistakes: tuple[str, ...]) -> list[str]:
        """Put back whatever was removed that these mistakes name. Returns what it is called."""
        named = set(re.findall(r"\w+(?:-\w+)*", " ".join(mistakes))) - self.refused
        books, back = joined.books().keys() | {""}, []
        for side in (self.ours, self.theirs) if named else ():
            for id in side.moves:
                if id in named and id not in joined.moves and book_of(side.homes[id]) in books:
                    joined.take(id, side)
                    self.fates.pop(id, None)
                    back.append(name_of(side.moves[id]))
            for at in side.parts:
                if len(at) > 1 and at[-1] in named and at not in joined.parts and book_of(at) in books:
                    joined.parts[at] = side.parts[at]
                    back.append(label_of(at, side))
        return back


def _with_bands(pieces: Pieces, bands: Data | None) -> Pieces:
    old = pieces.pack()
    return Pieces.of(follow_bands(old, with_entry(old, ("bands",), bands)))


def _as_one_of(data: Data, *versions: Data) -> Data:
    """Cutting a pack up loses its empty maps. A version that differs in nothing else is given whole."""
    return next((each for each in versions if identical(Pieces.of(each).pack(each, each, each), data)), data)


def _loaded(data: Data, load: Callable[[Data], Game]) -> tuple[Game | None, tuple[str, ...]]:
    try:
        return load(data), ()
    except PackError as error:
        return None, tuple(dict.fromkeys(each.message for each in error.problems if each.severity == "error"))


def _placed(mistakes: tuple[str, ...], data: Data) -> tuple[str, ...]:
    """As the editor tells them, each with the move or page that it is in. That needs the whole game."""
    if not mistakes or "extends" in data:
        return mistakes
    return tuple(dict.fromkeys(with_its_place(each, data) for each in checked(data)[1])) or mistakes


def _move_rules(move: Data) -> Any:
    return UNKNOWN if UNKNOWN in move else without_source(move)


def _rules(book: Pieces) -> tuple[Any, Any]:
    parts = {at: value for at, value in book.parts.items() if at[-1] != "source"}
    return parts, {id: without_source(move) for id, move in book.moves.items()}


def _fate(base: Any, ours: Any, theirs: Any, merged: Any, was_moved: bool) -> Fate | None:
    """None for a move that is the user's alone."""
    if merged is MISSING:
        return "left out" if ours is MISSING else "removed"
    if ours is MISSING:
        return "added"
    if merged != ours or was_moved:
        return "updated"
    if theirs is MISSING and base is MISSING:
        return None
    return "unchanged" if theirs in (base, ours) else "kept"


def _part_id(at: At) -> str:
    return f"part:{book_of(at)}:{'.'.join(at[2:])}" if book_of(at) else f"part:game:{'.'.join(at)}"


def _place(home: At, pieces: Pieces) -> str:
    if book_of(home):
        return f"In {pieces.book_name(book_of(home))}"
    return "Among the basic moves" if home == ("moves",) else "Among the traits"
