"""Deciding reads the roster in place of the whole cast, and comes to the same answers."""

import pytest

from tenplus import Refused, SeededDice, State, Table, commands, load
from tenplus.engine.records import Sheet
from tests.support.meddling import Meddlers


def lists(state):
    roster = state.roster
    names = [roster.called(sheet.name) for sheet in state.sheets.values()]
    return (
        roster.active(("pc", "npc")),
        roster.played,
        roster.learners,
        roster.sides,
        roster.characters,
        names,
    )


def test_the_roster_that_is_handed_on_equals_one_made_afresh():
    table = Table(load("chasing-adventure"), SeededDice(3))
    bots = Meddlers(table, 3)
    while bots.sent < 200:
        bots.step()
        assert lists(table.state) == lists(State(dict(table.state.sheets)))


def test_names_follow_renaming_shelving_and_undoing(adventure):
    (ogre,) = adventure.state.roster.called("OGRE")
    adventure.send(commands.Edit("Ogre", "name", "Troll"))
    assert (adventure.state.roster.called("Ogre"), adventure.state.roster.called("troll")) == ((), (ogre,))
    adventure.send(commands.Edit("troll", "shelved", True))
    with pytest.raises(Refused, match="Engage cannot be made at Troll"):
        adventure.move("Ash", "engage", target="Troll")
    with pytest.raises(Refused, match="already someone called TROLL"):
        adventure.add("TROLL", npc=True)
    adventure.add("Imp", npc=True)
    adventure.undo()
    assert adventure.state.roster.called("Imp") == ()


@pytest.fixture
def crowd(adventure):
    for n in range(30):
        adventure.add(f"Guard {n}", npc=True, follows="Ash" if n == 20 else "")
    return adventure


def test_people_far_down_a_long_list_can_be_chosen_and_others_cannot(crowd):
    with pytest.raises(Refused, match="not one of the answers"):
        crowd.move("Ash", "start-the-chase", target="Ogre", answers={"allies": ["Guard 9", "Ogre"]})
    with pytest.raises(Refused, match="cannot be made at Guard 21"):
        crowd.move("Ash", "endeavor", target="Guard 21")
    card = crowd.move(
        "Ash", "start-the-chase", target="Ogre", answers={"allies": ["guard 29", "new:Guard 7"]}
    )
    assert "A side in the chase: Ash, Guard 29 and Guard 7." in [line.text for line in card.plays[0].lines]


@pytest.mark.parametrize(
    "command",
    [
        commands.CreateCharacter("Imp", npc=True),
        commands.MakeMove("Ash", "defy", stat="str"),
        commands.MakeMove("Ash", "engage", target="Ogre", faces=(4, 4)),
        commands.MakeMove("Ash", "engage", target="new:Imp", faces=(4, 4)),
        commands.MakeMove("Ash", "endeavor", target="Guard 20"),
        commands.MakeMove("Ash", "start-the-chase", target="Ogre", answers={"allies": ["Guard 20"]}),
    ],
)
def test_a_command_reads_nobody_whom_it_does_not_concern(crowd, command, monkeypatch):
    before = crowd.state
    crowd.send(command)  # the roster's lists are made once, on first use
    crowd.state = before
    (bystander,) = before.roster.called("Guard 25")
    read = set()

    def noting(sheet, name):
        read.add(object.__getattribute__(sheet, "id"))
        return object.__getattribute__(sheet, name)

    monkeypatch.setattr(Sheet, "__getattribute__", noting)
    crowd.send(command)
    assert read
    assert bystander not in read
