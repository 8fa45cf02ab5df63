"""What a pack's examples leave out."""

from collections.abc import Iterable, Iterator

from tenplus.engine.cards import Card
from tenplus.engine.events import Event, LineAdded, PlayBegun, Rolled, fold
from tenplus.rules.game import Game
from tenplus.rules.reference import unfilled


def left_out(game: Game, events: Iterable[Event]) -> Iterator[str]:
    """Each move never made, band never rolled, option never picked and change never applied."""
    seen = _seen_in(events)
    yield from _moves_left_out(game, seen)
    for address, (owner, change) in game.changes.items():
        if owner and address not in seen and not change.options:
            yield f"{game.moves[owner].name}: never applied"
    for address, option in game.options.items():
        kind, id, *_ = address.split("/")
        if address not in seen:
            name = game.moves[id].name if kind == "move" else f"The {kind} {id}"
            yield f"{name}: never picks “{unfilled(option.text)}”"


def _seen_in(events: Iterable[Event]) -> set[object]:
    """The ids of moves made, the addresses of changes and options, and each (move, result) reached."""
    cards: dict[str, Card] = {}
    seen: set[object] = set()
    for event in events:
        card = cards[event.card] = fold(cards.get(event.card), event)
        if isinstance(event, PlayBegun):
            seen.add(event.play.move)
        elif isinstance(event, Rolled):
            rolled = card.plays[event.play].move
            seen.update(event.roll.changes)
            seen.update((rolled, key) for key in (event.roll.band, *event.roll.results))
        elif isinstance(event, LineAdded):
            seen.update(event.line.picked)
    return seen


def _moves_left_out(game: Game, seen: set[object]) -> Iterator[str]:
    for id, move in game.moves.items():
        if id not in seen and (id not in game.learned or move.roll or move.do):
            yield f"{move.name}: never made"
        elif move.roll:
            keys = dict.fromkeys([*(band.id for band in game.bands(id)), *move.results])
            yield from (f"{move.name}: no {key}" for key in keys if (id, key) not in seen)
