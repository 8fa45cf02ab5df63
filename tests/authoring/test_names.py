"""What the editor's pickers offer, and the words in its blanks."""

import random

import pytest

from tenplus import games
from tenplus.authoring.blank_words import words_for
from tenplus.authoring.names import names_for
from tenplus.authoring.shapes import entries, shape_at
from tenplus.authoring.spelling import spelled_out

GAME = games.load_text("""
format: 1
id: fen
name: Fen
stats: {grit: Grit, wits: Wits}
sheet:
  harm: {max: 6}
  marks: {type: list, choices: {soaked: Wet through}}
  armor: {is: 1}
  doom: {edit: gm}
  tally: {edit: rules}
table: {luck: {}, plot: {secret: true}}
settings: {gritty: {type: flag}}
catalogue: {npc: {hag: {name: The Hag}}}
random_tables: {weather: [Fog, Rain]}
playbooks:
  guide: {name: The Guide, sheet: {paths: {}}, moves: {lead: {name: Lead}}}
  witch: {name: The Witch, sheet: {hexes: {}}}
moves:
  wade: {name: Wade, roll: grit, inputs: {deep: {yes_no: "Is it deep?"}}}
""")
NEW = ("moves", "new")


def by_source(rows):
    return {row["source"]: row for row in rows}


def test_stats_come_first_and_only_this_playbooks_fields_are_offered():
    offered = names_for(GAME, ("playbooks", "guide", "moves", "lead"), {"name": "Lead"})["fields"]
    fields = by_source(offered)
    assert list(fields)[:3] == ["grit", "wits", "harm"]
    assert {"paths", "table.luck", "settings.gritty"} <= fields.keys()
    assert not {"hexes", "spent", "owner", "in-scene"} & fields.keys()
    assert (fields["armor"]["derived"], fields["armor"]["writable"]) == (True, False)
    assert [field["name"] for field in offered if field["replaceable"]] == ["gear", "counters", "notes"]


def test_a_player_is_offered_nothing_of_the_gms():
    names = names_for(GAME, NEW, {}, gm=False)
    fields = by_source(names["fields"])
    assert not {"table.plot", "tally", "impulse"} & fields.keys()
    assert (fields["doom"]["writable"], fields["harm"]["writable"]) == (False, True)
    assert (names["catalogue"], names["ids"]["random table"]) == ({}, {})
    assert names_for(GAME, NEW, {})["catalogue"] == {"npc": {"hag": "The Hag"}}


def test_there_is_no_target_or_total_until_the_draft_has_one():
    bare = names_for(GAME, NEW, {"name": "New"})
    assert "target" not in by_source(bare["people"])
    assert bare["locals"] == []
    full = names_for(GAME, NEW, {"target": {}, "roll": {}, "bands": {"8+": "Yes", "7-": "No"}})
    assert "target" in by_source(full["people"])
    assert "total" in by_source(full["locals"])
    assert full["results"] == [["8+", "8+ Yes"], ["7-", "7– No"], ["hit", "Any hit"], ["miss", "A miss"]]
    assert full["bands"] == ["8+", "7-"]


def test_a_half_filled_draft_still_gives_its_own_names():
    draft = {
        "like": "wade",
        "sheet": {"mud": {"label": "Mud", "type": "nonsense"}},
        "inputs": {"friend": {"one_of": "Who helps?", "among": "pcs - you"}, "way": {"one_of": "Which way?"}},
        "options": {"slip": {"text": "You slip"}},
        "do": [{"add": ""}, {"let": {"hurt": "harm > 2"}}, {"dice": "d6"}, {}],
    }
    names = names_for(GAME, NEW, draft)
    types = {row["source"]: row["type"] for row in names["locals"]}
    assert types.items() >= {"deep": "flag", "friend": "person", "way": "text", "hurt": "flag"}.items()
    assert by_source(names["people"])["friend"]["label"] == "the answer to “Who helps?”"
    assert by_source(names["fields"])["mud"]["label"] == "Mud"
    assert names["ids"]["option"] == {"slip": "You slip"}
    assert names["inputs"]["move"]["wade"] == {"deep": "Is it deep?"}


def test_a_page_of_the_game_gives_its_new_stats():
    names = names_for(GAME, (), {"stats": {"luck": {"label": "Luck"}}})
    assert names["ids"]["stat"] == {"luck": "Luck"}
    assert names["ids"]["move"] == {"wade": "Wade", "lead": "Lead"}


def test_a_blank_is_worded_where_it_stands():
    steps = [
        {"if": "harm > 2", "add": "soaked", "to": "marks"},
        {"for": "target", "if": "harm > 2", "add": "", "to": "harm +"},
    ]
    words = {tuple(each["at"]): each["words"] for each in words_for(GAME, NEW, {"do": steps})}
    assert words == {
        ("do", 0, "if"): "your Harm is more than 2",
        ("do", 0, "add"): "Wet through",
        ("do", 0, "to"): "Marks",
        ("do", 1, "for"): "the target",
        ("do", 1, "if"): "the target’s Harm is more than 2",
        ("do", 1, "to"): "harm +",
    }


def test_a_bare_field_in_a_gm_move_is_the_targets():
    screen = {"moves": {"bite": {"name": "Bite", "do": [{"say": "Ow.", "if": "harm > 2"}]}}}
    [blank] = words_for(GAME, (), {"screen": screen})
    assert blank["words"] == "the target’s Harm is more than 2"


def spoiled(value, chance):
    if chance.random() < 0.08:
        return chance.choice(["", None, 7, True, [], {}, "((", ["x"], {"": {}}, "x" * 400])
    if isinstance(value, list):
        return [spoiled(item, chance) for item in value]
    if isinstance(value, dict):
        return {key: spoiled(item, chance) for key, item in entries(value) if chance.random() > 0.08}
    return value


@pytest.mark.parametrize("id", ["kalland", "chasing-adventure"])
def test_no_damage_to_a_draft_stops_its_names_or_words(id):
    game, chance = games.load(id), random.Random(1)
    parts = [(("moves", id), move) for id, move in game.data["moves"].items()]
    parts += [((), {key: value}) for key, value in game.data.items() if key != "moves"]
    for at, written in chance.sample(parts, 15):
        draft = spoiled(spelled_out(shape_at(at), written), chance)
        assert names_for(game, at, draft)["people"][0]["source"] == "you"
        assert all(isinstance(each["words"], str) for each in words_for(game, at, draft))
