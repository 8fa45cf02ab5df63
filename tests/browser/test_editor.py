"""A game made from nothing in the editor, played and printed; and edits that must not be lost."""

import secrets
from contextlib import contextmanager
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tenplus.rules.expressions import parse
from tests import support
from tests.support import pdfs
from tests.support.browser import PHONE, double_tap, lose_next_reply, second_tab
from tests.support.editor import EditorPage
from tests.support.playing import Person
from tests.support.server import CREATE_KEY

SALT = """\
format: 1
id: salt
name: Salt
stats: {grit: Grit}  # the only one
sheet:
  harm: {label: Harm, min: 0, max: 5}
moves:
  dive:
    name: Dive
    text: Go down with +Grit.
    roll: grit
    results:
      7-9: {add: 1, to: harm, if: harm < 3 and grit > 0}
  surface:
    name: Surface
    do: [Come up., {hold: 1}, {hold: 2}]
"""
EVERY_PART = (Path(support.__file__).parent / "every_part.js").read_text(encoding="utf-8")
AWKWARD = {
    "conditions": [
        "harm > 1 or true",
        "not harm > 1 and (a)or(b)",
        "look == ‘a  or  b’",
        "a if b else c or d",
        False,
    ],
    "sums": ["-harm / 2 + 1", "1 - -harm * -2", "max(0, 1 − harm) - max(0, 2)", "max(0, 1 if a else 2 - b)"],
}


@pytest.fixture
def library(server, open_page):
    return open_page(f"{server.url}/key/{CREATE_KEY}.{secrets.token_hex(10)}")


def opened(server, page, text, part):
    id = page.request.post(f"{server.url}/api/v1/games", data={"text": text}).json()["id"]
    page.goto(f"{server.url}/games/{id}/edit#{part}")
    return EditorPage(page)


@pytest.fixture
def salt(server, library):
    """The editor, open at the move."""
    editor = opened(server, library, SALT, "moves/dive")
    editor.shows("Dive")
    return editor


def test_a_game_is_made_from_nothing_then_played_and_printed(server, library):
    page, editor = library, EditorPage(library)
    form = editor.form
    page.goto(f"{server.url}/games/new")
    page.get_by_label("The game’s name").fill("Salt Road")
    page.keyboard.press("Enter")
    editor.shows("Name and look")
    editor.open("Stats")
    editor.type_in(form, "stat", "Grit", "Wits", "Heart", "Strange")
    editor.open("The character sheet")
    editor.type_in(form, "field", "Harm")
    editor.open("Shared by the table")
    editor.type_in(form, "field", "Fuel", sort="A pool to spend from")

    editor.add("moves", "Board a Wreck")
    editor.box("Its rules in words").fill("When you force a way in, roll +Grit. On a 10+, hold 3.")
    form.locator(".note").get_by_role("button").click()
    expect(form.get_by_label("+Grit")).to_be_checked()
    harm = editor.step(editor.group("On 7-9"), "Take or gain", "Harm")
    harm.get_by_label("something other than a number").click()
    editor.pick("Add or subtract", "+ Another number")
    editor.dialog.get_by_label("Which number").last.select_option(label="your Grit")
    editor.pick("Done")
    editor.only_if(harm, "your Gear", "is not empty")
    editor.step(editor.group("On 7-9"), "Take or gain", "Fuel")
    editor.saved()
    expect(page.locator("#preview")).to_contain_text("plus your Grit")
    found = Axe().run(page)
    assert not found.violations_count, found.generate_report()

    editor.add("playbooks", "The Diver")
    editor.press("Add a stat line")
    editor.box("Grit").fill("2")
    editor.press("Add a starting value")
    editor.pick("Gear")
    editor.press("Add to Gear")
    page.keyboard.type("Boathook\n")
    advance = editor.type_in(editor.group("Advances"), "advance", "Harden")
    editor.step(advance, "Take or gain", "Wits")
    expect(page.locator("#preview")).to_contain_text("Boathook")
    game = page.url.split("/")[4]

    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_role("button", name="Start a campaign").click()
    gm = Person(page)
    gm.press("New character")
    gm.tick("The Diver")
    gm.dialog.get_by_role("textbox", name="Name", exact=True).fill("Ash")
    gm.on_to("Ash")
    gm.press("Join the story")
    expect(gm.dialog).to_be_hidden()
    gm.roll("Board a Wreck", 3, 3)
    expect(gm.card).to_contain_text("Harm 0 → 3")
    expect(gm.card).to_contain_text("Fuel 0 → 1")

    printed = pdfs.text(page.request.get(f"{server.url}/print/{game}/moves.pdf").body()).lower()
    assert [
        words for words in ("boardawreck", "hold3", "yourgrit", "gear", "fuel") if words not in printed
    ] == []


