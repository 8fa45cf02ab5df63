"""Dungeon World's figures, and what its examples cannot say."""

import pytest

from tenplus import Table, commands, games
from tenplus.rules.reference import roll_words

CLASSES = {
    "fighter": ("dagna", 10, "d10", 12, 10, 9),
    "thief": ("tuppence", 6, "d8", 9, 9, 9),
    "ranger": ("tamsin", 8, "d8", 11, 11, 9),
    "paladin": ("perpetua", 10, "d10", 12, 10, 10),
    "wizard": ("hesper", 4, "d4", 7, 10, 10),
    "cleric": ("torvild", 8, "d6", 10, 11, 10),
    "bard": ("fitch", 6, "d6", 9, 10, 10),
    "druid": ("burdock", 6, "d6", 6, 10, 9),
}


@pytest.fixture
def table():
    return Table(games.load("dungeon-world"))


def answer_with_the_first_choices(table):
    while prompts := [prompt for prompt in table.prompts if not prompt.optional]:
        answers = {}
        for question in prompts[0].offer.questions:
            ids = [choice.id for choice in question.choices]
            answers[question.name] = (
                ids[: question.least] if question.kind == "some-of" else next(iter(ids), "Something")
            )
        table.send(commands.Answer(prompts[0].id, answers))


@pytest.mark.parametrize("playbook", CLASSES)
def test_a_class_has_its_figures_and_climbs_to_level_10(table, playbook):
    ready_made, hp, damage, load, low_moves, high_moves = CLASSES[playbook]
    levels = [move.level for move in table.game.pack.playbooks[playbook].moves.values()]
    assert (levels.count(2), levels.count(6)) == (low_moves, high_moves)

    table.send(commands.CreateCharacter("Ada", ready_made=ready_made))
    table.send(commands.Edit("Ada", "xp", sum(level + 7 for level in range(1, 10))))
    for _ in range(9):
        table.move("Ada", "level-up")
        answer_with_the_first_choices(table)

    sheet = table.sheet("Ada")
    assert (sheet["level"], sheet["xp"]) == (10, 0)
    assert (sheet["hp"], sheet["damage_die"]) == (hp + sheet["constitution"], damage)
    assert sheet["load"] == load + sheet["str"]
    scores = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
    assert sum(sheet[score] for score in scores) == 73 + 9


def test_a_roll_whose_stat_follows_the_weapon_lists_both_stats(table):
    assert roll_words(table.game, table.game.moves["hack-and-slash"]) == "+STR or DEX"


def test_a_foe_with_no_sheet_is_scented_and_hits_back_for_what_the_gm_says(table):
    table.add("Ada", moves=["scent-of-blood"])
    table.move("Ada", "hack-and-slash", target="someone", faces=(4, 4))
    table.answer(faces="3")
    counterattack = next(prompt for prompt in table.prompts if prompt.style == "offer")
    table.send(commands.Answer(counterattack.id))
    table.answer(their_damage="7")
    assert table.sheet("Ada")["hp"] == 16 - 7

    card = table.move("Ada", "deal-damage", target="someone")
    assert any("Scent of Blood d4" in line.text for line in table.state.cards[card.id].lines)
