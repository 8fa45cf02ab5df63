"""What people can ask of the engine.

A person is given as a sheet's id, an existing character's name, "someone" for a person with no
sheet, or "new:NAME" to make an NPC on the spot.
"""

from typing import TypeAlias

from tenplus.engine.commands.base import Refusal, Refused, Reply
from tenplus.engine.commands.corrections import Redirect, Redo, Reopen, Shift, Undo, Waive
from tenplus.engine.commands.moves import (
    Answer,
    CallFor,
    Dismiss,
    Drop,
    Joining,
    MakeMove,
    Narrate,
    RollDice,
    Spend,
)
from tenplus.engine.commands.prep import (
    AddFront,
    AddNpcs,
    AddPortable,
    CopySheet,
    DeleteSheets,
    GroupSheets,
    Hide,
    Reveal,
    ShelveSheets,
)
from tenplus.engine.commands.random_tables import DeleteTable, RollTable, SaveTable, TellRoll
from tenplus.engine.commands.running import MakeGmMove, Mark, SetScene, TakePack, UseTool
from tenplus.engine.commands.sheets import (
    AddThing,
    CreateCharacter,
    CreateClock,
    Edit,
    FillBond,
    Give,
    HandOver,
)

__all__ = [
    "AddFront",
    "AddNpcs",
    "AddPortable",
    "AddThing",
    "Answer",
    "CallFor",
    "Command",
    "CopySheet",
    "CreateCharacter",
    "CreateClock",
    "DeleteSheets",
    "DeleteTable",
    "Dismiss",
    "Drop",
    "Edit",
    "FillBond",
    "Give",
    "GroupSheets",
    "HandOver",
    "Hide",
    "Joining",
    "MakeGmMove",
    "MakeMove",
    "Mark",
    "Narrate",
    "Redirect",
    "Redo",
    "Refusal",
    "Refused",
    "Reopen",
    "Reply",
    "Reveal",
    "RollDice",
    "RollTable",
    "SaveTable",
    "SetScene",
    "ShelveSheets",
    "Shift",
    "Spend",
    "TakePack",
    "TellRoll",
    "Undo",
    "UseTool",
    "Waive",
]


Command: TypeAlias = (
    MakeMove
    | Answer
    | Dismiss
    | Spend
    | Drop
    | Undo
    | Redo
    | Reopen
    | Waive
    | Redirect
    | Shift
    | Narrate
    | RollDice
    | CreateCharacter
    | FillBond
    | CreateClock
    | Edit
    | AddThing
    | HandOver
    | Give
    | CallFor
    | UseTool
    | Mark
    | SetScene
    | MakeGmMove
    | AddNpcs
    | AddFront
    | Reveal
    | Hide
    | CopySheet
    | GroupSheets
    | ShelveSheets
    | DeleteSheets
    | SaveTable
    | DeleteTable
    | RollTable
    | TellRoll
    | TakePack
    | AddPortable
)
