"""What a list of games shows of one."""

from dataclasses import dataclass
from typing import Any

from tenplus.rules.pack import Pack

_SHOWN = ("format", "id", "name", "about", "accent", "stats")


@dataclass(frozen=True, slots=True)
class Summary:
    name: str
    accent: str
    about: str
    basic_moves: tuple[str, ...]  # their ids
    moves_to_learn: int
    stats: tuple[str, ...]  # their labels
    several_files: bool


def summarised(data: dict[str, Any], *, several_files: bool) -> Summary:
    """From the data of a game that has passed its checks, without building its moves."""
    cover = Pack.model_validate({key: data[key] for key in _SHOWN if key in data})
    to_learn = len(data.get("traits", ()))
    to_learn += sum(len(playbook.get("moves", ())) for playbook in data.get("playbooks", {}).values())
    stats = tuple(stat.label for stat in cover.stats.values())
    basic = tuple(data.get("moves", ()))
    return Summary(cover.name, cover.accent, cover.about, basic, to_learn, stats, several_files)
