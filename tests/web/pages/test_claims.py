"""Asking for a seat back from the invite page, and the GM's answer."""

import re
import time
from contextlib import closing
from sqlite3 import connect

import httpx

from tenplus.campaigns import limits
from tests.support.server import Server, bearer


class Asker:
    """A browser with no seat, on the invite page."""

    def __init__(self, server, invite):
        self.address = server.url + invite
        self.cookies = httpx.Cookies()
        self.form = dict(re.findall(r'type="hidden" name="(\w+)" value="([\w-]+)"', self.send("GET").text))

    def send(self, method, address=None, **request):
        options = {"trust_env": False, "follow_redirects": True, "timeout": 60}
        with httpx.Client(cookies=self.cookies, **options) as client:
            response = client.request(method, address or self.address, **request)
            self.cookies = client.cookies
        return response

    def ask(self, seat):
        return self.send("POST", f"{self.address}/claim", data=self.form | {"seat": seat})

    def look(self):
        return self.send("GET", f"{self.address}/claim")

    def seat_at(self, gm):
        response = self.send("GET", gm.server.url + gm.api)
        return response.json()["room"]["you"] if response.is_success else None


def claims(gm):
    return gm.get()["room"]["claims"]


def table_with_ash(server):
    gm = server.campaign()
    return gm, gm.player("Ash"), gm.do("invite")["link"]


def test_of_two_who_claim_a_seat_only_the_one_let_in_gets_it(server):
    gm, ash, invite = table_with_ash(server)
    stranger, owner = Asker(server, invite), Asker(server, invite)
    with ash.socket() as player:
        pages = [asker.ask(ash.seat).text for asker in (stranger, owner)]
        assert player.drain() == claims(ash) == []
    first, second = claims(gm)
    assert first["code"] != second["code"]
    assert [f">{claim['code']}<" in pages[1] for claim in (first, second)] == [False, True]
    assert "2 people ask" in server.http.get(f"/c/{gm.campaign}/status", headers=bearer(gm.token)).text
    assert "Let in" not in server.http.get(f"/c/{gm.campaign}/status", headers=bearer(ash.token)).text
    assert owner.seat_at(gm) is None

    for _ in range(2):
        gm.do("let-in", claim=second["id"])
    assert owner.look().url.path == f"/c/{gm.campaign}"
    assert "did not let you in" in stranger.look().text
    assert (owner.seat_at(gm), stranger.seat_at(gm), claims(gm)) == (ash.seat, None, [])
    assert gm.attempt("let-in", claim=first["id"]).status_code == 409
    assert "let in already" in gm.attempt("turn-away", claim=second["id"]).text
    assert ash.get()["room"]["you"] == ash.seat
    gm.do("reissue", seat=ash.seat)
    assert owner.seat_at(gm) is None


def test_a_browser_has_one_claim_however_it_asks(server):
    gm, ash, invite = table_with_ash(server)
    bo, asker = gm.player("Bo"), Asker(server, invite)
    asker.ask(ash.seat)
    asker.cookies.clear()  # the first tap's reply was lost
    asker.ask(ash.seat)
    asker.form = {}  # and the page was opened afresh
    asker.ask(ash.seat)
    assert [claim["seat"] for claim in claims(gm)] == [ash.seat]
    asker.ask(bo.seat)
    assert [claim["seat"] for claim in claims(gm)] == [bo.seat]
    asker.send("POST", f"{asker.address}/withdraw")
    assert claims(gm) == []

    asker.ask(bo.seat)
    gm.do("let-in", claim=claims(gm)[0]["id"])
    assert asker.ask(bo.seat).url.path == f"/c/{gm.campaign}"


def test_only_a_live_players_seat_can_be_claimed(server):
    gm, ash, _ = table_with_ash(server)
    gone = gm.player("Cy")
    gm.do("revoke", seat=gone.seat)
    asker = Asker(server, gm.do("invite")["link"])
    for seat in (gm.seat, gone.seat, gm.spectator().seat, "", "\x00"):
        assert asker.ask(seat).status_code == 422

    asker.ask(ash.seat)
    (claim,) = claims(gm)
    gm.do("seat", seat=ash.seat, role="gm")
    assert gm.attempt("let-in", claim=claim["id"]).status_code == 409
    assert "no longer waiting" in asker.look().text


def test_revoking_someone_cancels_what_they_may_have_claimed(server):
    gm, ash, invite = table_with_ash(server)
    cy, asker = gm.player("Cy"), Asker(server, invite)
    asker.ask(ash.seat)
    gm.do("revoke", seat=cy.seat)
    assert (claims(gm), asker.look().status_code) == ([], 404)


def test_pestering_is_bounded_and_claims_outlive_a_restart_but_not_a_day(own_server):
    gm, ash, invite = table_with_ash(own_server)
    bo, pest, patient = gm.player("Bo"), Asker(own_server, invite), Asker(own_server, invite)
    pest.form = {}
    for _ in range(limits.CLAIMS):
        pest.ask(ash.seat)
        gm.do("turn-away", claim=claims(gm)[0]["id"])
    assert pest.ask(ash.seat).status_code == 429
    patient.ask(bo.seat)

    own_server.stop(kill=True)
    with closing(connect(own_server.data / "tenplus.db")) as db, db:
        yesterday = time.time() - limits.CLAIM_HOURS * 3600 - 1
        db.execute("UPDATE claims SET asked = ? WHERE seat = ?", (yesterday, ash.seat))
    own_server.start()
    assert "no longer waiting" in pest.look().text
    assert "Waiting for" in pest.ask(ash.seat).text
    gm.do("let-in", claim=claims(gm)[0]["id"])
    patient.look()
    assert patient.seat_at(gm) == bo.seat


def test_a_claim_at_one_process_is_answered_at_another(postgres, tmp_path):
    with (
        Server(tmp_path / "one", "--database", postgres) as one,
        Server(tmp_path / "two", "--database", postgres) as two,
    ):
        gm, ash, invite = table_with_ash(one)
        asker = Asker(two, invite)
        with gm.socket() as socket:
            asker.ask(ash.seat)
            (claim,) = socket.until(lambda news: news.get("room", {}).get("claims"))["room"]["claims"]
            assert socket.send("let-in", claim=claim["id"])["ok"]
        asker.look()
        assert asker.seat_at(gm) == ash.seat
