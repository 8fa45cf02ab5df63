"""Merging two people's changes to one note."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenplus.campaigns.note_merging import merge


@pytest.mark.parametrize(
    ("old", "mine", "theirs", "merged"),
    [
        ("a b c", "A b c", "a b C", "A b C"),
        ("a b", "A b", "a B", "A B"),
        ("a b c", "a c", "a b c d", "a c d"),
        ("a", "a mine", "a theirs", "a theirs mine"),
        ("a b c", "a mine c", "a theirs c", "a theirs mine c"),
        ("a b c", "a mine c", "a c", "a mine c"),
        ("a b c", "a B c d", "a B c", "a B c d"),
        ("a", "a b c", "a b", "a b c"),
        ("a", "a  mine", "a  theirs", "a  theirs  mine"),
        ("", "mine", "theirs", "theirs mine"),
        ("a b", "", "a b c", "c"),
    ],
)
def test_merge(old, mine, theirs, merged):
    assert merge(*(text.replace(" ", "\n") for text in (old, mine, theirs))) == merged.replace(" ", "\n")


def texts(*own):
    return st.lists(st.sampled_from(["", "a", "b", "c", *own]), max_size=8).map("\n".join)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(texts(), texts("mine 1", "mine 2"), texts("theirs 1", "theirs 2"))
def test_nothing_that_either_wrote_is_lost_or_doubled(old, mine, theirs):
    merged = merge(old, mine, theirs)
    assert all(merged.count(line) == mine.count(line) for line in ("mine 1", "mine 2"))
    assert all(merged.count(line) == theirs.count(line) for line in ("theirs 1", "theirs 2"))
    assert merge(old, old, theirs) == theirs


def test_a_very_long_note_loses_nothing():
    old = "\n".join(map(str, range(15_000)))
    merged = merge(old, f"first\n{old}\nlast", old.replace("\n7000\n", "\ntheirs\n"))
    assert {"first", "last", "theirs"} <= set(merged.split("\n"))
