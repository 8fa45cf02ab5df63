"""Links, cookies, and the checks that every request passes."""

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.support.server import CREATE_KEY, HOST_KEY, Server, bearer


@pytest.fixture
def device(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        yield client


def test_a_link_becomes_a_cookie_and_is_not_used_up(server, device):
    ash = server.campaign().player("Ash")
    assert httpx.get(ash.url, trust_env=False).status_code == 303
    response = device.get(ash.url)
    assert response.headers["location"] == f"/c/{ash.campaign}"
    assert {"HttpOnly", "SameSite=lax"} <= set(response.headers["set-cookie"].split("; "))
    assert device.get(ash.api).json()["room"]["you"] == ash.seat


def test_a_gm_who_tries_a_player_s_link_is_asked_first(server, device):
    gm = server.campaign()
    ash = gm.player("<b>Ash</b>")
    device.get(gm.url)
    assert "Switch to &lt;b&gt;Ash" in device.get(ash.url).text
    assert device.get(gm.api).json()["room"]["you"] == gm.seat
    device.post(ash.url)
    assert device.get(gm.api).json()["room"]["you"] == ash.seat


def test_the_create_only_link_keeps_a_browser_s_own_campaigns(server, device):
    assert device.get("/key/not-the-key").status_code == 401
    device.get(f"/key/{CREATE_KEY}")
    campaign = device.post("/api/v1/campaigns", json={"game": "kalland"}).json()["campaign"]
    device.get(f"/key/{CREATE_KEY}")
    assert [listed["id"] for listed in device.get("/api/v1/campaigns").json()] == [campaign]


def test_invites_and_seats_can_be_taken_back(server):
    gm = server.campaign()
    ash = gm.player("Ash")
    invite = gm.do("invite")["link"].replace("/join/", "/api/v1/invites/")
    assert "ask the GM for your link" in server.http.post(invite, json={"name": " ASH "}).json()["reason"]
    assert server.http.get(gm.api, headers=bearer(invite.rpartition("/")[2])).status_code == 401
    gm.do("revoke-invite")
    assert server.http.post(invite, json={"name": "Bo"}).status_code == 404

    phone = ash.linked(ash.do("link"))
    assert phone.get() == ash.get()
    again = gm.linked(gm.do("reissue", seat=ash.seat))
    assert [old.attempt("pause").status_code for old in (ash, phone)] == [401, 401]
    assert again.get()["room"]["you"] == ash.seat


def test_a_retry_gets_a_link_and_a_reused_id_does_not(server):
    gm = server.campaign()
    ash, bo = gm.player("Ash"), gm.player("Bo")
    gm.do("chat", id="said", text="Hello")
    first, retried = (gm.linked(gm.do("reissue", id="again", seat=ash.seat)) for _ in range(2))
    assert first.get()["room"]["you"] == retried.get()["room"]["you"] == ash.seat
    for id in ("said", "again"):
        assert "had that id" in gm.attempt("reissue", id=id, seat=bo.seat).json()["reason"]
        assert "had that id" in gm.attempt("add-seat", id=id, name="Cy").json()["reason"]


def test_host_and_origin_are_checked(server):
    gm = server.campaign()
    rebound = server.http.get(gm.api, headers=bearer(gm.token) | {"host": "elsewhere.example"})
    assert (rebound.status_code, "--public-url" in rebound.text) == (400, True)
    for site, status in (
        ("https://elsewhere.example", 403),
        ("null", 403),
        ("http://127.0.0.1:1", 403),
        (server.url, 200),
    ):
        headers = bearer(gm.token) | {"origin": site}
        assert (
            server.http.post(f"{gm.api}/commands", json={"type": "resume"}, headers=headers).status_code
            == status
        )
    with pytest.raises(InvalidStatus), gm.socket(origin="https://elsewhere.example"):
        pass


def test_behind_a_proxy_the_public_name_is_known_and_cookies_are_secure(tmp_path):
    with Server(tmp_path, env={"TENPLUS_PUBLIC_URL": "https://Games.example.org/"}) as server:
        response = server.http.get(f"/key/{HOST_KEY}", headers={"host": "games.example.org"})
        assert "Secure" in response.headers["set-cookie"].split("; ")
        # Some proxies pass on their own Host.
        with server.campaign().socket(origin="https://games.example.org") as socket:
            assert socket.opening["type"] == "opening"


@pytest.mark.parametrize("path", ["/healthz", "/nowhere", "/static/base.css", "/api/v1/campaigns", "/docs"])
def test_every_response_forbids_outside_content(server, path):
    response = server.http.get(path)
    assert response.headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in response.headers["content-security-policy"]
    assert response.headers["x-content-type-options"] == "nosniff"
    assert "cdn" not in response.text


def test_text_is_compressed(server):
    assert server.http.get("/static/base.css").headers["content-encoding"] == "gzip"
