"""Renaming and removing the things of a game, and following a band's new range."""

import copy
import json
import random
import re
from collections import defaultdict

import pytest

from tenplus import games
from tenplus.analysis.bots import Bots
from tenplus.analysis.policy import Policy
from tenplus.authoring.uses import follow_bands, new_id, removed, renamed, uses_of
from tenplus.authoring.uses.renaming import Renaming
from tenplus.authoring.uses.rewriting import Edits, edited
from tenplus.authoring.uses.survey import Survey
from tenplus.authoring.uses.telling import label_key
from tenplus.engine.dice import SeededDice
from tenplus.engine.playing import Table
from tenplus.errors import RequestError
from tenplus.rules.loading import game_from_data

GAME = games.load_text("""
format: 1
id: fen
name: Fen
stats: {grit: Grit, wits: Wits, luck: Luck}
sheet:
  harm: {max: 6}
  weight: {}
  die: {type: text, choices: [d6, d8]}
  marks: {type: list, choices: [soaked, lost]}
  gear: {type: list, of: item}
  load: {is: gear.weight}
  unmarked: {type: list, is: "['soaked', 'lost'] - marks"}
sections: [{label: Body, fields: [grit, harm, marks]}]
table: {harm: {}}
creation: {stats: {assign: [2, 0, -1]}}
advances: {tough: Get tougher}
kinds:
  item: {name: Item, fields: {weight: {}, marks: {type: list, choices: [soaked]}}, row: [weight]}
catalogue:
  item:
    rope: {name: Coil of Rope, weight: 1, marks: [soaked]}
    lamp: {name: Lamp}
lookups: {pay: {10+: 3, 7-9: 1}}
random_tables:
  weather: {name: The Sky, rows: [Fog, Rain]}
  omen: ["[weather] at dawn", "[The Sky] at dusk", Crows]
procedures:
  mark: {inputs: {which: {one_of: "Which?", among: marks}}, do: {add: which, to: marks}}
triggers:
  drowning: {when: marks has soaked and harm > 4, do: You go under.}
playbooks:
  guide:
    name: The Guide
    stats: {grit: 1, wits: 0, luck: 0}
    values: {gear: [rope, lamp]}
    advances: {far: See further}
    moves:
      lead: {name: Lead, uses: 2, changes: [{moves: [wade], plus: 1}], do: {add: 1, to: lead_uses}}
      true-grit:
        name: True Grit
        text: True Grit needs Grit, not grits.
        learnable: advances has 'guide.far'
ready_made:
  ada: {name: Ada, answers: {playbook: guide, grit: 1}}
moves:
  wade:
    name: Wade
    trigger: When you wade in, roll +Grit.
    roll: grit
    results:
      10+: "You have {harm} harm, and the table {table.harm}."
      7-9: [{add: 1, to: harm}, {call: mark, with: {which: soaked}}]
    after: {if: "band == '7-9'", add: "pay[band]", to: weight}
  rest:
    name: Rest
    inputs: {harm: {number: "How much?"}}
    do:
      - {remove: harm, from: you.harm}
      - {if: "gear has 'Coil of Rope' or name == 'harm'", add: [rope, lamp], to: gear}
      - {if: "gear where it.weight > weight and it.marks has soaked", say: Heavy.}
  forage:
    name: Forage
    roll: [wits, luck]
    bands: {9+: Plenty, 7-8: Some, 6-: None}
    results: {7-8: {choose: 1}}
    options: {eat: You eat, keep: You keep it, share: You share}
    after: [{dice: "d6+{luck}", as: found}, {if: picked has 'keep', say: "{found} kept."}]
""")


def rename(*address, to, id_too=True, in_text=False):
    before = copy.deepcopy(GAME.data)
    data = renamed(GAME, address, to, id_too, in_text)
    assert GAME.data == before
    return game_from_data(data).data


def remove(*addresses, with_uses=True):
    return game_from_data(removed(GAME, addresses, with_uses)).data


