"""Telling every watcher of one change: on the event loop if that is quick, and otherwise on a thread."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from tenplus.campaigns.history import Position
from tenplus.engine import limits
from tenplus.engine.events import Event
from tenplus.engine.expressions import effort
from tenplus.engine.state import Seat
from tenplus.engine.views.changes import Changes
from tenplus.table.endings import Ending
from tenplus.table.openings import Moment
from tenplus.table.pacing import QUICK_EFFORT, Pace
from tenplus.table.play_updates import PlayUpdates
from tenplus.table.updates import Round, Update
from tenplus.table.watchers import Watcher

UpdateFor: TypeAlias = Callable[[Seat], Update]
Delivery: TypeAlias = Callable[[], None]

#: A change that reaches this many fields is shown from a thread.
QUICK_FIELDS = 300
logger = logging.getLogger(__name__)


class Telling:
    """Nothing here raises: what is told has been stored. A watcher that cannot be told is sent to reload."""

    def __init__(self, moment: Moment, watchers: list[tuple[Seat, Watcher]], pace: Pace) -> None:
        self._moment = moment
        self._watchers = watchers
        self._pace = pace

    def now(self, update_for: UpdateFor) -> None:
        """For what is always small."""
        _deliver(self._prepared(update_for))

    async def aside(self, update_for: UpdateFor) -> None:
        _deliver(await self._pace.aside(partial(self._prepared, update_for)))

    async def of_play(self, was: Position, events: Sequence[Event]) -> None:
        try:
            deliveries = self._play_if_quick(was, events)
            if deliveries is None:
                deliveries = await self._pace.aside(partial(self._play_at_length, was, events))
        except Exception:
            deliveries = [_trouble(watcher) for _, watcher in self._watchers]
        _deliver(deliveries)

    def _play_if_quick(self, was: Position, events: Sequence[Event]) -> list[Delivery] | None:
        now = self._moment.position
        with self._pace.working(), effort.limited(QUICK_EFFORT) as budget:
            changes = Changes(now.game, was.state, now.state, events, most=QUICK_FIELDS)
            if changes.sweeping:
                return None
            deliveries = self._prepared(PlayUpdates(was, now, changes).for_seat)
        return None if budget.ran_out else deliveries

    def _play_at_length(self, was: Position, events: Sequence[Event]) -> list[Delivery]:
        now = self._moment.position
        with effort.limited(limits.TABLE_EFFORT):
            updates = PlayUpdates(was, now, Changes(now.game, was.state, now.state, events))
            by_seat = {seat: updates.for_seat(seat) for seat in dict(self._watchers)}
        # Outside that budget, so that each list of moves has its own, as when it is asked for.
        return self._prepared(by_seat.__getitem__)

    def _prepared(self, update_for: UpdateFor) -> list[Delivery]:
        round, deliveries = Round(self._moment), []
        for seat, watcher in self._watchers:
            try:
                update = round.once(("update", seat.id), update_for, seat)
                deliveries.append(watcher.prepare(seat, update, round))
            except Exception:
                deliveries.append(_trouble(watcher))
        return deliveries


def _trouble(watcher: Watcher) -> Delivery:
    logger.exception("A change could not be shown. It is stored, and the seat will load afresh.")
    return partial(watcher.close, Ending.TROUBLE)


def _deliver(deliveries: list[Delivery]) -> None:
    for deliver in deliveries:
        deliver()
