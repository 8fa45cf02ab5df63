"""A sheet's next version, a playbook pasted again and a campaign's new rules, as their users meet them."""

import secrets

import pytest

from tests.support.server import CREATE_KEY, bearer

WADE = "Wade\nWhen you cross deep water, roll +Grit. On a 10+, you land dry. On a 7-9, you land late.\n\n"
SCAN = "Scan\nWhen you look over the reeds, roll +Wits. On a 10+, you see it. On a 7-9, it sees you.\n\n"
SPEAR = "Spear\nWhen you wait at a hole, roll +Grit. On a 10+, you eat well. On a 7-9, you eat.\n\n"
SKIN = "Skin\nWhen you dress a hide, roll +Wits. On a 10+, it is whole. On a 7-9, it tears.\n\n"
ROW = "Row\nWhen you pull against the tide, roll +Grit. On a 10+, you gain. On a 7-9, you stay.\n\n"
MARSH = """format: 1
id: marsh
name: Marsh  # ours
stats: {grit: Grit}
moves:
  wade: {name: Wade, text: Wet.}
"""


def markdown(basic, playbook):
    parts = "### Names\n\nAda, Bo, Cy\n\n### Look\n\n- Hands: raw hands, quick hands\n\n### Sealer Moves\n\n"
    basic, playbook = ("".join(f"#### {text}" for text in moves) for moves in (basic, playbook))
    return {"files": ("marsh.md", f"# Marsh\n\n## Basic Moves\n\n{basic}## The Sealer\n\n{parts}{playbook}")}


class Keeper:
    def __init__(self, server):
        self.server, self.key = server, f"{CREATE_KEY}.{secrets.token_hex(10)}"

    def __call__(self, method, path, **request):
        response = self.server.http.request(method, f"/api/v1{path}", headers=bearer(self.key), **request)
        assert response.is_success, response.text
        return response.json() if response.text else None

    def bring(self, files=None, **fields):
        return self("POST", "/imports", files=files, data=fields)

    def next_version(self, game, files=None, **fields):
        self.bring(files, update=game, **fields)
        self("POST", f"/games/{game}/next", json={})

    def homes(self, game):
        return sorted((move["group"], move["name"]) for move in self("GET", f"/games/{game}/moves"))

    def campaign(self):
        self("POST", "/games", json={"text": MARSH})
        return self.server.campaign("marsh", key=self.key)


@pytest.fixture
def keeper(server):
    return Keeper(server)


def take(gm, **answers):
    proposal = gm.post("/rules/proposal", json={"game": "marsh", "answers": answers}).json()
    gm.do("change-pack", game="marsh", keep=True, answers=answers, was=proposal["was"], seen=proposal["seen"])
    return proposal


def mend(gm, move, **changes):
    opened = gm.get("/form", move=move)
    gm.do("write-move", move=move, was=opened["was"], form=opened["form"] | changes)


def test_a_new_basic_move_does_not_overwrite_a_playbooks_and_a_removed_one_stays_out(keeper):
    game = keeper.bring(markdown([WADE, SCAN], [SPEAR, SKIN]))["game"]
    keeper("DELETE", f"/games/{game}/moves/scan")
    fish = SPEAR.replace("Spear", "Fish").replace("at a hole", "with a rod")
    keeper.next_version(game, markdown([WADE, SCAN, fish], [SKIN]))
    pack = keeper("GET", f"/games/{game}")["pack"]
    assert (list(pack["moves"]), pack["playbooks"]["the-sealer"]["moves"]["spear"]["name"]) == (
        ["wade", "fish"],
        "Spear",
    )


def test_a_new_version_of_the_second_playbook_adds_to_that_playbook(keeper):
    game = keeper.bring(text=SPEAR + SKIN, into="tremulus", playbook="Sealer")["game"]
    keeper.bring(text=WADE + SCAN, into=game, playbook="Guide")
    keeper.next_version(game, text=WADE + SCAN + ROW)
    guide = [("Guide", name) for name in ("Row", "Scan", "Wade")]
    assert keeper.homes(game) == [*guide, ("Sealer", "Skin"), ("Sealer", "Spear")]


def test_a_playbook_pasted_again_is_corrected_and_a_clash_waits_with_both_versions(keeper):
    game = keeper.bring(text=WADE)["game"]
    home, paste = f"/games/{game}", {"into": game, "playbook": "Sealer"}
    keeper.bring(text=SPEAR + SKIN, **paste)
    assert keeper.bring(text=SPEAR + SKIN.replace("tears", "rips"), **paste)["state"] == "saved"
    assert [name for _, name in keeper.homes(game)] == ["Wade", "Skin", "Spear"]
    assert not any(move["doubtful"] for move in keeper("GET", f"{home}/moves"))

    text = keeper("GET", f"{home}/text")
    keeper("PUT", f"{home}/text", json=text | {"text": text["text"].replace("rips", "frays")})
    assert keeper.bring(text=SPEAR + SKIN.replace("tears", "splits"), **paste)["state"] == "waiting"
    [question] = keeper("POST", f"{home}/next/preview", json={})["questions"]
    assert ("frays" in str(question["mine"]), "splits" in str(question["theirs"]), question["answer"]) == (
        True,
        True,
        "keep",
    )
    keeper("POST", f"{home}/next", json={"answers": {question["id"]: "replace"}})
    assert "It splits" in keeper("GET", f"{home}/text")["text"]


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

    def is_offered():
        page = gm.server.http.get(f"/c/{gm.campaign}", headers=bearer(gm.token))
        return "Take the new rules" in page.text

    mend(gm, "wade", text="Soaked.")
    assert not is_offered()
    second = MARSH.replace("name: Wade", "name: Ford")
    keeper("PUT", "/games/marsh", json={"text": second})
    assert is_offered()
    assert take(gm)["carried"] == ["Ford"]
    assert not is_offered()

    keeper("PUT", "/games/marsh", json={"text": second.replace("Wet", "Damp")})
    assert gm.attempt("change-pack", game="marsh", keep=True, seen="another").status_code == 409
    [question] = take(gm)["questions"]
    assert (question["mine"][-1], question["theirs"][-1]) == ("Text: Soaked.", "Text: Damp.")
    assert gm.get("/pack")["moves"]["wade"] == {"name": "Ford", "text": "Soaked."}
    assert take(gm)["questions"] == []
