"""Odds as JSON and as a page. A server works them out in a child process, since a race can take seconds."""

from typing import Any

from tenplus.analysis import estimates, odds
from tenplus.engine.english import signed
from tenplus.rules.game import Game
from tenplus.rules.reference import group_of
from tenplus.web import charts
from tenplus.web.templating import templates

#: What all the workbench's templates use.
HELPERS = {"charts": charts, "estimates": estimates, "percent": odds.percent, "signed": signed}


def as_json(
    game: Game, move: str, modifier: int | None, advantage: int | None, helper: int | None
) -> dict[str, Any]:
    found = odds.Odds(game, move, odds.USUAL_HELPER if helper is None else helper)
    return found.as_json(modifier, advantage, with_help=helper is not None)


def as_page(game: Game, id: str, move: str, modifier: int, advantage: int, helper: int) -> str:
    """`id` is the game's in the library."""
    found = odds.Odds(game, move, helper)
    return templates.get_template("workbench/odds.html").render(
        id=id,
        game=game,
        accent=game.pack.accent,
        odds=found,
        cell=found.at(modifier, advantage),
        rows=found.grid([advantage]),
        steps=[found.at(modifier, step) for step in found.advantages],
        totals=found.totals(modifier, advantage),
        groups=_rolled_moves_by_group(game),
        advantage_words=odds.advantage_words,
        points=odds.points,
        **HELPERS,
    )


def _rolled_moves_by_group(game: Game) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for id in odds.rolled_moves(game):
        groups.setdefault(group_of(game, id), []).append(id)
    return groups
