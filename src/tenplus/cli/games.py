import json
from typing import Annotated

import typer


def command(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """List the bundled games."""
    from tenplus import games

    listed = {id: games.summary(id) for id in games.bundled()}
    if as_json:
        rows = [{"id": id, "name": game.name, "moves": game.basic_moves} for id, game in listed.items()]
        typer.echo(json.dumps(rows))
        return
    for id, game in listed.items():
        typer.echo(f"{id:<20}{len(game.basic_moves):>3} moves  {game.name}")
