"""From a change to the whole game, to what its own pack must then say.

A pack that extends another says only what differs, and any pack may write the format's words with capitals.
"""

from typing import Any

from tenplus.authoring.editing import Address, Data, identical
from tenplus.authoring.editor.mistakes import Finding


class Inherited(Exception):
    """A change that no pack can make to its base. The one argument is a Finding."""


def overridden(base: Data, own: Data, old: Data, new: Data, at: Address = ()) -> Data:
    """`own` laid over `base` gave `old`. Laid over it, the result gives `new`, but in the base's order."""
    result = dict(own)
    for key in old | new:
        if key in old and key in new and identical(old[key], new[key]):
            continue
        says = _override(base, own, old, new, (*at, key))
        if says:
            result |= says
        else:
            result.pop(key, None)
    # The pack's own entries can be put in any order.
    own_order = iter([key for key in new if key in result and key not in base])
    order = [next(own_order) if key in new and key not in base else key for key in result]
    return {key: result[key] for key in order}


def _override(base: Data, own: Data, old: Data, new: Data, at: Address) -> Data:
    """The entry for one key, or nothing if the base has it right."""
    key = at[-1]
    if key not in base:
        return {key: new[key]} if key in new else {}
    inherited, wanted = base[key], new.get(key)
    if identical(inherited, wanted):
        return {}
    if isinstance(inherited, dict) and isinstance(wanted, dict) and key != "bands":
        inner = overridden(inherited, _map(own.get(key)), _map(old.get(key)), wanted, at)
        # What the pack had removed as a whole stays removed, but for what is wanted now.
        inner = {name: None for name in inherited if name not in wanted and key not in old} | inner
        return {key: inner} if inner else {}
    if isinstance(inherited, list) and isinstance(wanted, list) and len(at) == 1 and key != "sections":
        return {key: _added(inherited, wanted, at, base["name"])}
    return {key: wanted}


def _added(inherited: list[Any], wanted: list[Any], at: Address, base: str) -> list[Any]:
    """A pack's top-level lists add to those of its base."""
    if wanted[: len(inherited)] != inherited:
        first = f"The first {len(inherited)} come" if len(inherited) > 1 else "The first comes"
        message = (
            f"{first} from {base}, which this game builds on. "
            f"You can add more after that. To change them, start from a copy of {base}."
        )
        raise Inherited(Finding(at, message))
    return wanted[len(inherited) :]


def _map(value: Any) -> Data:
    return value if isinstance(value, dict) else {}


def with_capitals(typed: Any, read: Any, new: Any) -> Any:
    """`typed` was read as `read`. The result is `new`, still as it was typed wherever it has not changed."""
    if identical(read, new):
        return typed
    if not (isinstance(read, dict) and isinstance(new, dict) and len(typed) == len(read)):
        return new
    spelling = dict(zip(read, typed, strict=True))
    return {
        spelling.get(key, key): with_capitals(typed[spelling[key]], read[key], value)
        if key in read
        else value
        for key, value in new.items()
    }
