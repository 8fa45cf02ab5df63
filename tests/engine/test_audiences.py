"""What is in the log keeps the audience that it had."""

from dataclasses import replace

import pytest

from tenplus import Refused, Seat, table_view
from tenplus.engine.codec import STATE
from tenplus.engine.commands import Edit, Narrate, RollDice, Undo
from tenplus.engine.limits import OPEN_CARDS
from tenplus.engine.state import GM_SEAT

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
