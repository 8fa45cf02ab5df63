"""Gives a move the target that new steps speak of."""

from pydantic import ValidationError

from tenplus.authoring.hints.hint import Data
from tenplus.rules.moves import Move
from tenplus.rules.walking import names_read


def needed_target(move: Data, new: Data) -> Data | None:
    """The move's `target`, if it has none and these steps, by the move's key that they go under, read one."""
    steps = [step for key in ("do", "results", "after", "options") for step in new.get(key, [])]
    try:
        reads = names_read(Move.model_validate({"name": "", "do": steps}).do)
    except ValidationError:
        return None
    return {"label": "Who?"} if "target" in reads and "target" not in move else None
