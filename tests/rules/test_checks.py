import textwrap

import pytest

from tenplus import PackError
from tenplus.games import load_text

HEAD = "format: 1\nid: small\nname: Small\nstats: {sharp: Sharp}\nsheet: {harm: {}}\n"


def problems(text):
    with pytest.raises(PackError) as error:
        load_text(HEAD + textwrap.dedent(text).lstrip("\n"), file="small.yaml")
    return [str(problem) for problem in error.value.problems]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("roll: sharpp", "There is no stat called sharpp. Did you mean sharp?"),
        ("rol: sharp", "rol is not a word that belongs here. Did you mean roll?"),
        ("do: {add: 1, to: harmm}", "Nothing is called harmm. Did you mean harm?"),
        ("do: {add: 1, to: target.harn}", "No sheet has a field called harn. Did you mean harm?"),
        ("do: {add: 1, to: you}", "Only a field of a sheet can be changed."),
        ("do: {ad: 1, to: harm}", "ad is not a step. Did you mean add?"),
        ("do: {forward: 1, wen: x}", "Did you mean when?"),
        ("do: {forward: advantage}", "This game has no advantage."),
        ("do: [Choose one: or not]", "Put quotes around the text."),
        ("do: {owe: n}", "There is no move called n."),
        ("do: {say: x, if: harm = 1}", "compare with =="),
        ("do: {say: x, if: stat == 'shrap'}", "Did you mean sharp?"),
        ("do: 'Hello {nobodyy}'", "Nothing is called nobodyy."),
        ("do: {choose: 3, options: {a: A, b: B}}", "This picks 3 from only 2 options."),
        ("do: {choose: 1}", "There are no options"),
        ("do: {adjust: 1}", "Only a move that joins a roll"),
        ("do: {dice: 900d6, as: n}", "Roll from 1 to 40 dice"),
        ("results: {10+: Yes}", "results but no roll"),
        ("bands: {10+: a, 8-9: b, 6-: c}", "no band has 7. Did you mean 7-9?"),
        ("bands: {9+: a, 7-9: b, 6-: c}", "The bands 7-9 and 9+ overlap. Did you mean 10+?"),
        ("bands: {10+: a, 2-9: b}", "Totals below 2 have no band."),
    ],
)
def test_a_mistake_is_reported_with_its_line_and_fix(line, expected):
    (found,) = problems(f"moves:\n  m:\n    name: M\n    {line}\n")
    assert found.startswith("small.yaml:9: error: ")
    assert expected in found


def test_results_must_line_up_with_the_bands():
    found = problems("""
        moves:
          m:
            name: M
            roll: sharp
            results:
              12+: Fine
              8–9: Gap
              9+: Overlap""")
    assert found[0] == "small.yaml:12: error: 8-9 leaves a gap: 7 has no result. Did you mean 7-9?"
    assert found[1].startswith("small.yaml:13: error: 9+ overlaps the bands 10+ and 7-9.")
    assert len(found) == 2


def test_mistakes_of_shape_and_of_name_come_in_one_run():
    found = problems("moves:\n  a: {name: A, rol: sharp}\n  b: {name: B, roll: dull}\n  c: {roll: sharp}")
    assert [line.split(":")[1] for line in found] == ["7", "8", "9"]


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("stat: sharp", "Did you mean roll?"),
        ("outcomes: {}", "Did you mean results?"),
        ("10+: You do it.", "Put it under “results:”."),
        ("colour: red", "Choose from: after, ask, at, bands,"),
        ("roll: 2d6+Sharp", "Did you mean sharp?"),
        ("roll: none", "“roll: nothing”"),
        ("roll: harm", "“roll: {modifiers: [{label: Harm, plus: harm}]}”"),
        ("joins: after", "“joins: {when: after}”"),
        ("options: [Run, Hide]", "Write it like “options: {"),
        ("options: {a: {text: A coat, warm and dry}}", "A comma cuts the text short before “warm and dry”."),
        ("do: {harm: +1}", "“{add: 1, to: harm}”"),
        ("do: {add:1, to:harm}", "Put a space after each colon."),
        ("do: {add: 1}", "to is missing from this step."),
        ("do: {pick: 1}", "Did you mean choose?"),
        ("do: {add: 1, to: luck}", "A new field goes under “sheet:”."),
        ("do: {add: 1, to: target.notes}", "“{set: target.notes, to: …}”"),
        ("do: {add: 1d6, to: harm}", "{dice: 1d6, as: rolled}"),
        ("do: {say: x, if: harm => 1}", "write >= or <="),
        ("do: {say: x, if: harm && pc}", "Use the words and, or and not."),
        ("do: {owe: M}", "Write its id, m."),
    ],
)
def test_a_newcomers_slip_gets_the_fix_that_was_meant(line, fix):
    (found,) = problems(f"moves:\n  m:\n    name: M\n    {line}\n")
    assert fix in found


def test_examples_are_not_taken_for_a_broken_pack():
    with pytest.raises(PackError, match=r"^pack:1: error: These are rule examples.*test`.$"):
        load_text("game: small.yaml\nexamples: []")
