"""What every part of the pack model shares: strictness, and the kinds of text that the checker knows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    WithJsonSchema,
)
from pydantic.functional_validators import PlainValidator

from tenplus.rules.expressions import KEYWORDS, Expression


class Model(BaseModel):
    model_config = ConfigDict(
        strict=True, extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True
    )


@dataclass(frozen=True)
class Holds:
    """Marks what a value holds, so that one walk can check every expression and reference in a pack."""

    what: str


def as_expression(value: Any) -> Expression:
    if isinstance(value, list):
        return f"[{', '.join(map(_list_item, value))}]"
    if not isinstance(value, str | int):
        raise ValueError("This needs a number or an expression.")
    if isinstance(value, int) and abs(value) > 999_999:
        raise ValueError("This number is too large.")
    return value


def _list_item(item: Any) -> str:
    """An item of a YAML list, as an expression writes it."""
    if isinstance(item, bool) or not isinstance(item, str | int):
        raise ValueError("A list here holds ids or numbers.")
    if isinstance(item, int):
        return str(item)
    return f'"{item}"' if "'" in item else f"'{item}'"


def _id(text: str) -> str:
    if not (0 < len(text) <= 80 and text.replace("-", "_").replace("_", "a").isalnum()):
        raise ValueError(f"“{text[:80]}” is no id. Use letters, digits and hyphens, like my-move.")
    return text


def _name(text: str) -> str:
    if not text.isidentifier() or text in KEYWORDS or len(text) > 60:
        raise ValueError(
            f"“{text[:80]}” cannot be a name. Use letters, digits and underscores, like my_track."
        )
    return text


def shorthand(expand: Callable[[Any], Any], *forms: Any) -> BeforeValidator:
    """Accept shorter ways to write something. `forms` are all the types that the schema shows."""
    union = forms[0]
    for form in forms[1:]:
        union |= form
    return BeforeValidator(expand, json_schema_input_type=union)


def as_key(key: str) -> Callable[[Any], Any]:
    return lambda value: {key: value} if isinstance(value, str) else value


Text: TypeAlias = Annotated[str, StringConstraints(max_length=8000)]
Label: TypeAlias = Annotated[str, StringConstraints(max_length=300)]
Id: TypeAlias = Annotated[str, AfterValidator(_id)]
Name: TypeAlias = Annotated[str, AfterValidator(_name)]
Small: TypeAlias = Annotated[int, Field(ge=-1000, le=1000)]
#: A field's value, written out.
Given: TypeAlias = int | bool | str | list[str]

_Expression: TypeAlias = Annotated[
    Expression,
    PlainValidator(as_expression),
    WithJsonSchema({"type": ["string", "integer", "boolean", "array"]}),
]
Expr: TypeAlias = Annotated[_Expression, Holds("expression")]
Place: TypeAlias = Annotated[str, Holds("place")]
Template: TypeAlias = Annotated[Text, Holds("template")]
MoveId: TypeAlias = Annotated[str, Holds("move")]
ProcedureId: TypeAlias = Annotated[str, Holds("procedure")]
StatId: TypeAlias = Annotated[str, Holds("stat")]
BandId: TypeAlias = Annotated[str, Holds("band")]
RaceId: TypeAlias = Annotated[str, Holds("race")]
TableId: TypeAlias = Annotated[str, Holds("random table")]
AmountId: TypeAlias = Annotated[str, Holds("amount")]


def labelled_choices(value: Any) -> Any:
    return {str(item): titled(str(item)) for item in value} if isinstance(value, list) else value


#: A fixed set of answers by id, with what each is called. A plain list gives ids alone.
Choices: TypeAlias = Annotated[dict[Label, Label], shorthand(labelled_choices, dict[str, str], list[str])]


def titled(name: str) -> str:
    """A label for something that has only an id."""
    words = name.replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]
