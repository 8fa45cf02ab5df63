import pytest

from tenplus import games
from tenplus.authoring.editing import with_entry
from tenplus.authoring.splicing import rewritten
from tenplus.rules.yaml_io import parse_yaml

TEXT = """# My game
format: 1
stats: {nerve: Nerve}  # just one

moves:
    # The first
    dare:
        name: Dare  # short
        results:
          10+:
          - You do.

    flee: {name: Flee}
"""


@pytest.mark.parametrize(
    ("address", "value", "old", "new"),
    [
        (("moves", "dare", "results", "10+"), "Yes.", "10+:\n          - You do.", "10+: Yes."),
        (("moves", "flee", "name"), "Run", "flee: {name: Flee}", "flee:\n      name: Run"),
        (("moves", "flee"), None, "    flee: {name: Flee}\n", ""),
        (("moves", "hide"), {"name": "Hide"}, "Flee}\n", "Flee}\n    hide:\n      name: Hide\n"),
    ],
)
def test_only_what_changed_is_written_again(address, value, old, new):
    assert rewritten(TEXT, with_entry(parse_yaml(TEXT, "").data, address, value)) == TEXT.replace(old, new)


@pytest.mark.parametrize(
    "text", ["{a: {b: 1}, c: {b: 1}}", "a: &x {b: 1}\nc: *x\n", "a:\r\n  b: 1\r\nc: {b: 1}"]
)
def test_any_layout_gives_the_right_data(text):
    wanted = {"a": {"b": 2}, "c": {"b": 1}}
    assert parse_yaml(rewritten(text, wanted), "").data == wanted


def test_a_bundled_pack_is_left_as_it_is():
    text = games.locate("tremulus").read_text("utf-8")
    assert rewritten(text, games.load("tremulus").data) == text
