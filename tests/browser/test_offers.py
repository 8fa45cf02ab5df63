"""Offers and amounts on a card."""

import httpx
from playwright.sync_api import expect

from tests.support.browser import PHONE, double_tap
from tests.support.playing import Person, party
from tests.support.server import HOST_KEY, bearer
from tests.support.sketch import PACK


def test_real_dice_an_offer_and_a_claim_each_count_once(server, open_page):
    pack = {"text": PACK.read_text()}
    added = httpx.post(f"{server.url}/api/v1/games", json=pack, headers=bearer(HOST_KEY), timeout=120)
    assert added.is_success, added.text
    fighter = {"strength": 16, "base_hp": 10, "damage_die": "d10", "moves": ["merciless", "grit"]}
    seats = party(server, "sketch", brann=fighter)
    seats.gm.do("create-character", name="Ogre", npc=True, values={"hp": 30, "armor": 1, "damage_die": "8"})
    gm, brann = Person(open_page(seats.gm.url)), Person(open_page(seats.brann.url, PHONE))

    seats.brann.do("move", by="Brann", move="hack", target="Ogre", faces=[3, 3])
    brann.tab("log")
    brann.prompt.get_by_label("the faces of d10 and d4").fill("7 2")
    double_tap(brann.prompt.get_by_role("button", name="Use these"))
    expect(gm.card).to_contain_text("Damage to Ogre: 8 (Base damage d10: +7, Armor −1, Merciless d4: +2)")
    expect(brann.card.get_by_role("button", name="They hit back")).to_have_count(0)
    expect(gm.page.locator(".prompt.yours")).to_have_count(0)

    double_tap(gm.card.get_by_role("button", name="They hit back"))
    brann.card.get_by_role("button", name="Grit: when you grit your teeth").wait_for()
    double_tap(brann.card.get_by_role("button", name="Grit: when you grit your teeth"))
    expect(gm.card).to_contain_text("Damage to Brann: 4 (Base damage +8, Grit −4)")
    assert (seats.value("Ogre", "hp"), seats.value("Brann", "hp")) == (22, 22)


def test_many_joins_fold_away_and_a_long_list_is_searched(server, open_page):
    seats = party(server, "masks", ash={}, bo={})
    seats.gm.do("edit", sheet="gm", field="team", value=2)
    for n in range(20):
        seats.gm.do("create-character", name=f"Minion {n}", npc=True)
    seats.ash.do("move", by="Ash", move="unleash-your-powers", faces=[4, 5])
    ash = Person(open_page(seats.ash.url, PHONE))
    ash.tab("log")
    selfishly = ash.card.get_by_role("button", name="Spending Team Selfishly")
    expect(selfishly).to_be_hidden()
    ash.tap(ash.card.get_by_text("Join this roll"))
    expect(selfishly).to_be_visible()

    ash.pick("Provoke Someone")
    search = ash.dialog.get_by_label("Search the choices")
    search.fill("MINION 17")
    search.press("Enter")
    # The foe at hand is ticked, and so stays in sight.
    expect(ash.dialog.locator(".long-list label:visible")).to_have_text(["Minion 17", "Minion 19"])
    ash.tick("Minion 17")
    ash.go()
    expect(ash.card.locator(".whom")).to_contain_text("Minion 17")
