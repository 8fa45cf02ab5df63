"""A module as it is downloaded, from its files to the table."""

import json

import pytest

from tenplus import SeededDice, Table
from tenplus.authoring.merging import merge_import
from tenplus.games import load_text
from tenplus.importing import Base, Options, gather, import_sheets
from tests.support.foundry import (
    MOVES,
    imported,
    item,
    manifest,
    module,
    move,
    report,
    uploads,
    write,
    zip_of,
)


@pytest.fixture(scope="module")
def files():
    return module()


@pytest.fixture(scope="module")
def weir(files):
    return import_sheets([zip_of(files)])


def test_a_folder_gives_what_its_zip_does(files, weir, tmp_path):
    assert import_sheets(gather([write(files, tmp_path)])).data == weir.data


def test_only_its_packs_are_read_and_the_rest_is_reported(weir):
    names = {each.name for each in weir.moves}
    assert names == {"Wade", "Haul", "Ram", "Whistle", "Steer", "Sound", "Signal", "Drift"}
    assert "skipped: Files that are no pack of the module: README.md." in report(weir)
    assert [note.message[:33] for note in weir.warnings] == ["“Barge” is another kind of sheet."]


def test_the_config_arrives_with_its_words(weir):
    pack = weir.data
    assert (pack["name"], pack["stats"]) == ("The Weir", {"ner": "Nerve", "cra": "Craft"})
    assert pack["bands"] == {"12+": "Rich", "10-11": "Dry", "7-9": "Damp", "6-": "Sunk"}
    assert (pack["cap"], pack["sheet"]["soak"]["label"]) == ({"min": -2, "max": 3}, "Soaking")
    assert pack["moves"]["whistle"]["learned"] is True


def test_its_moves_play_by_the_config(weir):
    table = Table(load_text(weir.yaml), SeededDice(1))
    ida = table.add("Ida", ner=1, cra=2, woes=["chilled"])

    def roll(id, *faces):
        table.move(ida, id, faces=faces)
        return list(table.state.cards.values())[-1].plays[0].roll

    assert (roll("wade", 4, 4).total, table.sheet(ida)["soak"]) == (7, 1)
    assert (roll("haul", 3).total, table.sheet(ida)["xp"]) == (4, 1)
    assert weir.data["moves"]["wade"]["results"]["12+"] == "You land with a fish."
    assert weir.data["moves"]["haul"]["results"]["12+"] == "You land dry."
    ida = table.add("Bo", strained=["ner"])
    assert roll("wade", 6, 5, 1).total == 6


def test_a_playbook_has_its_choice_sets_and_the_rest_of_its_pack(weir):
    pilot = weir.data["playbooks"]["the-pilot"]
    assert (pilot["pick"], pilot["values"]) == (1, {"ner": 2, "cra": -1, "lamp": 2, "gear": ["pole"]})
    assert [id for id, each in pilot["moves"].items() if each.get("starting")] == ["steer"]
    assert [id for id, each in pilot["moves"].items() if "learnable" in each] == ["drift"]
    assert list(pilot["gm_moves"].values()) == ["Move a sandbank"]


def test_another_kind_of_sheet_is_a_playbook(weir):
    barge = weir.data["playbooks"]["barge"]
    assert barge["moves"]["ram"]["roll"] == {"modifiers": [{"label": "Hull", "plus": "hull"}]}
    assert (list(barge["sheet"]), barge["moves"]["ram"]["starting"]) == (["hull"], True)


def test_things_npcs_tables_and_gm_moves(weir):
    pack = weir.data
    pole = {"name": "Pole", "group": "Tools", "weight": 2, "tags": "long"}
    assert (pack["catalogue"]["equipment"], pack["sheet"]["gear"]["of"]) == ({"pole": pole}, "equipment")
    eel = pack["catalogue"]["npc"]["old-eel"]
    assert (eel["soak"], eel["want"], eel["gm_moves"]) == (7, "Your boots", ["Coil: Round an ankle."])
    assert pack["random_tables"]["flotsam"]["rows"] == {"1-4": "[1d4] planks", "5-6": "[fish]"}
    assert pack["random_tables"]["fish"]["rows"] == {"1-2": "A pike (big)"}
    assert [each["name"] for each in pack["screen"]["moves"].values()] == ["Raise the water"]


