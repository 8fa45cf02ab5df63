"""What the editor gives a new id keeps its old one in a campaign, whose sheets have it stored."""

import json

import pytest

from tenplus import games
from tenplus.authoring.merging import merge_rules
from tests.support.editing import Tab

PACK = """format: 1
id: marsh
name: Marsh
stats: {grit: Grit}
sheet:
  mood: {type: text, label: Mood, choices: {calm: Calm, wild: Wild}}
kinds:
  tool: {name: Tool, fields: {weight: {min: 0}}}
catalogue:
  tool: {rope: {name: Rope, weight: 1}}
advances:
  tough: {text: +1 Grit, do: {add: 1, to: grit}}
playbooks:
  runner: {name: The Runner, advances: {boat: A boat}}
moves:
  wade: {name: Wade}
"""
BASE = games.load_text(PACK).data
RAGE = {"name": "Rage", "do": {"if": "mood == wild", "forward": 1}, "source": "table"}
OURS = BASE | {"moves": BASE["moves"] | {"rage": RAGE}}


def renamed(at):
    tab = Tab(PACK)
    tab.do("rename", at=at.split("/"), name="Novel A", id_too=True, in_text=False)
    return json.loads(tab.piece.kept.data)


def found(data, at):
    for key in at.split("/"):
        data = data[key]
    return data


@pytest.mark.parametrize(
    "at",
    [
        "sheet/mood",
        "sheet/mood/choices/wild",
        "kinds/tool/fields/weight",
        "advances/tough",
        "playbooks/runner/advances/boat",
    ],
)
def test_it_takes_its_new_name_under_its_old_id_and_is_asked_about_once(at):
    theirs = renamed(at)
    merged = merge_rules(BASE, OURS, theirs, {}).playable()
    assert "Novel A" in str(found(merged.data, at))
    assert (merged.data["moves"]["rage"], merged.needed) == (RAGE, ())
    again = merge_rules(merged.base, merged.data, theirs, {})
    assert (again.data, again.questions) == (merged.data, ())


def test_the_gm_may_say_that_it_is_new_and_hears_where_the_old_is_needed():
    theirs = renamed("sheet/mood/choices/wild")
    [question] = merge_rules(BASE, OURS, theirs, {}).questions
    assert question.text == "The new version has “Novel A” in place of “Wild”."
    [mistake] = merge_rules(BASE, OURS, theirs, {question.id: "new"}).mistakes
    assert mistake.startswith("In Rage: ")
