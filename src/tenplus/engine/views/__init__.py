"""The one filter for secrets: everything that a seat is shown of the table is built here."""

from tenplus.engine.expressions.reader import Reader
from tenplus.engine.state import Seat, State
from tenplus.engine.view_types import TableView
from tenplus.engine.views.cards import card_view, prompt_view, waiting
from tenplus.engine.views.sheets import field_view, race_views, sheet_view, standing_views
from tenplus.rules.game import Game

__all__ = [
    "card_view",
    "field_view",
    "prompt_view",
    "race_views",
    "sheet_view",
    "standing_views",
    "table_view",
    "waiting",
]


def table_view(game: Game, state: State, seat: Seat) -> TableView:
    sheets = (sheet_view(game, state, seat, id) for id, sheet in state.sheets.items() if sheet.kind != "side")
    cards = (card_view(game, state, seat, card) for card in state.cards.values())
    reader = Reader(game, state)
    return TableView(
        session=reader.number("table.session"),
        in_session=bool(reader.value("table.in_session")),
        sheets=tuple(filter(None, sheets)),
        races=race_views(game, state),
        waiting=waiting(game, state, seat),
        cards=tuple(filter(None, cards)),
    )