def test_it_can_be_added_to_a_game_with_other_bands_and_the_same_ids(files):
    things = {"kinds": {"equipment": {"name": "Kit"}}, "sheet": {"gear": {"type": "list", "of": "equipment"}}}
    entries = {id: {"name": id} for id in ("pole", "barge", "haul")}
    base = {"format": 1, "id": "river", "name": "River", **things, "catalogue": {"equipment": entries}}
    pack = import_sheets(uploads(files), Options(into=Base("river", base))).data
    assert list(pack["moves"]["wade"]["bands"]) == ["12+", "10-11", "7-9", "6-"]
    assert "old-eel" in pack["catalogue"]["npc"]


def test_documents_that_the_manifest_misplaces_are_found_and_it_is_said():
    result = import_sheets(uploads({"module.json": manifest("moves"), "all.json": json.dumps(MOVES)}))
    assert len(result.moves) == len(MOVES)
    assert "doubt: The pack “Moves” (packs/moves.db) is not among these files." in report(result)
    assert "doubt: No sheet config was found" in report(result)


def test_the_last_line_of_a_nedb_pack_counts():
    lines = [move("a", "Wade"), move("b", "Swim"), move("a", "Ford"), {"_id": "b", "$$deleted": True}]
    result = import_sheets(uploads({"moves.db": "\n".join(map(json.dumps, lines)) + "\n{broken"}))
    assert [each.name for each in result.moves] == ["Ford"]
    assert "Damaged lines are not read: 5." in report(result)


def test_an_older_module_has_only_a_pack_of_moves_for_each_playbook():
    files = {
        "basic.db": json.dumps(move("a", "Wade")),
        "the-pilot-moves.db": json.dumps(move("b", "Steer", moveType="class", requiresLevel=2)),
    }
    pilot = import_sheets(uploads(files)).data["playbooks"]["the-pilot"]
    assert (pilot["name"], pilot["moves"]["steer"]["level"]) == ("The Pilot", 2)


def test_a_second_choice_set_is_a_question_and_a_lost_choice_is_a_doubt():
    sets = [
        {"title": title, "desc": "Pick one", "grantOn": 1, "choices": [{"uuid": f"Item.{id}"} for id in ids]}
        for title, ids in (("Moves", "ab"), ("Habit", "cdz"))
    ]
    moves = [
        move(id, name, moveType="") for id, name in zip("abcd", ["Row", "Bail", "Hum", "Spit"], strict=True)
    ]
    result = imported(*moves, item("p", "Oar", "playbook", choiceSets=sets))
    [asked] = result.data["playbooks"]["oar"]["ask"].values()
    assert (asked["among"], asked["into"]) == (["hum", "spit"], "moves")
    assert "Oar lists what is not in these files: Item.z." in report(result)


def test_links_and_inline_rolls_are_words():
    text = "When you dive, lose [[/r 1d4]]{a few} coins and [[1d6]] hours. See @UUID[Item.b]."
    pack = imported(move("a", "Dive", description=text), move("b", "Dry Off")).yaml
    assert "a few (1d4) coins and 1d6 hours" in " ".join(pack.split())
    assert "See Dry Off" in " ".join(pack.split())


def test_what_has_no_place_is_named():
    others = [
        {"name": "Roll all", "type": "script"},
        item("c", "Ida", "character"),
        {"name": "Lore", "pages": []},
    ]
    said = report(imported(move("a", "Wade", uses=3), *others))
    assert all(name in said for name in ("“Roll all”", "“Ida”", "“Lore”", "counter of uses"))


@pytest.mark.parametrize(
    ("ranges", "rows"),
    [([[1, 2], [5, 6]], {"1-2": "A", "3-4": "B"}), ([[1, 6], [1, 6]], {"1-6": "A; B"})],
    ids=["a gap", "two at once"],
)
def test_a_table_whose_rows_do_not_tile(ranges, rows):
    results = [{"range": span, "text": text} for span, text in zip(ranges, "AB", strict=True)]
    result = imported({"name": "Odd", "formula": "1d6", "results": results})
    assert result.data["random_tables"]["odd"]["rows"] == rows
    assert len(result.warnings) == (len(rows) == 2)


