"""The commands that read packs and examples: games, check and test."""

import json
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from tenplus.cli import build


def run(*arguments):
    result = CliRunner().invoke(build(), [str(argument) for argument in arguments], catch_exceptions=False)
    return result.exit_code, result.output


def test_the_version_is_the_installed_one():
    assert run("--version") == (0, f"tenplus {version('tenplus')}\n")


def test_games_lists_every_basic_move():
    listed = {game["id"]: len(game["moves"]) for game in json.loads(run("games", "--json")[1])}
    assert listed == {
        "chasing-adventure": 30,
        "dungeon-world": 38,
        "hogwarts-tng": 13,
        "kalland": 2,
        "masks": 32,
        "tremulus": 8,
    }


def test_check_exits_1_with_the_file_and_line(tmp_path):
    assert run("check", "kalland") == (0, "Kalland: 2 moves and 9 in playbooks and traits, no errors.\n")
    (pack := tmp_path / "mine.yaml").write_text(
        "format: 1\nextends: kalland\nmoves:\n  m: {name: M, roll: mihgt}"
    )
    assert run("check", pack) == (
        1,
        f"{pack}:4: error: There is no stat called mihgt. Did you mean might?\n1 error.\n",
    )


@pytest.mark.parametrize(
    ("step", "failure"),
    [
        ("dice: [3, 3], expect: {total: 7}", "expected the total 7, but got 6"),
        ("dice: [3, 3], expect: {Ada: {harm: 1}}", "expected Ada’s harm to be 1, but it is 0"),
        ("dice: [3, 3], expect: {Ada: {hram: 0}}", "Did you mean harm?"),
        ("dice: [3, 3, 3]", "gives 3 dice, and the engine rolled 2"),
        ("dice: [3], expect: refused", "the engine rolls 2 dice"),
        ("dice: [3, 7]", "A d6 has no 7"),
        ("dice: [3, 3], expect: refused", "but it was accepted"),
        ("dice: [3, 3], answers: {area: Attic}", "nothing asked for the answer area"),
        ("dice: [4, 4], picks: {Ada: [1]}", "nothing asked Ada for the picks [1]"),
        ("dice: [4, 4], answers: {Ada.harm_dealt: 1, Ben.harm_dealt: 1}", "the answer Ben.harm_dealt"),
    ],
)
def test_an_example_that_goes_otherwise_fails_with_its_step(tmp_path, step, failure):
    (tmp_path / "cases.yaml").write_text(
        "game: tremulus\nexamples:\n  - name: a case\n    cast: {Ada: {}, Ben: {}}\n    play:\n"
        f"      - {{by: Ada, move: threaten, target: Ben, {step}}}"
    )
    code, output = run("test", tmp_path)
    assert code == 1
    assert "cases.yaml:6: a case, step 1: " in output and failure in output
    assert output.endswith("0 passed, 1 failed\n")


def test_a_games_examples_name_what_they_leave_out(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "format: 1\nid: mine\nname: Mine\nmoves: {m: {name: M, roll: nothing}}"
    )
    (tmp_path / "cases.yaml").write_text(
        "game: mine.yaml\nexamples: [{name: a, cast: {A: {}}, play: [{by: A, move: m, dice: [6, 6]}]}]"
    )
    assert run("test", tmp_path / "mine.yaml") == (
        0,
        "Not covered: M: no 7-9\nNot covered: M: no 6-\n1 passed, 0 failed\n",
    )


def test_a_missing_or_empty_path_fails(tmp_path):
    assert [run("test", path)[0] for path in (tmp_path, tmp_path / "none.yaml")] == [1, 1]


def play(tmp_path, game, cast, *steps):
    (file := tmp_path / "cases.yaml").write_text(
        f"game: {game}\nexamples: [{{name: a, cast: {cast}, play: [{', '.join(steps)}]}}]"
    )
    return run("test", file)[1]


def helping(by, more):
    return f"{{by: {by}, move: help-hinder, answers: {{intent: help}}, {more}}}"


@pytest.mark.parametrize(
    ("step", "outcome"),
    [
        ("move: fly, expect: refused", "1 passed"),
        ("move: fly", "no move called fly"),
        ("move: thraeten", "Did you mean threaten?"),
        ("move: act-under-pressure, dice: [3, 7, 1], expect: refused", "gives 3 dice"),
        ("move: convince, target: Ben, dice: [4, 4], answers: {complies: yes}", "1 passed"),
        ("move: act-under-pressure, dice: [3, 3], with: [{undo: true}]", "needs a move"),
        (
            "move: act-under-pressure, dice: [3, 3], expect: {total: 7}, with: ["
            + helping("Ben", f"dice: [3, 3], with: [{helping('Cy', 'dice: [6, 6]')}]")
            + "]",
            "1 passed",
        ),
        (
            "move: act-under-pressure, dice: [3, 3], expect: {total: 9}, with: ["
            + helping("Ada", "dice: [6, 6], expect: refused")
            + "]",
            "expected the total 9, but got 6",
        ),
        (
            "move: threaten, target: Ben, dice: [4, 4], picks: {Ben: [4]}, with: ["
            + helping("Ben", "dice: [1, 1]")
            + "]",
            "1 passed",
        ),
    ],
)
def test_each_joined_move_is_a_step_of_its_own(tmp_path, step, outcome):
    assert outcome in play(tmp_path, "tremulus", "{Ada: {}, Ben: {}, Cy: {}}", f"{{by: Ada, {step}}}")


def test_one_helpers_answer_is_not_anothers(tmp_path):
    helper = "{{by: {}, move: help-or-hinder, dice: [4, 4], answers: {{intent: hinder{}}}}}".format
    helpers = f"{helper('Tam', ', accepts: true')}, {helper('Uma', '')}"
    step = f"{{by: Mina, move: research-or-remember, dice: [4, 4], with: [{helpers}], expect: {{total: 6}}}}"
    assert "1 passed" in play(tmp_path, "hogwarts-tng", "{Mina: {}, Tam: {}, Uma: {}}", step)


def test_an_unanswered_person_is_the_first_in_the_cast(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "format: 1\nid: mine\nname: Mine\nsheet: {xp: {}, pals: {type: list, of: people}}\n"
        "moves: {m: {name: M, inputs: {pal: {one_of: Who, among: pals}}, do: {add: 1, to: pal.xp}}}"
    )
    step = "{by: A, move: m, expect: {B: {xp: 1}}}"
    assert "1 passed" in play(tmp_path, "mine.yaml", "{A: {pals: [C, B]}, B: {}, C: {}}", step)


def test_a_folder_may_hold_yaml_that_is_not_examples(tmp_path):
    play(tmp_path, "kalland", "{A: {}}", "{by: A, move: face-danger, dice: [3, 3]}")
    (tmp_path / ".cache").mkdir()
    (tmp_path / ".cache" / "old.yaml").write_text("game: gone")
    (tmp_path / "site.yml").write_text("theme: plain")
    (tmp_path / "list.yml").write_text("[1, 2]")
    assert run("test", tmp_path) == (0, "1 passed, 0 failed\n")
    assert run("test", tmp_path / "site.yml")[0] == 1
    (tmp_path / "typo.yaml").write_text("game: kalland\nexampels: []")
    assert "Did you mean examples?" in run("test", tmp_path)[1]


@pytest.mark.parametrize("field", ["insight", "edge", "owes"])
def test_the_cast_cannot_set_what_only_play_gives(tmp_path, field):
    output = play(tmp_path, "chasing-adventure", f"{{A: {{{field}: 1}}}}", "{by: A, move: epiphany}")
    assert f"cannot set A’s {field}. Play the move that gives it." in output
