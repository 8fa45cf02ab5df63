"""The reference sheet, as read back from its PDF."""

import json
import re

import pytest

from tenplus import games
from tenplus.printing import PrintError, moves_sheet, paper_for, press
from tenplus.rules.reference import describe
from tests.support import pdfs

POINTS = {"a4": (595, 842), "letter": (612, 792)}


def pack(moves, **fields):
    return games.load_text(json.dumps({"format": 1, "id": "mine", "name": "Mine", "moves": moves, **fields}))


def wordy(count):
    text = "The road goes on, and you pay the toll that it asks. " * 6
    return pack({f"m{n}": {"name": f"Move {n}.", "text": text} for n in range(count)})


@pytest.mark.parametrize("paper", POINTS)
@pytest.mark.parametrize("id", games.bundled())
def test_each_bundled_game_fits_two_sides_with_all_its_text(id, paper):
    game = games.load(id)
    basic = id in ("dungeon-world", "masks")
    printed = moves_sheet(game, paper, basic=basic)
    read = pdfs.read(printed.pdf)
    assert printed.fits
    assert printed.pages == len(read.pages) <= 2
    assert read.paper == POINTS[paper]
    assert read.smallest >= 8
    assert read.margin > 15
    for move in (describe(game, id) for id in game.moves if not (basic and id in game.learned)):
        said = [words for each in move.passages for words in (each.text, *each.options, *each.offers)]
        for words in (move.name, move.trigger.rstrip(" ,.:…"), move.text, *move.ways, *move.house, *said):
            assert words in read


def test_a_pack_that_does_not_fit_is_printed_whole_and_says_by_how_much():
    printed = moves_sheet(wordy(80))
    read = pdfs.read(printed.pdf)
    assert (printed.fits, printed.size, printed.pages) == (False, 8, len(read.pages))
    assert "Move 79." in read
    cut, over, first = re.search(
        r"about (\d+)%\. (\d+) moves run over, from (.*) on", printed.message
    ).groups()
    assert read.pages[2].startswith(first)
    assert int(cut) == pytest.approx(100 * int(over) / 80, abs=3)
    assert moves_sheet(wordy(80 - int(over))).fits
    assert not moves_sheet(wordy(81 - int(over))).fits


def test_people_s_text_stays_text():
    tricks = [
        '#panic("no")',
        "*bold* _slant_ $x^2$ `raw` <label> @ref \\ ]",
        '#read("/book.typ") // gone',
        "Сила",
    ]
    moves = {
        f"m{n}": {"name": trick, "group": trick, "text": f"A {trick} B"} for n, trick in enumerate(tricks)
    }
    read = pdfs.read(moves_sheet(pack(moves, name="#pagebreak()", credit="= Credit")).pdf)
    assert len(read.pages) == 1
    for words in ("#pagebreak()", "= Credit", *(f"A {trick} B" for trick in tricks)):
        assert words in read


def test_an_endless_word_and_a_move_longer_than_a_column_stay_on_the_paper():
    options = {f"o{n}": f"Option {n}." for n in range(100)}
    moves = {
        "word": {"name": "W" * 300, "text": "x" * 400},
        "long": {"name": "Long", "roll": "nothing", "results": {"10+": {"choose": 1, "options": options}}},
    }
    read = pdfs.read(moves_sheet(pack(moves, name="N" * 300)).pdf)
    assert read.margin > 15
    assert "x" * 400 in read
    assert all(option in read for option in options.values())


def test_a_game_with_no_moves_is_one_side():
    assert moves_sheet(pack({})).pages == 1


def test_too_much_text_is_refused_with_the_limit(monkeypatch):
    monkeypatch.setattr(press, "MAX_TEXT", 1000)
    with pytest.raises(PrintError, match="1,000 characters"):
        moves_sheet(wordy(5))


def test_the_paper_follows_the_country():
    letter = ("en-US,en;q=0.9", "fr_CA.UTF-8", "es-mx", "English_United States.1252", "French_Canada.1252")
    assert {paper_for(language) for language in letter} == {"letter"}
    assert {paper_for(language) for language in ("en-GB,en-US;q=0.8", "ca", "C.UTF-8", "")} == {"a4"}
