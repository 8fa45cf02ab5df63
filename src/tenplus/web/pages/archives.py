"""Exporting and restoring campaigns in the browser."""

from fastapi import APIRouter, Request, Response
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException

from tenplus.campaigns import limits
from tenplus.campaigns.exports import archive
from tenplus.errors import RequestError
from tenplus.web import access, archives, cloudflare, once
from tenplus.web.access import At, Keeper, TheLobby
from tenplus.web.guard import takes
from tenplus.web.templating import page

router = APIRouter()


@router.get("/c/{campaign}/export")
async def export_at_table(at: At) -> Response:
    return await archives.export_for_seat(at)


@router.get("/export/{campaign}")
async def export_from_home(lobby: TheLobby, keeper: Keeper, campaign: str) -> Response:
    return await archives.export_for_keeper(lobby.store, keeper, campaign)


@router.get("/restore")
async def restore_form(request: Request, keeper: Keeper) -> Response:
    return _form(request)


@router.post("/restore")
@takes(archive.MAX_BYTES + limits.MB)
async def restore_upload(request: Request, lobby: TheLobby, keeper: Keeper) -> Response:
    try:
        async with request.form(max_files=1, max_fields=4) as form:
            upload = form.get("file")
            if not isinstance(upload, UploadFile) or not upload.filename:
                raise RequestError("Choose a file first.", 422)
            secret = once.token_for(form.get(once.FIELD), keeper.scope)
            restored = await archives.restore(lobby.store, keeper, upload.file, secret)
    except RequestError as problem:
        return _form(request, problem.reason, problem.status)
    except HTTPException as error:
        return _form(request, error.detail, error.status_code)
    except OSError as error:
        raise archives.no_room(error) from None
    shared = access.settings_of(request).share_url
    address = shared or str(request.base_url).rstrip("/")
    response = page(request, "restored.html", restored=restored, address=address, reachable=bool(shared))
    access.admit(request, response, restored.gm)
    return response


def _form(request: Request, problem: str = "", status: int = 200) -> Response:
    most = cloudflare.UPLOAD_BYTES if cloudflare.carries(request) else None
    return page(request, "restore.html", status, problem=problem, suffix=archive.SUFFIX, most_bytes=most)
