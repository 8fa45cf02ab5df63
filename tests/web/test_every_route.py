"""Every route, tried by every role. A new one fails here until it is in the table.

Everything that a person can name is named with markup, which no page may show unescaped.
"""

import json
import re

import pytest

from tenplus.web.access import KEY_COOKIE, SEAT_COOKIE
from tenplus.web.app import create_app, routers
from tenplus.web.settings import Settings
from tests.support.server import CREATE_KEY, bearer

ROLES = ("stranger", "revoked", "other gm", "spectator", "player", "gm", "starter")
#: Least trusted first. The other GM has a key and a campaign of their own. The starter holds no seat,
#: only the key that made this campaign and its game.
WHO = {
    "anyone": ROLES,
    "seated": ("spectator", "player", "gm"),
    "playing": ("player", "gm"),
    "gm": ("gm",),
    "keyed": ("other gm", "starter"),
    "starter": ("starter",),
}

#: Who may, the method, the path, and a body from BODIES. A status marks what even they are refused.
TABLE = """
anyone   GET     /healthz
anyone   HEAD    /healthz
anyone   GET     /key/{key}
anyone   GET     /s/{token}
anyone   POST    /s/{token}
anyone   GET     /accent/{colour}.css
anyone   GET     /
anyone   GET     /workbench
anyone   GET     /editor/shapes
anyone   GET     /join/{token}
anyone   POST    /join/{token}  422
anyone   POST    /join/{token}/claim  422
anyone   GET     /join/{token}/claim
anyone   POST    /join/{token}/withdraw
anyone   GET     /api/v1/invites/{token}
anyone   POST    /api/v1/invites/{token}  422

keyed    GET     /api/v1/campaigns
keyed    POST    /api/v1/campaigns  new-campaign
keyed    GET     /api/v1/games
keyed    POST    /api/v1/games  pack
keyed    POST    /api/v1/packs/check  pack
keyed    POST    /api/v1/imports  422
keyed    POST    /api/v1/packs/join  422
keyed    POST    /api/v1/restore  422
keyed    POST    /  422
keyed    GET     /restore
keyed    POST    /restore  422
keyed    GET     /games
keyed    GET     /games/import
keyed    GET     /games/new
keyed    POST    /games/new  422
keyed    PUT     /api/v1/games/{game}  pack

starter  POST    /api/v1/campaigns/{campaign}/enter
starter  POST    /c/{campaign}/enter
starter  GET     /api/v1/exports/{campaign}
starter  GET     /export/{campaign}
starter  GET     /api/v1/games/{game}
starter  DELETE  /api/v1/games/{game}
starter  GET     /api/v1/games/{game}/text
starter  PUT     /api/v1/games/{game}/text  edited  409
starter  GET     /api/v1/games/{game}/moves
starter  GET     /api/v1/games/{game}/form
starter  POST    /api/v1/games/{game}/moves  draft
starter  DELETE  /api/v1/games/{game}/moves/{move}
starter  POST    /api/v1/games/{game}/moves/{move}/settle
starter  POST    /api/v1/games/{game}/trial  draft
starter  POST    /api/v1/games/{game}/next/preview  empty  404
starter  POST    /api/v1/games/{game}/next  empty  404
starter  DELETE  /api/v1/games/{game}/next
starter  POST    /library/{game}/remove
starter  GET     /games/{game}
starter  GET     /games/{game}/moves/{move}/review
starter  GET     /games/{game}/pack.yaml
starter  GET     /games/{game}/pack.zip
starter  GET     /games/{game}/yaml
starter  GET     /games/{game}/edit
starter  GET     /games/{game}/history
starter  POST    /games/{game}/history  422
starter  GET     /games/{game}/editor/outline
starter  GET     /games/{game}/editor/part?id=game
starter  POST    /games/{game}/editor/part  part
starter  POST    /games/{game}/editor/action  action
starter  POST    /games/{game}/editor/uses  addresses
starter  GET     /games/{game}/next  404
starter  POST    /games/{game}/parts/next  empty  404
starter  POST    /games/{game}/start
starter  GET     /games/{game}/moves/new
starter  GET     /games/{game}/moves/{move}/edit
starter  POST    /games/{game}/parts/trial  draft
starter  GET     /games/{game}/editor/preview?id=moves/{move}
starter  GET     /print/{game}
starter  GET     /print/{game}/moves.pdf
starter  GET     /print/{game}/blank.pdf
starter  GET     /print/{game}/gm.pdf
starter  GET     /print/{game}/fit
starter  GET     /workbench/{game}
starter  GET     /workbench/{game}/simulation
starter  POST    /workbench/{game}/simulation  session
starter  GET     /api/v1/workbench/{game}/odds
starter  POST    /api/v1/workbench/{game}/simulations  session

seated   GET     /api/v1/campaigns/{campaign}
playing  POST    /api/v1/campaigns/{campaign}/commands  dice
playing  POST    /api/v1/campaigns/{campaign}/questions  question
seated   GET     /api/v1/campaigns/{campaign}/log
seated   GET     /api/v1/campaigns/{campaign}/chat
seated   GET     /api/v1/campaigns/{campaign}/notes
playing  GET     /api/v1/campaigns/{campaign}/notes/{note}/versions
playing  GET     /api/v1/campaigns/{campaign}/notes/{note}/versions/{revision}
playing  GET     /api/v1/campaigns/{campaign}/deleted-notes
playing  GET     /api/v1/campaigns/{campaign}/private
seated   GET     /api/v1/campaigns/{campaign}/pack
seated   GET     /api/v1/campaigns/{campaign}/journal
playing  POST    /api/v1/campaigns/{campaign}/pictures  415
seated   GET     /api/v1/campaigns/{campaign}/pictures/{picture}
gm       GET     /api/v1/campaigns/{campaign}/gallery
gm       POST    /api/v1/campaigns/{campaign}/gallery  415
seated   GET     /api/v1/campaigns/{campaign}/handouts
seated   GET     /api/v1/campaigns/{campaign}/handouts/{handout}
seated   GET     /api/v1/campaigns/{campaign}/search?q={markup}
seated   GET     /api/v1/campaigns/{campaign}/article?kind=move&id={move}
gm       GET     /api/v1/campaigns/{campaign}/export
gm       GET     /api/v1/campaigns/{campaign}/playtest
seated   GET     /api/v1/campaigns/{campaign}/moves
playing  GET     /api/v1/campaigns/{campaign}/form?sheet={sheet}
playing  POST    /api/v1/campaigns/{campaign}/trial?sheet={sheet}  draft
gm       GET     /api/v1/campaigns/{campaign}/rules
gm       POST    /api/v1/campaigns/{campaign}/rules/proposal  pack

seated   GET     /c/{campaign}
seated   GET     /c/{campaign}/status
seated   GET     /c/{campaign}/safety
seated   GET     /c/{campaign}/settings
seated   GET     /c/{campaign}/log?q={markup}
seated   GET     /c/{campaign}/rules
seated   GET     /c/{campaign}/journal
seated   GET     /c/{campaign}/map
seated   GET     /c/{campaign}/notes
playing  GET     /c/{campaign}/notes/write?note=clues
playing  GET     /c/{campaign}/notes/history?note=clues
playing  POST    /c/{campaign}/notes/save  note
playing  POST    /c/{campaign}/notes/preview  note
seated   GET     /c/{campaign}/drawer/notes
seated   GET     /c/{campaign}/drawer/search?q={markup}
seated   GET     /c/{campaign}/drawer/article?kind=move&id={move}
seated   GET     /c/{campaign}/drawer/handouts
seated   GET     /c/{campaign}/drawer/handout?handout={handout}
gm       GET     /c/{campaign}/drawer/gallery
gm       GET     /c/{campaign}/drawer/picture?picture={kept}
gm       GET     /c/{campaign}/parts/show?kind=note&id={note}
gm       POST    /c/{campaign}/invite
playing  POST    /c/{campaign}/link  link
gm       GET     /c/{campaign}/export
gm       GET     /c/{campaign}/playtest
playing  GET     /c/{campaign}/moves
playing  GET     /c/{campaign}/moves/new?for={sheet}
gm       GET     /c/{campaign}/moves/{move}/edit
playing  POST    /c/{campaign}/parts/move?sheet={sheet}  rule
playing  POST    /c/{campaign}/parts/trial?sheet={sheet}  draft
gm       GET     /c/{campaign}/rules/edit
gm       GET     /c/{campaign}/rules/yaml
gm       POST    /c/{campaign}/parts/proposal  pack
gm       POST    /c/{campaign}/rules/editor  403
seated   GET     /c/{campaign}/print
seated   GET     /c/{campaign}/print/moves.pdf
seated   GET     /c/{campaign}/print/blank.pdf
gm       GET     /c/{campaign}/print/gm.pdf
gm       GET     /c/{campaign}/print/prep.pdf
seated   GET     /c/{campaign}/print/character/{sheet}.pdf
seated   GET     /c/{campaign}/parts/earlier
seated   GET     /c/{campaign}/parts/sheet?sheet={sheet}
seated   GET     /c/{campaign}/parts/narrate?card={card}
seated   GET     /c/{campaign}/parts/adjust?card={card}
playing  GET     /c/{campaign}/parts/entry?sheet={sheet}&field=gear
playing  GET     /c/{campaign}/parts/person?sheet={sheet}&field=name
playing  GET     /c/{campaign}/parts/rename?sheet={sheet}&field=gear&entry={markup}
playing  GET     /c/{campaign}/parts/hand-over?sheet={sheet}&field=gear&entry={markup}
playing  GET     /c/{campaign}/parts/thing?sheet={sheet}
seated   GET     /c/{campaign}/parts/dice
seated   GET     /c/{campaign}/parts/npc
playing  GET     /c/{campaign}/parts/bonds?sheet={sheet}
gm       GET     /c/{campaign}/parts/clock
gm       GET     /c/{campaign}/parts/hand?sheet={sheet}
gm       GET     /c/{campaign}/parts/front?clock={clock}
gm       GET     /c/{campaign}/parts/secrecy?sheet={sheet}
gm       GET     /c/{campaign}/parts/foe?sheet={sheet}  409
gm       GET     /c/{campaign}/parts/call
seated   GET     /c/{campaign}/parts/give
gm       GET     /c/{campaign}/parts/bestiary
gm       GET     /c/{campaign}/parts/save-sheet?sheet={npc}
gm       GET     /c/{campaign}/parts/tool?tool=harm
gm       GET     /c/{campaign}/parts/scene
gm       GET     /c/{campaign}/parts/set-scene
gm       GET     /c/{campaign}/parts/suggestions?card=none  404
gm       GET     /c/{campaign}/parts/against?move=none  404
gm       GET     /c/{campaign}/parts/left-open
gm       GET     /c/{campaign}/parts/tables
gm       GET     /c/{campaign}/parts/table?table={markup}
gm       GET     /c/{campaign}/parts/table-editor?table={markup}
gm       GET     /c/{campaign}/parts/table-result?card={card}
"""
ROWS = [line.split() for line in TABLE.splitlines() if line]

