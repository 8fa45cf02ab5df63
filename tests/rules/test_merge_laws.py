"""The three-way merge, by example and on seeded random data."""

import copy
import itertools
import json
import random

import pytest

from tenplus.errors import RequestError
from tenplus.rules.merging import merge


class Maker:
    """Random data and edits of it. Every text is made once, so that each can be traced."""

    def __init__(self, seed):
        self.chance, self.count = random.Random(seed), itertools.count()

    def made(self, depth):
        chance = self.chance
        kind = chance.choice(["text", "map", "list"]) if depth else "text"
        if kind == "map":
            return {chance.choice("abcdef"): self.made(depth - 1) for _ in range(chance.randrange(5))}
        if kind == "list":
            return [self.made(depth - 1) for _ in range(chance.randrange(5))]
        return f"text {next(self.count)}"

    def edited(self, value):
        chance = self.chance
        if chance.random() < 0.1:
            return self.made(1)
        if isinstance(value, str):
            return value
        pairs = value.items() if isinstance(value, dict) else enumerate(value)
        kept = [(key, self.edited(item)) for key, item in pairs if chance.random() > 0.15]
        if chance.random() < 0.3:
            kept.insert(chance.randint(0, len(kept)), (chance.choice("fgh"), self.made(1)))
        if chance.random() < 0.1:
            chance.shuffle(kept)
        return dict(kept) if isinstance(value, dict) else [item for _, item in kept]


def versions(seed):
    maker = Maker(seed)
    base = {key: maker.made(3) for key in "abc"}
    return base, maker.edited(base), maker.edited(base)


def texts(value):
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return {text for item in items for text in texts(item)}
    return {value} - {None}


CASES = [versions(seed) for seed in range(500)]


def test_a_change_on_one_side_or_the_same_on_both_is_taken_whole_and_in_order():
    for base, changed, _ in CASES:
        for ours, theirs in ((changed, base), (base, changed), (changed, changed)):
            merged = merge(base, copy.deepcopy(ours), copy.deepcopy(theirs))
            assert (json.dumps(merged.data), merged.conflicts) == (json.dumps(changed), ())


def test_by_default_nothing_of_ours_is_lost_and_nothing_of_theirs_unless_it_is_shown():
    for base, ours, theirs in CASES:
        before = json.dumps([base, ours, theirs])
        merged = merge(base, ours, theirs)
        kept, shown = texts(merged.data), texts([conflict.theirs for conflict in merged.conflicts])
        assert texts(ours) - texts(base) <= kept
        assert texts(theirs) - texts(base) <= kept | shown
        assert kept <= texts(ours) | texts(theirs)
        assert len({conflict.key for conflict in merged.conflicts}) == len(merged.conflicts)
        assert json.dumps([base, ours, theirs]) == before


def test_answering_theirs_keeps_all_that_is_theirs_and_without_conflicts_sides_do_not_matter():
    for base, ours, theirs in CASES:
        merged = merge(base, ours, theirs)
        answers = {conflict.key: "theirs" for conflict in merged.conflicts}
        assert texts(theirs) - texts(base) <= texts(merge(base, ours, theirs, answers).data)
        if not answers:
            assert merge(base, theirs, ours).data == merged.data


@pytest.mark.parametrize(
    ("base", "ours", "theirs", "merged", "conflicts"),
    [
        ({"a": 1, "b": 1}, {"a": 2, "b": 1}, {"a": 1, "c": 3}, {"a": 2, "c": 3}, []),
        ({"a": 1}, {"a": True}, {"a": 1}, {"a": True}, []),
        ({"a": 1}, {"a": None}, {"a": 1, "b": 2}, {"a": None, "b": 2}, []),
        ({"a": 1, "b": 1}, {"b": 1, "a": 1}, {"a": 2, "b": 1}, {"b": 1, "a": 2}, []),
        ({"a": 1}, {}, {"a": 2}, {"a": 2}, ["a"]),
        ({"a": 1}, {"a": 2}, {}, {"a": 2}, ["a"]),
        (
            {"roll": {"a": ""}},
            {"roll": {"b": ""}},
            {"roll": {"c": ""}},
            {"roll": {"b": "", "c": ""}},
            ["roll"],
        ),
        ([1, 2, 3], [9, 2, 3], [1, 8, 3, 4], [9, 8, 3, 4], []),
        ([1], [1, 2], [1, 3], [1, 2, 3], ["/@1"]),
        ([{"a": 1, "b": 1}], [{"a": 2, "b": 1}], [{"a": 1, "b": 2}], [{"a": 2, "b": 2}], []),
        ([{"say": 1}], [{"say": 2}], [{"hold": 1}], [{"say": 2}], ["0"]),
    ],
)
def test_examples(base, ours, theirs, merged, conflicts):
    result = merge(base, ours, theirs)
    assert json.dumps(result.data) == json.dumps(merged)
    assert [conflict.key for conflict in result.conflicts] == conflicts


def test_an_answer_that_is_not_on_offer_is_refused():
    with pytest.raises(RequestError, match="Choose from ours, theirs"):
        merge({"a": 1}, {"a": 2}, {"a": 3}, {"a": "both"})
