"""The importer's grammar, set up to read the texts of one part of a game."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tenplus.authoring.hints.hint import Address, Data, Edit
from tenplus.authoring.part_words import value_words
from tenplus.authoring.shapes import shape_at
from tenplus.authoring.spelling import spelled_out
from tenplus.importing import outline
from tenplus.importing.effects import Glossary, Source
from tenplus.importing.effects.words import any_means, vocabulary
from tenplus.importing.language import detect
from tenplus.importing.lines import Place, key
from tenplus.importing.parsing.bullets import find_bullets
from tenplus.importing.parsing.parser import read_move
from tenplus.importing.readers.text import read_text
from tenplus.importing.writing.names import Names
from tenplus.rules.bands import Span
from tenplus.rules.game import Game

_SAMPLE = 600
"""How many characters of the game's own text help to tell the language of a short line."""


class Reader:
    """It keeps the fields and stats that the texts need and the game lacks."""

    def __init__(self, game: Game, part: Address, move: str, texts: Iterable[str]) -> None:
        """`move` is the id of the part, if it is a move."""
        self.game, self.part, self.move = game, part, move
        sources = [Source(text, move) for text in texts]
        self.language = detect(" ".join([*(source.text for source in sources), _sample(game)]))
        self._known = _known(game, self.language.code)
        self.names = Names(self.language, game)
        self.glossary = self._known.glossary.fork(self._new_name)
        self.names.sheet, self.names.table = self.glossary.sheet, self.glossary.table
        self.glossary.learn(sources)

    def _new_name(self, word: str) -> str:
        name = self.names.new_name(word)
        while name in self._known.names:
            name = self.names.new_name(f"{name}_2")
        return name

    def outline_of(self, text: str, bands: outline.Bands) -> outline.Move:
        """Some text as one move: its passages, its roll, its lists and its results."""
        lines = find_bullets(read_text("", text), self.language)
        stats = {key(name) for id, stat in self.game.pack.stats.items() for name in (id, stat.label)}
        section = outline.Section("", Place("", 1), lines)
        if not lines:
            return outline.Move("", section.place, [])
        return read_move(section, self.language, bands, stats)

    def lasts_in(self, text: str) -> set[str]:
        """Which of "forward" and "ongoing" a text says."""
        words = [word for sentence in self.glossary.sentences(text) for word in sentence.words]
        return {lasts for lasts in ("forward", "ongoing") if any_means(words, lasts)}

    def may_not_pick(self, text: str) -> bool:
        """As in "give them a String or choose one", where a step would always have you choose."""
        return bool(self.language.search(r"<or> (?:\w+ )?<choose>", text))

    def in_words(self, at: Address, value: Any) -> list[str]:
        """What would be written at an address of the part."""
        return value_words(self.game, (*self.part, *at), value)

    @property
    def is_read_elsewhere(self) -> bool:
        """Whether other rules ask who has this move, and so may do its work."""
        return self.move in self._known.quoted

    def additions(self, written: Any) -> dict[str, Edit]:
        """What the game must gain for these steps to work, each by the words that tell of it."""
        said = json.dumps(written, ensure_ascii=False)
        found = {
            _told(at, rule): Edit(at, rule)
            for at, rule in self._new_entries().items()
            if re.search(rf'[". ]{at[-1]}["\[ ]', said)
        }
        if not self.game.pack.advantage and re.search(r'"(?:dis)?advantage"', said):
            found["Advantage"] = Edit(("advantage",), True)
        return found

    def is_misread(self, written: Data) -> bool:
        """Whether a step is likelier the grammar's mistake than what the words mean.

        So is a guess that cannot tell who is meant, and a new field with the name of something else in
        the game, such as a tag.
        """
        if "offer" in written and "whom" in written["do"][0].get("ask", ()) and self._names_nobody(written):
            return True
        stem = self.glossary.vocabulary.stem
        added = [edit for edit in self.additions(written).values() if edit.at[0] in ("sheet", "table")]
        return any(stem(_label(edit.at, edit.value)) in self._known.stems for edit in added)

    def _names_nobody(self, offer: Data) -> bool:
        words = self.glossary.vocabulary.words(offer["offer"])
        return not any_means(words, "someone", "they", "them", "allies", "everyone")

    def _new_entries(self) -> dict[Address, Data]:
        known = self._known.glossary
        entries: dict[Address, Data] = {
            ("stats", name): {"label": label} for name, label in self.names.stats.items()
        }
        entries |= {
            ("sheet", name): rule for name, rule in self.names.sheet.items() if name not in known.sheet
        }
        return entries | {("table", name): rule for name, rule in self.names.table.items()}


def spelled_move(written: Data) -> Data:
    move: Data = spelled_out(shape_at(("moves", "any")), written)
    return move


def spelled_steps(written: list[Any]) -> list[Data]:
    steps: list[Data] = spelled_move({"do": written})["do"]
    return steps


def three_bands(spans: list[Span]) -> outline.Bands:
    """The grammar knows a miss, a weak hit and a strong one. A game's second lowest band is its weak hit."""
    if len(spans) < 3:
        return outline.Bands()
    weak = sorted(spans, key=lambda span: span.low)[1]
    is_closed = abs(weak.low) + abs(weak.high) < float("inf")
    return outline.Bands(int(weak.low), int(weak.high)) if is_closed else outline.Bands()


def _label(at: Address, rule: Data) -> str:
    return str(rule.get("label") or at[-1]).strip("_")


def _told(at: Address, rule: Data) -> str:
    kind = {"stats": "the stat", "table": "the shared pool", "sheet": "the field"}[str(at[0])]
    return f"{kind} {_label(at, rule)[:1].upper()}{_label(at, rule)[1:]}"


@dataclass(frozen=True)
class _Known:
    glossary: Glossary
    names: set[str]
    """Those that a new field may not have."""
    stems: set[str]
    """Of every word in the names of the game's fields, things and amounts."""
    quoted: set[str]
    """The ids that its expressions name."""


@lru_cache(maxsize=4)
def _known(game: Game, language: str) -> _Known:
    own = {name: game.fields["pc"][name] for name in game.field_owners if name in game.fields["pc"]}
    glossary = Glossary(
        language,
        str,
        game,
        is_in_place=True,
        bands=tuple(band.id for band in game.bands()),
        sheet={name: rule.model_dump(by_alias=True, exclude_unset=True) for name, rule in own.items()},
    )
    holders = defaultdict(list)
    for id, move in game.moves.items():
        holders[move.hold_name].append(id)
    for label, ids in holders.items():
        glossary.name_hold(label, ids)
    rules = [(name, rule) for rules in game.fields.values() for name, rule in rules.items()]
    names = {*(name for name, _ in rules), *game.words, *game.lookups, *game.pack.advances}
    labels = [*(f"{name} {rule.label}" for name, rule in rules), *game.pack.kinds, *game.pack.amounts]
    stems = {vocabulary(language).stem(word) for word in re.findall(r"[^\W_]+", " ".join(labels))}
    quoted = set(re.findall(r"'([\w-]+)'", json.dumps(game.data, ensure_ascii=False)))
    return _Known(glossary, names, stems, quoted)


def _sample(game: Game) -> str:
    return " ".join(move.trigger for move in game.moves.values())[:_SAMPLE]
