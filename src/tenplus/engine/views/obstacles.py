"""Why a move cannot be made now, as far as that is known before its panel is filled in."""

from tenplus.engine.actions.eligibility import obstacles
from tenplus.engine.commands import Refused
from tenplus.engine.expressions.built_ins import MOVE
from tenplus.engine.expressions.reader import Reader
from tenplus.rules.dependencies import asked_in_panel, is_closed
from tenplus.rules.moves import Target


def obstacle(reader: Reader, move_id: str, *, known: frozenset[str] = frozenset()) -> str:
    """Why a move cannot be made whatever is answered in its panel, besides the answers `known` already."""
    move = reader.game.move(move_id)
    unknown = asked_in_panel(move) - known
    try:
        for reason in obstacles(reader, move_id, unknown=unknown):
            return reason
        if move.target and not _has_a_target(reader.with_values({MOVE: move_id}), move.target):
            return move.target.reason
    except Refused as refused:
        return refused.refusal.reason
    return ""


def _has_a_target(reader: Reader, target: Target) -> bool:
    if not is_closed(target):
        return True
    return any(id in reader.state.sheets for id in reader.items(target.among))
