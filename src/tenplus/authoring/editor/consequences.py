"""What follows elsewhere in a game from a change to one part, so that its author need not go and do it."""

from typing import Any

from tenplus.authoring.editing import Data, found_at, with_entry
from tenplus.authoring.uses import follow_bands


def followed(old: Data, new: Data) -> Data:
    return _with_longer_rows(old, _with_new_stats(old, follow_bands(old, new)))


def _with_longer_rows(old: Data, new: Data) -> Data:
    """A kind's new field is shown beside a thing's name, so long as all its other fields are."""
    for kind in old.get("kinds", ()):
        were, are = (found_at(data, ("kinds", kind, "fields")) or {} for data in (old, new))
        row = found_at(new, ("kinds", kind, "row")) or []
        if isinstance(are, dict) and row == list(were) and are.keys() > were.keys():
            new = with_entry(new, ("kinds", kind, "row"), list(are))
    return new


def _with_new_stats(old: Data, new: Data) -> Data:
    """A new stat gets a 0 wherever every stat has a number."""
    were, are = old.get("stats", {}), new.get("stats")
    if not isinstance(are, dict) or not (added := [name for name in are if name not in were]):
        return new
    assign = found_at(new, ("creation", "stats", "assign"))
    if isinstance(assign, list) and 0 < len(assign) < len(are):
        new = with_entry(new, ("creation", "stats", "assign"), assign + [0] * (len(are) - len(assign)))
    zeros = {name: 0 for name in added if found_at(are, (name, "is")) is None}
    for id in new.get("playbooks", ()):
        if lines := found_at(new, ("playbooks", id, "stats")):
            new = with_entry(new, ("playbooks", id, "stats"), _with_zeros(lines, zeros))
    for id in new.get("ready_made", ()):
        answers = found_at(new, ("ready_made", id, "answers"))
        if isinstance(answers, dict) and answers.keys() & were.keys():
            new = with_entry(new, ("ready_made", id, "answers"), _with_zeros(answers, zeros))
    return new


def _with_zeros(lines: Any, zeros: Data) -> Any:
    if isinstance(lines, list):
        return [_with_zeros(line, zeros) for line in lines]
    if not isinstance(lines, dict):
        return lines
    return lines | {name: 0 for name in zeros if name not in lines}
