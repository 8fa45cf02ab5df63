"""The pack's schema as a small tree of shapes, from which the editor's forms are drawn.

It is read from the pack model's own annotations, so a key that is added there has a form at once.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin, get_type_hints

from pydantic import BeforeValidator, ConfigDict, StringConstraints

from tenplus.rules.base import Given, Holds, Id, Label, Model, Name, as_key, labelled_choices, shorthand
from tenplus.rules.pack import Pack
from tenplus.rules.problems import Address
from tenplus.rules.questions import Question
from tenplus.rules.steps import VERBS, Step

#: A `record` has fixed keys, and a `map` has the author's. A `step` is a record that its verb chooses.
#: A `value` is what a field can hold. An `either` is one of several `forms`, told apart by their type.
Kind: TypeAlias = Literal[
    "record", "step", "map", "list", "either", "value", "expression", "text", "number", "flag", "choice"
]

_PLAIN: dict[Any, Kind] = {str: "text", int: "number", bool: "flag"}
_CONTAINERS: dict[Kind, type] = {"record": dict, "step": dict, "map": dict, "list": list}
_LONGEST_LINE = 300


@dataclass(frozen=True)
class Shape:
    kind: Kind
    holds: str = ""
    """What the checker takes it for, such as a template, a place or a move's id."""
    spelling: Literal["id", "name", ""] = ""
    long: bool = False
    choices: tuple[str | int, ...] = ()
    model: type[Model] | None = None
    key: "Shape | None" = None
    item: "Shape | None" = None
    forms: tuple["Shape", ...] = ()
    expand: Callable[[Any], Any] | None = None
    """Turns a shorthand into the full form."""

    def of(self, value: Any) -> "Shape":
        """The one shape that a spelled-out value has: a step's record, or the form that fits."""
        if self.kind == "step" and isinstance(value, dict):
            model = next((model for verb, model in VERBS.items() if verb in value), None)
            return Shape("record", model=model) if model else ANYTHING
        if self.kind == "either":
            fitting = (form for form in self.forms if isinstance(value, _CONTAINERS.get(form.kind, str)))
            return next(fitting, ANYTHING)
        return self if isinstance(value, _CONTAINERS.get(self.kind, object)) else ANYTHING

    def within(self, key: str | int) -> "Shape":
        if self.model:
            return keys_of(self.model).get(str(key), ANYTHING)
        return self.item or ANYTHING


class Choice(Model):
    """One of a question's choices. Any other key is what it gives."""

    model_config = ConfigDict(extra="allow")

    text: Label


_Choices: TypeAlias = Annotated[
    dict[Label, Annotated[Choice, shorthand(as_key("text"), Choice, str)]],
    shorthand(labelled_choices, dict[str, str], list[str]),
]

ANYTHING = Shape("value")
PACK = Shape("record", model=Pack)


@cache
def keys_of(model: type[Model]) -> dict[str, Shape]:
    """A model's keys, as a pack writes them."""
    annotations = get_type_hints(model, include_extras=True)
    keys = {field.alias or name: _shape(annotations[name]) for name, field in model.model_fields.items()}
    if model is Question:
        # The model sets a choice's gifts apart, but a pack writes them in the choice.
        keys["choices"] = _shape(_Choices)
        del keys["gives"]
    return keys


def shape_at(address: Address) -> Shape:
    """The shape of a part of the pack. An address that leads into a step needs `Shape.of` on the way."""
    shape = PACK
    for key in address:
        shape = shape.within(key)
    return shape


def entries(value: Any) -> Iterator[tuple[Any, Any]]:
    """A map's keys or a list's positions, each with what is there."""
    if isinstance(value, dict):
        yield from value.items()
    elif isinstance(value, list):
        yield from enumerate(value)


def held_in(shape: Shape, value: Any, address: Address = ()) -> Iterator[tuple[Address, str, Any]]:
    """Each expression, place, template and id in a spelled-out value, with its address and what it is."""
    shape = shape.of(value)
    if shape.holds and isinstance(value, str | int):
        yield address, shape.holds, value
    for key, item in entries(value):
        if shape.key and shape.key.holds:
            yield (*address, key), shape.key.holds, key
        yield from held_in(shape.within(key), item, (*address, key))


def _shape(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _annotated(arguments[0], arguments[1:])
    if origin in (Union, UnionType):
        return _union([member for member in arguments if member is not NoneType])
    if origin is Literal:
        return Shape("choice", choices=arguments)
    if origin is list:
        return Shape("list", item=_shape(arguments[0]))
    if origin is dict:
        return Shape("map", key=_shape(arguments[0]), item=_shape(arguments[1]))
    if annotation in _PLAIN:
        return Shape(_PLAIN[annotation])
    return Shape("record", model=annotation)


def _annotated(annotation: Any, marks: tuple[Any, ...]) -> Shape:
    shape = _shape(annotation)
    for mark in marks:
        shape = _marked(shape, mark)
    return shape


def _marked(shape: Shape, mark: Any) -> Shape:
    if mark == Holds("expression"):
        return Shape("expression", holds="expression")
    if isinstance(mark, Holds):
        return replace(shape, holds=mark.what)
    if isinstance(mark, BeforeValidator):
        expand: Callable[..., Any] = mark.func
        return replace(shape, expand=expand)
    if isinstance(mark, StringConstraints):
        return replace(shape, long=(mark.max_length or 0) > _LONGEST_LINE)
    if mark in get_args(Id):
        return replace(shape, spelling="id")
    return replace(shape, spelling="name") if mark in get_args(Name) else shape


def _union(members: list[Any]) -> Shape:
    if set(members) == set(get_args(Given)):
        return ANYTHING
    forms = tuple(map(_shape, members))
    if len(forms) == 1:
        return forms[0]
    if all(form.model and issubclass(form.model, Step) for form in forms):
        return Shape("step")
    if any(form.kind in _CONTAINERS for form in forms):
        return Shape("either", forms=forms)
    return ANYTHING
