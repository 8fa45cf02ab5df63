"""Recovering the facts that events stored by an earlier release lack. Nothing else reads an event's text."""

from dataclasses import replace

from tenplus.engine.cards import Play
from tenplus.rules.game import Game


def upgraded(play: Play, game: Game) -> Play:
    """A play as this release would have recorded it. `game` is the revision that it was made under."""
    if play.spends is not None:
        return play
    # Release 1.0.0 filed the spending of hold under a move, and set it apart only by its title.
    move = game.moves.get(play.move)
    return replace(play, spends=move is not None and play.title != move.name)
