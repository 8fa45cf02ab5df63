import json

import pytest
from typer.testing import CliRunner

from tenplus import games
from tenplus.cli import build

SHEET = "Dig\nWhen you dig, roll+Might. On a 10+, gold. On a 8-9, choose one:\n- Tin\n- Mud\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sheet.txt").write_text(SHEET)
    return lambda *args, **how: CliRunner().invoke(build(), ["import", *args], **how)


def test_json_from_standard_input(run):
    report = json.loads(run("-", "--json", input=SHEET).stdout)
    move, warning = report["moves"][0], report["warnings"][0]
    assert [move[fact] for fact in ("name", "stats", "questions", "pick")] == [
        "Dig",
        ["Might"],
        0,
        {"7-9": 1},
    ]
    assert (warning["move"], warning["line"]) == ("Dig", 2)


def test_without_an_output_the_pack_alone_is_on_standard_output(run):
    result = run("sheet.txt", "--name", "Deep Wells")
    assert games.load_text(result.stdout).id == "deep-wells"
    assert "sheet.txt:2: mistake in the sheet" in result.stderr


def test_importing_again_keeps_edits_and_the_earlier_file(run, tmp_path):
    pack = tmp_path / "game.yaml"
    run("sheet.txt", "-o", "game.yaml", "--into", "tremulus")
    edited = "# Mine.\n" + pack.read_text().replace("Gold.", "Silver.")
    pack.write_text(edited)
    (tmp_path / "sheet.txt").write_text(f"{SHEET}Rest\nWhen you rest, heal 1 harm.")
    assert "1 unchanged, 1 added" in run("sheet.txt", "-o", "game.yaml").stdout
    assert {"dig", "rest", "threaten"} <= games.load(pack).moves.keys()
    assert "Silver." in pack.read_text()
    assert (tmp_path / "game.yaml.bak").read_text() == edited

    (tmp_path / "sheet.txt").write_text(SHEET)
    assert "--answer move:rest=keep|remove" in run("sheet.txt", "-o", "game.yaml").stdout
    run("sheet.txt", "-o", "game.yaml", "--answer", "move:rest=remove")
    assert "rest" not in games.load(pack).moves


def test_a_pack_in_another_folder_is_extended_by_a_relative_path(run, tmp_path):
    (tmp_path / "more").mkdir()
    run("sheet.txt", "-o", "game.yaml")
    run(
        "-",
        "--into",
        "game.yaml",
        "--playbook",
        "Miner",
        "-o",
        "more/miner.yaml",
        input="Rest\nWhen you rest, mark XP.",
    )
    assert games.load(tmp_path / "more/miner.yaml").playbook_of == {"rest": "miner"}


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["missing.txt"], "Cannot read missing.txt"),
        (["sheet.txt", "-o", "sheet.txt"], "is one of the sheets"),
        (["sheet.txt", "-o", "no/where.yaml"], "Cannot write"),
        (["sheet.txt", "--into", "tremolus"], "Did you mean tremulus?"),
        (["sheet.txt", "--language", "xx"], "Choose from en,"),
    ],
)
def test_a_failure_names_its_cause(run, args, cause):
    result = run(*args)
    assert result.exit_code == 1
    assert cause in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_importing_again_keeps_comments_and_layout(run, tmp_path, encoding):
    pack = tmp_path / "game.yaml"
    run("sheet.txt", "-o", "game.yaml")
    commented = "# Für Zoë\n\n" + pack.read_text("utf-8").replace(
        "  dig:\n", "  # Too easy?\n  dig:  # ask Bo\n"
    )
    assert "ask Bo" in commented
    pack.write_text(commented, encoding)
    (tmp_path / "sheet.txt").write_text(SHEET + "\nNAP\nWhen you nap, roll +Nerve. On a 10+, you dream.\n")
    assert "1 added" in run("sheet.txt", "-o", "game.yaml").stdout
    after = pack.read_text("utf-8").splitlines()
    assert [line for line in after if line in commented.splitlines()][:3] == commented.splitlines()[:3]
    assert set(commented.splitlines()) <= set(after)
    assert "nap" in games.load(pack).moves


def test_another_file_with_the_name_of_the_base_is_left_alone(run, tmp_path):
    (tmp_path / "game.yaml.base").write_text("My own copy.")
    assert [run("sheet.txt", "-o", "game.yaml").exit_code for _ in range(2)] == [0, 0]
    assert (tmp_path / "game.yaml.base").read_text() == "My own copy."
