"""Look-up tables, which turn a number or a word into a value."""

import re
from collections.abc import Mapping

from tenplus.rules.bands import parse_span
from tenplus.rules.decoding import comparable

_NUMBER = re.compile("-?[0-9]{1,6}")


class Lookup:
    def __init__(self, rows: Mapping[str, int | str]) -> None:
        self._by_text = {comparable(key): value for key, value in rows.items()}
        self.by_range = [(span, value) for key, value in rows.items() if (span := parse_span(key))]

    def find(self, key: int | str) -> int | str | None:
        if isinstance(key, str):
            if not _NUMBER.fullmatch(key):
                return self._by_text.get(comparable(key))
            key = int(key)
        for span, value in self.by_range:
            if key in span:
                return value
        return None
