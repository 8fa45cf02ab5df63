"""Where each value lies in a YAML text, and where the comments between them are."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from tenplus.rules.decoding import plain_if_an_id
from tenplus.rules.problems import Address
from tenplus.rules.yaml_io import events_in

_COMMENT = re.compile(r" *#.*")
_UP_TO_A_DASH = re.compile(r"(?:\s|#.*|[&!]\S*)*")
_KINDS = {
    "ScalarEvent": "scalar",
    "AliasEvent": "alias",
    "SequenceStartEvent": "list",
    "MappingStartEvent": "map",
}


@dataclass(slots=True)
class Node:
    """From `start`, which is at its anchor if it has one, to just after its last sign."""

    kind: str
    start: int
    end: int
    anchor: str | None
    word: str = ""
    """A scalar's text."""
    is_block: bool = False
    """A map or list without brackets, or a scalar that starts with | or >."""
    entries: list["Entry"] = field(default_factory=list)

    @property
    def keys(self) -> list[str]:
        return [plain_if_an_id(entry.key.word) for entry in self.entries if entry.key]

    def walk(self, at: Address = ()) -> Iterator[tuple[Address, "Node"]]:
        """Itself and the values within it, in the order written."""
        yield at, self
        keys: Sequence[str | int] = self.keys or range(len(self.entries))
        for key, entry in zip(keys, self.entries, strict=True):
            yield from entry.value.walk((*at, key))


@dataclass(slots=True)
class Entry:
    """An item of a list has no `key`, and starts at its dash."""

    start: int
    key: Node | None
    value: Node


class Spans:
    def __init__(self, text: str) -> None:
        self.text = text
        self._events = iter(events_in(text))
        first = next((event for event in self._events if type(event).__name__ in _KINDS), None)
        self.root = self._node(first) if first else None

    def line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def line_end(self, at: int) -> int:
        end = self.text.find("\n", at)
        return len(self.text) if end < 0 else end

    def column(self, at: int) -> int:
        return at - self.line_start(at)

    def entry_text(self, address: tuple[str, ...]) -> str:
        """An entry as a text of its own. It is empty for one that lies in brackets, or behind an alias."""
        node = self.root
        for key in address:
            if node is None or not node.is_block or key not in node.keys:
                return ""
            entry = node.entries[node.keys.index(key)]
            node = entry.value
        lines = self.text[entry.start : self.line_end(entry.value.end)]
        return re.sub(rf"\n {{1,{max(self.column(entry.start), 1)}}}", "\n", lines) if address[1:] else lines

    def comments(self, start: int, end: int, node: Node) -> list[tuple[int, str]]:
        """Each comment in a stretch that holds this node, with its place and the spaces before it."""
        found = []
        for scalar in (*_scalars(node), Node("scalar", end, end, None)):
            # A block of text can have a comment on the line of its | or >.
            until = self.line_end(scalar.start) if scalar.is_block else scalar.start
            found += [(match.start(), match[0]) for match in _COMMENT.finditer(self.text, start, until)]
            start = max(scalar.end, until)
        return found

    def all_comments(self) -> str:
        found = self.comments(0, len(self.text), self.root or Node("map", 0, 0, None))
        return "".join(f"{comment.strip()}\n" for _, comment in found)

    def _node(self, event: Any) -> Node:
        node = Node(_KINDS[type(event).__name__], event.start_mark.index, event.end_mark.index, event.anchor)
        if node.kind == "scalar":
            node.word, node.is_block = event.value, event.style in ("|", ">")
            if node.is_block:
                node.end = node.start + len(self.text[node.start : node.end].rstrip())
        elif node.kind != "alias":
            node.is_block = not event.flow_style
            self._fill(node)
        return node

    def _fill(self, node: Node) -> None:
        reached = node.start
        while type(event := next(self._events)).__name__ in _KINDS:
            first = self._node(event)
            if node.kind == "map":
                entry = Entry(first.start, first, self._node(next(self._events)))
            else:
                dash = _UP_TO_A_DASH.match(self.text, reached) if node.is_block else None
                entry = Entry(dash.end() if dash else first.start, None, first)
            node.entries.append(entry)
            reached = entry.value.end
        node.end = reached if node.is_block else event.end_mark.index


def _scalars(node: Node) -> Iterator[Node]:
    if node.kind == "scalar":
        yield node
    for entry in node.entries:
        if entry.key:
            yield entry.key
        yield from _scalars(entry.value)
