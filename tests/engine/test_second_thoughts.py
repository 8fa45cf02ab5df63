"""What is hard to take back asks first, and an undo or a dismissal can itself be taken back."""

import pytest

from tenplus import Refused, Seat, table_view
from tenplus.engine.codec import STATE
from tenplus.engine.commands import (
    Answer,
    CreateCharacter,
    Dismiss,
    Edit,
    Joining,
    MakeMove,
    Redo,
    Reopen,
    Shift,
    Undo,
    UseTool,
)
from tenplus.engine.state import GM_SEAT
from tenplus.engine.views.panels import panel

ASH, BO = Seat("ash", "Ash’s player", "player"), Seat("bo", "Bo’s player", "player")


def seen(table, seat, id):
    return next(card for card in table_view(table.game, table.state, seat).cards if card.id == id)


def test_death_asks_first_and_its_player_can_undo_it_whoever_began_the_card(adventure):
    for stat in ("dex", "int", "wis", "cha"):
        adventure.send(Edit("Ash", "conditions", "", key=stat))
    adventure.send(UseTool("take-condition", ("Ash",), id="blow"))
    adventure.send(Answer(adventure.prompts[0].id, {"condition": "str"}), ASH)
    assert [option.id for option in adventure.prompts[0].offer.options if option.confirm] == [
        "playbook",
        "die",
    ]
    assert not seen(adventure, ASH, "blow").can_undo
    adventure.send(Answer(adventure.prompts[0].id, picks=("die",)), ASH)
    assert seen(adventure, ASH, "blow").can_undo and not seen(adventure, BO, "blow").can_undo
    assert "what Ash did" in seen(adventure, GM_SEAT, "blow").confirm_undo
    adventure.send(Undo("blow"), ASH)
    assert not adventure.sheet("Ash")["dead"]


def test_a_pack_marks_moves_and_leaving_play_asks_even_unmarked(small):
    table = small("""
        moves:
          leap: {name: Leap, roll: might, confirm: Really leap?}
          burn: {name: Burn, joins: {when: before, whose: own}, do: {adjust: 1}, confirm: Burn it?}
          end:
            name: End
            do: {choose: 1}
            options: {stay: Stay, go: {text: Go, do: {set: shelved, to: true}}}
    """)
    shown = panel(table.game, table.state, GM_SEAT, MakeMove("Ada", "leap"))
    assert (shown.confirm, shown.joins[0].confirm) == ("Really leap?", "Burn it?")
    table.move("Ada", "end")
    assert [bool(option.confirm) for option in table.prompts[0].offer.options] == [False, True]


def test_undo_asks_first_only_for_a_creation_or_what_others_did(adventure):
    adventure.send(CreateCharacter("Cy", paper=True, id="made"), ASH)
    assert "making of Cy" in seen(adventure, ASH, "made").confirm_undo
    adventure.send(MakeMove("Ash", "engage", target="new:Troll", faces=(3, 4), id="alone"), ASH)
    adventure.send(Answer(adventure.prompts[0].id, {"condition": "dex"}), ASH)
    assert seen(adventure, ASH, "alone").confirm_undo == ""
    adventure.send(MakeMove("Ash", "ponder", joined=(Joining("cooperate", "Bo"),), id="helped"), ASH)
    assert "what Bo did" in seen(adventure, ASH, "helped").confirm_undo


def test_a_redo_puts_back_the_very_same_table(adventure):
    adventure.send(MakeMove("Ash", "engage", target="new:Troll", faces=(6, 6), id="fight"), ASH)
    adventure.send(Shift("fight", band="7-9"))
    before = adventure.state
    assert before.prompts and any(line.struck for line in before.cards["fight"].lines)
    adventure.send(Undo("fight"))
    adventure.state = STATE.validate_json(STATE.dump_json(adventure.state))
    assert seen(adventure, ASH, "fight").can_redo and not seen(adventure, BO, "fight").can_redo
    with pytest.raises(Refused, match="Only whoever did or undid"):
        adventure.send(Redo("fight"), BO)
    adventure.send(Redo("fight"), ASH)
    assert adventure.state == before
    with pytest.raises(Refused, match="has not been undone"):
        adventure.send(Redo("fight"), ASH)


def test_a_redo_is_refused_once_play_has_moved_on(adventure):
    adventure.send(CreateCharacter("Cy", paper=True, id="made"))
    adventure.send(Edit("Ash", "xp", 2, id="edit"))
    adventure.send(MakeMove("Cy", "defy", stat="str", id="roll"))
    for _ in range(3):
        adventure.undo()
    adventure.send(Edit("Ash", "xp", 1))
    adventure.add("Cy")
    for card, reason in (("edit", "moved on"), ("roll", "no longer at the table"), ("made", "called Cy")):
        with pytest.raises(Refused, match=reason):
            adventure.send(Redo(card))


def test_a_dismissed_question_is_asked_again_and_the_move_goes_on(adventure):
    card = adventure.move("Ash", "engage", faces=(3, 4)).id
    adventure.send(Dismiss(adventure.prompts[0].id))
    (dismissed,) = seen(adventure, GM_SEAT, card).dismissed
    assert dismissed.label == "Ash" and not seen(adventure, ASH, card).dismissed
    adventure.send(Reopen(card, dismissed.id))
    with pytest.raises(Refused, match="open already"):
        adventure.send(Reopen(card, dismissed.id))
    adventure.answer(condition="dex")
    assert list(adventure.sheet("Ash")["conditions"]) == ["dex"]