MARKUP = "\"'><x-live onx=1>"
PACK = json.dumps(
    {
        "format": 1,
        "id": "salt",
        "extends": "tremulus",
        **dict.fromkeys(("name", "about", "credit", "gm"), MARKUP),
        "stats": {"might": MARKUP},
        "moves": {
            "wade": {
                "name": MARKUP,
                "trigger": MARKUP,
                "roll": "might",
                "results": dict.fromkeys(("10+", "7-9", "6-"), MARKUP),
            }
        },
    }
)
BODIES = {
    "empty": {},
    "addresses": {"at": [["stats", "might"]]},
    "part": {"id": "dice", "base": {}, "value": {}},
    "action": {"do": "add", "into": "traits", "name": MARKUP},
    "new-campaign": {"game": "kalland"},
    "pack": {"text": PACK},
    "edited": {"text": PACK, "was": "an-older-one"},
    "draft": {"form": {"name": f"Swim {MARKUP}", "trigger": MARKUP, "text": MARKUP}},
    "rule": {"rule": {"name": "Swim", "do": [{"hold": 1}]}, "base": {}},
    "dice": {"type": "dice", "dice": "d6"},
    "question": {"type": "ask-creation"},
    "session": {"sessions": 1},
    "link": {"type": "link"},
    "note": {"title": MARKUP, "text": MARKUP},
}
KEY, OTHER_KEY = (f"{CREATE_KEY}.{whose}-key-for-every-route" for whose in ("one", "another"))


