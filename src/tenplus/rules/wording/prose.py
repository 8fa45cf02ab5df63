"""What a move's own words say already, so that a rule is never told twice and never left out.

Words cannot be understood here, only searched. So a rule counts as said when one sentence has all of its
`Marks`, such as "2" and "harm", and the words around them do not tell of some other `Deed`.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from tenplus.rules.wording.deeds import Deed
from tenplus.rules.wording.tokens import STOPS, any_of, tokens_in, words_in

#: Stands for any band, such as 7-9, whose numbers are no amounts.
A_BAND = "band"
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_BAND = re.compile(r"\b\d+(?:\+|[-–−]\d+|[-–−])(?![\w])")
_AN_ORDER = re.compile(r"(?:^|(?<=and )|(?<=, ))(?:take|suffer|mark|gain|hold|lose)\b", re.IGNORECASE)
#: The share of its words that a text has in common with another that says the same.
_GIST = 0.4
#: How many words at the start of a sentence are taken to say what it is about.
_SUBJECT = 8
#: In the languages that the importer reads.
_FOREIGN_COUNTS = {
    "2": words_in("deux zwei dos due dois duas dwa dwie"),
    "3": words_in("trois drei tres tre três trzy"),
}


@dataclass(frozen=True)
class Marks:
    """What a sentence must have in order to say a rule."""

    #: From each of these, one word. They are the game's own, such as a field's label.
    names: tuple[frozenset[str], ...] = ()
    #: The same for English words, such as "choose". A game in another language is let off them.
    english: tuple[frozenset[str], ...] = ()
    number: int | None = None
    #: What an English sentence must do with the first of the marks. It takes the place of `number`.
    deed: Deed | None = None
    #: The names must all be in one clause, as a field and the number that it is measured against are.
    in_one_clause: bool = False
    #: A mark that any sentence will do for, and not only this one.
    nearby: frozenset[str] = frozenset()

    def along_with(self, *english: frozenset[str]) -> "Marks":
        return replace(self, english=(*self.english, *english))


@dataclass(frozen=True)
class _Sentence:
    words: list[str]
    tokens: list[str]

    def does(self, deed: Deed, nouns: frozenset[str]) -> bool:
        if nouns.isdisjoint(self.tokens):  # it is named only as "it"
            return deed.count is not None and self.counts(deed.count, nouns)
        return any(deed.is_at(self.tokens, place) for place, word in enumerate(self.tokens) if word in nouns)

    def has_in_one_clause(self, names: tuple[frozenset[str], ...]) -> bool:
        clauses = [set(words) for _, words in groupby(self.tokens, key=STOPS.__contains__)]
        return any(all(mark & clause for mark in names) for clause in clauses)

    def counts(self, number: int, nouns: frozenset[str]) -> bool:
        """Whether it gives that number. "Mark XP" gives 1, and "2 harm and +1 forward" gives harm only 2."""
        pairs = list(zip(self.words, self.words[1:], strict=False))
        before_it = {first for first, second in pairs if second in nouns and first.isdigit()}
        after_it = {second for first, second in pairs if first in nouns and second.isdigit()}
        if str(number) in (before_it or self.words):
            return True
        if number == 2:
            return "both" in self.words
        return number == 1 and not before_it and not after_it


def _sentences(text: str, *, english: bool) -> Iterator[_Sentence]:
    """With what goes unspoken: an order is about "you", a colon leads to a choice, and "it" looks back."""
    about: list[str] = []
    for each in _SENTENCE_END.split(text):
        tokens = tokens_in(_BAND.sub(A_BAND, each))
        each += " choose" if each.endswith(":") else ""
        words = words_in(_AN_ORDER.sub(r"you \g<0>", _BAND.sub(A_BAND, each)))
        if words[:1] == ["it"]:
            words = [*about, *words]
        else:
            about = [word for word in words[:_SUBJECT] if not word.isdigit()]
        yield _Sentence(words if english else [_foreign(word) for word in words], tokens)


def _foreign(word: str) -> str:
    """The endings of another language are unknown, so a word goes by its first letters."""
    return next((digit for digit, words in _FOREIGN_COUNTS.items() if word in words), word[:4])


class Prose:
    """Some texts, along with those of the `outer` prose."""

    def __init__(self, texts: Iterable[str], outer: "Prose | None" = None, *, english: bool = True) -> None:
        self._outer = outer
        self.english: bool = english if outer is None else outer.english
        self._sentences = [sentence for text in texts for sentence in _sentences(text, english=self.english)]
        self._found: dict[Marks, bool] = {}
        self._places: dict[str, set[int]] = {}
        for place, sentence in enumerate(self._sentences):
            for word in sentence.words:
                self._places.setdefault(word, set()).add(place)

    def __bool__(self) -> bool:
        return bool(self._places or self._outer)

    def says(self, *ways: Marks) -> bool:
        """Whether it has the marks of any of these ways to say a thing."""
        return any(self._says(marks) and self._mentions(marks.nearby) for marks in ways)

    def _says(self, marks: Marks) -> bool:
        if marks not in self._found:
            self._found[marks] = self._has(marks)
        return self._found[marks] or (self._outer is not None and self._outer._says(marks))

    def _mentions(self, mark: frozenset[str]) -> bool:
        return not mark or self._says(Marks((mark,)))

    def repeats(self, text: str) -> bool:
        """Whether one sentence has every word of a text."""
        return self.says(Marks(tuple(frozenset({word}) for word in any_of(text))))

    def has_the_gist_of(self, text: str) -> bool:
        """Whether it has all of a text's numbers, and a good share of its other words."""
        words = any_of(_BAND.sub("", text))
        found = {word for word in words if self.says(Marks((frozenset({word}),)))}
        return len(found) >= _GIST * len(words) and not any(map(str.isdigit, words - found))

    def _has(self, marks: Marks) -> bool:
        if not self._places:
            return False
        wanted = marks.names + marks.english
        if not self.english:
            wanted = tuple(frozenset(map(_foreign, mark)) for mark in marks.names)
        nouns = wanted[0] if wanted else frozenset()
        # Only 1 and 2 can be said without the number, as "mark XP" and "take both" do.
        if marks.number is not None and abs(marks.number) > 2:
            wanted += (frozenset({str(abs(marks.number))}),)
        found = [set().union(*(self._places.get(word, ()) for word in mark)) for mark in wanted]
        places = set.intersection(*found) if found else range(len(self._sentences))
        if marks.in_one_clause and self.english:
            return any(self._sentences[place].has_in_one_clause(marks.names) for place in places)
        if marks.deed and self.english:
            return any(self._sentences[place].does(marks.deed, nouns) for place in places)
        if marks.number is None:
            return bool(places)
        return any(self._sentences[place].counts(abs(marks.number), nouns) for place in places)
