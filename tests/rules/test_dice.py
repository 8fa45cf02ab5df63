"""One grammar for dice: what it reads, what it refuses, its odds, and its dice at the table."""

from fractions import Fraction

import pytest
from icepool import d

from tenplus import Refused, Table, TypedDice
from tenplus.analysis.odds import DiceOdds, Odds
from tenplus.engine.commands import RollDice
from tenplus.engine.state import GM_SEAT
from tenplus.engine.views.cards import card_view
from tenplus.games import load, load_text
from tenplus.rules.dice import parse_dice


@pytest.mark.parametrize(
    ("text", "oracle"),
    [
        ("2d6+2+1", 2 @ d(6) + 3),
        ("2d6 + -2", 2 @ d(6) - 2),
        ("2 D 6 − −2", 2 @ d(6) + 2),
        ("2d6+(-1)", 2 @ d(6) - 1),
        ("d10+d4", d(10) + d(4)),
        ("1 + d8 - 2d4kh", 1 + d(8) - d(4).highest(2, 1)),
        ("d8+0d4", d(8)),
        ("3d6kh2", d(6).highest(3, 2)),
        ("3d6 KL2 + 1", d(6).lowest(3, 2) + 1),
        ("3d6k2", d(6).highest(3, 2)),
        ("4d6dl1", d(6).highest(4, 3)),
        ("4d6dh", d(6).lowest(4, 3)),
        ("b[2d8]+2", d(8).highest(2, 1) + 2),
        ("B[2d10 + 2]", d(10).highest(2, 1) + 2),
        ("w[2d8]", d(8).lowest(2, 1)),
        ("w[2W8]+w6", d(8).lowest(2, 1) + d(6)),
        ("2W6", 2 @ d(6)),
        ("2к6", 2 @ d(6)),
        ("2k6+1", 2 @ d(6) + 1),
        ("d%", d(100)),
    ],
)
def test_dice_have_the_odds_that_icepool_gives(text, oracle):
    assert DiceOdds(text).totals == {total: oracle.probability(total) for total in oracle.outcomes()}
    assert parse_dice(str(parse_dice(text))) == parse_dice(text)


@pytest.mark.parametrize(
    ("text", "comment"),
    [
        ("2d6+1 Kick the door – hard", "Kick the door – hard"),
        ("2d6+1 klettern", "klettern"),
        ("2d6+1 damage, 2 piercing", "damage, 2 piercing"),
        ("2d6+1, to hit 3 goblins", "to hit 3 goblins"),
        ("2d6+1 [fire]", "[fire]"),
        ("2d6+1#+1 if d4", "+1 if d4"),
        ("2d6+1 урон", "урон"),
    ],
)
def test_a_comment_follows_the_dice(text, comment):
    formula = parse_dice(text)
    assert (str(formula), formula.comment) == ("2d6+1", comment)


@pytest.mark.parametrize(
    ("texts", "said"),
    [
        ("3 2d6|2d6 1|2d6 d4|2d6+1 2|2d6 x2|2d6 * 2|2d6 plus 1|2d6 fire +1|d8 and d4|2d6 adv", "is unclear"),
        ("|5|d|2d|4dF|2d6!|2d6²|2d6+|2d6+Cool|2d6+1.5|2d6+1,5|2d6r1|2d6d4|2d6+++1|b[2d8|hit 2d6", "not dice"),
        ("0d6|41d6|21d6+20d4|d1|d1001", "Roll from 1 to 40 dice"),
        ("2d6kh3|2d6kh0|2d6dl2", "must keep at least one die"),
        ("b[d8]", "Say how many"),
        ("d6+999999+1", "Add at most"),
        ("d6" + "+1" * 200, "at most 300 characters"),
    ],
)
def test_what_is_unclear_is_refused(texts, said):
    for text in texts.split("|"):
        with pytest.raises(ValueError, match=said):
            parse_dice(text)


def test_real_dice_for_any_formula():
    table = Table(load("tremulus"))
    table.send(command := RollDice("b[2d8] - d4 + 2 at the ogre", faces=(3, 7, 4)))
    card = table.state.cards[command.id]
    (line,) = card_view(table.game, table.state, GM_SEAT, card).plays[0].lines
    assert line.text == "at the ogre · b[2d8]-d4+2: 7 − 4 + 2 = 5 (dropped 3)"
    assert [(die.sides, die.kept) for die in line.dice] == [(8, False), (8, True), (4, True)]
    for faces, said in (((7, 5), "A d4 has no 5"), ((7,), "takes 2 dice, not 1"), ((1, 1, 1), "not 3")):
        with pytest.raises(Refused, match=said):
            table.send(RollDice("d10+d4", faces=faces))


PACK = """
format: 1
id: x
name: X
advantage: true
dice: "{dice}"
stats: {{brawn: Brawn}}
sheet: {{harm: {{min: 0}}}}
moves:
  swing:
    name: Swing
    roll: brawn
    after: [{{dice: "d6+{{brawn}}", as: damage}}, {{add: damage, to: harm}}]
  help:
    name: Help
    roll: brawn
    joins: {{when: after}}
    results: {{hit: [{{adjust: 1}}]}}
"""


@pytest.mark.parametrize(
    ("dice", "advantage", "faces", "total", "oracle"),
    [
        ("3d6kh2", 0, [1, 5, 4], 8, d(6).highest(3, 2)),
        ("3d6kh2", -1, [1, 5], 5, 2 @ d(6)),
        ("3d6kh2", -2, [1, 5, 4], 4, d(6).lowest(3, 2)),
        ("d8+d4+1", 1, [2, 8, 3], 11, d(8).highest(2, 1) + d(4) + 1),
        ("12-d6-d4", 1, [2, 6, 3], 6, 12 - d(6).lowest(2, 1) - d(4)),
    ],
)
def test_a_move_rolls_any_formula(dice, advantage, faces, total, oracle):
    game = load_text(PACK.format(dice=dice))
    table = Table(game, TypedDice([*faces, 4]))
    table.add("Ida", brawn=-1)
    card = table.move("Ida", "swing", advantage=advantage)
    assert card.plays[0].roll.total == total
    assert table.sheet("Ida")["harm"] == 3

    cell = Odds(game, "swing", helper=0).at(0, advantage)
    assert cell.bands["10+"] == (oracle >= 10).probability(True)
    helps = sum(chance for total, chance in DiceOdds(dice).totals.items() if total >= 7)
    assert cell.helped[0].bands["10+"] == cell.bands["10+"] + helps * Fraction(oracle.probability(9))
