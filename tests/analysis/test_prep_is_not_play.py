"""The GM's half of a game, and a GM's prep, change no figure of a report."""

from dataclasses import replace

from tenplus import Table, commands, games
from tenplus.analysis.playtest import playtests
from tenplus.analysis.simulation import Variant, simulate
from tenplus.authoring.part_words import value_words
from tenplus.engine.dice import SeededDice

PLAYERS_HALF = """
format: 1
id: dares
name: Dares
stats: {bold: Bold}
sheet: {harm: {min: 0}}
moves:
  dare: {name: Dare, roll: bold, results: {miss: {add: 1, to: filled, for: clocks}}}
  rest: {name: Rest, do: {remove: 1, from: harm}}
procedures:
  hurt: {tool: Hurt them, do: {add: 1, to: harm}}
"""
GMS_HALF = """
  tire: {do: [{make: rest}, {offer: Push on, do: {add: 1, to: harm}}]}
  breed:
    tool: Breed a horror
    secret: true
    on_people: false
    do: [{choose: 1, options: {wings: Wings, fins: Fins}}, {new: npc, hidden: true, with: {name: "'Horror'"}}]
screen:
  moves:
    tire: {name: Tire them, do: {call: tire}}
random_tables:
  omens: [Rain, {text: Sleep, do: {make: rest}}]
"""


def test_a_simulation_is_the_same_with_the_gm_s_half_as_without():
    plain, whole = (
        simulate([Variant(games.load_text(text))], 2, workers=0)
        for text in (PLAYERS_HALF, PLAYERS_HALF + GMS_HALF)
    )
    assert whole.policy == plain.policy
    assert replace(whole.reports[0], revision="") == replace(plain.reports[0], revision="")
    assert "Rest" in [move.name for move in whole.reports[0].moves if move.made]


def test_a_playtest_report_is_the_same_after_prep_and_counts_a_front_as_a_clock():
    game = games.load_text(PLAYERS_HALF + GMS_HALF)

    def report(*between):
        table = Table(game, SeededDice(1))
        miss = commands.MakeMove("Ana", "dare", faces=(1, 1))
        log = [table.send(command) for command in (commands.CreateCharacter("Ana", paper=True), *between)]
        for prompt in table.prompts:
            log.append(table.send(commands.Answer(prompt.id, picks=("fins",))))
        return playtests([*log, table.send(miss)], lambda revision: game, {}, value_words)

    prepared = report(
        commands.AddFront("Doom"),
        commands.AddNpcs("Rat", count=2),
        commands.Edit("Rat 1", "notes", "It spies."),
        commands.DeleteSheets(("Rat 2",)),
        commands.Undo(),
        commands.UseTool("breed"),
        commands.RollTable("omens", secret=True),
    )
    assert prepared == report(commands.CreateClock("Doom"))
    assert [effect.label for effect in prepared.total.report.moves[0].effects] == ["Filled (clocks)"]
