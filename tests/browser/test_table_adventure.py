"""The longest moves of the bundled games, played at the page."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, say_yes
from tests.support.playing import Person, party

GAME = "chasing-adventure"


def test_a_helped_weak_hit_keeps_to_the_tap_budget(server, open_page):
    seats = party(server, GAME, ash={"str": 1, "armor_rating": 1, "armor": 1}, bo={})
    seats.gm.do("create-character", name="Ogre", npc=True)
    ash, bo = (Person(open_page(seat.url, PHONE)) for seat in (seats.ash, seats.bo))

    ash.roll("Engage", 1, 3, 4, ticks=("Ogre", "Cooperate: Bo"))
    expect(ash.card.get_by_role("img", name="dropped")).to_have_attribute("data-pips", "1")
    ash.press("Armor absorbs it", ash.prompt)
    bo.tab("log")
    bo.press("WIS", bo.prompt)

    expect(ash.card).to_contain_text("Weak hit")
    expect(ash.card.locator(".prompt")).to_have_count(0)
    assert (seats.value("Ash", "armor"), seats.value("Ogre", "conditions")) == (0, 1)
    expect(bo.field("Conditions")).to_contain_text("WIS")
    assert ash.taps <= 5
    assert bo.taps <= 2


def test_a_chase_to_its_end(server, open_page):
    ash = Person(open_page(party(server, GAME, ash={"dex": 2}).ash.url))
    ash.pick("Start the Chase")
    ash.dialog.get_by_placeholder("A new name").fill("The Watch")
    ash.go()
    scores = ash.page.locator("#races .value")
    expect(scores).to_have_text(["0 Edge", "0 Edge"])

    for faces, risk, after in (((3, 3), "2", ["2 Edge", "2 Edge"]), ((1, 1), "1", [])):
        ash.pick("Gain the Edge")
        ash.tick("DEX")
        ash.tap(ash.dialog.get_by_role("radio", name=risk, exact=True))
        ash.go(*faces)
        expect(scores).to_have_text(after)

    expect(ash.prompt).to_contain_text("Spend up to 2 Edge")
    expect(ash.prompt).not_to_contain_text("choose up to")
    for _ in range(3):
        ash.press("Advantage Forward: one more", ash.prompt)
    ash.press("Done", ash.prompt)
    expect(ash.page.locator("#tray li")).to_have_count(2)
    expect(ash.page.locator(".move.barred", has_text="Gain the Edge")).to_contain_text("not in a chase")


def test_settling_in_with_a_level_up(server, open_page):
    seats = party(server, GAME, ash={"xp": 6, "conditions": {"str": "Winded"}})
    seats.gm.do("create-clock", name="The Pale Host", hidden=True)
    gm, ash = Person(open_page(seats.gm.url)), Person(open_page(seats.ash.url))
    ash.roll("Settle In")
    gm.tick("The Pale Host", gm.prompt)
    gm.press("Done", gm.prompt)
    expect(gm.page.locator(".clock")).to_contain_text("1/4")

    expect(ash.prompt.get_by_role("button", name="Raise a +1 stat")).to_have_count(1)
    ash.press("Raise a +0 stat", ash.prompt)
    ash.press("CHA", ash.prompt)
    expect(ash.sheet.locator(".stat", has_text="CHA").locator("b")).to_have_text("+1")
    expect(ash.field("XP").get_by_role("textbox")).to_have_value("1")
    expect(ash.field("Level").get_by_role("textbox")).to_have_value("2")
    expect(ash.field("Conditions").locator("li")).to_have_count(0)
    expect(ash.cards).to_have_count(1)
    assert "Pale Host" not in ash.page.content()


def test_the_gm_brings_someone_back_from_the_desk(server, open_page):
    seats = party(server, GAME, ash={})
    seats.gm.do("edit", sheet="Ash", field="out", value=True)
    gm = Person(open_page(seats.gm.url))
    gm.press("Bring back into the action")
    gm.go()
    assert not seats.value("Ash", "out")


def test_picks_that_cannot_be_avoided_stay_ticked(server, open_page):
    seats = party(server, "hogwarts-tng", ash={}, bo={})
    seats.ash.do("move", by="Ash", move="convince", target="Bo", faces=[6, 6])
    ash = Person(open_page(seats.ash.url))
    ash.tick("Reward", ash.prompt)
    expect(ash.prompt.get_by_role("checkbox", checked=True)).to_have_count(2)
    ash.press("Done", ash.prompt)
    expect(ash.card).to_contain_text("Waiting for Bo")


def test_rolling_with_questions_that_the_sheet_answers(server, open_page):
    ash = Person(open_page(party(server, "hogwarts-tng", ash={"classes": ["potions"]}).ash.url))
    ash.pick("Brew a Potion")
    questions = ash.dialog.locator(".questions")
    expect(questions.get_by_role("checkbox", checked=True)).to_have_count(1)
    expect(ash.dialog.locator(".formula")).to_have_text("2d6 +1")
    questions.get_by_role("checkbox", checked=False).first.check()
    expect(ash.dialog.locator(".formula")).to_have_text("2d6 +2")
    questions.get_by_label("best class").uncheck()
    expect(ash.dialog.locator(".formula")).to_have_text("2d6 +1")


def test_the_gm_corrects_a_chase_and_calls_it_off(server, open_page):
    seats = party(server, GAME, ash={})
    seats.ash.do("move", by="Ash", move="start-the-chase", target="new:The Watch")
    gm = Person(open_page(seats.gm.url))
    gm.press("Edit The Watch")
    gm.press("The Watch Edge 2")
    expect(gm.field("Edge").get_by_role("textbox")).to_have_value("2")
    gm.press("Call it off")
    say_yes(gm.page)
    expect(gm.page.locator(".race")).to_have_count(0)
    expect(gm.sheet).to_contain_text("Run the game")


def test_a_follower_is_picked_from_the_cast_as_it_is_and_the_moves_follow(server, open_page):
    seats = party(server, GAME, ash={})
    seats.gm.do("create-character", name="Ogre", npc=True)
    gm, ash = (Person(open_page(seat.url)) for seat in (seats.gm, seats.ash))
    ash.page.get_by_label("Find a move").fill("follower")
    usable = ash.page.locator("#menu .move:visible:not(.barred)")
    before = usable.count()

    gm.press("Ogre")
    seats.gm.do("create-character", name="Latecomer", npc=True)
    gm.press("Follows: None")
    expect(gm.dialog.locator("option")).to_have_text(["None", "Ash", "Latecomer"])
    gm.dialog.get_by_label("Who?").select_option(label="Ash")
    gm.go()
    expect(gm.field("Follows")).to_contain_text("Ash")
    expect(usable).not_to_have_count(before)
    expect(ash.page.locator("#menu .move:visible", has_text="Engage")).to_have_count(0)

    gm.press("Follows: Ash")
    gm.dialog.get_by_label("Who?").select_option(label="None")
    gm.go()
    expect(usable).to_have_count(before)
