"""Printing on a machine that lacks a font, or Typst itself."""

import os

import pytest
import typst

from tenplus import games
from tenplus.engine.commands import CreateCharacter
from tenplus.engine.playing import Table
from tenplus.engine.state import GM_SEAT
from tenplus.engine.views import table_view
from tenplus.printing import character_sheet, fonts
from tests.support import pdfs
from tests.support.server import Server


@pytest.fixture
def no_system_fonts(monkeypatch):
    embedded = typst.Fonts(include_system_fonts=False)
    monkeypatch.setattr(fonts, "installed", lambda: embedded)


@pytest.mark.parametrize(
    ("text", "lacking"),
    [
        ("Zoë – Ωμέγα, Жанна, שלום, e\u0301 and 7–9…", ""),
        ("漢字 and 漢 again", "漢字"),
        ("สวัสดี", "สวด"),
        ("👩\u200d👧 \U0010fffd", "👩👧\U0010fffd"),
    ],
)
def test_the_characters_that_no_font_has_are_found(no_system_fonts, text, lacking):
    assert fonts.lacking(text) == lacking


@pytest.mark.parametrize(("name", "warns"), [("Жанна", False), ("あいうえおかきくけこ", True)])
def test_boxes_are_explained_in_the_message_and_on_the_sheet(no_system_fonts, name, warns):
    table = Table(games.load("tremulus"))
    table.send(CreateCharacter(name=name, paper=True))
    (sheet,) = [each for each in table_view(table.game, table.state, GM_SEAT).sheets if each.kind == "pc"]
    printed = character_sheet(table.game, sheet)
    assert ("boxes: あ い う え お か き く and 2 more. Install a font" in printed.message) == warns
    assert ("Boxes stand for missing characters" in pdfs.read(printed.pdf).pages[0]) == warns


def test_without_typst_a_table_plays_and_printing_says_why_it_cannot(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['typst'] = None\n")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    with Server(tmp_path, env={"PYTHONPATH": path}) as server:
        gm = server.campaign()
        gm.do("move", by=gm.character("Ash"), move="poke-around")
        reply = server.http.get("/print/tremulus/moves.pdf")
    assert reply.status_code == 422
    assert "no build for Windows on ARM" in reply.text
