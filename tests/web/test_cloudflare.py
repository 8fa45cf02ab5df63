"""Cloudflare's limits. All that tenplus sees of Cloudflare is a header, which these tests send themselves."""

import asyncio

import httpx
import pytest

from tenplus.store import Store
from tenplus.web import cloudflare
from tenplus.web.app import create_app
from tenplus.web.settings import Settings
from tests.support.server import HOST_KEY

THROUGH = {"cf-ray": "8f1c2d3e4a5b6c7d-LHR"}


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("path", "headers", "status", "kind"),
    [
        ("/api/slow", THROUGH, 422, "application/json"),
        ("/slow", THROUGH, 422, "text/html"),
        ("/api/slow", {}, 200, "application/json"),
    ],
)
async def test_slow_work_is_answered_for_and_still_finished(
    tmp_path, monkeypatch, path, headers, status, kind
):
    monkeypatch.setattr(cloudflare, "REPLY_SECONDS", 0)
    finished = []

    async def slow():
        await asyncio.sleep(0.01)
        finished.append(True)

    with Store.open(tmp_path / "tenplus.db") as store:
        app = create_app(store, Settings(host_key=HOST_KEY, discord=False))
        app.post(path)(slow)
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as http:
            reply = await http.post(path, headers=headers)
    assert (reply.status_code, finished) == (status, [True])
    assert reply.headers["content-type"].startswith(kind)
    assert ("longer than Cloudflare will wait" in reply.text) == (status == 422)


def test_a_reply_in_time_is_left_alone(server):
    assert server.http.get("/healthz", headers=THROUGH).json() == {"status": "ok"}
