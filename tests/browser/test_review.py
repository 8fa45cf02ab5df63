"""Reviewing an import: many moves changed at once, and changed back, with no reload."""

import secrets

from playwright.sync_api import expect

from tests.support.browser import lose_next_reply
from tests.support.server import CREATE_KEY, bearer
from tests.support.sheets import ICE, SEALER


def test_moves_are_found_moved_marked_removed_and_brought_back(server, open_page):
    key = f"{CREATE_KEY}.{secrets.token_hex(10)}"
    game = server.http.post("/api/v1/imports", data={"text": ICE}, headers=bearer(key)).json()["game"]
    more = {"text": SEALER.replace("DEX", "Wits"), "into": game, "playbook": "Sealer"}
    server.http.post("/api/v1/imports", data=more, headers=bearer(key))
    page = open_page(f"{server.url}/key/{key}")
    page.goto(f"{server.url}/games/{game}")
    page.evaluate("window.neverReloaded = true")
    lines, bar = page.locator(".move-line:visible"), page.locator(".bar")

    def press(name, within=bar):
        within.get_by_role("button", name=name, exact=True).click()

    doubt = page.locator("#move-haul-the-sledge")
    doubt.locator("summary").click()
    expect(doubt.locator(".source")).to_contain_text("On an 8-9")
    press("Looks right : Haul the Sledge", doubt)
    expect(page.locator("#doubts #move-haul-the-sledge")).to_have_count(0)

    # What the search hides is left alone, though it was ticked.
    page.get_by_label("Select Cross the Ice").check()
    page.get_by_label("Search the moves").fill("NEAREST shelter")
    expect(lines).to_have_count(1)
    page.get_by_label("All the moves shown").check()
    page.get_by_label("Where to move them").select_option(label="Sealer")
    press("Move")
    expect(lines).to_have_attribute("data-part", "playbooks/sealer/moves/read-the-sky")
    page.get_by_label("Search the moves").fill("")
    expect(page.locator("#move-cross-the-ice")).to_have_attribute("data-part", "moves/cross-the-ice")

    page.get_by_label("Select Read the Sky").check()
    press("Mark as starting")
    expect(page.locator("#move-read-the-sky")).to_contain_text("starting")

    page.get_by_label("Select all in Sealer").check()
    lose_next_reply(page, "**/editor/action")
    press("Remove")
    expect(bar.get_by_role("alert")).to_contain_text("cannot be reached")
    press("Remove")
    expect(lines).to_have_count(2)
    press("Undo")
    expect(lines).to_have_count(4)
    assert page.evaluate("window.neverReloaded")
