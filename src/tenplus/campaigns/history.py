"""Between the engine's records and the log's text."""

import hashlib
import json
import time
from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated
from weakref import WeakValueDictionary

import msgspec
from pydantic import Field, TypeAdapter, ValidationError
from sqlalchemy import Connection

from tenplus.engine.cards import Card, Roll
from tenplus.engine.codec import SNAPSHOT_VERSION, STATE
from tenplus.engine.decide import Outcome
from tenplus.engine.events import Event, apply
from tenplus.engine.state import State
from tenplus.engine.view_types import CardView, RollView
from tenplus.rules.game import Game
from tenplus.rules.loading import rebuilt
from tenplus.store import StoreError, campaigns, log
from tenplus.store.campaigns import Revision
from tenplus.store.log import Append, Commit, Snapshot, StoredCard
from tenplus.store.searching import folded

#: Opening a campaign replays at most this many commands.
SNAPSHOT_EVERY = 100

_EVENTS: TypeAdapter[list[Event]] = TypeAdapter(list[Annotated[Event, Field(discriminator="type")]])
_games: WeakValueDictionary[bytes, Game] = WeakValueDictionary()
#: Kept alive, so that a campaign which is opened again soon need not make its game again.
_latest_games: deque[Game] = deque(maxlen=2)


@dataclass(frozen=True, slots=True)
class Position:
    """A campaign as of one commit."""

    sequence: int
    revision: str
    game: Game
    state: State
    opened: Mapping[str, float]  # when each of the state's cards, at least, was begun


def encode(events: Iterable[Event]) -> str:
    return _to_json(list(events))


def _to_json(record: object) -> str:
    """The very text that pydantic would write, in a tenth of the time. pydantic checks it on reading."""
    return msgspec.json.encode(record).decode()


def decode(text: str) -> list[Event]:
    return _EVENTS.validate_json(text)


def words(card: Card | CardView) -> str:
    """What a search of the log looks through."""
    found = [card.seat_name]
    for play in card.plays:
        found += [play.title, play.by_name, play.target_name]
        if play.roll:
            found += _roll_words(play.roll)
    if isinstance(card, Card):
        found += [line.text for line in card.lines]
    else:
        found += [line.text for play in card.plays for line in play.lines]
    return " ".join(found)


def _roll_words(roll: Roll | RollView) -> list[str]:
    """Its dice are left out, so that a number finds the rolls with that total."""
    total = "" if roll.total is None else str(roll.total)
    return [total, roll.band, roll.band_name, roll.note, *(modifier.label for modifier in roll.modifiers)]


def revision_of(game: Game, text: str = "") -> Revision:
    return Revision(game.revision, json.dumps(game.data), text)


def game_of(data: str) -> Game:
    """The game for a revision's data. Campaigns of one game share it, until none has need of it."""
    digest = hashlib.sha256(data.encode()).digest()
    game = _games.get(digest)
    if game is None:
        game = _games[digest] = rebuilt(json.loads(data))
        _latest_games.append(game)
        _ = game.dependencies  # worked out here, on a reader's thread, and not by the first change
    return game


def revisions_in_use(state: State) -> set[str]:
    """Those under which an open card may run more steps. A bare edit or change of rules never will."""
    asking = {prompt.card for prompt in state.prompts.values()}
    return {
        card.revision
        for card in state.cards.values()
        if card.kind == "move" or card.id in asking or any(play.move or play.roll for play in card.plays)
    }


def keeping_in_use(game: Game, known: Game, state: State) -> Game:
    """`game`, able to go on under each revision that is in use and that `known` can reach."""
    wanted = revisions_in_use(state) - {game.revision}
    if wanted == game.earlier.keys():
        return game
    return game.with_earlier(filter(None, map(known.at, wanted)))


def begin(db: Connection, campaign: str, revision: Revision) -> None:
    """The first commit has no events, and names the pack."""
    campaigns.add_revision(db, campaign, revision)
    log.append(db, [Append(campaign, Commit(1, "(begin)", "", revision.revision, "", time.time(), "[]"))])


def advance(
    campaign: str, was: Position, commit: Commit, outcome: Outcome, game: Game
) -> tuple[Position, Append]:
    """Where a command leads, and what to store for it."""
    state = outcome.state
    touched = dict.fromkeys(event.card for event in outcome.events)
    changed = [
        state.cards[id] for id in touched if state.cards.get(id) not in (None, was.state.cards.get(id))
    ]
    cards = tuple([stored_card(card, commit.sequence, commit.at) for card in changed])
    snapshot = None
    if commit.sequence % SNAPSHOT_EVERY == 0:
        snapshot = Snapshot(commit.sequence, SNAPSHOT_VERSION, _to_json(state))
    if game.earlier:
        game = keeping_in_use(game, game, state)
    opened = {card: was.opened.get(card, commit.at) for card in state.cards}
    position = Position(commit.sequence, commit.revision, game, state, opened)
    return position, Append(campaign, commit, cards, snapshot)


def stored_card(card: Card, position: int, at: float) -> StoredCard:
    return StoredCard(card.id, position, at, _to_json(card), folded(words(card)))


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
    def stored(name: str) -> Game:
        return game_of(campaigns.revision(db, campaign, name).data)

    game, earlier = stored(revision), revisions_in_use(state) - {revision}
    return game.with_earlier(map(stored, earlier)) if earlier else game
