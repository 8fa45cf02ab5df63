"""Between a pack as it is written, with its shorthands, and the spelled-out form that the editor works on.

`roll: might` is spelled out as `{stat: {might: ""}}`, and a line of text among steps as `[{say: ...}]`.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tenplus.authoring.shapes import Shape, entries
from tenplus.rules.base import as_expression
from tenplus.rules.problems import Address


def spelled_out(shape: Shape, written: Any) -> Any:
    """No shorthand is left in the result, and no default is filled in."""
    value = _expanded(shape, written)
    shape = shape.of(value)
    if isinstance(value, dict):
        return {key: spelled_out(shape.within(key), item) for key, item in value.items()}
    if isinstance(value, list):
        return [spelled_out(shape.within(n), item) for n, item in enumerate(value)]
    return value


def as_written(shape: Shape, value: Any, old: Any = None) -> Any:
    """A spelled-out value as a pack would write it. Whatever is still as in `old` keeps its spelling."""
    was = _expanded(shape, old)
    if isinstance(value, dict):
        full: Any = _map_as_written(shape.of(value), value, was if isinstance(was, dict) else {})
    elif isinstance(value, list):
        full = _list_as_written(shape.of(value), value, was if isinstance(was, list) else [])
    else:
        full = value
    if _same(full, was):
        return old
    was_written_in_full = bool(old) and _same(old, was)
    return full if was_written_in_full else _shortest(shape, full)


def spelled_address(shape: Shape, written: Any, address: Address) -> Address:
    """Where a place in what is written lies once that is spelled out."""
    value = _expanded(shape, written)
    inner = dict(entries(value))
    # A shorthand that only wraps what was written adds one key to the address.
    wrappers = [key for key, item in inner.items() if item is written]
    if wrappers:
        key, rest = wrappers[0], address
    elif address and address[0] in inner:
        key, rest = address[0], address[1:]
    else:
        return address[:1] if isinstance(written, dict) else ()
    return (key, *spelled_address(shape.of(value).within(key), inner[key], rest))


def _expanded(shape: Shape, written: Any) -> Any:
    if shape.kind == "expression" and isinstance(written, list):
        return as_expression(written)
    return shape.expand(written) if shape.expand and written is not None else written


def _map_as_written(shape: Shape, value: dict[str, Any], old: dict[str, Any]) -> dict[str, Any]:
    return {key: as_written(shape.within(key), value[key], old.get(key)) for key in _in_order(value, old)}


def _in_order(value: dict[str, Any], old: dict[str, Any]) -> list[str]:
    """A browser moves keys that are plain numbers to the front. This puts them back where they were."""
    followers: dict[str | None, list[str]] = defaultdict(list)
    leader = None
    for key in old | value:
        if key in value and key.isdigit():
            followers[leader].append(key)
        elif key in value:
            leader = key
    ordered = followers[None]
    for key in value:
        if not key.isdigit():
            ordered += [key, *followers[key]]
    return ordered


def _list_as_written(shape: Shape, value: list[Any], old: list[Any]) -> list[Any]:
    """An item is written like the old one that equals it, or else like the one that stood in its place."""
    item_shape = shape.within(0)
    by_content = defaultdict(list)
    for item in old:
        by_content[_content(spelled_out(item_shape, item))].append(item)
    written = []
    for n, item in enumerate(value):
        equal = by_content[_content(item)]
        in_its_place = old[n] if len(old) == len(value) else None
        written.append(as_written(item_shape, item, equal.pop(0) if equal else in_its_place))
    return written


def _shortest(shape: Shape, full: Any) -> Any:
    """Shorthands are found by trying them, so this needs no list of them."""
    if shape.expand is None:
        return full
    for short in _shorthands(full):
        with suppress(ValueError):
            if _same(spelled_out(shape, short), spelled_out(shape, full)):
                return short
    return full


def _shorthands(full: Any) -> Iterator[Any]:
    if full == {}:
        yield "nothing"
    if isinstance(full, dict | list) and len(full) == 1:
        yield from full  # a list's only item, or a map's only key
    if isinstance(full, dict) and len(full) == 1:
        yield from full.values()
    if isinstance(full, dict) and full:
        yield list(full)


def _content(value: Any) -> str:
    return json.dumps(value, sort_keys=True)


def _same(one: Any, other: Any) -> bool:
    """Unlike ==, it tells 1 from true, and one order of keys from another."""
    return json.dumps(one) == json.dumps(other)
