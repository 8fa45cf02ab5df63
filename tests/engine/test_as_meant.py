"""A move lands on the roll, the person and the sheet that were meant, once, and says why when it cannot."""

import pytest

from tenplus import Refused, Seat, SeededDice, Table, load
from tenplus.engine.commands import CreateCharacter, CreateClock, Edit, Give, MakeMove, Mark, Spend, Waive
from tenplus.engine.state import GM_SEAT
from tenplus.engine.views import card_view, sheet_view
from tenplus.engine.views.panels import panel
from tenplus.engine.views.targets import aimed

ASH, BO = Seat("ash", "Ash’s player", "player"), Seat("bo", "Bo’s player", "player")
LUCK = """
    sheet: {coins: {min: 0}}
    moves:
      leap: {name: Leap, roll: might}
      look: {name: Look, roll: sharp}
      luck:
        name: Luck
        joins: {when: after, whose: own, moves: [leap]}
        requires: [{need: coins > 0, else: You have no coin.}]
        do: {reroll: true}
"""


@pytest.fixture
def school():
    table = Table(load("hogwarts-tng"), SeededDice(1))
    table.add("Dev")
    return table


def texts(card):
    return [line.text for play in card.plays for line in play.lines]


def test_a_move_for_your_own_roll_finds_it_past_later_rolls(small):
    table = small(LUCK)
    for who in ("Ada", "Ben"):
        table.send(Edit(who, "coins", 1))
    own = table.move("Ada", "leap", faces=(1, 1))
    table.move("Ada", "look")
    table.move("Ben", "leap")
    assert panel(table.game, table.state, GM_SEAT, MakeMove("Ada", "luck")).card == own.id
    card = table.move("Ada", "luck")
    assert card.id == own.id and not card.plays[0].roll.typed
    table.send(Waive(card.id, card.plays[1].lines[0].id))
    assert table.state.cards[card.id].plays[0].roll.typed


def test_a_card_offers_only_the_joining_moves_whose_needs_are_met(small):
    table = small(LUCK)
    card = table.move("Ada", "leap")
    assert card.plays[0].joinable == ()
    table.send(Edit("Ada", "coins", 1))
    assert card_view(table.game, table.state, GM_SEAT, table.state.cards[card.id]).plays[0].joinable


@pytest.mark.parametrize("faces", [(1, 1), (6, 6)])
def test_help_that_is_too_late_is_refused_whatever_its_dice(horror, faces):
    horror.move("Ada", "read-a-person", target="Clerk", faces=(4, 4))
    horror.send(Spend(next(iter(horror.state.standing))))
    assert "too late" in panel(horror.game, horror.state, GM_SEAT, MakeMove("Ben", "help-hinder")).reason
    with pytest.raises(Refused, match="too late"):
        horror.move("Ben", "help-hinder", faces=faces)


@pytest.mark.parametrize("order", ["end make", "make end"])
def test_the_end_of_a_session_pays_once(adventure, order):
    for session in (1, 2):
        adventure.send(Mark("session-start"))
        for step in order.split():
            if step == "end":
                adventure.send(Mark("session-end"))
            else:
                adventure.send(MakeMove("Ash", "end-of-session", answers={"questions": [True]}), ASH)
        assert not adventure.state.standing
        with pytest.raises(Refused, match="made for everyone already") as refused:
            adventure.move("gm", "end-of-session")
        assert refused.value.refusal.allowable and adventure.sheet("Bo")["xp"] == session


def test_real_dice_are_checked_before_anyone_is_asked(school):
    for faces, reason in (((7, 1), "has no 7"), ((3,), "takes 2 dice"), ((1, 2, 3), "takes 2 dice")):
        with pytest.raises(Refused, match=reason):
            school.move("Dev", "brew-a-potion", faces=faces)