def shelve(server):
    # Under an id that the other GM's own games never have.
    text = PACK.replace('"salt"', '"marsh"')
    response = server.http.post("/api/v1/games", json={"text": text}, headers=bearer(KEY))
    assert response.status_code == 201, response.text
    return response.json()["id"]


@pytest.fixture(scope="module")
def scene(server):
    """What to put in paths, and each role's cookies."""
    game = shelve(server)
    gm = server.campaign(game, MARKUP, KEY)
    player, revoked = gm.player(MARKUP), gm.player("Cy")
    gm.do("revoke", seat=revoked.seat)
    sheet = player.character(MARKUP, notes=MARKUP, gear=[MARKUP], playbook=MARKUP)
    gm.do("create-clock", name=f"Doom {MARKUP}", steps=[MARKUP])
    gm.do("create-clock", id="hidden", name="Gloom", hidden=True)
    gm.do("save-table", name=MARKUP, text=f"1 {MARKUP}\n2 {MARKUP} d6")
    player.do("chat", text=MARKUP)
    player.do("note", id="clues", title=MARKUP, text=f"{MARKUP}\n\n<x-live>\n\n[x](javascript:live())")
    player.do("note", id="gone", title=MARKUP)
    player.do("delete-note", note="gone")
    player.do("note", note="clues", revision=1, title=MARKUP, text=f"{MARKUP}\n\n[x](javascript:live())")
    player.do("boundary", kind="line", text=MARKUP)
    gm.do("add-npcs", name=f"Foe {MARKUP}", group=MARKUP, values={"gm-moves": [MARKUP]})
    gm.do("save-sheet", sheet=f"Foe {MARKUP}")
    values = {
        "npc": f"Foe {MARKUP}",
        "campaign": gm.campaign,
        "game": game,
        "move": "wade",
        "note": "clues",
        "revision": 1,
        "sheet": sheet,
        "clock": next(view["id"] for view in gm.get()["table"]["sheets"] if view["name"] == "Gloom"),
        "card": player.do("move", by=sheet, move="wade", say=MARKUP)["card"],
        "picture": player.post("/pictures", content=b"GIF89a").json()["id"],
        "kept": gm.post("/gallery", content=b"GIF89a", params={"title": MARKUP}).json()["id"],
        "handout": gm.do("show", note="clues")["id"],
        "invite": gm.do("invite")["link"].rpartition("/")[2],
        "token": player.token,
        "key": OTHER_KEY,
        "colour": "2f6b5a",
        "markup": MARKUP,
    }
    seats = {"revoked": revoked, "spectator": gm.spectator(), "player": player, "gm": gm}
    cookies = {role: f"{SEAT_COOKIE}{gm.campaign}={seat.token}" for role, seat in seats.items()}
    other = server.campaign(key=OTHER_KEY)
    borrowed = (f"{SEAT_COOKIE}{campaign}={other.token}" for campaign in (gm.campaign, other.campaign))
    cookies["other gm"] = "; ".join([*borrowed, f"{KEY_COOKIE}={OTHER_KEY}"])
    return values, cookies | {"stranger": "none=", "starter": f"{KEY_COOKIE}={KEY}"}


