"""The fields that a sheet declares, in the pack's language."""

import copy
import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from tenplus.importing.character_language import character_language, word_for
from tenplus.importing.character_outline import SheetField
from tenplus.importing.lines import Place, key
from tenplus.importing.outline import Note, Outline, Playbook
from tenplus.importing.writing.names import Names, slug

Data = dict[str, Any]

MAX_LABEL, MAX_TEXT, MAX_CHOICES = 300, 8000, 100
_MOST_BOXES = 12
_TYPES: dict[str, Data] = {
    "flag": {"type": "flag"},
    "text": {"type": "text"},
    "long text": {"type": "text", "long": True},
    "list": {"type": "list"},
    "one of": {"type": "text"},
    "some of": {"type": "list", "show": "boxes"},
    "conditions": {"type": "list", "show": "boxes", "npc": True},
}


def by_id(texts: list[str]) -> dict[str, str]:
    """Choices, each under an id made from its first words."""
    found: dict[str, str] = {}
    for text in texts[:MAX_CHOICES]:
        found[slug(text, found, words=4)] = text[:MAX_LABEL]
    return found


def filled(data: Data) -> Data:
    return {part: value for part, value in data.items() if value}


@dataclass
class FieldWriter:
    """Declares each field once, in `names`. What differs between playbooks goes in their `values`."""

    outline: Outline
    names: Names
    npc: Data = field(default_factory=dict)
    values: dict[str, Data] = field(default_factory=lambda: defaultdict(dict))
    questions: dict[str, Data] = field(default_factory=lambda: defaultdict(dict))
    """Both by the playbook's name."""
    _users: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """By a field's id, the playbooks that have it. An empty name is the whole game."""

    def declare_all(self) -> None:
        """Call it before the moves are written, so that their steps find these fields."""
        for each in self.outline.fields:
            self.declare(each)
        owned = [(each, book) for book in self.outline.playbooks for each in book.fields]
        ids = [self.declare(each, book) for each, book in owned]
        # Only now is it known which sizes differ, and then each playbook says its own.
        for id, (each, book) in zip(ids, owned, strict=True):
            if id in self.names.sheet:
                self._fit(id, each, book)

    def declare(self, wanted: SheetField, book: Playbook | None = None) -> str:
        """The field's id. It is added to the sheet unless the game has it already."""
        id = self.names.field_id(wanted.name) or self.names.field_id(wanted.label)
        is_new = id is None or not self._is_same_type(id, wanted)
        if id is None or is_new:
            id = self._add(wanted, book)
        self._users[id].add(book.name if book else "")
        if book and id in self.names.sheet:
            self._fit(id, wanted, book)
        elif book and not is_new:
            self._fit_inherited(id, wanted, book)
        return id

    def take_own(self) -> dict[str, Data]:
        """By playbook, the fields that nothing else uses. They leave the sheet that everyone has."""
        own: dict[str, Data] = defaultdict(dict)
        if len(self.outline.playbooks) < 2 and not self.names.base:
            return own
        basic = (line.text for move in self.outline.moves if not move.playbook for line in move.source)
        spoken_of = {key(word) for text in basic for word in text.split()}
        for id, users in self._users.items():
            is_for_some = "" not in users and len(users) < max(2, len(self.outline.playbooks))
            if is_for_some and id in self.names.sheet and key(id) not in spoken_of:
                rule = self.names.sheet.pop(id)
                for name in users:
                    own[name][id] = copy.deepcopy(rule)
        return own

    def _is_same_type(self, id: str, wanted: SheetField) -> bool:
        rule = self.names.sheet.get(id)
        return rule is None or bool(rule.get("type") == _TYPES.get(wanted.kind, {}).get("type"))

    def rule(self, wanted: SheetField, book: Playbook | None = None) -> Data:
        rule = {"label": wanted.label[:60]} | _TYPES.get(wanted.kind, {})
        rule |= filled({"about": wanted.about[:MAX_TEXT], "choices": by_id(wanted.choices)})
        if "type" not in rule:
            rule |= self._number(wanted, book)
        elif wanted.start and not book and rule["type"] != "list":
            rule["default"] = _start(wanted, rule)
        if wanted.owner == "both":
            rule["npc"] = True
        return rule

    def _add(self, wanted: SheetField, book: Playbook | None) -> str:
        rule = self.rule(wanted, book)
        holder = {"npc": self.npc, "table": self.names.table}.get(wanted.owner, self.names.sheet)
        id = self.names.new_field(wanted.name or wanted.label, wanted.label, [*self.npc, *self.names.table])
        holder[id] = rule
        return id

    def _number(self, wanted: SheetField, book: Playbook | None) -> Data:
        rule: Data = {} if wanted.least is None else {"min": wanted.least}
        if wanted.most is not None:
            rule["max"] = self._most(wanted, book)
        if wanted.kind == "pool" and wanted.most is not None:
            rule |= {"default": rule["max"], "show": "pool"}
        elif wanted.kind == "track" and 0 < (wanted.most or 0) <= _MOST_BOXES:
            rule["show"] = "boxes"
        if isinstance(wanted.start, int) and not book:
            rule["default"] = int(wanted.start)
        return rule

    def _most(self, wanted: SheetField, book: Playbook | None) -> int | str:
        if not wanted.plus_stat:
            return wanted.most or 0
        return f"{wanted.most} + {self._added(wanted, book)}"

    def _added(self, wanted: SheetField, book: Playbook | None) -> str:
        """A stat, or else a number that a new character is asked for, such as the score behind a stat."""
        is_abbreviation = len(wanted.plus_stat) == 3
        if id := (self.names.stat if is_abbreviation else self.names.known_stat)(wanted.plus_stat):
            return id
        id = self.declare(SheetField(wanted.plus_stat, "number"))
        self.questions[book.name if book else ""][id] = {"number": wanted.plus_stat[:60], "max": 99}
        return id

    def _fit(self, id: str, wanted: SheetField, book: Playbook) -> None:
        """Give a playbook its own start and size for a field."""
        rule = self.names.sheet[id]
        if wanted.start and rule.get("type") != "list" and rule.get("default") != _start(wanted, rule):
            self.values[book.name][id] = _start(wanted, rule)
        if wanted.choices and (rule.get("choices") or rule.get("show")):
            rule["choices"] = rule.get("choices", {}) | by_id(wanted.choices)
        if wanted.most is not None and "type" not in rule and self._most(wanted, book) != rule.get("max"):
            self.values[book.name][self._size_field(id, rule, wanted)] = wanted.most

    def _size_field(self, id: str, rule: Data, wanted: SheetField) -> str:
        """The field for a size that differs between playbooks. It starts at the size first met."""
        size, plus, stat = str(rule.get("max", wanted.most)).partition(" + ")
        if size in self.names.sheet:
            return size
        label = word_for("maximum", self.outline.language).format(rule["label"])
        name = self.names.new_field(f"max {id}", label)
        self.names.sheet[name] = {"label": label, "default": int(size), "show": "setup"}
        if rule.get("show") == "pool" and rule.get("default") == rule["max"]:
            rule["default"] = name + plus + stat
        rule["max"] = name + plus + stat
        return name

    def _fit_inherited(self, id: str, wanted: SheetField, book: Playbook) -> None:
        """The base game's field keeps its rule, so only a plain start or size can be given."""
        rule = self.names.base.fields["pc"].get(id) if self.names.base else None
        if rule is None or (wanted.start is None and wanted.most in (None, rule.max)):
            return
        fits = rule.type == ("text" if isinstance(wanted.start, str) else "number")
        if wanted.start is not None and fits and not (rule.is_derived or rule.choices):
            self.values[book.name][id] = wanted.start
            return
        size = self.names.base.fields["pc"].get(str(rule.max)) if self.names.base else None
        if size and wanted.most and not (size.is_derived or wanted.start or wanted.plus_stat):
            self.values[book.name][str(rule.max)] = wanted.most
            return
        said = wanted.start or "+".join(filter(None, [str(wanted.most), wanted.plus_stat]))
        message = f"{book.name} has {wanted.label} {said}. The game has its own rule for that, which is kept."
        self.outline.notes.append(Note("doubt", message, book.place or Place("", 1)))

    def penalties(self, moves: dict[str, str]) -> list[Data]:
        """What conditions do to rolls. `moves` has the id of each move that rolls, by the key of its name."""
        declared = [*self.outline.fields, *(each for book in self.outline.playbooks for each in book.fields)]
        changes = {}
        for each in declared:
            id = self.names.field_id(each.label)
            choices = self.names.sheet.get(id or "", {}).get("choices", {})
            for choice, name in choices.items():
                if change := self._penalty(each.penalties.get(name, ""), f"{id} has '{choice}'", moves):
                    changes[id, choice] = {"label": name.replace("{", "{{"), **change}
        return list(changes.values())

    def _penalty(self, text: str, marked: str, moves: dict[str, str]) -> Data:
        language = character_language(self.outline.language)
        found = language.match(r"(?:<gain> )?(?:(-[1-3])(?: <ongoing>)?|<disadvantage>) \w+ ", text)
        if not found:
            return {}
        said = text[found.end() :]
        stats = [id for word in re.findall(r"\w+", said) if (id := self.names.known_stat(word))]
        named = [id for name, id in moves.items() if name and name in key(said)]
        if not (stats or named):
            return {}
        self.names.advantage |= not found[1]
        size = {"plus": int(found[1])} if found[1] else {"advantage": -1}
        if named:
            return {"if": marked, "moves": named, **size}
        rolled = " or ".join(f"stat == '{id}'" for id in stats)
        return {"if": f"{marked} and ({rolled})", **size}


def _start(wanted: SheetField, rule: Data) -> Any:
    """A starting value as its field keeps it: a choice by its id."""
    if rule.get("type") == "flag":
        return bool(wanted.start)
    if rule.get("type") != "text":
        return wanted.start if isinstance(wanted.start, int) else 0
    ids = {label: id for id, label in rule.get("choices", {}).items()}
    return ids.get(wanted.start, str(wanted.start)[: MAX_TEXT if rule.get("long") else MAX_LABEL])
