"""A character's bonds, as the form for filling them in shows them."""

from tenplus.engine.actions.bonds import bonds_of, filled_with
from tenplus.engine.records import Sheet
from tenplus.engine.view_types import BondView
from tenplus.rules.game import Game
from tenplus.rules.playbooks import BLANK


def bond_views(game: Game, sheet: Sheet) -> tuple[BondView, ...]:
    return tuple(
        BondView(n, tuple(bond.text.split(BLANK)), filled_with(sheet, bond))
        for n, bond in enumerate(bonds_of(game, sheet))
    )


def open_bonds(game: Game, sheet: Sheet) -> int:
    """How many are still to fill in."""
    return sum(not bond.filled_with for bond in bond_views(game, sheet))
