import asyncio
import io
import json
import secrets
import threading

import docx
import pytest

from tenplus import games, printing
from tenplus.campaigns import imports
from tenplus.campaigns.library import HOST
from tenplus.errors import RequestError
from tenplus.importing import SheetError, pasted
from tests.support.server import CREATE_KEY, PATIENCE, bearer
from tests.support.sheets import ICE, ICE_TWO, SEALER


@pytest.fixture
def api(server):
    """Calls as a GM with a library of their own."""
    key = f"{CREATE_KEY}.{secrets.token_hex(10)}"

    def call(method, path, status=200, headers=None, **request):
        response = server.http.request(
            method, f"/api/v1{path}", headers=bearer(key) | (headers or {}), **request
        )
        assert response.status_code == status, response.text
        return (
            response.json()
            if "json" in response.headers.get("content-type", "") and response.text
            else response.text
        )

    return call


def test_a_sheet_is_reviewed_fixed_added_to_and_imported_again(api):
    game = api("POST", "/imports", 201, files={"files": ("ice.txt", ICE.encode("utf-16"))})["game"]
    home = f"/games/{game}"
    moves = api("GET", f"{home}/moves")
    assert [move["name"] for move in moves if move["doubtful"]] == ["Haul the Sledge"]
    assert "frozen sound" in moves[0]["source"]["text"]

    text = api("GET", f"{home}/text")
    api("PUT", f"{home}/text", json=text | {"text": "# Mine\n" + text["text"]})
    api("PUT", f"{home}/text", 409, json=text)
    opened = api("GET", f"{home}/form", params={"move": "cross-the-ice"})
    form = opened["form"] | {"text": "Never at night."}
    api("POST", f"{home}/moves", json={"move": "cross-the-ice", "was": opened["was"], "form": form})
    api("POST", f"{home}/moves/haul-the-sledge/settle", 204)
    assert not any(move["doubtful"] for move in api("GET", f"{home}/moves"))

    assert api("POST", "/imports", 201, data={"text": ICE_TWO, "update": game})["state"] == "waiting"
    assert len(api("GET", f"{home}/moves")) == 3
    preview = api("POST", f"{home}/next/preview", json={})
    assert [question["id"] for question in preview["questions"]] == ["move:read-the-sky"]
    assert preview["changes"]["added"] == ["Make Camp"]
    for method in ("POST", "DELETE"):  # from a page that shows an earlier one
        api(method, f"{home}/next", 409, json={}, params={"seen": "0" * 16})
    api("POST", f"{home}/next", 204, json={"answers": {"move:read-the-sky": "rename"}})
    api("POST", "/imports", 201, data={"text": SEALER, "into": game, "playbook": "Sealer"})

    saved = api("GET", home)
    assert saved["text"].startswith("# Mine\n")
    assert saved["pack"]["moves"]["cross-the-ice"]["text"] == "Never at night."
    assert saved["pack"]["moves"]["read-the-sky"]["name"] == "Watch the Sky"
    assert list(saved["pack"]["playbooks"]["sealer"]["moves"]) == ["harpoon"]
    assert all(move["source"] for move in api("GET", f"{home}/moves"))

    copy = api("POST", "/imports", 201, files={"files": ("ice.yaml", saved["text"])})["game"]
    assert (copy, api("GET", f"/games/{copy}")["pack"]) == (f"{game}-2", saved["pack"])


def as_word(text):
    document, file = docx.Document(), io.BytesIO()
    for line in filter(None, text.splitlines()):
        document.add_paragraph(line.removeprefix("- "), "List Bullet" if line[0] == "-" else None)
    document.save(file)
    return file.getvalue()


def test_a_word_file_and_a_pdf_are_uploaded_and_played(api):
    word = api("POST", "/imports", 201, files={"files": ("Eis über.docx", as_word(ICE))})["game"]
    pdf = printing.moves_sheet(games.load_text(api("GET", f"/games/{word}")["text"])).pdf
    for game in (word, api("POST", "/imports", 201, files={"files": ("ice.pdf", pdf)})["game"]):
        moves = api("GET", f"/games/{game}/moves")
        assert [move["name"] for move in moves] == ["Cross the Ice", "Read the Sky", "Haul the Sledge"]
        trial = api("POST", f"/games/{game}/trial", json={"move": "cross-the-ice", "band": "10+"})
        assert len(trial["cards"][0]["plays"][0]["prompts"][0]["offer"]["options"]) == 3
    assert len({game["name"] for game in api("GET", "/games")}) == len(games.bundled()) + 2


