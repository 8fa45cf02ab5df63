"""A person at the table's page, doing things as they would: by what the page says."""

from types import SimpleNamespace

from playwright.sync_api import Locator, Page, expect

from tests.support.browser import double_tap
from tests.support.server import PATIENCE, Server

WAIT = PATIENCE * 1000 / 2
expect.set_options(timeout=WAIT)


class Party(SimpleNamespace):
    """The seats of one campaign: `gm`, and each player by name."""

    def value(self, name: str, field: str):
        sheet = next(sheet for sheet in self.gm.get()["table"]["sheets"] if sheet["name"] == name)
        return next(shown["value"] for shown in sheet["fields"] if shown["name"] == field)


def party(server: Server, game: str = "tremulus", **players: dict) -> Party:
    """Each player gets a character of their own name, with the values given."""
    seats = Party(gm=server.campaign(game))
    for name, values in players.items():
        setattr(seats, name, seat := seats.gm.player(name.title()))
        seat.character(name.title(), **values)
    return seats


class Person:
    """`taps` counts presses. Typing in real dice, which tests do to fix the result, is left out."""

    def __init__(self, page: Page):
        self.page = page
        self.taps = 0
        # A closed dialog still holds what it last showed.
        self.dialog = page.locator("#dialog[open]")
        self.cards = page.locator("#log .move-card")
        self.card = self.cards.last
        self.prompt = page.locator(".prompt.yours").first
        self.sheet = page.locator(".sheet[data-local-shown]")
        page.set_default_timeout(WAIT)
        self.settle()

    def settle(self) -> None:
        self.page.wait_for_selector("[data-link=live] #table[data-ready]")

    def tap(self, target: Locator) -> None:
        self.taps += 1
        target.click()

    def press(self, name: str, within: Locator | None = None) -> None:
        self.tap((within or self.page).get_by_role("button", name=name).first)

    def tick(self, label: str, within: Locator | None = None) -> None:
        self.tap((within or self.dialog).get_by_label(label).locator("visible=true").first)

    def tab(self, name: str) -> None:
        """Only a phone has tabs."""
        tab = self.page.locator(f"#tabs [data-tab={name}][aria-current=false]")
        if tab.is_visible():
            self.tap(tab)

    def pick(self, move: str) -> None:
        self.tab("moves")
        behind_the_screen = self.page.locator("[data-column=moves][aria-current=false]")
        if behind_the_screen.is_visible():
            self.tap(behind_the_screen)
        self.tap(self.page.locator("#menu .move", has=self.page.get_by_text(move, exact=True)))
        expect(self.dialog.locator("h2")).to_have_text(move)

    def go(self, *faces: int) -> None:
        """Press the open dialog's main button, with a double tap, which must count as one."""
        if faces:
            self.dialog.get_by_text("Real dice").click()
            self.dialog.locator("[name=faces]").fill(" ".join(map(str, faces)))
        self.taps += 1
        double_tap(self.dialog.locator(".go:visible"), gap=0.15)
        expect(self.dialog).to_be_hidden()

    def on_to(self, title: str) -> None:
        """In the walk that makes a character, press Next until the step with this title."""
        shown = self.dialog.locator(".walk-step:visible h3")
        while (left := shown.inner_text()) != title:
            self.press("Next")
            expect(shown).not_to_have_text(left)

    def roll(self, move: str, *faces: int, ticks: tuple[str, ...] = ()) -> None:
        self.pick(move)
        for label in ticks:
            self.tick(label)
        self.go(*faces)

    def field(self, label: str) -> Locator:
        return self.sheet.locator(
            ".sheet-field", has=self.page.locator(".label").get_by_text(label, exact=True)
        )
