import pytest

from tenplus import games
from tenplus.authoring import editing, released_form, trial
from tenplus.authoring.drafts import Attempt
from tenplus.authoring.released_form.form import MoveForm
from tenplus.authoring.released_form.from_move import MoveInForm
from tenplus.authoring.released_form.offers import offers
from tenplus.engine.dice import TypedDice
from tenplus.engine.playing import Table
from tenplus.errors import RequestError
from tenplus.importing import import_sheets, pasted
from tenplus.rules.moves import Move
from tests.support.sheets import ICE


def every_game():
    return [*map(games.load, games.bundled()), games.load_text(import_sheets([pasted(ICE)]).yaml)]


def write(game="tremulus", gm=True, **form):
    return released_form.edit_move(games.load(game), None, None, MoveForm(**{"name": "Dare"} | form), gm=gm)


def edit(move, change):
    game = games.load("tremulus")
    opened = released_form.open_move(game, move)
    form = opened.form.model_dump()
    change(form)
    return released_form.edit_move(game, move, opened.was, MoveForm(**form)).move, game.data["moves"][move]


def test_every_move_written_afresh_from_its_form_is_the_same_move():
    for game in every_game():
        for id in game.moves:
            old = editing.found_at(game.data, editing.address_of(game, id))
            reading = MoveInForm(old, offers(game, id))
            sent = MoveForm.model_validate_json(reading.form.model_dump_json())
            afresh = {
                key: value for key, value in (old | reading.writer.move(sent)).items() if value is not None
            }
            assert Move.model_validate(afresh) == Move.model_validate(old), id
            assert list(reading.written(sent).items()) == list(old.items()), id


def test_a_form_writes_a_move_as_a_person_would():
    effects = [
        {"kind": "hold", "amount": 2},
        {"kind": "forward", "amount": -1, "when": "they give chase", "on": "target"},
        {"kind": "procedure", "name": "shock", "given": {"amount": 2}},
        {"kind": "counter", "name": "Oil", "amount": -1},
    ]
    edited = write(
        trigger="When you dare",
        roll={"stats": {"might": "", "luck": ""}, "plus": -1},
        results=[
            {"band": "10+", "text": "You do.", "steps": effects},
            {"band": "7-9", "steps": [{"kind": "choose", "by": "gm"}]},
            {"band": "6-"},
        ],
        options=[
            {"text": "Bleed", "steps": [{"kind": "track", "name": "harm"}]},
            {"text": "Flee"},
            {"text": ""},
        ],
    )
    assert edited.move == {
        "name": "Dare",
        "trigger": "When you dare",
        "target": "Who?",
        "roll": {"stat": ["might", "luck"], "modifiers": [{"label": "Dare", "plus": -1}]},
        "results": {
            "10+": [
                "You do.",
                {"hold": 2},
                {"forward": -1, "when": "they give chase", "for": "target"},
                {"call": "shock", "with": {"amount": 2}},
                {"remove": 1, "from": "counters['Oil']"},
            ],
            "7-9": {"choose": 1, "by": "gm"},
        },
        "options": {"bleed": {"text": "Bleed", "do": {"add": 1, "to": "harm"}}, "flee": "Flee"},
    }
    table = Table(edited.game, TypedDice([6, 5]))
    ash, bo = table.add("Ash", counters={"Oil": 3}), table.add("Bo")
    table.move(ash, "dare", target=bo, stat="might")
    assert (table.sheet(ash)["shock"], table.sheet(ash)["counters"]) == (2, {"Oil": 2})
    assert sorted(standing.who for standing in table.state.standing.values()) == sorted([ash, bo])


def test_steps_that_the_form_cannot_show_survive_an_edit_beside_them():
    def add_hold(form):
        assert [step["kind"] for step in form["results"][0]["steps"]] == ["kept", "kept"]
        form["results"][0]["steps"].append({"kind": "hold"})

    new, old = edit("convince", add_hold)
    assert new == old | {"results": old["results"] | {"10+": [*old["results"]["10+"], {"hold": 1}]}}


def test_a_reworded_option_keeps_its_id_and_its_steps():
    new, old = edit("threaten", lambda form: form["options"][0].update(text="Stand and take it"))
    assert new["options"] == old["options"] | {"defy": old["options"]["defy"] | {"text": "Stand and take it"}}


def test_braces_in_a_form_are_text_except_for_two_names():
    edited = write(before={"text": "{you} reads {target.notes}, {{you}} and {"}, target="required")
    table = Table(edited.game)
    card = table.move(table.add("Ash"), "dare", target=table.add("Mayor", npc=True, notes="a secret"))
    assert card.plays[0].lines[-1].text == "Ash reads {target.notes}, {Ash} and {"
    assert (
        released_form.open_move(edited.game, "dare").form.before.text
        == "{you} reads {target.notes}, {{you}} and {"
    )


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ({"name": " "}, "Give the move a name"),
        ({"roll": {"stats": {"sharp": ""}}}, "no stat called “sharp”"),
        ({"before": {"steps": [{"kind": "kept", "ref": "step-0"}]}}, "does not have"),
        ({"before": {"steps": [{"kind": "track", "name": "settings.lesser_finds"}]}}, "no track called"),
        ({"before": {"steps": [{"kind": "counter", "name": "a'] or ['b"}]}}, "no quotes"),
        ({"before": {"steps": [{"kind": "forward", "amount": "advantage"}]}}, "no Advantage"),
        ({"before": {"steps": [{"kind": "choose"}]}}, "choose from"),
        (
            {"before": {"steps": [{"kind": "choose", "count": 2}]}, "options": [{"text": "A"}]},
            "2 from a list of 1",
        ),
        ({"roll": {}, "results": [{"band": "8-9", "text": "Hm."}]}, "7 has no result"),
    ],
)
def test_a_form_that_cannot_be_played_says_why(form, reason):
    with pytest.raises(RequestError, match=reason):
        write(**form)


def test_every_bundled_move_can_be_tried_or_says_why_not():
    for game in every_game():
        for id, move in game.moves.items():
            if move.by == "rules":
                with pytest.raises(RequestError, match=r"(?i)try"):
                    trial.play(game, id, Attempt())
                continue
            band = game.bands(id)[0].id if move.roll else None
            plays = trial.play(game, id, Attempt(band=band, seed=1)).cards[0].plays
            # A move that joins a roll is tried on one.
            play = next(each for each in plays[1:] if each.move == id) if move.joins else plays[0]
            assert play.title == move.name
            assert play.roll is None or play.roll.band == band


def test_a_reworded_option_keeps_the_expressions_that_it_had_and_gains_none():
    old = {"name": "Dare", "options": {"pay": "Pay {lore}"}}
    reading = MoveInForm(old, offers(games.load("tremulus")))
    option = reading.form.options[0].model_copy(update={"text": "Give {lore}, not {harm}"})
    written = reading.written(reading.form.model_copy(update={"options": [option]}))
    assert written["options"] == {"pay": "Give {lore}, not {{harm}"}
