"""Filling in a playbook's bonds, once there are other characters to name."""

from functools import partial

from tenplus.engine import limits
from tenplus.engine.cards import Change, FieldChange, LineKind, SheetChange
from tenplus.engine.commands import FillBond, Refused
from tenplus.engine.phrases import Words, phrase
from tenplus.engine.records import SOMEONE, Sheet
from tenplus.engine.steps.effects import set_field
from tenplus.engine.steps.work import Work
from tenplus.rules.game import Game
from tenplus.rules.playbooks import BLANK, Bond

#: Sets a bond's entry in `spent` apart from those that a new scene or session clears.
_FILLED = "with "


def bonds_of(game: Game, sheet: Sheet) -> list[Bond]:
    book = game.pack.playbooks.get(str(sheet.values.get("playbook")))
    return book.bonds if book else []


def filled_with(sheet: Sheet, bond: Bond) -> str:
    """The name that was written in a bond's blank. Empty if none has been."""
    return str(sheet.entries("spent").get(_key(bond), "")).removeprefix(_FILLED)


def fill(work: Work, command: FillBond) -> None:
    """Write a person into one bond, and take the pack's steps for that. Each bond is filled in once."""
    sheet = work.own_sheet(command.sheet)
    bonds = bonds_of(work.game, sheet)
    if not 0 <= command.bond < len(bonds):
        raise Refused(f"{work.reader().label(sheet.id)} has no such bond to fill in.")
    bond = bonds[command.bond]
    if name := filled_with(sheet, bond):
        raise Refused(f"That bond is already with {name}.")

    work.open("table")
    other = work.person(command.person, play=0)
    if other in (sheet.id, SOMEONE):
        raise Refused("A bond needs someone else, with a sheet.")
    name = work.state.sheets[other].name
    sentence = bond.text.replace(BLANK, name)
    thread = work.begin("", {"you": sheet.id}, title=phrase("title.bond"))
    thread.scope.values.update(target=other, sentence=sentence)
    work.retell = partial(_as_the_sentence, sentence)
    set_field(work, thread, sheet.id, "spent", _key(bond), _FILLED + name)
    thread.enter(f"playbook/{sheet.values['playbook']}/bond/{command.bond}" if bond.do else "bond")
    work.spawned.append(thread)


def _as_the_sentence(sentence: str, changes: tuple[Change, ...]) -> tuple[LineKind, Words] | None:
    """The line that puts the sentence on a sheet says just the sentence."""
    for change in changes:
        is_new_thing = isinstance(change, SheetChange) and change.new and change.new.name == sentence
        is_new_entry = isinstance(change, FieldChange) and change.new and change.key == sentence
        if is_new_thing or is_new_entry:
            return "text", sentence
    return None


def _key(bond: Bond) -> str:
    """A bond is remembered by its words, so that the pack's list can be put in another order."""
    return f"bond: {bond.text}"[: limits.SHORT_TEXT]
