"""Writing a move at a table, on the editor's form."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, double_tap, lose_next_reply
from tests.support.playing import Person, party


def press(within, name):
    within.get_by_role("button", name=name).click()


def test_a_player_writes_a_move_with_a_condition_on_a_phone(server, open_page):
    seats = party(server, ash={"luck": 1})
    ash = Person(page := open_page(seats.ash.url, PHONE))
    page.on("dialog", lambda dialog: dialog.accept())
    ash.tab("sheet")
    page.get_by_role("link", name="Write a move of your own").click()
    name, picker = page.get_by_label("Name", exact=True), page.locator("dialog[open]")
    name.fill("Convince")
    expect(page.locator("#fields")).to_contain_text("There is a move called Convince already")
    name.fill("Listen <b>")
    page.get_by_label("+Luck").check()
    strong = page.get_by_role("group", name="On 10+")
    strong.get_by_role("textbox").fill("You hear it. Hold 2.")
    press(strong, "Add this step")
    press(strong, "Add a step")
    expect(picker).not_to_contain_text("Set a field")
    press(picker, "Take or gain something")
    press(picker, "Lore")
    press(strong.locator(".step").last, "Add a condition")
    picker.get_by_label("What is tested").select_option("luck")
    press(picker, "Done")

    page.reload()
    expect(strong).to_contain_text("your Luck is at least 1")
    expect(page.locator("#preview")).to_contain_text("Listen <b>")
    # The first roll is still on its way when a 10+ is asked for.
    page.route("**/trial*", lambda route: None, times=1)
    press(page, "Trial roll")
    press(picker, "Show a 10+")
    expect(page.locator("#trial")).to_contain_text("Lore")
    press(picker, "Spend 1")
    expect(picker.locator(".standing-now")).to_contain_text("1 hold")
    page.keyboard.press("Escape")

    lose_next_reply(page, "**/commands")
    press(page, "Save the move")
    expect(page.locator("#problem")).to_contain_text("cannot be reached")
    double_tap(page.get_by_role("button", name="Save the move"))
    ash.settle()
    assert [move["name"] for move in seats.gm.get("/moves")] == ["Listen <b>"]
    ash.roll("Listen <b>", 5, 4)
    expect(ash.card).to_contain_text("Lore")
    assert seats.value("Ash", "lore") == 1

    # The GM changes it while its player is editing it.
    page.goto(f"{server.url}/c/{seats.gm.campaign}/moves/listen-b/edit")
    expect(name).to_have_value("Listen <b>")
    opened = seats.gm.get("/form", move="listen-b")
    seats.gm.do(
        "write-move", move="listen-b", was=opened["was"], form=opened["form"] | {"trigger": "When it is dark"}
    )
    name.fill("Hark")
    expect(page.get_by_label("When", exact=True)).to_have_value("When it is dark")
    press(page, "Save the move")
    ash.settle()
    assert [(move["name"], move["trigger"]) for move in seats.gm.get("/moves")] == [
        ("Hark", "When it is dark")
    ]
