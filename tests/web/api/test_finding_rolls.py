"""Searching the log for rolls, and reading them in the journal."""

import json
import re
import shutil
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tenplus.store.searching import loosely, matches, matches_play
from tests.support.server import Client, Server, bearer

RELEASE = Path(__file__).parents[2] / "fixtures" / "1.0.0"


def rolls(seat, search=""):
    page = seat.get("/log", search=search, limit=200)
    return [play["roll"] for item in page["items"] for play in item["card"]["plays"] if play["roll"]]


@pytest.mark.parametrize(
    ("search", "text", "is_found"),
    [
        ("14", "Defy 14 10+", True),
        ("4", "Defy 14 10+", False),
        ("10", "Defy 14 10+", False),
        ("9", "8 7-9", False),
        ("7", "8 7-9", False),
        ("7–9", "8 7-9", True),
        ("7-9", "On a 7–9, choose", True),
        ("1", "-1 6-", False),
        ("−1", "-1 6-", True),
        ("6", "2d6: 3 + 4 = 7", False),
        ("2", "takes 2-harm", True),
        ("1", "+1 forward", True),
        ("half-elf", "A Half-Elf", True),
    ],
)
def test_a_number_is_found_only_whole(search, text, is_found):
    assert matches_play(text, search) == is_found
    assert matches(text, loosely(search)) or not is_found


def test_rolls_are_found_by_total_band_and_stat(server):
    gm = server.campaign()
    sheet = gm.character("Odile", might=2)
    for faces in ([6, 6], [3, 3], [1, 1]):
        gm.do("move", by=sheet, stat="might", faces=faces)
    gm.do("move", by=sheet, move="act-under-pressure", faces=[5, 6])
    wanted = {
        "might 14": [14],
        "might 4": [4],
        "10+": [14, 11],
        "7-9": [8],
        "6-": [4],
        "pressure reason": [11],
    }
    assert {search: [roll["total"] for roll in rolls(gm, search)] for search in wanted} == wanted


def test_what_the_first_release_stored_is_searched_and_versioned(tmp_path):
    server = Server(tmp_path)
    server.data.mkdir()
    shutil.copyfile(RELEASE / "tenplus.db", server.data / "tenplus.db")
    with server:
        gm = Client(server, **json.loads((RELEASE / "seats.json").read_text("utf-8"))["gm"])
        stored = rolls(gm)
        assert stored
        for roll in stored[-5:]:
            labels = " ".join(modifier["label"] for modifier in roll["modifiers"])
            assert roll in rolls(gm, f"{roll['total']} {roll['band']} {labels}")

        clues = next(note for note in gm.get("/notes") if note["title"] == "Clues")
        gm.do("delete-note", note=clues["id"])
        gm.do("restore-note", note=clues["id"], revision=clues["revision"])
        assert clues | {"revision": clues["revision"] + 1} in gm.get("/notes")


def test_the_journal_files_an_edit_under_its_own_heading(server):
    gm = server.campaign()
    ash = gm.player("Ash")
    odile, edda = ash.character("Odile"), gm.character("Edda")
    ash.do("move", by=odile, stat="might", faces=[3, 3])
    gm.do("edit", sheet=edda, field="lore", value=2)
    journal = server.http.get(f"{ash.api}/journal", headers=bearer(ash.token)).text
    *_, roll, edit = re.findall(r"<p>([^\n]*)</p>\n<ul>(.*?)</ul>", MarkdownIt().render(journal), re.DOTALL)
    assert "Odile" in roll[0]
    assert "Edda" not in roll[1]
    assert edit[0] == "<strong>Edda</strong> · <em>Sheet</em>, changed by GM"
    assert "Lore" in edit[1]
