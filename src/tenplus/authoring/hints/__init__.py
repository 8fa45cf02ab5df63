"""Offers the steps that a part's words call for, and flags words that no longer match their steps.

The importer's grammar reads each text (`reader`, `text_steps`, `move_text`). Its steps and those of the
draft are both boiled down to `deeds`, and `comparing` finds which are missing or differ.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from tenplus.authoring.hints.deeds import address_of_move, found_at
from tenplus.authoring.hints.hint import Address, Data, Edit, Hint, as_map, as_text
from tenplus.authoring.hints.move_hints import MoveHints
from tenplus.authoring.hints.reader import Reader, spelled_move
from tenplus.authoring.hints.text_hints import TextHints
from tenplus.authoring.hints.texts import Text, texts_in
from tenplus.rules.game import SHARED_BY_LIKE, Game

__all__ = ["Edit", "Hint", "hints_for"]

MOST_CHARACTERS = 12_000
"""How much of one part's text is read. Later texts get no hints."""


def hints_for(game: Game, at: Iterable[str | int], value: Any) -> list[Hint]:
    """`value` is the spelled-out draft of the part at `at`, valid or not. `game` is the last valid game."""
    part, draft = tuple(at), as_map(value)
    move = str(part[-1]) if _is_a_move(part) else ""
    own_words = [as_text(draft.get(name)) for name in ("trigger", "text")] if move else []
    room = MOST_CHARACTERS - sum(map(len, own_words))
    if room < 0:
        own_words, room = [], MOST_CHARACTERS
    texts = list(_as_many_as_fit(texts_in(draft, part), room))
    if not texts and not any(own_words):
        return []
    reader = Reader(game, part, move, [*own_words, *(text.words for text in texts)])
    whole = _inherited(game, draft) | draft if move else draft
    hints: list[Hint] = []
    if any(own_words):
        is_personal = part[0] != "moves" or bool(draft.get("learned"))
        hints += MoveHints(reader, draft, whole, is_personal).hints()
    return [*hints, *TextHints(reader, draft, whole).hints(texts)]


def _is_a_move(part: Address) -> bool:
    if len(part) == 2:
        return part[0] in ("moves", "traits")
    return len(part) > 3 and part[-2] == "moves"


def _as_many_as_fit(texts: Iterable[Text], room: int) -> Iterator[Text]:
    for text in texts:
        if 0 < len(text.words.strip()) <= room:
            room -= len(text.words)
            yield text


def _inherited(game: Game, move: Data) -> Data:
    """What a move takes from the one that it is like."""
    other = as_text(move.get("like"))
    if other not in game.moves:
        return {}
    written = as_map(found_at(game.data, address_of_move(game, other)))
    return spelled_move({name: written[name] for name in SHARED_BY_LIKE if name in written})
