"""Finding one move in a game's data, and putting a changed one back."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from tenplus.errors import RequestError
from tenplus.importing.writing.names import slug
from tenplus.rules.contents import written_moves
from tenplus.rules.game import Game
from tenplus.rules.loading import game_from_data
from tenplus.rules.problems import PackError

Address = tuple[str, ...]
Data: TypeAlias = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Edited:
    id: str
    address: Address
    move: Data
    game: Game


def mark(value: object) -> str:
    """Names a version of something, so that an edit to an older one can be refused."""
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def address_of(game: Game, move: str) -> Address:
    for address, id, _ in written_moves(game.pack):
        if id == move:
            return tuple(map(str, address))
    raise RequestError("That move is not there any more.", 404)


def found_at(data: Any, address: Sequence[str | int]) -> Any:
    """None if nothing is there."""
    for key in address:
        if isinstance(data, list) and isinstance(key, int):
            data = data[key] if 0 <= key < len(data) else None
        else:
            data = data.get(key) if isinstance(data, dict) else None
    return data


def with_entry(data: Mapping[str, Any], address: Address, value: Any) -> Data:
    """A copy with one entry set, or with a `value` of None removed."""
    key, *rest = address
    if rest:
        return {**data, key: with_entry(data.get(key) or {}, tuple(rest), value)}
    if value is None:
        return {name: entry for name, entry in data.items() if name != key}
    return {**data, key: value}


def checked(data: Data) -> Game:
    """Whoever uses a form is shown no files or lines."""
    try:
        return game_from_data(data)
    except PackError as error:
        errors = [problem.message for problem in error.problems if problem.severity == "error"]
        raise RequestError(f"The game could not be played like that. {' '.join(errors[:3])}", 422) from None


def written_move(game: Game, move: str | None) -> Data:
    """Empty for a new move."""
    data: Data = found_at(game.data, address_of(game, move)) if move else {}
    return data


def move_to_edit(game: Game, move: str | None, was: str | None) -> Data:
    """The move as it is written, if it is still the version that `was` names."""
    old = written_move(game, move)
    if move and was != mark(old):
        raise RequestError("Someone changed this move while you were writing. Open it again in another tab.")
    return old


def address_for(game: Game, move: str | None, name: str) -> Address:
    """Where a move lies, or with none, where a new one of this name would."""
    if move:
        return address_of(game, move)
    return ("moves", slug(name, game.moves, fallback="move"))


def identical(one: Any, other: Any) -> bool:
    """Unlike ==, it tells 1 from true, and one order of keys from another."""
    if one is other:
        return True
    if isinstance(one, dict) and isinstance(other, dict):
        return list(one) == list(other) and all(map(identical, one.values(), other.values()))
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(identical, one, other))
    return type(one) is type(other) and one == other
