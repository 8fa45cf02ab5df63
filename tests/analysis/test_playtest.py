"""The report on a campaign whose rules change as it is played."""

import json
from random import Random

import pytest

from tenplus import games
from tenplus.analysis import limits
from tenplus.analysis.differing_lines import differing
from tenplus.analysis.playtest import playtests
from tenplus.authoring.part_words import value_words
from tenplus.engine.commands import Mark, TakePack
from tenplus.engine.playing import Table
from tenplus.engine.state import GM_SEAT
from tenplus.rules.sharing import games_from

PACK = """
format: 1
id: mine
name: Mine
stats: {grit: Grit, wits: Wits}
sheet:
  gold: {min: 0}
moves:
  dig:
    name: Dig
    trigger: When you dig
    roll: grit
    results:
      10+: {add: 2, to: gold}
      miss: The roof creaks.
  pray: {name: Pray, do: Nothing answers.}
"""
HIT, MISS = (6, 6), (1, 1)


def with_move(text, name, id=""):
    return f"{text}  {id or name.lower()}: {{name: {name}, roll: wits}}\n"


class Campaign(Table):
    def __init__(self, text=PACK):
        super().__init__(games.load_text(text))
        self.log, self.games = [], {self.game.revision: self.game}
        self.add("Ana")
        self.send(Mark("session-start"))

    def send(self, command, seat=GM_SEAT):
        self.log.append(super().send(command, seat))
        return self.log[-1]

    def change(self, text):
        self.game = games.load_text(text)
        self.games[self.game.revision] = self.game
        self.send(TakePack())

    def roll(self, move, *throws):
        for faces in throws:
            self.move("Ana", move, faces=faces)

    def report(self):
        return playtests(self.log, games_from(lambda id: json.dumps(self.games[id].data)), {}, value_words)


def made(playtest):
    return {move.name: move.made for move in playtest.report.moves}


def told(change):
    return [(each.how, each.name) for each in change.altered]


def counts(move):
    return move and [band.count for band in move.bands]


def test_an_evening_with_moves_written_between_its_rolls_is_one_report():
    campaign, text = Campaign(), PACK
    campaign.roll("dig", HIT, MISS)
    for name in ("Haggle", "Sneak", "Climb"):
        campaign.change(text := with_move(text, name))
        campaign.roll(name.lower(), HIT)
        campaign.roll("dig", HIT)
    tests = campaign.report()
    total = tests.total.report
    assert (total.rolls, total.sessions, total.never_made) == (8, 1, ("Pray",))
    assert made(tests.total) == {"Dig": 5, "Haggle": 1, "Sneak": 1, "Climb": 1}
    assert not any(move.mixed for move in total.moves)
    (gold,) = total.tracks
    assert (gold.up.value, [level.mean.value for level in gold.levels]) == (8, [8])
    assert [told(change) for change in tests.changes] == [
        [("added", n)] for n in ("Haggle", "Sneak", "Climb")
    ]
    assert [test.report.rolls for test in tests.revisions] == [2, 2, 2, 2]


def test_a_changed_move_is_told_in_words_and_counted_before_and_after():
    campaign = Campaign()
    campaign.roll("dig", MISS)
    campaign.change(text := with_move(PACK, "Sneak"))
    campaign.roll("dig", MISS)
    campaign.change(text.replace("roll: grit", "roll: wits").replace("add: 2", "add: 3"))
    campaign.roll("dig", HIT, HIT, HIT)
    tests = campaign.report()
    (dig,) = tests.changes[1].altered
    assert (dig.how, counts(dig.before), counts(dig.after)) == ("changed", [0, 0, 2], [3, 0, 0])
    read, reads = " ".join(dig.read), " ".join(dig.reads)
    assert [word in read for word in ("Grit", "2 Gold", "Wits", "creaks")] == [True, True, False, False]
    assert [word in reads for word in ("Wits", "3 Gold", "Grit", "creaks")] == [True, True, False, False]
    assert [(move.made, move.mixed) for move in tests.total.report.moves] == [(5, True)]


@pytest.mark.parametrize(
    ("old", "new", "expected", "mixed"),
    [
        ("When you dig", "When you delve", [("reworded", "Dig")], False),
        ("roof creaks", "roof groans", [("reworded", "Dig")], False),
        ("name: Dig", "name: Delve", [("renamed", "Delve")], False),
        ("roll: grit", "roll: {stat: grit}", [], False),
        ("id: mine", "id: pit\ndice: 2d6", [], False),
        ("grit: Grit", "grit: {label: Guts}", [("renamed", "Guts")], False),
        ("{min: 0}", "{min: 0, max: 9}", [("changed", "Gold")], False),
        ("id: mine", "id: mine\ndice: 2d8", [("changed", "Dice"), ("affected", "Dig")], True),
        (
            "id: mine",
            "id: mine\nchanges: [{plus: 1}]",
            [("changed", "Standing changes"), ("affected", "Dig")],
            True,
        ),
    ],
)
def test_figures_are_told_apart_only_by_a_change_to_how_a_move_plays(old, new, expected, mixed):
    text = with_move(PACK, "Sneak")  # which is never made, and so is not listed as affected
    campaign = Campaign(text)
    campaign.roll("dig", HIT)
    campaign.change(text.replace(old, new))
    campaign.roll("dig", HIT)
    tests = campaign.report()
    assert [each for change in tests.changes for each in told(change)] == expected
    assert [(move.made, move.mixed) for move in tests.total.report.moves] == [(2, mixed)]


