"""Validation errors, reworded for a designer who is no programmer."""

from collections.abc import Iterator
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from tenplus.rules import likely_fixes
from tenplus.rules.pack import FORMAT, Pack
from tenplus.rules.problems import Address, Problem
from tenplus.rules.steps import VERBS
from tenplus.rules.yaml_io import Document

_NEEDS = {
    "string_type": "text",
    "int_type": "a whole number",
    "bool_type": "true or false",
    "list_type": "a list",
    "dict_type": "names, each with a colon and a value",
    "model_type": "names, each with a colon and a value",
}


def explain(error: ValidationError, document: Document, model: type[BaseModel] = Pack) -> Iterator[Problem]:
    seen = set()
    for found in error.errors():
        address = _address(found["loc"], document.data)
        # A value that may take several types fails once for each.
        mistake = (address, "type" if found["type"].endswith("_type") else found["loc"])
        if mistake not in seen:
            seen.add(mistake)
            yield document.problem(address, *_reworded(found, address, model, document.data))


def _address(loc: Address, data: Any) -> Address:
    """The part of pydantic's location that was written, without its union tags and expanded shorthands."""
    address: Address = ()
    for part in loc:
        entries = dict(enumerate(data)) if isinstance(data, list) else data
        if isinstance(entries, dict) and part in entries:
            address, data = (*address, part), entries[part]
    return address


def _reworded(found: ErrorDetails, address: Address, model: type[BaseModel], data: Any) -> tuple[str, str]:
    """What is wrong, and the likely fix."""
    kind, given = found["type"], found["input"]
    keys = [part for part in address if isinstance(part, str)]
    name = keys[-1] if keys else "the file"
    if kind == "extra_forbidden":
        return _unknown_key(name, given, _words_at(model, found["loc"][:-1]))
    if kind == "missing":
        return _missing_key(name, found["loc"])
    if kind == "step":
        return _unknown_step(given, data)
    if kind == "string_pattern_mismatch" or (keys == ["accent"] and kind in _NEEDS):
        return f"{name} needs a colour.", 'Write it in quotes, like "#8a3b2b".'
    if kind in _NEEDS:
        return _wrong_type(name, kind, given, keys)
    if kind == "value_error":
        return found["msg"].removeprefix("Value error, "), ""
    return f"{name}: {found['msg'].replace('Input should', 'this should')}.", ""


def _unknown_key(name: str, given: Any, allowed: list[str]) -> tuple[str, str]:
    if given is None and " " in name:
        return f"A comma cuts the text short before “{name[:30]}”.", "Put quotes around the text."
    return f"{name} is not a word that belongs here.", likely_fixes.for_key(name, allowed)


def _missing_key(name: str, loc: Address) -> tuple[str, str]:
    word = str(loc[-1])
    # In a location, a step's kind is written like "<Add>".
    in_step = len(loc) > 1 and str(loc[-2]).startswith("<")
    if in_step:
        return f"{word} is missing from this step.", f"Add “{word}: …” to it."
    example = FORMAT if word == "format" else "…"
    return f"{word} is missing from {name}.", f"Add a line “{word}: {example}”."


def _unknown_step(given: Any, data: Any) -> tuple[str, str]:
    keys = given if isinstance(given, dict) else {}
    word = next((key for key in keys if key not in ("if", "for")), "")
    if word in ("while", "else"):
        return f"{word} needs steps to go with.", "Add “do:” beside it."
    if " " in word:
        return "A colon turns this text into a step.", "Put quotes around the text."
    fields: list[str] = []
    for section in ("stats", "sheet"):
        if isinstance(data.get(section), dict):
            fields += data[section]
    return f"{word or 'This'} is not a step.", likely_fixes.for_step(word, fields)


def _wrong_type(name: str, kind: str, given: Any, keys: list[str]) -> tuple[str, str]:
    example = likely_fixes.for_value(keys)
    if given is None:
        return f"{name} is empty.", f"Fill it in, or remove the line. {example}".strip()
    fix = "Put quotes around it." if kind == "string_type" else example
    return f"{name} needs {_NEEDS[kind]}.", fix


def _words_at(model: type[BaseModel], loc: Address) -> list[str]:
    """The keys that are allowed at a place."""
    steps = {f"<{kind.__name__}>": kind for kind in VERBS.values()}
    is_key = False
    for part in loc:
        fields = {field.alias or name: field for name, field in model.model_fields.items()}
        if part in steps:
            model, is_key = steps[part], False
        elif is_key:
            is_key = False
        elif part in fields:
            annotation = fields[part].annotation
            model = model_in(annotation) or model
            is_key = getattr(annotation, "__origin__", None) is dict
    return [field.alias or name for name, field in model.model_fields.items()]


def model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(model_in, get_args(annotation))), None)
