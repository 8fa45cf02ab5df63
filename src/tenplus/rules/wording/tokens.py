"""A text as the words by which it is searched: without capitals or endings, and with numbers as digits."""

import re
from functools import lru_cache

from tenplus.rules.wording.grammar import NUMBERS

PLUS, MINUS = "+", "−"
STOPS = frozenset(",;:(—")
_WORD = re.compile(r"[^\W_]+")
_A_MINUS = re.compile(r"(?<!\w)[-–](?=\d)")
_TOKEN = re.compile(rf"{_WORD.pattern}|[+−](?=\s?\d)|[,;:(—]")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ie[ds]|y|ers?|ed|es|e|(?<!s)s)$")
_AS_DIGITS = {word: str(number) for number, word in enumerate(NUMBERS) if number} | {"twice": "2"}
_AS_DIGITS |= {"third": "3", "fourth": "4", "fifth": "5", "sixth": "6"}
_SMALL_WORD = re.compile(
    "an?|the|of|to|in|on|at|by|for|from|with|and|or|is|are|be|its?|your?|they|them|their|that|this|as"
    "|has|have|not?|up|out|off|do|does|one"
)


def words_in(text: str) -> list[str]:
    return [_stem(word) for word in _WORD.findall(text.casefold())]


def tokens_in(text: str) -> list[str]:
    """Its words, with the signs of its numbers and the stops between its clauses."""
    return [_stem(word) for word in _TOKEN.findall(_A_MINUS.sub(MINUS, text.casefold()))]


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    if word == "they":
        return word  # or it would be "the"
    return _AS_DIGITS.get(word) or _ENDING.sub("", word)


@lru_cache(maxsize=8192)
def any_of(*texts: str) -> frozenset[str]:
    """One mark, which any word of these texts would make, other than such as "the"."""
    found = [word for text in texts for word in _WORD.findall(text.casefold())]
    return frozenset(
        _stem(word) for word in [word for word in found if not _SMALL_WORD.fullmatch(word)] or found
    )
