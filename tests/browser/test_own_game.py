"""Bringing a game in and writing moves, at the page."""

import secrets

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, say_yes
from tests.support.playing import Person
from tests.support.server import CREATE_KEY, bearer
from tests.support.sheets import ICE, ICE_TWO


def new_key():
    """A GM with a library of their own."""
    return f"{CREATE_KEY}.{secrets.token_hex(10)}"


def press(within, name):
    within.get_by_role("button", name=name).or_(within.get_by_role("link", name=name)).first.click()


def test_a_pasted_sheet_is_reviewed_and_played(server, open_page):
    page = open_page(f"{server.url}/key/{new_key()}")
    press(page, "Bring your own game")
    page.get_by_label("Or choose files").set_input_files(
        {"name": "game.yaml", "mimeType": "text/plain", "buffer": b"format: 1\nid: ["}
    )
    page.get_by_role("button", name="Read the sheet").click()
    expect(page.get_by_role("alert")).to_contain_text("Not valid YAML")
    page.get_by_label("Or choose files").set_input_files([])
    page.get_by_label("Paste the moves").fill(ICE)
    press(page, "Read the sheet")

    doubtful = page.locator(".move-line.doubtful")
    doubtful.locator("summary").click()
    expect(doubtful).to_contain_text("leaves 7 without a result")
    expect(doubtful.locator(".source")).to_contain_text("On an 8-9")
    press(doubtful, "Looks right")
    expect(page.get_by_text("No doubts are open")).to_be_visible()

    press(page, "Start a campaign")
    gm = Person(page)
    character = {"type": "create-character", "name": "Ash", "paper": True, "values": {"nerve": 1}}
    assert page.request.post(page.url.replace("/c/", "/api/v1/campaigns/") + "/commands", data=character).ok
    page.reload()
    gm.settle()
    gm.roll("Cross the Ice", 5, 4)
    expect(gm.card).to_contain_text("Ash: 2 hold")
    gm.press("You find a seal hole", gm.prompt)
    expect(gm.card.locator(".line.effect").last).to_contain_text("+1 forward")
    page.get_by_role("button", name="Spend").locator("visible=true").first.click()
    expect(gm.card).to_contain_text("hold 2 → 1")


def test_an_edited_pack_is_taken(server, open_page):
    gm = server.campaign("chasing-adventure")
    page, home = open_page(gm.url), f"{server.url}/c/{gm.campaign}"
    page.goto(f"{home}/rules/edit")
    expect(page.get_by_text("Whoever started this campaign")).to_be_visible()
    press(page, "Edit the YAML")
    page.get_by_label("The pack’s YAML").fill("format: 1\nid: mine\nname: Mine\nextends: tremulous")
    expect(page.locator("#mistakes")).to_contain_text("Line 4")
    renamed = "format: 1\nid: chasing-adventure\nextends: chasing-adventure\n"
    page.get_by_label("The pack’s YAML").fill(renamed + "moves: {defy: {name: Dare}}")
    expect(page.locator("#changes")).to_contain_text("Dare")
    press(page, "Play by these rules")
    page.wait_for_url(home)
    page.goto(f"{home}/rules/edit")
    page.get_by_label("Go on with").select_option("tremulus")
    expect(page.locator(".clash")).to_contain_text("Dare")
    page.get_by_label("Remove it").check()
    expect(page.locator("#changes")).to_contain_text("Poke Around")
    press(page, "Play by these rules")
    page.wait_for_url(home)
    assert gm.get("/pack")["id"] == "tremulus"


@pytest.fixture(scope="module")
def library(server):
    """A key, and the page of its game, which has a second version waiting."""
    key = new_key()
    game = server.http.post("/api/v1/imports", data={"text": ICE}, headers=bearer(key)).json()["game"]
    server.http.post("/api/v1/imports", data={"text": ICE_TWO, "update": game}, headers=bearer(key))
    return key, f"/games/{game}"


@pytest.mark.parametrize(("viewport", "scheme"), [(LAPTOP, "light"), (PHONE, "dark")])
def test_axe_finds_nothing_serious_and_nothing_overflows(server, open_page, library, viewport, scheme):
    key, game = library
    gm = server.campaign("chasing-adventure")
    gm.do("write-move", form={"name": "Dare"})
    page = open_page(f"{server.url}/key/{key}", viewport, color_scheme=scheme, reduced_motion="reduce")
    page.goto(gm.url)

    def assert_sound():
        found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
        grave = [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]
        assert not grave, page.url
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"], page.url

    for path, ready in {
        "/games": ".book",
        "/games/import": "#bring",
        f"{game}/next": "fieldset",
        f"{game}/yaml": ".verdict",
        f"/c/{gm.campaign}/moves": ".move-name",
        f"/c/{gm.campaign}/rules/edit?game=kalland": ".verdict.strong",
        f"/c/{gm.campaign}/moves/engage/edit": "#preview .whole-rule",
        game: ".move-line",
    }.items():
        page.goto(server.url + path)
        page.wait_for_selector(ready)
        page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        assert_sound()
    page.wait_for_selector(".pair")
    page.get_by_label("All the moves shown").check()
    assert_sound()


def test_a_second_version_is_taken_by_its_answers_and_the_game_deleted(server, open_page):
    key = new_key()
    game = server.http.post("/api/v1/imports", data={"text": ICE}, headers=bearer(key)).json()["game"]
    page = open_page(f"{server.url}/key/{key}")
    page.goto(f"{server.url}/games/{game}")
    press(page, "Import a new version")
    page.get_by_label("Paste the moves").fill(ICE_TWO)
    press(page, "Read the sheet")
    page.get_by_label("Keep it").check()
    expect(page.locator(".changes")).to_contain_text("Kept as you have it")
    press(page, "Take this version")
    expect(page.locator(".move-line")).to_have_count(5)

    press(page, "Edit the YAML")
    yaml = page.get_by_label("The pack’s YAML")
    edited = yaml.input_value().replace("name: The Frozen Sound", "name: The Thaw\nabout: Thin ice #2")
    page.get_by_label("Replace the text").set_input_files(
        {"name": "ice.yaml", "mimeType": "text/plain", "buffer": edited.encode("utf-16")}
    )
    expect(page.locator("#mistakes")).to_contain_text("The # cuts this text short")
    press(page, "Save")
    expect(page.get_by_role("heading", level=1)).to_have_text("The Thaw")
    with page.expect_download() as download:
        press(page, "Download")
    assert "name: The Thaw" in download.value.path().read_text("utf-8")
    press(page, "Your games")
    press(page, "Delete The Thaw")
    say_yes(page)
    expect(page.get_by_text("Nothing yet")).to_be_visible()
