"""Character sheets, as read back from their PDFs."""

import io

import pytest
from PIL import Image

from tenplus import games
from tenplus.engine.commands import Give
from tenplus.engine.playing import Table
from tenplus.engine.state import GM_SEAT
from tenplus.engine.views import sheet_view
from tenplus.printing import PrintError, blank_sheet, character_sheet
from tenplus.printing.portraits import SIDE, printable
from tests.support import pdfs
from tests.support.story import png


def printed(table, who, **options):
    return pdfs.read(
        character_sheet(table.game, sheet_view(table.game, table.state, GM_SEAT, who), **options).pdf
    )


@pytest.mark.parametrize("id", games.bundled())
def test_a_blank_sheet_is_one_side_with_a_place_for_everything(id):
    game = games.load(id)
    read = pdfs.read(blank_sheet(game, "letter").pdf)
    assert len(read.pages) == 1
    assert read.smallest >= 8
    assert "+0" not in read.pages[0].split("\n")
    for name in (*game.pack.stats, *game.pack.sheet):
        rule = game.fields["pc"][name]
        assert rule.edit == "rules" or rule.label.lower() in read.pages[0].lower()


def test_a_playbook_s_sheet_has_its_moves():
    game = games.load("chasing-adventure")
    read = pdfs.read(blank_sheet(game, playbook="courier").pdf)
    assert all(move.name in read for move in game.pack.playbooks["courier"].moves.values())
    assert "Keep the Flame" not in read
    with pytest.raises(PrintError, match="courier"):
        blank_sheet(game, playbook="curier")


def test_a_character_is_printed_as_they_stand():
    table = Table(games.load("tremulus"))
    wren = table.add("Wren")
    iris = table.add(
        "Iris #1", reason=2, might=-1, trust={wren: -2}, gear=["A *bent* key"], notes="One\n\nTwo"
    )
    table.send(Give(iris, label="A lucky coin", plus=1))
    read = printed(table, iris, player="Ash", portrait=png())
    for words in (
        "Iris #1",
        "Ash",
        "+2",
        "−1",
        "Wren −2",
        "A *bent* key",
        "One Two",
        "+1 forward",
        "A lucky coin",
    ):
        assert words in read
    assert (len(read.pages), read.pictures) == (1, 1)


def test_long_notes_run_on_and_a_broken_portrait_is_left_out():
    table = Table(games.load("kalland"))
    notes = "\n".join(f"Day {n}: rain." for n in range(150))
    read = printed(table, table.add("Sefa", notes=notes), portrait=png()[:30])
    assert all(line in read for line in notes.splitlines())
    assert read.margin > 15
    assert read.pictures == 0


def test_a_large_photo_is_cut_to_its_middle_and_turned_the_way_that_it_was_held():
    photo = Image.new("RGB", (4000, 3000), "blue")
    photo.paste("red", (0, 0, 2000, 3000))
    photo.paste("green", (0, 0, 400, 3000))
    exif = Image.Exif()
    exif[0x0112] = 6  # the left edge is the top
    photo.save(file := io.BytesIO(), "JPEG", exif=exif)
    small = Image.open(io.BytesIO(printable(file.getvalue())))
    assert small.size == (SIDE, SIDE)
    assert small.getpixel((SIDE - 1, 0)) == pytest.approx((255, 0, 0, 255), abs=3)
    assert small.getpixel((0, SIDE - 1)) == pytest.approx((0, 0, 255, 255), abs=3)
