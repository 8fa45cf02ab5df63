"""What is known of the game that a text belongs to: its stats, moves, fields and nouns."""

import copy
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from tenplus.importing.effects.clauses import Sentence, sentences
from tenplus.importing.effects.move_names import MoveNames
from tenplus.importing.effects.nouns import Kind, Noun, NounFinder, Source
from tenplus.importing.effects.words import Vocabulary, Word, any_means, means_at, vocabulary
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game

Fields = dict[str, dict[str, Any]]
BUILT_IN: tuple[Kind, ...] = ("xp", "hp", "harm", "condition", "stat", "hold")
_LONGEST_LABEL = 3
_OF_THE_GRAMMAR = ("forward", "ongoing", "hold", "advantage", "disadvantage", "extra", "roll")


class Found(NamedTuple):
    noun: Noun
    end: int
    """The index just past its words."""


@dataclass
class Glossary:
    """`sheet` and `table` are the fields of the pack being written. Steps add to them what they need."""

    language: str
    new_name: Callable[[str], str]
    """Makes a name for a new field from a word, unlike any that the pack has."""
    base: Game | None = None
    stats: Mapping[str, str] = field(default_factory=dict)
    """Labels by name, besides the base game's."""
    moves: Mapping[str, str] = field(default_factory=dict)
    """Names by id, besides the base game's."""
    rolling: Container[str] = ()
    """The ids of those that roll."""
    bands: tuple[str, ...] = ("10+", "7-9", "6-")
    """From the best to the worst."""
    own_bands: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Those of each move that has others, by its id."""
    sheet: Fields = field(default_factory=dict)
    table: Fields = field(default_factory=dict)
    advantage: bool = False
    """Set once a step gives Advantage or Disadvantage."""
    armor: str = ""
    """The field that is taken off damage, if the sheet says that it is."""
    guesses: list[Noun] = field(default_factory=list)
    """The nouns that have a field only because an effect names them, for the report."""
    is_in_place: bool = False
    """Its author has put each move where it belongs, so one that everyone has is meant for everyone."""

    def __post_init__(self) -> None:
        self.vocabulary: Vocabulary = vocabulary(self.language)
        inherited = {id: move.name for id, move in self.base.moves.items()} if self.base else {}
        self.move_names = MoveNames({**self.moves, **inherited}, self.vocabulary)
        self._sentences: dict[str, list[Sentence]] = {}
        self._nouns: dict[tuple[str, ...], Noun] = {}
        self._built_in: dict[str, Noun] = {}
        self._boxes: dict[tuple[str, ...], Noun] = {}
        self._name_fields()
        self._name_stats()

    def fork(self, new_name: Callable[[str], str]) -> Self:
        """A copy that can learn nouns and gain fields while this one stays as it is. It is quick to make."""
        other = copy.copy(self)
        other.new_name = new_name
        other.sheet = {name: dict(rule) for name, rule in self.sheet.items()}
        other.table = {name: dict(rule) for name, rule in self.table.items()}
        other.guesses = []
        other._sentences = {}
        other._nouns = dict(self._nouns)
        other._built_in = dict(self._built_in)
        return other

    def name_hold(self, label: str, holders: list[str]) -> None:
        """Know the name that some moves give their hold, such as Readiness."""
        if self._tags_of(label).isdisjoint(_OF_THE_GRAMMAR):
            self._nouns.setdefault(
                self._key(label), Noun(label, "hold", holders[0], holders=frozenset(holders))
            )

    def sentences(self, text: str) -> list[Sentence]:
        if text not in self._sentences:
            self._sentences[text] = sentences(text, self.vocabulary)
        return self._sentences[text]

    def learn(self, sources: Iterable[Source]) -> None:
        """Find the game's own nouns. Call this with the whole sheet before reading any one move."""
        finder = NounFinder(self.vocabulary, self._is_taken)
        for source in sources:
            for sentence in self.sentences(source.text):
                finder.read(sentence, source)
                self._note_hit_points(sentence)
                self._note_armor(sentence)
        for stem, noun in finder.nouns().items():
            self._nouns.setdefault((stem,), noun)

    def noun_at(self, words: list[Word], start: int) -> Found | None:
        found = self._one_noun_at(words, start)
        if found is None or found.noun.kind != "condition" or found.end == len(words):
            return found
        # "The Afraid condition" and "the condition Afraid" are each one noun.
        if found.noun.entry:
            return Found(found.noun, found.end + means_at(words, found.end, "condition"))
        named = self._one_noun_at(words, found.end)
        return named if named and named.noun.entry else found

    def is_one_box(self, noun: Noun) -> bool:
        """Whether it is a field by itself, and no entry of a list."""
        rule = self.rule(noun.field)
        return rule is not None and rule.type == "flag"

    def _one_noun_at(self, words: list[Word], start: int) -> Found | None:
        word = words[start]
        # A box may be named by any word, such as Lead, so it must look like a name or a state.
        boxes = self._boxes if word.text[:1].isupper() or word.means("adjective") else {}
        for end in range(min(start + _LONGEST_LABEL, len(words)), start, -1):
            stems = tuple(word.stem for word in words[start:end])
            if noun := self._nouns.get(stems) or boxes.get(stems):
                return Found(noun, end)
        for kind in BUILT_IN:
            if word.means(kind):
                return Found(self._built_in_noun(kind, word), start + 1)
        return None

    def rolls(self, move: str) -> bool:
        if self.base and move not in self.moves:
            return self.base.moves[move].roll is not None
        return move in self.rolling

    def bands_of(self, move: str) -> tuple[str, ...]:
        """From the best to the worst. With no move, the game's."""
        if self.base and move not in self.moves:
            return tuple(band.id for band in self.base.bands(move))
        return self.own_bands.get(move, self.bands)

    def built_in(self, kind: Kind) -> Noun | None:
        """The game's own XP, hit points, harm or conditions, if it is known to have them."""
        return self._built_in.get(kind)

    def remember(self, noun: Noun, name: str) -> None:
        """Record the field that a noun has been given."""
        placed = replace(noun, field=name)
        self.guesses.append(placed)
        if noun.kind in BUILT_IN:
            self._built_in[noun.kind] = replace(placed, entry="")
        else:
            self._nouns[self._key(noun.label)[:1]] = placed

    def rule(self, name: str) -> FieldRule | None:
        if name in self.sheet:
            return FieldRule.model_validate(self.sheet[name])
        return self.base.fields["pc"].get(name) if self.base else None

    def _built_in_noun(self, kind: Kind, word: Word) -> Noun:
        """All the words for one thing, such as XP and experience, share a field."""
        known = self._built_in.get(kind)
        return known or Noun(
            "" if kind == "hold" else word.text, kind, is_burden=kind in ("harm", "condition")
        )

    def _note_hit_points(self, sentence: Sentence) -> None:
        for word in sentence.words:
            is_a_term = " " in word.text or not word.text.islower()  # Not just "in good health".
            if word.means("hp") and is_a_term and not self.base and (word.stem,) not in self._nouns:
                self._built_in.setdefault("hp", Noun(word.text, "hp"))

    def _note_armor(self, sentence: Sentence) -> None:
        words = sentence.words
        if self.base or not (any_means(words, "harm", "hp") and any_means(words, "lose", "minus")):
            return
        nouns = (self.noun_at(words, at) for at, word in enumerate(words) if word.means("armor"))
        is_a_rule = not any(word.means("not") and not word.means("minus") for word in words)
        fields = [found.noun.field for found in nouns if found and found.noun.kind == "track"]
        if is_a_rule and fields and not self.armor:
            self.armor = fields[0]

    def _is_taken(self, words: list[Word], index: int) -> bool:
        mention = self.move_names.at(words, index)
        return bool(self.noun_at(words, index) or (mention and mention.end - index > 1))

    def _key(self, label: str) -> tuple[str, ...]:
        return tuple(word.stem for word in self.vocabulary.words(label.replace("_", " ")))

    def _name_stats(self) -> None:
        inherited = {id: stat.label for id, stat in self.base.pack.stats.items()} if self.base else {}
        for id, label in {**inherited, **self.stats}.items():
            for name in (id, label):
                self._nouns.setdefault(self._key(name), Noun(label, "stat", id))

    def _name_fields(self) -> None:
        inherited = self.base.pack if self.base else None
        for id, rule in _rules(inherited.table if inherited else {}, self.table).items():
            if rule.type == "number":
                self._name_field(id, Noun(rule.label or id, "pool", id))
        for id, rule in _rules(inherited.sheet if inherited else {}, self.sheet).items():
            if kind := self._kind_of(id, rule):
                is_burden = kind in ("harm", "condition")
                self._name_field(id, Noun(rule.label or id, kind, id, rule.values == "number", is_burden))
                self._name_by_initials(id, rule)
            if kind == "condition":
                for entry, label in rule.choices.items():
                    self._nouns.setdefault(self._key(label), Noun(label, kind, id, entry=entry))
        for id, rule in inherited.sheet.items() if inherited else ():
            self._name_boxes(id, rule)

    def _name_boxes(self, id: str, rule: FieldRule) -> None:
        """Any tick box is marked and cleared as a condition is."""
        if rule.is_derived or rule.edit == "rules":
            return
        listed = rule.choices if (rule.type, rule.show) == ("list", "boxes") else {}
        for entry, label in ({id: rule.label or id} if rule.type == "flag" else listed).items():
            if any(word.is_unknown for word in self.vocabulary.words(label)):
                self._boxes.setdefault(self._key(label), Noun(label, "condition", id, entry=entry))

    def _name_by_initials(self, id: str, rule: FieldRule) -> None:
        """Where the description of Luck Points says "LP", moves may too."""
        initials = "".join(word[0] for word in rule.label.split()).upper()
        if len(initials) > 1 and initials in rule.about:
            self._nouns.setdefault(self._key(initials), self._nouns[self._key(id)])

    def _name_field(self, id: str, noun: Noun) -> None:
        if noun.kind in BUILT_IN:
            self._built_in.setdefault(noun.kind, noun)
        # A sheet's box called "Forward" must not take the word from "+1 forward".
        for name in (noun.label, id):
            if self._tags_of(name).isdisjoint(_OF_THE_GRAMMAR):
                self._nouns.setdefault(self._key(name), noun)

    def _kind_of(self, id: str, rule: FieldRule) -> Kind | None:
        if rule.is_derived or rule.edit == "rules":
            return None
        tags = self._tags_of(id) | self._tags_of(rule.label)
        if rule.type == "number":
            kinds: tuple[Kind, ...] = ("xp", "hp", "harm")
            return next((kind for kind in kinds if kind in tags), "track")
        if rule.type in ("list", "map") and "condition" in tags:
            return "condition"
        return "link" if rule.type in ("list", "map") and rule.of == "people" else None

    def _tags_of(self, name: str) -> frozenset[str]:
        """A translated sheet may go into a game whose fields are in English."""
        readings = [known.words(name.replace("_", " ")) for known in (self.vocabulary, vocabulary("en"))]
        return frozenset().union(*(words[0].tags for words in readings if len(words) == 1))


def _rules(inherited: Mapping[str, FieldRule], own: Fields) -> dict[str, FieldRule]:
    return {**inherited, **{id: FieldRule.model_validate(rule) for id, rule in own.items()}}
