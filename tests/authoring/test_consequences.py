"""What the editor fills in for its author, and takes back when the edit is undone."""

import pytest

from tests.support.editing import Tab


def test_a_new_ready_made_character_starts_with_the_numbers_to_hand_out():
    tab = Tab("{format: 1, id: g, name: G, stats: {a: A, b: B}, creation: {stats: {assign: [2, -1]}}}")
    assert tab.value(tab.do("add", into="ready_made", name="Ada").open)["answers"] == {"a": 2, "b": -1}


def test_a_kinds_new_field_is_shown_in_its_row_until_the_author_chooses_otherwise():
    tab = Tab("{format: 1, id: g, name: G, kinds: {tool: {name: Tool}}}")
    assert tab.edit("kinds/tool", fields={"harm": {}, "uses": {}}).value["row"] == ["harm", "uses"]
    tab.edit("kinds/tool", row=["harm"])
    assert tab.edit("kinds/tool", fields={"harm": {}, "uses": {}, "cost": {}}).value["row"] == ["harm"]


GAME = """\
format: 1
id: g
name: G
stats: {a: A}
creation: {stats: {assign: [1]}}
kinds: {tool: {name: Tool}}
playbooks: {one: {name: One, stats: {a: 1}}}
ready_made: {ada: {name: Ada, answers: {playbook: one, a: 1}}}
"""


@pytest.mark.parametrize(
    ("part", "edit", "consequence"),
    [
        ("stats", {"stats": {"a": {"label": "A"}, "b": {"label": "B"}}}, "assign: [1, 0]"),
        ("kinds/tool", {"fields": {"uses": {}}}, "row: [uses]"),
    ],
)
def test_undoing_an_edit_takes_back_what_followed_from_it(part, edit, consequence):
    tab = Tab(GAME)
    before = tab.value(part)
    tab.save(part, before, before | edit)
    assert consequence in tab.text
    assert tab.save(part, before | edit, before).saved
    assert tab.text == GAME
