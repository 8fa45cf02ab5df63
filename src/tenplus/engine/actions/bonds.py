"""Filling in a playbook's bonds, once there are other characters to name."""

from tenplus.engine import limits
from tenplus.engine.commands import FillBond, Refused
from tenplus.engine.phrases import phrase
from tenplus.engine.records import SOMEONE, Sheet
from tenplus.engine.steps.effects import set_field
from tenplus.engine.steps.work import Work
from tenplus.rules.game import Game
from tenplus.rules.playbooks import BLANK, Bond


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
    values = {"you": sheet.id, "target": other, "sentence": bond.text.replace(BLANK, name)}
    thread = work.begin("", {**values}, title=phrase("title.bond"))
    set_field(work, thread, sheet.id, "spent", _key(bond), _FILLED + name)
    thread.enter(f"playbook/{sheet.values['playbook']}/bond/{command.bond}" if bond.do else "bond")
    work.spawned.append(thread)


#: Sets a bond's entry in `spent` apart from those that a new scene or session clears.
_FILLED = "with "


def _key(bond: Bond) -> str:
    """A bond is remembered by its words, so that the pack's list can be put in another order."""
    return f"bond: {bond.text}"[: limits.SHORT_TEXT]
