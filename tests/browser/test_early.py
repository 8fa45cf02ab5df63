"""What is done on a page before its scripts have arrived is neither lost nor done unasked."""

import secrets

import pytest
from playwright.sync_api import expect

from tests.support.browser import before_its_scripts, say_yes
from tests.support.playing import Person, party
from tests.support.server import CREATE_KEY, bearer
from tests.support.sheets import ICE


@pytest.fixture
def designer(server, open_page):
    """A page with a library of its own, and the address of the one game there."""
    key = f"{CREATE_KEY}.{secrets.token_hex(10)}"
    game = server.http.post("/api/v1/imports", data={"text": ICE}, headers=bearer(key)).json()["game"]
    return open_page(f"{server.url}/key/{key}"), f"{server.url}/games/{game}"


def renamed(yaml, name):
    return yaml.input_value().replace("name: The Frozen Sound", f"name: {name}")


def test_a_file_chosen_early_is_read_and_save_does_not_overtake_it(designer):
    page, game = designer
    yaml = page.get_by_label("The pack’s YAML")
    sent = []
    page.on("request", lambda request: sent.append(request.method))
    with before_its_scripts(page, f"{game}/yaml"):
        file = {"name": "ice.yaml", "mimeType": "text/plain", "buffer": renamed(yaml, "The Thaw #2").encode()}
        page.get_by_label("Replace the text").set_input_files(file)
        page.get_by_role("button", name="Save").click()
    expect(page.locator("#mistakes")).to_contain_text("The # cuts this text short")
    assert "PUT" not in sent


def test_an_edit_saved_early_is_saved(designer):
    page, game = designer
    yaml = page.get_by_label("The pack’s YAML")
    with before_its_scripts(page, f"{game}/yaml"):
        yaml.fill(renamed(yaml, "The Thaw"))
        page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The Thaw")


def test_an_early_press_does_not_send_a_draft_that_was_not_yet_shown(designer):
    page, game = designer
    yaml = page.get_by_label("The pack’s YAML")
    page.on("dialog", lambda leaving: leaving.accept())
    page.goto(f"{game}/yaml")
    yaml.fill(draft := renamed(yaml, "Half a thought"))
    sent = []
    page.on("request", lambda request: sent.append(request.method))
    with before_its_scripts(page, f"{game}/yaml"):
        page.get_by_role("button", name="Save").click()
    expect(page.locator("#verdict")).to_contain_text("No mistakes")
    expect(page.locator("#pack-text:not([aria-busy])").get_by_label("The pack’s YAML")).to_have_value(draft)
    assert "PUT" not in sent


def test_a_move_unfolded_early_is_filled_and_an_early_delete_still_asks(server, designer):
    page, game = designer
    with before_its_scripts(page, game):
        page.locator(".move-line.doubtful summary").click()
    expect(page.locator(".move-line.doubtful .source")).to_contain_text("On an 8-9")

    with before_its_scripts(page, f"{server.url}/games"):
        for _ in range(2):
            page.get_by_role("button", name="Delete The Frozen Sound").click()
    expect(page.get_by_role("alertdialog")).to_have_count(1)
    assert page.locator("dialog.confirm").count() == 1
    say_yes(page)
    expect(page.get_by_text("Nothing yet")).to_be_visible()


def test_early_chat_and_an_early_pause_reach_the_table(server, open_page):
    seats = party(server, ash={})
    page = open_page("about:blank")
    with before_its_scripts(page, seats.ash.url):
        page.get_by_label("Chat message").fill("Hold on, I am here")
        page.get_by_label("Chat message").press("Enter")
        page.get_by_role("button", name="Pause").click()
    Person(page)
    expect(page.locator("#paused")).to_be_visible()
    expect(page.locator("#log").get_by_text("Hold on, I am here")).to_have_count(1)