def test_the_table_has_every_route():
    served = {
        (method, route.path)
        for router in routers()
        for route in router.routes
        for method in getattr(route, "methods", ["SOCKET"])
    }
    # test_every_command.py tries the socket.
    served.remove(("SOCKET", "/api/v1/campaigns/{campaign}/socket"))
    listed = {(method, path.partition("?")[0]) for _, method, path, *_ in ROWS}
    assert (served - listed, listed - served) == (set(), set())
    # Nor is anything added to the application itself, but for two things that are open to all.
    app = create_app(None, Settings("key"))
    direct = {route.path for route in app.routes if hasattr(route, "path")} - {path for _, path in served}
    assert direct - {"/api/v1/campaigns/{campaign}/socket"} == {"/openapi.json", "/static"}


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row[1]} {row[2]}")
def test_only_the_right_roles_get_in_and_names_stay_inert(server, scene, row):
    who, method, path, *rest = row
    values, cookies = scene
    if "{game}" in path and method != "GET":
        values = values | {"game": shelve(server)}
    if "/join/" in path or "/invites/" in path:
        values = values | {"token": values["invite"]}
    body = next((BODIES[word] for word in rest if not word.isdecimal()), None)
    refused = next((int(word) for word in rest if word.isdecimal()), None)

    def send(role):
        headers = {"cookie": cookies[role], "origin": server.url}
        response = server.http.request(method, path.format(**values), json=body, headers=headers)
        server.http.cookies.clear()
        return response

    for role in ROLES:
        if role not in WHO[who]:
            response = send(role)
            # Nobody is told that another's campaign or game exists.
            assert response.status_code in ((401, 404) if who == "starter" else (401, 403)), role
            assert "x-live" not in response.text or role in WHO["seated"]
    for role in WHO[who]:
        response = send(role)
        assert response.status_code == refused if refused else response.status_code < 400, (
            role,
            response.text[-600:],
        )
        assert "<x-live" not in str(response.headers.raw)
        if re.match("text/(html|markdown)", response.headers.get("content-type", "")):
            assert not re.search(r"(?<!\\)<x-live|href=\"javascript:", response.text), role


@pytest.mark.parametrize(
    "path", [row[2] for row in ROWS if row[1] == "GET" and re.search("{(sheet|card)}", row[2])]
)
def test_a_secret_s_id_is_as_good_as_none(server, scene, path):
    values, cookies = scene
    secret, none = (
        server.http.get(
            path.format(**values | {"sheet": sheet, "card": card}), headers={"cookie": cookies["player"]}
        )
        for sheet, card in ((values["clock"], "hidden"), ("none", "none"))
    )
    assert (secret.status_code, secret.text) == (none.status_code, none.text)
