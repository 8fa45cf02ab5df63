"""Nothing in a text is misread or dropped without a word in the report."""

import io

import docx
import pytest
import typst
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tenplus.authoring.merging import merge_import
from tenplus.importing import SheetError, Upload, import_sheets, pasted, report

RESULTS = "On a 10+, it stands. On a 7-9, it creaks."
DIG = f"When you dig, roll+Grit. {RESULTS}"


def read(text, name="sheet.txt"):
    return import_sheets([Upload(name, text.encode())])


def doubts(imported):
    return [note.message for note in imported.warnings if note.kind == "doubt"]


def word_file(*parts):
    document = docx.Document()
    document.add_heading("Flee")
    paragraph = document.add_paragraph("When you flee, roll+Grit. On a 10+, you get out. On a 7-9, you do ")
    for part in parts:
        paragraph._p.append(parse_xml(part.replace(">", f" {nsdecls('w')}>", 1)))
    paragraph.add_run("escape.")
    document.save(out := io.BytesIO())
    return Upload("sheet.docx", out.getvalue())


NOT = '<w:r><w:t xml:space="preserve">not </w:t></w:r>'


@pytest.mark.parametrize(
    ("part", "result", "revised"),
    [
        (f"<w:ins>{NOT}</w:ins>", "You do not escape.", True),
        (f"<w:moveTo>{NOT}</w:moveTo>", "You do not escape.", True),
        ("<w:del><w:r><w:delText>not </w:delText></w:r></w:del>", "You do escape.", True),
        (f"<w:moveFrom>{NOT}</w:moveFrom>", "You do escape.", True),
        ("<w:r><w:rPr><w:strike/></w:rPr><w:t>not </w:t></w:r>", "You do escape.", True),
        (f"<w:sdt><w:sdtContent>{NOT}</w:sdtContent></w:sdt>", "You do not escape.", False),
        (f"<w:smartTag>{NOT}</w:smartTag>", "You do not escape.", False),
    ],
)
def test_word_is_read_with_its_changes_accepted(part, result, revised):
    imported = import_sheets([word_file(part)])
    assert imported.data["moves"]["flee"]["results"]["7-9"] == result
    assert ["tracked changes" in doubt for doubt in doubts(imported)] == [True] * revised


def test_a_pdf_keeps_its_emoji():
    # The built-in fonts have no emoji, but this letter is stored in the same way: as two halves.
    source = f"= Dig\n{DIG} Now the card is 𝔸."
    pdf = typst.compile(source.encode(), ignore_system_fonts=True)
    assert import_sheets([Upload("sheet.pdf", pdf)]).moves[0].source.endswith("the card is 𝔸.")


def test_spanish_in_a_windows_code_page():
    text = "Cavar\nCuando el señor pregunta ¿qué hay?, tira +Valor. Con un 10+, hallas oro. Con 7–9, agua."
    imported = import_sheets([Upload("hoja.txt", text.encode("cp1252"))])
    assert imported.data["moves"]["cavar"]["trigger"].startswith("Cuando el señor pregunta ¿qué hay?")


@pytest.mark.parametrize(
    "heading",
    ["## [Dig][d]", "## [Dig](https://example.org/a_(b))", "## [[Mining|Dig]]", "Dig\n---", "##Dig"],
)
def test_a_markdown_heading_keeps_only_its_words(heading):
    imported = read(f"{heading}\n{DIG}\n\n[d]: https://example.org/dig", "sheet.md")
    assert ([move.name for move in imported.moves], imported.moves[0].source) == (["Dig"], DIG)


def test_markdown_keeps_what_only_looks_like_markup():
    move = read(f"# Dig\n{DIG} Ask <name> for 2 * 3 ____ props.\n---\nIndex", "a.md").moves[0]
    assert move.source.startswith(f"{DIG} Ask <name> for 2 * 3 ____ props.")


def test_words_struck_out_in_markdown():
    imported = read("# Dig\nWhen you dig, roll+~~Wits~~Grit. On a 10+, it stands.", "a.md")
    assert (imported.moves[0].stats, len(doubts(imported))) == (("Grit",), 1)


def test_markdown_that_nests_too_deep_is_refused():
    with pytest.raises(SheetError, match="nests lists or quotations"):
        read(f"# Dig\n{'>' * 100} {DIG}", "a.md")


