"""A move as a pack writes it."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from tenplus.rules.base import (
    AmountId,
    BandId,
    Expr,
    Id,
    Label,
    Model,
    MoveId,
    Name,
    Place,
    Small,
    StatId,
    Template,
    Text,
    as_key,
    shorthand,
)
from tenplus.rules.fields import FieldRule, Period
from tenplus.rules.questions import Questions, YesNos
from tenplus.rules.steps import Options, Steps

Moment: TypeAlias = Literal["session-start", "session-end", "scene"]
Results: TypeAlias = dict[str, Steps]


class Boost(Model):
    """A named modifier."""

    label: Template = ""
    when: Expr = Field(True, alias="if")
    plus: Expr = 0
    advantage: Expr = 0
    """Negative for Disadvantage."""


def _stats(value: Any) -> Any:
    names = [value] if isinstance(value, str) else value
    return dict.fromkeys(map(str, names), "") if isinstance(names, list) else names


class RollRule(Model):
    stat: Annotated[dict[StatId, Text], shorthand(_stats, dict[str, str], list[str], str)] = Field(
        default_factory=dict
    )
    """One stat, or several to choose from, each with when it applies."""
    stat_from: Expr | None = None
    """An expression that names more stats to choose from."""
    questions: YesNos = Field(default_factory=list)
    per_yes: Expr = 1
    modifiers: list[Boost] = Field(default_factory=list)
    dice: str | None = None


def _roll(value: Any) -> Any:
    if value == "nothing":
        return {}
    return {"stat": value} if isinstance(value, str | list) else value


class Target(Model):
    label: Label = "Who?"
    among: Expr | None = None
    """Who it can be. Without this it is anyone else, with or without a sheet."""
    optional: bool = False
    write_in: bool = False
    """With `among`: a new name may be typed too."""
    reason: Label = Field("Nobody fits this move now.", alias="else")
    """What to say when `among` holds nobody."""


class Need(Model):
    need: Expr
    reason: Template = Field(alias="else")


class Joins(Model):
    """Makes a move part of a roll, as help is."""

    when: Literal["before", "after"]
    """Before or after the dice."""
    whose: Literal["own", "others", "any"] = "others"
    moves: list[MoveId] = Field(default_factory=list)


class Change(Boost):
    """How something changes every roll, or else the `moves`, the `amount` or the `field` that it names."""

    moves: list[MoveId] = Field(default_factory=list)
    amount: AmountId | None = None
    field: Name | None = None
    whose: Literal["own", "against", "others", "any"] = "own"
    """Whose roll or amount it changes, from the side of whoever has it."""
    becomes: Expr | None = None
    """The new value of the amount or field, where `total` is its value so far."""
    reroll: bool = False
    claim: Label = Field("", alias="when")
    """A condition that takes judgement. The roller claims it."""
    stat: StatId | None = None
    """A stat that may be rolled instead."""
    stat_from: Expr | None = None
    treat: dict[BandId, BandId] = Field(default_factory=dict)
    options: Options = Field(default_factory=dict)
    results: Results = Field(default_factory=dict)
    after: Steps = Field(default_factory=list)

    @property
    def is_to_moves(self) -> bool:
        return self.amount is None and self.field is None


class Trigger(Model):
    """Fires for a character when a change to their sheet makes `when` true."""

    when: Expr
    do: Steps


class Move(Model):
    name: Label
    group: Label = ""
    trigger: Text = ""
    text: Text = ""
    """Rules that apply whatever the result."""
    house: list[Text] = Field(default_factory=list)
    """Rulings of the pack's own, where the sheet is silent."""
    like: MoveId | None = None
    """Another move whose results it shares, and which it counts as."""
    by: Literal["character", "gm", "anyone", "rules"] = "character"
    """Who makes it. With `rules`, only other moves do."""
    target: Annotated[Target, shorthand(as_key("label"), Target, str)] | None = None
    inputs: Questions = Field(default_factory=dict)
    requires: list[Need] = Field(default_factory=list)
    once: Period | None = None
    costs: dict[Place, Annotated[int, Field(ge=1, le=999_999)]] = Field(default_factory=dict)
    uses: Annotated[int, Field(ge=0, le=1000)] = 0
    renews: Period | None = None
    """When its uses come back."""
    confirm: Label = ""
    """A question to ask before it is made, if it is hard to take back."""
    at: Moment | None = None
    """A moment at which it is owed."""
    joins: Joins | None = None
    do: Steps = Field(default_factory=list)
    """What happens before the dice, or all of a move that has none."""
    roll: Annotated[RollRule, shorthand(_roll, RollRule, str, list[str])] | None = None
    bands: dict[str, Label] = Field(default_factory=dict)
    """Bands of its own, in place of the game's."""
    miss: str | None = None
    results: Results = Field(default_factory=dict)
    """Steps by band, or for `hit` or `miss`. A range such as 12+ inside the top band adds to it."""
    after: Steps = Field(default_factory=list)
    """What happens after the dice on any result."""
    options: Options = Field(default_factory=dict)
    hold_name: Label = "hold"
    hold_lasts: bool = False
    """Its hold is meant to be kept from one scene to the next."""
    spend: Steps = Field(default_factory=list)
    """What spending one of its hold does."""
    changes: list[Change] = Field(default_factory=list)
    learned: bool = False
    """Only characters who list it have it, as with every playbook move and Trait."""
    starting: bool = False
    level: Small = 0
    """The level needed to learn it."""
    needs: list[MoveId] = Field(default_factory=list)
    """Moves that must be learned first."""
    replaces: MoveId | None = None
    learnable: Expr = True
    sheet: dict[Name, FieldRule] = Field(default_factory=dict)
    """Fields for whoever has it."""
    triggers: dict[Id, Trigger] = Field(default_factory=dict)
    ask: Questions = Field(default_factory=dict)
    """Asked of someone who gains it. The answers are kept on their sheet."""
    when_learned: Steps = Field(default_factory=list)
    source: Text = ""
    """For importers: a mark of the text that it was read from."""
