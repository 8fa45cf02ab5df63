import multiprocessing
from random import Random

import pytest

from tenplus import games
from tenplus.analysis.bots import Bots
from tenplus.analysis.estimates import Estimate, mean, share
from tenplus.analysis.odds import BadQuestion
from tenplus.analysis.policy import Policy
from tenplus.analysis.simulation import Variant, simulate
from tenplus.engine.dice import SeededDice
from tenplus.engine.playing import Table

#: Small enough that each figure can be worked out by hand.
MINE = """
format: 1
id: mine
name: Mine
sheet:
  gold: {min: 0}
  dust: {min: 0}
settings:
  yield: {default: 1, min: 1, max: 9}
triggers:
  choking: {when: dust >= 4, do: {make: cough}}
moves:
  dig:
    name: Dig
    roll: nothing
    results:
      10+: {add: settings.yield, to: gold}
      7-9:
        choose: 1
        options:
          rest: Rest
          vein: {text: Follow the vein, if: gold > 9000}
    after: {add: 1, to: dust}
  cough: {name: Cough, do: {set: dust, to: 0}}
  pray: {name: Pray, do: {forward: 0}}
"""
SOLO = Policy(players=1, weights={"Pray": 0})


def within(estimate, value):
    return estimate.low <= value <= estimate.high


@pytest.fixture(scope="module")
def mine():
    return games.load_text(MINE)


def test_the_report_has_the_figures_that_the_rules_imply(mine):
    result = simulate([Variant(mine)], 50, policy=SOLO, workers=0)
    (report,) = result.reports
    dig, cough = report.moves
    assert (report.sessions, report.rolls, dig.made, cough.made) == (50, 1000, 1000, 250)
    assert all(within(band.share, n / 36) for band, n in zip(dig.bands, (6, 15, 15), strict=True))
    effects = {effect.label: effect.mean for effect in dig.effects}
    assert effects["Dust"] == Estimate(1, 1, 1)
    assert effects["Gold"].value == dig.bands[0].count / 1000
    assert [(effect.label, effect.mean.value) for effect in cough.effects] == [("Dust", -4)]
    gold, dust = report.tracks
    assert (dust.up.value, dust.down.value, gold.down.value) == (20, 20, 0)
    assert [level.session for level in gold.levels] == [1, 2, 3, 4, 5]
    assert gold.levels[-1].mean.value == dig.bands[0].count / 10
    assert [(firing.id, firing.per_session.value) for firing in report.triggers] == [
        ("choking", 5),
        ("cough", 5),
    ]
    assert report.never_made == ("Pray",)
    assert [option.text for option in report.never_offered] == ["Follow the vein"]
    assert "You set these weights: Pray 0." in result.policy


def test_weights_set_how_often_a_move_is_made(mine):
    (report,) = simulate([Variant(mine)], 30, policy=Policy(weights={"pray": 3}), workers=0).reports
    assert within(next(move for move in report.moves if move.id == "pray").per_session, 15)


def test_a_house_rule_shows_in_what_it_touches_and_nowhere_else(mine):
    result = simulate([Variant(mine), Variant(mine, {"yield": "5"})], 30, policy=SOLO, workers=0)
    changed = {(d.subject, d.figure): d for d in result.differences if d.change.value}
    assert changed.keys() == {("Dig", "Gold, each time"), ("Gold", "gained a session")}
    assert all(
        d.clear and d.second.value == pytest.approx(5 * d.first.value, abs=0.001) for d in changed.values()
    )
    assert sum(d.clear for d in result.differences) == 2


def test_a_seed_gives_one_result_on_any_number_of_cores():
    game, policy = games.load("chasing-adventure"), Policy(moves=8, campaign=2)
    alone = simulate([Variant(game)], 5, 7, policy, workers=0)
    assert simulate([Variant(game)], 5, 7, policy, workers=2) == alone
    assert simulate([Variant(game)], 5, 8, policy, workers=0).reports != alone.reports
    assert alone.reports[0].sessions == 5


def test_stopping_leaves_no_process_behind(mine):
    def stop(done, total):
        raise KeyboardInterrupt

    before = set(multiprocessing.active_children())
    with pytest.raises(KeyboardInterrupt):
        simulate([Variant(mine)], 20_000, workers=1, progress=stop)
    assert set(multiprocessing.active_children()) <= before


