"""At the page: what asks first, what can be taken back, and whose roll a move from the list joins."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.playing import Person, party


def test_a_trait_picked_for_one_character_rerolls_only_theirs(server, open_page):
    seats = party(server, "kalland", ash={"traits": ["human"]})
    bo = seats.ash.character("Bo", traits=["human"])
    ash = Person(open_page(seats.ash.url))
    for who in ("Ash", bo):
        seats.ash.do("move", by=who, stat="bright", faces=[1, 2])
    expect(ash.cards).to_have_count(2)

    ash.pick("Human")
    ash.go()
    expect(ash.cards.first).to_contain_text("rolled again in place of 1 and 2")
    expect(ash.cards.first).not_to_contain_text("real dice")
    expect(ash.cards.last).not_to_contain_text("rolled again")
    expect(ash.cards.first.get_by_role("button", name="Human")).to_have_count(0)

    ash.press("Undo", ash.cards.last)
    ash.press("Redo", ash.cards.last)
    expect(ash.cards.last).not_to_contain_text("Undone")


def test_a_foe_at_hand_a_dismissal_a_death_and_a_follower(server, open_page):
    marked = dict.fromkeys(("dex", "int", "wis", "cha"), "")
    seats = party(server, "chasing-adventure", ash={"conditions": marked})
    for name in ("Ogre", "Squire"):
        seats.gm.do("create-character", name=name, npc=True)
    ash, gm = Person(open_page(seats.ash.url, PHONE)), Person(open_page(seats.gm.url))
    seats.gm.do("edit", sheet="Squire", field="follows", value="Ash")

    ash.pick("Engage")
    expect(ash.dialog.get_by_label("Ogre")).to_be_checked()
    ash.press("Close", ash.dialog)

    seats.gm.do("tool", tool="take-condition", who=["Ash"])
    seats.gm.do("dismiss", prompt=seats.gm.get()["table"]["waiting"][0]["id"])
    gm.press("Ask Ash again", gm.card)
    ash.tab("log")
    ash.press("STR", ash.prompt)
    die = ash.prompt.get_by_role("button", name="Die")
    expect(die).to_have_attribute("data-confirm", "Does your character die? They will leave play.")
    seats.ash.do("answer", prompt=seats.gm.get()["table"]["waiting"][0]["id"], picks=["die"])
    expect(ash.card.get_by_role("button", name="Undo")).to_be_visible()
    seats.ash.do("undo")
    expect(ash.card.get_by_role("button", name="Redo")).to_be_visible()

    ash.page.set_viewport_size(gm.page.viewport_size)
    ash.page.locator("[data-show]", has_text="Squire").dispatch_event("click")
    want = ash.sheet.get_by_role("textbox", name="Want")
    want.fill("A horse")
    want.press("Enter")
    expect(gm.page.locator("#log")).to_contain_text("A horse")
