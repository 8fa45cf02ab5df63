"""A move is tried by a hero who has what it takes."""

import pytest

from tenplus import games
from tenplus.analysis.odds import Odds
from tenplus.authoring.drafts import Attempt
from tenplus.authoring.trial import play
from tests.support.sketch import PACK, told

SKETCH = games.load(PACK)


def tried(move, band=None):
    return play(SKETCH, move, Attempt(seed=1, band=band)).cards[0]


def test_a_derived_stat_is_brought_to_plus_one_by_its_score():
    assert [(each.label, each.plus) for each in tried("hack").plays[0].roll.modifiers] == [("STR", 1)]


@pytest.mark.parametrize(
    ("move", "band", "words"),
    [("drink-potion", None, "Healing to Hero: 10"), ("cast", "10+", "Magic Missile"), ("moat", None, "Burn")],
)
def test_the_hero_has_the_thing_or_the_cost(move, band, words):
    card = tried(move, band)
    assert any(words in line for line in told(card))
    assert "ruling" not in [line.kind for line in card.plays[0].lines]


def test_the_odds_of_a_roll_with_its_stat_from_an_expression_cover_every_stat():
    odds = Odds(games.load("dungeon-world"), "hack-and-slash")
    assert odds.modifiers == range(-5, 5)
    assert [str(odds.at(plus).bands["6-"]) for plus in (-3, 0, 3)] == ["5/6", "5/12", "1/12"]
