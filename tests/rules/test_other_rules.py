"""The rules that lie outside any move, and their wording."""

import json

import pytest

from tenplus import games
from tenplus.rules.other_rules import advance_text, standing_rules, with_its_rules
from tenplus.rules.wording import condition_words, expression_words, step_words

SHEET = {"harm": {"npc": True}, "xp": {"label": "XP"}, "shaken": {"type": "flag"}, "oath": {"type": "flag"}}


def game_with(**keys):
    pack = {"format": 1, "id": "mine", "name": "Mine", "stats": {"grit": "Grit"}, "sheet": SHEET}
    return games.load_text(json.dumps(pack | keys))


def test_an_advance_is_told_with_what_its_text_leaves_out():
    grit = {"add": 1, "to": "grit"}
    advances = {
        "plain": {"text": "+1 Grit", "do": grit},
        "tough": {"text": "Toughen up", "if": "xp >= 2", "do": [grit, {"remove": 2, "from": "harm"}]},
    }
    game = game_with(advances=advances)
    assert [advance_text(game, each) for each in game.pack.advances.values()] == [
        "+1 Grit",
        "Toughen up (only if your XP is at least 2). Take +1 Grit. Lose 2 Harm.",
    ]


def test_a_playbooks_text_does_not_stand_for_its_rules():
    book = {
        "name": "Diver",
        "about": "You take harm well.",
        "changes": [{"plus": 1, "if": "harm >= 2"}],
        "triggers": {"hurt": {"when": "harm >= 3", "do": {"add": 1, "to": "xp"}}},
        "do": {"add": 2, "to": "xp"},
    }
    game = game_with(playbooks={"diver": book})
    assert with_its_rules(game, game.pack.playbooks["diver"]).splitlines() == [
        "You take harm well.",
        "When you roll, if your Harm is at least 2, take +1.",
        "As soon as your Harm is at least 3, take 1 XP.",
        "When you start, take 2 XP.",
    ]


def test_a_games_standing_rules():
    game = game_with(
        table={"fuel": {"default": 4, "max": 10, "resets": "session"}, "books": {"edit": "rules"}},
        kinds={"item": {"name": "Item", "fields": {"uses": {}}, "used_up": ["uses"]}},
        cap={"max": 3},
        requires=[{"need": "harm < 5", "else": "You are out cold."}],
        changes=[{"results": {"miss": {"add": 1, "to": "xp"}}}],
        triggers={"hurt": {"when": "harm >= 4", "do": {"set": "shaken", "to": True}}},
    )
    assert standing_rules(game) == [
        "The table shares Fuel, which starts at 4 and goes up to 10.",
        "With each new session, reset Fuel.",
        "Any Item is used up when it has no Uses left.",
        "A roll’s whole modifier never goes above +3.",
        "You can roll only if your Harm is less than 5.",
        "When you roll, on a miss, take 1 XP.",
        "As soon as your Harm is at least 4, mark Shaken.",
    ]


@pytest.mark.parametrize(("ruling", "is_told"), [("At 4 harm, mark Shaken.", False), ("Mark Shaken.", True)])
def test_a_house_ruling_stands_for_a_trigger_only_if_it_says_when(ruling, is_told):
    trigger = {"when": "harm >= 4", "do": {"set": "shaken", "to": True}}
    assert bool(standing_rules(game_with(house=[ruling], triggers={"hurt": trigger}))) == is_told


def test_wording_that_is_easily_stiff():
    loop = {"while": "xp >= 5", "do": {"remove": 5, "from": "xp"}}
    game = game_with(settings={"rest": {"label": "A long rest"}}, moves={"go": {"name": "Go", "do": loop}})
    assert step_words(game, game.moves["go"].do[0]) == "Repeat while your XP is at least 5: You lose 5 XP."
    assert expression_words(game, "settings.rest") == "the house rule “A long rest”"
    assert condition_words(game, "not shaken and oath") == "you are not Shaken and you have Oath marked"
    assert expression_words(game, "(npcs - target) where it.harm and not it.shaken and it.xp > 1") == (
        "the NPCs (except the target) who have any Harm, are not Shaken and whose XP is more than 1"
    )


def test_what_the_editor_writes_for_you_reads_as_it_was_offered():
    def kept(among, into):
        return {"ask": {"new": {"one_of": "Which?", "among": among, "into": into}}, "keep": True}

    steps = [kept("open_advances", "advances"), kept("learnable where it.playbook == playbook", "moves")]
    game = game_with(
        sheet=SHEET | {"gear": {"type": "list", "of": "item"}},
        kinds={"item": {"name": "Item", "fields": {"edge": {}}}},
        advances={"grow": {"text": "Grow", "do": steps}},
    )
    grow = game.pack.advances["grow"]
    assert step_words(game, grow.do[0]) == "You take an advance."
    assert advance_text(game, grow) == "Grow. Take an advance. Learn a move of your playbook."
    assert expression_words(game, "sum(gear, it.edge)") == "the total Edge in your Gear"
    assert expression_words(game, "max(0, highest(gear, it.edge) - target.xp)") == (
        "the highest Edge in your Gear minus the target’s XP (at least 0)"
    )


def test_a_trigger_for_each_entry_of_a_list_is_said_by_naming_the_list():
    hurts = {"hurts": {"type": "list", "choices": {"cut": "Cut"}}}
    cut = {"cut": {"when": "hurts has 'cut'", "do": {"add": 1, "to": "xp"}}}
    book = {"name": "Stoic", "about": "When you mark one of your hurts, mark XP.", "triggers": cut}
    game = game_with(sheet=SHEET | hurts, playbooks={"stoic": book})
    assert with_its_rules(game, game.pack.playbooks["stoic"]) == book["about"]