def test_real_dice_that_no_longer_fit_do_not_block_the_answer(small):
    table = small("""
        advantage: true
        moves:
          brew: {name: Brew, do: {ask: {ready: {yes_no: Ready?}}}, roll: sharp}
    """)
    table.move("Ada", "brew", faces=(2, 5))
    table.send(Give("Ada", advantage=1))
    card = table.answer(ready=True)
    *typed, thrown = card.plays[0].roll.faces
    assert typed == [2, 5]
    assert f"The roll now takes 3 dice. Real dice: 2 and 5. Thrown here: {thrown}." in texts(card)


def test_a_repeated_name_is_numbered_in_a_move_and_refused_by_hand(school):
    for name in ("Tired", "tired"):
        school.move("Dev", "move-with-strength-or-grace", faces=(6, 6))
        school.answer("condition")
        school.answer(kind="mental", condition=name)
    assert list(school.sheet("Dev")["conditions"]) == ["Tired", "tired (2)"]
    with pytest.raises(Refused, match="has “Tired” already"):
        school.send(Edit("Dev", "conditions", "physical", key="TIRED", new=True))


def test_blocked_healing_says_why(school):
    school.send(Edit("Dev", "damage", 2))
    school.send(Edit("Dev", "needs", "Phoenix tears"))
    told = texts(school.move("Dev", "heal-with-magic", target="Dev", faces=(6, 6)))
    assert "Phoenix tears" in told[0] and told[-1] == "None of the options can be taken now."


def test_a_result_that_counts_as_another_names_the_trait():
    table = Table(load("kalland"))
    table.add("Kit", traits=["roof-runner"])
    stat = next(iter(table.game.moves["face-danger"].roll.stat))
    card = table.move("Kit", "face-danger", stat=stat, use=("roof-runner",), faces=(1, 1))
    assert card.plays[0].roll.note == "Counts as 7-9 (Roof Runner)"


def test_the_panel_aims_at_the_foe_at_hand(adventure):
    def target():
        id = aimed(adventure.game, adventure.state, MakeMove(ash, "engage")).target
        return id and adventure.state.sheets[id].name

    ash = adventure.state.roster.called("Ash")[0]
    adventure.add("Squire", npc=True, follows="Ash")
    assert target() == "Ogre"
    adventure.move("Ash", "engage", target="new:Troll", faces=(1, 1))
    adventure.move("Bo", "engage", target="Ogre", faces=(1, 1))
    assert target() == "Troll"
    adventure.send(Edit("Troll", "out", True))
    assert target() == "Ogre"
    adventure.send(Mark("scene"))
    assert target() is None


def test_a_clock_keeps_a_segment_for_each_step(horror):
    horror.send(CreateClock("Doom", steps=("a", "b", "c")))
    clock = list(horror.state.sheets)[-1]
    horror.send(Edit(clock, "steps", "a\nb\n\nc\nd\ne"))
    horror.send(Edit(clock, "filled", 5))
    assert (horror.sheet(clock)["size"], horror.sheet(clock)["filled"]) == (5, 5)
    horror.send(Edit(clock, "steps", "a\nb"))
    assert (horror.sheet(clock)["size"], horror.sheet(clock)["filled"]) == (2, 2)


def test_a_players_stats_from_paper_keep_to_the_games_range(adventure):
    with pytest.raises(Refused, match="“STR” must be from -1 to 3"):
        adventure.send(CreateCharacter("Cy", paper=True, values={"str": 7}), ASH)


def test_a_player_edits_their_own_follower_but_not_the_gms_notes(adventure):
    squire = adventure.add("Squire", npc=True, follows="Ash", notes="A spy")
    adventure.send(Edit(squire, "want", "A horse"), ASH)
    assert "spy" not in str(sheet_view(adventure.game, adventure.state, ASH, squire))
    for seat, field in ((BO, "want"), (ASH, "notes"), (ASH, "cost_due")):
        with pytest.raises(Refused):
            adventure.send(Edit(squire, field, "Changed"), seat)
