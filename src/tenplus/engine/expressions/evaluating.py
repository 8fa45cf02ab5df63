"""Expressions, compiled once to functions of whatever gives their names a meaning."""

import operator
from collections.abc import Callable, Iterable, Sized
from functools import lru_cache, partial
from itertools import filterfalse
from typing import Protocol, TypeAlias

from tenplus.engine.expressions.values import RuleError, clamp, first, items, matching, number
from tenplus.engine.records import Value
from tenplus.rules.decoding import comparable, plain_marks
from tenplus.rules.expressions import Expression, Node, parse
from tenplus.rules.lookups import Lookup


class Names(Protocol):
    def name(self, name: str) -> Value: ...
    def attribute(self, of: Value, name: str) -> Value: ...
    def about(self, item: str) -> "Names": ...
    def spend(self, steps: int) -> None: ...
    def lookup(self, name: str) -> Lookup | None: ...
    def also_called(self, items: tuple[str, ...]) -> list[str]: ...


Compiled: TypeAlias = Callable[[Names], Value]
_LISTS = (tuple, dict)
_ITEMS_PER_STEP = 8


@lru_cache(maxsize=8192, typed=True)
def compiled(source: Expression) -> tuple[Compiled, int]:
    """The function that works an expression out, and the steps of effort that one call costs."""
    node = parse(source)
    return compile_node(node), _size(node)


def list_steps(*lists: Sized) -> int:
    """The steps of effort that it costs to go through some lists once."""
    return sum(map(len, lists)) // _ITEMS_PER_STEP


def compile_node(node: Node) -> Compiled:
    value, word = node.value, str(node.value)
    if node.kind == "constant":
        return lambda names: value
    if node.kind == "name":
        return lambda names: names.name(word)
    parts = [compile_node(part) for part in node.parts]
    if node.kind == "list":
        return partial(_listed, parts)
    if node.kind == "attribute":
        return lambda names: names.attribute(parts[0](names), word)
    if node.kind == "index":
        return partial(_indexed, str(node.parts[0].value), parts[0], parts[1])
    return _operation(word, parts, _size(node.parts[-1]))


def _operation(word: str, parts: list[Compiled], last_size: int) -> Compiled:
    left, *rest = parts
    if word == "where":
        return partial(_where, left, rest[0], last_size)
    if word in _OVER_LISTS:
        return partial(_over_list, _OVER_LISTS[word], left, rest[0] if rest else None, last_size)
    if word == "has":
        return partial(_has, left, rest[0])
    if word in _BINARY:
        return partial(_combined, _BINARY[word], left, rest[0])
    return partial(_LOGICAL[word], left, *rest)


def _size(node: Node) -> int:
    return sum(1 for _ in node.walk())


def _where(among: Compiled, test: Compiled, test_size: int, names: Names) -> Value:
    candidates = items(among(names))
    names.spend(test_size * len(candidates))
    return tuple([item for item in candidates if test(names.about(item))])


def _over_list(
    combine: Callable[[list[int]], int], among: Compiled, each: Compiled | None, size: int, names: Names
) -> Value:
    listed = among(names)
    names.spend(size * len(items(listed)))
    values: Iterable[Value] = listed.values() if isinstance(listed, dict) else items(listed)
    if each is not None:
        values = [each(names.about(item)) for item in items(listed)]
    numbers = [number(value) for value in values]
    return clamp(combine(numbers), None, None) if numbers else 0


def _listed(parts: list[Compiled], names: Names) -> Value:
    """A list within a list gives its items."""
    found: list[str] = []
    for part in parts:
        value = part(names)
        found += [str(value)] if type(value) is int else items(value)
    names.spend(len(found))
    return tuple(found)


def _combined(
    combine: Callable[[Value, Value], Value], left: Compiled, right: Compiled, names: Names
) -> Value:
    first, second = left(names), right(names)
    if isinstance(first, _LISTS) or isinstance(second, _LISTS):
        names.spend(list_steps(items(first), items(second)))
    return combine(first, second)


def _count(value: Value) -> int:
    return int(value) if isinstance(value, int) else len(items(value))


def _indexed(name: str, of: Compiled, index: Compiled, names: Names) -> Value:
    lookup = names.lookup(name)
    if lookup is None:
        return _entry(names, of(names), index(names))
    key = index(names)
    names.spend(list_steps(lookup.by_range))
    return lookup.find(key if isinstance(key, int) else first(key) or 0)


def _entry(names: Names, of: Value, key: Value) -> Value:
    if not isinstance(key, str):
        return None
    if isinstance(of, dict):
        names.spend(list_steps(of))
        return of.get(matching(key, of) or key)
    return names.attribute(of, key)


def _are_numbers(left: Value, right: Value) -> bool:
    present = [value for value in (left, right) if value]
    if len(present) == 1 and isinstance(present[0], _LISTS):
        return False  # nobody + nobody is 0, which is still nothing beside a list
    return isinstance(left, int) or isinstance(right, int) or (left is None and right is None)


def _plus(left: Value, right: Value) -> Value:
    if _are_numbers(left, right):
        return clamp(number(left) + number(right), None, None)
    return tuple(dict.fromkeys(items(left) + items(right)))


def _minus(left: Value, right: Value) -> Value:
    if _are_numbers(left, right):
        return clamp(number(left) - number(right), None, None)
    gone = set(items(right))
    return tuple(filterfalse(gone.__contains__, items(left)))


def _divided(left: Value, right: Value) -> Value:
    if not number(right):
        raise RuleError("it divides by zero")
    return number(left) // number(right)


def _equal(left: Value, right: Value) -> bool:
    # Nobody, 0, empty text and an empty list are all the same nothing.
    if left == right or not (left or right):
        return True
    if isinstance(left, str) and isinstance(right, str):
        return plain_marks(left) == plain_marks(right)
    return {type(left), type(right)} == {int, str} and str(left) == str(right)


def _has(left: Compiled, right: Compiled, names: Names) -> bool:
    """Whether the left holds all of the right, whatever its letter case."""
    listed, sought = items(left(names)), items(right(names))
    names.spend(list_steps(listed, sought))
    held = set(map(comparable, [*listed, *names.also_called(listed)]))
    return bool(sought) and held.issuperset(map(comparable, sought))


def _on_numbers(function: Callable[[int, int], int]) -> Callable[[Value, Value], Value]:
    return lambda left, right: function(number(left), number(right))


#: These are given their parts unworked, and work out only those that they need.
_LOGICAL: dict[str, Callable[..., Value]] = {
    "not": lambda part, names: not part(names),
    "count": lambda part, names: _count(part(names)),
    "first": lambda part, names: first(part(names)),
    "and": lambda left, right, names: left(names) and right(names),
    "or": lambda left, right, names: left(names) or right(names),
    "if": lambda then, test, otherwise, names: then(names) if test(names) else otherwise(names),
}
_OVER_LISTS: dict[str, Callable[[list[int]], int]] = {"sum": sum, "highest": max, "lowest": min}
_BINARY: dict[str, Callable[[Value, Value], Value]] = {
    "+": _plus,
    "-": _minus,
    "*": _on_numbers(lambda left, right: clamp(left * right, None, None)),
    "/": _divided,
    "==": _equal,
    "!=": lambda left, right: not _equal(left, right),
    "<": _on_numbers(operator.lt),
    "<=": _on_numbers(operator.le),
    ">": _on_numbers(operator.gt),
    ">=": _on_numbers(operator.ge),
    "min": _on_numbers(min),
    "max": _on_numbers(max),
}
