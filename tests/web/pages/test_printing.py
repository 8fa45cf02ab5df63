"""The table's print buttons, and the library's."""

import html
import io
import re
from pathlib import Path

from PIL import Image

from tests.support import pdfs
from tests.support.server import HOST_KEY, bearer
from tests.support.story import HOUSE_RULE, png


def printed(client, path, **headers):
    response = client.server.http.get(
        f"/c/{client.campaign}/print/{path}", headers=bearer(client.token) | headers
    )
    assert response.headers["content-type"] == "application/pdf", response.text
    return pdfs.read(response.content)


def test_every_link_on_the_print_page_is_the_table_s_own_pdf(server):
    gm = server.campaign()
    gm.do("change-pack", text=HOUSE_RULE)
    ash = gm.player("Ash")
    iris = ash.character("<i>Iris")
    ash.do("edit", sheet=iris, field="portrait", value=ash.post("/pictures", content=png()).json()["id"])
    page = server.http.get(f"/c/{gm.campaign}/print?paper=letter", headers=bearer(ash.token)).text
    assert "of Letter at" in page
    assert "<i>Iris" not in page
    paths = [html.unescape(path) for path in re.findall(r'/print/(\S+)"', page)]
    moves, character, blank = (
        printed(ash, next(path for path in paths if path.startswith(kind)))
        for kind in ("moves", "character", "blank")
    )
    assert "Read the Tide" in moves
    assert ("<i>Iris" in character, "Ash" in character, character.pictures) == (True, True, 1)
    assert "Iris" not in blank
    assert {read.paper for read in (moves, character, blank)} == {(612, 792)}
    assert printed(ash, "blank.pdf", **{"accept-language": "de-DE"}).paper == (595, 842)


def test_a_printed_sheet_keeps_secrets(server):
    gm = server.campaign()
    ash = gm.player("Ash")
    gm.do("create-character", name="The Vicar", npc=True, values={"notes": "He did it."})
    gm.do("create-clock", name="The cult", hidden=True)
    vicar, cult = (sheet["id"] for sheet in gm.get()["table"]["sheets"] if sheet["id"] != "gm")
    assert "He did it." in printed(gm, f"character/{vicar}.pdf")
    assert "He did it." not in printed(ash, f"character/{vicar}.pdf")
    assert (
        server.http.get(f"/c/{gm.campaign}/print/character/{cult}.pdf", headers=bearer(ash.token)).status_code
        == 404
    )


def test_anyone_prints_a_bundled_game_and_only_its_keeper_another(server):
    assert server.http.get("/print/kalland/fit").json()["fits"] is True
    assert server.http.get("/print/kalland/blank.pdf?playbook=none").status_code == 422
    id = server.http.post("/api/v1/games", json={"text": HOUSE_RULE}, headers=bearer(HOST_KEY)).json()["id"]
    assert server.http.get(f"/print/{id}/moves.pdf").status_code == 401
    assert "Read the Tide" in pdfs.read(
        server.http.get(f"/print/{id}/moves.pdf", headers=bearer(HOST_KEY)).content
    )


def test_a_phone_s_photo_is_taken_and_printed_and_a_larger_picture_is_refused(server):
    gm = server.campaign()

    def upload(width, height):
        Image.new("1", (width, height)).save(file := io.BytesIO(), "PNG", compress_level=1)
        return gm.post("/pictures", content=file.getvalue())

    refused = upload(12_000, 12_000)
    assert (refused.status_code, "120 million pixels" in refused.json()["reason"]) == (413, True)
    iris = gm.character("Iris")
    gm.do("edit", sheet=iris, field="portrait", value=upload(12_000, 9_000).json()["id"])
    assert printed(gm, f"character/{iris}.pdf").pictures == 1


def test_a_game_in_the_library_prints_its_basic_moves_or_one_playbook(server):
    host = bearer(HOST_KEY)
    text = (Path(__file__).parents[2] / "support/packs/saltmarsh.yaml").read_text()
    assert server.http.post("/api/v1/games", json={"text": text}, headers=host).is_success
    assert server.http.get("/print/saltmarsh").status_code in (401, 403)
    page = server.http.get("/print/saltmarsh", headers=host).text
    links = {label: html.unescape(to) for to, label in re.findall(r'href="(/print/[^"]+)">([^<]+)<', page)}
    assert list(links) == ["The basic moves", "The whole game", "The Runner", "The Warden", "Any character"]
    basic, warden = (
        pdfs.read(server.http.get(links[label], headers=host).content)
        for label in ("The basic moves", "The Warden")
    )
    for words in ("once a session", "Hold 3.", "If the target is an NPC: They agree."):
        assert words in basic
    assert "Stubborn" not in basic
    for words in ("Grit +2", "Boathook", "When you make Brawl, take +1.", "Stubborn", "a watch post"):
        assert words in warden
    assert "Slip Away" not in warden
