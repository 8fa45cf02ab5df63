"""Giving something a new name, and a new id in every place that uses it."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import count
from typing import Any

from tenplus.authoring.forms import forms
from tenplus.authoring.shapes import Shape, keys_of
from tenplus.authoring.uses.mentions import Mention, Symbol, field_called
from tenplus.authoring.uses.prose import rename_in_prose
from tenplus.authoring.uses.rewriting import Edits, edited, shape_and_value
from tenplus.authoring.uses.survey import Meaning, Survey
from tenplus.authoring.uses.telling import label_key, label_of
from tenplus.errors import RequestError
from tenplus.rules import fields, vocabulary
from tenplus.rules.base import titled
from tenplus.rules.decoding import comparable, plain_marks
from tenplus.rules.game import Game
from tenplus.rules.problems import Address
from tenplus.rules.random_tables.inserts import TableInsert, pieces
from tenplus.rules.sheets import uses_field
from tenplus.rules.things import CatalogueEntry

LONGEST_NAME = 300
_LONGEST_ID = 50
#: The engine looks for these fields by their ids.
_RELIED_ON = {field_called(name) for name in (*fields.USUAL_FIELDS, "level", "look")}
#: Their ids are never words in an expression, so they can be the same as any other sort's.
_APART = ("procedure", "amount", "random table", "race", "other")


def renamed(game: Game, address: Address, name: str, id_too: bool, in_text: bool) -> dict[str, Any]:
    """The game's data with a new name for what is at `address`.

    With `id_too` its id follows the name, unless the engine or something else relies on that id. What has no
    name but its id always gets a new one. With `in_text` the old name is replaced in the game's prose.
    """
    renaming = Renaming(Survey(game), address)
    name = renaming.checked(name)
    edits = Edits()
    renaming.write(renaming.id_for(name, id_too), name, edits)
    if in_text:
        rename_in_prose(renaming.spelled, renaming.symbol, renaming.label, name, edits)
    return edited(game.data, edits)


def new_id(game: Game, address: Address, name: str, id_too: bool = True) -> str:
    """The id that `renamed` gives."""
    renaming = Renaming(Survey(game), address)
    return renaming.id_for(renaming.checked(name), id_too)


class Renaming:
    def __init__(self, survey: Survey, address: Address) -> None:
        self.survey, self.game, self.spelled = survey, survey.game, survey.spelled
        self.at = tuple(address)
        self.shape, self.value = shape_and_value(self.spelled, self.at)
        holder, self.siblings = shape_and_value(self.spelled, self.at[:-1])
        self.key_shape = holder.of(self.siblings).key
        if not self.at or self.key_shape is None:
            raise RequestError("That has no name to change.", 400)
        self.id = str(self.at[-1])
        self.label = label_of(self.shape, self.id, self.value)
        self.symbol = survey.definitions.get(self.at, Symbol("other", self.id, self.at))

    def checked(self, name: str) -> str:
        name = " ".join(name.split())
        if not name:
            raise RequestError("Give it a name.", 400)
        if len(name) > LONGEST_NAME:
            raise RequestError(f"A name can have at most {LONGEST_NAME} characters.", 400)
        if self.symbol.sort == "choice" and _is_a_value(self.id) and _is_a_value(name) and name != self.id:
            raise RequestError(f"This choice would still count as {self.id}. Add {name} as a new choice.")
        for id, other in self.siblings.items():
            is_taken = id != self.id and comparable(label_of(self.shape, id, other)) == comparable(name)
            if is_taken and comparable(name) != comparable(self.label):
                raise RequestError(f"There is already one called “{name}” here. Choose another name.")
        return name

    def id_for(self, name: str, id_too: bool) -> str:
        has_a_label = label_key(self.shape, self.value) is not None
        assert self.key_shape
        if self.symbol.sort == "other" and not self.key_shape.spelling:
            return self.id if has_a_label else name  # a band's range stays, and a heading is its own key
        if (has_a_label and not id_too) or self._is_relied_on():
            return self.id
        joiner = "_" if self.key_shape.spelling == "name" else "-"
        wanted = _slug(name, joiner) or self.id
        ids = (f"{wanted}{joiner}{n}" if n > 1 else wanted for n in count(1))
        return next(id for id in ids if id == self.id or self._is_free(id))

    def could_be(self, id: str) -> bool:
        """Whether it can go back to an id that it once had, and mean what it does now."""
        return not (self._is_relied_on() or _is_a_value(id) or id in self.siblings)

    def write(self, id: str, name: str, edits: Edits) -> None:
        if id != self.id:
            edits.at(self.at).key[None] = id
            for mention in self._uses:
                if mention.form not in ("name", "implied"):
                    edits.rewrite(mention, self._written(mention, id))
        for mention in self._uses:
            if mention.form == "name" and len(mention.means) == 1 and name != self.label:
                edits.rewrite(mention, self._by_name(name, id))
        for at, shape, value in self._labelled():
            key = label_key(shape, value)
            says_no_more_than_its_id = key and key[0] not in value and name == titled(id)
            if key is not None and not says_no_more_than_its_id:
                edits.at((*at, *key)).text[None] = name

    def _labelled(self) -> Iterator[tuple[Address, Shape, Any]]:
        """This, and any twin of the same name, such as a field that two playbooks share."""
        yield self.at, self.shape, self.value
        for twin in self._uses if self.symbol.sort in ("field", "choice") else ():
            if twin.defines and twin.is_key and twin.at != self.at:
                shape, value = shape_and_value(self.spelled, twin.at)
                if label_of(shape, self.id, value) == self.label:
                    yield twin.at, shape, value

    @cached_property
    def _meanings(self) -> list[Meaning]:
        """Those of this, and of all that must keep the same id as it or that a rule cannot tell from it."""
        found: dict[Meaning, None] = {}
        symbols, waiting = {self.symbol}, [self.symbol]
        while waiting:
            for meaning in self.survey.meanings[waiting.pop()]:
                if meaning not in found and all(symbol.id == self.id for symbol in meaning):
                    waiting += meaning - symbols
                    symbols |= meaning
                found[meaning] = None
        return list(found)

    @cached_property
    def _uses(self) -> list[Mention]:
        return [mention for meaning in self._meanings for mention in self.survey.mentions[meaning]]

    def _is_relied_on(self) -> bool:
        meanings = {use.means for use in self._uses if use.form != "name"}
        others = {symbol for meaning in meanings for symbol in meaning} - {self.symbol}
        if self.symbol.sort == "choice" and _is_a_value(self.id):
            return True
        is_shared = any(not symbol.follows or symbol.id != self.id for symbol in others)
        return is_shared or self.symbol in _RELIED_ON or any(use.form == "fixed" for use in self._uses)

    def _is_free(self, id: str) -> bool:
        if self.symbol.sort == "random table":
            table = self.game.random_tables.find(id)
            return table is None or table.id == self.id
        if id in self.siblings or self.symbol.sort in _APART:
            return id not in self.siblings
        return id not in self._taken and (self.symbol.sort != "move" or uses_field(id) not in self._taken)

    @cached_property
    def _taken(self) -> set[str]:
        """The words that a new id could be mistaken for, or be hidden by."""
        game = self.game
        taken = {*forms()["reserved"], *keys_of(CatalogueEntry), *vocabulary.OF_MOVES, *vocabulary.ADVANTAGE}
        taken.update(fields.BUILT_IN_KINDS, fields.PLAIN_ITEMS, *game.fields.values())
        taken.update(("advances", "look", "sentence", "stat_line"))
        return taken | {symbol.id for symbol in self.survey.definitions.values() if symbol.sort not in _APART}

    def _written(self, mention: Mention, id: str) -> str:
        if mention.form == "uses":
            return uses_field(id)
        is_quoted = mention.form == "quoted" or (mention.form == "bare" and not id.isidentifier())
        return f"'{id}'" if is_quoted else id

    def _by_name(self, name: str, id: str) -> str:
        """What names this in a row or an expression. That is its id, if its name cannot stand there."""
        if self.symbol.sort != "random table":
            return f"'{id}'" if re.search("['{}]", plain_marks(name)) else f"'{name}'"
        other = self.game.random_tables.find(name)
        is_readable = pieces(f"[{name}]") == (TableInsert(name),) and (other is None or other.id == self.id)
        return name if is_readable else id


def _is_a_value(text: str) -> bool:
    """A choice such as d8 or 2 is rolled or added, so its id is no mere name."""
    return bool(re.fullmatch(r"[0-9]*d[0-9]+|[0-9]+", text))


def _slug(name: str, joiner: str) -> str:
    """Nothing for a name with no letter to begin at."""
    words = re.findall(r"[^\W_]+", re.sub(r"['’]|\{[^{}]*\}", "", name).lower())
    slug = re.sub(rf"^[\d{joiner}]+", "", joiner.join(words))[:_LONGEST_ID].rstrip(joiner)
    return slug if slug.replace("-", "_").isidentifier() else ""
