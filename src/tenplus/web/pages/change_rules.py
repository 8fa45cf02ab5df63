"""The page where a running campaign takes new rules, and the way from there to the editor."""

from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from tenplus.campaigns import following
from tenplus.campaigns.library import Keeper
from tenplus.campaigns.permissions import require_gm
from tenplus.errors import RequestError
from tenplus.table import proposals
from tenplus.table.rule_changes import library_of
from tenplus.web.access import At, maybe_keeper
from tenplus.web.api.authoring import ProposedPack, propose_rules
from tenplus.web.routing import strict_router
from tenplus.web.templating import page

router = strict_router()

MaybeKeeper = Annotated[Keeper | None, Depends(maybe_keeper)]


@router.get("/c/{campaign}/rules/edit", response_class=HTMLResponse)
async def change_rules(request: Request, at: At, holder: MaybeKeeper, game: str = "") -> Response:
    table = at.table
    require_gm(at.seat)
    library, keeper = library_of(table)
    followed = await following.followed(table.store, table.room.campaign, table.game)
    return page(
        request,
        "library/rules.html",
        table=table,
        seat=at.seat,
        games=await library.games(keeper),
        followed=followed,
        chosen=game or (followed.id if followed and followed.has_changed else ""),
        may_edit=holder == keeper,
        accent=table.game.pack.accent,
    )


@router.get("/c/{campaign}/rules/yaml", response_class=HTMLResponse)
async def change_rules_as_yaml(request: Request, at: At) -> Response:
    table = at.table
    opened, text = table.game.revision, await proposals.in_play(table, at.seat)
    accent = table.game.pack.accent
    return page(
        request, "library/rules_yaml.html", table=table, seat=at.seat, text=text, opened=opened, accent=accent
    )


@router.post("/c/{campaign}/parts/proposal")
async def proposal_parts(request: Request, at: At, pack: ProposedPack) -> dict[str, Any]:
    proposal = await propose_rules(at, pack)
    shown = page(request, "library/proposal.html", proposal=proposal)
    return {"proposal": proposal, "html": bytes(shown.body).decode()}


@router.post("/c/{campaign}/rules/editor")
async def edit_in_the_editor(at: At, holder: MaybeKeeper) -> Response:
    require_gm(at.seat)
    if holder != library_of(at.table)[1]:
        raise RequestError("The editor works on the library of whoever started this campaign. Ask them.", 403)
    return RedirectResponse(f"/games/{await proposals.game_to_edit(at.table, at.seat)}/edit", 303)