def test_a_worker_that_dies_is_an_error_and_not_a_hang(mine):
    before = set(multiprocessing.active_children())

    def kill(done, total):
        for worker in set(multiprocessing.active_children()) - before:
            worker.kill()

    with pytest.raises(BadQuestion, match="was stopped"):
        simulate([Variant(mine)], 500, policy=Policy(moves=200, campaign=50), workers=1, progress=kill)


@pytest.mark.parametrize("id", games.bundled())
def test_bots_make_characters_by_the_rules_and_all_that_panels_offer_is_accepted(id):
    bots = Bots(Table(games.load(id), SeededDice(id)), id)
    bots.play_session()
    bots.play_session()
    assert not bots.refusals
    assert not bots.state.prompts
    assert len(bots.active("pc")) == 3


def test_a_packs_mistakes_are_reported_and_an_endless_question_ends():
    broken = MINE + (
        "  spin: {name: Spin, do: {while: 'true', do: {add: 0, to: gold}}}\n"
        "  nag: {name: Nag, do: {while: 'true', do: {ask: {sure: {yes_no: Sure}}}}}\n"
    )
    policy = Policy(moves=1, weights={"dig": 0, "pray": 0, "spin": 1000})
    result = simulate([Variant(games.load_text(broken))], 1, policy=policy, workers=0)
    assert [move.name for move in result.reports[0].moves] == ["Nag"]
    assert [mistake.partition(":")[0] for mistake in result.mistakes] == ["Spin"]


@pytest.mark.parametrize(
    ("settings", "sessions", "policy", "reason"),
    [
        ({}, 20_001, Policy(), "1 to 20,000 sessions"),
        ({}, 1, Policy(players=0), "from 1 to 8"),
        ({}, 1, Policy(weights={"digg": 1}), "Did you mean dig"),
        ({}, 1, Policy(weights={"dig": float("nan")}), "from 0 to 1,000"),
        ({"yeild": 2}, 1, Policy(), "Did you mean yield"),
        ({"yield": "lots"}, 1, Policy(), "whole number"),
        ({"yield": 10}, 1, Policy(), "no further than 9"),
    ],
)
def test_bad_input_is_refused_before_any_play(mine, settings, sessions, policy, reason):
    with pytest.raises(BadQuestion, match=reason):
        simulate([Variant(mine, settings)], sessions, policy=policy)


def test_intervals_match_the_textbook():
    assert share([(8, 10)]) == Estimate(0.8, 0.4902, 0.9433)
    found = mean([(n, 1) for n in (2, 4, 4, 4, 5, 5, 7, 9)])
    assert (found.value, found.low, found.high) == pytest.approx((5, 3.2125, 6.7875), abs=0.001)
    assert mean([(3, 2)]) == Estimate(1.5)


def test_intervals_hold_the_truth_as_often_as_they_claim_though_campaigns_differ():
    random, held = Random(1), {share: 0, mean: 0}
    for _ in range(400):
        luck = [random.choice((0.1, 0.3, 0.5)) for _ in range(20)]
        samples = [(sum(random.random() < chance for _ in range(30)), 30) for chance in luck]
        for estimate in held:
            held[estimate] += within(estimate(samples), 0.3)
    assert all(0.92 <= count / 400 <= 0.98 for count in held.values()), held


def test_games_with_other_stats_dice_and_bands_are_compared_by_what_they_share(mine):
    other = games.load_text("""
    format: 1
    id: pit
    name: Pit
    dice: 1d4
    bands: {4+: Good, 3-: Bad}
    stats: {nerve: Nerve}
    sheet: {coin: {label: Gold}}
    moves:
      delve: {name: Dig, roll: nothing, results: {4+: {add: 1, to: coin}}}
      pray: {name: Sing, do: La la.}
    """)
    result = simulate([Variant(mine), Variant(other)], 20, policy=SOLO, workers=0)
    overall = {(each.subject, each.figure): each for each in result.overall}
    misses, weak = overall["All rolls", "misses"], overall["All rolls", "weak hits"]
    assert within(misses.first, 15 / 36) and within(misses.second, 3 / 4) and misses.clear
    assert weak.second.value == 0
    shared = {(each.subject, each.figure): each.shared for each in result.differences}
    assert shared["Dig", "times a session"] and shared["Gold", "gained a session"]
    assert not shared["Dig", "rolls of 10+"] and not shared["Dust", "gained a session"]
    assert result.own_moves == (("Cough",), ())
