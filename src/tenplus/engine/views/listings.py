"""What sheets show of a game that is the same at any moment of play: its moves' text, and its long lists."""

from tenplus.engine.actions.eligibility import is_for
from tenplus.engine.records import Sheet
from tenplus.engine.view_types import ListedChoice, MoveView
from tenplus.rules.game import Game
from tenplus.rules.reference import describe, group_of


def move_view(game: Game, move_id: str, holder: Sheet) -> MoveView:
    move = game.moves[move_id]
    does_something = bool(move.trigger or move.roll or move.do or move.joins)
    can_make = does_something and holder.is_character and is_for(game, move_id, holder)
    return MoveView(describe(game, move_id), can_make, move.group if move.group != move.name else "")


def learnable_moves(game: Game, field: str) -> tuple[ListedChoice, ...]:
    """What a list of moves may be given. A thing's moves come only with the thing."""
    wants_traits = field == "traits"
    return tuple(
        ListedChoice(id, move.name, group_of(game, id), move.text or move.trigger)
        for id, move in game.moves.items()
        if id in game.learned and id not in game.entry_of and (id in game.pack.traits) == wants_traits
    )
