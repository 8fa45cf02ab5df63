"""One module for each measure of the live table. Its `measure` returns its part of the last line's JSON."""

from typing import Any, TypeAlias

Figures: TypeAlias = dict[str, Any]


def show(title: str, figures: Figures) -> None:
    print(f"{title:<18}", "  ".join(f"{name} {value}" for name, value in figures.items()), flush=True)
