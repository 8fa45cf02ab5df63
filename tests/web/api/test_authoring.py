from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.server import HOST_KEY, Client, bearer

DARE = {
    "name": "Dare",
    "roll": {"stats": {"luck": ""}},
    "results": [{"band": "10+", "text": "You do.", "steps": [{"kind": "track", "name": "lore"}]}],
}


@pytest.fixture
def table(server):
    gm = server.campaign()
    ash = gm.player("Ash")
    return gm, ash, ash.character("Ash")


def moves_of(seat, sheet):
    return [item["name"] for item in seat.do("ask-menu", by=sheet)["value"]]


def test_a_gms_move_is_everyones_and_can_be_edited_again(table):
    gm, ash, sheet = table
    gm.do("write-move", form=DARE)
    ash.do("move", by=sheet, move="dare", faces=[6, 6])
    assert "Lore" in ash.get("/log")["items"][-1]["card"]["plays"][0]["lines"][-1]["text"]
    opened = gm.get("/form", move="dare")
    edit = {"move": "dare", "was": opened["was"], "form": opened["form"] | {"name": "Dare All"}}
    gm.do("write-move", **edit)
    assert moves_of(ash, sheet)[-1] == "Dare All"
    assert "Someone changed this move" in gm.attempt("write-move", **edit).json()["reason"]


def test_a_players_move_is_their_characters_alone_and_survives_a_restart(own_server):
    gm = own_server.campaign()
    ash, bo = gm.player("Ash"), gm.player("Bo")
    mine, theirs = ash.character("Ash"), bo.character("Bo")
    before = gm.get("/pack")
    first = ash.do("write-move", id="once", form=DARE, sheet=mine)
    assert ash.do("write-move", id="once", form=DARE, sheet=mine) == first
    own_server.restart(kill=True)
    assert moves_of(ash, mine).count("Dare") == 1
    assert "Dare" not in moves_of(bo, theirs)
    after = gm.get("/pack")
    assert after["moves"].pop("dare")["learned"] is True
    assert after == before
    ash.do("remove-move", move="dare")
    assert gm.get("/pack") == before
    assert "dare" not in str(next(sheet for sheet in ash.get()["table"]["sheets"] if sheet["id"] == mine))


def test_a_move_is_written_as_its_own_keys_with_a_condition(table):
    gm, ash, sheet = table
    steps = [{"add": 2, "to": "lore", "if": "total >= 12"}]
    rule = {"name": "Dare", "roll": "nothing", "results": {"10+": steps}}
    assert ash.post("/trial", params={"sheet": sheet}, json={"rule": rule, "band": "10+"}).is_success
    ash.do("write-move", rule=rule, sheet=sheet)
    cards = [ash.do("move", by=sheet, move="dare", faces=faces) for faces in ([6, 4], [6, 6])]
    logged = ash.get("/log")["items"][-len(cards) :]
    assert ["Lore" in str(item["card"]["plays"][0]["lines"]) for item in logged] == [False, True]

    def refusal(seat, **command):
        return seat.attempt("write-move", **command).json()["reason"]

    assert "a move called Dare already" in refusal(gm, rule={"name": " dare "})
    assert "Only the" in refusal(ash, rule={"name": "Twice", "uses": 2}, sheet=sheet)
    assert "Name: Fill this in." in refusal(gm, rule={})
    assert "a rule or a form" in refusal(gm)
    assert "not both" in refusal(gm, rule=rule, form=DARE)


def test_the_addresses_of_a_librarys_moves_lead_to_the_editor(server):
    key, text = bearer(HOST_KEY), "{format: 1, id: moved, name: Moved, extends: masks}"
    game = server.http.post("/api/v1/games", json={"text": text}, headers=key).json()["id"]
    for path, part in {"new": "add:moves", "defend/edit": "moves/defend"}.items():
        reply = server.http.get(f"/games/{game}/moves/{path}", headers=key)
        assert reply.headers["location"] == f"/games/{game}/edit#{part}"


