"""What uses the things that someone is about to remove, with the part that each use lies in."""

from dataclasses import dataclass

from tenplus.authoring import inputs
from tenplus.authoring.editor.parts import part_at
from tenplus.authoring.editor.workpiece import Workpiece
from tenplus.authoring.uses import uses_of


class Asked(inputs.Part):
    at: inputs.Addresses


@dataclass(frozen=True, slots=True)
class Use:
    part: str
    title: str
    words: str


@dataclass(frozen=True, slots=True)
class Usage:
    uses: list[Use]
    removable: bool
    """Whether those uses can be taken out too. If not, `reason` says why."""
    reason: str


def usage(piece: Workpiece, asked: Asked) -> Usage:
    found = uses_of(piece.game, asked.at)
    uses = []
    for use in found.uses:
        part = part_at(use.at)
        uses.append(Use(part.id, part.title(piece.data), use.words))
    return Usage(uses, found.removable, found.reason)