def test_a_table_that_rolls_on_itself_for_ever():
    result = imported({"_id": "t", "name": "Loop", "results": [{"range": [1, 2], "documentId": "t"}]})
    assert result.data["random_tables"]["loop"]["rows"] == {"1-2": "Loop"}
    assert "without end" in report(result)


def test_a_playbooks_prose_is_read_like_any_playbooks():
    def prose(label, html):
        return {"label": label, "type": "LongText", "choices": [{"value": html}]}

    attributes = {
        "look": prose("Look", "<li>wet boots, tall boots, no boots</li>"),
        "knack": prose("Knacks", "<p>Choose two.</p><li>knots</li><li>stars</li><li>songs</li>"),
        "past": prose("Last winter", "<p>Whom did you leave on the bank?</p>"),
        "oath": prose("Oath", f"<p>{'You keep the channel. ' * 20}</p>"),
    }
    description = (
        "<p>You know each bend.</p><h2>Bonds</h2><p>____ owes you a fare.</p>"
        "<h2>Advances</h2><li>Get a boat</li>"
        "<p>When you’ve taken one advance, these open.</p><li>Retire</li><h2>Reading</h2><p>Old charts.</p>"
    )
    stats = {"stats": {"nerve": {"value": 1}}, "statsDetail": "Add +1 to any one."}
    result = imported(item("p", "Pilot", "playbook", description=description, attributes=attributes, **stats))
    pilot = result.data["playbooks"]["pilot"]
    assert (pilot["about"], pilot["bonds"]) == ("You know each bend.", ["___ owes you a fare."])
    assert (pilot["stats"], list(pilot["looks"])) == ([{"nerve": 1}], ["Boots"])
    assert list(pilot["ask"]) == ["raised", "ask_knacks", "ask_last_winter"]
    assert pilot["values"]["oath"].count("channel") == 20
    assert pilot["advances"]["retire"]["if"] == "count(advances) >= 1"
    assert [note.message for note in result.notes if note.kind == "skipped"] == [
        "In Pilot: “Reading” (1 line)."
    ]


def test_a_tier_may_have_a_result_for_each_case():
    results = {"success": "For NPCs: 10+: They agree.</p><p>For PCs: 10+: They mark XP."}
    sway = imported(move("m", "Sway", results, rollType="nerve")).data["moves"]["sway"]
    assert list(sway["inputs"]["case"]["choices"].values()) == ["For NPCs", "For PCs"]


def test_moves_may_call_a_field_by_the_initials_in_its_description():
    config = '[character.attributes.hard]\ntype = "Number"\nlabel = "Hardy Points"\ndescription = "Spend HP."'
    result = imported(move("m", "Rest", {"success": "Gain 1 HP."}, rollType="nerve"), config=config)
    assert list(result.data["sheet"]) == ["hard"]
    assert {"add": 1, "to": "hard"} in result.data["moves"]["rest"]["results"]["10+"]


def test_version_two_brings_new_bands_things_and_tables(files, weir):
    changes = {
        "weir/code/parts.mjs": ("start: 12", "start: 13"),
        "weir/code/sheet.mjs": ("+3", "4"),
        "weir/packs/pilot.db": ('"weight": 2', '"weight": 3'),
        "weir/src/packs/lore/tables.json": ("pike", "carp"),
    }
    second = import_sheets(
        uploads(files | {name: files[name].replace(*pair) for name, pair in changes.items()})
    )
    assert list(second.data["bands"]) == ["13+", "10-12", "7-9", "6-"]
    assert merge_import(weir.data, second.data).data == second.data


def test_rules_that_are_in_a_journal_are_a_doubt():
    before = (
        "<p>When you scout, choose one:</p><ul><li>Go by day</li><li>Go by night</li></ul><p>Roll+Nerve.</p>"
    )
    scout = move("a", "Scout", {"success": "Choose 2."}, rollType="nerve", description=before)
    brew = move("b", "Brew", description="@UUID[JournalEntry.x]{Brew}")
    assert [note.move for note in imported(scout, brew).warnings] == ["Scout", "Brew"]
