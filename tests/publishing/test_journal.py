"""The journal, as the API gives it."""

import html
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tenplus.publishing.journal import inert
from tests.support.server import bearer

# This one passes raw HTML through, as many readers of the file will.
READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def journal(seat, **params):
    response = seat.server.http.get(f"{seat.api}/journal", params=params, headers=bearer(seat.token))
    assert response.headers["content-type"] == "text/markdown; charset=utf-8"
    return response.text


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text("ab1.) \n\t\\`*_[]()<>!&;#|~-+=:/", max_size=20))
@example("<script>alert(1)</script> ![x](https://example.org/x.png) &amp;")
@example("a\n===\n1. b\n    c\n```\n- d")
def test_any_text_shows_as_itself(text):
    shown = READER.render(inert(text, "  \n"))
    assert set(re.findall(r"</?(\w+)", shown)) <= {"p", "br"}
    assert html.unescape(re.sub("<[^>]*>", "", shown)).split() == text.split()


@pytest.fixture
def seats(server):
    gm = server.campaign(name='Соль "и" <b>/')
    return gm, gm.player("Ash"), gm.player("Bo")


def test_play_and_chat_go_by_session_and_what_was_undone_is_left_out(seats):
    gm, ash, _ = seats
    sheet = ash.character("Dr Ashby", might=-1)
    gm.do("chat", text="Are we all here?")
    for number in (1, 2):
        gm.do("mark", moment="session-start")
        ash.do("move", by=sheet, stat="might", faces=[number, 6])
        ash.do("chat", text=f"# Night {number}")
        gm.do("mark", moment="session-end")
    ash.do("undo", card=ash.do("move", by=sheet, stat="might", say="By mistake")["card"])
    wanted = [
        "## Before the first session",
        "> **GM**: Are we all here?",
        "## Session 1",
        "- 1 + 6 − 1 Might = 6: **Miss (6-)** (real dice)",
        r"> **Ash**: \# Night 1",
        "## Session 2",
        r"> **Ash**: \# Night 2",
    ]
    whole = journal(ash)
    assert [line for line in whole.splitlines() if line in wanted] == wanted
    assert "By mistake" not in whole
    assert [line for line in journal(ash, session=1).splitlines() if line in wanted] == wanted[2:5]


def test_secrets_change_nothing_in_another_seats_journal(seats):
    gm, ash, bo = seats
    ash.character("Dr Ashby")
    watcher = gm.spectator()
    before = journal(bo), journal(watcher)
    gm.do("create-clock", name="The tide", hidden=True)
    gm.do("chat", text="He is lying", to=ash.seat)
    assert (journal(bo), journal(watcher)) == before
    assert "*whispers to Ash*: He is lying" in journal(ash)
    assert "The tide" in journal(gm)
    assert "The tide" not in journal(ash)


def test_it_holds_more_than_a_page_of_the_log(seats):
    gm = seats[0]
    with gm.socket() as socket:
        for n in range(210):
            socket.send("dice", dice=f"d{n + 2}")
            if n == 204:
                socket.send("mark", moment="session-start")
    assert len(set(re.findall(r"\b1?d(\d+)", journal(gm)))) == 210
    assert len(set(re.findall(r"\b1?d(\d+)", journal(gm, session=0)))) == 205


def test_the_file_is_named_for_the_campaign(server, seats):
    response = server.http.get(f"{seats[0].api}/journal", headers=bearer(seats[0].token))
    assert response.headers["content-disposition"].endswith("''%D0%A1%D0%BE%D0%BB%D1%8C-%D0%B8-b-journal.md")
    assert response.text.startswith('# Соль "и" \\<b\\>/\n')
