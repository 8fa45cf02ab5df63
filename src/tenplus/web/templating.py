"""Templates, and the addresses of static files."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tenplus.web import form_layout
from tenplus.web.card_layout import buttons_of, kept_faces

STATIC = Path(__file__).with_name("static")


@cache
def static(name: str) -> str:
    """An address that changes with the file, so that browsers may keep it for good."""
    return f"/static/{name}?v={hashlib.sha256((STATIC / name).read_bytes()).hexdigest()[:10]}"


templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


templates.globals.update(kept_faces=kept_faces, buttons_of=buttons_of, static=static, form_layout=form_layout)


def page(request: Request, name: str, /, status: int = 200, **context: Any) -> HTMLResponse:
    return HTMLResponse(templates.get_template(name).render(request=request, **context), status)
