"""Nothing typed or pressed is lost to a stray tap, a reload or a dead link."""

from playwright.sync_api import expect

from tests.support.browser import SlowLink, second_tab
from tests.support.playing import Person, party

STORED = "JSON.stringify({...localStorage, ...sessionStorage})"


def test_a_half_made_character_outlasts_a_stray_tap_and_a_reload(server, open_page):
    ash = Person(open_page(server.campaign().player("Ash").url))
    guided = ash.dialog.locator("#guided")
    name, might = guided.get_by_label("Name", exact=True), guided.get_by_role("group", name="Might")
    ash.tick("Your own")
    name.fill("Edda")
    ash.on_to("Your stats")
    ash.tick("2", might)
    ash.page.mouse.click(5, 400)
    expect(ash.dialog).to_be_hidden()
    ash.page.reload()
    ash.settle()
    ash.press("Make a character")
    expect(might).to_be_visible()
    expect(name).to_have_value("Edda")
    expect(might.get_by_label("+2")).to_be_checked()
    ash.tick("+1", guided.get_by_role("group", name="Luck"))
    ash.on_to("Edda")
    ash.go()
    expect(ash.sheet.locator("h2")).to_have_text("Edda")
    assert "Edda" not in ash.page.evaluate(STORED)

    ash.press("Everyone")
    ash.press("New NPC")
    expect(ash.dialog.locator("h2")).to_have_text("A new NPC")
    ash.dialog.get_by_label("Name").fill("The verger")
    ash.page.keyboard.press("Escape")
    ash.press("New NPC")
    ash.press("Start again")
    expect(ash.dialog.get_by_label("Name")).to_have_value("")
    assert "verger" not in ash.page.evaluate(STORED)


def test_each_tab_keeps_its_own_notes_until_the_seat_is_revoked(server, open_page):
    seats = party(server, ash={})
    first = Person(open_page(seats.ash.url))
    second = Person(second_tab(first.page))
    typed = {first: "The key is brass", second: "The door is oak"}
    for tab, words in typed.items():
        tab.page.get_by_label("Chat message").fill(words[:7])
        tab.sheet.get_by_label("Notes").fill(words)
    seats.gm.do("edit", sheet="Ash", field="notes", value="From the Keeper")
    for tab, words in typed.items():
        tab.page.reload()
        expect(tab.sheet.get_by_label("Notes")).to_have_value(words)
        expect(tab.page.get_by_label("Chat message")).to_have_value(words[:7])

    # The draft began before the Keeper wrote, so it does not replace their words unasked.
    first.press("Save", first.field("Notes"))
    first.press("Keep mine")
    expect(first.field("Notes").get_by_role("button", name="Save")).to_be_hidden()
    assert seats.value("Ash", "notes") == "The key is brass"

    first.page.goto(f"{first.page.url}/safety")
    first.page.get_by_label("The subject").fill("Drowning")
    stored = first.page.evaluate(STORED)
    assert ("oak" in stored, "brass" in stored, "Drowning" in stored) == (True, False, False)
    seats.gm.do("revoke", seat=seats.ash.seat)
    expect(second.page.locator("h1")).to_have_text("You need a link")
    second.page.wait_for_load_state()
    assert seats.ash.campaign not in second.page.evaluate(STORED)


def test_what_was_pressed_on_a_dead_link_is_sent_once_by_the_next_page(server, open_page):
    seats = party(server, "chasing-adventure", ash={})
    seats.ash.do("move", by="Ash", move="end-of-session")
    page = open_page("about:blank")
    link = SlowLink(page)
    page.goto(seats.ash.url)
    ash = Person(page)
    chat, address = page.get_by_label("Chat message"), page.url
    with link.delayed():
        chat.fill("Heard, but not answered")
        chat.press("Enter")
        with link.cut():
            ash.press("Yes", ash.prompt)
            chat.fill("Never heard")
            chat.press("Enter")
            ash.press("Pause")
            assert "pause" not in page.evaluate(STORED)
            context = page.context
            page.close()

    tabs = [context.new_page() for _ in range(2)]
    for tab in tabs:
        tab.goto(address)
    for tab in tabs:
        expect(tab.locator("#log")).to_contain_text("Never heard")
    assert [line["text"] for line in seats.gm.get("/chat")["items"]] == [
        "Heard, but not answered",
        "Never heard",
    ]
    assert seats.value("Ash", "xp") == 1
