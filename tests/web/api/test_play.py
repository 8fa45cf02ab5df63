"""The API, as a program would use it."""

import json

import pytest

from tests.support.server import CREATE_KEY, HOST_KEY, bearer

PNG = b"\x89PNG\r\n\x1a\n" + b"pixels"
HOUSE_RULES = """
format: 1
id: salt
name: Salt
extends: tremulus
moves:
  convince: null
  wade: {name: Wade, trigger: When you wade in, roll: might, results: {10+: Dry., 7-9: Damp., 6-: Soaked.}}
"""


def refusal(response, status):
    assert (response.status_code, response.json()["ok"]) == (status, False), response.text
    return response.json()["reason"]


def value(client, sheet, field):
    view = next(view for view in client.get()["table"]["sheets"] if view["id"] == sheet)
    return next(found["value"] for found in view["fields"] if found["name"] == field)


def test_a_move_is_played_to_its_end_across_a_kill(own_server):
    gm = own_server.campaign()
    ash, bo = gm.player("Ash"), gm.player("Bo")
    odile, tobias = ash.character("Odile"), bo.character("Tobias")
    move = {"id": "the-move", "by": odile, "move": "convince", "target": tobias, "faces": [6, 5]}
    first = ash.do("move", **move)
    (prompt,) = bo.get()["table"]["waiting"]
    log = gm.get("/log")

    own_server.restart(kill=True)

    assert ash.do("move", **move) == first
    assert (bo.get()["table"]["waiting"], gm.get("/log")) == ([prompt], log)
    assert not ash.attempt("answer", prompt=prompt["id"], answers={"complies": True}).is_success
    assert bo.do("answer", prompt=prompt["id"], answers={"complies": True})["card"] == "the-move"
    assert value(gm, tobias, "lore") == 1
    assert "Someone else's" in refusal(bo.attempt("dice", id="the-move", dice="d6"), 409)


def test_questions_commit_nothing(server):
    gm = server.campaign()
    odile = gm.character("Odile")
    log = gm.get("/log")
    preview = gm.do("ask-panel", draft={"by": odile, "move": "act-under-pressure"}, odds=True)["value"]
    assert preview["odds"] == {"10+": "1/6", "7-9": "5/12", "6-": "5/12"}
    assert "Convince" in [item["name"] for item in gm.do("ask-menu", by=odile)["value"]]
    assert gm.get("/log") == log


def test_the_log_pages_and_searches(server):
    gm = server.campaign()
    cards = [gm.do("dice", dice="d6")["card"] for _ in range(6)]
    gm.do("narrate", card=cards[1], text="Die Tür knarrt")
    pages, before = [], ""
    while before is not None:
        page = gm.get("/log", limit=4, before=before)
        pages.append([item["card"]["id"] for item in page["items"]])
        before = page["older"]
    assert pages == [cards[2:], cards[:2]]
    assert [item["card"]["id"] for item in gm.get("/log", search="KNARRT tur")["items"]] == [cards[1]]


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ("{", 400, "not JSON"),
        ('{"type": "chat", "text": "\\ud800"}', 400, "not JSON"),
        ("[" * 5000, 400, "not JSON"),
        ('{"type": "take-pack"}', 422, "“type”"),
        ('{"type": "chat"}', 422, "“text” will not do: it is missing"),
        ('{"type": "chat", "text": " \\u0000 "}', 422, "cannot be empty"),
        (json.dumps({"type": "chat", "text": "x" * 4001}), 422, "at most 4,000"),
        ('{"type": "dice", "dice": "d6", "id": "a b"}', 422, "id"),
        ('{"type": "dice", "dice": "d6", "luck": 1}', 422, "“luck” will not do: there is no such field"),
        (
            '{"type": "campaign", "webhook": "https://discord.com.example.org/api/webhooks/1/a"}',
            422,
            "Discord",
        ),
        (" " * 2_100_000, 413, "2 MB"),
    ],
    ids=range(11),
)
def test_bad_commands_are_refused_in_words(server, body, status, words):
    gm = server.campaign()
    headers = bearer(gm.token) | {"content-type": "application/json"}
    assert words in refusal(server.http.post(f"{gm.api}/commands", content=body, headers=headers), status)
    assert gm.get("/log")["items"] == gm.get("/chat")["items"] == []


def test_chat_and_notes_are_retried_once_and_never_overwritten(server):
    gm = server.campaign()
    ash = gm.player("Ash")
    for _ in range(2):
        ash.do("chat", id="hello", text="one\r\ntwo")
        ash.do("note", id="clues", title="Clues", text="A key")
    assert [message["text"] for message in gm.get("/chat")["items"]] == ["one\ntwo"]
    gm.do("note", note="clues", revision=1, title="Clues", text="A key, a map")
    assert "changed this note" in refusal(ash.attempt("note", note="clues", revision=1, text="A lock"), 409)
    assert [note["text"] for note in ash.get("/notes")] == ["A key, a map"]
    refusal(gm.player("Bo").attempt("delete-chat", message="hello"), 403)


