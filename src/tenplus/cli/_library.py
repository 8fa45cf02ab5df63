"""Finding the game that someone named on the command line, in the host's library if it is nowhere else."""

import json
from pathlib import Path

from tenplus import games
from tenplus.cli._saying import fail
from tenplus.cli._storage import target
from tenplus.rules.game import Game
from tenplus.rules.loading import rebuilt
from tenplus.rules.problems import PackError


def find_game(given: str, data: Path | None, database: str | None) -> Game:
    """A bundled game by its id, a pack by its path, or a game of the library by its id or name."""
    try:
        games.locate(given)
    except PackError:
        place = target(data, database)
        has_no_library = isinstance(place, Path) and data is None and not place.exists()
        if has_no_library or not (game := _shelved(place, given)):
            raise
        return game
    return games.load(given)


def _shelved(place: str | Path, given: str) -> Game | None:
    from tenplus.campaigns.library import HOST_SCOPE
    from tenplus.store import Store, StoreError, library

    try:
        with Store.open(place, readonly=True) as store:
            names = store.read_now(library.names, HOST_SCOPE)
            by_name = [id for id, name in names.items() if name.casefold() == given.casefold()]
            found = [given] if given in names else by_name
            if len(found) > 1:
                fail(f"Several games in the library are called {given}. Give an id: {', '.join(found)}.")
            shelved = store.read_now(library.get, HOST_SCOPE, found[0]) if found else None
    except StoreError as error:
        fail(error)
    return rebuilt(json.loads(shelved.data)) if shelved else None
