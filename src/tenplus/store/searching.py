"""Search that ignores case and accents alike on both databases, whose own ideas of case differ."""

import re
import unicodedata
from typing import Any

from sqlalchemy import ColumnElement

_UNSEARCHED = re.compile("[\x00\u0300-\u036f]")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
#: A number as a roll shows it: 14, -1, or a band such as 10+, 7-9 or 6-.
_NUMBER = re.compile(r"-?[0-9]+(?:\+|-[0-9]*)?")


def folded(text: str) -> str:
    return _UNSEARCHED.sub("", unicodedata.normalize("NFKD", text.casefold()))


def matches(text: str, search: str) -> bool:
    """Whether every word of the search is in the text."""
    words = folded(text)
    return all(word in words for word in folded(search).split())


def containing(column: ColumnElement[Any], search: str) -> list[ColumnElement[bool]]:
    """`matches` in SQL, for a column of folded text."""
    return [column.contains(word, autoescape=True) for word in folded(search).split()]


def matches_play(text: str, search: str) -> bool:
    """Like `matches`, but for whole numbers: 4 finds neither 14 nor d4, and 7 does not find 7-9."""
    words = _with_plain_dashes(text)
    return all(_holds(words, word) for word in _with_plain_dashes(search).split())


def loosely(search: str) -> str:
    """A search for `containing` that finds all that `matches_play` would, however dashes were written."""
    return _with_plain_dashes(search).replace("-", " ")


def _with_plain_dashes(text: str) -> str:
    return _DASHES.sub("-", folded(text))


def _holds(words: str, word: str) -> bool:
    if not _NUMBER.fullmatch(word):
        return word in words
    whole = rf"(?<![0-9a-z-]){re.escape(word)}(?![0-9]|d[0-9]|[+-](?![a-z]))"
    return re.search(whole, words) is not None
