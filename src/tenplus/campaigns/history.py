"""Between the engine's records and the log's text."""

import json
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError
from sqlalchemy import Connection

from tenplus.engine.cards import Card
from tenplus.engine.codec import CARD, SNAPSHOT_VERSION, STATE
from tenplus.engine.events import Event, apply
from tenplus.engine.state import State
from tenplus.engine.view_types import CardView
from tenplus.rules.game import Game
from tenplus.rules.loading import game_from_data
from tenplus.store import StoreError, campaigns, log
from tenplus.store.campaigns import Revision
from tenplus.store.log import Append, Commit, Snapshot, StoredCard
from tenplus.store.searching import folded

#: Opening a campaign replays at most this many commands.
SNAPSHOT_EVERY = 100

_EVENTS: TypeAdapter[list[Event]] = TypeAdapter(list[Annotated[Event, Field(discriminator="type")]])


@dataclass(frozen=True, slots=True)
class Position:
    """A campaign as of one commit."""

    sequence: int
    revision: str
    game: Game
    state: State
    opened: Mapping[str, float]  # when each of the state's cards, at least, was begun


def encode(events: Iterable[Event]) -> str:
    return _EVENTS.dump_json(list(events)).decode()


def decode(text: str) -> list[Event]:
    return _EVENTS.validate_json(text)


def words(card: Card | CardView) -> str:
    """What a search of the log looks through."""
    lines = card.lines if isinstance(card, Card) else [line for play in card.plays for line in play.lines]
    plays = (
        f"{p.title} {p.by_name} {p.target_name} {p.roll.band_name if p.roll else ''}" for p in card.plays
    )
    return " ".join([card.seat_name, *plays, *(line.text for line in lines)])


def revision_of(game: Game, text: str = "") -> Revision:
    return Revision(game.revision, json.dumps(game.data), text)


@lru_cache(maxsize=64)
def game_of(data: str) -> Game:
    """Campaigns of one game share it."""
    return game_from_data(json.loads(data))


def begin(db: Connection, campaign: str, revision: Revision) -> None:
    """The first commit has no events, and names the pack."""
    campaigns.add_revision(db, campaign, revision)
    log.append(db, [Append(campaign, Commit(1, "(begin)", "", revision.revision, "", time.time(), "[]"))])


def advance(
    campaign: str, was: Position, commit: Commit, events: Sequence[Event], game: Game
) -> tuple[Position, Append]:
    """Where these events lead, and what to store for them."""
    state = was.state
    touched: dict[str, Card] = {}
    for event in events:
        state = apply(state, event)
        if (card := state.cards.get(event.card)) is not None and card is not was.state.cards.get(event.card):
            touched[card.id] = card
    cards = tuple(
        StoredCard(card.id, commit.sequence, commit.at, CARD.dump_json(card).decode(), folded(words(card)))
        for card in touched.values()
    )
    snapshot = None
    if commit.sequence % SNAPSHOT_EVERY == 0:
        snapshot = Snapshot(commit.sequence, SNAPSHOT_VERSION, STATE.dump_json(state).decode())
    opened = {card: was.opened.get(card, commit.at) for card in state.cards}
    return Position(commit.sequence, commit.revision, game, state, opened), Append(
        campaign, commit, cards, snapshot
    )


def load(db: Connection, campaign: str) -> Position:
    latest = log.last(db, campaign)
    assert latest is not None
    sequence, state = _snapshot(db, campaign)
    for commit in log.after(db, campaign, sequence):
        for event in _events(commit):
            state = apply(state, event)
    game = _game(db, campaign, latest.revision, state)
    return Position(latest.sequence, latest.revision, game, state, log.opened_at(db, campaign, state.cards))


def since(db: Connection, campaign: str, was: Position) -> tuple[Position, list[Event]]:
    """What other writers have added."""
    commits = log.after(db, campaign, was.sequence)
    if not commits:
        return was, []
    events = [event for commit in commits for event in _events(commit)]
    state = was.state
    for event in events:
        state = apply(state, event)
    latest = commits[-1]
    same = all(commit.revision == was.revision for commit in commits)
    game = was.game if same else _game(db, campaign, latest.revision, state)
    opened = {card: was.opened[card] for card in was.state.cards} | {c.command: c.at for c in commits}
    return Position(latest.sequence, latest.revision, game, state, opened), events


def _events(commit: Commit) -> list[Event]:
    try:
        return decode(commit.events)
    except ValidationError:
        raise StoreError("This campaign's log is damaged, or was written by a newer release.") from None


def _snapshot(db: Connection, campaign: str) -> tuple[int, State]:
    if saved := log.snapshot(db, campaign, SNAPSHOT_VERSION):
        try:
            return saved.sequence, STATE.validate_json(saved.state)
        except ValidationError:
            pass  # only a cache: the log has it all
    return 0, State()


def _game(db: Connection, campaign: str, revision: str, state: State) -> Game:
    earlier = {card.revision for card in state.cards.values()} - {revision}
    game, *others = (game_of(campaigns.revision(db, campaign, name).data) for name in (revision, *earlier))
    return game.with_earlier(others) if others else game
