"""The guided walk on a phone, taken clumsily, and the bonds after it."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, double_tap
from tests.support.playing import Person, party
from tests.support.sketch import PACK


def test_a_character_is_made_step_by_step_and_then_has_bonds(server, open_page):
    seats = party(server)
    seats.gm.do("change-pack", text=PACK.read_text())
    seats.gm.character("Isolde", playbook="wizard")
    ash = Person(open_page(seats.gm.player("Ash").url, PHONE))
    step = ash.dialog.locator(".walk-step:visible")
    title, problem = step.locator("h3"), step.get_by_role("alert")

    expect(step.locator(".playbook-card", has_text="The Wizard")).to_contain_text("Taken by Isolde")
    ash.press("Next")
    expect(problem).to_have_text("Choose a playbook to go on.")
    ash.tick("The Nova")
    expect(title).to_have_text("Who are you?")
    ash.press("Back")
    ash.tick("The Fighter")

    name = step.get_by_label("Name", exact=True)
    expect(step.get_by_role("group", name="Ideas").get_by_role("button")).to_have_text(["Brann"])
    name.fill("Isolde")
    name.press("Enter")
    expect(problem).to_have_text("There is already someone called Isolde.")
    ash.press("Brann", step)
    for look in ("weary", "wild", "wild"):  # the second tap clears it
        ash.tick(look)
    double_tap(ash.dialog.get_by_role("button", name="Next"))
    expect(title).to_have_text("Your stats")

    strength, intelligence = (step.get_by_role("group", name=name) for name in ("Strength", "Intelligence"))
    ash.tick("16", intelligence)
    expect(strength.get_by_label("9")).to_be_checked()
    ash.tick("16", strength)
    expect(intelligence.get_by_label("9")).to_be_checked()
    expect(strength).to_contain_text("STR +2")
    ash.on_to("Your choices")
    ash.press("Next")
    expect(problem).to_have_text("“Take one” needs an answer.")
    ash.tick("Chainmail")

    ash.page.reload()
    ash.settle()
    ash.press("Make a character")
    expect(step.get_by_label("Chainmail")).to_be_checked()
    ash.on_to("Brann")
    ash.press("Change Your choices")
    ash.tick("Two potions")
    ash.press("Next")
    expect(step).to_contain_text("Rations · Long sword · Healing potion ×2")
    ash.press("Join the story")

    expect(ash.dialog.locator("h2")).to_have_text("Bonds")
    assert [seats.value("Brann", field) for field in ("strength", "coin", "look")] == [16, 22, "weary"]
    ash.tick("Isolde", ash.dialog.get_by_role("group", name="sworn"))
    expect(ash.dialog).to_contain_text("I have sworn to protect Isolde.")
    ash.go()
    expect(ash.page.locator("#log")).to_contain_text("I have sworn to protect Isolde.")

    ash.tab("sheet")
    ash.press("Bonds to fill in")
    ash.dialog.get_by_label("The name of an NPC").fill("Old Tom")
    ash.go()
    button = ash.sheet.get_by_role("button", name="Bonds to fill in")
    expect(ash.sheet).to_contain_text("Old Tom owes me their life.")
    expect(button).to_be_hidden()
    seats.gm.do("undo")
    expect(button).to_be_visible()
