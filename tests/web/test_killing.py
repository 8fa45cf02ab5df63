"""The server, or its database, is killed at random moments under load. TENPLUS_TEST_KILLS says how often."""

import json
import os
import random
import secrets
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed

from tenplus.campaigns import history
from tenplus.engine.codec import CARD
from tenplus.engine.events import apply, fold
from tenplus.engine.state import State
from tenplus.store import Store, log, talk
from tests.support.postgres import OwnPostgres
from tests.support.server import Server, eventually
from tests.support.story import field

KILLS = int(os.environ.get("TENPLUS_TEST_KILLS", "3"))


class Player:
    """Moves and chats as fast as replies come. Like a browser, it sends again what had no reply."""

    def __init__(self, gm, name):
        self.client, self.name = gm.player(name), name
        # Each roll of a marked stat earns 1 XP, so a sheet counts the moves that were made.
        self.sheet = self.client.character(name, conditions={"str": "Winded"})
        self.unanswered = None
        self.moves, self.chat = [], []
        #: The dice of every card that this seat was told of, its own or another's.
        self.dice = {}
        self.refusals = []

    def play(self, socket, until=lambda: False):
        with suppress(ConnectionClosed):
            while not until():
                id = secrets.token_hex(8)
                if (len(self.moves) + len(self.chat)) % 8 == 7:
                    self.unanswered = self.unanswered or {"type": "chat", "id": id, "text": id}
                move = {"type": "move", "id": id, "by": self.sheet, "move": "defy", "stat": "str"}
                self.unanswered = self.unanswered or move
                self.finish(socket)

    def finish(self, socket):
        socket.connection.send(json.dumps(self.unanswered))
        while (message := socket.receive())["type"] != "reply":
            for logged in message.get("cards", ()):
                self.dice[logged["card"]["id"]] = tuple(logged["card"]["plays"][0]["roll"]["faces"])
        if message.get("retry"):
            self.refusals.append(message["reason"])
            time.sleep(0.05)
            return
        assert message["ok"], message
        (self.moves if self.unanswered["type"] == "move" else self.chat).append(self.unanswered["id"])
        self.unanswered = None


def moves_made(players):
    return sum(len(player.moves) for player in players)


def wait_for_moves(players, more):
    enough = moves_made(players) + more
    eventually(lambda: moves_made(players) >= enough, "some moves")


def check_storage(db, players):
    """Replays the whole log, and holds it against all that the players were told."""
    campaign = players[0].client.campaign
    state, cards, commits = State(), {}, list(log.everything(db, campaign))
    for event in (event for commit in commits for event in history.decode(commit.events)):
        state, cards[event.card] = apply(state, event), fold(cards.get(event.card), event)
    assert [commit.sequence for commit in commits] == list(range(1, len(commits) + 1))
    assert history.load(db, campaign).state == state
    rows = log.cards_before(db, campaign, None, "", 10**9)
    assert {row.id: CARD.validate_json(row.body) for row in rows} == cards
    moves = Counter(commit.command for commit in commits if commit.card and cards[commit.card].kind == "move")
    assert moves == Counter(id for player in players for id in player.moves)
    said = Counter(message.text for message in talk.chat_before(db, campaign, "gm"))
    assert said == Counter(id for player in players for id in player.chat)
    for player in players:
        assert state.sheets[player.sheet].values["xp"] == len(player.moves)
        assert {card: cards[card].plays[0].roll.faces for card in player.dice} == player.dice


def test_every_acknowledged_command_is_kept_once_and_whole(tmp_path):
    chance, kept_unanswered = random.Random(1), 0
    with Server(tmp_path, "--rate", "0") as server, ThreadPoolExecutor(6) as threads:
        gms = [server.campaign("chasing-adventure") for _ in range(3)]
        tables = [[Player(gm, name) for name in ("Ash", "Bo")] for gm in gms]
        players = [player for table in tables for player in table]
        for _ in range(KILLS):
            with ExitStack() as stack:
                sockets = [stack.enter_context(player.client.socket()) for player in players]
                playing = [threads.submit(p.play, s) for p, s in zip(players, sockets, strict=True)]
                try:
                    wait_for_moves(players, chance.randrange(10, 60))
                    time.sleep(chance.uniform(0, 0.02))
                finally:
                    server.stop(kill=True)
                    for future in playing:
                        future.result()
            server.start()
            for player in players:
                extra = field(player.client, player.name, "xp") - len(player.moves)
                assert 0 <= extra <= (player.unanswered["type"] == "move")
                kept_unanswered += extra
        for player in players:
            with player.client.socket() as socket:
                player.finish(socket)
        assert "Traceback" not in server.output
        assert not any(player.refusals for player in players)

    with Store.open(server.data / "tenplus.db") as store:
        assert store.read_now(lambda db: db.exec_driver_sql("PRAGMA integrity_check").scalar()) == "ok"
        for table in tables:
            store.read_now(check_storage, table)
    acknowledged = sum(len(player.moves) + len(player.chat) for player in players)
    print(f"{KILLS} kills, {acknowledged} commands, {kept_unanswered} moves stored but unanswered at a kill")


def test_two_processes_lose_nothing_when_their_database_crashes(tmp_path):
    chance, over = random.Random(1), threading.Event()
    with ExitStack() as stack:
        database = stack.enter_context(OwnPostgres())
        options = "--database", database.address, "--rate", "0"
        here, there = (stack.enter_context(Server(tmp_path / name, *options)) for name in ("here", "there"))
        gm = here.campaign("chasing-adventure")
        players = [Player(gm.at(here), "Ash"), Player(gm.at(there), "Bo")]
        onlooker = stack.enter_context(gm.at(there).socket())
        sockets = [stack.enter_context(player.client.socket()) for player in players]
        with ThreadPoolExecutor(2) as threads:
            playing = [threads.submit(p.play, s, over.is_set) for p, s in zip(players, sockets, strict=True)]
            try:
                for _ in range(max(1, KILLS // 10)):
                    wait_for_moves(players, chance.randrange(10, 30))
                    database.crash()
                    refused = {player: len(player.refusals) for player in players}
                    eventually(lambda r=refused: all(len(p.refusals) > r[p] for p in players), "refusals")
                    database.start()
                for player in players:
                    wait_for_moves([player], 5)
            finally:
                over.set()
                for future in playing:
                    future.result()
        assert all("cannot reach its database" in reason for p in players for reason in p.refusals)
        assert [player.unanswered for player in players] == [None, None]

        last = gm.do("dice", dice="d6")["card"]
        onlooker.until(lambda news: last in [item["card"]["id"] for item in news.get("cards", ())])
        seen = [item["card"]["id"] for news in onlooker.heard for item in news.get("cards", ())]
        with Store.open(database.address, readonly=True) as store:
            store.read_now(check_storage, players)
            stored = [commit.card for commit in store.read_now(log.after, gm.campaign)]
        # The onlooker never reconnected, and still saw every card in the log's order.
        assert list(dict.fromkeys(seen)) == stored[-moves_made(players) - 1 :]
        assert "Traceback" not in here.output + there.output
    print(f"{moves_made(players)} moves, {sum(len(player.refusals) for player in players)} refusals")
