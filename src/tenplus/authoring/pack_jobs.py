"""Work on packs that a server does in a child process, since a long pack takes seconds to read and check.

A game goes to a child, and comes back, as its plain `data`.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from tenplus import games
from tenplus.authoring import editing, trial
from tenplus.authoring.drafts import MoveEdit
from tenplus.authoring.editing import Address, Data, found_at, with_entry
from tenplus.authoring.parsing import FILE, data_in, parsed
from tenplus.authoring.splicing import rewritten
from tenplus.processes import MB, Caps, Lane
from tenplus.rules.game import Game
from tenplus.rules.loading import game_from_data, rebuilt
from tenplus.rules.problems import PackError, Problem

P = ParamSpec("P")
T = TypeVar("T")

#: Characters of JSON. Aliases can make a short text stand for a huge game.
MAX_WRITTEN_OUT = 4_000_000

# Previews have a lane of their own, so that no amount of typing holds up a save.
SAVING = Lane(
    Caps("Checking this pack", 60, 512 * MB, "Make it shorter."),
    at_once=2,
    waiting=30,
    busy="The server is checking many packs just now. Try again in a moment.",
)
PREVIEWING = Lane(
    Caps("Trying this", 60, 512 * MB, "Make the move or its pack simpler."),
    at_once=2,
    waiting=30,
    busy="Many moves are being tried just now. Try again in a moment.",
)


def warm_up() -> None:
    """Call it when a form opens, so that its first preview is as quick as the rest."""
    PREVIEWING.warm_up(_load_the_checker)


def _load_the_checker() -> None:
    game_from_data({"format": 1, "id": "empty", "name": "Empty"})


async def run_on_game(
    lane: Lane, work: Callable[Concatenate[Game, P], T], game: Game, *args: P.args, **kwargs: P.kwargs
) -> T:
    """Call `work(game, ...)` in a child."""
    return await lane.run(_call_on_game, work, game.data, args, kwargs)


def _call_on_game(work: Callable[..., T], data: Data, args: tuple[Any, ...], kwargs: dict[str, Any]) -> T:
    return work(rebuilt(data), *args, **kwargs)


# A pack's text


@dataclass(frozen=True, slots=True)
class Inspected:
    """A pack that can be played, and has this many `moves`."""

    id: str
    name: str
    moves: int
    data: Data
    warnings: list[Problem]


class BaseNeeded(Exception):
    """The pack extends a game that only the server can look up. The one argument is its id."""


#: The library's games that have been looked up so far, with None for an id that is not there.
Bases: TypeAlias = Mapping[str, Data | None]


def base_in(bases: Bases, id: str) -> Data | None:
    if id not in bases:
        raise BaseNeeded(id)
    return bases[id]


def inspect(text: str, bases: Bases) -> Inspected:
    document = parsed(text)
    require_modest(document.data)
    game, warnings = games.inspect_upload(document, partial(base_in, bases))
    require_modest(game.data)
    return Inspected(game.id, game.name, len(game.moves), game.data, warnings)


def require_modest(data: object) -> None:
    if len(json.dumps(data, ensure_ascii=False)) > MAX_WRITTEN_OUT:
        message = f"With its aliases and base written out, it has over {MAX_WRITTEN_OUT:,} characters."
        raise PackError([Problem(FILE, None, message)])


def written(text: str) -> Data:
    """The text as data, without what it extends."""
    data: Data = data_in(text)
    return data


def extends(text: str, id: str) -> bool:
    return any(key.lower() == "extends" and base == id for key, base in written(text).items())


def with_keys(text: str, values: Data) -> str:
    """The text with other values for some of its top-level keys."""
    return rewritten(text, {key: values.get(key.lower(), value) for key, value in written(text).items()})


# One move


@dataclass(frozen=True, slots=True)
class Changed:
    """A checked game in which the move `id` has been written or removed."""

    id: str
    address: Address
    data: Data


def write_move(data: Data, edit: MoveEdit) -> Changed:
    edited = edit.applied(rebuilt(data))
    return Changed(edited.id, edited.address, edited.game.data)


def remove_move(data: Data, address: Address) -> Changed:
    return Changed(address[-1], address, editing.checked(with_entry(data, address, None)).data)


def following(text: str, address: Address, old: Data | None, new: Data | None) -> str:
    """The YAML with one move changed, or none if the move came from a game that this one extends."""
    data = written(text)
    if found_at(data, address) != old:
        return ""
    return rewritten(text, with_entry(data, address, new))


def try_edit(game: Game, edit: MoveEdit, run: trial.Run) -> trial.Trial:
    edited = edit.applied(game)
    return trial.play(edited.game, edited.id, run)
