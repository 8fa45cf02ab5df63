"""A running campaign takes new rules, and keeps what was changed at its table."""

import secrets

import pytest

from tenplus.web.access import KEY_COOKIE, SEAT_COOKIE
from tests.support.server import CREATE_KEY, Client, bearer

MARSH = """format: 1
id: marsh
name: Marsh  # ours
stats: {grit: Grit}
moves:
  wade: {name: Wade, text: Wet.}
"""


class Keeper:
    def __init__(self, server):
        self.server, self.key = server, f"{CREATE_KEY}.{secrets.token_hex(10)}"

    def __call__(self, method, path, **request):
        response = self.server.http.request(method, f"/api/v1{path}", headers=bearer(self.key), **request)
        assert response.is_success, response.text
        return response.json() if response.text else None

    def campaign(self):
        self("POST", "/games", json={"text": MARSH})
        return self.server.campaign("marsh", key=self.key)


@pytest.fixture
def keeper(server):
    yield Keeper(server)
    # Pages hand back the key as a cookie, which would let in other tests' requests.
    server.http.cookies.clear()


def take(gm, **answers):
    proposal = gm.post("/rules/proposal", json={"game": "marsh", "answers": answers}).json()
    gm.do("change-pack", game="marsh", keep=True, answers=answers, was=proposal["was"], seen=proposal["seen"])
    return proposal


def is_offered(gm):
    return "Take the new rules" in gm.server.http.get(f"/c/{gm.campaign}", headers=bearer(gm.token)).text


def cookies(keeper, gm):
    return f"{KEY_COOKIE}={keeper.key}; {SEAT_COOKIE}{gm.campaign}={gm.token}"


def mend(gm, move, **changes):
    opened = gm.get("/form", move=move)
    gm.do("write-move", move=move, was=opened["was"], form=opened["form"] | changes)


def test_a_proposal_keeps_the_gms_fix_and_a_players_move_beside_its_namesake(keeper):
    gm = keeper.campaign()
    ash = gm.player("Ash")
    ash.do("write-move", form={"name": "Dare", "text": "Mine."}, sheet=ash.character("Ash"))
    mend(gm, "wade", text="Soaked.")
    keeper("PUT", "/games/marsh", json={"text": f"{MARSH}  dare: {{name: Dare, text: Theirs.}}\n"})
    proposal = gm.post("/rules/proposal", json={"game": "marsh"}).json()
    gm.do("change-pack", text=proposal["text"], was=proposal["was"])
    texts = {id: move["text"] for id, move in gm.get("/pack")["moves"].items()}
    assert texts == {"wade": "Soaked.", "dare": "Mine.", "dare-2": "Theirs."}
    assert "# ours" in gm.get("/rules")["text"]


def test_a_campaign_follows_its_game_from_version_to_version(keeper):
    gm = keeper.campaign()
    mend(gm, "wade", text="Soaked.")
    assert not is_offered(gm)
    second = MARSH.replace("name: Wade", "name: Ford")
    keeper("PUT", "/games/marsh", json={"text": second})
    assert is_offered(gm)
    assert take(gm)["carried"] == ["Ford"]
    assert not is_offered(gm)

    keeper("PUT", "/games/marsh", json={"text": second.replace("Wet", "Damp")})
    assert gm.attempt("change-pack", game="marsh", keep=True, seen="another").status_code == 409
    [question] = take(gm)["questions"]
    assert question["mine"][-1].endswith(": Soaked.") and question["theirs"][-1].endswith(": Damp.")
    assert gm.get("/pack")["moves"]["wade"] == {"name": "Ford", "text": "Soaked."}
    assert take(gm)["questions"] == []


def test_a_restored_campaign_finds_its_game_and_its_base_in_its_log(keeper):
    gm = keeper.campaign()
    mend(gm, "wade", text="Soaked.")
    export = gm.server.http.get(f"{gm.api}/export", headers=bearer(gm.token)).content
    seat = keeper("POST", "/restore", content=export)
    restored = Client(gm.server, seat["campaign"], seat["seat"], seat["token"])
    keeper("PUT", "/games/marsh", json={"text": MARSH.replace("name: Wade", "name: Ford")})
    assert is_offered(restored)
    take(restored)
    assert restored.get("/pack")["moves"]["wade"] == {"name": "Ford", "text": "Soaked."}


def test_the_editor_gets_one_copy_of_a_bundled_games_rules_and_leads_back(keeper):
    gm = keeper.server.campaign("kalland", key=keeper.key)
    gm.do("write-move", form={"name": "Dare"})
    headers = {
        "cookie": cookies(keeper, gm),
        "origin": gm.server.url,
    }
    replies = [gm.server.http.post(f"/c/{gm.campaign}/rules/editor", headers=headers) for _ in range(2)]
    assert [reply.headers["location"] for reply in replies] == ["/games/kalland-2/edit"] * 2
    assert (
        f"/c/{gm.campaign}/rules/edit?game=kalland-2"
        in gm.server.http.get("/games/kalland-2/edit", headers=headers).text
    )
    assert not is_offered(gm)
    keeper("DELETE", "/games/kalland-2/moves/dare")
    proposal = gm.post("/rules/proposal", json={"game": "kalland-2"}).json()
    assert proposal["changes"]["moves"] == {"added": [], "changed": [], "removed": ["Dare"]}


def test_a_restored_campaign_keeps_a_fix_that_came_through_an_earlier_merge(keeper):
    gm = keeper.campaign()
    mend(gm, "wade", text="Soaked.")
    second = f"{MARSH}  row: {{name: Row}}\n  pole: {{name: Pole}}\n"
    keeper("PUT", "/games/marsh", json={"text": second})
    take(gm)
    export = gm.server.http.get(f"{gm.api}/export", headers=bearer(gm.token)).content
    seat = keeper("POST", "/restore", content=export)
    restored = Client(gm.server, seat["campaign"], seat["seat"], seat["token"])
    keeper("PUT", "/games/marsh", json={"text": second.replace("Wet", "Damp").replace("Row", "Scull")})
    assert [question["id"] for question in take(restored)["questions"]] == ["edited:wade"]
    moves = restored.get("/pack")["moves"]
    assert (moves["wade"]["text"], moves["row"]["name"]) == ("Soaked.", "Scull")

    page = gm.server.http.get(f"/c/{gm.campaign}/rules/edit", headers={"cookie": cookies(keeper, gm)})
    assert "It does not show what was written or changed at this table" in page.text
