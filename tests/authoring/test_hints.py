import copy

import pytest

from tenplus import games
from tenplus.authoring.hints import MOST_CHARACTERS, hints_for
from tenplus.authoring.hints.deeds import address_of_move, found_at
from tenplus.authoring.shapes import PACK, shape_at
from tenplus.authoring.spelling import as_written, spelled_out
from tenplus.rules.loading import game_from_data

GAME = games.load_text("""
format: 1
id: salt
name: Salt
stats: {grit: Grit, wits: Wits}
sheet:
  harm: {max: 6}
moves:
  dig: {name: Dig}
""")
DIG = ("moves", "dig")
WAYS = {"up": "Climb", "down": "Burrow"}

WHOLE = """Dig
When you dig where the map says, roll +Grit. On a 10+, choose 2. On a 7-9, choose 1 and take 1 harm.
- You find water.
- You take +1 forward.
- Nobody hears you.
On a miss, the walls fall in."""


def put(data, at, value):
    for key in at[:-1]:
        data = data[key] if isinstance(data, list) else data.setdefault(key, {})
    if value is None:
        data.pop(at[-1], None)
    else:
        data[at[-1]] = value


def take(game, at, value, hint):
    """Press a hint's button, and save. Gives the game, which has passed its checks, and the part."""
    value, pack = copy.deepcopy(value), spelled_out(PACK, game.data)
    for edit in hint.edits:
        put(value, edit.at, edit.value)
    for edit in hint.also:
        put(pack, edit.at, edit.value)
    put(pack, at, value)
    return game_from_data(as_written(PACK, pack)), value


def taken(**move):
    """The only hint for a move, and the move once it is taken. No hint may be left."""
    value = spelled_out(shape_at(DIG), {"name": "Dig", **move})
    (hint,) = hints_for(GAME, DIG, value)
    game, value = take(GAME, DIG, value, hint)
    assert hints_for(game, DIG, value) == []
    return hint, as_written(shape_at(DIG), value)


def test_a_result_typed_in_the_text_moves_under_its_band_with_its_steps():
    hint, move = taken(roll="grit", text="On a 10+, hold 3.")
    assert (hint.kind, hint.at) == ("offer", ("text",))
    assert move == {"name": "Dig", "roll": "grit", "results": {"10+": ["Hold 3.", {"hold": 3}]}}


def test_the_words_of_a_result_or_an_option_offer_their_steps():
    _, move = taken(roll="grit", results={"10+": "hold 3"})
    assert move["results"] == {"10+": ["hold 3", {"hold": 3}]}
    _, move = taken(do={"choose": 1}, options={"hurt": "You take 2 harm", "safe": "You get out"})
    assert move["options"]["hurt"]["do"] == {"add": 2, "to": "harm"}


def test_a_whole_move_pasted_in_is_set_up_and_says_nothing_twice():
    _, move = taken(text=WHOLE)
    assert list(move) == ["name", "trigger", "roll", "results", "options"]
    assert move["trigger"].startswith("When you dig where the map says")
    assert (move["roll"], list(move["results"]), len(move["options"])) == ("grit", ["10+", "7-9", "6-"], 3)
    assert {"add": 1, "to": "harm"} in move["results"]["7-9"]
    for words in ("the map says", "You find water", "walls fall in"):
        assert str(move).count(words) == 1


def test_a_list_that_becomes_options_leaves_the_text():
    _, move = taken(text="When you rest, choose two:\n- Sleep\n- Eat well\n- Mend a tool\n\nThen dawn comes.")
    assert (move["trigger"], move["do"], len(move["options"])) == ("When you rest", {"choose": 2}, 3)
    assert move["text"] == "Choose two:\n\nThen dawn comes."


@pytest.mark.parametrize(
    ("better", "holds"), [("hold 3", [3]), ("also hold 2", [1, 2]), ("hold 2 more", [1, 2])]
)
def test_a_better_result_replaces_the_hold_of_any_hit_unless_it_says_more(better, holds):
    _, move = taken(roll="grit", text=f"On a hit, you dig deep and hold 1. On a 10+, {better}.")
    assert [step["hold"] for step in move["results"]["10+"] if isinstance(step, dict)] == holds


def test_a_stat_is_known_by_its_long_name():
    (hint,) = hints_for(games.load("dungeon-world"), DIG, {"text": "When you dig, roll +Strength."})
    assert hint.words == ["Roll +STR."]


def test_an_offer_brings_the_field_that_it_needs():
    hint, _ = taken(roll="grit", results={"6-": "Mark XP."})
    assert [edit.at for edit in hint.also] == [("sheet", "xp")]


@pytest.mark.parametrize(
    ("words", "step", "mended"),
    [
        ("Hold 3.", {"hold": 2}, {"hold": 3}),
        ("Choose one.", {"choose": 2, "options": WAYS}, {"choose": 1, "options": WAYS}),
        ("Take 2 harm.", {"add": 1, "to": "harm"}, {"add": 2, "to": "harm"}),
        ("Heal 1 harm.", {"add": 1, "to": "harm"}, {"remove": 1, "from": "harm"}),
        ("Take +1 ongoing.", {"forward": 1}, {"ongoing": 1}),
    ],
)
def test_words_that_no_longer_match_their_step_are_flagged_and_mended(words, step, mended):
    hint, move = taken(roll="grit", results={"10+": [words, step]})
    assert (hint.kind, hint.at) == ("mismatch", ("results", "10+", 0, "say"))
    assert move["results"]["10+"] == [words, mended]


def test_words_that_name_another_stat_than_the_roll_are_flagged():
    hint, move = taken(trigger="When you dig, roll +Grit.", roll="wits")
    assert hint.message == "The words say roll +Grit, but the roll is +Wits."
    assert move["roll"] == "grit"
    _, move = taken(text="Roll +Grit.", roll={"stat": "wits", "modifiers": [{"label": "Spade", "plus": 1}]})
    assert move["roll"]["stat"] == "grit"


def test_words_that_name_another_limit_are_flagged():
    _, move = taken(text="Once per session, you find water.", once="scene")
    assert move["once"] == "session"


@pytest.mark.parametrize("id", games.bundled())
def test_no_move_of_a_bundled_game_raises_a_false_alarm(id):
    game = games.load(id)
    places = [address_of_move(game, move) for move in game.moves]
    moves = {at: spelled_out(shape_at(at), found_at(game.data, at)) for at in places}
    assert [at for at, move in moves.items() if hints_for(game, at, move)] == []


@pytest.mark.parametrize("junk", [None, 3, "hold 3", [None], {"x": [[]]}, [{"say": 1}], {"10+": None}])
def test_a_draft_may_hold_anything_anywhere(junk):
    sound = spelled_out(shape_at(DIG), {"name": "Dig", "text": WHOLE, "results": {"10+": "Hold 3."}})
    for key in ("name", "trigger", "roll", "results", "options", "bands", "do", "joins", "like", "inputs"):
        assert all(hint.edits for hint in hints_for(GAME, DIG, sound | {key: junk}))


def test_a_text_too_long_to_read_gets_no_hints_and_the_others_still_do():
    long = "On a 10+, hold 3. " * (MOST_CHARACTERS // 10)
    hints = hints_for(GAME, DIG, {"name": "Dig", "text": long, "do": [{"say": "Take 1 harm."}]})
    assert [hint.at for hint in hints] == [("do", 0, "say")]