def test_an_edit_outlasts_a_mistake_a_reload_a_lost_reply_and_another_tab(salt):
    page = salt.page
    salt.box("Name").fill("")
    salt.box("When").fill("When you go under")
    expect(salt.form.locator(".key.wrong")).to_contain_text("Fill this in.")
    page.reload()
    expect(salt.box("When")).to_have_value("When you go under")
    lose_next_reply(page, "**/editor/part")
    salt.box("Name").fill("Dive D")
    expect(page.locator("#status")).to_contain_text("trying again")
    salt.box("Name").fill("Dive Deep")
    salt.saved()

    other = EditorPage(second_tab(page))
    other.shows("Dive Deep")
    # Without this, the first tab would catch up as soon as it has the focus.
    page.route("**/editor/outline", lambda route: route.abort())
    other.box("When").fill("When you sink")
    other.box("How much, or what").fill("2")
    other.saved()
    salt.box("When").fill("When you plunge")
    page.get_by_role("button", name="Show me").click()
    expect(salt.dialog).to_contain_text("When you sink")
    expect(salt.dialog).to_contain_text("When you plunge")
    salt.pick("Save")
    expect(salt.box("How much, or what")).to_have_value("2")
    salt.saved()
    assert "trigger: When you plunge" in salt.yaml()


def test_renaming_and_removing_follow_the_uses_and_can_be_undone(salt):
    page = salt.page
    salt.press("your Harm is less than 3")
    expect(salt.dialog.get_by_label("Number")).to_have_count(2)
    salt.pick("Done")
    salt.open("Stats")
    salt.box("Name").fill("Nerve")
    salt.box("Name").blur()
    double_tap(page.get_by_role("button", name="Change those too"))
    expect(page.locator("#news")).to_contain_text("Renamed")
    expect(salt.box("Name")).to_have_value("Nerve")
    assert salt.yaml() == SALT.replace("grit", "nerve").replace("Grit", "Nerve")

    page.set_viewport_size(PHONE)
    page.get_by_role("button", name="Parts").click()
    salt.open("The character sheet")
    salt.press("Change “Harm”")
    salt.pick("Remove")
    expect(salt.dialog.locator("li")).to_contain_text("Dive")
    salt.pick("Remove it")
    expect(salt.box("Name")).to_have_count(0)
    assert "harm" not in salt.yaml()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    page.locator("#undo").click()
    page.locator("#undo").click()
    expect(salt.box("Name")).to_have_value("Grit")
    assert "if: harm < 3 and grit > 0" in salt.yaml()


def test_every_part_of_a_game_is_drawn_whole_and_the_builders_keep_each_formula(server, library):
    library.goto(f"{server.url}/games/new")
    library.get_by_label("The game’s name").fill("A Copy")
    library.locator("select[name=copy]").select_option("tremulus")
    library.get_by_role("button", name="Make the game").click()
    EditorPage(library).shows("Name and look")
    found = library.evaluate(EVERY_PART, AWKWARD)
    assert found["faults"] == []
    for sort, awkward in AWKWARD.items():
        assert {before for before, _ in found[sort]} > set(awkward)
        assert [pair for pair in found[sort] if parse(pair[0]) != parse(pair[1])] == []


@contextmanager
def held_back(page, address):
    """The first request to a matching address, which must be made within the block, goes on when it ends."""
    held = []
    page.route(address, lambda route: route.fallback() if held else held.append(route))
    yield
    held[0].fallback()


def test_an_edit_lands_in_the_part_and_the_step_that_it_was_made_in(salt):
    page = salt.page
    salt.box("When").fill("When you go under")
    salt.saved()
    salt.open("Surface")
    with held_back(page, "**/editor/part?id=moves%2Fdive"):
        with page.expect_request("**/editor/part?id=moves%2Fdive"):
            page.locator("#undo").click()
        salt.open("Stats")
    expect(page.locator("#redo")).to_be_enabled()
    expect(salt.box("Name")).to_have_value("Grit")

    salt.open("Surface")
    steps = salt.form.locator(".step")
    steps.nth(1).get_by_label("Change this step").click()
    salt.pick("About")
    page.go_back()
    salt.shows("Stats")
    expect(salt.dialog).to_be_hidden()

    salt.open("Surface")
    steps.nth(1).get_by_label("Change this step").click()
    salt.pick("About", "Close")
    steps.first.get_by_label("Change this step").click()
    salt.pick("Remove")
    expect(steps).to_have_count(2)
    expect(steps.first).to_contain_text("about")
    salt.saved()

    # Another tab puts a step first, and this one hears of it while a picker is open.
    address = page.url.partition("/edit")[0] + "/editor/part"
    base = page.request.get(f"{address}?id=moves/surface").json()["value"]
    theirs = base | {"do": [{"say": "Gasp."}, *base["do"]]}
    assert page.request.post(address, data={"id": "moves/surface", "base": base, "value": theirs}).ok
    with held_back(page, "**/editor/part"):
        with page.expect_request("**/editor/part"):
            salt.box("When").fill("When you come up")
        steps.last.get_by_label("Add a condition").click()
    salt.saved()
    salt.condition("your Harm", "is at least", 4)
    expect(steps).to_have_count(3)
    salt.saved()
    stored = page.request.get(f"{address}?id=moves/surface").json()["value"]["do"]
    assert stored == [{"say": "Gasp."}, {"hold": 1}, {"hold": 2, "if": "harm >= 4"}]


