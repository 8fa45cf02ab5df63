import pytest

from tenplus import PackError
from tenplus.authoring import parsing
from tenplus.rules import yaml_io

PADDING = "# " + "x" * parsing.SHORT + "\n"


def test_a_long_pack_is_read_elsewhere_with_the_same_lines_and_mistakes(monkeypatch):
    text = PADDING + "name: Stärke\nmoves: {m: [1]}"
    here = yaml_io.parse_yaml(text, parsing.FILE)
    monkeypatch.delattr(yaml_io, "YAML")
    assert parsing.parsed(text) == here
    with pytest.raises(PackError, match="pack:3: error: a is given twice"):
        parsing.parsed(PADDING + "a: 1\na: 2")


def test_one_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(parsing, "SECONDS", 0)
    with pytest.raises(PackError, match="takes more than 0 seconds"):
        parsing.parsed(PADDING + "a: 1")
