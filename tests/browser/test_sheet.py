"""A playbook's sheet at the page: its boxes, pools, things, moves and advances."""

from playwright.sync_api import expect

from tests.browser.test_table_access import assert_sound
from tests.support.browser import PHONE, double_tap, say_yes
from tests.support.playing import Party, Person
from tests.support.sketch import PACK


def sketch(server, **values) -> Party:
    gm = server.campaign()
    gm.do("change-pack", text=PACK.read_text("utf-8"))
    seats = Party(gm=gm, ash=gm.player("Ash"), bo=gm.player("Bo"))
    seats.ash.character("Brann", **values)
    seats.bo.character("Isolde")
    return seats


def row(person, name):
    return person.sheet.locator("li.opens", has=person.page.get_by_text(name, exact=True)).first


def test_a_fighter_keeps_their_gear_and_their_wounds_on_a_phone(server, open_page):
    seats = sketch(server, playbook="fighter", strength=16, base_hp=9)
    for name in ("rations", "an old boot"):
        seats.ash.do("edit", sheet="Brann", field="gear", key=name, value=True)
    ash = Person(open_page(seats.ash.url, PHONE, reduced_motion="reduce"))
    ash.tab("sheet")

    ash.press("one less", ash.field("HP"))
    expect(ash.field("HP").get_by_role("textbox")).to_have_value("24")
    expect(ash.field("HP")).to_contain_text("/ 25")
    weak = ash.sheet.get_by_role("checkbox", name="Weak")
    double_tap(weak, between=lambda: expect(weak).to_be_checked())
    expect(ash.sheet.locator(".stat", has_text="STR").locator("b")).to_have_text("+1")

    ash.press("Add to Gear")
    double_tap(ash.dialog.get_by_role("button", name="Chainmail"))
    expect(ash.field("Gear").locator(".opens")).to_have_count(3)
    expect(ash.field("Armor").locator(".value")).to_have_text("1")

    # News leaves the row open, the editor in it, and the words half typed.
    rations = row(ash, "Rations")
    rations.locator("summary").click()
    ash.press("Edit", rations)
    rations.get_by_label("Description").fill("Mostly mould")
    assert_sound(ash.page)
    gear = next(field for field in seats.gm.get()["table"]["sheets"][1]["fields"] if field["name"] == "gear")
    seats.gm.do("edit", sheet=gear["entries"][0]["key"], field="uses", value=4)
    seats.gm.do("edit", sheet="Brann", field="moves", key="fighter-human", value=True)
    expect(ash.sheet.get_by_role("heading", name="Human")).to_be_visible()
    expect(rations.get_by_role("textbox", name="Uses")).to_have_count(2)
    expect(rations.get_by_role("textbox", name="Uses", exact=True)).to_have_value("4")
    expect(rations.get_by_label("Description")).to_be_focused()
    ash.page.keyboard.type("y")
    ash.press("Save", rations.locator(".long"))
    expect(rations.locator(".about-it")).to_contain_text("Mostly mouldy")
    rations.get_by_role("button", name="Rations: Uses: one less").click(click_count=2)
    expect(rations.get_by_role("textbox", name="Uses", exact=True)).to_have_value("2")

    ash.press("Give to", rations)
    ash.press("stash", ash.dialog)
    expect(ash.page.locator("#table-sheet")).to_contain_text("Mostly mouldy")
    expect(ash.field("Gear").locator(".opens")).to_have_count(2)

    row(ash, "an old boot").locator("summary").click()
    ash.press("Describe", row(ash, "an old boot"))
    ash.dialog.get_by_label("Weight").fill("3")
    assert_sound(ash.page)
    ash.go()
    expect(row(ash, "an old boot").locator(".tags")).to_have_text("Weight 3")
    expect(ash.field("Weight carried").locator(".value")).to_have_text("4")


def test_spells_moves_and_advances_are_used_where_they_are_listed(server, open_page):
    seats = sketch(server, playbook="nova", moves=["prepare", "cast"], prepared=["light", "missile"])
    ash = Person(open_page(seats.ash.url, color_scheme="dark", reduced_motion="reduce"))

    missile = row(ash, "Magic Missile")
    missile.locator("summary").click()
    expect(missile).to_contain_text("Bolts leap from your fingers.")
    ash.press("Cast a Spell", missile)
    expect(ash.dialog.get_by_label("Magic Missile")).to_be_checked()
    ash.press("Close", ash.dialog)

    ash.press("Add to Moves")
    ash.dialog.get_by_role("searchbox").fill("barrier")
    expect(ash.dialog.locator(".listed:visible b")).to_have_text(["Moat"])
    ash.press("Moat", ash.dialog)
    expect(row(ash, "Moat").get_by_role("button", name="Use Moat")).to_be_visible()

    ash.sheet.get_by_role("heading", name="Advances").click()
    assert_sound(ash.page)
    retire = ash.sheet.get_by_role("checkbox", name="Retire")
    retire.click()
    say_yes(ash.page)
    expect(retire).to_be_checked()
    ash.sheet.get_by_role("checkbox", name="Unlock a flare (1)").click()
    expect(ash.prompt).to_contain_text("Snatch")
