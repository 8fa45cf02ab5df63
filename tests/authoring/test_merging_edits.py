"""What someone has done to a game survives a sheet's next version, a paste, and a campaign's new rules."""

import copy
import json
import re
from functools import cache
from pathlib import Path

import pytest

from tenplus import games
from tenplus.authoring.merging import Earlier, merge_import, merge_rules
from tenplus.authoring.merging.pastes import without_earlier_paste
from tenplus.authoring.record import Reading, Record
from tenplus.authoring.uses import follow_bands
from tenplus.importing import Base, Options, Upload, import_sheets

SHEET = (Path(__file__).parents[1] / "importing/playbooks/saltmarsh.md").read_text("utf-8")
CATCHER, RINGER = "the-eel-catcher", "the-bell-ringer"
DIVE = "#### Dive\n\nWhen you go under the weir, roll +Grit. On a 10+, you come up. On a 7-9, late.\n\n"
SECOND = SHEET.replace("#### Deaf Ear", f"{DIVE}#### Deaf Ear").replace("land late", "land cold")


@cache
def imported(text=SHEET):
    return import_sheets([Upload("saltmarsh.md", text.encode())])


def replaced(pack, **words):
    """As the editor renames: the id, wherever it is used, and the name."""
    text = json.dumps(pack)
    for old, new in words.items():
        text = re.sub(rf"\b{old}\b", new, text)
    return json.loads(text)


def moves(pack, book):
    return pack["playbooks"][book]["moves"]


@pytest.fixture
def mine():
    return copy.deepcopy(imported().data)


@pytest.fixture(params=["with its base", "from before bases were kept"])
def earlier(request):
    base = imported().data if request.param == "with its base" else {}
    return Record(reading=Reading.of(imported()), base=base).earlier


def test_moves_that_were_renamed_moved_and_removed_stay_so(mine, earlier):
    mine = replaced(mine, wade="ford", Wade="Ford")
    moves(mine, CATCHER)["rope-burn"] = moves(mine, RINGER).pop("rope-burn")
    del moves(mine, CATCHER)["slippery"]
    merged = merge_import(mine, imported(SECOND).data, earlier=earlier).playable()
    assert list(merged.data["moves"]) == ["ford", "scan", "haggle"]
    assert merged.data["changes"][0]["moves"] == ["ford"]
    assert list(moves(merged.data, RINGER)) == ["peal", "dive", "deaf-ear"]
    assert list(moves(merged.data, CATCHER)) == list(moves(mine, CATCHER))
    assert (merged.changes["dive"], merged.by_fate()["left out"]) == ("added", ["Slippery"])
    assert merged.data["moves"]["ford"]["name"] == "Ford"

    again = merge_import(merged.data, imported(SECOND).data, earlier=Earlier(merged.base))
    assert (again.data, again.questions) == (merged.data, ())


def test_a_new_move_rolls_a_stat_under_the_name_that_it_was_given(mine, earlier):
    mine = replaced(mine, grit="nerve", Grit="Nerve")
    mine["sheet"]["stress"]["max"] = 7
    merged = merge_import(
        mine, imported(SHEET.replace("#### Deaf Ear", f"{DIVE}#### Deaf Ear")).data, earlier=earlier
    )
    assert (merged.playable().data["stats"], merged.data["sheet"]) == (mine["stats"], mine["sheet"])
    assert (moves(merged.data, RINGER)["dive"]["roll"], merged.questions) == ("nerve", ())


def test_a_new_move_follows_the_bands_as_they_were_changed(mine, earlier):
    mine = follow_bands(mine, mine | {"bands": {"11+": "Strong hit", "7-10": "Weak hit", "6-": "Miss"}})
    merged = merge_import(mine, imported(SECOND).data, earlier=earlier).playable()
    assert list(moves(merged.data, RINGER)["dive"]["results"]) == ["11+", "7-10"]


