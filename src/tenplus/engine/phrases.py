"""What the engine itself says, kept as facts so that any language can say it."""

from dataclasses import dataclass
from typing import TypeAlias, Union

#: One of a phrase's values. Text is a name, or comes from a pack or a person, and is never translated.
Fact: TypeAlias = Union[str, int, bool, "Phrase", tuple[Union[str, int, "Phrase"], ...]]


@dataclass(frozen=True, slots=True)
class Phrase:
    """A sentence or label. Keys and the names of their values are stored, so they never change."""

    key: str
    values: dict[str, Fact]


#: Something to show: text as a pack or a person wrote it, or a phrase of the engine's own.
Words: TypeAlias = str | Phrase


def phrase(key: str, /, **values: Fact | None) -> Phrase:
    """A phrase without the values that are None, which leave out the parts that would say them."""
    return Phrase(key, {name: value for name, value in values.items() if value is not None})


def phrase_in(words: Words) -> Phrase | None:
    """What an event records beside the text of these words."""
    return None if isinstance(words, str) else words
