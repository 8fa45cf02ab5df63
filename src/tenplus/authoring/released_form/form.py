"""A move as a form shows it.

What a form cannot show stays in the move. It appears as a `ref` into the move being edited, never as
pack data, so a form can keep, reorder or drop such a rule, and cannot make one up.
"""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, Field

from tenplus.authoring.inputs import Line, Part
from tenplus.text import plain

Prose: TypeAlias = Annotated[str, Field(max_length=8000), AfterValidator(plain), AfterValidator(str.strip)]
Amount: TypeAlias = Annotated[int, Field(ge=-99, le=99)]
Count: TypeAlias = Annotated[int, Field(ge=1, le=99)]
Who: TypeAlias = Literal["you", "target", "gm"]


class Kept(Part):
    """A rule of the move being edited that a form cannot show. Leave it out to remove it."""

    kind: Literal["kept"] = "kept"
    ref: Line
    words: Prose = ""


class Say(Part):
    kind: Literal["say"] = "say"
    text: Prose


class Hold(Part):
    kind: Literal["hold"] = "hold"
    amount: Count = 1
    on: Who = "you"


class Bonus(Part):
    kind: Literal["forward", "ongoing"]
    amount: Amount | Literal["advantage", "disadvantage"] = 1
    when: Prose = ""
    on: Literal["you", "target"] = "you"


class Track(Part):
    """Change one of the game's tracks, by its id, or a counter of the character's own, by its name."""

    kind: Literal["track", "counter"]
    name: Line
    amount: Amount = 1
    on: Literal["you", "target"] = "you"


class Procedure(Part):
    kind: Literal["procedure"] = "procedure"
    name: Line
    given: Annotated[dict[Line, bool | Amount], Field(max_length=30)] = Field(default={})
    on: Literal["you", "target"] = "you"


Effect: TypeAlias = Kept | Say | Hold | Bonus | Track | Procedure


class Option(Part):
    text: Prose
    steps: Annotated[list[Annotated[Effect, Field(discriminator="kind")]], Field(max_length=40)] = Field(
        default=[]
    )
    ref: Line = ""
    """The option that this was, so that it keeps its id and its conditions."""


Options: TypeAlias = Annotated[list[Option], Field(max_length=100)]


class Choose(Part):
    kind: Literal["choose"] = "choose"
    count: Count = 1
    up_to: bool = False
    by: Who = "you"
    repeat: bool = False
    options: Options | None = None
    """Without a list of its own, it picks from the move's."""


Step: TypeAlias = Effect | Choose


class Block(Part):
    """What is said, and then what is done. In text, {you} and {target} become names."""

    text: Prose = ""
    steps: Annotated[list[Annotated[Step, Field(discriminator="kind")]], Field(max_length=60)] = Field(
        default=[]
    )

    @property
    def is_empty(self) -> bool:
        return not (self.text or self.steps)


class Result(Block):
    band: Line


class Question(Part):
    text: Line
    ref: Line = ""


class Roll(Part):
    """With neither stats nor questions, it rolls +nothing."""

    stats: Annotated[dict[Line, Prose], Field(max_length=60)] = Field(default={})
    """Each stat's id, and when it applies."""
    questions: Annotated[list[Question], Field(max_length=20)] = Field(default=[])
    plus: Amount = 0
    modifiers: Annotated[list[Kept], Field(max_length=60)] = Field(default=[])


class MoveForm(Part):
    name: Line = ""
    group: Line = ""
    trigger: Prose = ""
    text: Prose = ""
    target: Literal["none", "required", "optional"] = "none"
    once: Literal["session", "scene"] | None = None
    before: Block = Block()
    """What happens before the dice, or all of a move that has none."""
    roll: Roll | None = None
    results: Annotated[list[Result], Field(max_length=30)] = Field(default=[])
    after: Block = Block()
    options: Options = Field(default=[])
    hold_name: Line = ""
    spend: Block = Block()
