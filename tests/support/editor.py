"""The editor's page, worked as a designer works it: by the words on the screen."""

import re

from playwright.sync_api import expect


class EditorPage:
    def __init__(self, page):
        self.page = page
        self.form = page.locator("#form")
        self.dialog = page.locator("dialog[open]").last

    def saved(self):
        expect(self.page.locator("#status")).to_have_text("Saved")

    def shows(self, title):
        expect(self.page.locator("#part:not([inert]) #part-title")).to_have_text(title)

    def open(self, title):
        self.page.locator("#parts").get_by_role("link", name=title).first.click()
        self.shows(title)

    def add(self, into, name):
        """A new move, playbook or other part."""
        self.page.locator(f"[data-into='{into}']").click()
        self.dialog.get_by_role("textbox").fill(name)
        self.page.keyboard.press("Enter")
        self.shows(name)

    def yaml(self):
        return self.page.request.get(self.page.url.partition("/edit")[0] + "/pack.yaml").text()

    def box(self, label, within=None):
        return (within or self.form).get_by_label(label, exact=True)

    def press(self, name):
        self.form.get_by_role("button", name=name).click()

    def group(self, name, within=None):
        return (within or self.form).get_by_role("group", name=name, exact=True)

    def pick(self, *labels):
        """One choice in each of the pickers that open in turn."""
        for label in labels:
            self.dialog.get_by_role("button", name=re.compile(f"^{re.escape(label)}")).first.click()

    def type_in(self, where, noun, *names, sort=None):
        """Adds items by name. Returns the last."""
        where.get_by_role("button", name=re.compile(f"Add an? {noun}$")).last.click()
        if sort:
            where.get_by_label("What sort").select_option(label=sort)
        for name in names:
            self.page.keyboard.type(name)
            self.page.keyboard.press("Enter")
        where.get_by_role("button", name="Done").click()
        return where.locator(".item").last

    def step(self, where, *picks):
        """Adds a step to the last list of steps there, and returns it."""
        where.get_by_role("button", name="Add a step").last.click()
        self.pick(*picks)
        return where.locator(".step").last

    def condition(self, subject, test, number=None):
        """Fills in the condition builder, which is open."""
        self.dialog.get_by_label("What is tested").last.select_option(label=subject)
        self.dialog.get_by_label("Test", exact=True).last.select_option(label=test)
        if number is not None:
            self.dialog.get_by_label("Number").last.fill(str(number))
        self.pick("Done")

    def only_if(self, step, *condition):
        step.get_by_role("button", name="Add a condition").click()
        self.condition(*condition)
