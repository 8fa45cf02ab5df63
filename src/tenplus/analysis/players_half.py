"""The steps that a simulation can run. Its GM makes no GM move and prepares nothing."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tenplus.rules.game import Game
from tenplus.rules.steps import Call, RollOn, Step


def played_steps(game: Game) -> list[Step]:
    unplayed = gm_only_parts(game)
    blocks = [block for address, block in game.blocks.items() if part_of(address) not in unplayed]
    return [step for block in blocks for step in block]


@lru_cache(maxsize=1)
def gm_only_parts(game: Game) -> frozenset[str]:
    """GM moves, secret tools and random tables, and the procedures that nothing but those calls."""
    leads_to: dict[str, set[str]] = {}
    for part, other in _links(game):
        leads_to.setdefault(part, set()).add(other)
    procedures = game.pack.procedures.items()
    the_gms = {f"gm-move/{id}" for id in game.gm_moves}
    the_gms |= {f"random-table/{id}" for id in game.random_tables}
    the_gms |= {f"procedure/{id}" for id, procedure in procedures if procedure.secret}
    the_gms = _reached(the_gms, leads_to)
    open_tools = {
        f"procedure/{id}" for id, procedure in procedures if procedure.tool and not procedure.secret
    }
    return frozenset(the_gms - _reached((leads_to.keys() - the_gms) | open_tools, leads_to))


def part_of(address: str) -> str:
    """The move, procedure or the like that an address lies in."""
    return "/".join(address.split("/")[:2])


def _links(game: Game) -> Iterator[tuple[str, str]]:
    """Each part of the pack, with a procedure that it calls or a table that it rolls on."""
    for address, block in game.blocks.items():
        for step in block:
            if isinstance(step, Call):
                yield part_of(address), f"procedure/{step.call}"
            elif isinstance(step, RollOn):
                yield part_of(address), f"random-table/{step.roll_on}"
    for id, table in game.random_tables.items():
        for name in {name for row in table.rows for name in row.tables}:
            if nested := game.random_tables.find(name):
                yield f"random-table/{id}", f"random-table/{nested.id}"


def _reached(starts: Iterable[str], leads_to: dict[str, set[str]]) -> set[str]:
    reached, waiting = set[str](), list(starts)
    while waiting:
        part = waiting.pop()
        if part not in reached:
            reached.add(part)
            waiting += leads_to.get(part, ())
    return reached
