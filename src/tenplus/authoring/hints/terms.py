"""Flags a move whose words name another stat than it rolls, or another limit than it has."""

from collections.abc import Iterator

from tenplus.authoring.hints.hint import Address, Data, Edit, Hint, as_map, as_text, edits_between
from tenplus.authoring.hints.move_text import MoveText
from tenplus.authoring.hints.reader import Reader
from tenplus.authoring.hints.telling import stats_in_words, with_additions


def wrong_terms_of(reader: Reader, at: Address, move: Data, text: MoveText) -> Iterator[Hint]:
    yield from _wrong_number(reader, at, move, text)
    said = as_map(text.move.get("roll")).get("stat")
    if said and text.names_its_roll and _rolls_another(move, said):
        rolled = stats_in_words(reader, as_map(as_map(move["roll"]).get("stat")))
        wanted, additions = stats_in_words(reader, said), reader.additions(said)
        message = with_additions(f"The words say roll {wanted}, but the roll is {rolled}.", additions)
        edits, also = [Edit(("roll", "stat"), said)], list(additions.values())
        yield Hint(at, "mismatch", message, [f"Roll {wanted}."], "Make the roll match", edits, also)
    period, limit = text.move.get("once"), as_text(move.get("once"))
    if period and limit and period != limit:
        message = f"The words say once a {period}, but the move can be made once a {limit}."
        edits = [Edit(("once",), period)]
        yield Hint(at, "mismatch", message, [f"Once a {period}."], "Make the limit match", edits)


def _wrong_number(reader: Reader, at: Address, move: Data, text: MoveText) -> Iterator[Hint]:
    """For words that roll a number of the sheet, on a move that adds only a stat, or nothing."""
    roll = as_map(move.get("roll"))
    if text.number is None or "roll" not in move or not roll.keys() <= {"stat", "dice"}:
        return
    mended = move | text.number.keys_of_the_move(move)
    message = f"The words say roll {text.number.signed}, but the roll leaves that out."
    words, edits = reader.in_words(("roll",), mended["roll"]), list(edits_between(move, mended))
    yield Hint(at, "mismatch", message, words, "Make the roll match", edits)


def _rolls_another(move: Data, said: Data) -> bool:
    """A roll with no stat, or with one that is worked out, may add what the words name in its own way."""
    if "roll" not in move:
        return False
    roll = as_map(move["roll"])
    is_plain = roll.keys() <= {"stat", "dice"} or (roll.get("stat") and "stat_from" not in roll)
    return bool(is_plain) and said.keys().isdisjoint(as_map(roll.get("stat")))
