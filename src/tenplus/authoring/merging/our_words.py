"""The user has renamed things, and the sheet goes on calling them what it did."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

from tenplus.authoring.editing import Data
from tenplus.authoring.merging.ids import NewIds, is_field
from tenplus.authoring.merging.pieces import At, Pieces, is_entry, is_home, name_of
from tenplus.authoring.shapes import PACK, shape_at
from tenplus.authoring.spelling import spelled_out
from tenplus.authoring.uses.mentions import Symbol
from tenplus.authoring.uses.prose import rename_in_prose
from tenplus.authoring.uses.renaming import Renaming
from tenplus.authoring.uses.rewriting import Edits, edited
from tenplus.authoring.uses.survey import Survey
from tenplus.authoring.uses.telling import label_of
from tenplus.errors import RequestError
from tenplus.rules.loading import game_from_data
from tenplus.rules.problems import PackError

#: Where something was when the editor renamed it, and the id that it got.
NewId: TypeAlias = tuple[At, str]


@dataclass(frozen=True, slots=True)
class _Named:
    at: At
    name: str
    symbol: Symbol


def with_new_ids(base: Data, renamed: Sequence[NewId]) -> Data:
    """The base after each of the editor's renamings, in turn. Its names stay the sheet's."""
    for at, id in renamed:
        pieces, old = Pieces.of(base), at[-1]
        if is_home(at[:-1]):
            base = NewIds(moves={old: id}).given_to(base) if id not in pieces.moves else base
        elif at[:-1] == ("playbooks",):
            base = NewIds(books={old: id}).given_to(base) if id not in pieces.books() else base
        elif at in pieces.parts and is_entry(at):
            base = NewIds(entries={at: id}).given_to(base) if (*at[:-1], id) not in pieces.parts else base
        elif at[-2:-1] in (("choices",), ("advances",)):
            base = _with_inner_id(base, at, id)
    return base


def _with_inner_id(base: Data, at: At, id: str) -> Data:
    """As it was, if it lacks that choice or advance, or is no game by itself."""
    edits = Edits()
    with suppress(PackError, RequestError):
        renaming = Renaming(Survey(game_from_data(base)), at)
        if renaming.could_be(id):
            renaming.write(id, renaming.label, edits)
    return edited(base, edits) if edits.within else base


def in_our_words(base: Data, ours: Data, theirs: Data) -> tuple[Data, Data]:
    """The base and the new version, with the user's names in their prose. All three have the same ids.

    A name that the user's own prose still has was not replaced there, so it is left here too.
    """
    was, mine, new = _names(base), _names(ours), _names(theirs)
    renamed = [key for key in was if key in mine and was[key].name != mine[key].name]
    spelled = spelled_out(PACK, ours) if renamed else {}
    written = json.dumps(ours, ensure_ascii=False).casefold()
    old_words, new_words = [], []
    for key in renamed:
        old, name, left = was[key], mine[key].name, Edits()
        if old.name.casefold() in written:
            rename_in_prose(spelled, old.symbol, old.name, name, left)
        if not left.within:
            old_words.append((old, name))
            new_words.append((new.get(key, old), name))
    return _reworded(base, old_words), _reworded(theirs, new_words)


def in_the_sheets_words(game: Data, base: Data, text: str) -> Data:
    """The game with its old names for what a pasted `text` calls by them, for the importer to recognise."""

    def times(name: str) -> int:
        return len(re.findall(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE))

    was = _names(base)
    olds = [
        (now.at, was[key].name)
        for key, now in _names(game).items()
        if key in was and was[key].name != now.name and times(was[key].name) > times(now.name)
    ]
    if not olds:
        return game
    survey, edits = Survey(game_from_data(game)), Edits()
    for at, name in olds:
        Renaming(survey, at).write(at[-1], name, edits)
    return edited(game, edits)


def _reworded(pack: Data, names: list[tuple[_Named, str]]) -> Data:
    written, edits = json.dumps(pack, ensure_ascii=False).casefold(), Edits()
    names = [(old, name) for old, name in names if old.name != name and old.name.casefold() in written]
    spelled = spelled_out(PACK, pack) if names else {}
    for old, name in names:
        rename_in_prose(spelled, old.symbol, old.name, name, edits)
    return edited(pack, edits) if edits.within else pack


def _names(pack: Data) -> dict[At, _Named]:
    """What prose may speak of. A move goes by its id alone, since it can be moved."""
    pieces = Pieces.of(pack)
    names: dict[At, _Named] = {
        (id,): _Named((*pieces.homes[id], id), name_of(move), Symbol("move", id))
        for id, move in pieces.moves.items()
    }
    for id in pieces.books():
        names["playbooks", id] = _Named(("playbooks", id), pieces.book_name(id), Symbol("playbook", id))
    names |= {named.at: named for named in _fields(pieces)}
    return {key: named for key, named in names.items() if named.name}


def _fields(pieces: Pieces) -> Iterator[_Named]:
    for at in filter(is_field, pieces.parts):
        if (value := spelled_out(shape_at(at), pieces.parts[at])) is None:
            continue
        symbol = Symbol("field", at[-1])
        yield _Named(at, label_of(shape_at(at), at[-1], value), symbol)
        choices = value.get("choices") if isinstance(value, dict) else None
        for id, choice in choices.items() if isinstance(choices, dict) else ():
            inner = (*at, "choices", id)
            yield _Named(inner, label_of(shape_at(inner), id, choice), Symbol("choice", id, symbol))
