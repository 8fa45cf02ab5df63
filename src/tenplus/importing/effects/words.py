"""Text to words, each tagged with what it can mean. languages/effects/en.toml explains the tags."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from tenplus.importing.language import Language, languages
from tenplus.importing.lines import fold

VERBS = (
    "gain", "have", "mark", "hold", "add", "give", "lose", "heal", "regain", "spend", "paid", "shift", "owe",
)  # fmt: skip
PEOPLE = ("both", "everyone", "allies", "group", "gm", "someone", "you", "they", "them")
AMOUNTS = ("signed", "dice", "number", "article", "all")

_BORROWED = ("gm", "roll", "instead", "miss", "strong", "weak", "hit", "choose", "ask", "character")
_SEARCHED = ("more_options", "also", "become", "cease", "being")
"""Phrases that are looked for in a whole text, and tag no word."""
_JOINTS = frozenset({"and", "or", "if"})
_SHAPES = {
    "quote": r"[\"“„«][^\"“”„«»]{18,300}[\"”“»]",
    "dice": r"[-+]?(?<!\w)(?:[12]?[1-9]|[12]0)?[dwk](?:[2-9]|[1-9]\d|100)(?:[-+]\d{1,2})?(?!\w)",
    "band": r"\d{1,2} ?- ?\d{1,2}(?![\w-])|\d{1,2}\+(?!\w)|\d{1,2}-(?![\w])",
    "signed": r"(?:\+ ?|(?<![\w)])-)\d{1,3}(?!\d|[dwk]\d)",
    "stop": r"[;:()\[\]]|(?<= )-+(?= )|--+|(?<= \d )\+(?= [^\W\d])",
    "comma": r",",
    "equal": r"=",
}
_DASH_BETWEEN_WORDS = re.compile(r"(?<=[^\W\d]{2})[—–](?=[^\W\d])")
_LONGEST_WORD = 60


@dataclass(frozen=True, slots=True)
class Word:
    """A word, a set phrase, a number or a mark of punctuation."""

    text: str
    start: int
    end: int
    tags: frozenset[str]
    stem: str = ""
    value: int = 0

    def means(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    @property
    def is_unknown(self) -> bool:
        """Whether the grammar has no use for it, so that it may be one of the game's own."""
        return self.tags <= {"adjective", "bracketed"}


def any_means(words: Iterable[Word], *tags: str) -> bool:
    return any(not word.tags.isdisjoint(tags) for word in words)


def means_at(words: Sequence[Word], index: int, *tags: str) -> bool:
    """False beyond either end."""
    return 0 <= index < len(words) and words[index].means(*tags)


