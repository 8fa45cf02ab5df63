"""Shutting someone out, seats' names, and how long a browser keeps its seat."""

from tenplus.web.access import KEY_COOKIE, SEAT_COOKIE
from tests.support.server import HOST_KEY, bearer


def join(server, link, name):
    return server.http.post(link.replace("/join/", "/api/v1/invites/"), json={"name": name})


def live_names(gm):
    return [seat["name"] for seat in gm.get()["room"]["seats"] if not seat["revoked"]]


def test_a_revoked_player_cannot_come_back_by_any_earlier_invite(server):
    gm = server.campaign()
    first, second = gm.do("invite")["link"], gm.do("invite")["link"]
    ash, bo = join(server, first, "Ash").json(), gm.player("Bo")
    gm.do("revoke", seat=gm.spectator().seat)
    assert server.http.get(first).status_code == 200

    gm.do("revoke", seat=ash["seat"])
    assert [join(server, link, "Ash again").status_code for link in (first, second)] == [404, 404]
    assert bo.get()["room"]["you"] == bo.seat
    fresh = gm.do("invite")["link"]
    gm.do("revoke", seat=ash["seat"])  # from a stale page
    assert join(server, fresh, "Cy").status_code == 201


def test_no_two_live_seats_share_a_name(server):
    gm = server.campaign()
    old = gm.player("Ash")
    gm.do("revoke", seat=old.seat)
    gm.player("ash")
    assert "Rename one of the two" in gm.attempt("reissue", seat=old.seat).json()["reason"]
    gm.do("seat", seat=old.seat, name="Ash the First")
    gm.do("reissue", seat=old.seat)
    for name in ("ÁSH", "A\u200bsh", "Ash \u2060"):
        assert gm.attempt("add-seat", name=name).status_code == 409
        assert gm.attempt("seat", seat=old.seat, name=name).status_code == 409

    gm.player("Spectators")
    gm.do("revoke", seat=gm.spectator().seat)
    gm.player("Spectators 2")
    gm.spectator()
    assert live_names(gm) == ["GM", "Ash the First", "ash", "Spectators", "Spectators 3", "Spectators 2"]


def test_opening_a_page_renews_the_cookies_that_work(server):
    gm = server.campaign()
    seat, key = f"{SEAT_COOKIE}{gm.campaign}={gm.token}", f"{KEY_COOKIE}={HOST_KEY}"

    def renewed(path, **headers):
        cookies = f"{seat}; {key}; {SEAT_COOKIE}gone=stale"
        response = server.http.get(path, headers={"cookie": cookies} | headers)
        server.http.cookies.clear()
        sent = response.headers.get_list("set-cookie")
        assert all("Max-Age=34560000" in cookie and "HttpOnly" in cookie for cookie in sent)
        return {cookie.partition(";")[0] for cookie in sent}

    table = f"/c/{gm.campaign}"
    assert renewed(table) == renewed(f"{table}/rules") == {seat}
    assert renewed("/") == {seat, key}
    assert renewed(f"{table}/status", accept="application/json, text/html") == set()
    assert renewed(table, **bearer(gm.player("Ash").token)) == set()
