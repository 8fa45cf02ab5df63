"""Reports on a game of whole playbooks: things, amounts, and tracks that only some characters have."""

from tenplus import games
from tenplus.analysis.naming import move_title
from tenplus.analysis.playtest import playtests
from tenplus.analysis.policy import usual_weights
from tenplus.analysis.simulation import Variant, simulate
from tenplus.authoring.part_words import value_words
from tenplus.engine.commands import Mark
from tenplus.engine.state import GM_SEAT
from tests.support.sketch import PACK, SketchTable


class LoggedTable(SketchTable):
    def __init__(self):
        self.log = []
        super().__init__()

    def send(self, command, seat=GM_SEAT):
        self.log.append(super().send(command, seat))
        return self.log[-1]


def test_a_playtest_counts_amounts_things_and_a_playbooks_own_track():
    table = LoggedTable()
    table.give("Brann", "gear", "potion")
    table.give("Brann", "moves", "doom", "fighter-human")
    table.send(Mark("session-start"))
    table.rolling(5, 5, 2).move("Brann", "hack", target="Ogre")
    table.rolling(8).claim("Brann", "Human")
    table.move("Brann", "drink-potion")
    table.move("Brann", "doom")
    table.send(Mark("session-end"))
    table.send(Mark("session-start"))  # which clears the used-up potion away

    (played,) = playtests(table.log, lambda revision: table.game, {}, value_words).revisions
    effects = {
        move.id: {each.label: each.mean.value for each in move.effects} for move in played.report.moves
    }
    assert effects["hack"] == {"HP (NPCs)": -7, "Damage (total)": 7, "Reroll used": 1}
    assert effects["drink-potion"] == {"Gear": -1, "Uses (things)": -1, "Healing (total)": 10}
    (doom,) = [track for track in played.report.tracks if track.id == "doom"]
    assert (doom.up.value, doom.levels[0].mean.value) == (1, 1)
    assert played.report.triggers == ()


def test_a_moves_own_trigger_is_reported_once_it_fires():
    table = LoggedTable()
    table.give("Brann", "moves", "doom")
    for _ in range(2):
        table.move("Brann", "doom")
    (played,) = playtests(table.log, lambda revision: table.game, {}, value_words).revisions
    assert [(each.name, each.count) for each in played.report.triggers] == [("The “doom-fills” trigger", 1)]


def test_bots_grow_when_they_can_and_leave_to_a_trigger_the_move_that_it_calls_for():
    weights = usual_weights(games.load("dungeon-world"))
    assert (weights["level-up"], weights["last-breath"], weights["volley"]) == (10, 0, 1)


def test_bots_play_whole_playbooks_with_no_mistake():
    result = simulate([Variant(games.load(PACK))], 4, workers=0)
    hack = next(move for move in result.reports[0].moves if move.id == "hack")
    assert result.mistakes == ()
    assert {"Damage (total)", "HP (NPCs)"} <= {effect.label for effect in hack.effects}


def test_moves_with_one_name_are_told_apart_by_playbook():
    game = games.load_text(PACK.read_text(encoding="utf-8").replace("name: Snatch", "name: Grit"))
    assert [move_title(game, id) for id in ("grit", "snatch", "moat")] == [
        "Grit (The Fighter)",
        "Grit (The Nova)",
        "Moat",
    ]
