import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenplus import PackError, games, load
from tenplus.games import load_text
from tenplus.rules.loading import game_from_data
from tenplus.rules.yaml_io import dump_yaml, parse_yaml

PACK = """format: 1
id: small
name: Stärke
stats: {sharp: Sharp}
moves:
  m:
    name: No
    roll: sharp
    results:
      7–9: on
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_pack_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    path = tmp_path / "pack.yaml"
    path.write_bytes(PACK.replace("\n", line_end).replace(": ", ":\u00a0").encode(encoding))
    game = load(path)
    assert (game.name, game.moves["m"].name, game.moves["m"].results["7-9"][0].say) == ("Stärke", "No", "on")


@pytest.mark.parametrize("id", games.bundled())
def test_a_pack_is_equal_after_a_round_trip(id):
    game = load(id)
    assert game_from_data(json.loads(json.dumps(game.data))).revision == game.revision
    assert load_text(dump_yaml(game.data)).revision == game.revision


def test_a_pack_extends_another_by_path_but_a_strangers_cannot(tmp_path):
    (tmp_path / "base.yaml").write_text(PACK, encoding="utf-8")
    (tmp_path / "mine.yaml").write_text("format: 1\nextends: base.yaml\nmoves: {m: {name: Mine}}")
    move = load(tmp_path / "mine.yaml").moves["m"]
    assert (move.name, list(move.roll.stat)) == ("Mine", ["sharp"])
    with pytest.raises(PackError, match="no game called"):
        load_text(f"format: 1\nextends: {tmp_path / 'base.yaml'}")


def test_packs_that_extend_in_a_circle_are_refused(tmp_path):
    (tmp_path / "a.yaml").write_text("format: 1\nextends: a.yaml")
    with pytest.raises(PackError, match="circle"):
        load(tmp_path / "a.yaml")


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 8}]\n" for n in range(9)
)
BROKEN = {
    "": "not a pack",
    "a: [": "Not valid YAML",
    "a: 1\na: 2": ":2: error: a is given twice",
    "\x00\x01": "Not a YAML text file",
    "format: 2": "Upgrade tenplus",
    "[" * 5000: "nested deeper",
    BOMB: "aliases included",
    "#" * 2_000_001: "larger than the limit",
}


@pytest.mark.parametrize(("text", "reason"), BROKEN.items(), ids=BROKEN.values())
def test_a_broken_file_names_the_cause(text, reason):
    with pytest.raises(PackError, match=reason):
        load_text(text)


def test_a_hash_that_cuts_text_short_is_a_warning():
    (warning,) = parse_yaml("a: pick the #1 option\nb: fine # a comment", "f").warnings
    assert (warning.line, warning.severity) == (1, "warning")


def test_an_unknown_game_gets_the_nearest_name():
    with pytest.raises(PackError, match="Did you mean tremulus"):
        load("tremulous")


def places(data, at=()):
    yield at
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from places(data[key], (*at, key))


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.data(), st.sampled_from([None, 3, -1, True, "", "x y", "{", "10+", [], [1], ["a"], {}, {"a": 1}]))
def test_a_damaged_pack_loads_or_says_why(draw, junk):
    data = json.loads(json.dumps(load("tremulus").data))
    *path, last = draw.draw(st.sampled_from(list(places(data))[1:]))
    parent = data
    for key in path:
        parent = parent[key]
    parent[last] = junk
    try:
        assert game_from_data(data).bands()
    except PackError as error:
        assert all(problem.message for problem in error.problems) and error.problems


SMALL = "format: 1\nid: x\nname: X\n"
SMALL += "moves:\n  m: &m\n    name: M\n    roll: nothing\n    results:\n      10+: Good\n"


def test_a_title_on_top_is_passed_over_and_lines_keep_their_numbers():
    assert load_text(f"My Game\n=======\n\n{SMALL}").data == load_text(SMALL).data
    with pytest.raises(PackError, match=":9: error: There is no stat"):
        load_text(f"My Game\n\n{SMALL}".replace("nothing", "luck"))


def test_a_move_can_borrow_anothers_keys():
    borrower = load_text(SMALL + "  n: {<<: *m, name: N}").moves["n"]
    assert (borrower.name, list(borrower.results)) == ("N", ["10+"])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("    name: M", "\tname: M", ":6: .* has a tab"),
        ("name: M", 'name: "M', ":6: .* never closed"),
        ("name: M", "name: “M: the move”", ":6: .* Curly quotes"),
        ("roll: nothing", "roll: [a, b", "bracket on line 7"),
        ("roll: nothing", "roll nothing", ":7: "),
        ("Good", "", ":9: .* 10\\+ is empty"),
        ("Good", "{while: 1}", ":9: .* Add “do:”"),
        ("Good", "{<<: 1}", ":9: .* borrow from"),
    ],
)
def test_a_slip_in_typing_is_named_at_its_line(old, new, said):
    with pytest.raises(PackError, match=said):
        load_text(SMALL.replace(old, new))


def test_capitals_in_the_formats_words_change_nothing():
    text = "format: 1\nid: x\nname: X\nstats: {sharp: S}\nmoves:\n  Name:\n    name: N\n    roll: sharp\n"
    text += "    results: {hit: [{if: true, do: [{forward: 1}]}]}"
    shouted = re.sub(
        r"\b(format|id|name|stats|moves|roll|results|hit|if|do|forward):", lambda m: m[0].upper(), text
    )
    assert load_text(shouted.replace("ROLL: sharp", "Roll: Sharp")).data == load_text(text).data
    with pytest.raises(PackError, match=r":8: error: There is no stat called dull"):
        load_text(shouted.replace("ROLL: sharp", "ROLL: dull"))


@pytest.mark.parametrize("removal", ["sheet: {load: null}", "traits: {well-trained: null}"])
def test_a_derived_field_of_the_base_goes_with_what_it_reads(removal):
    base = {
        "format": 1,
        "id": "base",
        "name": "Base",
        "sheet": {"load": {}, "slow": {"is": "load and not traits has 'well-trained'"}, "luck": {"is": 1}},
        "sections": [{"fields": ["slow", "luck"]}],
        "traits": {"well-trained": {"name": "Well Trained"}},
    }
    game = games.load_text(f"format: 1\nid: mine\nname: Mine\nextends: base\n{removal}\n", lambda id: base)
    assert game.pack.sections[0].fields == ["luck"]
    assert "slow" not in game.fields["pc"]
