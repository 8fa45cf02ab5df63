"""The pack's small expression language, parsed to a tree. Nothing here evaluates one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

from tenplus.rules.decoding import plain_dashes, plain_if_an_id, plain_marks

MAX_LENGTH = 1000
MAX_DEPTH = 40

Expression: TypeAlias = str | int | bool

#: These take a list, and may take an expression too, which is worked out for each item as `it`.
OVER_LISTS = ("sum", "highest", "lowest")
#: Each function, with how many values it needs.
FUNCTIONS = {"count": 1, "first": 1, "min": 2, "max": 2, **dict.fromkeys(OVER_LISTS, 1)}
_CONSTANTS = {"true": True, "false": False, "nobody": None}
_POWER = {"if": 1, "where": 2, "or": 3, "and": 4, "+": 7, "-": 7, "*": 8, "/": 8, ".": 10, "[": 10}
_POWER |= dict.fromkeys(("==", "!=", "<", "<=", ">", ">=", "has"), 6)
KEYWORDS = frozenset({"if", "else", "where", "or", "and", "not", "has", *_CONSTANTS})
_TOKEN = re.compile(r"\s*([0-9]+|[^\W\d]\w*|'[^']*'|\"[^\"]*\"|[=!<>]=|\S)")
PLACEHOLDER = re.compile(r"\{\{|\{([^{}]+)\}")
_DICE = re.compile(r"[-+ 0-9]*(?:[bw]\[[0-9]*)?[dwktкд][0-9]+(?:[kd][hl]?[0-9]*)?\b", re.IGNORECASE)


class ExpressionError(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Node:
    """`value` is the constant, the name, the attribute, the function or the operator."""

    kind: Literal["constant", "name", "attribute", "index", "call", "operator", "list"]
    value: str | int | bool | None
    parts: tuple["Node", ...] = ()

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.walk()


@lru_cache(maxsize=8192, typed=True)
def parse(source: Expression) -> Node:
    if not isinstance(source, str):
        return Node("constant", source)
    if len(source) > MAX_LENGTH:
        raise ExpressionError(f"it is longer than the limit of {MAX_LENGTH} characters")
    parser = _Parser(list(_tokens(source)))
    node = parser.expression(0, 0)
    if parser.peek():
        hint = " (compare with ==)" if parser.peek() == "=" else ""
        raise ExpressionError(f"“{parser.peek()}” is out of place{hint}")
    return node


@lru_cache(maxsize=8192, typed=True)
def names_in(source: Expression, *, attributes: bool = True) -> frozenset[str]:
    """Every name that an expression reads, with or without those after a dot."""
    kinds = ("name", "attribute") if attributes else ("name",)
    return frozenset(str(node.value) for node in parse(source).walk() if node.kind in kinds)


def is_dice(source: object) -> bool:
    """Whether a part of an amount is written as dice, like d4 or "{level}d4", and not as an expression."""
    return isinstance(source, str) and bool(_DICE.match(PLACEHOLDER.sub("1", plain_dashes(source))))


def placeholders(text: str) -> list[str]:
    """The expressions in braces within a text. "{{" is a plain brace."""
    return [match[1] for match in PLACEHOLDER.finditer(text) if match[1]]


def word_spans(source: str) -> Iterator[tuple[int, int]]:
    """Where each name, attribute and quoted text lies in an expression, with its quotes."""
    tokens = list(_TOKEN.finditer(plain_marks(source)))
    texts = ["", *(token[1] for token in tokens), ""]
    for token, before, text, after in zip(tokens, texts, texts[1:], texts[2:], strict=False):
        is_a_name = text.isidentifier() and (before == "." or (text not in KEYWORDS and after != "("))
        if is_a_name or (len(text) > 1 and text[0] in "'\""):
            yield token.span(1)


def _tokens(source: str) -> Iterator[str]:
    """Any dash is a minus and any quote a quote, but what lies between quotes stays as written."""
    for found in _TOKEN.finditer(plain_marks(source)):
        token = found[1]
        if len(token) > 1 and token[0] in "'\"":
            quoted = source[found.start(1) + 1 : found.end(1) - 1]
            token = token[0] + plain_if_an_id(quoted) + token[0]
        yield token


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens[::-1]

    def peek(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def take(self, expected: str = "") -> str:
        if expected and self.peek() != expected:
            raise ExpressionError(f"“{expected}” is missing")
        if not self.tokens:
            raise ExpressionError("it ends too soon")
        return self.tokens.pop()

    def expression(self, floor: int, depth: int) -> Node:
        left = self.operand(depth)
        while _POWER.get(self.peek(), 0) > floor:
            depth = _deeper(depth)
            operator = self.take()
            if operator == ".":
                if not (name := self.take()).isidentifier():
                    raise ExpressionError("a name must follow the dot")
                left = Node("attribute", name, (left,))
            elif operator == "[":
                left = Node("index", None, (left, self.expression(0, depth)))
                self.take("]")
            elif operator == "if":
                test = self.expression(_POWER["if"], depth)
                self.take("else")
                left = Node("operator", "if", (left, test, self.expression(0, depth)))
            else:
                left = Node("operator", operator, (left, self.expression(_POWER[operator], depth)))
        return left

    def operand(self, depth: int) -> Node:
        depth = _deeper(depth)
        token = self.take()
        if token == "(":
            inner = self.expression(0, depth)
            self.take(")")
            return inner
        if token == "[":
            return self.listing(depth)
        if token == "not":
            return Node("operator", "not", (self.expression(5, depth),))
        if token in ("-", "+"):
            return Node("operator", token, (Node("constant", 0), self.expression(9, depth)))
        if constant := _constant(token):
            return constant
        if not token.isidentifier() or token in KEYWORDS:
            raise ExpressionError(f"“{token}” is out of place")
        return self.call(token, depth) if self.peek() == "(" else Node("name", token)

    def call(self, name: str, depth: int) -> Node:
        if name not in FUNCTIONS:
            raise ExpressionError(f"{name} is not one of the functions {', '.join(FUNCTIONS)}")
        arguments = []
        for position in range(FUNCTIONS[name]):
            self.take("," if position else "(")
            arguments.append(self.expression(0, depth))
        if name in OVER_LISTS and self.peek() == ",":
            self.take()
            arguments.append(self.expression(0, depth))
        self.take(")")
        return Node("call", name, tuple(arguments))

    def listing(self, depth: int) -> Node:
        items: tuple[Node, ...] = ()
        while self.peek() not in ("]", ""):
            if items:
                self.take(",")
            items += (self.expression(0, depth),)
        self.take("]")
        return Node("list", None, items)


def _constant(token: str) -> Node | None:
    """The number, quoted text or fixed word that a token is, if it is one."""
    if token.isascii() and token.isdigit():
        if len(token) > 6:
            raise ExpressionError(f"{token} is too large a number")
        return Node("constant", int(token))
    if len(token) > 1 and token[0] in "'\"":
        return Node("constant", token[1:-1])
    if token in _CONSTANTS:
        return Node("constant", _CONSTANTS[token])
    return None


def _deeper(depth: int) -> int:
    if depth >= MAX_DEPTH:
        raise ExpressionError(f"it is nested deeper than the limit of {MAX_DEPTH}")
    return depth + 1
