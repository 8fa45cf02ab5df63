"""Reading a draft that may be half filled in, so that the editor can still name and word what is in it."""

import re
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from tenplus.authoring.shapes import ANYTHING, Choice, Shape, keys_of, shape_at
from tenplus.rules.base import Model
from tenplus.rules.game import Game
from tenplus.rules.name_checks import borrowed_from
from tenplus.rules.pack import Pack
from tenplus.rules.playbooks import Playbook
from tenplus.rules.problems import Address
from tenplus.rules.questions import Question
from tenplus.rules.walking import parts

_BLANKS: dict[str, type] = {"list": list, "either": list, "map": dict, "number": int, "flag": bool}


@dataclass(frozen=True)
class Draft:
    game: Game
    """The game with the draft in its place. It has not been checked, so it is not for play."""
    at: Address
    part: Model
    borrowed: list[Model]
    """Other parts, whose answers and options it can read too."""
    models: list[Model]
    """All that those and the part hold."""
    words: set[str]
    """Each word that is written anywhere in the part."""


def read_draft(game: Game, at: Address, value: Any) -> Draft:
    """`value` is the spelled-out part at `at`. Whatever cannot be read in it is left out."""
    at = tuple(at)
    part = leniently(shape_at(at), value if isinstance(value, dict) else {})
    pack = _with_part(game.pack, at, part, value)
    drafted = game if pack == game.pack else Game(pack, {})
    found = list(parts(part))
    borrowed = list({id(other): other for other in borrowed_from(drafted, found) if other}.values())
    models = [model for _, model in (*parts(borrowed), *found)]
    return Draft(drafted, at, part, borrowed, models, set(re.findall(r"\w+", str(value))))


def _with_part(holder: Any, at: Address, part: Model, value: Any) -> Any:
    if not at and isinstance(part, Pack):
        written = [key for key in part.model_fields_set if isinstance(value, dict) and key in value]
        return holder.model_copy(update={key: getattr(part, key) for key in written})
    if not at:
        keeps_its_moves = isinstance(holder, Playbook) and "moves" not in part.model_fields_set
        return part.model_copy(update={"moves": holder.moves}) if keeps_its_moves else part
    key = str(at[0])
    if isinstance(holder, Model):
        return holder.model_copy(update={key: _with_part(getattr(holder, key), at[1:], part, value)})
    holder = holder or {}
    return holder | {key: _with_part(holder.get(key), at[1:], part, value)}


def leniently(shape: Shape, value: Any) -> Any:
    """The value with each record in it as a model. None for what has the wrong shape."""
    fitting = shape.of(value)
    if fitting is ANYTHING:
        return None if shape.kind in ("record", "step", "list", "map") else value
    if isinstance(value, list):
        items = (leniently(fitting.within(0), item) for item in value)
        return [item for item in items if item is not None]
    if not isinstance(value, dict):
        return value
    inner = {key: leniently(fitting.within(key), item) for key, item in value.items()}
    inner = {key: item for key, item in inner.items() if item is not None}
    if fitting.model is Choice:
        return inner | {"text": str(inner.get("text", ""))[:300]}
    return _record(fitting.model, inner) if fitting.model else inner


def _record(model: type[Model], given: dict[str, Any]) -> Model:
    try:
        return model.model_validate(given)
    except ValidationError as error:
        for mistake in error.errors():
            if not isinstance(mistake["input"], Model):  # such a record is only unfinished
                _leave_out(given, mistake["loc"])
    shapes = keys_of(model)
    for name, field in model.model_fields.items():
        if field.is_required():
            key = field.alias or name
            given.setdefault(key, _BLANKS.get(shapes[key].kind, str)())
    if model is Question and "choices" in given:
        given["choices"] = {id: choice["text"] for id, choice in given["choices"].items()}
    return model.model_construct(**given)


def _leave_out(given: dict[str, Any], where: Address) -> None:
    """Drop the entry of a map that is at fault, or else the whole key."""
    if not where:
        return
    holder = given.get(str(where[0]))
    if isinstance(holder, dict) and len(where) > 1:
        holder.pop(where[1], None)
    else:
        given.pop(str(where[0]), None)
