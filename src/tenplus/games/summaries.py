"""What a list of games shows of one."""

from dataclasses import dataclass
from typing import Any

from pydantic import Field

from tenplus.rules.base import Model
from tenplus.rules.fields import StatEntry
from tenplus.rules.pack import Pack


class _Cover(Model):
    """The few keys that a summary reads. Setting up the model of a whole pack takes far longer."""

    name: str
    about: str = ""
    accent: str = Pack.model_fields["accent"].default
    stats: dict[str, StatEntry] = Field(default_factory=dict)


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
    cover = _Cover.model_validate({key: data[key] for key in _Cover.model_fields if key in data})
    owners = list(data.get("playbooks", {}).values())
    for entries in data.get("catalogue", {}).values():
        owners += [entry for entry in entries.values() if isinstance(entry, dict)]
    to_learn = len(data.get("traits", ())) + sum(len(owner.get("moves", ())) for owner in owners)
    stats = tuple(stat.label for stat in cover.stats.values())
    basic = tuple(data.get("moves", ()))
    return Summary(cover.name, cover.accent, cover.about, basic, to_learn, stats, several_files)
