"""A move written at a table as its own keys: what a player may say, and what its form is told."""

import json
from dataclasses import asdict

import pytest

from tenplus import games
from tenplus.authoring.editing import identical, mark, written_move
from tenplus.authoring.shapes import keys_of
from tenplus.authoring.table_moves import allowed
from tenplus.authoring.table_moves.checking import Asked, caught_up, heard_of
from tenplus.authoring.table_moves.writing import edit_move, rule_of
from tenplus.errors import RequestError
from tenplus.rules.loading import game_from_data
from tenplus.rules.moves import Move

GAME = game_from_data(
    {
        "format": 1,
        "id": "veil",
        "name": "Veil",
        "stats": {"wits": "Wits"},
        "sheet": {
            "harm": {"min": 0, "max": 6},
            "level": {"edit": "gm"},
            "fated": {"label": "Marked for Doom", "edit": "rules"},
            "mentor": {"type": "person"},
        },
        "npc": {"weakness": {"label": "Hidden Flaw", "secret": True}},
        "table": {"luck": {}, "doomsday": {"label": "End of Days", "secret": True}},
        "procedures": {
            "rest": {"inputs": {"days": {"number": "How long?"}}, "do": {"remove": "days", "from": "harm"}},
            "plot": {"tool": "Hatch a Plot", "secret": True, "do": "It thickens."},
        },
        "moves": {"wait": {"name": "Wait", "text": "Time passes."}},
    }
)
SECRETS = ("Doom", "Flaw", "End of Days", "Hatch", "fated", "weakness", "doomsday", "plot")
MARKS = {"learned": True, "source": "table:ash"}


def with_steps(*steps):
    return {"name": "Dare", "target": "Who?", "roll": "wits", "results": {"10+": list(steps)}}


def written(rule, game=GAME, move=None, gm=False):
    return edit_move(game, move, move and mark(written_move(game, move)), rule, gm=gm, marks=MARKS)


def told(rule, gm=False):
    return heard_of(GAME, Asked(rule, None, None, {}, gm, MARKS, ["Ammo"]))[1]


def test_a_player_can_say_all_that_the_released_form_can_and_add_conditions():
    rule = with_steps(
        "{you} dares {target}. {{sic}",
        {"add": 1, "to": "target.harm", "if": "harm >= 2 and table.luck > 0"},
        {"remove": 1, "from": "counters['Ammo']", "if": "counters['Ammo'] > 0 or gear has 'Rope'"},
        {"hold": 1, "for": "gm", "if": "total >= 12"},
        {"forward": -1, "when": "they flee", "for": "target", "if": "target.npc and you.wits > 1"},
        {"call": "rest", "with": {"days": 2}},
        {"if": "count(gear) > 2", "do": "Heavy.", "else": "Light."},
        {"choose_up_to": 1, "by": "target", "options": {"run": {"text": "Run", "if": "not harm"}}},
    )
    assert written(rule).move == rule | MARKS


@pytest.mark.parametrize(
    ("step", "key"),
    [
        ({"say": "{table.doomsday}"}, "say"),
        ({"say": "Hm.", "if": "table.doomsday > 3"}, "if"),
        ({"say": "Hm.", "if": "fated"}, "if"),
        ({"say": "Hm.", "if": "target.weakness"}, "if"),
        ({"say": "Hm.", "if": "target.harm > 2"}, "if"),
        ({"say": "Hm.", "if": "target['weakness']"}, "if"),
        ({"say": "Hm.", "if": "mentor.harm"}, "if"),
        ({"say": "Hm.", "if": "count(npcs where it.weakness)"}, "if"),
        ({"hold": 1, "for": "target", "if": "harm > 2"}, "if"),
        ({"hold": "table.doomsday"}, "hold"),
        ({"hold": 100}, "hold"),
        ({"hold": 1, "for": "pcs"}, "for"),
        ({"hold": 1, "of": "wait"}, "of"),
        ({"add": 1, "to": "level"}, "to"),
        ({"add": 1, "to": "wits"}, "to"),
        ({"add": 1, "to": "table.doomsday"}, "to"),
        ({"add": 1, "to": "counters[table.doomsday]"}, "to"),
        ({"call": "plot"}, "call"),
        ({"call": "rest", "with": {"days": "fated"}}, "with"),
        ({"do": ["Again."], "while": True}, "while"),
        ({"set": "harm", "to": 0}, None),
    ],
)
def test_anything_else_is_the_gms_alone_and_is_refused_at_its_blank(step, key):
    rule = with_steps({"choose": 1, "options": {"go": {"text": "Go", "do": [step]}}})
    at = ("results", "10+", 0, "options", "go", "do", 0, *filter(None, [key]))
    heard = told(rule)
    assert [mistake.at for mistake in heard.mistakes] == [at]
    answered = asdict(heard) | {"words": [each["words"] for each in heard.words]}
    assert [secret for secret in SECRETS if secret in json.dumps(answered)] == []
    with pytest.raises(RequestError, match="Results › 10\\+"):
        written(rule)
    assert written(rule, gm=True).id == "dare"


