"""Saving a part, and the actions on a game."""

import pytest

from tenplus.authoring.editor import going_back, parts, usage
from tenplus.errors import RequestError
from tests.support.editing import Tab

PACK = """format: 1
id: salt
name: Salt
stats: {grit: Grit}
sheet:
  harm: {min: 0, max: 6}  # six boxes
creation:
  stats: {assign: [1]}
moves:
  dig:
    name: Dig  # the first move
    roll: grit
    results:
      10+: You find it.
      7-9: [It costs., {add: 1, to: harm}]
  rest: {name: Rest}
playbooks:
  miner:
    name: Miner
    stats: {grit: 2}
    moves:
      blast: {name: Blast}
      big-blast: {name: Big Blast, needs: [blast]}
"""


@pytest.fixture
def tab():
    return Tab(PACK)


@pytest.mark.parametrize(
    ("id", "changes", "at", "message"),
    [
        ("moves/dig", {"name": None}, ("name",), "Fill this in."),
        ("moves/dig", {"name": " "}, ("name",), "Fill this in."),
        (
            "moves/dig",
            {"name": "REST"},
            ("name",),
            "Another move here is called “REST”. Give this one its own name.",
        ),
        ("moves/dig", {"do": [{"add": 1}]}, ("do", 0, "to"), "Fill this in."),
        ("moves/dig", {"do": [{"add": "", "to": "harm"}]}, ("do", 0, "add"), "Fill this in."),
        (
            "moves/dig",
            {"do": [{"add": "hram", "to": "harm"}]},
            ("do", 0, "add"),
            "Nothing is called hram. Did you mean harm?",
        ),
        ("moves/dig", {"uses": 5000}, ("uses",), "This can be at most 1,000."),
        (
            "moves/dig",
            {"roll": None},
            ("results",),
            "This move has results but no roll. Give it a roll, or remove the results.",
        ),
        ("stats", {"stats": {"grit": {}}}, ("stats", "grit", "label"), "Fill this in."),
        (
            "sheet",
            {"sheet": {}},
            (),
            "In Dig: Nothing is called harm. A new field is added on the character sheet.",
        ),
        ("playbooks/miner", {"values": {"harm": 1.5}}, ("values", "harm"), "This needs a whole number."),
    ],
)
def test_a_mistake_is_told_once_at_its_field_and_nothing_is_saved(tab, id, changes, at, message):
    reply = tab.edit(id, **changes)
    assert [(mistake.at, mistake.message) for mistake in reply.mistakes] == [(at, message)]
    assert (reply.saved, tab.text) == (False, PACK)


def test_a_draft_with_mistakes_still_gets_its_own_names_and_words(tab):
    reply = tab.edit("moves/rest", target={"label": "Who?"}, do=[{"add": 1}, {"add": 1, "to": "target.harm"}])
    assert not reply.saved
    assert "target" in [person["source"] for person in reply.names["people"]]
    assert "target.harm" in [blank["source"] for blank in reply.words]


def test_a_warning_does_not_stop_a_save(tab):
    reply = tab.edit("moves/rest", options={"nap": {"text": "Nap"}})
    assert (reply.saved, [(mistake.at, mistake.warning) for mistake in reply.mistakes]) == (
        True,
        [(("options",), True)],
    )


def test_a_game_that_came_with_twins_still_saves():
    tab = Tab(PACK.replace("name: Rest", "name: Dig"))
    assert tab.edit("moves/rest", text="Again.").saved


def test_two_tabs_merge_and_only_a_true_conflict_is_asked_about(tab):
    base = tab.value("moves/dig")
    tab.edit("moves/dig", trigger="When you dig", text="Theirs.")

    mine = base | {"group": "Work", "text": "Mine."}
    (conflict,) = tab.save("moves/dig", base, mine).conflicts
    assert (conflict.mine, conflict.theirs, "Work" in tab.text) == (["Mine."], ["Theirs."], False)

    for _ in range(2):
        reply = tab.save("moves/dig", base, mine, answers={conflict.key: "ours"})
        assert reply.value == mine | {"trigger": "When you dig"}


def test_drafts_that_need_each_other_are_saved_together(tab):
    sheet, dig = tab.value("sheet"), tab.value("moves/dig")
    others = [
        {"id": "moves/rest", "base": tab.value("moves/rest"), "value": {}},
        {"id": "sheet", "base": sheet, "value": {"sheet": sheet["sheet"] | {"ore": {}}}},
    ]
    reply = tab.save("moves/dig", dig, dig | {"do": [{"add": 1, "to": "ore"}]}, others=others)
    assert (reply.saved, reply.saved_too) == (True, ["sheet"])

    also = [{"at": ["table", "luck"], "value": {"min": 0}}]
    assert tab.save("moves/dig", reply.value, dig | {"do": [{"add": 1, "to": "table.luck"}]}, also=also).saved


def test_a_new_stat_gets_a_zero_wherever_stats_have_numbers(tab):
    tab.edit("stats", stats={"grit": {"label": "Grit"}, "wit": {"label": "Wit"}})
    changes = {"Grit}": "Grit, wit: Wit}", "[1]": "[1, 0]", "grit: 2}": "grit: 2, wit: 0}"}
    assert tab.text == _replaced(PACK, changes)


