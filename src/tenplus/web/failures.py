"""Every failure as a reason that a person can act on: JSON for the API, and a page for the rest."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from tenplus.campaigns.errors import CampaignGone, LinkRevoked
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
#: What a person would call the fields that they type into.
_TYPED_FIELDS = {
    "text": "That text",
    "name": "That name",
    "title": "That title",
    "discord": "That Discord ID",
    "webhook": "That address",
    "faces": "Those dice",
    "plus": "That modifier",
    "advantage": "That Advantage",
    "hold": "That hold",
    "size": "That number of segments",
    "value": "That value",
    "values": "One of those values",
    "answers": "One of those answers",
}
#: Only a program makes these mistakes, and its author needs the field's own name.
_PROGRAMS_FAULTS = ("missing", "extra_forbidden", "unexpected_keyword_argument", "string_type")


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
        case StoreError():
            return _store_problem(error)
        case PackError():
            return RequestError("\n".join(map(str, error.problems[:20])), 422)
        case RequestValidationError() | ValidationError():
            return RequestError(_in_words(error.errors()), 422)
        case HTTPException():
            return _http_problem(error)
        case ClientDisconnect():
            return RequestError("The upload was cut short.", 400)
    return RequestError("Something went wrong in the server. Its log has the details.", 500)


def _store_problem(error: StoreError) -> RequestError:
    if isinstance(error, Unavailable):
        return RequestError(f"{error} Nothing that you have seen is lost. Try again in a moment.", 503)
    if isinstance(error, Conflict):
        return RequestError(str(error), 409)
    return RequestError(str(error), 500)


def _http_problem(error: HTTPException) -> RequestError:
    if error.status_code == 404:
        return RequestError("There is nothing at this address.", 404)
    return RequestError(str(error.detail), error.status_code)


async def respond(request: Request, error: Exception) -> Response:
    problem = as_problem(error)
    response: Response
    if request.url.path.startswith("/api/") or "application/json" in request.headers.get("accept", ""):
        response = JSONResponse(Failure.of(problem).model_dump(), problem.status)
    else:
        title = _TITLES.get(problem.status, "That did not work")
        message = Failure.of(problem).reason
        response = page(
            request,
            "notice.html",
            problem.status,
            title=title,
            message=message,
            action=None,
            back=None,
            shut_out_of=_shut_out_of(request, error),
        )
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    if problem.retry:
        response.headers["retry-after"] = "1"
    if problem.status == 401:
        response.headers["www-authenticate"] = "Bearer"
    return response


def _shut_out_of(request: Request, error: Exception) -> str | None:
    """The campaign whose drafts the browser should erase, since its seat there has gone."""
    if isinstance(error, LinkRevoked | CampaignGone):
        return request.path_params.get("campaign")
    return None


def _in_words(errors: Sequence[Any]) -> str:
    first = errors[0]
    if first["type"] == "json_invalid":
        return "That is not JSON."
    if first["type"] in ("union_tag_invalid", "union_tag_not_found"):
        return "The request's “type” is missing, or is not one that this server knows."
    fault = _fault(first)
    return f"{_subject(first['loc'], first['type'])} will not do: {fault[0].lower()}{fault[1:]}."


def _subject(location: Sequence[str | int], fault: str) -> str:
    """The field that a validation error is about."""
    # The first part of a location is "body", "query" or the type of command.
    names = [part[:40] for part in location[1:] if isinstance(part, str)]
    if not names:
        return "The request"
    begins_with_type = location[0] == "body" and len(names) > 1
    name = names[1] if begins_with_type else names[0]
    if name in _TYPED_FIELDS and fault not in _PROGRAMS_FAULTS:
        return _TYPED_FIELDS[name]
    return f"“{name}”"


def _fault(error: Mapping[str, Any]) -> str:
    match error["type"]:
        case "string_too_long":
            return f"it can be at most {error['ctx']['max_length']:,} characters long"
        case "string_pattern_mismatch":
            return "it has a character that does not belong, or is the wrong length"
        case "int_type" | "int_parsing" | "int_from_float":
            return "it must be a whole number"
        case "missing":
            return "it is missing"
        case "extra_forbidden" | "unexpected_keyword_argument":
            return "there is no such field"
    return str(error["msg"]).removeprefix("Value error, ")