def test_each_other_key_of_a_move_is_the_gms_alone():
    others = keys_of(Move).keys() - {*allowed.KEYS["Move"], *MARKS}
    refused = allowed.refusals(GAME, dict.fromkeys(others, "wait"), {})
    assert {refusal.at for refusal in refused} == {(key,) for key in others}


def test_a_guess_at_a_secret_name_gets_the_same_answer_as_a_wrong_one():
    right, close = (
        told(with_steps({"say": "Hm.", "if": f"table.{name}"})) for name in ("doomsday", "domsday")
    )
    assert right == close


def test_a_players_pickers_offer_what_they_may_use():
    names = told(with_steps()).names
    assert [field["source"] for field in names["fields"] if field["writable"]] == ["harm", "counters"]
    assert next(field["choices"] for field in names["fields"] if field["name"] == "counters") == {
        "Ammo": "Ammo"
    }
    assert list(names["ids"]["procedure"]) == ["rest"]
    assert [person["source"] for person in names["people"]] == ["you", "target", "gm"]


def test_a_player_may_keep_move_or_drop_what_the_gm_added_but_not_change_it():
    omen = {"if": "table.doomsday > 3", "do": {"set": "harm", "to": 0}}
    game = written(with_steps("Yes.", omen) | {"uses": 2}, gm=True).game
    moved = written(with_steps(omen, "Yes.") | {"uses": 2}, game, "dare").move
    assert (moved["results"]["10+"], moved["uses"], moved["source"]) == ([omen, "Yes."], 2, "table:ash")
    assert "uses" not in written(with_steps("Yes."), game, "dare").move
    for rule in (
        with_steps(omen | {"if": "table.doomsday > 4"}),
        with_steps(omen["do"]),
        {"name": "Dare", "uses": 3},
    ):
        with pytest.raises(RequestError, match=r"own move|Only the GM"):
            written(rule, game, "dare")


def test_nobody_changes_whose_a_move_is():
    assert (
        written({"name": "Dare", "source": "table", "learned": False}, gm=True).move
        == {"name": "Dare"} | MARKS
    )


def test_a_move_saved_as_it_was_opened_is_unchanged():
    game, marks = games.load("kalland"), {"source": "table"}
    for move in game.moves:
        old = written_move(game, move)
        saved = edit_move(game, move, mark(old), rule_of(game, move, marks), gm=True, marks=marks)
        assert identical(saved.move, old), move


def test_a_draft_takes_in_what_someone_else_has_saved():
    first = written({"name": "Dare", "trigger": "When you dare", "text": "Gulp."})
    base = rule_of(first.game, "dare", MARKS)
    game = written(base | {"trigger": "When you leap", "text": "Theirs."}, first.game, "dare", gm=True).game
    found = caught_up(game, Asked(base | {"text": "Mine."}, "dare", mark(first.move), base, False, MARKS))
    assert found.rule == {"name": "Dare", "trigger": "When you leap", "text": "Mine."}
    assert found.set_aside == ["Its rules in words: Theirs."]
    assert found.was == mark(written_move(game, "dare"))
