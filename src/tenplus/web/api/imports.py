"""Routes for importing a sheet, and for its next version."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import asdict, dataclass
from typing import Annotated, Any

from fastapi import Depends, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field
from starlette.datastructures import UploadFile

from tenplus.authoring.inputs import Line, Part
from tenplus.authoring.merging import Question
from tenplus.campaigns import limits
from tenplus.campaigns.imports import Brought, Importer, Order, pack_among
from tenplus.campaigns.shelf import OwnGame
from tenplus.errors import RequestError
from tenplus.importing import MAX_BYTES, Progress, Upload, pasted
from tenplus.importing.limits import MAX_FILES, MB
from tenplus.text import one_line
from tenplus.web import failures, repeats, streaming
from tenplus.web.access import Keeper, TheLobby
from tenplus.web.api.authoring import Own
from tenplus.web.guard import takes
from tenplus.web.routing import api_router

router = api_router("your own game")
logger = logging.getLogger(__name__)

_QUIET_SECONDS = 10  # proxies close a response that stays silent for long
_LONGEST_PATH = 400  # a file of a folder comes with its path
_CHOICES = {
    "name": "The game's name, if not the sheet's title.",
    "language": "A code such as de, if it is not to be detected.",
    "playbook": "Put every move in a playbook of this name.",
    "into": "The id of a game to add these moves to.",
    "update": "The id of your game that this is a new version of.",
}
_FIELDS = {
    "text": {"type": "string", "description": "Pasted moves."},
    "files": {"type": "array", "items": {"type": "string", "format": "binary"}},
    **{name: {"type": "string", "description": about} for name, about in _CHOICES.items()},
    "ask": {
        "type": "boolean",
        "description": "Have moves that go `into` a game wait if they raise questions.",
    },
}
_BODY = {"content": {"multipart/form-data": {"schema": {"type": "object", "properties": _FIELDS}}}}
_FILES = {"type": "object", "properties": {"files": _FIELDS["files"]}}
_FILES_BODY = {"content": {"multipart/form-data": {"schema": _FILES}}}


@dataclass(frozen=True, slots=True)
class Joined:
    text: str


class Answers(Part):
    answers: dict[Line, Line] = Field(default={}, max_length=5000)
    """By each question's id. One that is left out gets the answer that loses nothing."""


@dataclass(frozen=True, slots=True)
class NextVersion:
    """`changes` has names by what becomes of them: added, updated, renamed, kept, removed and so on."""

    questions: tuple[Question, ...]
    changes: dict[str, list[str]]


async def _as_seen(own: Own, seen: Annotated[str, Query(include_in_schema=False)] = "") -> OwnGame:
    """Only the page sends `seen`, so that it acts on nothing but what it shows."""
    if seen and own.record.next and seen != own.next_mark:
        raise RequestError("The game or its new version has changed elsewhere. Reload to see how it stands.")
    return own


AsSeen = Annotated[OwnGame, Depends(_as_seen)]


@router.post("/imports", status_code=201, response_model=Brought, openapi_extra={"requestBody": _BODY})
@takes(MAX_BYTES + MB - 1)
async def import_sheet(request: Request, lobby: TheLobby, keeper: Keeper) -> Response:
    """Read a move sheet into your library. With `Accept: text/event-stream`, progress comes as it is read."""
    importer = _importer(request, lobby)
    with importer.place():
        order = await _order(request)

    async def bring(progress: Progress) -> Brought:
        with importer.place():
            return await repeats.first_result(
                request, keeper, lambda: importer.bring(keeper, order, progress)
            )

    if streaming.EVENTS in request.headers.get("accept", ""):
        return streaming.stream(_events(bring))
    return JSONResponse(asdict(await bring(lambda doing, done, total: None)), 201)


@router.post("/packs/join", openapi_extra={"requestBody": _FILES_BODY})
@takes(MAX_BYTES + MB - 1)
async def join_pack(request: Request, lobby: TheLobby, keeper: Keeper) -> Joined:
    """A pack's files, or a zip of them, as the one text that other routes take. Nothing is saved."""
    with _importer(request, lobby).place():
        uploads = (await _order(request)).uploads
        if uploads and (text := await pack_among(uploads)):
            return Joined(text)
    raise RequestError("There is no pack in that. Choose its YAML, all its files, or a zip of them.", 422)


@router.post("/games/{game}/next/preview")
async def preview_next_version(own: Own, given: Answers) -> NextVersion:
    """What the waiting version would change, given these answers. Nothing is saved."""
    merged = (await own.merged(given.answers)).playable()
    return NextVersion(merged.questions, merged.by_fate())


@router.post("/games/{game}/next", status_code=204)
async def take_next_version(own: AsSeen, given: Answers) -> None:
    await own.take_next(given.answers)


@router.delete("/games/{game}/next", status_code=204)
async def drop_next_version(own: AsSeen) -> None:
    await own.offer_next(None)


def _importer(request: Request, lobby: TheLobby) -> Importer:
    if not hasattr(request.app.state, "importer"):
        request.app.state.importer = Importer(lobby.library)
    importer: Importer = request.app.state.importer
    return importer


async def _order(request: Request) -> Order:
    async with request.form(max_files=MAX_FILES, max_fields=20, max_part_size=MAX_BYTES) as form:
        words = {name: value for name, value in form.items() if isinstance(value, str)}
        uploads = [pasted(words["text"])] if words.get("text", "").strip() else []
        for file in form.getlist("files"):
            if isinstance(file, UploadFile) and file.filename:
                uploads.append(Upload(one_line(file.filename)[-_LONGEST_PATH:], await file.read()))
    choices = {name: one_line(words.get(name, "")) for name in _CHOICES}
    if long := [name for name, value in choices.items() if len(value) > limits.NAME]:
        raise RequestError(f"“{long[0]}” can be at most {limits.NAME} characters long.", 422)
    if (ask := words.get("ask", "false").lower()) not in ("true", "false"):
        raise RequestError("“ask” is true or false.", 422)
    return Order(uploads, **choices, ask=ask == "true")


async def _events(bring: Callable[[Progress], Awaitable[Brought]]) -> AsyncIterator[str]:
    """Progress, and last of all the result or the failure. If the reader leaves, the import is stopped."""
    messages: asyncio.Queue[dict[str, Any]] = asyncio.Queue()

    def progress(doing: str, done: int, total: int) -> None:
        messages.put_nowait({"doing": doing, "done": done, "total": total})

    async def work() -> None:
        try:
            brought = await bring(progress)
            messages.put_nowait({"ok": True, **asdict(brought)})
        except Exception as error:
            if not isinstance(error, failures.EXPECTED):
                logger.exception("An import failed.")
            messages.put_nowait(failures.Failure.of(failures.as_problem(error)).model_dump())

    task = asyncio.create_task(work())
    try:
        item: dict[str, Any] = {}
        while "ok" not in item:
            try:
                item = await asyncio.wait_for(messages.get(), _QUIET_SECONDS)
                yield streaming.event(item)
            except TimeoutError:
                yield ": still reading\n\n"
    finally:
        task.cancel()
