"""Putting a move's own keys into a game."""

from dataclasses import dataclass
from typing import Any

from tenplus.authoring.editing import (
    Address,
    Data,
    Edited,
    address_for,
    identical,
    move_to_edit,
    with_entry,
    written_move,
)
from tenplus.authoring.editor import mistakes
from tenplus.authoring.editor.mistakes import FILL_IN, Finding
from tenplus.authoring.editor.parts import entry
from tenplus.authoring.editor.places import label_of
from tenplus.authoring.shapes import entries
from tenplus.authoring.spelling import as_written, spelled_out
from tenplus.authoring.table_moves.allowed import MOVE, refusals
from tenplus.errors import RequestError
from tenplus.rules.game import Game
from tenplus.text import one_line, plain

_MISTAKES_TOLD = 3


@dataclass(frozen=True, slots=True)
class Tried:
    """`game` has the move in it, unless there are `findings`. `refused` is what a player may not say."""

    address: Address
    value: Data
    game: Game | None
    findings: list[Finding]
    refused: bool = False


def name_in(rule: Data) -> str:
    name = rule.get("name")
    return one_line(name) if isinstance(name, str) else ""


def rule_of(game: Game, move: str | None, marks: Data) -> Data:
    """A move as its form shows it: spelled out, and without the `marks` that say whose it is."""
    value: Data = spelled_out(MOVE, _unmarked(written_move(game, move), marks))
    return value


def tried(game: Game, move: str | None, rule: Data, *, gm: bool, marks: Data) -> Tried:
    """Check a draft of a `move`, or of a new one. A new move gets the `marks`, and an old keeps its own."""
    address = address_for(game, move, name_in(rule))
    try:
        value = spelled_out(MOVE, _cleaned(_unmarked(rule, marks)) | {"name": name_in(rule)})
    except ValueError as error:
        raise RequestError(str(error), 422) from None
    # The pack's checker suggests names, secret ones too, so it sees only what a player may say.
    if not gm and (refused := refusals(game, value, rule_of(game, move, marks))):
        findings = [Finding((*address, *each.at), each.message) for each in refused]
        return Tried(address, value, None, findings, refused=True)
    old = written_move(game, move)
    written = _rewritten(value, old, marks) if move else as_written(MOVE, value) | marks
    changed, findings = mistakes.checked(with_entry(game.data, address, written))
    if not value["name"]:
        return Tried(address, value, None, [Finding((*address, "name"), FILL_IN), *findings])
    return Tried(address, value, changed, findings)


def edit_move(game: Game, move: str | None, was: str | None, rule: Data, *, gm: bool, marks: Data) -> Edited:
    """The game with the move in it. Raises a RequestError that names the first mistakes."""
    move_to_edit(game, move, was)
    draft = tried(game, move, rule, gm=gm, marks=marks)
    if draft.game is None:
        told = mistakes.told(draft.findings, entry(draft.address), game.data, draft.value)[:_MISTAKES_TOLD]
        lines = [(label_of(MOVE, draft.value, each.at), each.message) for each in told]
        raise RequestError("\n".join(": ".join(filter(None, line)) for line in lines), 422)
    id = draft.address[-1]
    return Edited(id, draft.address, written_move(draft.game, id), draft.game)


def _rewritten(value: Data, old: Data, marks: Data) -> Data:
    """What is unchanged stays just as it was written."""
    unmarked = _unmarked(old, marks)
    written: Data = as_written(MOVE, value, unmarked)
    if identical(written, unmarked):
        return old
    return written | {key: old[key] for key in old if key not in unmarked}


def _unmarked(move: Data, marks: Data) -> Data:
    return {key: value for key, value in move.items() if key != "source" and key not in marks}


def _cleaned(value: Any) -> Any:
    if isinstance(value, dict):
        return {plain(key): _cleaned(item) for key, item in entries(value)}
    if isinstance(value, list):
        return [_cleaned(item) for item in value]
    return plain(value) if isinstance(value, str) else value
