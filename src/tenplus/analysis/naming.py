"""What a report calls the parts of a pack."""

from collections import Counter
from functools import lru_cache

from tenplus.rules.base import titled
from tenplus.rules.game import Game


def move_title(game: Game, id: str) -> str:
    """A move's name, with its playbook's if another move has the same name."""
    name = game.moves[id].name
    if id in game.playbook_of and _uses_of_names(game)[name] > 1:
        return f"{name} ({game.pack.playbooks[game.playbook_of[id]].name})"
    return name


@lru_cache(maxsize=2)
def _uses_of_names(game: Game) -> Counter[str]:
    return Counter(move.name for move in game.moves.values())


def owner_title(game: Game, address: str) -> str:
    """The move, thing or other part of the pack that an address lies in."""
    kind, _, rest = address.partition("/")
    id = rest.partition("/")[0]
    if kind == "move":
        return move_title(game, id)
    if kind == "entry":
        return game.catalogue[id].entry.name
    if kind == "gm-move":
        return f"{game.gm_moves[id].name} (the {game.pack.gm} move {id})"
    if kind == "random-table":
        return game.random_tables[id].name
    if kind == "playbook":
        return game.pack.playbooks[id].name
    return titled(id if kind in ("procedure", "trigger", "amount", "advance") else kind)
