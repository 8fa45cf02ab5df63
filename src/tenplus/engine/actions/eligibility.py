"""Whether someone can make a move now, and at whom."""

from collections.abc import Iterator

from tenplus.engine.cards import Card
from tenplus.engine.expressions.reader import STRANGER, Reader
from tenplus.engine.records import GM, SOMEONE, Owed, Sheet
from tenplus.engine.state import State
from tenplus.engine.view_types import Choice, QuestionView
from tenplus.rules.expressions import names_in
from tenplus.rules.game import Game
from tenplus.rules.moves import Target


def is_for(game: Game, move_id: str, sheet: Sheet) -> bool:
    """Whether this is the kind of move that a character, or the GM, makes at all."""
    by = game.move(move_id).by
    return by == "anyone" or by == ("gm" if sheet.id == GM else "character")


def obstacles(reader: Reader, move_id: str, *, unknown: frozenset[str] = frozenset()) -> Iterator[str]:
    """Each of the game's reasons to refuse a move. Needs that read an `unknown` name are left for later."""
    game, sheet = reader.game, reader.sheet(str(reader.values["you"]))
    move = game.move(move_id)
    if sheet.shelved:
        yield f"{sheet.name} is no longer in play."
    if not reader.has_move(sheet, move_id):
        yield f"{reader.label(sheet.id)} does not have {move.name}."
    if move.once and move_id in sheet.entries("spent"):
        yield f"{move.name} can be made only once a {move.once}."
    for need in (game.pack.requires + move.requires) if move.roll or move.joins else move.requires:
        if not (names_in(need.need, attributes=False) & unknown or reader.value(need.need)):
            yield reader.text(need.reason)


def target_question(reader: Reader, target: Target) -> QuestionView:
    anyone = target.among is None
    people = reader.items("everyone - you" if anyone else target.among)
    choices = tuple([Choice(id, reader.label(id)) for id in people if id in reader.state.sheets])
    if anyone and not target.optional:
        choices += (Choice(SOMEONE, STRANGER.name),)
    return QuestionView(
        name="target",
        kind="one-of",
        label=target.label,
        choices=choices,
        default=SOMEONE if anyone and not target.optional else None,
        optional=target.optional,
        write_in=anyone or target.write_in,
        people=True,
    )


def why_not_join(game: Game, move_id: str, by: str, roller: str, rolled: str | None) -> str:
    """Why a move cannot join someone's roll of another, or nothing if it can."""
    move = game.move(move_id)
    assert move.joins is not None
    if move.joins.whose == "others" and by == roller:
        return f"{move.name} is for someone else’s roll, not your own."
    if move.joins.whose == "own" and by != roller:
        return f"{move.name} is for your own roll."
    if rolled is not None and not game.is_among(rolled, move.joins.moves):
        return f"{move.name} goes only with {' or '.join(game.moves[id].name for id in move.joins.moves)}."
    return ""


def has_joined(card: Card, play: int, move_id: str, by: str, target: str | None = None) -> bool:
    return any(
        (p.joins, p.move, p.by, p.target) == (play, move_id, by, target) and not p.struck for p in card.plays
    )


def owed(state: State, who: str, move_id: str) -> list[Owed]:
    return [s for s in state.standing.values() if isinstance(s, Owed) and s.who == who and s.move == move_id]
