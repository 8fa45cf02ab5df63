"""Campaigns with a past, and the time that it takes to open one."""

import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from sqlalchemy import Connection

from benchmarks.page import CHARACTER, GAME, MOVE, PLAYERS
from tenplus import games
from tenplus.campaigns import history, seating
from tenplus.campaigns.library import HOST
from tenplus.engine.commands import CreateCharacter, MakeMove
from tenplus.engine.decide import Outcome
from tenplus.engine.dice import SeededDice
from tenplus.engine.playing import Table
from tenplus.engine.state import GM_SEAT, Seat
from tenplus.store import Store, campaigns, log, seats
from tenplus.store.campaigns import Campaign
from tenplus.store.log import Append, Commit
from tenplus.store.seats import Member
from tenplus.table import openings
from tenplus.table.lobby import Lobby
from tenplus.web import fragments

_PLAYERS = [Seat(name.lower(), name, "player") for name in PLAYERS]


def endless_play() -> Iterator[tuple[Append, int]]:
    """What a table would store for each command, and how many events that is."""
    game = games.load(GAME)
    table = Table(game, SeededDice(1))
    position = history.Position(1, game.revision, game, table.state, {})
    for n in count():
        seat = _PLAYERS[n % len(_PLAYERS)]
        arriving = CreateCharacter(seat.name, paper=True, values=CHARACTER)
        command = arriving if n < len(_PLAYERS) else MakeMove(seat.name, **MOVE)
        events = table.send(command, seat)
        text = history.encode(events)
        commit = Commit(
            position.sequence + 1, command.id, seat.id, game.revision, command.id, time.time(), text
        )
        position, append = history.advance("", position, commit, Outcome(events, table.state), game)
        yield append, len(events)


def past_of(events: int) -> list[Append]:
    """At least that many events. It ends just short of a snapshot, which is the slowest place to open."""
    past, play = [], endless_play()
    while events > 0 or (past[-1].commit.sequence + 1) % history.SNAPSHOT_EVERY:
        append, made = next(play)
        past.append(append)
        events -= made
    return past


def add_campaign(db: Connection, past: list[Append]) -> tuple[str, list[str]]:
    """Returns its id and its seats' tokens, the GM's first."""
    game, id, seated = games.load(GAME), seating.new_id(), (GM_SEAT, *_PLAYERS)
    campaigns.add(db, Campaign(id, HOST.scope, game.name, game.name, time.time()))
    history.begin(db, id, history.revision_of(game))
    log.append(db, [replace(append, campaign=id) for append in past])
    for seat in seated:
        seats.add(db, id, Member(seat.id, seat.name, seat.role, time.time()))
    return id, [seating.mint(db, id, seat.id) for seat in seated]


async def seconds_to_open(store: Store, token: str) -> float:
    """From a link to the table's HTML, for a campaign that is not in memory."""
    lobby = Lobby(store)
    start = time.perf_counter()
    at = await lobby.visit(token)
    fragments.opening(at.seat, await store.read(openings.read, at.table.now(), at.seat))
    return time.perf_counter() - start
