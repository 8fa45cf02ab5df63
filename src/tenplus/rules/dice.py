"""Dice as people write them, in a pack, in the chat or for odds: 2d6+1, d10+d4, 3d6kh2, b[2d8]+2.

>>> formula = parse_dice("b[2d8] + d4 - 1 to the ogre")
>>> str(formula), formula.comment
('b[2d8]+d4-1', 'to the ogre')
>>> formula.total([3, 7, 2])
8
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tenplus.rules.decoding import plain_dashes

MAX_DICE = 40
MAX_SIDES = 1000
MAX_PLUS = 999_999
MAX_LENGTH = 300


@dataclass(frozen=True, slots=True)
class Die:
    """One die as it fell. With a `sign` of -1 it is taken from the total."""

    face: int
    sides: int
    kept: bool = True
    sign: int = 1


@dataclass(frozen=True, slots=True)
class Term:
    """Dice of one size, of which the highest `keep` count, or else the `lowest`."""

    count: int
    sides: int
    keep: int
    lowest: bool = False
    sign: int = 1
    written: str = field(default="", compare=False)

    def __str__(self) -> str:
        """Without its sign."""
        if self.written:
            return self.written
        if self.keep == self.count:
            return f"{self.count}d{self.sides}"
        return f"{self.count}d{self.sides}k{'l' if self.lowest else 'h'}{self.keep}"

    @property
    def advantage(self) -> int:
        """How many spare dice it has: negative if they make the total worse."""
        spare = (self.count - self.keep) * self.sign
        return -spare if self.lowest else spare

    def kept(self, faces: Sequence[int]) -> tuple[bool, ...]:
        if len(faces) <= self.keep:
            return (True,) * len(faces)
        positions = range(len(faces))
        counted = sorted(positions, key=faces.__getitem__, reverse=not self.lowest)[: self.keep]
        return tuple([n in counted for n in positions])


@dataclass(frozen=True, slots=True)
class Formula:
    """At least one term of dice, and a number to add. Its faces go in the order of its terms."""

    terms: tuple[Term, ...]
    plus: int = 0
    comment: str = ""

    def __str__(self) -> str:
        """Without its comment."""
        text = "".join(f"{'-' if term.sign < 0 else '+'}{term}" for term in self.terms)
        if self.plus:
            text += f"{self.plus:+}"
        return text.removeprefix("+")

    @property
    def count(self) -> int:
        """How many dice are thrown."""
        return sum([term.count for term in self.terms])

    @property
    def keep(self) -> int:
        """How many of them count."""
        return sum([term.keep for term in self.terms])

    @property
    def sides(self) -> int:
        """Of its largest die."""
        return max([term.sides for term in self.terms])

    @property
    def is_mixed(self) -> bool:
        """Whether it is more than dice of one size, added up."""
        return len(self.terms) > 1 or self.terms[0].sign < 0

    @property
    def bare(self) -> "Formula":
        """Its dice alone. A move's roll counts the number among its modifiers."""
        return Formula(self.terms)

    def with_advantage(self, advantage: int) -> "Formula":
        """Each step adds a die to the first term, or cancels one that the term drops the other way."""
        if not advantage:
            return self
        first, *others = self.terms
        net = first.advantage + advantage
        changed = Term(first.keep + abs(net), first.sides, first.keep, net * first.sign < 0, first.sign)
        return replace(self, terms=(changed, *others))

    def fallen(self, faces: Sequence[int]) -> tuple[Die, ...]:
        """Each die, given a face for each."""
        dice: list[Die] = []
        for term in self.terms:
            own = faces[len(dice) : len(dice) + term.count]
            for face, kept in zip(own, term.kept(own), strict=True):
                dice.append(Die(face, term.sides, kept, term.sign))
        return tuple(dice)

    def total(self, faces: Sequence[int]) -> int:
        return sum(counted(self.fallen(faces))) + self.plus


def counted(dice: Iterable[Die]) -> tuple[int, ...]:
    """What each kept die adds to the total."""
    return tuple([die.sign * die.face for die in dice if die.kept])


# Reading

