"""Sharing one thread for Markdown among all campaigns."""

import asyncio
import threading

import pytest
from cachetools import LRUCache

from tenplus.campaigns import limits
from tenplus.errors import RequestError
from tenplus.web import markdown, markdown_queue
from tests.support.server import bearer


@pytest.fixture
def formatted(monkeypatch):
    """The texts that get formatted, in order, with a small cache that starts empty."""
    texts = []
    render = markdown.render
    monkeypatch.setattr(markdown, "render", lambda text, *rest: texts.append(text) or render(text, *rest))
    monkeypatch.setattr(markdown_queue, "_cache", LRUCache(10_000, markdown_queue._cache.getsizeof))
    return texts


def together(*requests):
    async def ask():
        return await asyncio.gather(*(markdown_queue.render(*request) for request in requests))

    return asyncio.run(ask())


def test_a_note_that_six_seats_open_is_formatted_once(formatted):
    assert together(*[("*a*", "c1")] * 6) == ["<p><em>a</em></p>\n"] * 6
    assert formatted == ["*a*"]


def test_campaigns_take_turns(formatted):
    together(("a", "busy"), ("b", "busy"), ("c", "busy"), ("other", "quiet"))
    assert formatted == ["a", "other", "b", "c"]


def test_the_cache_is_bounded_by_size(formatted):
    first, second, vast = "a" * 3_000, "b" * 3_000, "c" * 20_000
    together(*((text, "c1") for text in (first, second, vast, second, first)))
    assert formatted == [first, second, vast, first]


def test_a_campaign_with_a_long_queue_is_told_to_try_again(monkeypatch):
    refused = threading.Event()
    monkeypatch.setattr(markdown, "render", lambda text, *rest: refused.wait(60) and text)
    monkeypatch.setattr(markdown_queue, "_MOST_WAITED", 0.05)

    async def ask():
        slow = asyncio.create_task(markdown_queue.render("slow", "queued"))
        await asyncio.sleep(0)
        with pytest.raises(RequestError, match="too much text waiting") as refusal:
            await markdown_queue.render("next", "queued")
        refused.set()
        return refusal.value.retry, await slow

    assert asyncio.run(ask()) == (True, "slow")


def test_a_journal_in_pieces_reads_as_it_would_whole(formatted, monkeypatch):
    monkeypatch.setattr(limits, "NOTE", 5)
    text = "## Session 1\n\n**Ada** · *Act*\n\n- one\n\n- two\n\n> **Bo**: so  \n> it goes\n\n> **Cy**: yes"
    html = asyncio.run(markdown_queue.render_journal(text, "c1", 2))
    assert len(formatted) == 4
    assert html == markdown.render(text, "c1", 2)


def test_the_rest_of_a_vast_journal_is_shown_as_typed(monkeypatch):
    monkeypatch.setattr(limits, "NOTE", 1)
    monkeypatch.setattr(limits, "JOURNAL_FORMATTED", 8)
    html = asyncio.run(markdown_queue.render_journal("*a*\n\n*b*\n\n*c*", "c1", 2))
    assert html.startswith("<p><em>a</em></p>") and html.endswith("<pre>\n*b*\n\n*c*</pre>")


def test_a_stored_note_past_a_limit_still_opens(server):
    gm = server.campaign()
    text = "[a]: https://example.org/" + "a" * 50_000 + "\n\n" + "[a] " * 30 + "the end"
    gm.do("note", id="vast-note", title="Vast", text=text)
    page = server.http.get(f"/c/{gm.campaign}/notes?note=vast-note", headers=bearer(gm.token))
    assert "shown as typed" in page.text and text in page.text
