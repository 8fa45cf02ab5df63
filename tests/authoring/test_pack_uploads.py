"""A pack of several files: sent as a zip or loose, and changed in the right file."""

import json

import pytest
from typer.testing import CliRunner

from tenplus import games
from tenplus.authoring import pack_uploads
from tenplus.authoring.editing import address_of, found_at, with_entry
from tenplus.authoring.pack_uploads import whole_pack
from tenplus.authoring.splicing import rewritten
from tenplus.cli import build
from tenplus.importing import Upload
from tenplus.rules.including import parse_pack
from tenplus.rules.pack_files import parted
from tenplus.rules.problems import PackError
from tests.support.packs_in_files import FILES, zipped

EXAMPLES = {"examples/miner.yaml": "game: ..\nexamples: []\n"}


def files_in(text):
    return {file.name: file.text for file in parted(text, "pack")}


def as_zip(files, folder=""):
    return [Upload("deep.zip", zipped(files, folder))]


def loose(files):
    return [Upload(name.rpartition("/")[2], text.encode()) for name, text in files.items()]


def test_a_zip_and_loose_files_give_the_same_pack():
    clutter = {"README.md": "# Deep", "playbooks/._miner.yaml": "\5", "old/pack.yaml": "format: 1\nid: old"}
    assert files_in(whole_pack(as_zip(FILES | EXAMPLES | clutter, "deep/"))) == FILES
    assert files_in(whole_pack(as_zip(FILES))) == FILES
    assert files_in(whole_pack(loose(FILES | EXAMPLES)[::-1])) == FILES


def test_sheets_with_some_yaml_among_them_are_left_to_the_importer():
    notes = {"moves.md": "# Dig", "mkdocs.yml": "site_name: Deep", "made.yaml": "format: 1\nid: made\n"}
    assert whole_pack(as_zip(notes)) == whole_pack(loose(notes)) == ""


@pytest.mark.parametrize(
    ("uploads", "said"),
    [
        (loose({name: FILES[name] for name in list(FILES)[1:]}), "Choose its pack.yaml too"),
        (loose({name: FILES[name] for name in list(FILES)[:3]}), "pack.yaml:4: .* no file lore/"),
        (loose(FILES | {"gear.yml": "house: [Lost]"}), "gear.yml: .* does not include this file"),
        (loose(FILES | {"lore/miner.yaml": ""}), "Two files have this name"),
        (as_zip(FILES | {"b.yaml": FILES["pack.yaml"]}), "a second pack"),
        (as_zip(FILES | {"lore/b.yaml": "\nname: B"}), "lore/b.yaml:2: .* and at pack.yaml:3"),
        (as_zip(FILES | {"lore/b.yaml": "#" * 2_000_001}), "lore/b.yaml: .* larger than the limit"),
        (as_zip(FILES | {f"lore/{n}.yaml": "#" * 900_000 for n in range(3)}), "Together, the pack's files"),
        (as_zip(FILES | {f"lore/{n}.yaml": "" for n in range(200)}), "at most 200 files"),
        ([Upload("deep.zip", zipped(FILES)[:-30])], "damaged"),
    ],
)
def test_files_that_make_no_pack_are_refused(uploads, said):
    with pytest.raises(PackError, match=said):
        whole_pack(uploads)


@pytest.mark.parametrize(
    ("address", "value", "changed"),
    [
        (("playbooks", "miner", "moves", "delve", "name"), "Dig", ["playbooks/miner.yaml"]),
        (("moves", "prop"), None, ["playbooks/miner.yaml"]),
        (("moves", "hum"), {"name": "Hum"}, ["moves.yaml"]),
        (("about",), "Dark.", ["pack.yaml"]),
        (("house",), ["One", "Two", "Três", "Four"], ["lore/air.yaml"]),
        (("house",), ["Only"], ["pack.yaml", "playbooks/miner.yaml", "lore/air.yaml"]),
    ],
)
def test_a_change_goes_to_the_file_that_holds_the_entry(address, value, changed):
    text = whole_pack(as_zip(FILES))
    data = with_entry(games.load_text(text).data, address, value)
    text = rewritten(text, data)
    assert games.load_text(text).data == data
    assert [name for name, now in files_in(text).items() if now != FILES[name]] == changed
    assert "# as printed" in text


def test_importing_again_keeps_a_pack_in_its_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sheet, pack, moves = tmp_path / "sheet.txt", tmp_path / "pack.yaml", tmp_path / "moves.yaml"
    sheet.write_text("Dig\nWhen you dig, roll+Might. On a 10+, gold. On a 7-9, tin.\n")
    command = ["import", "sheet.txt", "-o", "pack.yaml"]
    CliRunner().invoke(build(), command)
    top, _, rest = pack.read_text("utf-8").partition("\nmoves:")
    pack.write_text(f"{top}\ninclude: [moves.yaml]\n", "utf-8")
    moves.write_text(f"moves:{rest}", "utf-8")

    sheet.write_text(sheet.read_text().replace("gold", "silver"))
    assert CliRunner().invoke(build(), command).exit_code == 0
    assert "Silver" in moves.read_text("utf-8")
    assert "moves:" not in pack.read_text("utf-8")
    assert list(games.load(pack).moves) == ["dig"]


@pytest.mark.parametrize("id", games.bundled())
def test_a_bundled_game_downloads_and_uploads_whole(id):
    text = whole_pack([Upload("game.zip", pack_uploads.zipped(games.text_of(id), id))])
    assert json.dumps(parse_pack(text, "pack").data) == json.dumps(games.load(id).data)


@pytest.mark.parametrize("id", games.bundled())
def test_each_move_is_edited_where_it_is_written(id):
    game = games.load(id)
    for move in game.moves:
        assert found_at(game.data, address_of(game, move))["name"] == game.moves[move].name
