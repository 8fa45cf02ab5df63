"""The bundled packs: their examples, their ready-made characters and their house-rule settings."""

import pytest

from tenplus import PackError, Table, commands, games
from tenplus.analysis.examples.suite import run_suite
from tenplus.rules.questions import Question
from tenplus.rules.walking import parts

MOVES = {
    "chasing-adventure": 30,
    "dungeon-world": 38,
    "hogwarts-tng": 13,
    "kalland": 2,
    "masks": 32,
    "tremulus": 8,
}
each_game = pytest.mark.parametrize("id", games.bundled())


@each_game
def test_the_examples_pass_and_leave_nothing_out(id):
    report = run_suite(id)
    assert report.failures == []
    assert report.left_out == []


@each_game
def test_the_pack_has_every_move_a_credit_and_no_warnings(id):
    game, warnings = games.inspect(id)
    assert warnings == []
    assert len(game.pack.moves) == MOVES[id]
    assert "unofficial" in game.pack.credit
    assert all(move.trigger for move in game.pack.moves.values())


@each_game
def test_ready_made_characters_cover_the_playbooks_and_follow_the_rules_of_creation(id):
    table = Table(games.load(id))
    pack = table.game.pack
    playable = {id for id, playbook in pack.playbooks.items() if playbook.moves}
    assert len(pack.ready_made) == max(3, len(playable))
    assert {ready.answers.get("playbook") for ready in pack.ready_made.values()} >= playable
    questions = [part for _, part in parts(pack) if isinstance(part, Question)]
    for key, ready in pack.ready_made.items():
        table.send(commands.CreateCharacter("", ready_made=key))
        sheet = table.sheet(ready.name)
        for name, answer in ready.answers.items():
            if name in sheet:
                assert is_kept(table.game, questions, answer, sheet[name]), name
            elif isinstance(answer, str) and answer in table.game.learned:
                assert answer in sheet["traits"] + sheet["moves"]
    assert table.prompts == []


def is_kept(game, questions, answer, value):
    """A sheet may have the words for a choice or a thing, where an answer gives its id."""
    kept = value if isinstance(value, list | dict) else [value]
    for item in answer if isinstance(answer, list) else [answer]:
        words = [item, game.labels.get(item), *(question.choices.get(item) for question in questions)]
        if not any(word in kept for word in words if word is not None):
            return False
    return True


def test_a_playbook_gives_its_starting_values_and_moves():
    table = Table(games.load("chasing-adventure"))
    table.send(commands.CreateCharacter("", ready_made="maren"))
    sheet = table.sheet("Maren Tull")
    assert (sheet["level"], sheet["armor"], sheet["wealth"]) == (1, 1, 1)
    assert sheet["moves"] == ["keep-the-flame", "read-the-dark"]


@each_game
def test_every_setting_is_read_by_some_rule(id):
    text = games.text_of(id)
    settings = games.load(id).pack.settings
    assert settings
    assert [name for name in settings if f"settings.{name}" not in text] == []


def test_the_gm_says_which_ominous_forces_advance():
    table = Table(games.load("chasing-adventure"))
    for name in ("The siege", "The plague"):
        table.send(commands.CreateClock(name, size=4))
    siege, plague = list(table.state.sheets)[-2:]
    table.move(table.add("Kit"), "settle-in")
    table.answer(forces=[plague])
    assert [table.sheet(clock)["filled"] for clock in (siege, plague)] == [0, 1]


def test_a_pack_named_without_its_suffix_is_pointed_out(tmp_path):
    (tmp_path / "ferry.yaml").touch()
    with pytest.raises(PackError, match=r"Did you mean .*ferry\.yaml"):
        games.load(tmp_path / "ferry")
