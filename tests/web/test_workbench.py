import json
import secrets

import psutil
import pytest
from typer.testing import CliRunner

from tenplus.analysis.limits import REVISIONS_READ
from tenplus.cli import build
from tests.support.server import CREATE_KEY, HOST_KEY, bearer, eventually

HOST = bearer(HOST_KEY)
PACK = """
format: 1
id: quarry
name: Quarry <i>
sheet:
  gold: {min: 0}
moves:
  dig:
    name: Dig <i>
    roll: nothing
    results:
      10+: {add: 2, to: gold}
      7-9:
        choose: 1
        options:
          tin: {text: Tin, do: {add: 1, to: gold}}
          mud: Mud
      6-: {choose: 1, options: {sigh: Sigh}}
  pray: {name: Pray, do: Nothing answers.}
"""


def shelve(server, key=HOST_KEY):
    response = server.http.post("/api/v1/games", json={"text": PACK}, headers=bearer(key))
    assert response.is_success, response.text
    return response.json()["id"]


def test_a_bundled_games_odds_are_open_and_a_library_games_are_its_keepers(server):
    asked = {"move": "gain-the-edge", "modifier": 0}
    assert server.http.get("/api/v1/workbench/chasing-adventure/odds", params=asked).json()["win"] == "7/12"
    key = f"{CREATE_KEY}.{secrets.token_hex(12)}"
    hosts = shelve(server)
    for path in (f"/api/v1/workbench/{hosts}/odds", f"/workbench/{hosts}", f"/workbench/{hosts}/simulation"):
        found = [server.http.get(path, headers=who) for who in (HOST, {}, bearer(key))]
        assert [response.status_code for response in found] == [200, 404, 404]
    assert "Quarry &lt;i&gt;" in server.http.get("/workbench", headers=HOST).text
    assert "Quarry" not in server.http.get("/workbench").text


def test_bad_questions_get_reasons(server):
    wrong = server.http.get("/api/v1/workbench/tremulus/odds", params={"move": "convinse"})
    assert (wrong.status_code, "Did you mean convince" in wrong.json()["reason"]) == (422, True)
    path = "/api/v1/workbench/kalland/simulations"
    assert server.http.post(path, json={}).status_code == 401
    assert "1000" in server.http.post(path, json={"sessions": 1001}, headers=HOST).json()["reason"]
    assert (
        "no move called" in server.http.post(path, json={"weights": {"x": 1}}, headers=HOST).json()["reason"]
    )


def test_a_table_plays_on_beside_a_simulation_which_ends_when_its_asker_leaves(own_server):
    server, long = own_server, {"sessions": 1000, "moves": 200}
    gm = server.campaign()
    ash = gm.character("Ash")

    def workers():
        children = psutil.Process(server.process.pid).children()
        return [child for child in children if "spawn_main" in " ".join(child.cmdline())]

    with server.http.stream("POST", "/workbench/tremulus/simulation", json=long, headers=HOST) as stream:
        assert stream.headers["x-accel-buffering"] == "no"
        lines = stream.iter_lines()
        assert json.loads(next(lines).removeprefix("data: ")) == {"done": 0, "total": 1000}
        eventually(workers, "the bots to start")
        assert gm.do("move", by=ash, move="act-under-pressure")["card"]
        second = server.http.post("/api/v1/workbench/kalland/simulations", json={}, headers=HOST)
        assert (second.status_code, second.json()["retry"]) == (429, True)
    after = server.http.post("/api/v1/workbench/kalland/simulations", json={"sessions": 2}, headers=HOST)
    assert after.json()["reports"][0]["sessions"] == 2
    assert not workers()
    assert "Traceback" not in server.output


@pytest.fixture(scope="module")
def played(server):
    gm = server.campaign(shelve(server), name=f"Quarry {secrets.token_hex(4)}")
    ash, _ = gm.player("Ash"), gm.player("Bo")
    digger = ash.character("Digger")

    def dig(*faces):
        card = ash.do("move", by=digger, move="dig", faces=faces)["card"]
        return next(view for view in gm.get()["table"]["cards"] if view["id"] == card)

    gm.do("mark", moment="session-start")
    waived = dig(6, 6)
    line = next(line for line in waived["plays"][0]["lines"] if line["kind"] == "effect")
    gm.do("waive", card=waived["id"], line=line["id"])
    ash.do("answer", prompt=dig(4, 4)["plays"][0]["prompts"][0]["id"], picks=["tin"])
    ash.do("undo", card=dig(6, 6)["id"])
    gm.do("shift", card=dig(1, 1)["id"], band="10+")
    # Enough cards that the first ones leave the engine's state.
    for _ in range(31):
        gm.do("dice", dice="d6")
    gm.do("mark", moment="session-start")
    gm.do("change-pack", text=PACK.replace("add: 2", "add: 3"))
    dig(5, 5)
    return gm, ash


