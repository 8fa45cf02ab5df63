"""The pages beside the table."""

import html
import re

import pytest

from tenplus import games
from tests.support.pages import post, read
from tests.support.server import CREATE_KEY

PAGES = ("notes", "rules", "log", "journal", "map", "safety", "settings", "status")


def test_pages_need_a_seat_and_secrets_change_none_of_another_seats(server):
    gm = server.campaign()
    ash, bo = gm.player("Ash"), gm.player("Bo")
    others = [bo, gm.spectator()]
    before = [read(seat, path) for seat in others for path in PAGES]
    gm.do("create-clock", name="The tide", hidden=True)
    gm.do("chat", text="He is lying", to=ash.seat)
    ash.do("seat", discord="111")
    note = ash.do("note", title="Mine", text="A secret", private=True)["id"]
    assert [read(seat, path) for seat in others for path in PAGES] == before
    assert "A secret" not in read(gm, "notes", note=note) + read(gm, "notes/write", note=note)
    assert "He is lying" not in read(bo, "log", of="chat")
    assert {server.http.get(f"/c/{gm.campaign}/{path}").status_code for path in PAGES} == {401}


@pytest.mark.parametrize("role", ["gm", "player", "spectator"])
def test_every_link_that_a_seat_is_shown_opens_for_it(server, visitor, role):
    gm = server.campaign("kalland")
    gm.do("note", title="Clues")
    visitor.get(gm.linked(gm.do("add-seat", name="Ash", role=role)).url)
    if role == "gm":
        visitor.get(f"/key/{CREATE_KEY}")
    shown = [visitor.get(path).text for path in ["/", *(f"/c/{gm.campaign}/{path}" for path in PAGES)]]
    links = {html.unescape(link) for link in re.findall(r'<a [^>]*href="(/[^"]*)"', "".join(shown))}
    assert len(links) > len(PAGES)
    assert [link for link in links if visitor.get(link).status_code != 200] == []


def test_what_people_type_stays_text(server):
    typed = "<x-typed>'\""
    gm = server.campaign(name=typed)
    ash = gm.player(typed)
    ash.do("edit", sheet=ash.character(typed), field="trust", key=gm.character("Bo"), value=1)
    ash.do("note", title=typed, text=typed)
    ash.do("boundary", kind="line", text=typed)
    shown = [read(gm, path, q=typed) for path in PAGES] + [server.http.get(gm.do("invite")["link"]).text]
    assert not any("<x-typed" in text for text in shown)
    assert sum("&lt;x-typed" in text for text in shown) == len(shown) - 1  # all but the status


def test_a_note_saved_from_an_old_copy_is_merged_and_one_deleted_meanwhile_is_rescued(server):
    gm = server.campaign()
    ash = gm.player("Ash")
    first = {"id": "clues", "title": "Clues", "text": "bell\nledger"}
    for _ in range(2):
        assert post(gm, "notes/save", **first).json() == {"note": "clues", "merged": False, "rescued": False}
    old = {"note": "clues", "old_title": "Clues", "old_text": "bell\nledger"}
    post(gm, "notes/save", **old, title="Leads", text="the bell\nledger")
    assert post(ash, "notes/save", **old, title="Clues", text="bell\nledger\nkey").json()["merged"]
    assert [(note["title"], note["text"]) for note in gm.get("/notes")] == [
        ("Leads", "the bell\nledger\nkey")
    ]
    gm.do("delete-note", note="clues")
    assert post(ash, "notes/save", **old, text="my words").json()["rescued"]
    assert post(gm, "notes/save", **first).is_success
    assert {note["text"] for note in gm.get("/notes")} == {"my words", "bell\nledger"}
    assert post(gm.spectator(), "notes/save", text="hello").status_code == 403


def test_the_log_is_searched_and_paged_back(server):
    gm = server.campaign()
    with gm.socket() as socket:
        for n in range(60):
            socket.send("create-clock", name=f"Omen {n:02}")
    newest = read(gm, "log", q="omen")
    older = read(gm, "log", q="omen", before=re.search(r"before=([\w-]+)", newest)[1])
    assert (
        list(dict.fromkeys(re.findall(r"Omen (\d\d)", newest + older)))
        == [f"{n:02}" for n in range(60)][::-1]
    )
    assert 'rel="next"' not in older
    assert set(re.findall(r"Omen (\d\d)", read(gm, "log", q="OMEN 07"))) == {"07"}


@pytest.mark.parametrize("name", games.bundled())
def test_the_rules_have_every_move_its_house_rulings_and_the_credit(server, name):
    game, shown = games.load(name), html.unescape(read(server.campaign(name), "rules"))
    assert set(re.findall(r'id="move-([^"]+)"', shown)) == set(game.moves)
    assert all(f"House ruling</b> {rule}" in shown for move in game.moves.values() for rule in move.house)
    assert all(text in shown for text in [*game.pack.house, game.pack.credit])


@pytest.mark.parametrize(
    ("game", "field", "value", "shown"),
    [("tremulus", "trust", -2, "−2"), ("chasing-adventure", "favor", "Saved my life", "Saved my life")],
)
def test_the_map_draws_and_lists_each_link(server, game, field, value, shown):
    gm = server.campaign(game)
    ash, bo, cy = (gm.character(name) for name in ("Ash", "Bo", "Cy"))
    assert "Nobody is linked" in read(gm, "map")
    for sheet, other in ((ash, bo), (bo, cy)):
        gm.do("edit", sheet=sheet, field=field, key=other, value=value)
    for who, rows in (("", [("Ash", "Bo", shown), ("Bo", "Cy", shown)]), (cy, [("Bo", "Cy", shown)])):
        page = read(gm, "map", who=who)
        assert re.findall(r'"row">(.*?)</th>\s*<td>(.*?)</td>\s*<td>(.*?)</td>', page) == rows
        assert page.count('class="tie') == len(rows)


def test_the_map_leaves_out_the_shelved_and_links_to_them(server):
    gm = server.campaign("tremulus")
    ash, bo, cy = (gm.character(name) for name in ("Ash", "Bo", "Cy"))
    for sheet, other in ((ash, bo), (ash, cy), (cy, bo)):
        gm.do("edit", sheet=sheet, field="trust", key=other, value=1)
    gm.do("edit", sheet=cy, field="shelved", value=True)
    assert re.findall(r'"row">(.*?)</th>\s*<td>(.*?)</td>', read(gm, "map")) == [("Ash", "Bo")]
