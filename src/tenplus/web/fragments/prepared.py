"""An NPC or a front as the GM sees it: its row in the cast, its page, and its moves."""

from collections.abc import Iterator
from dataclasses import replace

from tenplus.engine.view_types import FieldView, SheetView
from tenplus.engine.views.screen import GmMoveGroup, moves_of
from tenplus.rules.fields import FieldRule
from tenplus.table.openings import Moment
from tenplus.web.fragments.macros import macros


def row(moment: Moment, view: SheetView, player: str) -> str:
    rules = moment.game.fields[view.kind]
    fields = tuple(sorted(view.fields, key=lambda field: _place_in_row(field, rules[field.name])))
    facts = macros("sheet").facts(moment.game, replace(view, fields=fields), "game")
    return str(macros("cast").row(view, facts, player, _act_button(moment, view)))


def page(moment: Moment, view: SheetView, player: str) -> str:
    return str(macros("prepared").page(moment, view, player, games_moves(_moves(moment, view))))


def after_change(moment: Moment, view: SheetView) -> Iterator[str]:
    """Any of an NPC's fields may decide which moves it has."""
    yield _act_button(moment, view)
    yield macros("foe").on_sheet(games_moves(_moves(moment, view)))


def _place_in_row(field: FieldView, rule: FieldRule) -> int:
    """The row has one line. What gets ticked in play comes first, and what most have is last."""
    if field.boxes:
        return 0
    return 2 if rule.type == "flag" and rule.default is True else 1


def _act_button(moment: Moment, view: SheetView) -> str:
    has_moves = not view.shelved and bool(_moves(moment, view).moves)
    html: str = macros("cast").act_button(view, has_moves)
    return html


def _moves(moment: Moment, view: SheetView) -> GmMoveGroup:
    return moves_of(moment.game, moment.state, moment.state.sheets[view.id])


def games_moves(group: GmMoveGroup) -> GmMoveGroup:
    """Those that the game's rules give it. The lines that the GM can edit have no id."""
    return replace(group, moves=tuple(move for move in group.moves if move.id))
