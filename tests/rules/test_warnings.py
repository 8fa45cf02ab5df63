import pytest

from tenplus import games

HEAD = "format: 1\nid: small\nname: Small\nstats: {sharp: Sharp}\nsheet: {harm: {}}\n"


@pytest.fixture
def warnings(tmp_path):
    def found(text):
        (tmp_path / "pack.yaml").write_text(HEAD + text, "utf-8")
        return [f"{p.line} {p.severity} {p.message}" for p in games.inspect(tmp_path)[1]]

    return found


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("moves: {m: {name: M, do: Choose 1., options: {a: A}}}", "Nothing picks from these options"),
        ("moves: {m: {name: M, do: {add: 1, to: target.harm}}}", "This move uses a target"),
        ("moves: {m: {name: M, do: [You land, wet through.]}}", "A comma splits this text before “wet"),
        ("creation: {stats: {assign: [5]}}", "No stat can be 5."),
    ],
)
def test_what_is_unlikely_to_be_meant_loads_with_a_warning(warnings, text, expected):
    (found,) = warnings(text)
    assert found.startswith(f"6 warning {expected}")


@pytest.mark.parametrize(
    "text",
    [
        "moves: {m: {name: M, options: {a: A}, changes: [{moves: [m], after: {choose: 1}}], roll: sharp}}",
        "moves: {m: {name: M, do: {make: n, target: you}}, n: {name: N, do: {add: 1, to: target.harm}}}",
        "moves: {m: {name: M, do: {hold: 1, about: you}, spend: {add: 1, to: target.harm}}}",
        "moves: {m: {name: M, do: [You land., You are wet.]}}",
        "moves:\n  m:\n    name: M\n    do:\n      - You land\n      - wet through",
    ],
)
def test_what_is_sound_gets_none(warnings, text):
    assert warnings(text) == []


@pytest.mark.parametrize("id", games.bundled())
def test_a_bundled_game_gets_none(id):
    assert games.inspect(id)[1] == []
