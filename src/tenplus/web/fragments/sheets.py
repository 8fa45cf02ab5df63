"""Every place on the page where a sheet shows, and which of them a change reaches."""

from collections.abc import Iterator

from tenplus.engine import views
from tenplus.engine.state import Seat
from tenplus.engine.view_types import FieldView, SheetView, StandingView
from tenplus.engine.views import menus
from tenplus.table.live import Table
from tenplus.table.updates import Once, SheetNews
from tenplus.web.fragments.macros import gone, in_brief, macros

_PLACES = ("sheet", "glance", "tray", "actor", "tab")


def changes(table: Table, seat: Seat, news: SheetNews, once: Once) -> Iterator[str]:
    before, after, sheet, is_gm = news.before, news.after, macros("sheet"), seat.is_gm
    if after is None:
        yield from (gone(f"{place}-{news.id}") for place in _PLACES)
        return
    if before is None or _frame(before) != _frame(after):
        yield from _anew(table, seat, after, once, is_new=before is None)
    else:
        for old, new in zip(before.fields, after.fields, strict=True):
            if old is not new and old != new:
                yield from _field(after, new, once)
        if before.standing != after.standing and (after.shelved or not after.mine):
            yield once(
                (after.id, after.standing, is_gm), lambda: sheet.standing(after.id, after.standing, is_gm)
            )
    if (held := _in_tray(seat, after)) != (_in_tray(seat, before) if before else ()):
        yield sheet.tray(after.id, held, is_gm)
    if after.kind == "clock":
        yield once(
            ("clock", after), lambda: sheet.clock(after, {field.name: field for field in after.fields})
        )


def renamed_players(table: Table, seat: Seat, once: Once) -> Iterator[str]:
    for sheet in table.state.sheets.values():
        if sheet.owner and (view := views.sheet_view(table.game, table.state, seat, sheet.id)):
            yield from _anew(table, seat, view, once, is_new=True)


def whole(table: Table, seat: Seat, view: SheetView) -> str:
    if view.kind == "table":
        return str(macros("sheet").table_sheet(view, seat.is_gm))
    return str(macros("sheet").sheet(table, view, _player(table, view), seat.is_gm))


def _frame(view: SheetView) -> object:
    """While this stays the same, fields can be replaced one by one."""
    return view.name, view.owner, view.shelved, view.portrait, [field.name for field in view.fields]


def _anew(table: Table, seat: Seat, view: SheetView, once: Once, *, is_new: bool) -> Iterator[str]:
    sheet, is_character = macros("sheet"), view.kind in ("pc", "npc")
    # Other sheets are many and seldom opened, so the page fetches one when it is.
    if not is_new or view.kind == "table" or (not view.shelved and (view.kind == "pc" or view.owner)):
        yield once((view, seat.is_gm), lambda: whole(table, seat, view))
    if is_character:
        yield once(("glance", view), lambda: sheet.glance(table.id, view, _player(table, view)))
    acts = is_character and view.can_act and not view.shelved
    has_tab = acts and view.mine and bool(view.owner or view.kind == "pc")
    if view.kind == "table" and seat.is_gm:
        acts = bool(menus.menu(table.game, table.state, seat, view.id))
    for place, wanted in (("actor", acts), ("tab", has_tab)):
        if wanted:
            yield getattr(sheet, place)(view)
        elif not is_new:
            yield gone(f"{place}-{view.id}")


def _field(view: SheetView, field: FieldView, once: Once) -> Iterator[str]:
    yield once((view.id, view.can_act, field), lambda: macros("field").field(view.id, field, view.can_act))
    if field.role in ("stat", "game") and view.kind != "table":
        yield once((view.id, field.name, in_brief(field)), lambda: macros("sheet").fact(view.id, field))


def _in_tray(seat: Seat, view: SheetView) -> tuple[StandingView, ...]:
    """What a seat keeps in view: its own, and for the GM the players' pleas."""
    own = view.mine and not view.shelved
    return tuple(item for item in view.standing if item.can_use and (own or (item.asked and seat.is_gm)))


def _player(table: Table, view: SheetView) -> str:
    member = table.room.seats.get(view.owner)
    return member.name if member else ""
