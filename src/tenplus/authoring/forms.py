"""All that a browser needs to draw a form for any part of a pack: its shapes, with their words."""

import tomllib
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from tenplus.authoring.shapes import PACK, Shape, keys_of
from tenplus.authoring.spelling import spelled_out
from tenplus.rules import vocabulary
from tenplus.rules.base import Model, titled
from tenplus.rules.expressions import FUNCTIONS, KEYWORDS
from tenplus.rules.fields import CHARACTER_FIELDS, TABLE_FIELDS, THING_FIELDS
from tenplus.rules.steps import VERBS, Step
from tenplus.rules.wording.sentences import INTO_A_PLACE, SENTENCES, Sentence

#: Words that a new stat, field or question must not get as its name.
_RESERVED = (
    *KEYWORDS,
    *FUNCTIONS,
    *vocabulary.LOCALS,
    *vocabulary.GLOBALS,
    *vocabulary.DERIVED,
    *vocabulary.UNLESS_TAKEN,
    *vocabulary.OF_THINGS,
    *CHARACTER_FIELDS,
    *TABLE_FIELDS,
    *THING_FIELDS,
)


@cache
def forms() -> dict[str, Any]:
    """Shared, so never change it."""
    return {
        "models": {model.__name__: form_of(model) for model in _models()},
        # In the order that decides which verb marks a step.
        "verbs": [_verb(verb) for verb in VERBS],
        "menu": list(dict.fromkeys([*SENTENCES, *VERBS])),
        "recipes": wording()["recipes"],
        "reserved": sorted(set(_RESERVED)),
    }


@cache
def wording() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("forms.toml").read_text(encoding="utf-8"))


def form_of(model: type[Model]) -> dict[str, Any]:
    own = wording().get(model.__name__, {})
    shared = wording()["Step"] if issubclass(model, Step) else {}
    words = shared.get("keys", {}) | own.get("keys", {})
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    shapes = keys_of(model)
    # Keys come in the order of their wording, and any that have none come last.
    ordered = [key for key in dict.fromkeys([*own.get("keys", {}), *shapes]) if key in shapes]
    keys = {key: _key(key, shapes[key], fields[key], words.get(key, {})) for key in ordered}
    takes_any_key = model.model_config.get("extra") == "allow"
    return {"noun": "entry", **shared, **own, "keys": keys, "open": takes_any_key}


def _key(key: str, shape: Shape, field: FieldInfo, words: str | dict[str, Any]) -> dict[str, Any]:
    form = {
        "label": titled(key),
        "help": (field.description or "").replace("`", ""),
        "shape": _plain(shape),
        "required": field.is_required(),
    }
    if not field.is_required():
        default = field.get_default(call_default_factory=True)
        form["default"] = spelled_out(shape, _as_data(default))
    return form | ({"label": words} if isinstance(words, str) else words)


def _as_data(default: Any) -> Any:
    """Only what was given of each model in it, as a pack would write it."""
    if isinstance(default, Model):
        return default.model_dump(by_alias=True, exclude_unset=True)
    if isinstance(default, dict):
        return {key: _as_data(value) for key, value in default.items()}
    return to_jsonable_python(default)


def _plain(shape: Shape) -> dict[str, Any]:
    """A record is only named, since steps hold steps without end."""
    plain = {
        "kind": shape.kind,
        "holds": shape.holds,
        "spelling": shape.spelling,
        "long": shape.long,
        "choices": shape.choices,
        "model": shape.model and shape.model.__name__,
        "names": shape.key and _plain(shape.key),
        "item": shape.item and _plain(shape.item),
        "forms": [_plain(form) for form in shape.forms],
    }
    return {name: value for name, value in plain.items() if value}


def _verb(verb: str) -> dict[str, Any]:
    sentence = SENTENCES.get(verb) or Sentence("More", titled(verb), f"{titled(verb).lower()} {{{verb}}}")
    return {"verb": verb, "model": VERBS[verb].__name__, "into": INTO_A_PLACE.get(verb), **asdict(sentence)}


def _models() -> list[type[Model]]:
    """Every model that a pack can hold."""
    found: dict[type[Model], None] = {}
    waiting = [PACK, *(Shape("record", model=step) for step in VERBS.values())]
    while waiting:
        shape = waiting.pop()
        waiting += _inner(shape)
        if shape.model and shape.model not in found:
            found[shape.model] = None
            waiting += keys_of(shape.model).values()
    return list(found)


def _inner(shape: Shape) -> Iterator[Shape]:
    yield from shape.forms
    if shape.item:
        yield shape.item
