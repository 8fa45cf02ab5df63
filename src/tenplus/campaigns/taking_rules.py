"""New rules for a running campaign, merged with what was written or mended at its table."""

import asyncio
import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from tenplus import games
from tenplus.authoring import pack_jobs
from tenplus.authoring.editing import Data, identical
from tenplus.authoring.editor.overrides import Inherited, overridden
from tenplus.authoring.merging import Merged, Question, merge_rules
from tenplus.authoring.merging.new_rules import kept_moves, likeliest_base
from tenplus.authoring.pack_jobs import SAVING
from tenplus.authoring.splicing import rewritten
from tenplus.campaigns import custom_moves, following, history
from tenplus.campaigns.following import Bases
from tenplus.campaigns.library import Keeper, Library
from tenplus.campaigns.pack_text import Mistake, load_or_mistakes
from tenplus.errors import RequestError
from tenplus.rules.game import Game
from tenplus.rules.loading import rebuilt
from tenplus.rules.yaml_io import dump_yaml
from tenplus.store import Store, campaigns
from tenplus.store.campaigns import Campaign, Revision

_FIX = "Something written at this table needs it. Change that first, or do not keep what was written here."


@dataclass(frozen=True, slots=True)
class Wanted:
    """Either a pack's `text`, which was opened at the revision `opened`, or a library `game`."""

    text: str | None = None
    game: str | None = None
    keep: bool = True
    answers: Mapping[str, str] = field(default_factory=dict)
    opened: str | None = None


@dataclass(frozen=True, slots=True)
class Prepared:
    game: Game | None  # unless there are mistakes
    text: str  # empty for a bundled game as it stands
    mistakes: tuple[Mistake, ...] = ()
    seen: str = ""
    base: Revision | None = None  # after a merge, what was wanted, under the campaign's ids
    questions: tuple[Question, ...] = ()
    carried: tuple[str, ...] = ()
    needed: tuple[str, ...] = ()


async def prepare(store: Store, campaign: Campaign, playing: Game, wanted: Wanted) -> Prepared:
    """Nothing is stored."""
    library, keeper = Library(store), Keeper(campaign.scope)
    if wanted.text is not None and wanted.game is None:
        text = wanted.text
        new, mistakes = await load_or_mistakes(library, keeper, text)
    else:
        (new, text), mistakes = await library.chosen(keeper, wanted.text, wanted.game), ()
    if new is None or not wanted.keep:
        return Prepared(new, text, mistakes, new.revision if new else "")

    bases = await _bases(store, campaign.id, wanted)
    merged = await SAVING.run(
        _merged, bases, playing.data, new.data, wanted, list(custom_moves.authors(playing))
    )
    base = await asyncio.to_thread(_revision, merged.base, new, text)
    game: Game | None = new
    if merged.mistakes:
        game, mistakes = None, tuple(Mistake(None, message, _FIX) for message in merged.mistakes)
    elif not identical(merged.data, new.data):
        text = await _text_for(
            library, keeper, text or await asyncio.to_thread(games.text_of, new.id), new, merged
        )
        game, mistakes = await load_or_mistakes(library, keeper, text)
    carried = kept_moves(merged)
    return Prepared(game, text, mistakes, new.revision, base, merged.questions, carried, merged.needed)


async def _bases(store: Store, campaign: str, wanted: Wanted) -> Bases:
    if wanted.text is None or wanted.opened is None:
        return await following.bases(store, campaign, for_text=wanted.text is not None)
    if not await store.read(campaigns.has_revision, campaign, wanted.opened):
        raise RequestError("This campaign never had those rules.", 422)
    revision = await store.read(campaigns.revision, campaign, wanted.opened)
    return Bases([await asyncio.to_thread(json.loads, revision.data)], [])


def _merged(bases: Bases, ours: Data, theirs: Data, wanted: Wanted, written_here: list[str]) -> Merged:
    base, is_text = likeliest_base(bases.taken, bases.left, theirs), wanted.text is not None
    is_guess = wanted.opened is None if is_text else len(bases.taken) > 1
    if is_guess:
        # The base may have been merged itself, so its having a move of this table's shows nothing.
        lacked = set(written_here) - (theirs.get("moves") or {}).keys()
        moves = {id: move for id, move in base.get("moves", {}).items() if id not in lacked}
        base = base | {"moves": moves}
    return merge_rules(
        base, ours, theirs, wanted.answers, as_typed=is_text, prefers_theirs=is_text and is_guess
    )


def _revision(data: Data, new: Game, text: str) -> Revision:
    return history.revision_of(new, text) if identical(data, new.data) else history.revision_of(rebuilt(data))


async def _text_for(library: Library, keeper: Keeper, text: str, new: Game, merged: Merged) -> str:
    """The new rules' text with the table's work put in, so that its comments stay."""
    written = await SAVING.run(pack_jobs.written, text)
    extended = next((value for key, value in written.items() if key.lower() == "extends"), None)
    if not extended:
        return await SAVING.run(rewritten, text, merged.data)
    under = await library.game(keeper, extended)
    try:
        own = await asyncio.to_thread(overridden, under.data, written, new.data, merged.data)
    except Inherited:
        return await SAVING.run(dump_yaml, merged.data)
    return await SAVING.run(rewritten, text, own)
