"""Whole playbooks and whole games, as read back from their PDFs."""

from pathlib import Path

import pytest

from tenplus import Table, games
from tenplus.engine.commands import CreateCharacter, Edit, FillBond
from tenplus.engine.state import GM_SEAT
from tenplus.engine.views import sheet_view
from tenplus.printing import blank_sheet, character_sheet, moves_sheet
from tests.support import pdfs

SKETCH = Path(__file__).parents[1] / "support/packs/sketch.yaml"


def missing(read, wanted):
    return [words for words in wanted if words not in read]


def test_a_character_follows_the_packs_sections_with_pools_things_and_moves():
    table = Table(games.load(SKETCH))
    answers = {
        "playbook": "fighter",
        "strength": 16,
        "intelligence": 9,
        "race": "fighter-human",
        "kit": "purse",
    }
    table.send(CreateCharacter("Brann", answers=answers))
    brann = next(id for id, sheet in table.state.sheets.items() if sheet.name == "Brann")

    def printed():
        return pdfs.read(character_sheet(table.game, sheet_view(table.game, table.state, GM_SEAT, brann)).pdf)

    assert "owes me their life." in printed()
    table.send(Edit(brann, "hp", value=18))
    table.send(FillBond(brann, 1, table.add("Isolde")))
    read = printed()
    wanted = ["18 / 26", "Strength 16", "Rations ration, Uses 5, Weight 1", "I have sworn to protect Isolde."]
    assert (
        missing(
            read,
            [*wanted, "Once a battle, have any damage rolled again.", "Healing potion ×2", "Drink a Potion"],
        )
        == []
    )
    assert "owes me their life." not in read
    page = read.pages[0].lower()
    assert page.index("body") < page.index("reroll used") < page.index("gear") < page.index("bonds")


@pytest.mark.parametrize(
    ("playbook", "wanted"),
    [
        (
            "fighter",
            [
                "Brann · Isolde",
                "weary",
                "Hand out 16 and 9.",
                "Gear: Rations, Long sword",
                "Two potions and 22 coins",
                "owes me their life.",
                "replaces Merciless",
                "needs Iron Hide",
                "Reroll used",
            ],
        ),
        ("wizard", ["Your first spells (choose 1)", "Bolts leap from your fingers."]),
        (
            "nova",
            [
                "Strength 9, Intelligence 16; or Strength 13",
                "Unlock a flare",
                "costs 1 Burn",
                "2 uses a session",
            ],
        ),
    ],
)
def test_a_blank_playbook_has_all_that_making_and_growing_one_takes(playbook, wanted):
    assert missing(pdfs.read(blank_sheet(games.load(SKETCH), playbook=playbook).pdf), wanted) == []


@pytest.mark.parametrize(("id", "playbook"), [("dungeon-world", "ranger"), ("masks", "doomed")])
def test_a_whole_game_and_one_of_its_playbooks_leave_nothing_out(id, playbook):
    game = games.load(id)
    whole = pdfs.text(moves_sheet(game).pdf)
    names = [move.name for move in game.moves.values()] + [
        each.entry.name for each in game.catalogue.values() if each.kind in game.pack.kinds
    ]
    names += [name for book in game.pack.playbooks.values() for name in (book.name, *book.names)]
    assert missing(whole, ["".join(name.split()) for name in names]) == []

    book = game.pack.playbooks[playbook]
    alone = pdfs.read(blank_sheet(game, "letter", playbook).pdf)
    texts = [move.text for move in book.moves.values()] + [advance.text for advance in book.advances.values()]
    assert missing(alone, texts) == []
    assert alone.smallest >= 8
    assert alone.margin > 15


SMALL_GAME = """
format: 1
id: small
name: Small
stats: {grit: Grit}
sheet:
  harm: {max: 5, show: boxes, about: At 5 you go under.}
  luck: {default: 3, max: 4, show: pool}
  gear: {type: list, of: item}
  age: {default: 77}
creation: {ask: {age: {number: Your age, default: 20}}}
table: {fuel: {default: 4}}
kinds: {item: {name: Item, fields: {uses: {}}}}
catalogue: {item: {flares: {name: Flares, text: Bright red., uses: 3, do: {forward: 1}}}}
playbooks:
  diver:
    name: Diver
    values: {gear: [flares]}
    changes: [{plus: 1, if: harm >= 2}]
    advances: {tough: {text: Toughen up, do: {remove: 2, from: harm}}}
"""


def test_a_small_game_its_playbook_and_its_character_are_printed_with_all_their_rules():
    game = games.load_text(SMALL_GAME)
    rules = ["Toughen up. Lose 2 Harm.", "Uses 3", "When it is used, take +1 forward.", "Harm is at least 2"]
    assert missing(pdfs.read(moves_sheet(game).pdf), [*rules, "The table shares Fuel"]) == []
    rules += ["At 5 you go under.", "3 / 4"]
    assert missing(pdfs.read(blank_sheet(game, playbook="diver").pdf), [*rules, "77"]) == ["77"]
    table = Table(game)
    table.send(CreateCharacter("Ash", answers={"playbook": "diver", "grit": 0}))
    ash = next(id for id, sheet in table.state.sheets.items() if sheet.name == "Ash")
    assert (
        missing(pdfs.read(character_sheet(game, sheet_view(game, table.state, GM_SEAT, ash)).pdf), rules)
        == []
    )
