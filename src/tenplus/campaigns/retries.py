"""Giving a retried command its first result. This is asked only once a command has failed: most never do."""

from typing import Protocol

from tenplus.campaigns import room_commands
from tenplus.campaigns.commands import Done, RoomCommand
from tenplus.errors import RequestError
from tenplus.store import Store, receipts


class Sent(Protocol):
    @property
    def id(self) -> str: ...


async def first_result(store: Store, campaign: str, seat_id: str, command: Sent) -> Done | None:
    """None if the command has not been carried out before."""
    if isinstance(command, room_commands.ANONYMOUS):
        return None
    makes_events = not isinstance(command, RoomCommand)
    receipt = await store.read(receipts.find, campaign, command.id, makes_events=makes_events)
    if receipt is None:
        return None
    if receipt.seat != seat_id:
        raise RequestError("Someone else's command had that id. Make a new one.")
    if isinstance(command, RoomCommand):
        return await store.write(room_commands.repeat, campaign, seat_id, command)
    return Done(receipt.card or None)
