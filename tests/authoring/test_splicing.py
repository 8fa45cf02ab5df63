import copy
import json
import random
import re

import pytest

from tenplus import games
from tenplus.authoring.editing import with_entry
from tenplus.authoring.parsing import parsed
from tenplus.authoring.shapes import entries
from tenplus.authoring.splicing import abridging, rewritten

TEXT = """# My game
format: 1
stats: {nerve: Nerve}  # just one

moves:
    # The first
    dare:
        name: Dare  # short
        results:
          10+:
          - You do.  # at once
          # and then
          - {hold: 2}

    flee: {name: Flee}
"""
DARE = parsed(TEXT).data["moves"]["dare"]


@pytest.mark.parametrize(
    ("address", "value", "old", "new"),
    [
        (("moves", "dare", "name"), "Risk it", "Dare  # short", "Risk it  # short"),
        (("moves", "dare", "results", "10+"), ["Yes.", {"hold": 2}], "You do.", "Yes."),
        (("moves", "dare", "results", "10+"), ["You do.", {"hold": 3}], "hold: 2", "hold: 3"),
        (("moves", "flee", "name"), "Run, then", "name: Flee", 'name: "Run, then"'),
        (("stats", "wit"), "Wit", "Nerve}", "Nerve, wit: Wit}"),
        (("moves", "flee"), None, "\n    flee: {name: Flee}\n", ""),
        (("moves", "hide"), {"name": "Hide"}, "Flee}\n", "Flee}\n\n    hide:\n      name: Hide\n"),
        (("moves",), {"risk": DARE, "flee": {"name": "Flee"}}, "dare:", "risk:"),
    ],
)
def test_only_what_changed_is_written_again(address, value, old, new):
    assert rewritten(TEXT, with_entry(parsed(TEXT).data, address, value)) == TEXT.replace(old, new)


def test_an_entry_takes_its_comments_to_its_new_place():
    data = with_entry(parsed(TEXT).data, ("moves", "dare"), None) | {"traits": {"dare": DARE}}
    assert "traits:\n  dare:\n      name: Dare  # short\n" in rewritten(TEXT, data)


@pytest.mark.parametrize(
    "text",
    [
        "{a: {b: 1}, c: {b: 1}}  # note",
        "a: &x {b: 1}  # note\nc: *x\n",
        "a:\r\n  b: 1  # note\r\nc: {b: 1}",
        "c: &x {b: 1}\na:\n  <<: *x  # note\n",
        "My game  # note\n\na: {b: 1}\n",
        "? a\n: {b: 1}  # note\n",
    ],
)
def test_any_layout_gives_the_right_data_and_keeps_its_comment(text):
    wanted = {"a": {"b": 2}, "c": {"b": 1}}
    result = rewritten(text, wanted)
    assert parsed(result).data == wanted
    assert "# note" in result
    assert ("\r\n" in result) == ("\r\n" in text)


LAID_OUT = """# 1
name: Salt  # 2
about: >-  # 3
  Folded
  text.
sheet:
  # 4
  load: &load {type: list, choices: [rope, "lamp # lit"]}  # 5
  spare: *load

  # 6
  harm:
      max: 6  # 7
      # 8
moves:
  dig:  # 9
    text: |
      Two
      lines.
    do:
    - if: harm > 2  # 10
      # 11
      do: [One, {hold: 2}]
    # 12
    - - nested  # 13
      - list
    options: {
      a: First,  # 14
      b: Second
    }
    empty:
  a: {name: A}  # 16
  b:
    text: |
      # Not a comment.

  # 17
  c: {name: C}
  d: {name: D}
# 15
"""
WORDS = [
    "word",
    "7-9",
    "10+",
    "12",
    "true",
    "a: b",
    "- x",
    "# no",
    " padded ",
    "two\nlines",
    "end \nof",
    "",
    "é’",
]
WORDS += ["{you} wins, or not", "*star", "long " * 40, 'say "so"', "it's", "−1", "a\n\nb\n", "\tx", "…\x85"]


def _anything(chance, depth=0):
    kind = chance.randrange(6 if depth < 2 else 4)
    if kind == 4:
        return [_anything(chance, depth + 1) for _ in range(chance.randrange(3))]
    if kind == 5:
        return {chance.choice(WORDS[:8]): _anything(chance, depth + 1) for _ in range(chance.randrange(3))}
    return chance.choice([*WORDS, 3, -1, True])


def _holders(value):
    if isinstance(value, dict | list) and value:
        yield value
        for _, inner in entries(value):
            yield from _holders(inner)


def _edit(chance, data):
    """Change one map or list at random. Returns whether anything was removed."""
    holder = chance.choice(list(_holders(data)))
    items = list(entries(holder))
    n, kind = chance.randrange(len(items)), chance.choice(["set", "add", "remove", "reorder", "rename"])
    new_key = f"k{chance.randrange(10**6)}"
    takes_entries_away = kind == "remove" or (kind == "set" and isinstance(items[n][1], dict | list))
    if kind == "set":
        items[n] = items[n][0], _anything(chance)
    elif kind == "add":
        items.insert(chance.randint(0, len(items)), (new_key, _anything(chance)))
    elif kind == "remove" and (holder is not data or len(items) > 1):
        del items[n]
    elif kind == "reorder":
        items.insert(chance.randrange(len(items)), items.pop(n))
    else:
        items[n] = new_key, items[n][1]
    holder.clear()
    holder.update(items) if isinstance(holder, dict) else holder.extend(value for _, value in items)
    return takes_entries_away


@pytest.mark.parametrize(("seed", "least"), [(1, 0), (2, 0), (3, 0), (4, abridging.LEAST)])
def test_random_edits_keep_the_comments_and_the_lines_that_they_do_not_touch(seed, least, monkeypatch):
    monkeypatch.setattr(abridging, "LEAST", least)
    chance = random.Random(seed)
    for _ in range(25):
        text = LAID_OUT
        for _ in range(3):
            before = parsed(text).data
            data = json.loads(json.dumps(before))
            has_removed = _edit(chance, data)
            result = rewritten(text, data)

            assert json.dumps(parsed(result).data) == json.dumps(data)
            lost = set(re.findall(r"# \d+$", text, re.MULTILINE)) - set(re.findall(r"# \d+", result))
            assert has_removed or not lost
            if "about: >-" in text and before["about"] == data.get("about"):
                assert "about: >-  # 3\n  Folded\n  text." in result
            text = result


def test_in_a_pack_of_several_files_a_change_is_made_in_the_file_that_holds_it():
    text = games.text_of("masks")
    data = copy.deepcopy(games.load("masks").data)
    next(change for change in data["changes"] if change.get("label") == "Angry")["plus"] = -3
    assert rewritten(text, data) == text.replace("has angry, plus: -2", "has angry, plus: -3")
