"""Ranges of totals, such as 10+, 7-9 and 6-."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from tenplus.rules.decoding import plain_dashes


@dataclass(frozen=True, slots=True)
class Span:
    low: float
    high: float

    def __contains__(self, total: float) -> bool:
        return self.low <= total <= self.high

    def __str__(self) -> str:
        if self.low == -math.inf:
            return f"{self.high:g}-"
        if self.high == math.inf:
            return f"{self.low:g}+"
        return f"{self.low:g}" if self.low == self.high else f"{self.low:g}-{self.high:g}"


@dataclass(frozen=True, slots=True)
class Band:
    id: str
    name: str
    span: Span
    grade: Literal["strong", "weak", "miss"]


@lru_cache(maxsize=1024)
def parse_span(text: str) -> Span | None:
    match = re.fullmatch(r"(-?[0-9]{1,4})(?:(\+)|(-)|-(-?[0-9]{1,4}))?", plain_dashes(text))
    if not match:
        return None
    first = int(match[1])
    if match[3]:
        return Span(-math.inf, first)
    span = Span(first, math.inf if match[2] else int(match[4] or first))
    return span if span.low <= span.high else None