def test_a_stat_is_renamed_in_its_place_and_its_shorthands():
    data = rename("stats", "grit", to="Iron Will")
    assert next(iter(data["stats"].items())) == ("iron_will", "Iron Will")
    assert data["moves"]["wade"]["roll"] == "iron_will"
    assert data["sections"][0]["fields"] == ["iron_will", "harm", "marks"]
    assert data["playbooks"]["guide"]["stats"] == {"iron_will": 1, "wits": 0, "luck": 0}
    assert data["ready_made"]["ada"]["answers"] == {"playbook": "guide", "iron_will": 1}
    assert data["moves"]["wade"]["trigger"] == "When you wade in, roll +Grit."


def test_prose_follows_by_whole_words_and_the_id_can_stay():
    data = rename("stats", "grit", to="Nerve", id_too=False, in_text=True)
    assert data["stats"]["grit"] == "Nerve"
    assert data["moves"]["wade"]["trigger"] == "When you wade in, roll +Nerve."
    move = data["playbooks"]["guide"]["moves"]["true-grit"]
    assert (move["name"], move["text"]) == ("True Grit", "True Grit needs Nerve, not grits.")


def test_a_local_a_quoted_word_and_the_tables_field_are_not_the_sheets_field():
    moves = rename("sheet", "harm", to="Hurt", in_text=True)["moves"]
    assert moves["wade"]["results"]["10+"] == "You have {hurt} hurt, and the table {table.harm}."
    assert moves["rest"]["do"][0] == {"remove": "harm", "from": "you.hurt"}
    assert moves["rest"]["do"][1:] == GAME.data["moves"]["rest"]["do"][1:]
    rest = rename("moves", "rest", "inputs", "harm", to="How many?")["moves"]["rest"]
    assert rest["inputs"] == {"how_many": {"number": "How many?"}}
    assert rest["do"][0] == {"remove": "how_many", "from": "you.harm"}


def test_a_kinds_field_is_told_from_the_sheets():
    data = rename("kinds", "item", "fields", "weight", to="Bulk")
    assert data["moves"]["rest"]["do"][2]["if"] == "gear where it.bulk > weight and it.marks has soaked"
    assert (data["sheet"]["load"], data["kinds"]["item"]["row"]) == ({"is": "gear.bulk"}, ["bulk"])
    assert data["catalogue"]["item"]["rope"]["bulk"] == 1


def test_a_choice_is_followed_through_a_procedures_input():
    data = rename("sheet", "marks", "choices", "soaked", to="Wet through")
    assert data["sheet"]["marks"]["choices"] == ["wet-through", "lost"]
    assert data["moves"]["wade"]["results"]["7-9"][1]["with"] == {"which": "'wet-through'"}
    assert data["triggers"]["drowning"]["when"] == "marks has 'wet-through' and harm > 4"
    assert (data["catalogue"], data["moves"]["rest"]) == (GAME.data["catalogue"], GAME.data["moves"]["rest"])


def test_what_is_named_by_its_name_follows_even_if_the_id_stays():
    step = rename("catalogue", "item", "rope", to="Line", id_too=False)["moves"]["rest"]["do"][1]
    assert (step["if"], step["add"]) == ("gear has 'Line' or name == 'harm'", ["rope", "lamp"])
    assert rename("catalogue", "item", "rope", to="Line")["moves"]["rest"]["do"][1]["add"] == ["line", "lamp"]
    omens = rename("random_tables", "weather", to="The Air")["random_tables"]["omen"]
    assert omens == ["[the-air] at dawn", "[The Air] at dusk", "Crows"]


def test_ids_that_are_made_from_others_follow():
    moves = rename("playbooks", "guide", "moves", "lead", to="Go First")["playbooks"]["guide"]["moves"]
    assert moves["go-first"]["do"] == {"add": 1, "to": "go_first_uses"}
    moves = rename("playbooks", "guide", to="Scout")["playbooks"]["scout"]["moves"]
    assert moves["true-grit"]["learnable"] == "advances has 'scout.far'"


