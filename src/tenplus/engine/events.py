"""Events are facts, and applying one takes no rules, dice or clock."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, TypeVar

from tenplus.engine.cards import Card, Change, FieldChange, Line, Play, Roll, SheetChange, Undoing
from tenplus.engine.records import Prompt, Sheet, Value
from tenplus.engine.state import State


@dataclass(frozen=True, slots=True)
class CardOpened:
    card: str
    blank: Card
    retires: tuple[str, ...] = ()  # old cards that can no longer change
    type: Literal["card-opened.1"] = "card-opened.1"


@dataclass(frozen=True, slots=True)
class PlayBegun:
    card: str
    play: Play
    type: Literal["play-begun.1"] = "play-begun.1"


@dataclass(frozen=True, slots=True)
class Rolled:
    """The dice were thrown, or their result was revised."""

    card: str
    play: int
    roll: Roll
    values: dict[str, Value]
    type: Literal["rolled.1"] = "rolled.1"


@dataclass(frozen=True, slots=True)
class LineAdded:
    card: str
    line: Line
    type: Literal["line-added.1"] = "line-added.1"


@dataclass(frozen=True, slots=True)
class Asked:
    card: str
    prompt: Prompt
    type: Literal["asked.1"] = "asked.1"


@dataclass(frozen=True, slots=True)
class PromptClosed:
    card: str
    prompt: str
    type: Literal["prompt-closed.1"] = "prompt-closed.1"


@dataclass(frozen=True, slots=True)
class TakenBack:
    """Lines and plays are struck out, and `changes` are the inverses of theirs."""

    card: str
    lines: tuple[str, ...]
    plays: tuple[int, ...]
    changes: tuple[Change, ...]
    undone_by: str | None = None  # set when the whole card goes
    seat: str | None = None  # the id of the seat that undid it,
    prompts: tuple[Prompt, ...] = ()  # and the prompts that were open on it
    type: Literal["taken-back.1"] = "taken-back.1"


@dataclass(frozen=True, slots=True)
class Redone:
    """An undone card stands again, and `changes` are the inverses of the undo's."""

    card: str
    changes: tuple[Change, ...]
    type: Literal["redone.1"] = "redone.1"


Event: TypeAlias = CardOpened | PlayBegun | Rolled | LineAdded | Asked | PromptClosed | TakenBack | Redone


def apply(state: State, event: Event) -> State:
    """The state after an event."""
    if isinstance(event, Asked):
        return State(
            state.sheets, state.standing, {**state.prompts, event.prompt.id: event.prompt}, state.cards
        )
    if isinstance(event, PromptClosed):
        return State(state.sheets, state.standing, _put(state.prompts, event.prompt, None), state.cards)
    cards = state.cards.copy()
    cards[event.card] = fold(cards.get(event.card), event)
    if isinstance(event, CardOpened):
        for old in event.retires:
            del cards[old]
    return changed(State(state.sheets, state.standing, state.prompts, cards), changes_of(event))


def changes_of(event: Event) -> tuple[Change, ...]:
    if isinstance(event, LineAdded):
        return event.line.changes
    return event.changes if isinstance(event, TakenBack | Redone) else ()


def changed(state: State, changes: Iterable[Change]) -> State:
    for change in changes:
        state = _after_change(state, change)
    return state


def _after_change(state: State, change: Change) -> State:
    if isinstance(change, FieldChange):
        return state.with_field_changed(_with_field(state.sheets[change.sheet], change), change.field)
    if isinstance(change, SheetChange):
        return state.with_sheet(change.id, change.new)
    return State(state.sheets, _put(state.standing, change.id, change.new), state.prompts, state.cards)


def fold(card: Card | None, event: Event) -> Card:
    """A card after one more of its events. The log rebuilds old cards this way."""
    if isinstance(event, CardOpened):
        return event.blank
    if card is None:
        raise ValueError(f"card {event.card} has not been opened")
    if isinstance(event, TakenBack):
        return _taken_back(card, event)
    if isinstance(event, Redone):
        return _redone(card)
    plays, lines = card.plays, card.lines
    if isinstance(event, LineAdded):
        lines = (*lines, event.line)
    elif isinstance(event, PlayBegun):
        plays = (*plays, event.play)
    elif isinstance(event, Rolled):
        rolled = plays[event.play].with_roll(event.roll, event.values)
        plays = (*plays[: event.play], rolled, *plays[event.play + 1 :])
    return Card(
        card.id,
        card.revision,
        card.seat,
        card.seat_name,
        card.session,
        card.kind,
        card.audience,
        plays,
        lines,
        card.undone_by,
        card.undoing,
    )


def _taken_back(card: Card, event: TakenBack) -> Card:
    undoing = None
    if event.seat is not None:
        stood = tuple(n for n, play in enumerate(card.plays) if not play.struck)
        undoing = Undoing(event.seat, event.lines, stood, event.changes, event.prompts)
    struck = _marked(card, event.lines, event.plays, struck=True)
    return replace(struck, undone_by=event.undone_by, undoing=undoing)


def _redone(card: Card) -> Card:
    if card.undoing is None:
        raise ValueError(f"card {card.id} has not been undone")
    standing = _marked(card, card.undoing.lines, card.undoing.plays, struck=False)
    return replace(standing, undone_by=None, undoing=None)


def _marked(card: Card, lines: tuple[str, ...], plays: tuple[int, ...], *, struck: bool) -> Card:
    """The card with these lines and plays struck out, or no longer so."""
    return replace(
        card,
        lines=tuple(replace(line, struck=struck) if line.id in lines else line for line in card.lines),
        plays=tuple(
            replace(play, struck=struck) if n in plays else play for n, play in enumerate(card.plays)
        ),
    )


T = TypeVar("T")


def _put(items: Mapping[str, T], key: str, value: T | None) -> dict[str, T]:
    result = dict(items)
    if value is None:
        result.pop(key, None)
    else:
        result[key] = value
    return result


def _with_field(sheet: Sheet, change: FieldChange) -> Sheet:
    if change.key is None:
        return Sheet(sheet.id, sheet.kind, _put(sheet.values, change.field, change.new))
    entries = _put(sheet.entries(change.field), change.key, change.new)
    return Sheet(sheet.id, sheet.kind, _put(sheet.values, change.field, entries or None))
