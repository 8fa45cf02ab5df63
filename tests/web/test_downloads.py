"""What an export holds while it is being downloaded."""

import asyncio
import tempfile

import pytest

from tenplus.campaigns import limits
from tenplus.errors import RequestError
from tenplus.store import Store
from tenplus.web import archives


def test_downloads_are_counted_and_one_that_is_cut_off_frees_its_file(server, monkeypatch):
    campaign = server.campaign().campaign
    files = []
    make_file = tempfile.TemporaryFile
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda: files.append(make_file()) or files[-1])

    async def hang_up():
        return {"type": "http.disconnect"}

    async def stall(message):
        await asyncio.Event().wait()

    async def download_many(store):
        downloads = [await archives._export(store, campaign, None) for _ in range(limits.EXPORTS)]
        with pytest.raises(RequestError, match="4 exports of this campaign are under way"):
            await archives._export(store, campaign, None)
        for download in downloads:
            await download({"type": "http"}, hang_up, stall)
        again = await archives._export(store, campaign, None)
        await again({"type": "http"}, hang_up, stall)

    with Store.open(server.data / "tenplus.db", readonly=True) as store:
        asyncio.run(download_many(store))
    assert [file.closed for file in files] == [True] * (limits.EXPORTS + 1)
