"""Bytes to text."""

from pathlib import Path

import pytest

from tenplus.rules.decoding import decode_text

SHEETS = Path(__file__).parents[1] / "importing" / "sheets"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
CODE_PAGES = dict.fromkeys(["de", "es", "fr", "it", "pt"], "cp1252") | {"pl": "cp1250"}
ASCII = "When you act under pressure, roll +Cool. On a 7-9, there is a cost.\n"


@pytest.mark.parametrize("lines_above", [0, 4_000], ids=["early", "late"])
@pytest.mark.parametrize(("language", "code_page"), CODE_PAGES.items())
def test_a_sheet_reads_the_same_in_every_encoding(language, code_page, lines_above):
    text = ASCII * lines_above + (SHEETS / f"{language}.txt").read_text("utf-8")
    expected = text.replace("\u00a0", " ")
    assert [name for name in [*UNICODE, code_page] if decode_text(text.encode(name)) != expected] == []


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("", "utf-8"),
        ("7–9", "cp1252"),
        ("7–9", "utf-8"),
        ("On a 7–9, you’re “fine”…", "cp1252"),
        ("Когда ты действуешь под огнём, брось 2d6.", "cp1251"),
        ("BM stands for basic move – roll.", "utf-8"),
        pytest.param(ASCII * 4_000 + "Voilà, a café.", "cp1252", id="one late word"),
    ],
)
def test_a_text_with_little_to_go_by(text, encoding):
    assert decode_text(text.encode(encoding)) == text


def test_a_terminals_colours_do_not_make_a_text_binary():
    assert decode_text(b"\x1b[1mAct\x1b[0m") == "Act"
