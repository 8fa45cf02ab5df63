"""A pack that is several files."""

from pathlib import Path

import pytest

from tenplus import games
from tenplus.analysis.examples.suite import run_suite
from tenplus.rules.pack_files import parted
from tenplus.rules.problems import PackError

FILES = {
    "pack.yaml": """\
format: 1
id: dig
name: Dig
include: [playbooks/*.yaml]
stats: {grit: Grit}
house: [One]
""",
    "playbooks/miner.yaml": """\
# The Miner
playbooks:
  miner:
    name: Miner
    moves:
      delve: {name: Delve, roll: grit}
house: [Two]
""",
    "playbooks/boss.yaml": "Playbooks:\n  boss: {name: Boss}\nmoves:\n  shout: {name: Shout}\n",
    "playbooks/._boss.yaml": "\x05\x16",
    "playbooks/empty.yaml": "# Nothing yet\n",
}


def write(folder: Path, changed: dict[str, str]) -> Path:
    for name, text in (FILES | changed).items():
        (folder / name).parent.mkdir(exist_ok=True, parents=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def mistakes(folder: Path) -> list[str]:
    with pytest.raises(PackError) as caught:
        games.load(folder)
    return [str(problem).replace(f"{folder}/", "") for problem in caught.value.problems]


def test_maps_merge_and_lists_add_up(tmp_path: Path) -> None:
    game = games.load(write(tmp_path, {}))
    assert list(game.pack.playbooks) == ["boss", "miner"]
    assert list(game.moves) == ["shout", "delve"]
    assert game.pack.house == ["One", "Two"]
    assert "include" not in game.data


def test_one_text_holds_the_files_and_gives_them_back(tmp_path: Path) -> None:
    text = games.text_of(write(tmp_path, {}))
    assert games.load_text(text).revision == games.load(tmp_path).revision
    shown = {name: text for name, text in FILES.items() if "._" not in name}
    assert {file.name: file.text for file in parted(text, "pack")} == shown


def test_a_pack_of_several_files_can_be_extended(tmp_path: Path) -> None:
    write(tmp_path / "base", {})
    (tmp_path / "pack.yaml").write_text("id: more\nextends: base\nchanges: []\nhouse:\n  - [3]\n")
    assert mistakes(tmp_path)[0].startswith("pack.yaml:5: error: house needs text.")
    (tmp_path / "pack.yaml").write_text("id: more\nextends: base\nhouse: [Three]\n")
    assert games.load(tmp_path).pack.house == ["One", "Two", "Three"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("\nmoves:\n  a: {name: A, roll: grot}\n", "playbooks/z.yaml:3: error: "),
        ("\nhouse:\n  - Fine\n  - [3]\n", "playbooks/z.yaml:4: error: house needs text."),
        ("moves:\n\ta: 1\n", "playbooks/z.yaml:2: error: Not valid YAML"),
        (
            "playbooks:\n  miner:\n    name: Other\n",
            "playbooks/z.yaml:3: error: playbooks.miner.name is given here and at playbooks/miner.yaml:4.",
        ),
        ("include: [x.yaml]\n", "playbooks/z.yaml:1: error: An included file cannot include others."),
        ("- a\n", "playbooks/z.yaml:1: error: This is not a part of a pack."),
    ],
)
def test_a_mistake_names_its_file_and_line(tmp_path: Path, text: str, said: str) -> None:
    assert mistakes(write(tmp_path, {"playbooks/z.yaml": text}))[0].startswith(said)


@pytest.mark.parametrize(
    ("include", "said"),
    [
        ("[playbooks/minr.yaml]", "Did you mean playbooks/miner.yaml?"),
        ("[books/*.yaml]", "There is no file books/*.yaml to include."),
        ("[../pack.yaml]", "not a path within the pack's folder"),
        ("[/pack.yaml]", "not a path within the pack's folder"),
        ("['**/*.yaml']", "one * at most"),
        ("{a: b}", "include needs a list of files."),
    ],
)
def test_a_path_that_will_not_do(tmp_path: Path, include: str, said: str) -> None:
    (found,) = mistakes(write(tmp_path, {"pack.yaml": f"format: 1\nid: a\nname: A\ninclude: {include}\n"}))
    assert found.startswith("pack.yaml:4: ")
    assert said in found


def test_a_text_reads_no_disk(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(write(tmp_path, {}))
    with pytest.raises(PackError, match="There is no file playbooks"):
        games.load_text(FILES["pack.yaml"])


def test_a_text_counts_its_lines_from_the_top_and_loses_no_file(tmp_path: Path) -> None:
    text = games.text_of(write(tmp_path, {}))
    line = text.split("\n").index("      delve: {name: Delve, roll: grit}") + 1
    with pytest.raises(PackError, match=f"pack:{line}: error"):
        games.load_text(text.replace("roll: grit", "roll: grot"))
    with pytest.raises(PackError, match=r"gear\.yaml is not included"):
        games.load_text(text + "--- # file: gear.yaml\nhouse: [Lost]\n")


def test_examples_may_be_several_files(tmp_path: Path) -> None:
    example = "examples:\n  - {name: A, cast: {Ann: {}}, play: [{by: Ann, move: shout}]}\n"
    examples = {"examples.yaml": f"game: pack.yaml\n{example}", "examples/boss.yaml": f"game: ..\n{example}"}
    report = run_suite(str(write(tmp_path, examples) / "pack.yaml"))
    assert (report.passed, report.failures) == (2, [])
