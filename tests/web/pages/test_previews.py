"""The preview beside the editor's form."""

import re
from fractions import Fraction

import pytest

from tenplus import games
from tenplus.authoring.stat_odds import stat_odds
from tenplus.rules.loading import game_from_data
from tenplus.web.preview_jobs import of_part

PAGES = (
    "game",
    "dice",
    "stats",
    "sheet",
    "npc",
    "table",
    "settings",
    "creation",
    "screen",
    "fronts",
    "rules",
)
COLLECTIONS = (
    "moves",
    "traits",
    "playbooks",
    "kinds",
    "random_tables",
    "ready_made",
    "procedures",
    "amounts",
)
EMPTY = {"format": 1, "id": "empty", "name": "Empty"}


def shown(game, part, playbook=None):
    return " ".join(re.sub(r"<[^>]*>", " ", of_part(game, part, playbook, "/games/it")).split())


def some_parts(data):
    """Every page, and the first and last of each collection."""
    collections = {name: data.get(name, {}) for name in (*COLLECTIONS, "races")}
    collections |= {f"catalogue/{kind}": entries for kind, entries in data.get("catalogue", {}).items()}
    for id, playbook in data.get("playbooks", {}).items():
        collections[f"playbooks/{id}/moves"] = playbook.get("moves", {})
    ends = {name: list(entries)[:1] + list(entries)[-1:] for name, entries in collections.items()}
    return [*PAGES, *(f"{name}/{id}" for name, ids in ends.items() for id in ids)]


@pytest.mark.parametrize("id", [None, *games.bundled()])
def test_each_kind_of_part_has_a_preview(id):
    game = games.load(id) if id else game_from_data(EMPTY)
    for part in some_parts(game.data):
        words = shown(game, part)
        assert words, part
        assert not re.search("No preview|mostly blank", words), (part, words)


def test_the_sheet_is_that_of_the_chosen_playbook():
    game = games.load("dungeon-world")
    assert "Spellbook" in shown(game, "sheet", "wizard")
    assert "Spellbook" not in shown(game, "sheet", "fighter")


def test_the_odds_count_the_moves_own_modifier_for_each_value_of_its_stat():
    roll = {"stat": "wits", "modifiers": [{"label": "Dark", "plus": -1}]}
    move = {"name": "Peer", "roll": roll, "results": dict.fromkeys(("10+", "7-9", "6-"), "So be it.")}
    game = game_from_data(
        EMPTY | {"stats": {"wits": "Wits"}, "stat_range": {"min": 0, "max": 2}, "moves": {"peer": move}}
    )
    strong = {added: row["10+"] for added, row in stat_odds(game, "peer").rows.items()}
    assert strong == {0: Fraction(3, 36), 1: Fraction(6, 36), 2: Fraction(10, 36)}
    assert "+2 27.8% 44.4% 27.8%" in shown(game, "moves/peer")


def test_a_part_that_is_gone_says_so():
    assert "not in the game any more" in shown(game_from_data(EMPTY), "moves/gone")
