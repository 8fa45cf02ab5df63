"""New entries: the least that is valid, or a copy."""

import itertools
from collections.abc import Container
from typing import Any

from tenplus.authoring.editing import Address, Data, found_at, with_entry
from tenplus.authoring.editor.parts import Part, entries_in, entry
from tenplus.authoring.editor.places import with_value
from tenplus.authoring.forms import forms
from tenplus.authoring.shapes import held_in
from tenplus.authoring.spelling import as_written, spelled_out
from tenplus.importing.writing.names import slug
from tenplus.rules.fields import BUILT_IN_KINDS, PLAIN_ITEMS, USUAL_FIELDS
from tenplus.rules.game import Game

#: By model: the key that takes the name, and what else a new one must have.
_LEAST: dict[str, tuple[str, Data]] = {
    "TableRule": ("name", {"rows": ["Something happens."]}),
    "ReadyMade": ("name", {"answers": {}}),
    "Procedure": ("", {"do": []}),
    "Amount": ("label", {}),
}
_RACE_GOAL = 3


def added(game: Game, into: Address, name: str) -> tuple[Data, Part]:
    """The game's data with a new entry, and the part that this is."""
    data = game.data
    part = entry((*into, _free_id(game, into, name)))
    name_key, rest = _LEAST.get(part.model, ("name", {}))
    value = ({name_key: name} if name_key else {}) | rest
    if part.model == "ReadyMade":
        value["answers"] = _first_answers(game)
    if part.model == "Race":
        # No race is valid without a move that ends it.
        ending = _free_id(game, ("moves",), f"{name} ends")
        data = with_entry(data, ("moves", ending), {"name": f"{name} ends", "by": "rules"})
        score = _free_name(f"{name} score", _names_taken(game))
        value |= {"score": score, "score_label": "Score", "goal": _RACE_GOAL, "ends": ending}
    if part.model == "Kind":
        # Its things could not be carried without a list to lie in.
        is_first = not game.pack.kinds and game.fields["pc"]["gear"] == USUAL_FIELDS["gear"]
        field = "gear" if is_first else _free_name(f"{name} list", _names_taken(game))
        rule = {"type": "list", "of": part.at[-1], "label": "Gear" if is_first else name}
        data = with_entry(data, ("sheet", field), rule)
    return with_entry(data, part.at, value), part


def _first_answers(game: Game) -> Data:
    """A playbook and stats to start from, so that the form shows what must be answered."""
    pack = game.pack
    playbook = next(iter(pack.playbooks), None)
    answers: Data = {"playbook": playbook} if playbook else {}
    if playbook and pack.playbooks[playbook].stats:
        return answers
    asked = [stat.score or name for name, stat in pack.stats.items() if stat.score or stat.formula is None]
    numbers = [number for number in pack.creation.stats.assign if isinstance(number, int)]
    return answers | dict(zip(asked, itertools.chain(numbers, itertools.repeat(0)), strict=False))


def copied(game: Game, part: Part) -> tuple[Data, Part]:
    """The copy follows its original. Moves within it get ids of their own, and name each other by those."""
    data, into = game.data, part.at[:-1]
    name = _name_for_copy(data, part)
    copy = entry((*into, _free_id(game, into, name)))
    written = found_at(data, part.at)
    value = _unmarked(spelled_out(part.shape, written))
    if name_key := _LEAST.get(part.model, ("name", {}))[0]:
        value[name_key] = name
    if "moves" in value:
        value = _with_own_moves(game, copy, value)
    neighbours = {}
    for id, neighbour in found_at(data, into).items():
        neighbours[id] = neighbour
        if id == part.at[-1]:
            neighbours[copy.at[-1]] = as_written(part.shape, value, written)
    return with_entry(data, into, neighbours), copy


def _with_own_moves(game: Game, copy: Part, value: Data) -> Data:
    taken = {*_ids_taken(game), copy.at[-1]}
    ids = {}
    for id in value["moves"]:
        ids[id] = slug(id, taken)
        taken.add(ids[id])
    value["moves"] = {ids[id]: _unmarked(move) for id, move in value["moves"].items()}
    for address, holds, held in list(held_in(copy.shape, value)):
        if holds == "move" and held in ids:
            value = with_value(value, address, ids[held])
    return value


def _unmarked(value: Data) -> Data:
    """A copy came from no sheet, so the sheet's next version leaves it alone."""
    return {key: item for key, item in value.items() if key != "source"}


def _name_for_copy(data: Data, part: Part) -> str:
    name = part.title(data)[:280]
    taken = {neighbour.title(data).casefold() for neighbour in entries_in(data, part.at[:-1])}
    names = itertools.chain([f"{name} (copy)"], (f"{name} (copy {n})" for n in itertools.count(2)))
    return next(name for name in names if name.casefold() not in taken)


def _free_id(game: Game, into: Address, name: str) -> str:
    neighbours: Any = found_at(game.data, into) or ()
    if into == ("kinds",):
        return _free_name(name, {*neighbours, *BUILT_IN_KINDS, *PLAIN_ITEMS, *forms()["reserved"]})
    # A move with uses needs an id that starts with a letter.
    words = name if slug(name)[0].isalpha() else f"the {name}"
    return slug(words, {*neighbours, *_ids_taken(game)})


def _free_name(words: str, taken: Container[str]) -> str:
    """A name that an expression can hold."""
    stem = "".join(sign for sign in slug(words).replace("-", "_") if f"a{sign}".isidentifier())
    stem = stem if stem.isidentifier() else f"the_{stem}"
    names = itertools.chain([stem], (f"{stem}_{n}" for n in itertools.count(2)))
    return next(name for name in names if name not in taken)


def _ids_taken(game: Game) -> set[str]:
    pack = game.pack
    return {*game.moves, *game.catalogue, *pack.playbooks, *pack.stats, *pack.advances}


def _names_taken(game: Game) -> set[str]:
    return {*forms()["reserved"]}.union(*game.fields.values())
