"""A pack is refused for what could never take effect as it is written."""

import pytest

from tenplus.games import load_text
from tenplus.rules.problems import PackError

HEAD = """
format: 1
id: small
name: Small
stats: {sharp: Sharp}
kinds: {item: {name: Item, fields: {bulk: {is: 1}}}}
"""
GEAR = "sheet: {gear: {type: list, of: item}, coin: {}, load: {is: 1}, title: {type: text, is: name}}\n"


def doing(step):
    return GEAR + "moves: {act: {name: Act, do: " + step + "}}"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("lookups: {size: {1-5: 1, 4-8: 2}}", "1-5 and 4-8 overlap"),
        ("sheet: {x: {is: 1 +}}", "error"),
        ("lookups: {size: {8-4: 1}}", "Did you mean 4-8"),
        ("lookups: {size: {Big: 1, big: 2}}", "read as one key"),
        ("sheet: {x: {is: y}, y: {is: x + 1}}", "worked out from itself"),
        (GEAR + "changes: [{field: load, becomes: load * 2}]", "load, load. In a change"),
        ("traits: {a: {name: A, needs: [b]}, b: {name: B, replaces: a}}", "comes after itself"),
        (doing("{ask: {sum: {number: How much, into: coin}}}"), "Add “keep: true”"),
        (doing("{ask: {kit: {one_of: Which, choices: {purse: {text: Purse, coin: 1}}}}}"), "not kept"),
        (GEAR + "moves: {act: {name: Act, inputs: {sum: {number: How much, into: coin}}}}", "not kept"),
        (GEAR + "creation: {ask: {sum: {number: How much, into: load}}}", "cannot keep an answer"),
        (doing("{new: clock, with: {name: name}, to: gear}"), "not a thing"),
        (doing("{new: item, with: {name: name, bulk: 2}, to: gear}"), "bulk is derived"),
        (doing("{new: item, with: {name: name}, to: notes}"), "notes cannot hold a new item"),
        (GEAR + "changes: [{field: title, plus: 1}]", "not a number"),
        (doing("{forward: 1, taken: true}"), "Only an amount"),
    ],
)
def test_it_is_refused_with_the_reason(text, said):
    with pytest.raises(PackError, match=said):
        load_text(HEAD + text)


def test_a_field_may_be_worked_out_from_the_same_field_of_someone_else():
    game = load_text(HEAD + "sheet: {boss: {type: person}, rank: {is: boss.rank + 1 if boss else 0}}")
    assert game.fields["pc"]["rank"].is_derived
