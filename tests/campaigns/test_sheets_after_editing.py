"""What was done in the editor holds when the sheet comes again, whole or as a pasted playbook.

Editing and then merging must give the game that the same edit would make of the new sheet.
"""

import json
from functools import cache
from pathlib import Path

import pytest

from tenplus.authoring.editor.version_words import changes_between
from tenplus.authoring.merging import merge_import
from tenplus.authoring.merging.imports import game_for_paste
from tenplus.authoring.record import Record
from tenplus.authoring.shapes import PACK
from tenplus.authoring.spelling import spelled_out
from tenplus.importing import Base, Options, Upload, import_sheets
from tests.support.editing import Tab

SHEET = (Path(__file__).parents[1] / "importing/playbooks/saltmarsh.md").read_text("utf-8")
DIVE = (
    "#### Dive\n\nWhen you go under the weir, roll +Grit. On a 10+, take +1 forward to Wade. "
    "On a 7-9, mark 1 stress. On a miss, mark Soaked.\n\n"
)
SECOND = SHEET.replace("#### Deaf Ear", f"{DIVE}#### Deaf Ear")
RINGER = ["playbooks", "the-bell-ringer"]


@cache
def imported(text):
    return import_sheets([Upload("saltmarsh.md", text.encode())])


def tab_on(text):
    return Tab(imported(text).yaml, record=Record(base=imported(text).data).model_dump_json())


def rename(tab, at, name):
    tab.do("rename", at=at, name=name, id_too=True, in_text=True)


@cache
def edited(text):
    tab = tab_on(text)
    rename(tab, ["stats", "grit"], "Nerve")
    rename(tab, ["moves", "wade"], "Ford")
    rename(tab, ["sheet", "stress"], "Strain")
    rename(tab, ["sheet", "conditions", "choices", "soaked"], "Drenched")
    rename(tab, [*RINGER, "advances", "retire-to-the-tower"], "Leave")
    sheet = tab.value("sheet")["sheet"]
    assert tab.edit("sheet", sheet=sheet | {"strain": sheet["strain"] | {"max": 7}}).saved
    assert tab.edit("dice", bands={"11+": "Strong hit", "7-10": "Weak hit", "6-": "Miss"}).saved
    return tab.piece


def rules(pack):
    def without_source(pairs):
        return {key: value for key, value in pairs if key != "source"}

    return json.loads(json.dumps(spelled_out(PACK, pack)), object_pairs_hook=without_source)


def test_a_new_version_speaks_of_things_as_they_are_now_called():
    second = SECOND.replace("- Hungry", "- Hungry\n- Lost (-1 to Wade)")
    mine = edited(SHEET)
    merged = merge_import(mine.data, imported(second).data, earlier=mine.record.earlier).playable()
    assert (rules(merged.data), merged.questions) == (rules(edited(second).data), ())

    third = merge_import(merged.data, imported(second).data, earlier=Record(base=merged.base).earlier)
    assert (third.data, third.questions) == (merged.data, ())


def test_so_does_a_playbook_pasted_again():
    mine = edited(SHEET)
    text = SECOND[SECOND.index("## The Bell Ringer") : SECOND.index("## Running the Game")]

    def read_into(game):
        return import_sheets([Upload("ringer.md", text.encode())], Options(into=Base("game", game))).data

    paste = read_into(game_for_paste(mine.data, mine.record.earlier, read_into(mine.data), text))
    merged = merge_import(mine.data, paste, earlier=mine.record.earlier, is_paste=True).playable()
    assert (rules(merged.data), merged.questions) == (rules(edited(SECOND).data), ())


@pytest.mark.parametrize("sheets_name", ["Slog", "Ford"])
def test_a_move_that_both_sides_renamed_keeps_the_users_name(sheets_name):
    tab = tab_on(SHEET)
    rename(tab, ["moves", "wade"], "Ford")
    new = imported(SHEET.replace("Wade", sheets_name)).data
    merged = merge_import(tab.piece.data, new, earlier=tab.piece.record.earlier).playable()
    assert rules(merged.data) == rules(tab.piece.data)


def test_a_sheet_that_takes_up_the_users_names_doubles_nothing():
    tab = tab_on(SHEET)
    for at, name in ((["sheet", "stress"], "Strain"), (["stats", "grit"], "Nerve")):
        tab.do("rename", at=at, name=name, in_text=True)  # In a game in play, the ids stay.
    new = imported(SECOND.replace("stress", "strain").replace("Grit", "Nerve")).data
    merged = merge_import(tab.piece.data, new, earlier=tab.piece.record.earlier).playable()
    assert (merged.data["sheet"], merged.questions) == (tab.piece.data["sheet"], ())
    dive = merged.data["playbooks"]["the-bell-ringer"]["moves"]["dive"]
    assert (dive["roll"], dive["results"]["7-9"][-1]) == ("grit", {"add": 1, "to": "stress"})


def test_the_history_tells_a_renaming_as_one():
    tab = tab_on(SHEET)
    first = tab.piece.kept.data
    rename(tab, ["moves", "haggle"], "Talk a Deal")
    rename(tab, RINGER, "Crier")
    [changes] = changes_between(tab.piece, [tab.piece.kept.data, first])
    assert [(part.what, part.title) for part in changes.parts] == [
        ("Renamed from Haggle", "Talk a Deal"),
        ("Renamed from The Bell Ringer", "Crier"),
    ]


def test_a_move_that_left_the_sheet_is_shown_beside_nothing():
    gone = merge_import(
        imported(SECOND).data, imported(SHEET).data, earlier=tab_on(SECOND).piece.record.earlier
    )
    [question] = gone.questions
    assert (question.mine[0], question.theirs) == ("Name: Dive", ())