_NUMBER = r"[0-9]{1,7}(?![0-9])"
# A die is d in English, w in German, k in Polish and Czech, t in Swedish, and к or д in Russian.
_DICE = rf"(?P<count>{_NUMBER})? ?[dwktкд] ?(?P<sides>{_NUMBER}|%)"
_SIGNS = re.compile(r" ?(?:[-+] ?){1,2}")
_POOL = re.compile(
    rf"{_DICE}(?:(?P<rule> ?(?:kh|kl|dh|dl)|k(?=[0-9]))(?P<many>{_NUMBER})?(?!\w))?", re.IGNORECASE
)
_BEST_OR_WORST = re.compile(
    rf"(?P<rule>[bw]) ?\[ ?{_DICE} ?(?P<plus>(?:[-+] ?){{1,2}}{_NUMBER})? ?\]", re.IGNORECASE
)
_CONSTANT = re.compile(rf"{_NUMBER}|\( ?[-+]? ?{_NUMBER} ?\)")
_COMMENT = re.compile(r"(?:[,:;] | )(?P<words>[(\[\"“„«'‘¿¡]?[^\W\d_].*)")
# What would be misread if it were taken for a remark: more dice, a sum, or a way of rolling.
_NO_REMARK = re.compile(
    r"""
      (?<![^\W\d]) [dwktкд][0-9%]
    | [-+*×/=<>]\ ?[0-9] | \+
    | ^\W? (?: [a-z]{1,2}[0-9] | (?:x|and)\ [0-9] | (?:plus|minus|times|keep|drop|reroll)\b )
    | \b(?:dis)?adv(?:antage)?\b | ^\W?dis$
    """,
    re.IGNORECASE | re.VERBOSE,
)


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Formula:
    """A ValueError says what is wrong or unclear, in words for whoever wrote it."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"Dice and their comment can be at most {MAX_LENGTH} characters.")
    written, _, marked_comment = " ".join(text.split()).partition("#")
    reader = _Reader(written.strip())
    reader.read_sum()
    comment = f"{reader.read_comment()} {marked_comment.strip()}".strip()
    # "d8+{n}d4" is fair when n is 0.
    formula = Formula(tuple([term for term in reader.terms if term.count]), reader.plus, comment)
    has_real_dice = all(2 <= term.sides <= MAX_SIDES for term in reader.terms)
    if not (1 <= formula.count <= MAX_DICE and has_real_dice):
        raise ValueError(f"Roll from 1 to {MAX_DICE} dice, of 2 to {MAX_SIDES} sides.")
    if abs(formula.plus) > MAX_PLUS:
        raise ValueError(f"Add at most {MAX_PLUS:,} to dice.")
    return formula


class _Reader:
    def __init__(self, written: str) -> None:
        self.written = written
        self.text = plain_dashes(written)  # of the same length
        self.at = 0
        self.terms: list[Term] = []
        self.plus = 0

    def read_sum(self) -> None:
        signs = self._take(_SIGNS)
        self._read_part(_sign(signs[0]) if signs else 1)
        while signs := self._take(_SIGNS):
            self._read_part(_sign(signs[0]))

    def read_comment(self) -> str:
        """Whatever follows the sum, if it cannot have been meant as a part of it."""
        rest = self.text[self.at :]
        if not self.terms and not re.match(" [0-9]", rest):
            raise self._not_dice()
        if not rest:
            return ""
        found = _COMMENT.fullmatch(rest)
        if found and not _NO_REMARK.search(found["words"]):
            return self.written[self.at + found.start("words") :]
        if not rest.startswith((" ", ", ")):
            raise self._not_dice()
        understood, unclear = self.written[: self.at], self.written[self.at :].strip(", ")
        raise ValueError(
            f"It is unclear what “{unclear[:40]}” does to “{understood[:40]}”. "
            "Join dice and numbers with + or -, keep the best as in 3d6kh2, and put # before a comment."
        )

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def _read_part(self, sign: int) -> None:
        if found := self._take(_BEST_OR_WORST):
            self.terms.append(_best_or_worst(found, sign))
            self.plus += sign * _number(found["plus"] or "0")
        elif found := self._take(_POOL):
            self.terms.append(_pool(found, sign))
        elif found := self._take(_CONSTANT):
            self.plus += sign * _number(found[0])
        elif self.terms:
            raise self._not_dice("After + or - comes a number or more dice. Put # before a comment.")
        else:
            raise self._not_dice()

    def _not_dice(self, fix: str = "Write them like 2d6+1, d10+d4, 3d6kh2 or b[2d8].") -> ValueError:
        return ValueError(f"“{self.written[:40]}” is not dice. {fix}")


def _sign(signs: str) -> int:
    return -1 if signs.count("-") % 2 else 1


def _number(text: str) -> int:
    return _sign(text) * int(text.strip("()+- "))


def _count_and_sides(found: re.Match[str]) -> tuple[int, int]:
    sides = 100 if found["sides"] == "%" else int(found["sides"])
    return int(found["count"] or 1), sides


def _best_or_worst(found: re.Match[str], sign: int) -> Term:
    count, sides = _count_and_sides(found)
    rule = found["rule"].lower()
    if count < 2:
        raise ValueError(f"{rule}[…] keeps one of several dice. Say how many, as in {rule}[2d{sides}].")
    return Term(count, sides, 1, rule == "w", sign, f"{rule}[{count}d{sides}]")


def _pool(found: re.Match[str], sign: int) -> Term:
    count, sides = _count_and_sides(found)
    written = found[0].lower().replace(" ", "")
    if not found["rule"]:
        return Term(count, sides, count, False, sign, written)
    rule, many = found["rule"].strip().lower(), int(found["many"] or 1)
    keep = count - many if rule in ("dh", "dl") else many
    if not 1 <= keep <= count:
        raise ValueError(f"{written} must keep at least one die, and no more than it rolls.")
    return Term(count, sides, keep, rule in ("kl", "dh") and keep < count, sign, written)