def test_the_playtest_report_tells_each_revision_apart(played):
    first, second = played[0].get("/playtest")["revisions"]
    assert [(test["first_session"], test["report"]["rolls"]) for test in (first, second)] == [(1, 3), (2, 1)]
    (dig,) = first["report"]["moves"]
    assert [band["count"] for band in dig["bands"]] == [2, 1, 0]
    assert [(effect["label"], effect["mean"]["value"]) for effect in dig["effects"]] == [("Gold", 1)]
    assert second["report"]["moves"][0]["effects"][0]["mean"]["value"] == 3
    assert [(player["name"], player["rolls"]) for player in first["players"]] == [("Ash", 3), ("Bo", 0)]
    assert first["report"]["never_made"] == ["Pray"]
    assert [option["text"] for option in first["report"]["never_picked"]] == ["Mud", "Sigh"]
    assert [option["text"] for option in second["report"]["never_offered"]] == ["Tin", "Mud", "Sigh"]
    assert [ruling["text"].split()[1] for ruling in first["rulings"]] == ["waived", "shifted"]
    assert (first["undone"], second["rulings"]) == (1, [])


def test_the_playtest_report_opens_with_the_whole_campaign(server, played):
    gm = played[0]
    report = gm.get("/playtest")
    assert (report["total"]["report"]["rolls"], len(report["total"]["rulings"])) == (4, 2)
    ((dig,),) = (change["altered"] for change in report["changes"])
    assert (dig["how"], dig["before"]["made"], dig["after"]["made"]) == ("changed", 3, 1)

    def page(**asked):
        return server.http.get(f"/c/{gm.campaign}/playtest", params=asked, headers=bearer(gm.token)).text

    whole = page()
    assert whole.index("4 rolls of") < whole.index("How the rules changed") < whole.index("3 Gold")
    assert "3 rolls of" in page(revision=report["revisions"][0]["report"]["revision"])


def test_the_page_counts_only_the_latest_revisions_until_it_is_asked_for_all(server):
    gm = server.campaign("kalland")
    sheet = gm.player("Ash").character("Ash")
    gm.do("write-move", rule={"name": "Dare", "roll": "nothing"})
    gm.do("move", by=sheet, move="dare")
    for n in range(REVISIONS_READ):
        gm.do("write-move", rule={"name": f"Idle {n}"})
    gm.do("move", by=sheet, move="dare")

    def page(**asked):
        return server.http.get(f"/c/{gm.campaign}/playtest", params=asked, headers=bearer(gm.token)).text

    assert "1 roll of" in page() and 'href="?whole=true"' in page()
    assert "2 rolls of" in page(whole=True)
    gm.do("move", by=sheet, move="dare")
    assert "2 rolls of" in page()


def test_the_playtest_report_is_the_gms_and_keeps_text_as_text(server, played):
    gm, ash = played
    for path in (f"{gm.api}/playtest", f"/c/{gm.campaign}/playtest"):
        assert server.http.get(path, headers=bearer(ash.token)).status_code == 403
    html = server.http.get(f"/c/{gm.campaign}/playtest", headers=bearer(gm.token)).text
    assert ("Dig &lt;i&gt;" in html, "<i>" in html) == (True, False)
    fresh = server.campaign()
    assert (
        "Nobody has made a move"
        in server.http.get(f"/c/{fresh.campaign}/playtest", headers=bearer(fresh.token)).text
    )


def test_the_command_reads_the_same_report_beside_the_running_server(server, played):
    gm = played[0]

    def run(*args):
        return CliRunner().invoke(build(), ["playtest", *args, "--data", str(server.data)])

    assert json.loads(run(gm.campaign, "--json").stdout) == gm.get("/playtest")
    printed = run(gm.get()["room"]["name"].upper()).stdout
    assert printed.index("4 rolls") < printed.index("shifted the result") < printed.index("3 Gold")
    assert run(gm.campaign, "--revisions").stdout.count("under revision") == 2
    assert gm.campaign in run("no such name").stderr


def test_the_command_compares_a_game_of_the_library_with_any_other(server):
    id = shelve(server)
    options = ["--sessions", "2", "--jobs", "1", "--data", str(server.data), "--json"]
    printed = CliRunner().invoke(build(), ["simulate", id, "--against", "kalland", *options]).stdout
    asked = {"sessions": 2, "against": "kalland"}
    reply = server.http.post(f"/api/v1/workbench/{id}/simulations", json=asked, headers=HOST).json()
    assert json.loads(printed) == reply
    assert reply["own_moves"][0] == ["Dig <i>", "Pray"]


def test_a_move_removed_since_the_last_card_is_reported_as_removed(server):
    gm = server.campaign("kalland")
    ash = gm.player("Ash")
    sheet = ash.character("Ash")
    ash.do("write-move", form={"name": "Brood", "text": "You sulk."}, sheet=sheet)
    ash.do("move", by=sheet, move="brood")
    ash.do("remove-move", move="brood")
    report = gm.get("/playtest")
    assert [(move["name"], move["removed"]) for move in report["total"]["report"]["moves"]] == [
        ("Brood", True)
    ]
    assert [(change["played"], change["altered"][0]["how"]) for change in report["changes"]] == [
        (False, "removed")
    ]
