"""A game in someone's library, open for review and for changes."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from tenplus.authoring import editing, pack_jobs
from tenplus.authoring.drafts import Draft, MoveEdit
from tenplus.authoring.editing import Address, Data, found_at, with_entry
from tenplus.authoring.editor.twins import new_twins
from tenplus.authoring.merging import Merged, merge_import, unasked
from tenplus.authoring.pack_jobs import SAVING
from tenplus.authoring.record import NextVersion, Reading, Record, Source
from tenplus.authoring.splicing import rewritten
from tenplus.campaigns.library import CHANGED_ELSEWHERE, Keeper, Library, shelved_game
from tenplus.errors import RequestError
from tenplus.importing import Base, Imported
from tenplus.rules.contents import written_moves
from tenplus.rules.game import Game
from tenplus.rules.reference import group_of


@dataclass(frozen=True, slots=True)
class Reviewed:
    id: str
    name: str
    group: str
    source: Source | None
    doubtful: bool


@dataclass(frozen=True)
class OwnGame:
    library: Library
    keeper: Keeper
    id: str
    game: Game
    text: str
    record: Record

    @classmethod
    async def open(cls, library: Library, keeper: Keeper, id: str) -> Self:
        shelved = await library.own(keeper, id)
        game = await asyncio.to_thread(shelved_game, shelved.data)
        record = await asyncio.to_thread(Record.read, shelved.record)
        return cls(library, keeper, id, game, shelved.text, record)

    async def moves(self) -> list[Reviewed]:
        """Those that it writes itself, with the source of each that was imported."""
        # Reading the text takes a while, and a game that extends no other writes all that it has.
        written = await self._written() if "extends" in self.text.lower() else self.game.data
        own = [id for at, id, _ in written_moves(self.game.pack) if found_at(written, tuple(map(str, at)))]
        return await asyncio.to_thread(lambda: [self.reviewed(id) for id in own])

    async def write_move(self, draft: Draft) -> str:
        changed = await SAVING.run(pack_jobs.write_move, self.game.data, MoveEdit(draft))
        for _, message in new_twins(self.game.data, changed.data):
            raise RequestError(message, 422)
        written = await self._written()
        if draft.move:
            self._require_own(written, changed.address)
            self._settle(draft.move)
        move = found_at(changed.data, changed.address)
        await self._save(with_entry(written, changed.address, move))
        return changed.id

    async def remove_move(self, move: str) -> None:
        address, written = editing.address_of(self.game, move), await self._written()
        self._require_own(written, address)
        await SAVING.run(pack_jobs.remove_move, self.game.data, address)
        await self._save(with_entry(written, address, None))

    async def settle(self, move: str) -> None:
        editing.address_of(self.game, move)
        self._settle(move)
        await self._save_text(self.text)

    async def replace_text(self, text: str, was: str) -> None:
        if was != editing.mark(self.text):
            raise RequestError(CHANGED_ELSEWHERE)
        await self._save_text(text, "Edited the YAML.")

    async def base(self) -> Base | None:
        """The game that this one extends."""
        name = (await self._written()).get("extends")
        if not name:
            return None
        return Base(name, (await self.library.game(self.keeper, name)).data)

    async def add(self, imported: Imported, *, ask: bool) -> bool:
        """Take in what was imported into this game. This is false if it waits, to `ask` some questions."""
        waiting = self.record.next
        self.record.next = NextVersion(data=imported.data, reading=Reading.of(imported), is_paste=True)
        merged = await self.merged({})
        if merged.questions and not ask:
            mine, new = [await self.merged(unasked.answers(merged, side)) for side in ("keep", "replace")]
            merged = unasked.with_both(mine, new)
        if not (ask and (merged.questions or merged.mistakes)):
            await self._take(merged.playable(), leaving=waiting)
            return True
        if waiting and not waiting.is_paste:
            raise RequestError("A new version of this game is waiting. Take it or discard it first.")
        await self._save_text(self.text)
        return False

    async def offer_next(self, imported: Imported | None) -> None:
        """Keep a later sheet until its questions are answered, or with None let it go."""
        self.record.next = None
        if imported:
            reading = Reading.of(imported, self.record.reading.playbook)
            self.record.next = NextVersion(data=imported.data, reading=reading)
        await self._save_text(self.text)

    @property
    def next_mark(self) -> str:
        """Names the merge that waits, so that a page takes or discards only the one that it shows."""
        return editing.mark([self.text, self.record.next and self.record.next.data])

    async def merged(self, answers: Mapping[str, str]) -> Merged:
        if (waiting := self.record.next) is None:
            raise RequestError("No new version of this game is waiting. Import one first.", 404)
        written, base = await self._written(), await self.base()
        earlier = self.record.earlier
        return await SAVING.run(
            merge_import, written, waiting.data, answers, base, earlier, is_paste=waiting.is_paste
        )

    async def take_next(self, answers: Mapping[str, str]) -> None:
        await self._take((await self.merged(answers)).playable(), leaving=None)

    async def _take(self, merged: Merged, leaving: NextVersion | None) -> None:
        record, taken = self.record, self.record.next
        assert taken is not None
        reading = taken.reading
        reading.forget_clashes({merged.names[id] for id, fate in merged.changes.items() if fate != "added"})
        if taken.is_paste:
            earlier = record.reading.sources
            reading.playbook = record.reading.playbook
            reading.remarks[:0] = [each for each in record.reading.remarks if each not in reading.remarks]
        else:
            earlier = [move.source for move in await self.moves() if move.source]
        record.reading, record.next = reading.with_sources(earlier), leaving
        record.base, record.pasted, record.renamed = merged.base, list(merged.pasted), []
        record.sheet = merged.sheet
        said = "Took in pasted moves." if taken.is_paste else "Took the sheet’s new version."
        text = await SAVING.run(rewritten, self.text, merged.data)
        await self.library.save(self.keeper, text, record.model_dump_json(), self.id, self.text, said)

    async def _written(self) -> Data:
        return await SAVING.run(pack_jobs.written, self.text)

    def reviewed(self, id: str) -> Reviewed:
        source = self.record.reading.source_of(self.game, id)
        doubtful = False
        if source and not source.settled:
            doubtful = any(remark.kind in ("mistake", "doubt") for remark in source.remarks)
        return Reviewed(id, self.game.moves[id].name, group_of(self.game, id), source, doubtful)

    def _require_own(self, written: Data, address: Address) -> None:
        if found_at(written, address) != found_at(self.game.data, address):
            raise RequestError(
                "This move comes from the game that this one adds to. Override it in the YAML."
            )

    def _settle(self, move: str) -> None:
        if source := self.record.reading.source_of(self.game, move):
            source.settled = True

    async def _save(self, data: Data) -> None:
        await self._save_text(await SAVING.run(rewritten, self.text, data))

    async def _save_text(self, text: str, said: str = "") -> None:
        await self.library.save(self.keeper, text, self.record.model_dump_json(), self.id, self.text, said)
