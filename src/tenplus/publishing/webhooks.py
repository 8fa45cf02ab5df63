"""Sending messages to Discord's webhooks, in the background and within Discord's limits."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import ValidationError

from tenplus.campaigns.commands import ChangeCampaign

if TYPE_CHECKING:
    import httpx

#: Discord's limits: a message's length, the users that it may mention, and all requests from one address.
MOST_CHARACTERS = 2_000
MOST_MENTIONS = 100
MOST_A_SECOND = 50
BACKLOG = 1_000  # lines for one webhook; past this the oldest are dropped
_SUPPRESS_EMBEDS = 1 << 2
_RETRY_SECONDS = (2, 10, 60, 300)
_LONGEST_WAIT = 3_600.0
logger = logging.getLogger(__name__)


class Line(NamedTuple):
    text: str
    mentions: tuple[str, ...] = ()


class _Queued(NamedTuple):
    line: Line
    wanted: Callable[[], bool]
    finished: Callable[[], object]


@dataclass
class _Outbox:
    """What is on its way to one webhook, and the task that is sending it."""

    lines: deque[_Queued] = field(default_factory=deque)
    task: asyncio.Task[None] | None = None


class WebhookSender:
    """Sends each webhook its lines in order. A slow or broken one holds up neither play nor another."""

    def __init__(
        self,
        transport: "httpx.AsyncBaseTransport | None",
        sleep: Callable[[float], Awaitable[object]] = asyncio.sleep,
        address: str | None = None,
    ) -> None:
        """With None for a transport, it uses the network. `address` is the server's, to tell Discord."""
        self._transport = transport
        self._sleep = sleep
        self._address = address or "http://localhost"
        self._client: httpx.AsyncClient | None = None
        self._outboxes: dict[str, _Outbox] = {}
        self._gate = asyncio.Lock()
        self._refused: set[str] = set()
        self._failing: dict[str, int] = {}  # the status of the last reply

    def send(
        self,
        webhook: str,
        lines: Iterable[Line],
        wanted: Callable[[], bool],
        finished: Callable[[], object] = lambda: None,
    ) -> None:
        """Returns at once. The lines are dropped if `wanted` has turned false when their turn comes.

        `finished` is called for each line that is posted or given up, and not for one that `close` cuts off.
        """
        outbox = self._outboxes.setdefault(webhook, _Outbox())
        for line in lines:
            outbox.lines.extend(_Queued(piece, wanted, finished) for piece in pieces(line))
        while len(outbox.lines) > BACKLOG:
            outbox.lines.popleft().finished()
        if outbox.task is None:
            outbox.task = asyncio.create_task(self._empty(webhook, outbox))

    def trouble(self, webhook: str) -> str:
        """For the GM. Empty if all is well."""
        if self._is_unusable(webhook):
            return "Discord does not know this webhook any more. Stop posting, then connect a new one."
        if self._failing.get(webhook) == 403:
            return "Discord refused the last post. It may be blocking this server for a while."
        if webhook in self._failing:
            return "The last post did not get through. For a forum, add ?thread_id= and a thread’s ID."
        return ""

    async def drain(self) -> None:
        """Wait until nothing is left to send."""
        while tasks := self._tasks():
            await asyncio.wait(tasks)

    async def close(self, grace: float = 1.0) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.drain(), grace)
        tasks = self._tasks()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if self._client:
            await self._client.aclose()

    def _tasks(self) -> list[asyncio.Task[None]]:
        return [outbox.task for outbox in self._outboxes.values() if outbox.task]

    def _is_unusable(self, webhook: str) -> bool:
        return webhook in self._refused or not _is_discords(webhook)

    async def _empty(self, webhook: str, outbox: _Outbox) -> None:
        try:
            while outbox.lines:
                count = _fitting(queued.line for queued in outbox.lines)
                batch = [outbox.lines.popleft() for _ in range(count)]
                try:
                    await self._post(webhook, batch)
                except Exception:
                    logger.exception("Posting to Discord failed. Play goes on.")
                for queued in batch:
                    queued.finished()
        finally:
            del self._outboxes[webhook]

    async def _post(self, webhook: str, batch: list[_Queued]) -> None:
        """One message, tried again for as long as that may help."""
        if self._is_unusable(webhook):
            return
        waits = list(_RETRY_SECONDS)
        while lines := [queued.line for queued in batch if queued.wanted()]:
            status = await self._attempt(webhook, lines)
            if status < 300:
                self._failing.pop(webhook, None)
                return
            if status in (401, 404):
                # The webhook is gone, and Discord bans an address that goes on asking for it.
                self._refused.add(webhook)
                return
            if status == 429:
                continue  # too soon, and the attempt has waited as long as Discord asked
            self._failing[webhook] = status
            # A 403 may be from the firewall in front of Discord, whose blocks pass.
            may_pass = status == 403 or status >= 500
            if not may_pass or not waits:
                logger.warning("A post to Discord was dropped, with status %s.", status)
                return
            await self._sleep(waits.pop(0))

    async def _attempt(self, webhook: str, lines: list[Line]) -> int:
        """The reply's status, once another request may follow. No reply counts as 503."""
        response = await self._request(webhook, _message(lines))
        if response is None:
            return 503
        await self._keep_to_limits(response)
        return response.status_code

    async def _request(self, webhook: str, message: dict[str, Any]) -> "httpx.Response | None":
        async with self._gate:
            # Most servers never post, and setting this up reads every certificate.
            self._client = self._client or await asyncio.to_thread(self._connect)
            await self._sleep(1 / MOST_A_SECOND)
        import httpx

        try:
            return await self._client.post(httpx.URL(webhook).copy_add_param("wait", "true"), json=message)
        except httpx.HTTPError:
            return None

    def _connect(self) -> "httpx.AsyncClient":
        import httpx

        # Discord may block a client that does not name itself in this form.
        agent = f"DiscordBot ({httpx.URL(self._address)}, {version('tenplus')}) tenplus"
        return httpx.AsyncClient(transport=self._transport, timeout=15, headers={"user-agent": agent})

    async def _keep_to_limits(self, response: "httpx.Response") -> None:
        """Discord states its limits in each reply, and asks that they are not assumed."""
        headers = response.headers
        if response.status_code == 429:
            wait = _seconds(headers.get("retry-after"))
            with suppress(ValueError, KeyError, TypeError):
                wait = _seconds(response.json()["retry_after"])
            if "x-ratelimit-global" in headers:
                async with self._gate:
                    await self._sleep(wait)
            else:
                await self._sleep(wait)
        elif headers.get("x-ratelimit-remaining") == "0":
            await self._sleep(_seconds(headers.get("x-ratelimit-reset-after")))


