"""A form that is sent again, after a double tap, a reload or a lost reply, does its work once."""

import re
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.support.server import CREATE_KEY, HOST_KEY, Server, bearer


def hidden(page):
    return {"once": re.search(r'name="once" value="(\w+)"', page.text)[1]}


def campaigns(server, key):
    return [one["name"] for one in server.http.get("/api/v1/campaigns", headers=bearer(key)).json()]


def test_a_campaign_is_started_once_for_each_form(server, visitor):
    key = f"{CREATE_KEY}.a-gm-who-taps-twice"
    form = hidden(visitor.get(f"/key/{key}")) | {"game": "kalland", "name": "Thaw"}
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: visitor.post("/", data=form), range(2))
    assert first.url == second.url
    assert campaigns(server, key) == ["Thaw"]

    visitor.post("/", data=form | {"name": "Frost"})
    visitor.post("/", data=form | hidden(visitor.get("/")))
    assert campaigns(server, key) == ["Thaw", "Frost", "Thaw"]

    text = "{format: 1, id: mine, name: Mine, extends: kalland}"
    server.http.post("/api/v1/games", json={"text": text}, headers=bearer(key))
    form = hidden(visitor.get("/games/mine"))
    assert len({visitor.post("/games/mine/start", data=form).url for _ in range(2)}) == 1


def test_a_player_whose_reply_was_lost_gets_the_same_seat_and_nobody_else_does(server, visitor):
    gm = server.campaign()
    invite = gm.do("invite")["link"]
    form = hidden(visitor.get(invite)) | {"name": "Ash"}
    for _ in range(2):
        visitor.cookies.clear()
        assert visitor.post(invite, data=form).url.path == f"/c/{gm.campaign}"
    assert [seat["name"] for seat in gm.get()["room"]["seats"]] == ["GM", "Ash"]
    seat = visitor.get(gm.api).json()["room"]["you"]

    visitor.cookies.clear()
    visitor.post(invite, data=form | hidden(visitor.get(invite)))
    assert visitor.get(gm.api).status_code == 401
    gm.do("reissue", seat=seat)
    visitor.post(invite, data=form)
    assert visitor.get(gm.api).status_code == 401


def test_reloading_the_restored_page_shows_the_same_links(server, visitor):
    gm, key = server.campaign(name="Old times"), f"{CREATE_KEY}.a-gm-who-reloads-the-page"
    gm.player("Ash")
    export = {"file": ("old.tenplus", server.http.get(f"{gm.api}/export", headers=bearer(gm.token)).content)}
    visitor.get(f"/key/{key}")
    form = hidden(visitor.get("/restore"))
    first, second = (visitor.post("/restore", data=form, files=export).text for _ in range(2))
    assert first == second
    assert campaigns(server, key) == ["Old times"]
    [link] = re.findall(r"/s/\w{40}", second)
    assert "Take the seat of Ash?" in visitor.get(link).text


def test_each_form_does_its_work_once_on_postgresql_too(postgres, tmp_path):
    with (
        Server(tmp_path, "--database", postgres) as server,
        httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True, timeout=60) as visitor,
        ThreadPoolExecutor(2) as pool,
    ):

        def send_twice_at_once(path, form, **more):
            form = hidden(visitor.get(path)) | form
            first, second = pool.map(lambda _: visitor.post(path, data=form, **more), range(2))
            assert (first.status_code, second.status_code, first.url) == (200, 200, second.url)

        visitor.get(server.host_link)
        send_twice_at_once("/", {"game": "kalland", "name": "Thaw"})
        gm = server.campaign(name="Frost")
        send_twice_at_once(gm.do("invite")["link"], {"name": "Ash"})
        assert [seat["name"] for seat in gm.get()["room"]["seats"]] == ["GM", "Ash"]
        export = server.http.get(f"{gm.api}/export", headers=bearer(gm.token)).content
        send_twice_at_once("/restore", {}, files={"file": ("frost.tenplus", export)})
        assert sorted(campaigns(server, HOST_KEY)) == ["Frost", "Frost", "Thaw"]


def test_a_library_takes_an_import_or_a_move_once_for_each_key(server):
    def post(path, key, gm="a-gm-whose-reply-is-lost", **request):
        headers = bearer(f"{CREATE_KEY}.{gm}") | {"idempotency-key": key}
        return server.http.post(f"/api/v1{path}", headers=headers, **request).json()

    pack = {"text": "format: 1\nid: mine\nname: Mine\nextends: kalland\n"}
    assert [post("/imports", key, data=pack)["game"] for key in "aab"] == ["mine", "mine", "mine-2"]
    assert post("/imports", "b", "another-gm-altogether", data=pack)["game"] == "mine"
    draft = {"form": {"name": "Leap", "trigger": "When you leap"}}
    assert [post("/games/mine/moves", key, json=draft)["move"] for key in "aa"] == ["leap", "leap"]
    assert "Another move here" in post("/games/mine/moves", "b", json=draft)["reason"]
