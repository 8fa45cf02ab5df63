"""What follows elsewhere in a game from a change to one part, so that its author need not go and do it."""

from collections.abc import Collection
from typing import Any

from tenplus.authoring.editing import Data, found_at, with_entry
from tenplus.authoring.uses import follow_bands


def followed(old: Data, new: Data) -> Data:
    """Each consequence is taken back with its cause, so that an edit can be undone."""
    return _with_rows(old, _with_stats(old, follow_bands(old, new)))


def _with_rows(old: Data, new: Data) -> Data:
    """A kind's row goes on showing all its fields if it did before, and never one that has gone."""
    for kind in old.get("kinds", ()):
        were, are = (found_at(data, ("kinds", kind, "fields")) or {} for data in (old, new))
        row = found_at(new, ("kinds", kind, "row")) or []
        if isinstance(are, dict) and isinstance(row, list) and are.keys() != were.keys():
            shown = list(are) if row == list(were) else [name for name in row if str(name) in are]
            new = new if shown == row else with_entry(new, ("kinds", kind, "row"), shown or None)
    return new


def _with_stats(old: Data, new: Data) -> Data:
    """Wherever every stat has a number, a new stat gets a 0, and one that has gone loses its number."""
    were, are = old.get("stats", {}), new.get("stats", {})
    if not isinstance(are, dict) or are.keys() == were.keys():
        return new
    assign = found_at(new, ("creation", "stats", "assign"))
    if isinstance(assign, list) and assign:
        new = with_entry(
            new, ("creation", "stats", "assign"), _resized(assign, len(are) - len(were), len(are))
        )
    zeros = {name: 0 for name in are if name not in were and found_at(are, (name, "is")) is None}
    gone = were.keys() - are.keys()
    for id in new.get("playbooks", ()):
        if lines := found_at(new, ("playbooks", id, "stats")):
            new = with_entry(new, ("playbooks", id, "stats"), _in_step(lines, zeros, gone))
    for id in new.get("ready_made", ()):
        answers = found_at(new, ("ready_made", id, "answers"))
        if isinstance(answers, dict) and answers.keys() & were.keys():
            new = with_entry(new, ("ready_made", id, "answers"), _in_step(answers, zeros, gone))
    return new


def _resized(numbers: list[Any], more: int, stats: int) -> list[Any]:
    """Only zeros are added or taken away."""
    if more > 0:
        return numbers + [0] * (stats - len(numbers))
    return numbers[:stats] if all(number == 0 for number in numbers[stats:]) else numbers


def _in_step(lines: Any, zeros: Data, gone: Collection[str]) -> Any:
    if isinstance(lines, list):
        return [_in_step(line, zeros, gone) for line in lines]
    if not isinstance(lines, dict):
        return lines
    kept = {name: number for name, number in lines.items() if name not in gone}
    return kept | {name: 0 for name in zeros if name not in lines}
