import itertools
from html import unescape
from types import SimpleNamespace

import pytest

from tenplus.campaigns import limits
from tenplus.web import markdown
from tenplus.web.markdown import render


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**a**\nb", "<p><strong>a</strong><br>\nb</p>"),
        ("<img src=x onerror=alert(1)>", "<p>&lt;img src=x onerror=alert(1)&gt;</p>"),
        ("[a](javascript:alert(1))", "<p>[a](javascript:alert(1))</p>"),
        ("![map](picture:abc)", '<p><img src="/api/v1/campaigns/c1/pictures/abc" alt="map"></p>'),
        (
            "![map](https://example.org/a.png)",
            '<p><a href="https://example.org/a.png" rel="noopener noreferrer">map</a></p>',
        ),
        ("## a\n#### b", "<h3>a</h3>\n<h4>b</h4>"),
    ],
)
def test_render(text, html):
    assert render(text, "c1").strip() == html


def test_a_table_has_no_style_that_the_content_policy_would_refuse():
    assert "<td>1</td>" in render("| a |\n| -: |\n| 1 |")


def test_a_picture_cannot_be_made_to_open_a_link():
    assert "<img" not in render("![](/s/0123) ![](picture:../../../s/0123) ![a ![b](/s/1)](/s/2)")


def square_table(side):
    return "|a" * side + "|\n" + "|-" * side + "|\n" + "a\n" * side + "\n"


LONG_DEFINITION = "[a]: https://example.org/" + "a" * 50_000 + "\n\n"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        pytest.param(LONG_DEFINITION + "[a] " * 12_000, "links come to more than", id="links"),
        pytest.param(LONG_DEFINITION + "![a] " * 30, "links come to more than", id="pictures"),
        pytest.param(f"[a]: /b '{'c' * 50_000}'\n\n" + "[a] " * 30, "links come to more than", id="titles"),
        pytest.param(square_table(237) * 2, "tables or lists are too large", id="wide tables"),
        pytest.param(square_table(60) * 100, "tables or lists are too large", id="many tables"),
        pytest.param("- " * 10 + "deep\n\nafter", "nested too deeply", id="lists"),
        pytest.param(">" * 20 + "deep", "nested too deeply", id="quotations"),
    ],
)
def test_a_text_past_a_limit_is_shown_whole_as_typed(text, reason):
    text += "<script>"
    notice, _, shown = str(render(text)).partition("<pre>\n")
    assert reason in notice
    assert "<script>" not in shown
    assert unescape(shown) == f"{text}</pre>"


@pytest.mark.parametrize("text", ["- " * 9 + "deep", ">" * 19 + "deep"])
def test_the_deepest_nesting_allowed_is_formatted(text):
    assert "deep" in render(text) and "<pre>" not in render(text)


@pytest.mark.parametrize("text", ["[" * 50, ">```\na\n" * 5], ids=["in a line", "between lines"])
def test_formatting_stops_when_its_time_is_up(text, monkeypatch):
    # Each look at this clock takes a tenth of the time allowed.
    clock = itertools.count(step=limits.MARKDOWN_SECONDS / 10)
    monkeypatch.setattr(markdown, "time", SimpleNamespace(thread_time=lambda: next(clock)))
    assert "takes too long" in render(text)


def test_a_note_that_is_all_one_table_is_formatted(monkeypatch):
    monkeypatch.setattr(limits, "MARKDOWN_SECONDS", 600)
    row = "| Bob | 12 | yes | 3 |\n"
    rows = limits.NOTE // len(row)
    assert render("|a|b|c|d|\n|-|-|-|-|\n" + row * rows).count("<td>Bob</td>") == rows