def test_two_changes_to_one_move_are_both_kept_and_both_shown(mine):
    mine["moves"]["wade"]["results"]["6-"] = "You sink."
    merged = merge_import(mine, imported(SECOND).data, earlier=Earlier(imported().data))
    [question] = merged.questions
    assert list(merged.data["moves"]["wade"]["results"].values()) == [
        "You land dry.",
        "You land cold.",
        "You sink.",
    ]
    assert ("You sink." in str(question.mine), "You land cold." in str(question.theirs)) == (True, True)
    # The command line prints the other answers once it has written the pack, so they must still work then.
    undone = merge_import(
        merged.data, imported(SECOND).data, {question.id: "replace"}, earlier=Earlier(merged.base)
    )
    assert undone.data["moves"]["wade"] == imported(SECOND).data["moves"]["wade"]


def test_a_playbook_that_was_renamed_or_removed_stays_so(mine):
    new, earlier = imported(SECOND).data, Earlier(imported().data)
    renamed = replaced(mine, **{RINGER: "crier", "The Bell Ringer": "Crier"})
    books = merge_import(renamed, new, earlier=earlier).playable().data["playbooks"]
    assert (list(books), books["crier"]["name"], "dive" in books["crier"]["moves"]) == (
        [CATCHER, "crier"],
        "Crier",
        True,
    )

    del mine["playbooks"][RINGER]
    assert list(merge_import(mine, new, earlier=earlier).playable().data["playbooks"]) == [CATCHER]
    back = merge_import(mine, new, {f"removed:{RINGER}": "replace"}, earlier=earlier)
    assert back.data["playbooks"] == new["playbooks"]


def test_a_playbook_that_the_sheet_renames_keeps_its_id_and_gets_its_new_move(mine, earlier):
    new = imported(SECOND.replace("Bell Ringer", "Tide Crier")).data
    books = merge_import(mine, new, earlier=earlier).playable().data["playbooks"]
    assert (list(books), "dive" in books[RINGER]["moves"]) == ([CATCHER, RINGER], True)


def test_a_whole_playbook_pasted_again_changes_only_what_was_corrected(mine, earlier):
    text = SHEET[SHEET.index("## The Eel Catcher") : SHEET.index("## The Bell Ringer")]
    uploads = [Upload("catcher.md", text.replace("HP:** 12", "HP:** 14").replace("knot", "net").encode())]
    first = import_sheets(uploads, Options(into=Base("game", mine)))
    paste = import_sheets(uploads, Options(into=Base("game", without_earlier_paste(mine, first.data))))
    merged = merge_import(mine, paste.data, earlier=earlier, is_paste=True).playable()
    assert merged.by_fate()["updated"] == ["Slippery", "The Eel Catcher: starting values"]
    assert (merged.questions, merged.data["playbooks"][CATCHER]["values"]["max_hp"]) == ((), 14)
    assert set(merged.changes.values()) == {"unchanged", "updated"}


def test_a_campaign_keeps_its_ids_through_the_librarys_renaming(mine):
    base = imported().data
    mine["moves"]["own"] = {"name": "Own", "roll": "grit", "source": "table"}
    library = replaced(base, grit="nerve", Grit="Nerve", peal="toll", Peal="Toll")
    merged = merge_rules(base, mine, library, {}).playable()
    assert (merged.data["stats"]["grit"], moves(merged.data, RINGER)["peal"]["name"]) == ("Nerve", "Toll")

    later = merge_rules(
        merged.base, merged.data, replaced(library, nerve="steel", Nerve="Steel"), {}
    ).playable()
    assert (later.data["stats"]["grit"], later.data["moves"]["own"], later.questions) == (
        "Steel",
        mine["moves"]["own"],
        (),
    )


def test_what_the_tables_own_move_needs_stays(mine):
    base, library = imported().data, copy.deepcopy(mine)
    mine["moves"]["own"] = {"name": "Own", "do": [{"add": 1, "to": "stress"}], "source": "table"}
    del library["sheet"]["stress"]
    merged = merge_rules(base, mine, library, {}).playable()
    assert (merged.needed, merged.data["sheet"]["stress"]) == (("Stress",), base["sheet"]["stress"])


def test_a_table_that_has_changed_nothing_gets_another_game_exactly(mine):
    for id in ("kalland", "tremulus"):
        other = games.load(id).data
        assert json.dumps(merge_rules(mine, mine, other, {}).data) == json.dumps(other), id
