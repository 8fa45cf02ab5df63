"""A tap lands on what the person saw, and what is hard to take back asks first."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import PHONE, SlowLink, centre, double_tap, lose_next_reply, say_yes
from tests.support.playing import Person, party


@pytest.mark.parametrize(("touch", "gap"), [(True, 0.25), (False, 0.15)])
def test_a_double_tap_counts_once_but_steppers_and_boxes_count_each(server, open_page, touch, gap):
    seats = party(server, ash={"gear": ["Rope", "Lamp", "Key"]})
    page = open_page("about:blank", PHONE, has_touch=touch)
    link = SlowLink(page)
    page.goto(seats.ash.url)
    ash = Person(page)
    ash.tab("sheet")

    gear = ash.field("Gear").locator("li")
    remove = gear.first.get_by_role("button", name="Remove")
    double_tap(remove, touch=touch, gap=gap, between=lambda: expect(gear).to_have_count(2))
    double_tap(ash.field("Lore").get_by_role("button", name="one more"), touch=touch, gap=gap)
    expect(page.locator("#log .edit-card").last).to_contain_text("1 → 2")
    assert seats.value("Ash", "lore") == 2
    expect(gear).to_have_count(2)

    boxes, harm = ash.field("Harm").locator(".box"), ash.field("Harm").locator(".value")
    double_tap(boxes.first, touch=touch, gap=gap, between=lambda: expect(harm).to_have_text("1"))
    expect(ash.field("Harm").locator("form[aria-busy]")).to_have_count(0)
    with link.delayed():
        double_tap(boxes.nth(1), second=boxes.nth(2), touch=touch, gap=gap)
    expect(harm).to_have_text("3")
    edits = page.locator("#log .edit-card", has_text="Harm")
    expect(edits).to_contain_text(["0 → 1", "1 → 2", "2 → 3"])

    # The dialog's backdrop is now under the finger, and a tap on that would close it.
    double_tap(page.get_by_role("button", name="Menu"), touch=touch, gap=gap)
    expect(page.locator("#places")).to_be_visible()

    # The first tap loads a page that has a button in the same place.
    page.goto(f"{page.url}/notes")
    back = page.get_by_role("link", name="Back to the table")
    spot = centre(back)
    double_tap(back, touch=touch, gap=gap, between=ash.settle)
    page.wait_for_function("([x, y]) => document.elementFromPoint(x, y).closest('button')", arg=spot)
    assert not page.locator("dialog[open]").count()


def test_the_gm_is_asked_first_and_a_double_tap_does_not_answer(server, open_page):
    seats = party(server, ash={})
    for _ in range(2):
        seats.ash.do("move", by="Ash", move="resort-to-violence", faces=[4, 4])
    page = Person(open_page(seats.gm.url)).page
    waiting, session = page.locator("#waiting li"), page.locator("#session button")
    question = page.get_by_role("alertdialog")
    double_tap(session, between=lambda: expect(session).to_have_text("End session 1"))
    expect(question).to_have_count(0)
    dismiss = waiting.first.get_by_role("button", name="Dismiss")
    double_tap(dismiss, between=lambda: expect(waiting).to_have_count(1))

    double_tap(session)
    expect(question).to_have_accessible_name("End session 1?")
    expect(question.get_by_role("button", name="No")).to_be_focused()
    assert not Axe().run(page, context=".confirm").response["violations"]
    page.keyboard.press("Escape")
    expect(session).to_be_focused()
    expect(waiting).to_have_count(1)

    # A yes is for what was asked about, and the button has since come to mean something else.
    session.click()
    seats.gm.do("mark", moment="session-end")
    expect(session).to_have_text("Start session 2")
    say_yes(page)
    expect(question).to_contain_text("nothing was done")
    question.get_by_role("button", name="Close").click()
    expect(session).to_have_text("Start session 2")


def test_forms_beside_the_table_send_only_changes_and_only_once(server, open_page):
    seats = party(server, ash={})
    page = open_page(seats.gm.url)
    page.goto(f"{page.url}/settings")
    page.get_by_text("Name, role and Discord").click()
    page.locator("#seats").get_by_label("Name", exact=True).fill("Ashe")
    seats.ash.do("seat", discord="111")
    page.locator("#seats").get_by_role("button", name="Save").click()
    expect(page.locator("#said")).to_have_text("Saved.")

    page.get_by_text("Make a seat for a bot").click()
    page.get_by_label("The new seat’s name").fill("Bot")
    lose_next_reply(page, "**/link")
    make = page.get_by_role("button", name="Make its link")
    make.click()
    expect(page.get_by_role("alert")).to_contain_text("out of reach")
    make.click()
    expect(page.locator("#seat-link")).to_be_visible()
    members = [(seat["name"], seat["discord"]) for seat in seats.gm.get()["room"]["seats"]]
    assert members == [("GM", ""), ("Ashe", "111"), ("Bot", "")]


def test_a_long_prompt_opens_at_its_heading_and_a_long_name_leaves_room_for_tabs(server, open_page):
    marked = dict.fromkeys(("str", "dex", "int", "wis"), "Hurt")
    seats = party(server, "chasing-adventure", ash={"conditions": marked})
    seats.ash.character("Wilhelmina Featherstonehaugh of the Long Marches, the Younger")
    ash = Person(open_page(seats.ash.url, PHONE | {"height": 340}))
    ash.tab("sheet")
    for tab in ash.page.locator(".sheet-tabs button").all():
        expect(tab).to_be_in_viewport(ratio=0.99)

    ash.tab("log")
    seats.gm.do("edit", sheet="Ash", field="conditions", key="cha", value="Hurt")
    heading = ash.prompt.locator(".eyebrow")
    expect(heading).to_be_in_viewport(ratio=1)
    assert ash.prompt.bounding_box()["height"] > ash.page.locator("#story").bounding_box()["height"]
    ash.page.reload()
    ash.settle()
    ash.tab("log")
    expect(heading).to_be_in_viewport(ratio=1)


def test_a_double_tap_on_the_last_stat_does_not_kill(server, open_page):
    marked = dict.fromkeys(("str", "dex", "int", "wis"), "Hurt")
    seats = party(server, "chasing-adventure", ash={"conditions": marked})
    ash = Person(open_page(seats.ash.url, PHONE, has_touch=True))
    ash.roll("Engage", 4, 4, 4, ticks=("Someone in the story",))
    die, question = ash.prompt.get_by_role("button", name="Die"), ash.page.get_by_role("alertdialog")
    double_tap(ash.prompt.get_by_role("button", name="CHA"), touch=True, between=die.wait_for)
    expect(question).to_have_count(0)

    die.click()
    question.get_by_role("button", name="No").click()
    assert not seats.value("Ash", "dead")
    die.click()
    say_yes(ash.page)
    expect(die).to_have_count(0)
    assert seats.value("Ash", "dead")
