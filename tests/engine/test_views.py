from tenplus import Seat, Table, load, table_view
from tenplus.engine.commands import Answer, CreateCharacter, CreateClock, Edit, MakeMove, UseTool
from tenplus.engine.state import GM_SEAT
from tenplus.engine.views.menus import menu
from tenplus.engine.views.panels import panel
from tenplus.engine.views.setup_forms import creation

PLAYER = Seat("ash", "Ash", "player")


def evening(*, with_secrets):
    table = Table(load("chasing-adventure"))
    table.send(CreateCharacter("Ash", paper=True, id="a"), PLAYER)
    table.send(CreateCharacter("Ogre", npc=True, id="b"))
    if with_secrets:
        table.send(CreateClock("The flood", hidden=True, id="c"))
        for n in range(40):
            table.send(Edit("Ogre", "notes", f"Is the king, take {n}"))
    table.send(MakeMove("Ash", "settle-in", id="d"), PLAYER)
    if with_secrets:
        assert table_view(table.game, table.state, PLAYER).waiting == ()
        table.send(Answer(table.prompts[0].id, {"forces": ["c.1"]}))
        assert table.sheet("c.1")["filled"] == 1
    return table


def test_secrets_change_nothing_that_another_seat_sees():
    plain, secret = evening(with_secrets=False), evening(with_secrets=True)
    for seat in (PLAYER, Seat("x", "X", "spectator")):
        assert table_view(plain.game, plain.state, seat) == table_view(secret.game, secret.state, seat)
    assert "The flood" in repr(table_view(secret.game, secret.state, GM_SEAT))


def test_players_see_only_the_steps_of_a_clock_that_have_come_to_pass(horror):
    horror.send(CreateClock("Doom", steps=("Fog", "Bells", "Tide"), id="c"))
    horror.send(Edit("c.1", "filled", 1))
    seen = repr(table_view(horror.game, horror.state, PLAYER))
    assert "Fog" in seen and "Bells" not in seen


def test_the_menu_says_why_a_move_cannot_be_made(adventure):
    ash = adventure.add("Cy")
    reasons = {item.id: item.reason for item in menu(adventure.game, adventure.state, GM_SEAT, ash)}
    assert (reasons["defy"], reasons["level-up"], reasons["refuse"]) == (
        "",
        "You need 5 XP.",
        "You Favor nobody.",
    )
    assert reasons["compensate"] == "You have no Wealth."
    assert "keep-the-flame" not in reasons


def test_the_panel_says_what_help_costs_and_offers_a_pledge_once(adventure):
    def offered():
        joins = panel(adventure.game, adventure.state, GM_SEAT, MakeMove("Ash", "engage")).joins
        return {join.label: join.about for join in joins}

    assert list(offered()) == ["Cooperate: Bo", "Push Yourself"]
    assert "strain" in offered()["Push Yourself"]
    adventure.move("Bo", "cooperate", roller="Ash")
    assert list(offered()) == ["Push Yourself"]


def test_a_playbooks_moves_are_asked_straight_after_it(adventure):
    form = creation(adventure.game, adventure.state, {"playbook": "courier"})
    assert [question.name for question in form.questions] == ["playbook", "moves", "drive"]


def test_a_tools_card_names_the_one_that_it_is_used_on(horror):
    for who in (("Ben",), ("Ada", "Ben")):
        horror.send(UseTool("harm", who, {"amount": 1}))
    cards = table_view(horror.game, horror.state, PLAYER).cards
    assert [card.plays[0].target_name for card in cards[-2:]] == ["Ben", ""]


def test_a_reroll_says_what_the_first_dice_were(small):
    table = small("""
        moves:
          dare: {name: Dare, roll: might}
          retry: {name: Retry, joins: {when: after, whose: own}, do: {reroll: true}}
    """)
    table.move("Ada", "dare", faces=(1, 2))
    assert table.move("Ada", "retry").plays[1].lines[0].text == "Ada’s roll: rolled again in place of 1 and 2"
