"""Expressions, compiled once to functions of whatever gives their names a meaning."""

import operator
from collections.abc import Callable, Sized
from functools import lru_cache, partial
from itertools import filterfalse
from typing import Protocol, TypeAlias

from tenplus.engine.expressions.values import RuleError, clamp, items, matching, number
from tenplus.engine.records import Value
from tenplus.rules.expressions import Expression, Node, parse


class Names(Protocol):
    def name(self, name: str) -> Value: ...
    def attribute(self, of: Value, name: str) -> Value: ...
    def about(self, item: str) -> "Names": ...
    def spend(self, steps: int) -> None: ...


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
    left, *rest = map(compile_node, node.parts)
    if node.kind == "attribute":
        return lambda names: names.attribute(left(names), word)
    if node.kind == "index":
        return lambda names: _entry(names, left(names), rest[0](names))
    if word == "where":
        return partial(_where, left, rest[0], _size(node.parts[1]))
    if word in _BINARY:
        return partial(_combined, _BINARY[word], left, rest[0])
    return partial(_LOGICAL[word], left, *rest)


def _size(node: Node) -> int:
    return sum(1 for _ in node.walk())


def _where(among: Compiled, test: Compiled, test_size: int, names: Names) -> Value:
    candidates = items(among(names))
    names.spend(test_size * len(candidates))
    return tuple([item for item in candidates if test(names.about(item))])


def _combined(
    combine: Callable[[Value, Value], Value], left: Compiled, right: Compiled, names: Names
) -> Value:
    first, second = left(names), right(names)
    if isinstance(first, _LISTS) or isinstance(second, _LISTS):
        names.spend(list_steps(items(first), items(second)))
    return combine(first, second)


def _count(value: Value) -> int:
    return int(value) if isinstance(value, int) else len(items(value))


def _entry(names: Names, of: Value, key: Value) -> Value:
    if not isinstance(key, str):
        return None
    if isinstance(of, dict):
        names.spend(list_steps(of))
        return of.get(matching(key, of) or key)
    return names.attribute(of, key)


def _are_numbers(left: Value, right: Value) -> bool:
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
    return left == right or not (left or right)


def _has(left: Value, right: Value) -> bool:
    """Whether the left holds all of the right, whatever its letter case."""
    held, wanted = (set(map(str.casefold, items(side))) for side in (left, right))
    return bool(wanted) and wanted <= held


def _on_numbers(function: Callable[[int, int], int]) -> Callable[[Value, Value], Value]:
    return lambda left, right: function(number(left), number(right))


#: These are given their parts unworked, and work out only those that they need.
_LOGICAL: dict[str, Callable[..., Value]] = {
    "not": lambda part, names: not part(names),
    "count": lambda part, names: _count(part(names)),
    "and": lambda left, right, names: left(names) and right(names),
    "or": lambda left, right, names: left(names) or right(names),
    "if": lambda then, test, otherwise, names: then(names) if test(names) else otherwise(names),
}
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
    "has": _has,
    "min": _on_numbers(min),
    "max": _on_numbers(max),
}
