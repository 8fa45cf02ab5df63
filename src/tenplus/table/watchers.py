"""The connections that are watching a table, by seat."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from tenplus.campaigns.room import Room
from tenplus.engine.state import Seat
from tenplus.table.endings import Ending
from tenplus.table.openings import Opening
from tenplus.table.updates import Round, Update


class Watcher(Protocol):
    """One connection. None of these may wait, or one slow reader would hold up the table."""

    def open(self, seat: Seat, opening: Opening) -> None: ...

    def prepare(self, seat: Seat, update: Update, round: Round) -> Callable[[], None]:
        """Do the work of showing an update, on any thread, and change nothing. The result sends it."""

    def close(self, ending: Ending) -> None: ...


@dataclass(slots=True)
class _Seated:
    seat: Seat
    epoch: int  # of the links by which its watchers came in
    watchers: list[Watcher] = field(default_factory=list)


class Watchers:
    def __init__(self) -> None:
        self._seated: dict[str, _Seated] = {}

    @property
    def seats(self) -> frozenset[str]:
        return frozenset(self._seated)

    def at(self, seat_id: str) -> list[Watcher]:
        seated = self._seated.get(seat_id)
        return seated.watchers if seated else []

    def add(self, watcher: Watcher, seat: Seat, epoch: int) -> None:
        self._seated.setdefault(seat.id, _Seated(seat, epoch)).watchers.append(watcher)

    def remove(self, watcher: Watcher, seat_id: str) -> bool:
        """Returns whether that was the seat's last."""
        watchers = self.at(seat_id)
        if watcher not in watchers:
            return False
        watchers.remove(watcher)
        if not watchers:
            del self._seated[seat_id]
        return not watchers

    def everyone(self) -> list[tuple[Seat, Watcher]]:
        return [(seated.seat, watcher) for seated in self._seated.values() for watcher in seated.watchers]

    def review(self, room: Room) -> list[str]:
        """Close the sockets of cancelled links. Returns the seats whose role has changed."""
        in_new_roles = []
        for seat_id, seated in list(self._seated.items()):
            member = room.seats[seat_id]
            if member.revoked or member.epoch != seated.epoch:
                self.dismiss(seat_id, Ending.REVOKED)
                continue
            if member.role != seated.seat.role:
                in_new_roles.append(seat_id)
            seated.seat = room.seat(seat_id)
        return in_new_roles

    def dismiss_all(self, ending: Ending) -> None:
        for seat_id in self.seats:
            self.dismiss(seat_id, ending)

    def dismiss(self, seat_id: str, ending: Ending) -> None:
        if seated := self._seated.pop(seat_id, None):
            for watcher in seated.watchers:
                watcher.close(ending)
