"""Version two of a sheet."""

import pytest

from tenplus.authoring.merging import merge_import
from tenplus.errors import RequestError
from tenplus.importing import import_sheets, pasted

DIG = "Dig\nWhen you dig for water, roll+Grit. On a 10+, you strike it. On a 7-9, it is muddy.\n"
HAGGLE = "Haggle\nWhen you argue over a price, roll+Charm. On a 10+, half off. On a 7-9, they sulk.\n"


def pack(text):
    return import_sheets([pasted(text)]).data


@pytest.fixture
def edited():
    data = pack(DIG + HAGGLE)
    data["gm"] = "Warden"
    data["moves"]["dig"]["results"]["6-"] = "The pit caves in."
    data["moves"]["mine"] = {"name": "My own move"}
    return data


def test_fixes_stay_where_the_source_is_the_same_however_it_is_wrapped(edited):
    merged = merge_import(
        edited, pack(DIG.replace("7-9, it", "7–9,\nit") + HAGGLE.replace("half", "a third"))
    )
    assert (merged.changes, merged.questions) == ({"dig": "unchanged", "haggle": "updated"}, ())
    assert merged.data["moves"]["dig"] == edited["moves"]["dig"]
    assert merged.data["moves"]["haggle"]["results"]["10+"] == "A third off."
    assert (merged.data["gm"], merged.data["moves"]["mine"]) == ("Warden", {"name": "My own move"})


def test_a_move_changed_on_both_sides_is_asked_about(edited):
    new = pack(DIG.replace("muddy", "salty") + HAGGLE)
    assert merge_import(edited, new).data["moves"]["dig"] == edited["moves"]["dig"]
    assert merge_import(edited, new, {"edited:dig": "replace"}).data["moves"]["dig"] == new["moves"]["dig"]


def test_a_renamed_move_keeps_its_id_and_fixes_and_is_asked_about_once(edited):
    new = pack(DIG.replace("Dig\n", "Sink a Well\n") + HAGGLE)
    merged = merge_import(edited, new)
    assert [(question.id, question.answer) for question in merged.questions] == [("move:dig", "rename")]
    move = merged.data["moves"]["dig"]
    assert (move["name"], move["results"]["6-"]) == ("Sink a Well", "The pit caves in.")
    assert merge_import(merged.data, new).questions == ()


def test_a_removed_move_and_its_stat_go_only_when_asked(edited):
    assert merge_import(edited, pack(DIG)).data == edited
    merged = merge_import(edited, pack(DIG), {"move:haggle": "remove", "stat:charm": "remove"})
    assert (list(merged.data["moves"]), list(merged.data["stats"])) == (["dig", "mine"], ["grit"])
    with pytest.raises(RequestError, match="no stat called charm"):
        merge_import(edited, pack(DIG), {"stat:charm": "remove"}).playable()


def test_a_renamed_stat_keeps_its_id(edited):
    new = pack(DIG + HAGGLE.replace("Charm", "Patter"))
    assert list(merge_import(edited, new, {"stat:charm": "keep"}).data["stats"]) == [
        "grit",
        "charm",
        "patter",
    ]
    merged = merge_import(edited, new)
    assert merged.data["stats"] == {"grit": "Grit", "charm": "Patter"}
    assert merged.data["moves"]["haggle"]["roll"] == "charm"
    assert merge_import(merged.data, new).questions == ()


def test_a_stat_that_leaves_with_its_move_is_not_taken_for_renamed(edited):
    new = pack(DIG + "Swim\nWhen you cross the river, roll+Fins. On a hit, you land.")
    assert list(merge_import(edited, new).data["stats"]) == ["grit", "charm", "fins"]


def test_a_changed_sign_is_a_change():
    old, new = (pack(f"{DIG}On a miss, take {sign}1 forward.") for sign in "+-")
    assert merge_import(old, new).changes == {"dig": "updated"}
