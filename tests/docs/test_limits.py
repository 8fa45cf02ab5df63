"""Every constant in a `limits` module is in a table of limits, with its present value."""

import importlib
import re
from pathlib import Path

import pytest

import tenplus
from tenplus.campaigns import limits
from tests.support.manual import page, sections

PACKAGE = Path(tenplus.__file__).parent

#: For each page, how a row of its table begins, and the constants that the row gives.
ROWS = {
    "hosting.md": {
        "A slow upload": "campaigns.TRANSFER_BYTES campaigns.TRANSFER_SECONDS",
        "An idle connection": "campaigns.KEEP_ALIVE_SECONDS",
        "Exports being": "campaigns.EXPORTS",
        "Commands, questions": "campaigns.RATE campaigns.BURST_SECONDS",
        "Sockets": "campaigns.SOCKETS campaigns.SPECTATOR_SOCKETS",
        "Seats": "campaigns.SEATS campaigns.LINKS",
        "Asking for a seat": "campaigns.CLAIMS campaigns.CLAIM_HOURS",
        "A name or a title": "campaigns.NAME",
        "Sheets": "engine.SHEETS engine.SHEETS_KEPT engine.NEWCOMERS",
        "Text on a sheet": "engine.LONG_TEXT engine.SHORT_TEXT",
        "Standing bonuses": "engine.STANDING",
        "Questions awaiting": "engine.PROMPTS",
        "Lines on one card": "engine.LINES",
        "Cards that can still": "engine.OPEN_CARDS",
        "Pasted random tables": "engine.TABLES engine.TABLES_TEXT",
        "A clock": "engine.SEGMENTS",
        "A chat message": "campaigns.CHAT",
        "Notes": "campaigns.NOTE campaigns.NOTES campaigns.NOTES_TEXT",
        "Earlier versions": "campaigns.NOTE_VERSIONS campaigns.NOTE_VERSIONS_TEXT",
        "Formatting a note": "campaigns.MARKDOWN_PARTS campaigns.MARKDOWN_LINKS_TEXT "
        "campaigns.MARKDOWN_NESTING campaigns.MARKDOWN_SECONDS",
        "Formatting the journal": "campaigns.JOURNAL_FORMATTED",
        "Lines and veils": "campaigns.BOUNDARIES campaigns.BOUNDARY",
        "Saved NPCs": "campaigns.SAVED campaigns.SAVED_TEXT",
        "A search of the bestiary": "engine.CATALOGUE_ITEMS",
        "Pictures": "campaigns.PICTURE campaigns.PICTURES campaigns.GALLERY",
        "Handouts": "campaigns.HANDOUTS campaigns.HANDOUTS_TEXT",
        "A search |": "campaigns.SEARCH_RESULTS",
        "A library": "campaigns.LIBRARY campaigns.PACK",
        "A game's history": "campaigns.GAME_VERSIONS campaigns.GAME_VERSIONS_BYTES "
        "campaigns.GAME_VERSION_MINUTES",
        "Campaigns": "campaigns.CAMPAIGNS",
    },
    "pack-reference.md": {
        "Extra dice": "engine.ADVANTAGE",
        "Steps in one command": "engine.STEPS",
        "Effort for one expression": "engine.EXPRESSION_EFFORT",
        "Effort for one command": "engine.COMMAND_EFFORT",
        "Effort to show one sheet": "engine.UPDATE_EFFORT",
        "Effort to show the whole table, or one change to it": "engine.TABLE_EFFORT",
        "Changes in one command": "engine.EVENTS",
        "Ways to join": "engine.JOINS",
        "Picks": "engine.PICKS",
        "Entries": "engine.ENTRIES",
        "Parts of an amount": "engine.AMOUNT_PARTS",
        "Dice in an amount": "engine.AMOUNT_DICE",
        "Rows in a random table": "rules.random_tables.ROWS",
        "Sides on a random": "rules.random_tables.FACES",
        "Weight of a row": "rules.random_tables.WEIGHT",
        "Characters in a random table": "rules.random_tables.TEXT",
        "Lines in a random table": "rules.random_tables.LINES",
        "Characters in a row": "rules.random_tables.RESULT",
        "Depth of random tables": "rules.random_tables.DEPTH",
        "Rolls for one result": "rules.random_tables.ROLLS",
        "Size of a number": "engine.NUMBER",
    },
    "workbench.md": {
        "The report's page": "analysis.REVISIONS_READ",
        "A change of rules": "analysis.PARTS_TOLD analysis.LINES_TOLD",
    },
    "importing.md": {
        "All files together": "importing.MAX_BYTES importing.MAX_FILES importing.MAX_UNPACKED_BYTES",
        "A PDF": "importing.MAX_PAGES",
        "Text": "importing.MAX_CHARACTERS importing.MAX_LINES",
        "Moves": "importing.MAX_MOVES importing.MAX_MOVE_CHARACTERS",
        "Playbooks": "importing.MAX_PLAYBOOKS importing.MAX_FIELDS",
        "Effects": "importing.MAX_SENTENCE_WORDS importing.MAX_NOUNS importing.MAX_PROSE_CHARACTERS",
        "Nested HTML": "importing.MAX_NESTING",
        "Nested Markdown": "importing.MAX_MARKDOWN_NESTING",
        "A Foundry module": "importing.MAX_PACKS importing.MAX_DOCUMENTS",
        "A module's scripts": "importing.MAX_SCRIPT_BYTES importing.MAX_SCRIPT_DEPTH"
        " importing.MAX_SCRIPT_VALUES",
    },
}


def constants() -> dict[str, float]:
    found = {}
    for file in sorted(PACKAGE.rglob("limits.py")):
        package = ".".join(file.parent.relative_to(PACKAGE).parts)
        for name, value in vars(importlib.import_module(f"tenplus.{package}.limits")).items():
            if name.isupper() and name != "MB" and isinstance(value, int | float):
                found[f"{package}.{name}"] = value
    # The docs count a burst in requests.
    return found | {"campaigns.BURST_SECONDS": limits.BURST_SECONDS * limits.RATE}


def numbers_in(row: str) -> set[int]:
    units = {"": 1, " KB": 1024, " MB": limits.MB}
    written = re.findall(r"(\d+(?:,\d{3})*)( [KM]B|)", row)
    return {int(digits.replace(",", "")) * units[unit] for digits, unit in written}


def test_every_limit_has_a_row():
    listed = {name for rows in ROWS.values() for names in rows.values() for name in names.split()}
    assert listed == constants().keys(), "Give each limit a row in the docs, and name that row in ROWS."


@pytest.mark.parametrize("name", ROWS)
def test_the_rows_give_the_present_values(name):
    lines = sections(page(name))["Limits"].splitlines()
    values = constants()
    for beginning, names in ROWS[name].items():
        (row,) = [line for line in lines if line.startswith(f"| {beginning}")]
        assert [limit for limit in names.split() if values[limit] not in numbers_in(row)] == [], row
