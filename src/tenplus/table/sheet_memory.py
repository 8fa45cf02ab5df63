"""The sheets as seats last saw them, so that a move views again only the fields that it reaches.

Every view still comes from `engine.views`. Viewing a whole sheet costs several times all else in a move.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TypeAlias

from tenplus.engine import views
from tenplus.engine.commands import Refused
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.records import Sheet
from tenplus.engine.state import Seat, State
from tenplus.engine.view_types import SheetView
from tenplus.rules.game import Game

#: All that a sheet's fields depend on in a seat: its role, and whether the sheet is its own.
Viewpoint: TypeAlias = tuple[str, bool]
BeforeAndAfter: TypeAlias = Callable[[Seat], tuple[SheetView | None, SheetView | None]]

#: These show in a sheet's heading, or decide who sees it how.
_HEADING = frozenset({"name", "owner", "shelved", "portrait"})


@dataclass(slots=True)
class _Seen:
    worked_out: dict[str, object]
    views: dict[Viewpoint, SheetView | None] = field(default_factory=dict)


class SheetMemory:
    def __init__(self) -> None:
        self._game: Game | None = None
        self._state: State | None = None
        self._seen: dict[str, _Seen] = {}

    def step(
        self, game: Game, old: State, new: State, changed: Mapping[str, Collection[str] | None]
    ) -> dict[str, BeforeAndAfter]:
        """`changed` has each sheet's changed fields, or None where any of them may look different."""
        if self._game is not game or self._state is not old:
            self._seen.clear()
        self._game, self._state = game, new
        return {id: self._sheet(game, old, new, id, fields) for id, fields in changed.items()}

    def _sheet(
        self, game: Game, old: State, new: State, id: str, changed: Collection[str] | None
    ) -> BeforeAndAfter:
        was, now = self._seen.pop(id, None), _Seen({})
        sheet = new.sheets.get(id)
        reached: set[str] | None = None
        if changed is not None and sheet and sheet.is_character and _HEADING.isdisjoint(changed):
            now = self._seen[id] = _Seen(_worked_out(game, new, sheet))
            if was:
                reached = {
                    *changed,
                    *(f for f, value in now.worked_out.items() if value != was.worked_out[f]),
                }
        before = was.views if was else {}
        has_standing = any(item.who == id for state in (old, new) for item in state.standing.values())

        def for_seat(seat: Seat) -> tuple[SheetView | None, SheetView | None]:
            if sheet is None or id not in old.sheets or sheet.owner != old.sheets[id].owner:
                return views.sheet_view(game, old, seat, id), views.sheet_view(game, new, seat, id)
            viewpoint = seat.role, sheet.owner == seat.id
            if viewpoint not in before:
                before[viewpoint] = _sharing(views.sheet_view(game, old, seat, id), before)
            if viewpoint not in now.views:
                patched = _patched(game, new, seat, before[viewpoint], reached)
                now.views[viewpoint] = patched or _sharing(views.sheet_view(game, new, seat, id), now.views)
            first, second = before[viewpoint], now.views[viewpoint]
            # Who may drop pledged help depends on other sheets too, so these are each seat's own.
            if first and (has_standing or first.standing):
                first = replace(first, standing=views.standing_views(game, old, seat, id))
            if second and has_standing:
                second = replace(second, standing=views.standing_views(game, new, seat, id))
            return first, second

        return for_seat


def _sharing(view: SheetView | None, others: Mapping[Viewpoint, SheetView | None]) -> SheetView | None:
    """Seats see most fields alike, and fields are a table's largest use of memory, so keep one of each."""
    known = {field: field for other in others.values() if other for field in other.fields}
    return view and replace(view, fields=tuple(known.get(field, field) for field in view.fields))


def _patched(
    game: Game, state: State, seat: Seat, view: SheetView | None, names: set[str] | None
) -> SheetView | None:
    """The view with those fields as they are now. None if that will not do, as when a field comes or goes."""
    if view is None or names is None:
        return None
    fields = list(view.fields)
    shown = [field.name for field in fields]
    for name in names:
        fresh = views.field_view(game, state, seat, view.id, name)
        if (fresh is None) == (name in shown):
            return None
        if fresh:
            fields[shown.index(name)] = fresh
    return SheetView(
        view.id, view.kind, view.name, view.owner, view.mine, view.can_act, view.shelved, view.portrait,
        tuple(fields), (),
    )  # fmt: skip


def _worked_out(game: Game, state: State, sheet: Sheet) -> dict[str, object]:
    """The value and range of each field that can change without being touched."""
    reader, result = Reader(game, state), dict[str, object]()
    for name in _dependent(game, sheet.kind):
        try:
            result[name] = reader.field(sheet, name), reader.bounds(sheet, game.fields[sheet.kind][name])
        except Refused:
            result[name] = object()
    return result


@lru_cache(maxsize=128)
def _dependent(game: Game, kind: str) -> tuple[str, ...]:
    return tuple(
        name
        for name, rule in game.fields[kind].items()
        if any(
            isinstance(part, str) for part in (rule.min, rule.max, not rule.default_is_text and rule.default)
        )
    )
