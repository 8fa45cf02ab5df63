"""The pages around the table, used as people use them."""

import base64

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, say_yes
from tests.support.playing import party
from tests.support.server import CREATE_KEY

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


@pytest.fixture
def visit(open_page):
    def visit(seat, path, **options):
        page = open_page(seat.server.url + "/healthz", **options)
        page.request.get(seat.url, max_redirects=0)
        page.goto(f"{seat.server.url}/c/{seat.campaign}/{path}")
        return page

    return visit


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def look_again(page):
    """As when someone comes back to the tab, which saves waiting for the next poll."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_campaign_is_started_and_joined_by_keyboard(server, open_page):
    gm = open_page(server.host_link)
    gm.get_by_role("radio", name="Kalland").first.press("Space")
    gm.get_by_label("Campaign name").fill("The Long Thaw")
    gm.keyboard.press("Enter")
    gm.wait_for_selector("#table[data-ready]")
    gm.locator(".masthead [data-open=invite]").press("Enter")
    dialog = gm.locator("#invite")
    expect(dialog.get_by_role("listitem").filter(has_text="your command")).to_contain_text("--lan")
    dialog.get_by_label("Same room").press("ArrowRight")
    expect(dialog.get_by_role("listitem").filter(has_text="your command")).to_contain_text("--tunnel")
    dialog.get_by_text("Try a player’s seat").press("Enter")
    ash = open_page(dialog.get_by_label("for this computer only").input_value(), viewport=PHONE)
    expect(ash.get_by_label("Your name")).to_be_focused()
    ash.keyboard.type("Ash\n")
    expect(ash.locator("h1")).to_have_text("The Long Thaw")
    expect(gm.locator("#online")).to_contain_text("Ash")


def test_the_gm_looks_after_seats_and_the_campaign(server, visit):
    seats = party(server, ash={})
    page = visit(seats.gm, "settings")
    press(page, "Revoke")
    say_yes(page)
    expect(page.locator("#seats")).to_contain_text("Revoked")
    press(page, "Give the seat back")
    say_yes(page)
    link = page.locator("#seat-link").input_value()
    assert seats.ash.linked({"seat": "", "link": link}).get()["room"]["you"] == seats.ash.seat
    assert seats.ash.attempt("pause").status_code == 401
    page.keyboard.press("Escape")

    page.get_by_text("Name, role and Discord").click()
    page.locator("#seats").get_by_label("Discord user ID").fill("111")
    press(page.locator("#seats"), "Save")
    expect(page.locator("#said")).to_have_text("Saved.")
    assert seats.gm.get()["room"]["seats"][1]["discord"] == "111"
    page.get_by_label("Webhook address").fill(f"{server.url}/hook")
    press(page, "Connect")
    expect(page.get_by_role("alert")).to_contain_text("must be a Discord webhook")

    page.get_by_label("Campaign name").fill("Low Tide")
    seats.gm.player("Bo")
    look_again(page)
    expect(page.locator("#seats")).to_contain_text("Bo")
    page.keyboard.press("Enter")
    expect(page.locator("#campaign-name")).to_have_text("Low Tide")
    press(page, "Archive")
    expect(page.locator("#status")).to_contain_text("archived")
    press(page, "Delete…")
    page.get_by_label("Type its name: Low Tide").fill("low tide")
    press(page, "Delete for good")
    page.wait_for_url(f"{server.url}/")
    assert seats.gm.attempt("pause").status_code == 401


def test_two_people_write_one_note_and_neither_loses_a_word(server, visit):
    seats = party(server, ash={})
    ash = visit(seats.ash, "notes/write", viewport=PHONE)
    ash.get_by_label("Title").fill("Clues")
    ash.get_by_label("Text").fill("The **bell**")
    ash.get_by_label("Add a picture").set_input_files(
        {"name": "map.png", "mimeType": "image/png", "buffer": PNG}
    )
    expect(ash.locator("#pictures img")).to_be_visible()
    press(ash, "Save")
    expect(ash.locator("#note strong")).to_have_text("bell")
    expect(ash.get_by_alt_text("map")).to_have_js_property("naturalWidth", 1)

    gm = visit(seats.gm, "notes")
    for page, words in ((ash, "A wet footprint"), (gm, "A torn ledger")):
        page.get_by_role("link", name="Edit").click()
        page.get_by_label("Text").press("Control+End")
        page.keyboard.type(words)
    press(gm, "Save")
    expect(gm.locator("#note")).to_contain_text("A torn ledger")
    seats.gm.do("pause")
    look_again(ash)
    expect(ash.locator("#status")).to_contain_text("paused")
    ash.keyboard.type(", going in")
    ash.reload()
    expect(ash.locator("#restored")).to_be_visible()
    press(ash, "Save")
    expect(ash.get_by_text("Someone else changed this note")).to_be_visible()
    look_again(gm)
    for page in (ash, gm):
        expect(page.locator("#note")).to_contain_text("A torn ledger A wet footprint, going in")


def test_a_veil_is_added_and_a_move_is_found(server, visit):
    seats = party(server, ash={})
    page = visit(seats.ash, "safety", viewport=PHONE)
    page.get_by_label("A veil").check()
    page.get_by_label("The subject").fill("Drowning")
    press(page, "Add")
    expect(page.locator(".card", has_text="Veils")).to_contain_text("Drowning")
    expect(page.get_by_label("The subject")).to_have_value("")
    page.get_by_role("link", name="Rules").click()
    page.get_by_label("Find a move").fill("LOOM over")
    expect(page.locator(".rule:visible h3")).to_contain_text(["Threaten"])
    expect(page.locator(".rule:visible")).to_have_count(1)


@pytest.mark.parametrize(("scheme", "viewport"), [("light", LAPTOP), ("dark", PHONE)])
def test_no_page_has_a_serious_accessibility_fault_or_scrolls_sideways(server, visit, scheme, viewport):
    seats = party(server, ash={"might": 1})
    gm, long = seats.gm, "W" * 80
    ash, other = (gm.character(name) for name in ("Cy", long))
    gm.player(long)
    gm.do("campaign", name=long)
    gm.do("edit", sheet=ash, field="trust", key=other, value=-1)
    gm.do("mark", moment="session-start")
    gm.do("move", by=ash, move="threaten", target=other, faces=[4, 4])
    gm.do("note", title=long, text=f"# A\n[b](https://example.org)\n\n|c|\n|-|\n|{long}|\n\n    {long}")
    gm.do("boundary", kind="line", text=long)
    page = visit(gm, "settings", viewport=viewport, color_scheme=scheme)
    faults = []

    def check(name):
        found = Axe().run(page).response["violations"]
        serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
        faults.extend((name, fault["id"], fault["nodes"][0]["html"]) for fault in serious)
        if page.evaluate("document.documentElement.scrollWidth") > viewport["width"]:
            faults.append((name, "scrolls sideways"))

    check("settings")
    for button, part in (("Invite players", "#ways-in .pills"), ("Spectator link", "#seat-link")):
        press(page, button)
        page.wait_for_selector(part)
        check(button)
        page.keyboard.press("Escape")
    beside = [
        f"/c/{gm.campaign}/{path}"
        for path in ("notes", "notes/write", "rules", "log", "journal", "map", "safety")
    ]
    for path in [*beside, "/", gm.do("invite")["link"], "/nowhere"]:
        page.goto(server.url + path)
        check(path)
    page.goto(f"{server.url}/key/{CREATE_KEY}")
    check("home, with a key")
    assert faults == []
