"""The HTML that keeps a table's page up to date. static/patch.js puts each element in its place by id."""

from collections.abc import Iterable, Iterator
from functools import partial
from operator import attrgetter
from typing import Any

from tenplus.engine import views
from tenplus.engine.state import Seat
from tenplus.engine.views import setup_forms
from tenplus.store.talk import Message
from tenplus.table.live import Table
from tenplus.table.queries import Opening, Page
from tenplus.table.updates import Logged, News, Once, SheetNews, once_each
from tenplus.web.fragments import sheets
from tenplus.web.fragments.forms import answer
from tenplus.web.fragments.macros import gone, macros

__all__ = ["answer", "earlier", "news", "opening"]

_SHOWN = attrgetter("id", "text", "faces")


def opening(table: Table, seat: Seat, opening: Opening) -> str:
    view, room, once = opening.view, macros("room"), once_each()
    parts = [
        room.role(seat),
        room.title(table, view.session, view.in_session),
        room.standstill(table.room.campaign, seat.is_gm),
        room.races(view.races, seat.is_gm),
        room.waiting(view.waiting),
        *_seats(table, seat, once),
        earlier(table, seat, opening.log, opening.chat),
    ]
    if seat.is_gm:
        parts.append(room.tools(setup_forms.tools(table.game, table.state)))
    for sheet in view.sheets:
        parts += sheets.changes(table, seat, SheetNews(sheet.id, None, sheet), once)
    return "".join(parts)


def news(table: Table, seat: Seat, news: News, once: Once) -> str:
    room = macros("room")
    parts = [_card(logged, once) for logged in news.cards]
    parts += [_message(table, seat, message) for message in news.chat]
    parts += [element for id in news.gone for element in _gone(table, seat, id)]
    parts += [once(("closed", id), partial(gone, f"actions-{id}")) for id in news.closed]
    for sheet in news.sheets:
        parts += sheets.changes(table, seat, sheet, once)
    if news.races is not None:
        parts.append(once((news.races, seat.is_gm), lambda: room.races(news.races, seat.is_gm)))
    if news.waiting is not None:
        parts.append(once(("waiting", news.waiting), lambda: room.waiting(news.waiting)))
    if news.session or "campaign" in news.parts:
        view = views.table_view(table.game, table.state, seat)
        parts.append(room.title(table, view.session, view.in_session))
    if news.parts & {"campaign", "safety"}:
        parts.append(room.standstill(table.room.campaign, seat.is_gm))
    if news.parts & {"seats", "online"}:
        parts += _seats(table, seat, once)
    if "seats" in news.parts:
        parts += sheets.renamed_players(table, seat, once)
    return "".join(parts)


def earlier(table: Table, seat: Seat, log: Page[Logged], chat: Page[Message]) -> str:
    """A page of the log and one of the chat, with the way to those before them."""
    pages: Iterable[Page[Any]] = (log, chat)
    horizon = max((page.items[0].at for page in pages if page.older), default=0)
    return "".join(
        [
            macros("room").older(log.older, chat.older, horizon),
            *(macros("card").card(logged) for logged in log.items),
            *(_message(table, seat, message) for message in chat.items),
        ]
    )


def _card(logged: Logged, once: Once) -> str:
    def render() -> str:
        card = logged.card
        # All that the plays show, which leaves out what a seat may do with them.
        seen = [
            (play.title, play.by_name, play.target_name, play.roll, play.prompts, *map(_SHOWN, play.lines))
            for play in card.plays
        ]
        told = once((card.id, *seen), lambda: macros("card").plays(card, logged.at))
        return str(macros("card").card(logged, False, told))

    return once(logged, render)


def _gone(table: Table, seat: Seat, id: str) -> Iterator[str]:
    yield gone(f"said-{id}")
    # Clients make the ids, so a deleted message may share one with a card that stays.
    card = table.state.cards.get(id)
    if card and not views.card_view(table.game, table.state, seat, card):
        yield gone(f"card-{id}")


def _message(table: Table, seat: Seat, message: Message) -> str:
    hearer = table.room.seats.get(message.to)
    to = "you" if message.to == seat.id else hearer.name if hearer else ""
    return str(macros("card").message(message, to, seat.is_gm or message.seat == seat.id))


def _seats(table: Table, seat: Seat, once: Once) -> Iterator[str]:
    members = [member for member in table.room.seats.values() if not member.revoked]
    yield once("seats", lambda: macros("room").seats(members, table.online, table.game.pack.gm))
    yield macros("room").hearers(members, seat)
