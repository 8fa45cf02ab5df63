"""Play by post: telling a Discord channel what is new on public cards, and mentioning whoever is awaited."""

from collections import OrderedDict
from collections.abc import Hashable, Iterable, Iterator
from urllib.parse import urlencode

from tenplus.engine.cards import StandingChange
from tenplus.engine.records import Owed
from tenplus.engine.steps.prompts import is_theirs
from tenplus.engine.view_types import CardView, PlayView
from tenplus.publishing.journal import headline, inert, line_words, roll_words
from tenplus.publishing.webhooks import Line, WebhookSender
from tenplus.store.seats import Member
from tenplus.table.live import Table

_CARDS_REMEMBERED = 2_000


class CardPoster:
    """A table's listener. A card grows as it resolves, and each post says only what is new on it."""

    def __init__(self, sender: WebhookSender, address: str | None) -> None:
        self._sender = sender
        self._address = address
        self._told: OrderedDict[tuple[str, str], set[Hashable]] = OrderedDict()

    def __call__(self, table: Table, cards: Iterable[CardView]) -> None:
        webhook = table.room.campaign.webhook
        if not webhook:
            return
        lines = [line for card in cards if _is_play(card) for line in self._news(table, card)]
        self._sender.send(
            webhook, lines, lambda: table.room.campaign.webhook == webhook and not table.deleted
        )

    def _news(self, table: Table, card: CardView) -> Iterator[Line]:
        before = self._told.pop((table.id, card.id), set())
        told = self._told[table.id, card.id] = set()
        if len(self._told) > _CARDS_REMEMBERED:
            self._told.popitem(last=False)
        if card.undone_by:
            told.add("undone")
            if "undone" not in before and card.plays:
                yield Line(f"~~{headline(card.plays[0])}~~ was undone by {inert(card.undone_by)}.")
            return
        for play in card.plays:
            facts = dict(self._facts(table, card, play, before))
            told |= {play.index, *facts}
            new = [line for key, line in facts.items() if key not in before]
            if new or play.index not in before:
                yield from (Line(headline(play)), *new)

    def _facts(
        self, table: Table, card: CardView, play: PlayView, before: set[Hashable]
    ) -> Iterator[tuple[Hashable, Line]]:
        if play.roll and not play.struck:
            yield (play.index, play.roll), Line(f"> 🎲 {roll_words(play.roll)}")
        for line in play.lines:
            words = line_words(line, "\n> ")
            if words and not line.struck:
                yield (line.id, line.waived), Line(f"> {words}")
            elif words and (line.id, False) in before:
                yield (line.id, "struck"), Line(f"> ~~{inert(line.text)}~~")
        seats = [member for member in table.room.seats.values() if not member.revoked]
        for view in play.prompts:
            if not view.optional:
                prompt = table.state.prompts[view.id]
                awaited = [m for m in seats if is_theirs(table.state, table.room.seat(m.id), prompt)]
                yield (view.id, view.who), self._call(table, view.who_name, awaited, prompt=view.id)
        for owed in _owed(table, card, play):
            sheet = table.state.sheets[owed.who]
            if awaited := [member for member in seats if member.id == sheet.owner]:
                yield ("owed", owed.id), self._call(table, sheet.name, awaited, card=card.id)

    def _call(self, table: Table, name: str, awaited: list[Member], **place: str) -> Line:
        users = tuple(dict.fromkeys(member.discord for member in awaited if member.discord))
        link = [f"<{self._address}/c/{table.id}?{urlencode(place)}>"] if self._address else []
        return Line(" ".join([f"Waiting for **{inert(name)}**", *(f"<@{id}>" for id in users), *link]), users)


def _is_play(card: CardView) -> bool:
    """A ticked box is no news, unless it set something off."""
    return card.kind != "edit" or len(card.plays) > 1 or any(play.prompts for play in card.plays)


def _owed(table: Table, card: CardView, play: PlayView) -> Iterator[Owed]:
    """The moves that this play's public lines told someone to make, and that are still to be made."""
    public = {line.id for line in play.lines}
    changes = (c for line in table.state.cards[card.id].lines if line.id in public for c in line.changes)
    for change in changes:
        standing = table.state.standing.get(change.id) if isinstance(change, StandingChange) else None
        if isinstance(standing, Owed) and standing.status != "asked" and standing.who in table.state.sheets:
            yield standing