def test_a_campaign_with_written_moves_is_exported_and_restored(table, server):
    gm, ash, sheet = table
    ash.do("write-move", form=DARE, sheet=sheet)
    ash.do("write-move", form=DARE | {"name": "Second Thoughts"}, sheet=sheet)
    ash.do("remove-move", move="second-thoughts")
    assert "Second Thoughts" in ash.get("/log")["items"][-1]["card"]["plays"][0]["lines"][0]["text"]
    file = server.http.get(f"{gm.api}/export", headers=bearer(gm.token)).content
    restored = server.http.post("/api/v1/restore", content=file, headers=bearer(HOST_KEY)).json()
    copy = Client(server, restored["campaign"], restored["seat"], restored["token"])
    assert copy.get("/moves") == gm.get("/moves")
    assert moves_of(copy, sheet)[-1] == "Dare"


def test_a_player_can_change_no_other_move(table):
    gm, ash, sheet = table
    bo = gm.player("Bo")
    theirs = bo.character("Bo")
    bo.do("write-move", form=DARE | {"name": "Theirs"}, sheet=theirs)
    gm.do("write-move", form=DARE | {"name": "Shared"})
    before = gm.get("/pack")
    for move in ("convince", "theirs", "shared"):
        was = gm.get("/form", move=move)["was"]
        assert ash.attempt("write-move", form=DARE, move=move, was=was, sheet=sheet).status_code == 403
        assert ash.attempt("remove-move", move=move).status_code == 403
    for whose in (None, theirs, "gm"):
        assert ash.attempt("write-move", form=DARE, sheet=whose).status_code == 403
    assert ash.attempt("write-move", form=DARE | {"changes": [{"plus": 3}]}, sheet=sheet).status_code == 422
    assert ash.attempt("write-move", form=DARE | {"name": "convince"}, sheet=sheet).status_code == 422
    assert gm.spectator().attempt("write-move", form=DARE, sheet=sheet).status_code == 403
    assert ash.post("/rules/proposal", json={"game": "tremulus"}).status_code == 403
    assert ash.server.http.get(f"{ash.api}/rules", headers=bearer(ash.token)).status_code == 403
    assert gm.get("/pack") == before


def test_moves_written_at_once_are_all_kept(table):
    gm, ash, sheet = table
    names = [f"Dare {n}" for n in range(4)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda name: ash.do("write-move", form=DARE | {"name": name}, sheet=sheet), names))
    assert sorted(move["name"] for move in gm.get("/moves")) == names


def test_an_edited_pack_shows_what_changes_and_keeps_the_tables_own_moves(table):
    gm, ash, sheet = table
    text = gm.get("/rules")["text"].replace("name: Convince", "name: Cajole  # kinder")
    broken = gm.post("/rules/proposal", json={"text": text.replace("roll: affinity", "roll: afinity")}).json()
    assert text.split("\n")[broken["mistakes"][0]["line"] - 1].strip() == "roll: affinity"
    stale = gm.post("/rules/proposal", json={"text": text}).json()
    ash.do("write-move", form=DARE, sheet=sheet)
    assert gm.attempt("change-pack", text=stale["text"], was=stale["was"]).status_code == 409

    proposal = gm.post("/rules/proposal", json={"text": text}).json()
    assert proposal["changes"]["moves"] == {"added": [], "changed": ["Cajole"], "removed": []}
    assert proposal["carried"] == ["Dare"]
    gm.do("change-pack", text=proposal["text"], was=proposal["was"])
    assert {"Cajole", "Dare"} <= set(moves_of(ash, sheet))
    gm.do("write-move", form=DARE | {"name": "Later"})
    assert all(words in gm.get("/rules")["text"] for words in ("# kinder", "name: Later"))


def test_a_form_for_everyone_may_share_its_name_with_a_move_that_is_learned(table):
    gm, ash, sheet = table
    ash.do("write-move", form={"name": "Dare"}, sheet=sheet)
    gm.do("write-move", form={"name": "Dare"})
    assert [move["sheet"] for move in gm.get("/moves")] == [sheet, None]