def test_a_move_is_followed_through_a_new_id_and_kept_once_it_is_removed():
    campaign = Campaign(with_move(PACK, "Sneak"))
    campaign.roll("dig", HIT)
    campaign.roll("sneak", MISS)
    campaign.change(PACK.replace("  dig:", "  delve:").replace("name: Dig", "name: Delve"))
    campaign.roll("delve", HIT)
    tests = campaign.report()
    moves = [(move.name, move.made, move.formerly, move.removed) for move in tests.total.report.moves]
    assert moves == [("Delve", 2, ("Dig",), False), ("Sneak", 1, (), True)]
    assert told(tests.changes[0]) == [("renamed", "Delve"), ("removed", "Sneak")]


def test_a_name_that_two_moves_share_is_not_both_made_and_never_made():
    campaign = Campaign(with_move(with_move(PACK, "Dare"), "Dare", id="dare-2"))
    campaign.roll("dare", HIT)
    assert campaign.report().total.report.never_made == ("Dig", "Pray")


def test_rolls_keep_the_bands_that_they_fell_in():
    campaign = Campaign()
    campaign.roll("dig", HIT, (4, 4))
    campaign.change(PACK.replace("10+", "11+") + "bands: {11+: Good, 7-10: Fair, 6-: Poor}")
    campaign.roll("dig", (5, 5), MISS)
    (dig,) = campaign.report().total.report.moves
    assert {band.band: band.count for band in dig.bands} == {"11+": 0, "10+": 1, "7-10": 1, "7-9": 1, "6-": 1}


def test_revisions_with_no_play_between_are_one_change_and_the_last_need_not_be_played():
    campaign = Campaign()
    campaign.roll("dig", HIT)
    campaign.change(with_move(PACK, "Draft"))
    campaign.change(with_move(PACK.replace("add: 2", "add: 4"), "Sneak"))
    (change,) = campaign.report().changes
    assert (change.revisions, change.played) == (2, False)
    assert told(change)[0] == ("changed", "Dig")
    assert "Draft" not in campaign.report().total.report.never_made


def test_a_large_change_is_named_whole_and_told_in_part():
    campaign, text = Campaign(), PACK
    campaign.roll("dig", HIT)
    for n in range(limits.PARTS_TOLD + 2):
        text = with_move(text, f"New{n}")
    campaign.change(text)
    (change,) = campaign.report().changes
    assert [bool(each.reads) for each in change.altered] == [True] * limits.PARTS_TOLD + [False] * 2


def test_a_differing_line_comes_with_those_that_it_is_under():
    old = ["Roll", "Results:", "  10+:", "    Gain 1", "    Hold 1", "  6-:", "    Gain 1"]
    new = ["Roll", "Results:", "  10+:", "    Gain 2", "    Hold 1", "  6-:", "    Lose 1"]
    assert differing(old, new)[1] == ("Results:", "  10+:", "    Gain 2", "  6-:", "    Lose 1")
    assert differing([], list(map(str, range(99))))[1][limits.LINES_TOLD :] == ("…",)


@pytest.mark.parametrize("seed", range(3))
def test_the_total_is_what_was_played_whatever_the_rules_went_through(seed):
    random, campaign, played = Random(seed), Campaign(), {}
    versions = [
        PACK,
        with_move(PACK, "Sneak"),
        with_move(PACK.replace("add: 2", "add: 3"), "Sneak", id="creep"),
    ]
    for _ in range(60):
        if (chance := random.random()) < 0.25:
            campaign.change(random.choice(versions))
        elif chance < 0.3:
            campaign.send(Mark("session-start"))
        else:
            id = random.choice([id for id in campaign.game.moves if id != "pray"])
            campaign.roll(id, random.choice((HIT, MISS)))
            name = campaign.game.moves[id].name
            played[name] = played.get(name, 0) + 1
    tests = campaign.report()
    assert made(tests.total) == played
    assert (
        tests.total.report.rolls == sum(test.report.rolls for test in tests.revisions) == sum(played.values())
    )
    assert tests.total.report.tracks[0].levels[-1].mean.value == campaign.sheet("Ana")["gold"]