def test_a_value_that_the_server_fails_on_holds_up_no_later_edit(salt):
    page = salt.page
    statuses = {"Poison": 500, "Refused": 422}

    def answer(route):
        status = statuses.get(route.request.post_data_json["value"]["trigger"])
        return (
            route.fulfill(status=status, json={"reason": f"It is a {status}."})
            if status
            else route.fallback()
        )

    page.route("**/editor/part", answer)
    salt.box("When").fill("Poison")
    expect(page.locator("#status")).to_contain_text("trying again")
    salt.box("When").fill("Refused")
    expect(page.locator("#unsaved")).to_contain_text("Dive is not saved. It is a 422.")
    salt.box("When").fill("When you go under")
    salt.saved()
    assert "trigger: When you go under" in salt.yaml()


def test_a_hint_does_not_write_over_an_edit_that_the_server_has_not_seen(salt):
    salt.box("Its rules in words").fill("Go down with +Grit. On a 10+, hold 3.")
    hint = salt.form.locator(".note.strong")
    expect(hint).to_contain_text("hold 3")
    salt.page.route("**/editor/part", lambda route: route.abort())
    salt.group("On 10+").get_by_role("textbox").fill("You find the wreck.")
    expect(hint).to_have_count(0)


def test_a_sum_is_written_as_its_rows_say(salt):
    salt.form.get_by_label("something other than a number").click()
    salt.pick("Add or subtract")
    salt.dialog.get_by_label("Plus or minus").select_option(label="minus")
    salt.dialog.get_by_label("Which number").select_option(label="A formula")
    salt.dialog.get_by_label("Formula").fill("grit / 2")
    salt.pick("Done")
    salt.saved()
    # Division rounds down, so -grit / 2 is another number.
    assert "-(grit / 2)" in salt.yaml()


BARBS = f"""{SALT}\
  barbs:
    name: Barbs
    changes: [{{amount: hurt, whose: against, if: grit > 1, plus: -1, after: [{{add: grit, to: harm}}]}}]
  jinx:
    name: Jinx
    changes: [{{whose: others, plus: -1, after: [{{add: grit, to: harm}}]}}]
amounts:
  hurt: {{label: Hurt, parts: [{{plus: 2}}]}}
"""


def test_a_sentence_says_whose_sheet_it_reads_and_changes(server, library):
    editor = opened(server, library, BARBS, "moves/jinx")
    step = editor.form.locator(".step")
    expect(step).to_contain_text("the roller takes the roller’s Grit Harm")
    editor.open("Barbs")
    expect(editor.form).to_contain_text("if the dealer’s Grit is more than 1")
    expect(step).to_contain_text("you take your Grit Harm")
    step.get_by_role("button", name="you", exact=True).click()
    editor.pick("the dealer")
    editor.saved()
    expect(step).to_contain_text("the dealer takes your Grit Harm")
    assert "{add: grit, to: you.harm}" in editor.yaml()


def test_a_tables_move_takes_no_typing_that_its_save_would_leave_out(server, open_page):
    page = open_page(server.campaign().url)
    page.goto(f"{page.url}/moves/new")
    name = page.get_by_label("Name", exact=True)
    name.fill("Leap")
    address = page.evaluate("JSON.parse(document.getElementById('move-form').dataset.setup).save")
    held = []
    page.route(f"**{address}", lambda route: held.append(route))
    with page.expect_request(f"**{address}"):
        page.get_by_role("button", name="Save the move").click()
    name.focus()
    page.keyboard.type("ing")
    expect(name).to_have_value("Leap")
    held[0].abort()
    expect(page.locator("#problem")).to_contain_text("cannot be reached")
    name.press("End")
    page.keyboard.type("ing")
    expect(name).to_have_value("Leaping")
