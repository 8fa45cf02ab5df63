"""Which of a pack's files should say what, once the pack as a whole has changed."""

import json
from collections.abc import Mapping
from typing import Any

from tenplus.authoring.editing import Data, identical
from tenplus.authoring.splicing.pairing import paired_items
from tenplus.rules.including import Part, own_key


def own_data(part: Part) -> Data:
    """A copy that can be changed, in which no two entries are one through an alias."""
    data = json.loads(json.dumps(part.document.data or {}))
    return {own_key(key): value for key, value in data.items()}


def shared_out(parts: list[Part], old: Mapping[str, Any], new: Mapping[str, Any]) -> list[Data]:
    shares = [own_data(part) for part in parts]
    for key in old.keys() - new.keys():
        for share in shares:
            share.pop(key, None)
    for key, value in new.items():
        if key not in old:
            shares[0][key] = value
        elif not identical(old[key], value):
            _share_entry([share for share in shares if key in share], key, old[key], value)
    return shares


def _share_entry(holders: list[Data], key: str, old: Any, new: Any) -> None:
    if len(holders) > 1 and isinstance(old, dict) and isinstance(new, dict):
        shares = [holder[key] for holder in holders]
        # The last file to have a move is often one that is about something else.
        _share_map(shares, old, new, max(shares, key=len) if key == "moves" else shares[-1])
    elif len(holders) > 1 and isinstance(old, list) and isinstance(new, list):
        _share_list([holder[key] for holder in holders], old, new)
    else:
        holders[0][key] = new
        for holder in holders[1:]:
            del holder[key]


def _share_map(shares: list[Data], old: Data, new: Data, for_the_end: Data) -> None:
    """A new entry goes to the file of the one that it replaces, or else of the one before it."""
    successor = dict(zip([None, *old], old, strict=False))
    previous, home = None, shares[0]
    for key, value in new.items():
        replaced = successor.get(previous)
        if key in old:
            previous = key
        elif replaced and replaced not in new:
            previous = replaced
        home = next((share for share in shares if previous in share), home)
        if key not in old:
            (home if replaced else for_the_end)[key] = value
        elif not identical(old[key], value):
            _share_entry([share for share in shares if key in share], key, old[key], value)
    _keep_in_order(shares, new)


def _keep_in_order(shares: list[Data], new: Data) -> None:
    for share in shares:
        ordered = {key: share[key] for key in new if key in share}
        share.clear()
        share.update(ordered)


def _share_list(shares: list[list[Any]], old: list[Any], new: list[Any]) -> None:
    """The files are read in order, so an item stays in its own unless it now follows one of a later file."""
    homes = [n for n, share in enumerate(shares) for _ in share]
    for share in shares:
        share.clear()
    home = 0
    for item, was in zip(new, paired_items(old, new), strict=True):
        home = home if was is None else max(home, homes[was])
        shares[home].append(item)
