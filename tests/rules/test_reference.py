from pathlib import Path

from tenplus import load
from tenplus.rules.reference import describe

SKETCH = Path(__file__).parents[1] / "support/packs/sketch.yaml"


def test_a_moves_list_follows_the_last_band_that_picks_from_it():
    passages = describe(load("hogwarts-tng"), "heal-with-magic").passages
    assert [(passage.band, len(passage.options)) for passage in passages] == [
        ("hit", 0),
        ("10+", 0),
        ("7-9", 0),
        ("", 2),
        ("6-", 0),
    ]


def test_questions_are_listed_whether_or_not_they_are_rolled():
    assert len(describe(load("hogwarts-tng"), "avoid-or-resist-damage").ways) == 3
    assert len(describe(load("chasing-adventure"), "end-of-session").ways) == 3


def test_a_move_tells_what_it_takes_to_learn_and_to_make():
    game = load(SKETCH)
    assert describe(game, "bloodthirsty").to_learn == ("level 3", "replaces Merciless")
    assert describe(game, "grit").to_learn == ("level 2", "needs Iron Hide")
    assert describe(game, "moat").to_make == ("costs 1 Burn",)
    assert describe(game, "snatch").to_make == ("2 uses a session",)


def test_an_offer_is_told_under_its_band():
    assert [(each.band, each.offers) for each in describe(load(SKETCH), "hack").passages] == [
        ("hit", ()),
        ("7-9", ("They hit back. The target deals Damage to you.",)),
    ]
