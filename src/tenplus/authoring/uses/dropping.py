"""How much has to go with one use of something that is removed."""

from typing import Any

from tenplus.authoring.uses.mentions import Mention
from tenplus.authoring.uses.rewriting import shape_and_value
from tenplus.rules.moves import Boost, Change, Joins, Need, Trigger
from tenplus.rules.playbooks import Advancement, Bond
from tenplus.rules.problems import Address
from tenplus.rules.questions import Question, YesNo
from tenplus.rules.random_tables.model import TableRow, TableRule
from tenplus.rules.screen import GmMove
from tenplus.rules.steps import Ask, GainBonus, Let, Option, Part, StartRace

#: Like a step, each of these is one rule, which can go whole. A move or a field never goes with a use.
_RULES = (Boost, Change, Need, Trigger, Advancement, Bond, Question, YesNo, TableRow, GmMove, Option, Part)
#: A record still means something without these keys.
_SPARE_KEYS = ("replaces", "into", "score", "default")
#: Empty, these would mean nothing, or else everything: a bonus with no `moves` is for every roll.
_NEVER_EMPTY = {
    Change: ("moves",),
    GainBonus: ("moves",),
    Joins: ("moves",),
    Ask: ("only", "options", "ask"),
    Let: ("let",),
    StartRace: ("sides",),
    Question: ("choices", "questions"),
    TableRule: ("rows",),
}


def is_bookkeeping(mention: Mention) -> bool:
    """Whether it only lays out or fills in what it names, so that nobody need be told when it goes."""
    at = mention.at
    is_a_starting_stat = at[0] == "playbooks" and at[2:3] == ("stats",)
    is_an_answer = at[0] == "ready_made" and mention.is_key
    is_layout = at[0] == "sections" or (at[0] == "kinds" and at[2] in ("row", "used_up"))
    return is_a_starting_stat or is_an_answer or is_layout or (at[0] == "random_tables" and at[2] == "names")


def must_not_be_empty(spelled: Any, at: Address) -> bool:
    shape, record = shape_and_value(spelled, at[:-1])
    model = shape.of(record).model
    if model is Ask and at[-1] == "ask" and ("choose" in record or "choose_up_to" in record):
        return False
    return any(model is each and at[-1] in keys for each, keys in _NEVER_EMPTY.items())


def what_goes_with(spelled: Any, at: Address, *, is_key: bool) -> Address | None:
    """The least that can be taken out with the use at `at`. None if that would be a whole move or field."""
    if at[0] == "ready_made" and at[-1] == "playbook":
        return at[:2]
    if is_key or _is_spare(spelled, at):
        return at
    for depth in range(len(at) - 1, 0, -1):
        shape, value = shape_and_value(spelled, at[:depth])
        if shape.kind == "step" or shape.of(value).model in _RULES:
            return at[:depth]
    return None


def _is_spare(spelled: Any, at: Address) -> bool:
    """An id in a list, a value that is written out, or a key that its record can do without."""
    shape, value = shape_and_value(spelled, at)
    if isinstance(value, list | dict) or at[:2] == ("creation", "stats"):
        return False
    return shape.kind == "value" or isinstance(at[-1], int) or at[-1] in _SPARE_KEYS or at[-2] == "let"
