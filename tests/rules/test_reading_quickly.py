"""The quick ways to read a pack agree with the slow ones."""

import re

import pytest

from tenplus import games
from tenplus.rules import yaml_io

TEXTS = [
    "a: [no, on, 010, 1e3, 0x1, 2001-01-01, 12:30, ~, TRUE]",
    "é😀: 😀 cut #short\nb: {c: Who is it?, d: [x:y, 'it''s', \"\\/\\u00e9\"]}",
    "a: &it {b: 1}\nc: {<<: *it, d: >-}",
    "a: [!, b]\nc: {&d: e}",
    "a: \u2028b: 1",
    "a: >\n  one\n  two\n\n  three\nb: |+\n  x\n\n",
]


def read(text):
    try:
        return yaml_io.parse_yaml(text, "pack")
    except yaml_io.PackError as error:
        return error.problems


@pytest.mark.parametrize(
    "text", [*TEXTS, pytest.param(games.locate("tremulus").read_text("utf-8"), id="pack")]
)
def test_both_parsers_give_the_same_data_lines_and_warnings(text, monkeypatch):
    quick = read(text)
    monkeypatch.setattr(yaml_io, "_READ_DIFFERENTLY", re.compile(""))
    assert read(text) == quick


@pytest.mark.parametrize("id", games.bundled())
def test_a_summary_says_what_the_whole_game_does(id):
    summary, game = games.summary(id), games.load(id)
    assert (summary.name, summary.about, summary.accent) == (game.name, game.pack.about, game.pack.accent)
    assert summary.basic_moves == tuple(game.pack.moves)
    assert summary.moves_to_learn == len(game.moves) - len(game.pack.moves)
    assert len(summary.stats) == len(game.pack.stats)