def test_a_game_follows_the_one_that_it_extends_which_cannot_be_deleted_under_it(api):
    base = "format: 1\nid: base\nname: Base\nstats: {grit: Grit}\nmoves: {a: {name: A}}"
    api("POST", "/games", 201, json={"text": base})
    for id, under in (("middle", "base"), ("top", "middle")):
        text = f"id: {id}\nname: {id}\nextends: {under}\nmoves: {{{id}: {{name: M, roll: grit}}}}"
        api("POST", "/games", 201, json={"text": text})
    api("PUT", "/games/base", json={"text": base.replace("Grit", "Sand")})
    assert api("GET", "/games/top")["pack"]["stats"] == {"grit": "Sand"}
    api("PUT", "/games/base", json={"text": base.replace("grit", "luck")})
    assert api("GET", "/games/top")["pack"]["stats"] == {"grit": "Sand"}

    assert "the base of middle" in api("DELETE", "/games/base", 409)["reason"]
    for id in ("top", "middle", "base"):
        api("DELETE", f"/games/{id}", 204)


def test_a_check_gives_warnings_with_their_lines(api):
    text = "format: 1\nid: a\nname: A\nmoves: {m: {name: M, options: {a: A}}}"
    checked = api("POST", "/packs/check", json={"text": text})
    assert (checked["mistakes"], [warning["line"] for warning in checked["warnings"]]) == ([], [4])


def test_a_playbook_joins_a_bundled_game_with_progress_on_the_way(api, server):
    order = {"text": SEALER, "into": "chasing-adventure", "playbook": "Sealer"}
    stream = api("POST", "/imports", data=order, headers={"accept": "text/event-stream"})
    *progress, result = (
        json.loads(event.removeprefix("data:")) for event in stream.split("\n\n") if event[:1] == "d"
    )
    assert len({event["doing"] for event in progress}) > 1
    home = f"/games/{result['game']}"
    assert [(move["name"], move["group"]) for move in api("GET", f"{home}/moves")] == [("Harpoon", "Sealer")]
    trial = api("POST", f"{home}/trial", json={"move": "harpoon", "band": "7-9"})
    assert trial["cards"][0]["plays"][0]["lines"][0]["text"] == "You eat."
    stranger = bearer(f"{CREATE_KEY}.{secrets.token_hex(10)}")
    assert server.http.get(f"/api/v1{home}/moves", headers=stranger).status_code == 404
    assert server.http.post("/api/v1/imports", data=order).status_code == 401


@pytest.mark.parametrize(
    ("request_", "status", "reason"),
    [
        ({"data": {"text": " "}}, 422, "Paste some moves"),
        ({"files": {"files": ("scan.png", b"\x89PNG\r\n\x1a\n\0\0\0")}}, 422, "scan.png is a picture"),
        ({"files": {"files": ("game.yaml", b"format: 1\nid: [")}}, 422, "Not valid YAML"),
        ({"data": {"text": ICE, "into": "nothing"}}, 404, "no such game"),
        ({"data": {"text": ICE, "update": "tremulus"}}, 404, "bundled game stays"),
    ],
)
def test_bad_input_names_its_cause_and_saves_nothing(api, request_, status, reason):
    assert reason in api("POST", "/imports", status, **request_)["reason"]
    assert all(game["bundled"] for game in api("GET", "/games"))


def test_only_a_few_imports_run_and_only_a_few_wait(monkeypatch):
    release, started = threading.Event(), []

    def read(uploads, options, progress, stop):
        started.append(uploads)
        release.wait(PATIENCE)
        raise SheetError("No moves.")

    async def crowd():
        importer, heard = imports.Importer(library=None), []

        async def one():
            with importer.place():
                await importer.bring(
                    HOST, imports.Order([pasted(ICE)]), lambda doing, *_: heard.append(doing)
                )

        tasks = [asyncio.create_task(one()) for _ in range(imports.AT_ONCE + imports.MOST_WAITING + 1)]
        with pytest.raises(RequestError, match="too many sheets"):
            await tasks.pop()
        # Each says whether it starts or waits, once it has been told apart from a pack.
        while len(started) < imports.AT_ONCE or len(heard) < len(tasks):
            await asyncio.sleep(0.01)
        assert heard.count("Waiting for other imports") == imports.MOST_WAITING
        assert len(started) == imports.AT_ONCE
        release.set()
        assert {str(error) for error in await asyncio.gather(*tasks, return_exceptions=True)} == {"No moves."}

    monkeypatch.setattr(imports, "import_isolated", read)
    try:
        asyncio.run(crowd())
    finally:
        release.set()