@pytest.mark.parametrize("name", ["sheet.txt", "sheet.md"])
@pytest.mark.parametrize(
    "results",
    [
        ">9: Gold.\n7-9: Tin.\n<7: Mud.",
        "- > 9: Gold.\n- 7-9: Tin.\n- < 7: Mud.",
        "On >9, gold. On 7-9, tin. On <7, mud.",
        "On more than 9, gold. On a 7-9, tin. On less than 7, mud.",
    ],
)
def test_bands_written_as_comparisons(results, name):
    move = read(f"Dig\nWhen you dig, roll+Grit.\n{results}", name).data["moves"]["dig"]
    assert move["results"] == {"10+": "Gold.", "7-9": "Tin.", "6-": "Mud."}


def test_a_miss_after_a_list_is_a_result():
    rules = "On a 10+, hold 2. On a 7-9, hold 1. Spend hold to:\n- shore up\n- back out\nOn a miss, it falls."
    assert read(f"Dig\nWhen you dig, roll+Grit. {rules}").data["moves"]["dig"]["results"]["6-"] == "It falls."


def test_a_band_with_no_comma_before_it():
    move = read("Dig\nWhen you dig, roll+Grit on a 10+ it stands. On a 7-9, it creaks.").data["moves"]["dig"]
    assert move["results"] == {"10+": "It stands.", "7-9": "It creaks."}


@pytest.mark.parametrize(
    ("rules", "doubted"),
    [
        (f"roll+Grit. {RESULTS} Then roll+Wits. On a 10+, you see. On a 7-9, you squint.", True),
        (f"roll+Grit. Then roll+Wits. {RESULTS}", True),
        ("roll+Grit. On a 10+, it stands. On a 7-9, roll+Luck to get clear.", True),
        (f"roll+Grit, or roll+Wits if it is rock. {RESULTS}", False),
        (f"roll+Grit. If it is rock, roll+Wits instead. {RESULTS}", False),
    ],
)
def test_two_rolls_are_a_doubt(rules, doubted):
    assert any("second roll" in doubt for doubt in doubts(read(f"Dig\nWhen you dig, {rules}"))) == doubted


def test_a_band_that_got_no_result_is_a_doubt():
    imported = read("Dig\nWhen you dig, roll+Grit. On a 10+, it stands. The roof may sag on a 7-9.")
    assert doubts(imported) == [
        "It speaks of 7-9, but no result was found for that. The words stay in its text."
    ]


def test_a_close_call_is_a_doubt():
    imported = read(f"## Dig\n{DIG}\n## Peer\n{DIG}\n## Pit Pony\nThe mine keeps an old grey pony.")
    assert doubts(imported) == ["“Pit Pony” may be a move. It is not imported as one."]


def test_a_move_over_the_limit_says_where_it_was_cut():
    imported = read(f"Dig\n{DIG}\n" + "The seam goes on and on into the dark.\n" * 220)
    assert doubts(imported) == ["Only its first 8,000 characters are read."]
    assert [note.message[:20] for note in imported.notes] == ["Beside Dig: 17 lines"]


def test_what_was_left_out_is_listed_last():
    sheet = f"# Mines\n## Why\nI like caves.\n## Thanks\nTo the moles.\n## Dig\n{DIG}\n\nExample: Bo digs."
    assert list(report.as_lines(read(sheet))) == [
        "Dig: rolls Grit",
        "",
        "Left out:",
        "  sheet.txt:2: “Why” (1 line); “Thanks” (1 line).",
        "  sheet.txt:9: Beside Dig: 1 line, from “Example: Bo digs.”.",
        "",
        "Moves: 1. Mistakes in the sheet: 0. To check: 0.",
    ]


def test_among_many_moves_each_rename_is_found():
    def version(name, last):
        moves = (f"## {name} {word}\nWhen you dig for {word} in the {word} pit, {last}." for word in words)
        return import_sheets([pasted("\n".join(moves))]).data

    words = [first + second for first in ("tin", "ore", "gem", "mud", "jet") for second in "abcdefgh"]
    merged = merge_import(version("Dig", "say how deep"), version("Mine", "say how far"))
    assert {id: move["name"] for id, move in merged.data["moves"].items()} == {
        f"dig-{word}": f"Mine {word}" for word in words
    }


def test_a_change_to_every_move_survives_a_second_import():
    pack = read(f"Dig\n{DIG}").data
    pack["moves"]["dig"]["changes"] = [{"plus": 1}]
    assert merge_import(pack, pack).data == pack


def test_a_roll_under_a_second_trigger_is_a_doubt():
    imported = read(f"Nap\nWhen you rest, say what you dream.\n\n{DIG}")
    assert doubts(imported) == ["Its roll comes after a second trigger. It may be two moves."]
