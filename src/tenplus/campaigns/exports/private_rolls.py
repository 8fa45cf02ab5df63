"""Leaving other people's private rolls out of an export's log, as their whispers are left out of its chat.

Such a card changes no sheet, so the log adds up to the same table without it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tenplus.campaigns import history
from tenplus.engine.events import CardOpened, Event
from tenplus.engine.records import Readers
from tenplus.store.log import Commit

#: In the stored events of every private roll. Looking for it spares decoding all the others.
_KEPT_FROM_THE_GM = '"gm":false'


def without_others(commits: Iterable[Commit], gm_seat: str) -> Iterator[Commit]:
    """The log with only the private rolls that this seat saw, numbered without gaps."""
    for sequence, commit in enumerate(_readable(commits, gm_seat), 1):
        yield commit._replace(sequence=sequence)


def _readable(commits: Iterable[Commit], gm_seat: str) -> Iterator[Commit]:
    hidden: set[str] = set()
    for commit in commits:
        if _KEPT_FROM_THE_GM not in commit.events and commit.card not in hidden:
            yield commit
            continue
        events = history.decode(commit.events)
        hidden.update(event.card for event in events if _opens_hidden_card(event, gm_seat))
        if kept := [_retiring_none_of(hidden, event) for event in events if event.card not in hidden]:
            yield commit._replace(events=history.encode(kept))


def _opens_hidden_card(event: Event, gm_seat: str) -> bool:
    if not isinstance(event, CardOpened):
        return False
    readers = event.blank.audience
    return isinstance(readers, Readers) and not readers.gm and gm_seat not in readers.seats


def _retiring_none_of(hidden: set[str], event: Event) -> Event:
    if not isinstance(event, CardOpened):
        return event
    return replace(event, retires=tuple(card for card in event.retires if card not in hidden))
