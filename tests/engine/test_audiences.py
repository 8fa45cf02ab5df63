"""What is in the log keeps the audience that it had."""

from dataclasses import replace

import pytest

from tenplus import Refused, Seat, table_view
from tenplus.engine.codec import STATE
from tenplus.engine.commands import CreateCharacter, Edit, MakeMove, Narrate, RollDice, Undo
from tenplus.engine.limits import OPEN_CARDS
from tenplus.engine.state import GM_SEAT
from tenplus.engine.views.panels import panel

ADA, BEN = Seat("ada", "Ada’s player", "player"), Seat("ben", "Ben’s player", "player")
WATCHER = Seat("", "", "spectator")


def log(table, seat):
    return table_view(table.game, table.state, seat).cards


def test_whoever_is_handed_an_npc_sees_none_of_its_past_secrets(horror):
    for notes in ("He is the killer", ""):
        horror.send(Edit("Clerk", "notes", notes))
    horror.send(Edit("Clerk", "owner", "ada"))
    horror.send(Edit("Clerk", "notes", "He has a limp"))
    assert "killer" not in str(log(horror, ADA)) and "limp" in str(log(horror, ADA))
    horror.send(Edit("Clerk", "owner", "ben"))
    assert "limp" not in str(log(horror, BEN)) and "limp" in str(log(horror, ADA))
    assert "killer" in str(log(horror, GM_SEAT))
    assert STATE.validate_json(STATE.dump_json(horror.state)) == horror.state


def test_an_npcs_secrets_from_the_first_release_stay_with_the_gm(horror):
    clerk = list(horror.state.sheets)[-1]
    horror.send(Edit(clerk, "notes", "He is the killer", id="old"))
    card = horror.state.cards["old"]
    horror.state.cards["old"] = replace(card, audience=clerk, lines=(replace(card.lines[0], audience=clerk),))
    horror.send(Edit(clerk, "owner", "ada"))
    assert "killer" not in str(log(horror, ADA)) and "killer" in str(log(horror, GM_SEAT))


def test_private_dice_are_seen_by_their_roller_and_recipients_alone(horror):
    horror.send(RollDice("d20", by="Ada", to=("ben",), id="private"), ADA)
    seats = (ADA, BEN, GM_SEAT, WATCHER)
    assert [log(horror, seat)[-1].id == "private" for seat in seats] == [True, True, False, False]
    for command in (Undo("private"), Narrate("private", "I saw that")):
        with pytest.raises(Refused):
            horror.send(command)
    horror.send(RollDice("d20", to=(), id="alone"))
    assert [log(horror, seat)[-1].id == "alone" for seat in seats] == [False, False, True, False]
    assert log(horror, GM_SEAT)[-1].plays[0].by_name == "GM"


def test_private_dice_neither_pile_up_nor_push_public_cards_out(horror):
    public = log(horror, WATCHER)
    for n in range(2 * OPEN_CARDS):
        horror.send(RollDice("d6", to=(f"seat-{n}",)), ADA)
    assert len(horror.state.cards) == len(public) + OPEN_CARDS
    assert log(horror, WATCHER) == public


SECRETS = """
    cap: {max: 4}
    sheet:
      dread: {secret: true}
      cursed: {type: flag, secret: true}
    moves:
      stare:
        name: Stare
        target: Who?
        roll: {stat: might, modifiers: [{label: Their dread, plus: target.dread}]}
      pray: {name: Pray, roll: {stat: might, modifiers: [{label: Curse, plus: -1, if: cursed}]}}
      aid: {name: Aid, joins: {when: after}, do: {adjust: dread}}
      look: {name: Look, roll: might}
"""


def test_a_secret_modifier_changes_nothing_that_others_see_but_the_band(small):
    def seen(dread, cursed):
        table = small(SECRETS)
        table.send(CreateCharacter("Cy", paper=True, values={"might": 2}, id="cy"), ADA)
        table.send(CreateCharacter("Di", paper=True, values={"dread": dread, "cursed": cursed}, id="di"), BEN)
        stare = MakeMove("Cy", "stare", target="Di", faces=(6, 6), id="stare")
        shown = panel(table.game, table.state, ADA, stare)
        table.send(stare, ADA)
        table.send(MakeMove("Di", "pray", faces=(6, 6), id="pray"), BEN)
        table.send(MakeMove("Cy", "look", faces=(6, 6), id="look"), ADA)
        table.send(MakeMove("Di", "aid", id="aid"), BEN)
        rolls = {seat: [card.plays[0].roll for card in log(table, seat)[-3:]] for seat in (ADA, BEN, GM_SEAT)}
        assert rolls[BEN] == rolls[GM_SEAT] and rolls[BEN][1].total == 12 - cursed
        assert [modifier.label for modifier in rolls[ADA][0].modifiers] == ["Might"] and shown.has_secret
        return shown.modifiers, shown.plus, log(table, ADA)[-3:], log(table, WATCHER)[-3:]

    assert seen(1, False) == seen(5, True)
