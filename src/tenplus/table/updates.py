"""What a change means for each seat. News is the difference between two views, so it holds no secret."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

from tenplus.campaigns.history import Position
from tenplus.campaigns.room import Room, RoomChange
from tenplus.engine import views
from tenplus.engine.cards import Card, FieldChange, SheetChange
from tenplus.engine.events import Event, changes_of, fold
from tenplus.engine.records import GM
from tenplus.engine.state import Seat, State, may_see
from tenplus.engine.view_types import CardView, PromptView, RaceView, SheetView
from tenplus.store.talk import Message, Note
from tenplus.table.sheet_memory import SheetMemory

T = TypeVar("T")
Part: TypeAlias = Literal["campaign", "seats", "online", "safety"]

#: Fields that show in other sheets' views, and those that decide who may see and do what.
_SHOWN_ELSEWHERE = {"name", "shelved"}
_RECASTING = {"owner", "spoken"}


@dataclass(frozen=True, slots=True)
class Logged:
    card: CardView
    at: float


@dataclass(frozen=True, slots=True)
class SheetNews:
    """None is a sheet that is not there, or not to be seen."""

    id: str
    before: SheetView | None
    after: SheetView | None


@dataclass(frozen=True, slots=True)
class News:
    """None means unchanged."""

    cards: tuple[Logged, ...] = ()
    sheets: tuple[SheetNews, ...] = ()
    races: tuple[RaceView, ...] | None = None
    waiting: tuple[PromptView, ...] | None = None
    session: tuple[int, bool] | None = None  # its number, and whether it is under way
    chat: tuple[Message, ...] = ()
    notes: tuple[Note, ...] = ()
    gone: tuple[str, ...] = ()  # cards, messages and notes that are now deleted or hidden
    closed: tuple[str, ...] = ()  # cards that are now too old to undo, help or adjust
    parts: frozenset[Part] = frozenset()


NOTHING = News()


class Once(Protocol):
    def __call__(self, key: Hashable, make: Callable[[], T], /) -> T: ...


def once_each() -> Once:
    """A memo for one round of news, so that seats with equal views share the work of showing them."""
    made: dict[Hashable, Any] = {}

    def once(key: Hashable, make: Callable[[], T], /) -> T:
        try:
            value: T = made[key]
        except KeyError:
            value = made[key] = make()
        return value

    return once


class PlayChange:
    """What some events may have changed, worked out once for all seats."""

    def __init__(
        self, before: Position, after: Position, events: Iterable[Event], memory: SheetMemory
    ) -> None:
        self._before, self._after = before, after
        old, new = before.state, after.state
        cards: dict[str, Card] = {}
        sheets: dict[str, set[str]] = {}
        wide = recast = False
        for event in events:
            # A card can leave the state in the same stretch of events that changes it.
            card = new.cards.get(event.card)
            cards[event.card] = card or fold(cards.get(event.card, old.cards.get(event.card)), event)
            for change in changes_of(event):
                if isinstance(change, FieldChange):
                    sheets.setdefault(change.sheet, set()).add(change.field)
                    wide |= change.field in _SHOWN_ELSEWHERE or change.sheet == GM
                    recast |= change.field in _RECASTING
                elif isinstance(change, SheetChange):
                    wide = True
                else:
                    for standing in filter(None, (change.old, change.new)):
                        sheets.setdefault(standing.who, set())
        if recast:
            cards |= new.cards
        elif sheets or wide:
            # What an open prompt offers depends on the sheets.
            cards |= {prompt.card: new.cards[prompt.card] for prompt in new.prompts.values()}
        known = {**old.sheets, **new.sheets}
        # A side is shown as part of its race.
        shown = dict.fromkeys(known) if wide or recast else sheets
        changed = {id: fields for id, fields in shown.items() if id in known and known[id].kind != "side"}
        self._sheets = memory.step(after.game, old, new, changed)
        self._cards = [(card, after.opened.get(id) or before.opened[id]) for id, card in cards.items()]
        self._closed = [card for id, card in old.cards.items() if id not in new.cards]
        self._session = _if_changed(_session(old), _session(new))
        self._races = None
        if any(sheet.kind == "side" for sheet in known.values()):
            races = views.race_views(after.game, new)
            self._races = races if races != views.race_views(before.game, old) else None

    def news(self, seat: Seat) -> News:
        game, old, new = self._after.game, self._before.state, self._after.state
        cards, gone, sheets = [], [], []
        for card, at in self._cards:
            now = views.card_view(game, new, seat, card)
            was = views.card_view(game, old, seat, old.cards[card.id]) if card.id in old.cards else None
            if now and now != was:
                cards.append(Logged(now, at))
            elif was and not now:
                gone.append(card.id)
        for sheet, view_for in self._sheets.items():
            before, after = view_for(seat)
            if before != after:
                sheets.append(SheetNews(sheet, before, after))
        waiting = None
        if old.prompts or new.prompts:
            waiting = _if_changed(views.waiting(game, old, seat), views.waiting(game, new, seat))
        closed = tuple([card.id for card in self._closed if may_see(new, seat, card.audience)])
        return News(
            tuple(cards), tuple(sheets), self._races, waiting, self._session, gone=tuple(gone), closed=closed
        )


def room_news(change: RoomChange, seat: Seat, online_changed: bool) -> News:
    before, after = change.before, change.after
    heard = [message for message in change.chat if message.is_for(seat.id)]
    kept = set(after.notes_for(seat.id))
    lost = [note for note in before.notes_for(seat.id) if note not in kept]
    was, now = _parts(before, seat), _parts(after, seat)
    parts = {part for part in now if was[part] != now[part]}
    if online_changed:
        parts.add("online")
    return News(
        chat=tuple(message for message in heard if message.text),
        notes=tuple(note for note in change.notes if note.id in kept),
        gone=(*(message.id for message in heard if not message.text), *lost),
        parts=frozenset(parts),
    )


def _parts(room: Room, seat: Seat) -> dict[Part, object]:
    campaign = room.campaign
    return {
        "campaign": (campaign.name, campaign.archived, campaign.webhook if seat.is_gm else ""),
        "seats": [
            replace(
                member, seen=0, epoch=0, discord=member.discord if seat.is_gm or member.id == seat.id else ""
            )
            for member in room.seats.values()
        ],
        "safety": (campaign.paused, room.boundaries),
    }


def _session(state: State) -> tuple[int, bool]:
    number, under_way = (state.sheets[GM].values.get(name) for name in ("session", "in_session"))
    return number if isinstance(number, int) else 0, bool(under_way)


def _if_changed(before: T, after: T) -> T | None:
    return after if after != before else None
