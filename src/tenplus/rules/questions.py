"""Questions that a move puts to a person."""

from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from tenplus.rules.base import Expr, Given, Label, Model, Name, Template, as_key, labelled_choices, shorthand

Kind: TypeAlias = Literal["yes-no", "number", "text", "one-of", "some-of", "questions"]


class YesNo(Model):
    text: Label
    sheet: Expr | None = None
    """How the sheet answers it, unless the player says otherwise."""


YesNos: TypeAlias = Annotated[
    list[Annotated[YesNo, shorthand(as_key("text"), YesNo, str)]], Field(max_length=20)
]


_Choices: TypeAlias = Annotated[
    dict[Label, Label], shorthand(labelled_choices, dict[str, str | dict[str, Any]], list[str])
]


class Question(Model):
    """Exactly one of yes_no, number, text, one_of, some_of and questions gives its kind and its wording."""

    yes_no: Template | None = None
    number: Template | None = None
    text: Template | None = None
    one_of: Template | None = None
    some_of: Template | None = None
    questions: YesNos | None = None
    """Several yes/no questions. The answer is the number of yeses."""
    among: Expr | None = None
    """For one_of and some_of: the people, stats or entries to choose from."""
    choices: _Choices = Field(default_factory=dict)
    """For one_of and some_of: a fixed set to choose from. A choice may be a map of what it gives."""
    gives: SkipJsonSchema[dict[Label, dict[Name, Given]]] = Field(default_factory=dict)
    min: Expr | None = None
    max: Expr | None = None
    default: Expr | None = None
    when: Expr = Field(True, alias="if")
    optional: bool = False
    write_in: bool = False
    """Accept an answer that is not listed. Among people, that makes an NPC."""
    instead: bool = False
    """For yes_no: a yes answers the whole panel."""
    auto: bool = False
    """For one_of: do not ask when there is only one answer."""
    into: Name | None = None
    """The field in which the answer is kept, if not the one with the question's name."""

    @model_validator(mode="before")
    @classmethod
    def _set_gifts_apart(cls, written: Any) -> Any:
        choices = written.get("choices") if isinstance(written, dict) else None
        if not isinstance(choices, dict):
            return written
        gives = {id: dict(choice) for id, choice in choices.items() if isinstance(choice, dict)}
        if any("text" not in gifts for gifts in gives.values()):
            raise ValueError("A choice that gives things needs a text too.")
        labels = {id: gifts.pop("text") for id, gifts in gives.items()}
        return {**written, "choices": choices | labels, "gives": gives} if gives else written

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        given = (self.yes_no, self.number, self.text, self.one_of, self.some_of, self.questions)
        if sum(value is not None for value in given) != 1:
            raise ValueError(
                "A question needs exactly one of yes_no, number, text, one_of, some_of, questions."
            )
        if self.kind in ("one-of", "some-of") and self.among is None and not self.choices:
            raise ValueError("This question has nothing to choose from. Give it among or choices.")
        return self

    @property
    def kind(self) -> Kind:
        return self._given[0]

    @property
    def default_is_text(self) -> bool:
        """A default is an expression, unless it is text or one of the choices."""
        return self.text is not None or self.default in self.choices

    @property
    def wording(self) -> str:
        return self._given[1]

    @property
    def _given(self) -> tuple[Kind, str]:
        kinds: tuple[tuple[Kind, str | None], ...] = (
            ("yes-no", self.yes_no),
            ("number", self.number),
            ("text", self.text),
            ("one-of", self.one_of),
            ("some-of", self.some_of),
        )
        return next(((kind, text) for kind, text in kinds if text is not None), ("questions", ""))


Questions: TypeAlias = Annotated[dict[Name, Question], Field(max_length=30)]
