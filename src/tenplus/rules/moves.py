"""A move as a pack writes it."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from tenplus.rules.base import (
    BandId,
    Expr,
    Label,
    Model,
    MoveId,
    Small,
    StatId,
    Template,
    Text,
    as_key,
    shorthand,
)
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
    """How a game, a Trait or a playbook move changes other moves: every roll, unless `moves` are named."""

    moves: list[MoveId] = Field(default_factory=list)
    claim: Label = Field("", alias="when")
    """A condition that takes judgement. The roller claims it."""
    stat: StatId | None = None
    """A stat that may be rolled instead."""
    treat: dict[BandId, BandId] = Field(default_factory=dict)
    options: Options = Field(default_factory=dict)
    results: Results = Field(default_factory=dict)
    after: Steps = Field(default_factory=list)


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
    once: Literal["session", "scene"] | None = None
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
    spend: Steps = Field(default_factory=list)
    """What spending one of its hold does."""
    changes: list[Change] = Field(default_factory=list)
    learned: bool = False
    """Only characters who list it have it, as with every playbook move and Trait."""
    starting: bool = False
    level: Small = 0
    """The level needed to learn it."""
    source: Text = ""
    """For importers: a mark of the text that it was read from."""
