"""What one table does while another is watched. Each case has a new server to itself."""

import asyncio
from contextlib import AsyncExitStack

import httpx

from benchmarks import page
from benchmarks.heavy import inputs
from benchmarks.heavy.watch import Watch
from benchmarks.ours import GM, Campaign, Server, accepted, bearer, token_in
from benchmarks.sockets import new_id

NPCS = 400
CUSTOM_MOVES = 20
BIG_PACK_MOVES = 1_900
PORTRAIT_PIXELS = 11_900
CHAT_LINES = 20_000
STALLED_SECONDS = 10


async def npc_among_400(server: Server, watch: Watch) -> None:
    campaign = await server.campaign()
    await server.add_npcs(campaign, NPCS)
    async with watch.during():
        table = await server.sit(campaign)
        for _ in range(3):
            await table.add_npc()


async def custom_moves(server: Server, watch: Watch) -> None:
    game = await _add_game(server, inputs.pack_of(500))
    table = await server.sit(await server.campaign(game))
    results = [{"band": "10+", "text": "You do."}]
    async with watch.during():
        for n in range(CUSTOM_MOVES):
            form = {"name": f"Dare {n}", "roll": {"stats": {"str": ""}}, "results": results}
            await table.do(GM, {"type": "write-move", "form": form})


async def link_note(server: Server, watch: Watch) -> None:
    await _save_and_open(server, watch, inputs.link_note())


async def table_note(server: Server, watch: Watch) -> None:
    await _save_and_open(server, watch, inputs.table_note())


async def nested_max(server: Server, watch: Watch) -> None:
    await _play_under(server, watch, inputs.pack_with_nested_max(), npcs=40)


async def nested_requires(server: Server, watch: Watch) -> None:
    # So few that each need is within the limit for one expression, and the next is read too.
    await _play_under(server, watch, inputs.pack_with_nested_requires(), npcs=22)


async def huge_portrait(server: Server, watch: Watch) -> None:
    await _print_portrait(server, watch, pixels=12_000)


async def large_portrait(server: Server, watch: Watch) -> None:
    """Just within the limit on pixels, so that it is printed."""
    await _print_portrait(server, watch, pixels=10_900)


async def big_pack(server: Server, watch: Watch) -> None:
    text = inputs.pack_of(BIG_PACK_MOVES)
    async with watch.during():
        with watch.step():
            await server.call("/api/v1/packs/check", server.key, {"text": text})
        campaign = await server.campaign(await _add_game(server, text))
        await _get(server, watch, f"/c/{campaign.id}/print/moves.pdf", campaign.headers(GM))


async def delete_during_export(server: Server, watch: Watch) -> None:
    campaign = await _big_campaign(server)
    async with watch.during():
        export = asyncio.create_task(_get(server, watch, f"{campaign.api}/export", campaign.headers(GM)))
        for n in range(CHAT_LINES):
            await asyncio.wait([export], timeout=0.25)
            if export.done():
                break
            with watch.step():
                await server.command(campaign, GM, {"type": "delete-chat", "message": inputs.line_id(n)})
        await export


async def stalled_download(server: Server, watch: Watch) -> None:
    campaign = await _big_campaign(server)
    async with watch.during(), AsyncExitStack() as unread:
        for _ in range(2):
            download = server.http.stream("GET", f"{campaign.api}/export", headers=campaign.headers(GM))
            await _require_success(await unread.enter_async_context(download))
        await server.command(campaign, GM, {"type": "delete-chat", "message": inputs.line_id(0)})
        await asyncio.sleep(STALLED_SECONDS)


CASES = {
    case.__name__: case
    for case in (
        npc_among_400, custom_moves, link_note, table_note, nested_max, nested_requires, huge_portrait,
        large_portrait, big_pack, delete_during_export, stalled_download,
    )
}  # fmt: skip


async def _save_and_open(server: Server, watch: Watch, text: str) -> None:
    """The GM saves a note, and six seats open it at once."""
    campaign = await server.campaign(players=(*page.PLAYERS, "Ed"))
    notes, draft = f"/c/{campaign.id}/notes", {"id": new_id(), "title": "Lore", "text": text}
    async with watch.during():
        saved = await server.http.post(f"{notes}/save", json=draft, headers=campaign.headers(GM))
        address = f"{notes}?note={accepted(saved).json()['note']}"
        seats = range(len(campaign.tokens))
        await asyncio.gather(*(_get(server, watch, address, campaign.headers(seat)) for seat in seats))


async def _play_under(server: Server, watch: Watch, pack: str, *, npcs: int) -> None:
    """A campaign with a cast takes the pack. Its pages open, and a player and the GM play on."""
    campaign = await server.campaign()
    await server.add_npcs(campaign, npcs)
    async with watch.during():
        await server.command(campaign, GM, {"type": "change-pack", "text": pack})
        table = await server.connect(campaign)
        with watch.step():
            await table.sit_down()
        seat, character = table.roller
        for message in [*page.before_a_move(character), page.move(character)]:
            with watch.step():
                await table.do(seat, message)
        await table.do(GM, page.add_npc("A latecomer"))


async def _print_portrait(server: Server, watch: Watch, *, pixels: int) -> None:
    campaign, png = await server.campaign(), inputs.black_png(pixels)
    character, headers = next(iter(campaign.xp)), campaign.headers(GM)
    async with watch.during():
        upload = await server.http.post(f"{campaign.api}/pictures", content=png, headers=headers)
        edit = {"type": "edit", "sheet": character, "field": "portrait"}
        await server.command(campaign, GM, {**edit, "value": accepted(upload).json()["id"]})
        for _ in range(3):
            await _get(server, watch, f"/c/{campaign.id}/print/character/{character}.pdf", headers)


async def _add_game(server: Server, text: str) -> str:
    added = await server.call("/api/v1/games", server.key, {"text": text})
    return added["id"]


async def _big_campaign(server: Server) -> Campaign:
    small = await server.campaign()
    export = accepted(await server.http.get(f"{small.api}/export", headers=small.headers(GM)))
    big = inputs.with_long_chat(export.content, CHAT_LINES)
    restored = accepted(await server.http.post("/api/v1/restore", content=big, headers=bearer(server.key)))
    seats = restored.json()
    tokens = [seats["token"], *(token_in(other["link"]) for other in seats["others"])]
    return await server.find(seats["campaign"], tokens)


async def _get(server: Server, watch: Watch, path: str, headers: dict[str, str]) -> None:
    """The body is dropped as it comes, since unpacking a huge one would hold up the watch itself."""
    with watch.step():
        async with server.http.stream("GET", path, headers=headers) as response:
            await _require_success(response)
            async for _ in response.aiter_raw():
                pass


async def _require_success(response: httpx.Response) -> None:
    """A streamed response's body is read only if it holds a refusal."""
    if not response.is_success:
        await response.aread()
        accepted(response)
