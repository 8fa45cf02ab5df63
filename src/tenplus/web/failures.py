"""Every failure as a reason that a person can act on: JSON for the API, and a page for the rest."""

from collections.abc import Sequence
from typing import Any, Literal

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from tenplus.errors import RequestError
from tenplus.rules.problems import PackError
from tenplus.store import Conflict, StoreError, Unavailable
from tenplus.web.templating import page

EXPECTED = (RequestError, StoreError, PackError, RequestValidationError, HTTPException, ClientDisconnect)
_TITLES = {
    401: "You need a link",
    403: "Not for this seat",
    404: "Nothing here",
    503: "Try again in a moment",
}


class Failure(BaseModel):
    ok: Literal[False] = False
    reason: str
    allowable: bool = Field(description="A game rule refused it. The GM may send it again with `allow`.")
    retry: bool = Field(description="The same request, with the same id, may work in a moment.")

    @classmethod
    def of(cls, problem: RequestError) -> "Failure":
        reason = problem.reason.encode(errors="replace").decode()
        return cls(reason=reason, allowable=problem.allowable, retry=problem.retry)


def as_problem(error: Exception) -> RequestError:
    match error:
        case RequestError():
            return error
        case Unavailable():
            return RequestError(f"{error} Nothing that you have seen is lost. Try again in a moment.", 503)
        case StoreError():
            return RequestError(str(error), 409 if isinstance(error, Conflict) else 500)
        case PackError():
            return RequestError("\n".join(map(str, error.problems[:20])), 422)
        case RequestValidationError() | ValidationError():
            return RequestError(_in_words(error.errors()), 422)
        case HTTPException(status_code=404):
            return RequestError("There is nothing at this address.", 404)
        case HTTPException():
            return RequestError(str(error.detail), error.status_code)
        case ClientDisconnect():
            return RequestError("The upload was cut short.", 400)
    return RequestError("Something went wrong in the server. Its log has the details.", 500)


async def respond(request: Request, error: Exception) -> Response:
    problem = as_problem(error)
    response: Response
    if request.url.path.startswith("/api/") or "application/json" in request.headers.get("accept", ""):
        response = JSONResponse(Failure.of(problem).model_dump(), problem.status)
    else:
        title = _TITLES.get(problem.status, "That did not work")
        message = Failure.of(problem).reason
        response = page(
            request, "notice.html", problem.status, title=title, message=message, action=None, back=None
        )
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    if problem.retry:
        response.headers["retry-after"] = "1"
    if problem.status == 401:
        response.headers["www-authenticate"] = "Bearer"
    return response


def _in_words(errors: Sequence[Any]) -> str:
    first = errors[0]
    if first["type"] == "json_invalid":
        return "That is not JSON."
    if first["type"] in ("union_tag_invalid", "union_tag_not_found"):
        return "The request's “type” is missing, or is not one that this server knows."
    # The first part of a place is "body", "query" or the type of command.
    place = [str(part)[:40] for part in first["loc"][1:] if isinstance(part, str)]
    if first["loc"][:1] == ("body",) and len(place) > 1:
        place = place[1:]
    message = first["msg"].removeprefix("Value error, ")
    if first["type"] == "string_too_long":
        message = f"it can be at most {first['ctx']['max_length']:,} characters long"
    elif first["type"] == "missing":
        message = "it is missing"
    elif first["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        message = "there is no such field"
    subject = f"“{place[0]}”" if place else "The request"
    return f"{subject} will not do: {message[0].lower()}{message[1:]}."
