"""The campaign as a document."""

import re
from typing import Annotated

from fastapi import Query, Response

from tenplus.publishing.journal import journal
from tenplus.web.access import At
from tenplus.web.downloads import disposition
from tenplus.web.routing import api_router

router = api_router("play")

Session = Annotated[int | None, Query(ge=0, description="One session alone. 0 is all before the first.")]


class Markdown(Response):
    media_type = "text/markdown"


@router.get(
    "/campaigns/{campaign}/journal",
    response_class=Response,
    responses={200: {"content": {Markdown.media_type: {"schema": {"type": "string"}}}}},
)
async def read_journal(at: At, session: Session = None) -> Response:
    """Play and chat as Markdown, by session, as your seat may see them."""
    words = re.findall(r"\w+", at.table.room.campaign.name)
    name = "-".join([*words, "journal" if session is None else f"session-{session}"])
    return Markdown(await journal(at.table, at.seat, session), headers=disposition(f"{name}.md"))
