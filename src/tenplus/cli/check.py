from dataclasses import replace
from typing import Annotated

import typer

from tenplus.cli._saying import counted


def command(game: Annotated[str, typer.Argument(help="A bundled game, or the path to a pack.")]) -> None:
    """Report every mistake in a pack, with its line and the likely fix."""
    from tenplus import games
    from tenplus.rules.problems import PackError

    try:
        loaded, problems = games.inspect(game)
    except PackError as error:
        problems = list(error.problems)
    # The game would load, but its author is asking whether it will play.
    problems = [replace(one, severity="error") if one.fails_in_play else one for one in problems]
    for problem in problems:
        typer.echo(str(problem))
    if errors := sum(problem.severity == "error" for problem in problems):
        typer.echo(f"{counted(errors, 'error')}.")
        raise typer.Exit(1)
    moves = counted(len(loaded.pack.moves), "move")
    if others := len(loaded.moves) - len(loaded.pack.moves):
        moves += f" and {others} in playbooks and traits"
    warnings = f", {counted(len(problems), 'warning')}" if problems else ""
    typer.echo(f"{loaded.name}: {moves}, no errors{warnings}.")
