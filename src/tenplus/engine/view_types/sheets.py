"""A sheet, with its fields, things, moves and bonds."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from tenplus.engine.records import Scalar
from tenplus.engine.view_types.questions import Choice
from tenplus.rules.reference import MoveText


@dataclass(frozen=True, slots=True)
class MoveView:
    """A move where a sheet lists it. One that only changes other moves is not for making."""

    text: MoveText
    can_make: bool
    group: str = ""  # which sort of its playbook's moves it is, such as a flare


@dataclass(frozen=True, slots=True)
class Use:
    """A move that can be made with a thing, by giving the thing's key as the `answer` of that name."""

    move: str
    name: str
    answer: str


@dataclass(frozen=True, slots=True)
class ThingView:
    """A thing in a list. Change its `fields` by an `Edit` of the sheet `id`.

    It has no `id` if it is only listed from the catalogue, and so cannot be changed.
    """

    id: str
    entry: str  # the catalogue entry that it came from, if any
    text: str
    row: tuple[str, ...]  # the words beside its name, such as "close" and "Weight 2"
    fields: tuple["FieldView", ...]  # those that hold something, besides its name and text
    moves: tuple[MoveView, ...]  # those that it brings
    in_row: tuple[str, ...] = ()  # the names of the fields that `row` tells of
    used_up: tuple[str, ...] = ()  # the names of those at whose 0 it goes
    group: str = ""  # its heading in the catalogue
    partly: bool = False  # for the GM: some of its fields are withheld from the players


@dataclass(frozen=True, slots=True)
class Entry:
    """An item of a list field (its value is True) or an entry of a map."""

    key: str
    label: str
    value: Scalar
    about: str = ""
    thing: ThingView | None = None  # in a list of things, a plain name has none
    move: MoveView | None = None
    uses: tuple[Use, ...] = ()  # for whoever plays the holder


@dataclass(frozen=True, slots=True)
class Box:
    """One item of a list that is shown as boxes to tick. An advance that is not yet `open` is dimmed."""

    key: str
    label: str
    ticked: bool
    open: bool = True


@dataclass(frozen=True, slots=True)
class FieldPart:
    """What a playbook, move or thing adds to a derived field. One that does more than add has no `plus`."""

    label: str
    plus: int | None
    shown: str


@dataclass(frozen=True, slots=True)
class ListedChoice:
    """Something that can be added to a list, from a catalogue or the game's moves."""

    id: str
    label: str
    group: str = ""
    about: str = ""
    row: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class FieldView:
    """`choices` are the possible values of a text or person field, or the possible keys of a list or map."""

    name: str
    label: str
    type: Literal["number", "flag", "text", "person", "list", "map"]
    role: Literal["stat", "game", "builtin", "setting"]
    value: Scalar | None
    shown: str  # the value in words: a person's name for their id, a sign on a stat
    entries: tuple[Entry, ...] = ()
    least: int | None = None  # for a number, or for a map's numbers
    most: int | None = None
    track: bool = False  # draw it as boxes
    long: bool = False
    choices: tuple[Choice, ...] = ()
    write_in: bool = False
    people: bool = False  # its keys are people, so it is a link for the relationship map
    holds: Literal["number", "text", "choice"] | None = None  # what a map's values are
    value_choices: tuple[Choice, ...] = ()
    about: str = ""
    editable: bool = False
    secret: bool = False
    #: As the pack asks. A "score" lies behind a stat, and is shown with it.
    show: Literal["boxes", "pool", "setup", "score"] | None = None
    derived: bool = False
    parts: tuple[FieldPart, ...] = ()
    score: str = ""  # for a stat: the name of the field behind it
    boxes: tuple[Box, ...] = ()  # for a list that is shown as boxes
    things: str = ""  # for a list of things: what one is called
    of_moves: bool = False
    brought_by: str = ""  # the name of the playbook or move whose own field it is


@dataclass(frozen=True, slots=True)
class SectionView:
    """Some fields, by name, under a heading that may be empty."""

    label: str
    fields: tuple[str, ...]
    folded: bool = False
    own: bool = False  # its label is the name of the playbook or move that brings them


@dataclass(frozen=True, slots=True)
class StandingView:
    id: str
    kind: Literal["hold", "bonus", "owed", "pledge"]
    who: str
    who_name: str
    text: str  # "2 Insight about the Mayor", "+1 forward when you act on the clue"
    source: str
    move: str = ""  # for an owed move: what to make, and at whom
    target: str | None = None
    asked: bool = False  # a player's plea that the GM allow the move
    can_use: bool = False  # this seat may spend, make or drop it


#: A thing has no view of its own: it is shown in its holder's list.
ShownKind: TypeAlias = Literal["pc", "npc", "table", "side", "clock", "front"]


@dataclass(frozen=True, slots=True)
class BondView:
    """One of a playbook's bonds. `fill-bond` names it by its index."""

    index: int
    parts: tuple[str, ...]  # its words, split at each blank
    filled_with: str  # a name, once it has one


@dataclass(frozen=True, slots=True)
class SheetView:
    """A clock has the fields filled, size, steps and hidden; a side has members, race and its score."""

    id: str
    kind: ShownKind
    name: str
    owner: str
    mine: bool  # a player's own character; for the GM, one that no player has
    can_act: bool
    shelved: bool
    portrait: str
    fields: tuple[FieldView, ...]
    standing: tuple[StandingView, ...]
    #: Every field is in one, but for those of the heading, settings, and those shown as "setup" or "score".
    sections: tuple[SectionView, ...] = ()
    bonds: tuple[BondView, ...] = ()  # for a seat that can act for them
    here: bool = False  # in the scene
    # These are for the GM alone.
    hidden: bool = False
    partly: bool = False  # some of its fields are withheld from the players
    group: str = ""
    entry: str = ""  # the catalogue entry that it came from
