"""The editor's routes, as its scripts use them."""

import secrets

import pytest

from tenplus import games
from tests.support.server import CREATE_KEY, bearer


class Desk:
    """One keeper's browser, with one game open."""

    def __init__(self, server):
        self.http = server.http
        self.key = bearer(f"{CREATE_KEY}.{secrets.token_hex(10)}") | {"accept": "application/json"}
        self.game = ""

    def start(self, name, copy="", once=""):
        reply = self.http.post(
            "/games/new", data={"name": name, "copy": copy, "once": once}, headers=self.key
        )
        assert reply.status_code == 303, reply.text
        self.game = reply.headers["location"].removesuffix("/edit")
        return self.game

    def get(self, path, **params):
        reply = self.http.get(self.game + path, params=params, headers=self.key)
        assert reply.status_code == 200, reply.text
        return reply

    def post(self, path, body, status=200, **headers):
        reply = self.http.post(f"{self.game}/editor/{path}", json=body, headers=self.key | headers)
        assert reply.status_code == status, reply.text
        return reply.json()

    def value(self, id):
        return self.get("/editor/part", id=id).json()["value"]

    def edit(self, id, **changes):
        base = self.value(id)
        return self.post("part", {"id": id, "base": base, "value": base | changes})

    def do(self, do, status=200, **body):
        return self.post("action", {"do": do, **body}, status)

    @property
    def text(self):
        return self.get("/pack.yaml").text


@pytest.fixture
def desk(server):
    desk = Desk(server)
    desk.start("Salt Road")
    return desk


def test_a_game_grows_from_nothing(desk):
    assert desk.edit("stats", stats={"grit": {"label": "Grit"}})["saved"]
    added = desk.do("add", into="moves", name="Dig In")
    saved = desk.edit(added["open"], name="Dig Deep", roll={"stat": {"grit": ""}})

    assert [row["label"] for row in saved["outline"]["groups"][1]["rows"]] == ["Dig Deep"]
    assert desk.edit("moves/dig-in", trigger="When you dig")["outline"] is None
    assert desk.text == (
        "format: 1\nid: salt-road\nname: Salt Road\nstats:\n  grit: Grit\n"
        "moves:\n  dig-in:\n    name: Dig Deep\n    roll: grit\n    trigger: When you dig\n"
    )


def test_a_form_or_an_action_sent_twice_does_its_work_once(desk):
    once = secrets.token_hex(20)
    assert desk.start("New", once=once) == desk.start("New", once=once) == "/games/new-2"

    add, key = {"do": "add", "into": "moves", "name": "Dig"}, {"idempotency-key": "one"}
    assert desk.post("action", add, **key) == desk.post("action", add, **key)
    assert "Another move here is called “Dig”" in desk.post("action", add, 422)["reason"]


def test_a_run_of_edits_to_one_part_is_one_version_and_history_says_what_changed(desk):
    added = desk.do("add", into="moves", name="Dig")
    versions = [desk.edit("moves/dig", trigger=words)["version"] for words in ("When", "When you <dig>")]
    assert versions == [added["version"] + 1] * 2
    assert desk.edit("game", about="Salt.")["version"] == versions[0] + 1

    page = desk.get("/history").text
    assert page.count('class="card version"') == 4
    assert "When you &lt;dig&gt;</ins>" in page
    assert "New move:" in page


def test_undo_takes_back_one_change_and_restore_takes_back_all_since(desk):
    empty = desk.text
    added = desk.do("add", into="moves", name="Dig")
    desk.edit("game", about="Salt.")

    undone = desk.do("undo", version=added["version"])
    assert (undone["said"], desk.text) == ("Undone: Added Dig.", empty + "about: Salt.\n")
    redone = desk.do("undo", version=undone["version"])
    desk.edit("moves/dig", trigger="When you dig")
    assert "changed again since" in desk.do("undo", 409, version=redone["version"])["reason"]

    desk.do("restore", version=added["before"])
    assert desk.text == empty
    assert "does not go back" in desk.do("restore", 404, version=99)["reason"]


def test_a_copy_has_the_whole_text_and_a_game_that_builds_on_it_follows_its_edits(desk):
    base = desk.start("Thralls", copy="kalland")
    original = games.text_of("kalland")
    assert desk.text == original.replace("id: kalland", "id: thralls").replace(
        f"name: {games.summary('kalland').name}", "name: Thralls", 1
    )
    text = "format: 1\nid: more\nname: More\nextends: thralls\n"
    assert desk.http.post("/api/v1/games", json={"text": text}, headers=desk.key).status_code == 201

    desk.edit("game", gm="Skald")
    desk.game = "/games/more"
    assert desk.edit("game", about="More of it.")["value"]["gm"] == "Skald"
    assert desk.text == f"{text}about: More of it.\n"

    assert desk.http.delete("/api/v1/games/more", headers=desk.key).status_code == 204
    assert desk.http.delete(f"/api/v1{base}", headers=desk.key).status_code == 204
    desk.start("Thralls")
    assert desk.get("/editor/outline").json()["version"] == 1


def test_the_released_form_refuses_a_name_in_use(desk):
    desk.do("add", into="moves", name="Dig")
    reply = desk.http.post(f"/api/v1{desk.game}/moves", json={"form": {"name": "dig"}}, headers=desk.key)
    assert (reply.status_code, reply.json()["reason"][:33]) == (422, "Another move here is called “dig”")
