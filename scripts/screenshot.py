"""Makes docs/table.png from a real table: one player's laptop, and another's phone in the dark.

Run it from the project's root: `uv run python -m scripts.screenshot`. It needs Chromium.
"""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, ViewportSize

from tests.support.browser import chromium
from tests.support.server import Client, Server

PICTURE = Path(__file__).parents[1] / "docs" / "table.png"
LAPTOP: ViewportSize = {"width": 1320, "height": 880}
PHONE: ViewportSize = {"width": 375, "height": 800}
FRAME = """<!doctype html>
<body style="display: flex; align-items: center; gap: 24px; width: max-content; margin: 0; padding: 2px">
<img src="data:image/png;base64,{}" width="1320" style="border-radius: 12px; border: 1px solid #b9ad97">
<img src="data:image/png;base64,{}" width="375" style="border-radius: 30px; border: 7px solid #3c362e">
"""


def play(server: Server) -> tuple[Client, Client]:
    """Plays up to a choice that waits for the second player. Typed dice make it the same each time."""
    gm = server.campaign("dungeon-world", "Old Delving")
    ash, bo, cy = gm.player("Ash"), gm.player("Bo"), gm.player("Cy")
    for seat, character in ((ash, "dagna"), (bo, "tamsin"), (cy, "hesper")):
        seat.do("create-character", ready_made=character)
    fighter, ranger, wizard = "Dagna Coalbrow", "Tamsin Reed", "Hesper Vane"
    ash.do("fill-bond", sheet=fighter, bond=0, person=ranger)
    ash.do("edit", sheet=fighter, field="hp", value=17)
    ash.do("edit", sheet=fighter, field="xp", value=4)

    gm.do("mark", moment="session-start")
    gm.do("mark", moment="scene", title="The flooded gallery", here=[fighter, ranger, wizard])
    for foe in ("ogre", "goblin-orkaster"):
        gm.do("add-npcs", entry=foe, hidden=False, here=True)
    ash.do("move", by=fighter, move="defend", faces=[6, 4])
    gm.do(
        "chat",
        text="The ogre tears a pit prop loose. Behind it, a goblin chants.",
    )

    blow = {"move": "hack-and-slash", "target": "Ogre", "say": "I hook its knee and bring the hammer round."}
    ash.do("move", by=fighter, faces=[5, 4], **blow)
    (damage,) = [prompt for prompt in ash.get()["table"]["waiting"] if prompt["style"] == "amount"]
    ash.do("answer", prompt=damage["id"], answers={"faces": "7"})
    bo.do("move", by=ranger, move="volley", target="Goblin Orkaster", faces=[3, 3])
    return ash, bo


def photograph(browser: Browser, seat: Client, viewport: ViewportSize, *, dark: bool = False) -> str:
    page = browser.new_page(viewport=viewport, color_scheme="dark" if dark else "light")
    page.goto(seat.url)
    page.wait_for_selector("#table[data-ready] .move", state="attached")
    return base64.b64encode(page.screenshot(animations="disabled")).decode()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        ash, bo = play(server)
        phone = photograph(browser, bo, PHONE, dark=True)
        laptop = photograph(browser, ash, LAPTOP)
        page = browser.new_page(viewport={"width": 1800, "height": 1000})
        page.set_content(FRAME.format(laptop, phone))
        page.locator("body").screenshot(path=PICTURE, omit_background=True)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
