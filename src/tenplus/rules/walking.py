"""Walks over the pack model, for the checks and the rules reference."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, get_args

from tenplus.rules.base import Holds, Model
from tenplus.rules.expressions import is_dice, names_in, placeholders
from tenplus.rules.fields import FieldRule
from tenplus.rules.moves import Change, Move
from tenplus.rules.pack import Amount, Procedure
from tenplus.rules.playbooks import Creation, Playbook
from tenplus.rules.problems import Address
from tenplus.rules.questions import Question
from tenplus.rules.random_tables.inserts import sums_named
from tenplus.rules.random_tables.model import TableRow
from tenplus.rules.steps import Ask, GainBonus, Let, New, Part, RollOn, Throw, Write

_MAY_BE_DICE = ("plus", "forward", "ongoing")
_PLAIN = frozenset({str, int, bool})


def parts(value: Any, address: Address = ()) -> Iterator[tuple[Address, Model]]:
    """Every model within a value, itself included, in the order written."""
    found: list[tuple[Address, Model]] = []
    _gather(value, address, found)
    return iter(found)


def _gather(value: Any, address: Address, found: list[tuple[Address, Model]]) -> None:
    """A game is walked several times at each save, so this never steps into text or numbers."""
    inner: Iterable[tuple[Any, Any]]
    if isinstance(value, dict):
        inner = value.items()
    elif isinstance(value, list):
        inner = enumerate(value)
    elif isinstance(value, Model):
        found.append((address, value))
        inner = [(key, getattr(value, name)) for name, key in _given(type(value), *value.model_fields_set)]
    else:
        return
    for key, item in inner:
        if type(item) not in _PLAIN:
            _gather(item, (*address, key), found)


@lru_cache(maxsize=4096)
def _given(kind: type[Model], *names: str) -> list[tuple[str, str]]:
    """The fields with these names, in the model's order, each with its key."""
    return [(name, key) for name, key, _ in _layout(kind) if name in names]


def marked(model: Model, address: Address) -> Iterator[tuple[Address, str, Any]]:
    """A model's own expressions, templates and references, each with what it holds."""
    for name, key, holds in _layout(type(model)):
        value = getattr(model, name)
        if holds is None or value is None or name not in model.model_fields_set:
            continue
        if name == "default" and getattr(model, "default_is_text", False):
            continue
        if name in _MAY_BE_DICE and adds_to_an_amount(model) and is_dice(value):
            holds = "dice"
        yield from _each_held((*address, key), holds, value)


def _each_held(address: Address, holds: str, value: Any) -> Iterator[tuple[Address, str, Any]]:
    if isinstance(value, list):
        yield from (((*address, index), holds, item) for index, item in enumerate(value))
    elif isinstance(value, dict):
        if holds != "expression":
            yield from (((*address, entry), holds, entry) for entry in value)
        if holds not in ("stat", "place"):
            yield from (((*address, entry), holds, item) for entry, item in value.items())
    else:
        yield address, holds, value


def adds_to_an_amount(model: Model) -> bool:
    """Whether what it adds may be dice, as a table's bonus may too."""
    return isinstance(model, Part | RollOn) or (
        isinstance(model, Change | GainBonus) and model.amount is not None
    )


def questions_of(model: Model) -> dict[str, Question]:
    if isinstance(model, Move):
        return model.inputs | model.ask
    if isinstance(model, Procedure | Amount):
        return model.inputs
    return model.ask if isinstance(model, Ask | Creation | Playbook) else {}


def locals_of(root: Any) -> set[str]:
    """The names that a move or procedure gives values to."""
    return {name for _, model in parts(root) for name in names_given_by(model)}


def names_given_by(model: Model) -> Iterable[str]:
    if isinstance(model, Let):
        return model.let
    if isinstance(model, TableRow):
        return sums_named(model.text)
    if isinstance(model, Throw | New | RollOn | Write) and model.name:
        return (model.name,)
    return questions_of(model)


def choices_in(value: Any) -> set[str]:
    """The ids of the fixed choices of every field and question within a value."""
    found: set[str] = set()
    for _, model in parts(value):
        if isinstance(model, FieldRule):
            found |= {*model.choices, *model.value_choices}
        elif isinstance(model, Question):
            found |= model.choices.keys()
    return found


def names_read(value: Any) -> frozenset[str]:
    """The names in every expression within a value."""
    names: set[str] = set()
    for address, model in parts(value):
        for _, holds, text in marked(model, address):
            if holds in ("template", "dice"):
                names.update(*map(names_in, placeholders(text)))
            elif holds in ("expression", "place"):
                names |= names_in(text)
    return frozenset(names)


@cache
def _layout(kind: type[Model]) -> list[tuple[str, str, str | None]]:
    return [
        (name, field.alias or name, _holds([*field.metadata, field.annotation]))
        for name, field in kind.model_fields.items()
    ]


def _holds(annotations: Any) -> str | None:
    for annotation in annotations:
        if isinstance(annotation, Holds):
            return annotation.what
        if found := _holds(get_args(annotation)):
            return found
    return None
