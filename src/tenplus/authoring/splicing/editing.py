"""One file's text, changed to say other data. Whatever has not changed is copied sign for sign."""

import re
import textwrap
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tenplus.authoring.editing import Data, found_at, identical
from tenplus.authoring.parsing import FILE
from tenplus.authoring.shapes import entries
from tenplus.authoring.splicing.pairing import paired_items, paired_keys
from tenplus.authoring.splicing.spans import Entry, Node, Spans
from tenplus.authoring.splicing.writing import indented, on_one_line
from tenplus.rules.problems import PackError
from tenplus.rules.yaml_io import dump_yaml, parse_yaml

#: What is in brackets stays so while it is this short, or has grown by little.
_SHORT, _LITTLE = 100, 40
#: A key of a map, or a position in a list.
Key = str | int


def with_aliases_written_out(spans: Spans, old: Data, new: Data | None) -> Spans:
    """An alias would follow a change to its anchor, so it gets the old value. With no `new`, they all do."""
    if spans.root is None or "*" not in spans.text or "&" not in spans.text:
        return spans
    values: dict[str, str] = {}
    pieces, done = [], 0
    for address, node in spans.root.walk():
        if node.kind == "alias" and node.anchor in values:
            pieces += [spans.text[done : node.start], values[node.anchor]]
            done = node.end
        elif node.kind != "alias" and node.anchor:
            values.pop(node.anchor, None)
            if new is None or not identical(found_at(old, address), found_at(new, address)):
                values[node.anchor] = on_one_line(found_at(old, address))
    return Spans("".join(pieces) + spans.text[done:]) if pieces else spans


