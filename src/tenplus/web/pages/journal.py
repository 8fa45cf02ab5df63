"""The journal, to read a session at a time."""

from fastapi import APIRouter, Request, Response

from tenplus.engine.expressions.reader import Reader
from tenplus.publishing import journal
from tenplus.web import markdown_queue
from tenplus.web.access import At
from tenplus.web.api.journal import Session
from tenplus.web.pages.campaign import campaign_page

router = APIRouter()


@router.get("/c/{campaign}/journal")
async def read(request: Request, at: At, session: Session = None) -> Response:
    latest = Reader(at.table.game, at.table.state).number("table.session")
    session = latest if session is None else session
    text = "\n\n".join(await journal.chapters(at.table, at.seat, session))
    html = await markdown_queue.render_journal(text, at.table.id, top=2)
    return campaign_page(
        request, at, "journal", html=html, session=session, latest=latest, name_of=journal.session_name
    )
