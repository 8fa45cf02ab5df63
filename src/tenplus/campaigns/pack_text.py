"""A library game as YAML, and the mistakes in it as it is typed."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from tenplus import games
from tenplus.authoring.pack_jobs import PREVIEWING
from tenplus.authoring.parsing import FILE
from tenplus.campaigns.library import Keeper, Library
from tenplus.rules import problems
from tenplus.rules.game import Game

MAX_PROBLEMS = 50


@dataclass(frozen=True, slots=True)
class Mistake:
    line: int | None
    message: str
    fix: str


@dataclass(frozen=True, slots=True)
class Checked:
    """With no `mistakes`, the pack can be played, and has this many `moves`, whatever its `warnings`."""

    mistakes: tuple[Mistake, ...]
    moves: int = 0
    warnings: tuple[Mistake, ...] = ()


async def check(library: Library, keeper: Keeper, text: str) -> Checked:
    try:
        game = await library.inspect(keeper, text, PREVIEWING)
    except problems.PackError as error:
        return Checked(_listed(error.problems, "error"))
    own_warnings = [warning for warning in game.warnings if warning.file == FILE]
    return Checked((), game.moves, _listed(own_warnings, "warning"))


async def text_of(library: Library, keeper: Keeper, id: str) -> str:
    _, text = await library.game_and_text(keeper, id)
    return text or await asyncio.to_thread(games.text_of, id)


async def load_or_mistakes(
    library: Library, keeper: Keeper, text: str
) -> tuple[Game | None, tuple[Mistake, ...]]:
    try:
        return await library.check(keeper, text), ()
    except problems.PackError as error:
        return None, _listed(error.problems, "error")


def _listed(found: Sequence[problems.Problem], severity: str) -> tuple[Mistake, ...]:
    chosen = [problem for problem in found if problem.severity == severity][:MAX_PROBLEMS]
    return tuple(Mistake(p.line if p.file == FILE else None, p.message, p.fix) for p in chosen)
