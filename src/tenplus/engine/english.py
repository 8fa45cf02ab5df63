"""Saying a phrase in English, from the catalogue and nothing else."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from string import Formatter
from typing import NamedTuple

from tenplus.engine.catalogue import ENGLISH
from tenplus.engine.phrases import Fact, Phrase, Words


def english(fact: Fact) -> str:
    """Text as it is, a number with a true minus sign, a truth as yes or no, and a phrase in full.

    A restored campaign can hold any phrase, so a missing value or an unknown key is not an error.
    """
    if isinstance(fact, str):
        return fact
    if isinstance(fact, Phrase):
        return _filled(fact) if fact.key in ENGLISH else fact.key
    if isinstance(fact, bool):
        return "yes" if fact else "no"
    if isinstance(fact, int):
        return str(fact).replace("-", "−")
    return listed(_each(fact))


def recorded(text: str, phrase: Phrase | None) -> Words:
    """The words behind an event's text, to quote in a new event. Without a known phrase, the text itself."""
    if phrase is not None and phrase.key in ENGLISH:
        return phrase
    return text


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def listed(words: Iterable[str]) -> str:
    *most, last = [*words] or [ENGLISH["nobody"]]
    return f"{', '.join(most)} and {last}" if most else last


class _Piece(NamedTuple):
    """Some of a template's own text, and the value that follows it, if any."""

    text: str
    value: str | None
    style: Callable[[Fact], str]
    only_with: str | None  # the value without which this piece is left out


def _filled(phrase: Phrase) -> str:
    values, said = phrase.values, ""
    for text, value, style, only_with in _pieces(phrase.key):
        if only_with is None or only_with in values:
            said += text
            if value in values:
                said += style(values[value])
    return said


@cache
def _pieces(key: str) -> list[_Piece]:
    pieces = []
    for n, part in enumerate(re.split(r"[\[\]]", ENGLISH[key])):
        is_bracketed = n % 2 == 1
        parsed = list(Formatter().parse(part))
        only_with = parsed[0][1] if is_bracketed else None
        for text, value, style, _ in parsed:
            pieces.append(_Piece(text, value, _STYLES[style or ""], only_with))
    return pieces


def _each(fact: Fact) -> list[str]:
    if isinstance(fact, tuple):
        return [english(item) for item in fact]
    return [english(fact)]


def _signed(fact: Fact) -> str:
    return signed(fact) if isinstance(fact, int) else english(fact)


def _term(fact: Fact) -> str:
    """A number as the last term of a sum: "+ 2" or "− 1"."""
    number = _signed(fact)
    return f"{number[:1]} {number[1:]}"


def written_sum(fact: Fact) -> str:
    """Numbers as a sum, such as "4 + 5 − 2"."""
    return " + ".join(_each(fact)).replace("+ −", "− ")


def _asked(fact: Fact) -> str:
    """A question or a label, ready for its answer to follow."""
    question = english(fact)
    return question if question.endswith("?") else f"{question}:"


_STYLES: dict[str, Callable[[Fact], str]] = {
    "": english,
    "signed": _signed,
    "term": _term,
    "asked": _asked,
    "lower": lambda fact: english(fact).lower(),
    "capital": lambda fact: english(fact).capitalize(),
    "and": lambda fact: listed(_each(fact)),
    "or": lambda fact: " or ".join(_each(fact)),
    "commas": lambda fact: ", ".join(_each(fact)),
    "lines": lambda fact: "\n".join(_each(fact)),
    "sum": written_sum,
}