@pytest.mark.parametrize(
    ("address", "name", "id"),
    [
        (("stats", "grit"), "Total", "total_2"),
        (("stats", "grit"), "Soaked", "soaked_2"),
        (("stats", "grit"), "???", "grit"),
        (("stats", "grit"), "6th Sense", "th_sense"),
        (("stats", "grit"), "Сила", "сила"),
        (("moves", "wade"), "Lead", "lead-2"),
        (("sheet", "gear"), "Kit", "gear"),
    ],
)
def test_a_new_id_takes_no_word_that_has_a_meaning(address, name, id):
    assert new_id(GAME, address, name) == id
    assert id in rename(*address, to=name)[address[0]]


def test_a_choice_that_is_rolled_stays_dice():
    at = ("sheet", "die", "choices", "d8")
    assert rename(*at, to="Big")["sheet"]["die"]["choices"] == {"d6": "D6", "d8": "Big"}
    with pytest.raises(RequestError, match="still count as d8"):
        rename(*at, to="d10")


def test_what_has_only_an_id_gets_a_new_one():
    assert list(rename("triggers", "drowning", to="Sinking", id_too=False)["triggers"]) == ["sinking"]


@pytest.mark.parametrize(
    ("address", "name", "reason"),
    [
        (("stats", "grit"), " wits ", "already one called “wits”"),
        (("stats", "grit"), " ", "Give it a name"),
        (("stats", "grit"), "x" * 301, "at most 300"),
        (("stats", "gone"), "New", "no longer in the game"),
        (("moves", "wade", "roll"), "New", "no name to change"),
    ],
)
def test_a_rename_is_refused_with_the_reason(address, name, reason):
    with pytest.raises(RequestError, match=reason):
        renamed(GAME, address, name, True, True)


def test_each_use_is_told_in_words():
    found = uses_of(GAME, [("sheet", "harm")])
    assert found.removable
    assert {use.at[1] for use in found.uses} == {"wade", "rest", "drowning"}
    assert "On a 7–9: You take 1 Harm." in [use.words for use in found.uses]
    with pytest.raises(RequestError, match=r"still used in .*“Wade”"):
        remove(("sheet", "harm"), with_uses=False)
    data = remove(("sheet", "harm"))
    assert data["moves"]["wade"]["results"]["7-9"] == [{"call": "mark", "with": {"which": "soaked"}}]
    assert (data["sections"][0]["fields"], data["triggers"]) == (["grit", "marks"], {})


def test_a_stat_takes_its_numbers_and_what_rested_on_its_uses():
    assert {use.at[:2] for use in uses_of(GAME, [("stats", "luck")]).uses} == {("moves", "forage")}
    data = remove(("stats", "luck"))
    assert data["creation"]["stats"]["assign"] == [2, -1]
    assert data["playbooks"]["guide"]["stats"] == {"grit": 1, "wits": 0}
    assert (data["moves"]["forage"]["roll"], data["moves"]["forage"]["after"]) == (["wits"], [])


def test_one_item_goes_from_a_list_and_the_rest_stay():
    data = remove(("catalogue", "item", "lamp"))
    assert data["playbooks"]["guide"]["values"] == {"gear": ["rope"]}
    assert data["moves"]["rest"]["do"][1]["add"] == ["rope"]
    assert remove(("sheet", "marks", "choices", "lost"))["sheet"]["unmarked"]["is"] == "['soaked'] - marks"


def test_a_bonus_to_a_removed_move_does_not_become_one_to_every_roll():
    assert remove(("moves", "wade"))["playbooks"]["guide"]["moves"]["lead"]["changes"] == []


def test_things_that_only_use_each_other_go_together():
    assert list(remove(("moves", "wade"), ("procedures", "mark"), ("playbooks", "guide"))["ready_made"]) == []
    assert uses_of(GAME, [("random_tables", "weather"), ("random_tables", "omen")]).uses == []


