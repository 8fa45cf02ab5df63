"""A Foundry module's folder, dropped on the page or chosen."""

import secrets

from playwright.sync_api import expect

from tests.support.foundry import module, write
from tests.support.server import CREATE_KEY


def drop(page, folder):
    devtools = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for type in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": type, "x": 300, "y": 300, "data": data})


def choose(page, folder):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a folder").click()
    chooser.value.set_files(folder)


def test_a_module_is_imported_from_its_folder(server, open_page, tmp_path):
    page = open_page(f"{server.url}/key/{CREATE_KEY}.{secrets.token_hex(10)}")
    page.get_by_role("link", name="Bring your own game").first.click()
    pictures = write({"weir/map.png": b""}, tmp_path / "pictures")
    choose(page, pictures)
    expect(page.get_by_role("alert")).to_have_text("That folder holds no file that could be a move sheet.")

    # The rule book is over the limit on an upload, but only its name is sent.
    folder = write(module() | {"weir/rules.pdf": b""}, tmp_path)
    with (folder / "rules.pdf").open("wb") as book:
        book.truncate(60 * 2**20)
    drop(page, folder)
    expect(page.locator("#folder-chosen")).to_contain_text("weir: ")
    page.get_by_role("button", name="Read the sheet").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The Weir", timeout=60_000)
    expect(page.locator("main")).to_contain_text("README.md, rules.pdf")
    page.get_by_role("searchbox").fill("land with a fish")
    found = page.locator(".move-line:visible summary")
    expect(found).to_have_count(1)
    found.click()
    expect(page.locator("main")).to_contain_text("You land with a fish.")