class Vocabulary:
    """One language's words for effects."""

    def __init__(self, code: str) -> None:
        main = languages()[code]
        file = files("tenplus.importing") / "languages" / "effects" / f"{code}.toml"
        table = tomllib.loads(file.read_text(encoding="utf-8"))
        grammar = table.pop("grammar")
        self.inverts: bool = grammar["inverts"]
        self.capital_nouns: bool = grammar["capital_nouns"]
        self.drops_subject: bool = grammar["drops_subject"]
        self._ending = re.compile(rf"(?<=\w{{3}})(?:{grammar['ending']})$")
        phrases = {tag: _phrases(text) for tag, text in table.items()}
        phrases |= {tag: main.phrases[tag] for tag in _BORROWED}
        for tag in ("instead", "not"):
            phrases[tag] = [*phrases["instead_of"], *phrases[tag]]
        self.language = Language(code, phrases, main.numbers)
        tagging = {tag: listed for tag, listed in phrases.items() if tag not in _SEARCHED}
        every = [phrase for listed in tagging.values() for phrase in listed]
        self._scanner = _scanner(every)
        # Most phrases mean the same anywhere, so a word's tags can be remembered. A few look ahead.
        self._alone = {
            tag: _any_of(one for one in listed if not _looks_ahead(one)) for tag, listed in tagging.items()
        }
        self._in_place = [
            (tag, _any_of([one])) for tag in tagging for one in tagging[tag] if _looks_ahead(one)
        ]
        self._any_in_place = _any_of(filter(_looks_ahead, every))
        self._tags_alone = lru_cache(maxsize=20_000)(self._find_tags_alone)

    def stem(self, word: str) -> str:
        return self._ending.sub("", fold(word))

    def words(self, text: str) -> list[Word]:
        folded = fold(_DASH_BETWEEN_WORDS.sub(";", text))
        words = [self._word(text, folded, found) for found in self._scanner.finditer(folded)]
        return [word for index, word in enumerate(words) if not _is_only_spelling(words, index)]

    def _word(self, text: str, folded: str, found: re.Match[str]) -> Word:
        start, end = found.span()
        written, plain = text[start:end], found[0]
        if found.lastgroup in _SHAPES:
            value = int(plain.replace(" ", "")) if found.lastgroup == "signed" else 0
            return Word(written, start, end, frozenset({found.lastgroup}), plain, value)
        if plain.isdecimal():
            return Word(written, start, end, frozenset({"number", "digit"}), plain, int(plain))
        tags = self._tags_alone(plain) | self._tags_in_place(folded, start, end)
        if text[start - 1 : start] == "[" and text[end : end + 1] == "]":
            return Word(written, start - 1, end + 1, tags | {"bracketed"}, self.stem(plain))
        # Folding makes "è" (is) of "e" (and), and "où" (where) of "ou" (or).
        if len(written) <= 2 and not written.isascii():
            tags -= _JOINTS
        value = self.language.numbers.get(plain, 0)
        return Word(written, start, end, tags | {"number"} if value else tags, self.stem(plain), value)

    def _find_tags_alone(self, plain: str) -> frozenset[str]:
        return frozenset(tag for tag, phrases in self._alone.items() if phrases.fullmatch(plain))

    def _tags_in_place(self, folded: str, start: int, end: int) -> set[str]:
        if not self._any_in_place.match(folded, start):
            return set()
        matches = ((tag, phrase.match(folded, start)) for tag, phrase in self._in_place)
        return {tag for tag, found in matches if found and found.end() == end}


def _looks_ahead(phrase: str) -> bool:
    return "(?=" in phrase or "(?!" in phrase


def _any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"(?:{'|'.join(phrases) or '(?!)'})(?:(?<=')|(?![^\W\d_]))")


def _is_only_spelling(words: list[Word], index: int) -> bool:
    """The dash of "2 - harm" and the brackets of "gain [gear]" divide no clauses."""
    text = words[index].text
    if text in ("[", "]"):
        return means_at(words, index + 1 if text == "[" else index - 1, "bracketed")
    return (
        words[index].stem == "-"
        and means_at(words, index - 1, "digit")
        and means_at(words, index + 1, "harm")
    )


def _phrases(text: str) -> list[str]:
    phrases = [fold(phrase.strip()).replace("*", r"\w{0,12}") for phrase in text.split(", ")]
    return sorted(filter(None, phrases), key=len, reverse=True)


def _scanner(phrases: list[str]) -> re.Pattern[str]:
    """Finds each word. A phrase of several words counts as one."""
    several = sorted({phrase for phrase in phrases if re.search(r"[ '/.&-]", phrase)}, key=_spaces_first)
    # A phrase that can be one word must not hide a longer one that starts with it.
    phrase = rf"(?<!\w)(?:{'|'.join(several)})(?:(?<=')|(?![^\W_]))"
    shapes = "|".join(f"(?P<{name}>{shape})" for name, shape in _SHAPES.items())
    return re.compile(rf"{shapes}|{phrase}|\d{{1,4}}|[^\W\d_]{{1,{_LONGEST_WORD}}}(?:'s\b)?")


def _spaces_first(phrase: str) -> tuple[int, int, str]:
    """Sorts phrases by how many words they surely have, the most first."""
    sure = re.sub(r"\(\?[=!].*|\(\?:[^()]*\)\?", "", phrase)
    return -sure.count(" ") - sure.count("'"), -len(sure), phrase


@cache
def vocabulary(code: str) -> Vocabulary:
    return Vocabulary(code)