def test_a_use_that_cannot_go_is_named():
    found = uses_of(GAME, [("kinds", "item", "fields", "weight")])
    assert not found.removable
    assert "cannot do without it" in found.reason
    assert "Load" in found.reason
    with pytest.raises(RequestError, match="cannot do without it"):
        remove(("kinds", "item", "fields", "weight"))


def test_results_follow_the_games_bands_but_not_a_moves_own():
    bands = {"11+": "Strong hit", "7-10": "Partial", "6-": "Miss"}
    data = game_from_data(follow_bands(GAME.data, GAME.data | {"bands": bands})).data
    assert list(data["moves"]["wade"]["results"]) == ["11+", "7-10"]
    assert data["moves"]["wade"]["after"]["if"] == "band == '7-10'"
    assert data["lookups"]["pay"] == {"11+": 3, "7-10": 1}
    assert data["moves"]["forage"] == GAME.data["moves"]["forage"]
    assert follow_bands(GAME.data, data) == data


def test_results_follow_a_moves_own_bands_in_a_draft_with_mistakes():
    draft = copy.deepcopy(GAME.data)
    draft["moves"]["forage"] |= {"bands": {"10+": "Plenty", "7-9": "Some", "6-": "None"}, "do": [{"add": ""}]}
    draft["random_tables"]["omen"] = [["a row cannot be a list"]]
    moves = follow_bands(GAME.data, draft)["moves"]
    assert moves["forage"]["results"] == {"7-9": {"choose": 1}}
    assert moves["wade"] == GAME.data["moves"]["wade"]


def with_new_ids(game, ids, names):
    """The game's data with each of `ids`, by address, unless that one must stay."""
    survey, edits = Survey(game), Edits()
    for at in survey.definitions:
        if at[-1] not in ("as", "score"):
            renaming = Renaming(survey, at)
            if renaming.id_for("Free for the taking", True) != renaming.id:
                renaming.write(ids(renaming.id), names(renaming.label), edits)
            if "{" in renaming.label:  # its wording has uses of its own
                edits.at((*at, *label_key(renaming.shape, renaming.value))).text.pop(None, None)
    return edited(game.data, edits)


def marked_name(name):
    return re.sub(r"(?=\W*$)", "zq", name, count=1)


class Told(Table):
    def send(self, *arguments):
        events = super().send(*arguments)
        self.events += events
        return events


def played(game, seed, moves=8):
    table = Told(game, SeededDice(seed))
    table.events = []
    Bots(table, seed, Policy(moves=moves)).play_session()
    return [repr(event).replace("zq", "").replace(game.revision, "") for event in table.events]


@pytest.mark.parametrize("id", ["kalland", "hogwarts-tng", "chasing-adventure"])
def test_with_everything_renamed_a_game_checks_plays_the_same_and_can_be_named_back(id):
    game = games.load(id)
    marked = game_from_data(with_new_ids(game, lambda id: f"{id}zq", marked_name))
    assert all(id.endswith("zq") for id in (*marked.moves, *marked.pack.stats, *marked.pack.procedures))
    assert played(marked, 1) == played(game, 1)
    back = with_new_ids(marked, lambda id: id.removesuffix("zq"), lambda name: name.replace("zq", ""))
    assert json.dumps(back) == json.dumps(game.data)


def test_whatever_is_removed_leaves_a_game_or_says_why_not():
    game, by_sort = games.load("kalland"), defaultdict(list)
    for at, symbol in Survey(game).definitions.items():
        by_sort[symbol.sort] += [at] * (at[-1] not in ("as", "score"))
    for at in map(random.Random(1).choice, by_sort.values()):
        found = uses_of(game, [at])
        assert all(use.words for use in found.uses)
        if found.removable:
            assert at not in Survey(game_from_data(removed(game, [at], True))).definitions
        else:
            assert found.reason.endswith(".")
