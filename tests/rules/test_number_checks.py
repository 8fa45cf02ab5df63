"""`check` knows a number from text or a list, and suggests only what would play."""

import pytest
from typer.testing import CliRunner

from tenplus import PackError, games
from tenplus.cli import build

HEAD = """format: 1
id: small
name: Small
stats: {sharp: Sharp}
sheet: {embodies: {type: text}, embers: {}, marks: {type: list}, weapon: {type: text}, brave: {type: flag}}
playbooks: {beacon: {name: Beacon}, the-bull: {name: Bull}}
amounts: {harm: {label: Harm}}
moves:
  try:
    name: Try
    target: Who?
    inputs: {why: {text: Why?}}
"""


def problems(tmp_path, line):
    (tmp_path / "pack.yaml").write_text(f"{HEAD}    {line}\n")
    try:
        return games.inspect(tmp_path)[1]
    except PackError as error:
        return error.problems


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("roll: {modifiers: [{plus: embodies}]}", "If it names a stat, write you[embodies]."),
        ("do: {hold: marks}", "For how many it holds, write count(marks)."),
        ("do: {add: target, to: embers}", "Name one of their fields, as in target.sharp."),
        ("do: {say: x, if: target.marks > 2}", "For how many it holds, write count(marks)."),
        ("do: [{let: {all: pcs - you}}, 'Now {all + 1}']", "For how many it holds, write count(all)."),
        ("do: {set: embers, to: why}", "If it names a stat, write you[why]."),
        (
            "roll: embodies",
            "To roll the stat that this field names, write “stat_from: embodies” under “roll:”.",
        ),
        (
            "roll: marks",
            "To roll with a field, write “roll: {modifiers: [{label: Marks, plus: count(marks)}]}”.",
        ),
        ("do: {hold: embodes}", "Did you mean embers?"),
        ("do: {say: x, if: playbook == beakon}", "Did you mean beacon?"),
        ("do: {say: x, if: playbook == bull}", "Put it in quotes, as 'the-bull'."),
    ],
)
def test_a_slip_gets_a_fix_that_plays(tmp_path, line, fix):
    assert [(problem.line, problem.fix) for problem in problems(tmp_path, line)] == [(13, fix)]


@pytest.mark.parametrize(
    "line",
    [
        "roll: {modifiers: [{plus: 'you[embodies] + brave'}]}",
        "do: {say: x, if: playbook == beacon}",
        "do: {set: brave, to: marks}",
        "do: {add: marks + embodies, to: marks}",
        "do: {amount: harm, parts: [{plus: weapon}, {plus: d4}]}",
    ],
)
def test_what_plays_passes(tmp_path, line):
    assert problems(tmp_path, line) == []


def test_check_fails_such_a_pack_and_it_still_loads(tmp_path):
    assert [problem.severity for problem in problems(tmp_path, "do: {hold: embodies}")] == ["warning"]
    result = CliRunner().invoke(build(), ["check", str(tmp_path)])
    assert (result.exit_code, result.output.splitlines()[-1]) == (1, "1 error.")
