"""What a pack has for each playbook and for the whole game, in words, for the report and the review page."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass

from tenplus.rules.game import Game
from tenplus.rules.playbooks import Playbook

_MOST_NAMED = 8


@dataclass(frozen=True)
class Found:
    id: str
    """Of the playbook. Empty for the whole game."""
    name: str
    parts: dict[str, str]
    """What it has, by label."""


def found_in(game: Game, playbooks: Container[str]) -> list[Found]:
    """The game's own parts, if it has any, and then each of these playbooks."""
    books = game.pack.playbooks
    found = [Found(id, books[id].name, _of_playbook(game, books[id])) for id in books if id in playbooks]
    whole = game_parts(game)
    return [Found("", "Every character, and the GM", whole), *found] if whole else found


def game_parts(game: Game) -> dict[str, str]:
    pack, screen = game.pack, game.pack.screen
    numbers = pack.creation.stats.assign
    parts = {
        "Stats to hand out": ", ".join(f"{n:+}" if isinstance(n, int) else n for n in numbers),
        "Sheet": named(rule.label or id for id, rule in pack.sheet.items() if rule.show != "setup"),
        "Advances": _count(pack.advances),
        "Agenda": _count(screen.agenda),
        "Principles": _count(screen.principles),
        "GM moves": _count(screen.moves),
        "Other lists": named(screen.lists),
    }
    return {label: text for label, text in parts.items() if text}


def _of_playbook(game: Game, book: Playbook) -> dict[str, str]:
    fields = game.fields["pc"]
    values = (
        f"{fields[id].label} {value}" for id, value in book.values.items() if not isinstance(value, list)
    )
    gear = book.values.get("gear")
    parts = {
        "Starts with": named(move.name for move in book.moves.values() if move.starting),
        "Picks": f"{book.pick} more" if book.pick else "",
        "Other moves": _other_moves(book),
        "Stat lines": _count(book.stats),
        "Sheet": named([*values, *(rule.label or id for id, rule in book.sheet.items())]),
        "Names": _count(book.names),
        "Looks": _count(book.looks, " lists"),
        "Asks": named(question.wording for question in book.ask.values()),
        "Gear": named(gear) if isinstance(gear, list) else "",
        "Bonds": _count(book.bonds),
        "Advances": _count(book.advances),
        "GM moves": _count(book.gm_moves),
    }
    return {label: text for label, text in parts.items() if text}


def _other_moves(book: Playbook) -> str:
    others = [move for move in book.moves.values() if not move.starting]
    levels = sorted({move.level for move in others if move.level > 1})
    held_back = (f"{sum(move.level == level for move in others)} from level {level}" for level in levels)
    return ", ".join([f"{len(others)} in all", *held_back]) if levels else _count(others)


def _count(items: Mapping[str, object] | Iterable[object], unit: str = "") -> str:
    size = len(list(items))
    return f"{size}{unit if size > 1 else ''}" if size else ""


def named(names: Iterable[str]) -> str:
    listed = [name if len(name) < 50 else f"{name[:48]}…" for name in names]
    more = [f"and {len(listed) - _MOST_NAMED} more"] if len(listed) > _MOST_NAMED else []
    return " · ".join([*listed[:_MOST_NAMED], *more])