def test_notes_are_limited_in_all_and_a_refused_one_leaves_nothing(server):
    gm = server.campaign()
    for _ in range(20):
        gm.do("note", text="x" * 100_000)
    assert "2,000,000 characters" in refusal(gm.attempt("note", id="more", text="x"), 409)
    gm.do("note", id="more", text="x", private=True)
    assert len(gm.get("/notes")) == 21


def test_a_player_can_share_a_note_but_not_hide_one_that_others_wrote_in(server):
    gm = server.campaign()
    ash = gm.player("Ash")
    ash.do("note", id="clues", private=True)
    ash.do("note", note="clues", revision=1, private=False)
    gm.do("note", note="clues", revision=2, text="A key")
    refusal(ash.attempt("note", note="clues", revision=3, private=True), 403)
    assert [note["id"] for note in gm.get("/notes")] == ["clues"]
    gm.do("note", note="clues", revision=3, private=True)
    assert ash.get("/notes") == []


def test_a_pause_holds_players_until_the_gm_lifts_it(server):
    gm = server.campaign()
    ash = gm.player("Ash")
    ash.do("pause")
    assert "paused" in refusal(ash.attempt("dice", dice="d6"), 409)
    ash.do("chat", text="A moment, please")
    gm.do("resume")
    ash.do("dice", dice="d6")


def test_an_archived_campaign_can_be_read_but_not_played(server):
    gm = server.campaign()
    gm.do("campaign", archived=True, name="Done with")
    assert gm.get()["room"]["name"] == "Done with"
    assert "archived" in refusal(gm.attempt("dice", dice="d6"), 409)
    gm.do("campaign", archived=False)
    gm.do("dice", dice="d6")


def test_pictures_are_known_by_their_content(server):
    gm = server.campaign()
    added = gm.post("/pictures", content=PNG).json()
    response = server.http.get(added["url"], headers=bearer(gm.token))
    assert (response.content, response.headers["content-type"]) == (PNG, "image/png")
    refusal(gm.post("/pictures", content=b"<svg onload='x()'/>"), 415)
    assert gm.post("/pictures", content=PNG + bytes(3_000_000)).status_code == 201
    assert "8 MB" in refusal(gm.post("/pictures", content=iter([PNG, *[bytes(1_000_000)] * 9])), 413)
    gm.do("delete-picture", picture=added["id"])
    refusal(server.http.get(added["url"], headers=bearer(gm.token)), 404)


def test_create_only_gms_see_nothing_of_each_other(server):
    one, other = (f"{CREATE_KEY}.{name}-has-a-long-secret" for name in ("one", "other"))
    added = server.http.post("/api/v1/games", json={"text": HOUSE_RULES}, headers=bearer(one))
    gm = server.campaign(added.json()["id"], key=one)

    def listed(path, key):
        return [item["id"] for item in server.http.get(f"/api/v1/{path}", headers=bearer(key)).json()]

    assert (listed("campaigns", one), listed("campaigns", other)) == ([gm.campaign], [])
    assert gm.campaign in listed("campaigns", HOST_KEY)
    assert set(listed("games", one)) - set(listed("games", other)) == {"salt"}
    refusal(server.http.post(f"{gm.api}/enter", headers=bearer(other)), 404)
    refusal(server.http.post("/api/v1/campaigns", json={"game": "salt"}, headers=bearer(other)), 404)
    borrowed = {"text": "format: 1\nid: mine\nname: Mine\nextends: salt"}
    assert "no game called salt" in refusal(
        server.http.post("/api/v1/games", json=borrowed, headers=bearer(other)), 422
    )
    assert "a dot" in refusal(server.http.get("/api/v1/campaigns", headers=bearer(CREATE_KEY)), 401)


def test_a_paused_move_outlives_an_edited_pack_and_a_restart(own_server):
    gm = own_server.campaign()
    odile, tobias = gm.character("Odile"), gm.character("Tobias")
    gm.do("move", by=odile, move="convince", target=tobias, faces=[6, 5])
    changes = gm.do("ask-pack", text=HOUSE_RULES)["value"]
    assert changes["moves"] == {"added": ["Wade"], "changed": [], "removed": ["Convince"]}
    assert "pack:" in refusal(gm.attempt("change-pack", text=HOUSE_RULES.replace("might", "mite")), 422)

    with gm.socket() as socket:
        assert socket.send("change-pack", text=HOUSE_RULES)["ok"]
        assert socket.heard[0]["room"]["game"] == "Salt"
    own_server.restart()

    gm.do("answer", prompt=gm.get()["table"]["waiting"][0]["id"], answers={"complies": True})
    assert value(gm, tobias, "lore") == 1
    gm.do("move", by=odile, move="wade")
