"""Fits a change to the bands of the moves that it changes. Prose says 10+ where a move has 10-11 and 12+."""

from dataclasses import replace
from typing import Any

from tenplus.importing.effects.glossary import Glossary
from tenplus.rules.bands import parse_span

Change = dict[str, Any]


def fitted(change: Change, glossary: Glossary) -> list[Change]:
    """One change for each set of bands among its moves."""
    if "treat" not in change and "results" not in change:
        return [change]
    groups: dict[tuple[str, ...], list[str]] = {}
    for move in change.get("moves", [""]):
        groups.setdefault(glossary.bands_of(move), []).append(move)
    changes = [change | ({"moves": moves} if "moves" in change else {}) for moves in groups.values()]
    return [_on(bands, one, glossary) for bands, one in zip(groups, changes, strict=True)]


def _on(bands: tuple[str, ...], change: Change, glossary: Glossary) -> Change:
    if bands == glossary.bands:
        return change
    if "results" in change:
        results = change["results"].items()
        return change | {
            "results": {part: steps for key, steps in results for part in parts_by_band(key, bands).values()}
        }
    treated = {old: list(parts_by_band(new, bands)) for old, new in change["treat"].items()}
    return change | {
        "treat": {band: new[-1] for old, new in treated.items() if new for band in parts_by_band(old, bands)}
    }


def parts_by_band(key: str, bands: tuple[str, ...]) -> dict[str, str]:
    """The part of a range that lies in each band, by band. "hit" and "miss" fit any bands."""
    span = parse_span(key)
    if span is None:
        return {key: key}
    parts = {}
    for band in bands:
        other = parse_span(band)
        if other and other.low <= span.high and span.low <= other.high:
            parts[band] = str(replace(span, low=max(span.low, other.low), high=min(span.high, other.high)))
    return parts
