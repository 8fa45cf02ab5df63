"""Which old entry each new one grew from. Each function gives its position, or None for one that is new."""

import json
from collections import defaultdict, deque
from collections.abc import Callable
from typing import Any

from tenplus.authoring.editing import Data


def paired_items(old: list[Any], new: list[Any]) -> list[int | None]:
    places: dict[str, deque[int]] = defaultdict(deque)
    for n, item in enumerate(old):
        places[json.dumps(item)].append(n)
    equals = [places[json.dumps(item)] for item in new]
    pairs = [equal.popleft() if equal else None for equal in equals]
    return _with_stand_ins(pairs, len(old), lambda was, now: True)


def paired_keys(old: Data, new: Data) -> list[int | None]:
    places = {key: n for n, key in enumerate(old)}
    olds, news = list(old.values()), list(new.values())

    def is_renamed(was: int, now: int) -> bool:
        return olds[was] == news[now] or (isinstance(olds[was], dict) and isinstance(news[now], dict))

    return _with_stand_ins([places.get(key) for key in new], len(old), is_renamed)


def _with_stand_ins(
    pairs: list[int | None], count: int, fits: Callable[[int, int], bool]
) -> list[int | None]:
    """Something new that stands where something old has gone is taken for that, changed."""
    gone = set(range(count)).difference(pairs)
    result: list[int | None] = []
    following = 0
    for now, was in enumerate(pairs):
        if was is None and following in gone and fits(following, now):
            was = following
            gone.remove(was)
        following = following if was is None else was + 1
        result.append(was)
    return result
