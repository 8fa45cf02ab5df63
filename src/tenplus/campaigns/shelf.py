"""A game in someone's library, open for review and for changes."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from tenplus import games
from tenplus.authoring import editing
from tenplus.authoring.drafts import Draft
from tenplus.authoring.editing import Address, found_at, with_entry
from tenplus.authoring.parsing import parsed
from tenplus.authoring.record import NextVersion, Reading, Record, Source
from tenplus.authoring.splicing import rewritten
from tenplus.authoring.to_move import Data
from tenplus.campaigns.history import game_of
from tenplus.campaigns.library import CHANGED_ELSEWHERE, Keeper, Library
from tenplus.errors import RequestError
from tenplus.importing import Base, Imported, Merged, SheetError, merge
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
    written: Data  # the text as data, without what it extends
    record: Record

    @classmethod
    async def open(cls, library: Library, keeper: Keeper, id: str) -> Self:
        if id in games.bundled():
            raise RequestError(
                "A bundled game stays as it is. Import into it, or change it in a campaign.", 404
            )
        if (shelved := await library.get(keeper, id)) is None:
            raise RequestError("There is no such game of yours in the library.", 404)

        game = await asyncio.to_thread(game_of, shelved.data)
        written = (await asyncio.to_thread(parsed, shelved.text)).data
        return cls(library, keeper, id, game, shelved.text, written, Record.read(shelved.record))

    def moves(self) -> list[Reviewed]:
        """Those that it writes itself, with the source of each that was imported."""
        found = []
        for id, move in self.game.moves.items():
            if found_at(self.written, editing.address_of(self.game, id)):
                source = self.record.reading.source_of(self.game, id)
                open_remarks = source.remarks if source and not source.settled else []
                doubtful = any(remark.kind in ("mistake", "doubt") for remark in open_remarks)
                found.append(Reviewed(id, move.name, group_of(self.game, id), source, doubtful))
        return found

    async def write_move(self, draft: Draft) -> str:
        edited = await asyncio.to_thread(editing.edit_move, self.game, draft.move, draft.was, draft.form)
        if draft.move:
            self._settle(draft.move)
        address = self._own(draft.move) if draft.move else edited.address
        await self._save(with_entry(self.written, address, edited.move))
        return edited.id

    async def remove_move(self, move: str) -> None:
        address = self._own(move)
        await asyncio.to_thread(editing.checked, with_entry(self.game.data, address, None))
        await self._save(with_entry(self.written, address, None))

    async def settle(self, move: str) -> None:
        editing.address_of(self.game, move)
        self._settle(move)
        await self._save(self.written)

    async def replace_text(self, text: str, was: str) -> None:
        if was != editing.mark(self.text):
            raise RequestError(CHANGED_ELSEWHERE)
        await self._save_text(text)

    async def base(self) -> Base | None:
        """The game that this one extends."""
        if not (name := self.written.get("extends")):
            return None
        return Base(name, (await self.library.game(self.keeper, name)).data)

    async def add(self, imported: Imported) -> None:
        """Take in what was imported into this game."""
        added = {key: v for key, v in imported.data.items() if key not in ("format", "id", "name", "extends")}
        reading, earlier = Reading.of(imported, self.record.reading.playbook), self.record.reading
        reading.remarks[:0] = earlier.remarks
        self.record.reading = reading.with_sources(earlier.sources)
        await self._save(_laid_over(self.written, added))

    async def offer_next(self, imported: Imported | None) -> None:
        """Keep a later sheet until its questions are answered, or with None let it go."""
        playbook = self.record.reading.playbook
        self.record.next = (
            NextVersion(data=imported.data, reading=Reading.of(imported, playbook)) if imported else None
        )
        await self._save(self.written)

    async def merged(self, answers: Mapping[str, str]) -> Merged:
        if self.record.next is None:
            raise RequestError("No new version of this game is waiting. Import one first.", 404)
        try:
            return await asyncio.to_thread(
                merge, self.written, self.record.next.data, answers, await self.base()
            )
        except SheetError as error:
            raise RequestError(str(error), 422) from None

    async def take_next(self, answers: Mapping[str, str]) -> None:
        merged = await self.merged(answers)
        assert self.record.next is not None
        earlier = [move.source for move in self.moves() if move.source]
        self.record.reading, self.record.next = self.record.next.reading.with_sources(earlier), None
        await self._save(merged.data)

    def _own(self, move: str) -> Address:
        address = editing.address_of(self.game, move)
        if found_at(self.written, address) != found_at(self.game.data, address):
            raise RequestError(
                "This move comes from the game that this one adds to. Override it in the YAML."
            )
        return address

    def _settle(self, move: str) -> None:
        if source := self.record.reading.source_of(self.game, move):
            source.settled = True

    async def _save(self, data: Data) -> None:
        text = self.text if data is self.written else await asyncio.to_thread(rewritten, self.text, data)
        await self._save_text(text)

    async def _save_text(self, text: str) -> None:
        await self.library.save(self.keeper, text, self.record.model_dump_json(), self.id, was=self.text)


def _laid_over(under: Mapping[str, Any], over: Mapping[str, Any]) -> Data:
    both = {key for key in over if isinstance(over[key], dict) and isinstance(under.get(key), dict)}
    return {**under, **over, **{key: _laid_over(under[key], over[key]) for key in both}}
