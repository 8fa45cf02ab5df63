import json

import pytest

from tenplus import games
from tenplus.authoring.shapes import PACK, held_in, shape_at
from tenplus.authoring.spelling import as_written, spelled_address, spelled_out
from tenplus.rules.pack import Pack

MOVE = shape_at(("moves", "any"))


@pytest.mark.parametrize("id", games.bundled())
def test_a_game_written_afresh_from_its_spelled_out_form_is_the_same_game(id):
    game = games.load(id)
    spelled = spelled_out(PACK, game.data)
    assert Pack.model_validate(as_written(PACK, spelled)) == game.pack
    assert json.dumps(as_written(PACK, spelled, game.data)) == json.dumps(game.data)


def test_shorthands_are_spelled_out_and_used_again():
    written = {
        "name": "Dig",
        "target": "Who?",
        "roll": "grit",
        "results": {"10+": "Gold.", "7-9": {"hold": 1}},
    }
    spelled = {
        "name": "Dig",
        "target": {"label": "Who?"},
        "roll": {"stat": {"grit": ""}},
        "results": {"10+": [{"say": "Gold."}], "7-9": [{"hold": 1}]},
    }
    assert spelled_out(MOVE, written) == spelled
    assert as_written(MOVE, spelled) == written
    assert as_written(MOVE, {"roll": {}}) == {"roll": "nothing"}


def test_an_edit_leaves_its_neighbours_as_they_were_written():
    written = {"do": [{"say": "In full."}, {"add": ["rope"], "to": "gear"}, "Short."]}
    spelled = spelled_out(MOVE, written)
    spelled["do"].insert(0, {"say": "New."})
    assert as_written(MOVE, spelled, written) == {"do": ["New.", *written["do"]]}


def test_keys_that_are_numbers_keep_their_place_whatever_a_browser_does_with_them():
    written = {"1-3": "Low", "4": "Four", "5-6": "High"}
    from_a_browser = {"4": "Four", "7": "New", "1-3": "Low", "5-6": "High"}
    assert list(as_written(shape_at(("lookups", "any")), from_a_browser, written)) == ["1-3", "4", "5-6", "7"]


def test_an_address_gains_the_keys_that_a_shorthand_leaves_out():
    written = {"roll": "grit", "results": {"10+": {"hold": "x"}, "7-9": ["Hi {y}"]}}
    assert spelled_address(MOVE, written, ("results", "10+", "hold")) == ("results", "10+", 0, "hold")
    assert spelled_address(MOVE, written, ("results", "7-9", 0, "say")) == ("results", "7-9", 0, "say")
    assert spelled_address(MOVE, written, ("roll", "stat", "grit"))[:2] == ("roll", "stat")


def test_what_a_draft_holds_is_found_even_if_it_is_unfinished():
    draft = {"roll": {"stat": {"grit": ""}}, "do": [{"add": "1 +", "to": "harm"}, {"nonsense": 1}, 7]}
    assert list(held_in(MOVE, draft)) == [
        (("roll", "stat", "grit"), "stat", "grit"),
        (("do", 0, "add"), "expression", "1 +"),
        (("do", 0, "to"), "place", "harm"),
    ]