@dataclass(frozen=True)
class Splice:
    spans: Spans
    departed: Mapping[str, str]
    """By its key, the text of each entry that has left its place."""
    is_careful: bool = False
    """Write new values on one line, and no comment so far in that a block of text could swallow it."""

    def whole(self, old: Data, new: Data) -> str:
        text, root = self.spans.text, self.spans.root
        if root is None or not (root.is_block and _can_enter(root, old, new)):
            return self.spans.all_comments() + dump_yaml(new)
        start, end = self.spans.line_start(root.entries[0].start), self.spans.line_end(root.end)
        return text[:start] + self._block(root, old, new, start) + text[end:]

    # Without brackets

    def _block(self, node: Node, old: Any, new: Any, start: int) -> str:
        """The node's lines, from `start`. Each entry keeps the comments and blank lines above it."""
        margin = self.spans.column(node.entries[0].start)
        leads = self._leads(node, start, margin)
        olds, pairs = list(entries(old)), _pairs(old, new)
        orphans = _orphans(leads, pairs)
        is_spaced = any(lead.startswith("\n") for lead in leads[1:])
        chunks: list[str] = []
        for (key, value), was in zip(entries(new), pairs, strict=True):
            if was is None:
                gap = "\n" if is_spaced and chunks and isinstance(value, dict) else ""
                chunks.append(gap + self._fresh(key, value, margin))
            else:
                lines = self._entry(node.entries[was], olds[was], (key, value), margin)
                chunks.append(orphans.pop(was, "") + leads[was] + lines)
        left_over = "".join(orphans.values()).rstrip("\n")
        return "\n".join([*chunks, left_over] if left_over else chunks)

    def _leads(self, node: Node, start: int, margin: int) -> list[str]:
        leads = []
        for entry in node.entries:
            lead = self.spans.text[start : max(start, self.spans.line_start(entry.start))]
            leads.append(re.sub(r"(?m)^ *#", " " * margin + "#", lead) if self.is_careful else lead)
            start = self.spans.line_end(entry.value.end) + 1
        return leads

    def _entry(self, entry: Entry, was: tuple[Key, Any], now: tuple[Key, Any], margin: int) -> str:
        (old_key, old), (key, new), node = was, now, entry.value
        text, end = self.spans.text, self.spans.line_end(node.end)
        head, done = " " * margin, entry.start
        if entry.key and key != old_key:
            head, done = head + on_one_line(key), entry.key.end
        if identical(old, new):
            return head + text[done:end]
        if _can_enter(node, old, new) and node.is_block:
            return head + self._entered(entry, done, old, new)
        inner = self._in_brackets(node, old, new) if _can_enter(node, old, new) else ""
        if 0 < len(inner) <= max(_SHORT, node.end - node.start + _LITTLE):
            return head + text[done : node.start] + inner + text[node.end : end]
        return self._with_comments(entry, self._fresh(key, new, margin), margin)

    def _entered(self, entry: Entry, done: int, old: Any, new: Any) -> str:
        first, text = entry.value.entries[0].start, self.spans.text
        below = self.spans.line_end(entry.start) + 1
        if first < below:  # it starts on the line of its dash
            return text[done:first] + self._block(entry.value, old, new, first).lstrip()
        return text[done:below] + self._block(entry.value, old, new, below)

    def _with_comments(self, entry: Entry, lines: str, margin: int) -> str:
        """An entry that is written afresh keeps the comment on its first line, and the rest go above it."""
        start = entry.key.end if entry.key else entry.start
        comments = self.spans.comments(start, self.spans.line_end(entry.value.end), entry.value)
        first, newline, rest = lines.partition("\n")
        can_take_one = not newline or first.endswith((":", " |-"))
        if comments and comments[0][0] < self.spans.line_end(entry.start) and can_take_one:
            first += comments.pop(0)[1]
        above = "".join(f"{' ' * margin}{comment.strip()}\n" for _, comment in comments)
        return above + first + newline + rest

    def _fresh(self, key: Key, value: Any, margin: int) -> str:
        if isinstance(key, int):
            text = f"- {on_one_line(value)}" if self.is_careful else _item(value)
        elif self.is_careful:
            text = f"{on_one_line(key)}: {on_one_line(value)}"
        else:
            text = self._arrived(key, value) or dump_yaml({key: value})
        return indented(text.rstrip("\n"), margin)

    def _arrived(self, key: str, value: Any) -> str:
        """The text of an entry that has come from elsewhere, or that holds one which has."""
        if not isinstance(value, dict):
            return ""
        if text := self.departed.get(key):
            with suppress(PackError):  # it has an alias, whose anchor stayed behind
                old = parse_yaml(text, FILE).data
                return Splice(Spans(text), {}).whole(old, {key: value})
        if self.departed.keys().isdisjoint(value):
            return ""
        return "\n".join([f"{on_one_line(key)}:", *(self._fresh(*inner, 2) for inner in value.items())])

    # In brackets

    def _in_brackets(self, node: Node, old: Any, new: Any) -> str:
        """Empty if it would lose a comment."""
        text = self.spans.text
        starts, ends = [entry.start for entry in node.entries], [entry.value.end for entry in node.entries]
        if text[node.end - 1] not in "]}" or node.end == ends[-1]:  # as in [a: b]
            return ""
        olds, pairs = list(entries(old)), _pairs(old, new)
        gaps = [text[end:start] for end, start in zip(ends, starts[1:], strict=False)]
        is_in_place = pairs == list(range(len(olds)))
        if not is_in_place and self.spans.comments(node.start, node.end, node):
            return ""
        result = text[node.start : starts[0]]
        for n, ((key, value), was) in enumerate(zip(entries(new), pairs, strict=True)):
            result += "" if n == 0 else gaps[n - 1] if n <= len(gaps) else ", "
            if was is not None and (is_in_place or olds[was][0] == key or isinstance(key, int)):
                item = self._item_in_brackets(node.entries[was], olds[was], (key, value))
            else:
                item = on_one_line(value) if isinstance(key, int) else on_one_line({key: value})[1:-1]
            if not item:
                return ""
            result += item
        return result + text[ends[-1] : node.end]

    def _item_in_brackets(self, entry: Entry, was: tuple[Key, Any], now: tuple[Key, Any]) -> str:
        (old_key, old), (key, new), node, text = was, now, entry.value, self.spans.text
        head = text[entry.start : node.start]
        if entry.key and (key != old_key or node.start == node.end):
            head = f"{on_one_line(key)}: "
        if identical(old, new):
            return head + text[node.start : node.end]
        if _can_enter(node, old, new) and (inner := self._in_brackets(node, old, new)):
            return head + inner
        return "" if self.spans.comments(node.start, node.end, node) else head + on_one_line(new)


def _item(value: Any) -> str:
    """As an item of a list, with its dash at the margin."""
    # The second item keeps a list of one word from being written in brackets.
    lines = textwrap.dedent(dump_yaml([value, {}]))
    return lines.rstrip("\n").rpartition("\n")[0]


def _can_enter(node: Node, old: Any, new: Any) -> bool:
    """A map that borrows keys with << does not write those that it has."""
    if not (node.entries and new and type(old) is type(new)):
        return False
    return node.kind == "list" or node.keys == list(old)


def _pairs(old: Any, new: Any) -> list[int | None]:
    return paired_keys(old, new) if isinstance(old, dict) else paired_items(old, new)


def _orphans(leads: list[str], pairs: list[int | None]) -> dict[int, str]:
    """The comments above entries that have gone, by the next entry that stays. Each may head a section."""
    orphans: dict[int, str] = {}
    staying, waiting = set(pairs), ""
    for n, lead in enumerate(leads):
        if n in staying:
            orphans[n], waiting = waiting, ""
        elif "#" in lead:
            waiting += lead
    return orphans | {len(leads): waiting}
