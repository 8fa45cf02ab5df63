"""The messages that wait for one socket. The table puts them in without waiting, and a task sends them."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import TypeAlias

from tenplus.campaigns.limits import MB

#: A reader with more than this waiting for it is cut off. It catches up when it connects again.
MAX_BACKLOG = 1 * MB
#: One large message is no sign of a slow reader.
_MOST_FOR_ONE = MAX_BACKLOG // 4
#: What a message that has yet to be made counts for.
_UNMADE = MAX_BACKLOG // 100

#: A large message is put in as a function, which is called on a thread when its turn comes.
Message: TypeAlias = str | Callable[[], str]


class Outbox:
    def __init__(self) -> None:
        self._waiting: deque[Message] = deque()
        self._backlog = 0
        self._filled = asyncio.Event()
        self._finished = False

    def put(self, message: Message) -> bool:
        """Returns False, and drops all that was waiting, if the reader has fallen too far behind."""
        if self._backlog > MAX_BACKLOG:
            self._waiting.clear()
            return False
        self._waiting.append(message)
        self._backlog += _size(message)
        self._filled.set()
        return True

    def finish(self) -> None:
        self._finished = True
        self._filled.set()

    async def get(self) -> Message | None:
        """The next message, or None once it is finished and empty."""
        while not self._waiting:
            if self._finished:
                return None
            self._filled.clear()
            await self._filled.wait()
        message = self._waiting.popleft()
        self._backlog -= _size(message)
        return message


def _size(message: Message) -> int:
    return min(len(message), _MOST_FOR_ONE) if isinstance(message, str) else _UNMADE
