"""Examples of whole playbooks: what they can say, how they fail, and what they are told they leave out."""

import pytest

from tenplus import load
from tenplus.analysis.examples.coverage import left_out
from tenplus.analysis.examples.format import Example
from tenplus.analysis.examples.running import run_example
from tenplus.analysis.examples.suite import run_suite
from tests.support.sketch import PACK

GAME = load(str(PACK))
HACK = {"by": "Brann", "move": "hack", "target": "Ogre", "dice": [5, 5, 3]}


def played(brann, *steps):
    cast = {"Brann": brann, "Ogre": {"npc": True}}
    return run_example(GAME, Example.model_validate({"name": "one", "cast": cast, "play": [*steps]}))


def test_the_sketchs_examples_pass():
    report = run_suite(str(PACK))
    assert (report.passed, report.failures) == (4, [])


@pytest.mark.parametrize(
    ("brann", "more", "failure"),
    [
        ({"gear": ["long-swrod"]}, {}, "no item called long-swrod. Did you mean long-sword?"),
        ({"gear": [{"weight": 1}]}, {}, "needs an entry or a name"),
        ({"gear": [{"entry": "rations", "use": 1}]}, {}, "Rations has no field called use"),
        ({"str": 2}, {}, "cannot set Brann’s str"),
        ({}, {"offers": ["hit back"]}, "no offer says “hit back” (open now: none)"),
        (
            {"moves": ["fighter-human"]},
            {"claims": ["grit"]},
            "claim grit (open now: the claim fighter-human)",
        ),
        ({"gear": ["potion", "potion"]}, {"expect": {"Brann": {"gear": ["potion"]}}}, "Brann’s gear to be"),
        ({"gear": ["potion"]}, {"expect": {"Brann": {"gear": {"potion": 2}}}}, "2 of potion"),
        ({}, {"expect": {"Brann": {"gear": {"rations": {"uses": 0}}}}}, "rations in Brann’s gear"),
        ({"gear": ["rations"]}, {"expect": {"Brann": {"gear": {"rations": {"uses": 4}}}}}, "but it is 5"),
    ],
)
def test_a_wrong_example_fails_and_says_why(brann, more, failure):
    assert failure in played(brann, HACK | more).failure


@pytest.mark.parametrize(
    ("gap", "brann", "step"),
    [
        ("Merciless: never applied", {"moves": ["merciless"]}, HACK | {"dice": [5, 5, 3, 1]}),
        ("Human: never applied", {"moves": ["fighter-human"]}, HACK | {"claims": ["Human"], "dice": [5] * 4}),
        ("Lucky ring: never applied", {}, {"set": {"Brann": {"gear": ["lucky-ring"]}}}),
        ("Hack: never presses “They hit back”", {}, HACK | {"dice": [4] * 4, "offers": ["hit back"]}),
        ("The advance nova.flare: never taken", {"playbook": "nova"}, {"by": "Brann", "move": "advance"}),
        (
            "Magic Missile: never used",
            {"moves": ["cast"], "prepared": ["missile"]},
            {"by": "Brann", "move": "cast", "dice": [5, 5, 1, 1]},
        ),
    ],
)
def test_a_part_of_the_pack_is_left_out_until_it_is_played(gap, brann, step):
    # Here the offer is made and the claim is open, but nobody takes them up.
    short = played({"moves": ["fighter-human"], "prepared": ["missile"]}, HACK | {"dice": [4, 4, 3]})
    whole = played(brann, step)
    assert (short.failure, whole.failure) == ("", "")
    assert gap in left_out(GAME, short.events, short.reached)
    assert gap not in left_out(GAME, whole.events, whole.reached)
