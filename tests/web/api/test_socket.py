import json
import socket as sockets
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tenplus.campaigns import limits
from tests.support.server import eventually


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.until(lambda _: False)
    return closed.value.rcvd and closed.value.rcvd.code


def online(client):
    return {seat["name"] for seat in client.get()["room"]["seats"] if seat["online"]}


def test_every_seat_hears_a_move_and_only_what_it_changed(server):
    gm = server.campaign()
    ash, bo = gm.player("Ash"), gm.player("Bo")
    odile, tobias = ash.character("Odile"), bo.character("Tobias")
    with ash.socket() as mine, bo.socket() as theirs:
        mine.drain()
        card = mine.send("move", by=odile, move="convince", target=tobias, faces=[6, 5])["card"]
        (news,) = theirs.drain()
        assert set(news) == {"type", "cards", "waiting"}
        assert news["cards"][0]["card"]["id"] == mine.heard[0]["cards"][0]["card"]["id"] == card
        assert (news["waiting"][0]["mine"], mine.heard[0]["waiting"][0]["offer"]) == (True, None)

        mine.drain()
        theirs.send("answer", prompt=news["waiting"][0]["id"], answers={"complies": True})
        (news,) = mine.drain()
        assert (list(news["sheets"]), news["waiting"]) == ([tobias], [])


def test_a_reconnect_loses_and_doubles_nothing(server):
    gm = server.campaign()
    ash = gm.player("Ash")
    roll = {"id": "unanswered", "dice": "2d6"}
    with ash.socket() as socket:
        socket.connection.send(json.dumps({"type": "dice", **roll}))
        eventually(lambda: gm.get("/log")["items"])
    gm.do("chat", text="While you were out")
    with ash.socket() as socket:
        assert socket.opening["chat"]["items"][0]["text"] == "While you were out"
        assert socket.send("dice", **roll)["card"] == "unanswered"
        assert socket.opening["log"] == ash.get("/log")
        assert len(socket.opening["log"]["items"]) == 1


def test_presence_follows_the_last_tab(server):
    gm = server.campaign()
    ash = gm.player("Ash")
    with ash.socket():
        with ash.socket():
            pass
        assert (online(gm), ash.get()["room"]["last_here"]) == ({"Ash"}, 0)
    eventually(lambda: not online(gm) and ash.get()["room"]["last_here"])


def test_nonsense_is_answered_and_the_socket_goes_on(server):
    with server.campaign().socket() as socket:
        for nonsense, id in (("", None), (b"\xff", None), ("[]", None), ('{"id": "x", "type": "move"}', "x")):
            socket.connection.send(nonsense)
            reply = socket.receive()
            assert (reply["ok"], reply["id"]) == (False, id)
        assert reply["reason"] == "“by” will not do: it is missing."
        assert socket.send("dice", dice="d6")["ok"]
        with pytest.raises(ConnectionClosed):
            socket.send("chat", text="x" * 2_200_000)


def test_revoking_and_deleting_close_sockets(server):
    gm = server.campaign(name="Doomed")
    ash, bo = gm.player("Ash"), gm.player("Bo")
    with ash.socket() as revoked, bo.socket() as stays:
        gm.do("revoke", seat=ash.seat)
        assert close_code(revoked) == 4401
        assert not gm.attempt("delete-campaign", name="Another").is_success
        gm.do("delete-campaign", name="doomed")
        assert close_code(stays) == 4404
    with pytest.raises(ConnectionClosed, match="4401"), ash.socket():
        pass


def test_a_gm_who_reissues_their_own_seat_gets_the_link_before_the_close(server):
    gm = server.campaign()
    with gm.socket() as socket:
        reply = socket.send("reissue", seat=gm.seat)
        assert close_code(socket) == 4401
    assert gm.linked(reply).get()["room"]["you"] == gm.seat


def test_a_new_role_takes_effect_on_an_open_socket(server):
    gm = server.campaign()
    helper = gm.linked(gm.do("add-seat", name="Cy", role="gm"))
    gm.do("create-clock", name="Hidden doom", hidden=True)
    with helper.socket() as socket:
        assert "Hidden doom" in str(socket.opening)
        gm.do("seat", seat=helper.seat, role="player")
        gm.do("create-clock", name="Hidden gloom", hidden=True)
        heard = socket.drain()
        assert heard[-1]["type"] == "opening"
        assert "Hidden" not in str(heard)


def test_a_seat_has_only_so_many_sockets(server):
    gm = server.campaign()
    with ExitStack() as stack:
        for _ in range(limits.SOCKETS):
            stack.enter_context(gm.socket())
        with pytest.raises(ConnectionClosed, match="4429"), gm.socket():
            pass


def test_a_flood_is_refused_and_others_play_on(server):
    gm = server.campaign()
    with gm.player("Ash").socket() as socket:
        replies = (socket.send("ask-creation") for _ in range(20_000))
        refused = next(reply for reply in replies if not reply["ok"])
        assert (refused["retry"], "too much" in refused["reason"]) == (True, True)
        gm.do("dice", dice="d6")


def test_a_slow_reader_is_cut_off_and_catches_up_later(server):
    gm = server.campaign()
    slow = gm.player("Ash")
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    gm.do("note", id="long")
    with slow.socket(sock=narrow, max_queue=1) as socket:
        for revision in range(1, 200):
            gm.do("note", note="long", revision=revision, text="🎲" * 100_000)
            if not online(gm):
                break
        assert close_code(socket) == 4408
        assert len(socket.heard) < revision
    with slow.socket() as socket:
        assert socket.opening["notes"][0]["revision"] == revision + 1
