"""In how many ways dice make each total."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from math import comb

from tenplus.rules.dice import Formula, Term

MAX_WORK = 3_000_000


@lru_cache(maxsize=256)
def ways(formula: Formula) -> Mapping[int, int]:
    """Each total, from the lowest, with how many of the equally likely throws make it.

    A ValueError says that there are too many to count.
    """
    span = sum(term.keep * term.sides for term in formula.terms)
    if span**2 * formula.count > MAX_WORK:
        raise ValueError(f"The odds of {formula} take more than the limit of {MAX_WORK:,} steps to work out.")
    totals = Counter({formula.plus: 1})
    for term in formula.terms:
        earlier, totals = totals, Counter()
        for added, count in _ways_of_term(term).items():
            for total, earlier_count in earlier.items():
                totals[total + term.sign * added] += count * earlier_count
    return {total: count for total, count in sorted(totals.items()) if count}


def _ways_of_term(term: Term) -> Counter[int]:
    """Faces are dealt from the one that is kept first, until enough dice are kept."""
    keep, sides = term.keep, term.sides
    faces = range(1, sides + 1) if term.lowest else range(sides, 0, -1)
    result: Counter[int] = Counter()
    partial = {(0, 0): 1}  # (dice dealt, their sum) while fewer than `keep` are dealt
    for done, face in enumerate(faces, 1):
        following: Counter[tuple[int, int]] = Counter()
        for (dealt, total), so_far in partial.items():
            left = term.count - dealt
            for showing in range(left + 1):
                count = so_far * comb(left, showing)
                if dealt + showing < keep:
                    following[dealt + showing, total + showing * face] += count
                else:
                    result[total + (keep - dealt) * face] += count * (sides - done) ** (left - showing)
        partial = following
    return result
