"""What was written for the older games before they had sections and things still works."""

import pytest

from tenplus import Table, games
from tenplus.engine.commands import AddThing, Edit


@pytest.mark.parametrize(
    ("base", "removed"),
    [("tremulus", "sheet: {shock: null}"), ("chasing-adventure", "sheet: {damaged_armor: null}")],
)
def test_a_pack_may_remove_a_field_that_its_base_has_in_a_section(base, removed):
    also = "procedures: {shock: null}\ntriggers: {shock-full: null}"
    game = games.load_text(f"extends: {base}\n{removed}\n{also}")
    named = {name for section in game.pack.sections for name in section.fields}
    assert "gear" in named
    assert named.isdisjoint({"shock", "damaged_armor"})


def test_a_packs_own_sections_take_the_place_of_its_bases():
    game = games.load_text("extends: tremulus\nsections: [{label: Mind, fields: [shock]}]")
    assert [section.label for section in game.pack.sections] == ["Mind"]


def test_an_asset_may_be_a_plain_name_and_be_given_fields_later():
    table = Table(games.load("chasing-adventure"))
    kit = table.add("Kit", assets=["Barge"])
    table.send(Edit(kit, "assets", key="Smoke bombs", value=True))
    assert list(table.state.sheets[kit].entries("assets")) == ["Barge", "Smoke bombs"]
    table.send(AddThing(kit, "assets", values={"name": "Smoke bombs", "uses": 3}, instead_of="Smoke bombs"))
    assert table.sheet(kit)["assets"] == ["Barge", "Smoke bombs"]
