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
