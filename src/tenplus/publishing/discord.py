"""Play by post: telling a Discord channel what is new on public cards, and mentioning whoever is awaited."""

from collections import OrderedDict
from collections.abc import Hashable, Iterable, Iterator
from typing import TypeAlias
from urllib.parse import urlencode

from tenplus.engine.cards import StandingChange
from tenplus.engine.records import Owed
from tenplus.engine.steps.prompts import is_theirs
from tenplus.engine.view_types import CardView, PlayView
from tenplus.publishing.journal import headline, inert, line_words, roll_words
from tenplus.publishing.post_queue import PostQueue
from tenplus.publishing.webhooks import Line
from tenplus.store.seats import Member
from tenplus.table.live import Table

#: Something that can be posted once: a key to remember it by, and its words.
Fact: TypeAlias = tuple[Hashable, Line]

_CARDS_REMEMBERED = 2_000
_UNDONE = "undone"


class CardPoster:
    """Posts a table's public cards. A card grows as it resolves, and each post says only what is new."""

    def __init__(self, queue: PostQueue, address: str | None) -> None:
        """`address` is the server's, for links back to the table."""
        self._queue = queue
        self._address = address
        # By campaign and card, the keys of what has been posted. The card that changed last comes last.
        self._posted: OrderedDict[tuple[str, str], set[Hashable]] = OrderedDict()

    def __call__(self, table: Table, cards: Iterable[CardView]) -> None:
        if not table.room.campaign.webhook:
            return
        lines: list[Line] = []
        for card in filter(_is_worth_posting, cards):
            lines += self._new_lines(table, card)
        self._queue.send(table, lines)

    def _new_lines(self, table: Table, card: CardView) -> list[Line]:
        """What the card holds that has not been posted. A second call gives nothing."""
        before = self._posted.pop((table.id, card.id), set())
        if card.undone_by:
            self._remember(table, card, {_UNDONE})
            if _UNDONE in before or not card.plays:
                return []
            return [Line(f"~~{headline(card.plays[0])}~~ was undone by {inert(card.undone_by)}.")]
        lines: list[Line] = []
        posted: set[Hashable] = set()
        for play in card.plays:
            facts = dict(self._facts(table, card, play, before))
            posted |= {play.index, *facts}
            new = [line for key, line in facts.items() if key not in before]
            if new or play.index not in before:
                lines += [Line(headline(play)), *new]
        self._remember(table, card, posted)
        return lines

    def _remember(self, table: Table, card: CardView, posted: set[Hashable]) -> None:
        self._posted[table.id, card.id] = posted
        if len(self._posted) > _CARDS_REMEMBERED:
            self._posted.popitem(last=False)

    def _facts(self, table: Table, card: CardView, play: PlayView, before: set[Hashable]) -> Iterator[Fact]:
        if play.roll and not play.struck:
            yield (play.index, play.roll), Line(f"> 🎲 {roll_words(play.roll)}")
        yield from _line_facts(play, before)
        yield from self._awaited_answers(table, play)
        yield from self._awaited_moves(table, card, play)

    def _awaited_answers(self, table: Table, play: PlayView) -> Iterator[Fact]:
        for view in play.prompts:
            if view.optional:
                continue
            prompt = table.state.prompts[view.id]
            awaited = [
                member
                for member in _seated(table)
                if is_theirs(table.state, table.room.seat(member.id), prompt)
            ]
            yield (view.id, view.who), self._waiting_for(table, view.who_name, awaited, prompt=view.id)

    def _awaited_moves(self, table: Table, card: CardView, play: PlayView) -> Iterator[Fact]:
        for owed in _owed(table, card, play):
            sheet = table.state.sheets[owed.who]
            players = [member for member in _seated(table) if member.id == sheet.owner]
            if players and owed.status != "asked":
                yield ("owed", owed.id), self._waiting_for(table, sheet.name, players, card=card.id)
            else:
                # A plea is the GM's to answer, and a move that no player has is the GM's to make.
                gms = [member for member in _seated(table) if member.role == "gm"]
                names = " or ".join(member.name for member in gms)
                yield ("owed", owed.id), self._waiting_for(table, names, gms, card=card.id)

    def _waiting_for(self, table: Table, name: str, awaited: list[Member], **place: str) -> Line:
        """A line that mentions these members, and links to a `place` at the table."""
        users = tuple(dict.fromkeys(member.discord for member in awaited if member.discord))
        parts = [f"Waiting for **{inert(name)}**"]
        parts += [f"<@{user}>" for user in users]
        if self._address:
            parts.append(f"<{self._address}/c/{table.id}?{urlencode(place)}>")
        return Line(" ".join(parts), users)


def _is_worth_posting(card: CardView) -> bool:
    """An edit to a sheet is not, unless it set off a move or a question."""
    if card.kind != "edit":
        return True
    return len(card.plays) > 1 or any(play.prompts for play in card.plays)


def _line_facts(play: PlayView, before: set[Hashable]) -> Iterator[Fact]:
    for line in play.lines:
        words = line_words(line, "\n> ")
        if not words:
            continue
        was_posted_in_force = (line.id, False) in before
        if not line.struck:
            yield (line.id, line.waived), Line(f"> {words}")
        elif was_posted_in_force:
            yield (line.id, "struck"), Line(f"> ~~{inert(line.text)}~~")


def _seated(table: Table) -> list[Member]:
    return [member for member in table.room.seats.values() if not member.revoked]


def _owed(table: Table, card: CardView, play: PlayView) -> Iterator[Owed]:
    """The moves that this play's public lines called for or pleaded for, and that still wait."""
    state = table.state
    public = {line.id for line in play.lines}
    lines = [line for line in state.cards[card.id].lines if line.id in public]
    given = [change.id for line in lines for change in line.changes if isinstance(change, StandingChange)]
    for id in given:
        standing = state.standing.get(id)
        if isinstance(standing, Owed) and standing.who in state.sheets:
            yield standing
