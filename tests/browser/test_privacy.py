"""What someone meant for one reader reaches no other, however clumsily it is sent."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.playing import Person, party


def test_the_chat_box_never_widens_an_audience(server, open_page):
    seats = party(server, ash={}, bo={})
    peep, watcher = seats.gm.player("Bo Peep"), seats.gm.spectator()
    page = Person(open_page(seats.ash.url, viewport=PHONE)).page
    page.locator("#tabs [data-tab=log]").click()
    box, hearer, toast = (
        page.get_by_label("Chat message"),
        page.get_by_label("Who hears it"),
        page.locator("#toast"),
    )

    def send(text):
        box.fill(text)
        box.press("Enter")

    def dice(seat):
        lines = [line for item in seat.get("/log")["items"] for line in item["card"]["plays"][0]["lines"]]
        return [line["sides"] for line in lines if line["kind"] == "dice"]

    refused = {
        "/tell GM I lied": "not a command",
        " /w Nobody I lied": "Nobody else here",
        "/w Bo Peep is lying": "could be for Bo or Bo Peep",
        "/roll": "which dice",
    }
    for text, reason in refused.items():
        send(text)
        expect(toast).to_contain_text(reason)
        expect(box).to_have_value(text)
    for text in ("/W gm I lied", '/w "bo peep" Hello', "/Roll d4", "/gmroll d8"):
        send(text)
    hearer.select_option(label="Whisper: Bo")
    send("/roll d12")
    expect(page.locator("#log")).to_contain_text("d12")
    assert [dice(seat) for seat in (seats.ash, seats.gm, seats.bo, watcher)] == [
        [4, 8, 12],
        [4, 8],
        [4, 12],
        [4],
    ]
    assert [said["text"] for said in seats.gm.get("/chat")["items"]] == ["I lied"]
    assert [said["text"] for said in peep.get("/chat")["items"]] == ["Hello"]

    box.fill("Only for Bo")
    seats.gm.do("revoke", seat=seats.bo.seat)
    expect(hearer.locator("[data-name=Bo]")).to_have_count(0)
    page.reload()
    Person(page).tab("log")
    expect(box).to_have_value("Only for Bo")
    for text in ("Only for Bo", "/roll d20"):
        send(text)
        expect(toast).to_contain_text("Bo no longer has a seat")
        expect(box).to_have_value(text)
    assert (watcher.get("/chat")["items"], dice(watcher)) == ([], [4])


def test_a_line_is_announced_and_its_author_never_looks_away(server, open_page):
    seats = party(server, ash={})
    gm, ash = Person(open_page(seats.gm.url)), Person(open_page(seats.ash.url))
    news = gm.page.get_by_text("Lines and veils has a new entry")
    with seats.gm.socket() as socket:
        ash.press("Menu")
        ash.page.get_by_role("link", name="Lines and veils").click()
        ash.page.get_by_label("The subject").fill("Spiders")
        ash.press("Add")
        expect(news).to_be_visible()
        rooms = [message["room"] for message in socket.drain() if "room" in message]
    assert {seat["online"] for room in rooms for seat in room["seats"]} == {True}

    news.get_by_role("link").click()
    expect(gm.page.locator("li.new")).to_contain_text("Spiders")
    gm.page.get_by_role("link", name="Back to the table").click()
    gm.settle()
    expect(news).to_be_hidden()


def test_two_tabs_of_a_new_note_and_its_way_back(server, open_page):
    seats = party(server, ash={})
    first = open_page(seats.ash.url)
    editor = f"{server.url}/c/{seats.ash.campaign}/notes/write"
    first.goto(editor)
    first.get_by_label("Text").fill("A key")
    second = first.context.new_page()
    second.goto(editor)
    expect(second.get_by_label("Text")).to_have_value("A key")
    second.get_by_label("Text").fill("A key, which I stole")
    second.get_by_label("Only me").check()
    for page, readers in ((second, "Only you can read this"), (first, "Shared with the table")):
        page.get_by_role("button", name="Save").click()
        expect(page.locator("#note")).to_contain_text(readers)
    (shared,) = seats.gm.get("/notes")
    assert shared["text"] == "A key"

    seats.gm.do("delete-note", note=shared["id"])
    first.reload()
    first.get_by_text("Deleted (1)").click()
    first.locator("#deleted-notes a").click()
    first.get_by_role("button", name="Restore this version").click()
    first.get_by_role("link", name="Edit").click()
    first.get_by_label("Only me").check()
    first.get_by_role("button", name="Save").click()
    expect(first.locator("#note")).to_contain_text("Only you can read this")
    assert seats.gm.get("/notes") == []
