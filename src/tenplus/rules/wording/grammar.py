"""The little English grammar that the wording needs."""

import re
from collections.abc import Iterable

from tenplus.rules.base import titled

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PLURAL_SUBJECTS = ("you", "they", "the PCs", "the NPCs", "the helpers")
_A_STATE = re.compile(
    r"\w{2,}(?:ed|en|less|ful|ous|ing|ry)|afraid|hurt|sick|weak|dead|lost|drunk|blind|asleep|down"
    r"|(?:out|in|on|under|taken)(?: \w+)*",
    re.IGNORECASE,
)
_POSSESSIVES = {"you": "your", "they": "their", "it": "its"}
_THIRD_PERSON = {"are": "is", "have": "has", "do": "does", "may": "may", "must": "must", "can": "can"}


def joined(items: Iterable[str], word: str = "and") -> str:
    """Such as "a, b and c"."""
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {word} {last}" if first else last


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    """With a capital, and a full stop unless it has an ending already."""
    words = capital(words.strip())
    return words if not words or words.rstrip("”\"')»").endswith(tuple(".?!:…")) else f"{words}."


def run_on(words: str) -> str:
    """A sentence of ours, made fit to follow a comma."""
    return words[:1].lower() + words[1:] if words[1:2].islower() else words


def plain(name: str) -> str:
    """Words for something that has only an id."""
    return titled(name).lower()


def quoted(words: str) -> str:
    return words if re.fullmatch("“[^“”]*”", words) else f"“{words}”"


def possessive(owner: str) -> str:
    if owner in _POSSESSIVES:
        return _POSSESSIVES[owner]
    return f"{owner}’" if owner.endswith("s") else f"{owner}’s"


def is_plural(subject: str) -> bool:
    """Whether it takes a verb as "you" does."""
    return subject in _PLURAL_SUBJECTS or (" and " in subject and not subject.startswith(("each", "every")))


def doing(subject: str, verb: str) -> str:
    """A subject with its verb: "you have", "the target has". The verb is given as it goes with "you"."""
    if is_plural(subject):
        return f"{subject} {verb}"
    first, space, rest = verb.partition(" ")
    ending = "es" if first.endswith(("s", "sh", "ch", "o")) else "s"
    return f"{subject} {_THIRD_PERSON.get(first, first + ending)}{space}{rest}"


def is_a_state(label: str) -> bool:
    """Whether one can be it, as one can be Shaken or Out of the action."""
    return bool(_A_STATE.fullmatch(label))


def relative(clauses: Iterable[str], pronoun: str) -> str:
    """Clauses about "they" as "who are hurt and whose Coin is 0". Nothing if one is about anything else."""
    found: list[str] = []
    last = ""
    for clause in clauses:
        subject, _, rest = clause.partition(" ")
        if subject not in ("they", "their") or re.search(r"\b(?:they|their|or)\b", rest):
            return ""
        opening = "whose " if subject == "their" else "" if last == "they" else f"{pronoun} "
        found.append(opening + rest)
        last = subject
    return joined(found)


def with_article(words: str) -> str:
    starts_with_a_vowel = re.match(r"[aeiouAEIOU]|8|1[18]\b|NPC", words)
    return f"an {words}" if starts_with_a_vowel else f"a {words}"


def dashed(band: str) -> str:
    return re.sub(r"(?<=\d)-", "–", band)


def band_words(band: str) -> str:
    """Such as "a 7–9" or "a miss"."""
    return with_article(dashed(band))