def _is_discords(webhook: str) -> bool:
    """Checked again here, since a restored campaign's address has passed through no command."""
    try:
        return bool(webhook) and ChangeCampaign(webhook=webhook).webhook == webhook
    except ValidationError:
        return False


def _seconds(stated: Any) -> float:
    with suppress(TypeError, ValueError):
        if math.isfinite(seconds := float(stated)) and seconds > 0:
            return min(seconds, _LONGEST_WAIT)
    return _RETRY_SECONDS[0]


def _length(text: str) -> int:
    # In UTF-16 units, the strictest way in which characters are counted.
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def pieces(line: Line) -> Iterable[Line]:
    """The line, cut so that each piece fits in a message."""
    text = line.text
    while _length(text) > MOST_CHARACTERS:
        head = _first_piece(text)
        yield line._replace(text=head)
        text = text[len(head) :]
    yield line._replace(text=text)


def _first_piece(text: str) -> str:
    """As much as fits in a message, cut at a space if there is one."""
    fits = text.encode("utf-16-le", "replace")[: 2 * MOST_CHARACTERS].decode("utf-16-le", "ignore")
    if " " in fits[2:]:
        return fits[: fits.rfind(" ") + 1]
    # Never between a backslash and what it escapes.
    return fits.rstrip("\\") or fits


def _fitting(lines: Iterable[Line]) -> int:
    """How many of these make one message. Lines that pile up behind a limit go out together."""
    count, length = 0, -1
    for line in lines:
        length += 1 + _length(line.text)
        if count and length > MOST_CHARACTERS:
            break
        count += 1
    return count


def _message(lines: list[Line]) -> dict[str, Any]:
    content = "\n".join(line.text for line in lines)
    # A long line is cut in pieces, and only the piece that holds a mention may use it.
    users = [user for line in lines for user in line.mentions if f"<@{user}>" in line.text]
    each_once = list(dict.fromkeys(users))
    mentions = {"parse": [], "users": each_once[:MOST_MENTIONS]}
    return {"content": content, "allowed_mentions": mentions, "flags": _SUPPRESS_EMBEDS}