def _replaced(text, changes):
    for old, new in changes.items():
        text = text.replace(old, new)
    return text


def test_words_as_a_word_processor_gives_them_are_kept_as_a_pack_reads_them(tab):
    assert tab.edit("moves/rest", text="Cafe\u0301\u00a0noir\r\nto go").value["text"] == "Café noir\nto go"


def test_the_formats_words_keep_their_capitals():
    text = PACK.replace("    roll: grit", "    Roll: Grit").replace("name: Dig", "Name: Dig")
    tab = Tab(text)
    tab.edit("moves/dig", name="Delve")
    assert tab.text == text.replace("Name: Dig", "Name: Delve")


def test_anything_can_be_added_and_copied(tab):
    for collection in list(parts.collections(tab.piece.data)):
        added = tab.do("add", into="/".join(collection), name="9 Lives").open
        assert tab.value(tab.do("copy", id=added).open)


def test_a_copied_playbook_has_moves_of_its_own(tab):
    copy = tab.do("copy", id="playbooks/miner").open
    assert tab.value(f"{copy}/moves/big-blast-2")["needs"] == ["blast-2"]


def test_moves_are_moved_and_marked_many_at_once(tab):
    assert (
        tab.do("move", ids=["moves/dig", "moves/rest"], into="playbooks/miner/moves").said
        == "Moved 2 moves to Miner."
    )
    tab.do("mark", ids=["playbooks/miner/moves/dig"], starting=True, group="Work")
    assert "        name: Dig  # the first move\n" in tab.text
    assert tab.value("playbooks/miner/moves/dig").items() >= {"starting": True, "group": "Work"}.items()

    tab.do("add", into="moves", name="Dig")
    with pytest.raises(RequestError, match="Another move here is called “Dig”"):
        tab.do("move", ids=["playbooks/miner/moves/dig"], into="moves")


def test_undoing_a_move_brings_it_back_as_it_was_written_and_keeps_later_edits(tab):
    before = tab.piece.kept
    after = tab.do("move", ids=["moves/dig"], into="traits").kept
    tab.edit("game", name="Brine")
    assert going_back.undo(tab.piece, before, after, "").kept.text == PACK.replace("Salt", "Brine")


def test_results_follow_a_band_whose_range_changes(tab):
    assert tab.edit("dice", bands={"11+": "Strong hit", "7-10": "Weak hit", "6-": "Miss"}).saved
    assert "      11+: You find it.\n      7-10: [It costs." in tab.text


def test_renaming_changes_only_the_name_and_its_uses(tab):
    assert tab.do("rename", at=["sheet", "harm"], name="Hurt", id_too=True).said == "Renamed Harm to Hurt."
    assert tab.do("rename", at=["moves", "dig"], name="Delve", id_too=True).open == "moves/delve"
    assert tab.text == _replaced(PACK, {"harm": "hurt", "dig:": "delve:", "Dig": "Delve"})


def test_removing_says_what_uses_it_first(tab):
    at = [("sheet", "harm")]
    assert [(use.part, use.title) for use in usage.usage(tab.piece, usage.Asked(at=at)).uses] == [
        ("moves/dig", "Dig")
    ]
    with pytest.raises(RequestError, match="still used in “Dig”"):
        tab.do("remove", at=at)
    assert tab.do("remove", at=at, with_uses=True).said == "Removed Harm."
    assert "harm" not in tab.text


EXTENDING = "format: 1\nid: mine\nname: Mine  # a house game\nextends: kalland\n"


def test_an_edit_to_what_a_game_inherits_is_kept_as_an_override():
    tab = Tab(EXTENDING)
    id = next(id for id, move in tab.piece.game.pack.moves.items() if move.trigger)
    inherited = tab.value(f"moves/{id}")

    tab.edit(f"moves/{id}", name="Another name", trigger=None)
    assert tab.text == f"{EXTENDING}moves:\n  {id}:\n    name: Another name\n    trigger:\n"

    tab.save(f"moves/{id}", tab.value(f"moves/{id}"), inherited)
    assert tab.text == EXTENDING


def test_an_inherited_list_can_be_added_to_and_says_why_it_cannot_be_changed():
    tab = Tab(EXTENDING)
    rulings = tab.value("game")["house"]

    assert tab.edit("game", house=[*rulings, "No running."]).saved
    assert tab.text == f"{EXTENDING}house:\n  - No running.\n"

    (mistake,) = tab.edit("game", house=["No running."]).mistakes
    assert mistake.at == ("house",)
    assert "which this game builds on" in mistake.message


def test_an_order_that_cannot_be_kept_is_not_dropped_in_silence():
    tab = Tab(EXTENDING)
    (mistake,) = tab.edit("stats", stats=dict(reversed(tab.value("stats")["stats"].items()))).mistakes
    assert (mistake.at, mistake.warning, tab.text) == (("stats",), True, EXTENDING)
