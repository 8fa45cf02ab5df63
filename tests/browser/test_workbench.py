import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE
from tests.support.server import PATIENCE

SLOW = PATIENCE * 1000


def assert_sound(page):
    found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    assert not [(violation["id"], violation["nodes"][0]["html"]) for violation in found]
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.mark.parametrize(("viewport", "scheme"), [(LAPTOP, "light"), (PHONE, "dark")])
def test_a_designer_finds_the_best_stake_in_a_chase(server, open_page, viewport, scheme):
    page = open_page(f"{server.url}/workbench", viewport, color_scheme=scheme)
    assert_sound(page)
    page.get_by_role("link", name="Odds of Chasing Adventure").click()
    page.get_by_role("combobox", name="Move").select_option(label="Gain the Edge")
    modifier = page.get_by_role("combobox", name="Modifier")
    modifier.focus()
    modifier.select_option(label="+2")
    expect(page.locator("#race")).to_contain_text("exactly 26285/31104", timeout=SLOW)
    expect(page.locator("#race .chosen td").first).to_have_text("84.5% best")
    expect(modifier).to_be_focused()
    assert_sound(page)
    page.reload()
    expect(page.get_by_role("heading", name="Gain the Edge at +2")).to_be_visible()


def test_a_designer_tries_a_house_rule(own_server, open_page):
    page = open_page(own_server.host_link, PHONE)
    page.goto(f"{own_server.url}/workbench/hogwarts-tng/simulation")
    page.get_by_label("Sessions", exact=True).fill("1000")
    page.get_by_role("button", name="Play").click()
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("status")).to_have_text("Stopped.")

    page.get_by_label("Sessions", exact=True).fill("15")
    page.get_by_label("Compare with").select_option(label="This game, with house rules")
    page.get_by_label("What each yes adds").fill("3")
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_role("status")).to_have_text("Done.", timeout=SLOW)
    expect(page.locator("#results")).to_contain_text("(What each yes adds: 3)")
    expect(page.locator(".differences").nth(1)).to_contain_text("rolls of 10+")
    page.locator(".part summary").first.click()
    assert_sound(page)


def test_the_gm_reads_the_playtest_report(server, open_page):
    gm = server.campaign()
    ash = gm.player("Wolfeschlegelsteinhausenberger")
    card = ash.do("move", by=ash.character("Ash"), move="act-under-pressure", faces=[3, 3])["card"]
    gm.do("shift", card=card, plus=1)
    gm.do("tool", tool="harm", who=["Ash"], answers={"amount": 2})
    gm.do("write-move", form={"name": "Brood", "text": "You sulk."})
    page = open_page(gm.url, PHONE, color_scheme="dark")
    page.goto(f"{server.url}/c/{gm.campaign}/playtest")
    expect(page.get_by_text("shifted the result by +1")).to_be_visible()
    expect(page.get_by_role("img", name="0 strong, 1 weak, 0 missed")).to_be_visible()
    expect(page.locator(".rule-changes")).to_contain_text("You sulk.")
    assert_sound(page)
