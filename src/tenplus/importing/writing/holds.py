"""In "On a hit, hold 1. On a 10+, hold 3", a 10+ holds 3 and not 4."""

from typing import Any, TypeAlias

from tenplus.importing.effects.places import Step
from tenplus.importing.effects.words import vocabulary
from tenplus.importing.language import Language
from tenplus.importing.outline import Passage

_Told: TypeAlias = tuple[Passage, list[Step | str]]

#: A passage of no more words than "you hold 1" says nothing besides its hold.
_FEW_WORDS = 3


def with_one_hold(told: list[_Told], language: Language) -> list[Step | str]:
    """The steps of a band's passages, which come widest first. A greater hold later on replaces one above."""
    kept: list[Step | str] = []
    for index, (passage, steps) in enumerate(told):
        later = [each for each in told[index + 1 :] if each[0].band != passage.band]
        most = max(
            (_hold_in(step) for one in later if _is_a_total(one[0], language) for step in one[1]), default=0
        )
        left = [step for step in steps if not 0 < _hold_in(step) < most]
        if len(left) == len(steps) or len(passage.text.split()) > _FEW_WORDS:
            kept += left
    return kept


def _hold_in(step: Any) -> int:
    is_plain = isinstance(step, dict) and list(step) == ["hold"] and isinstance(step["hold"], int)
    return int(step["hold"]) if is_plain else 0


def _is_a_total(passage: Passage, language: Language) -> bool:
    """As against "also hold 2", "hold 2 more" and "hold +2"."""
    return not vocabulary(language.code).language.search(r"<also>|<extra>|\+\d", passage.text)
