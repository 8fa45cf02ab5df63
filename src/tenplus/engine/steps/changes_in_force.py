"""Which of a pack's changes hold for a roll or an amount, and who bears each."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tenplus.engine.expressions.built_ins import BEARER, THIS
from tenplus.engine.expressions.having import Belongings
from tenplus.engine.expressions.reader import Reader
from tenplus.rules.game import Brought
from tenplus.rules.moves import Change


class Borne(NamedTuple):
    address: str
    owner: str | None  # the key of the playbook, move or catalogue entry that brings it
    change: Change
    bearer: str
    thing: str | None  # the thing that brings it
    reader: Reader  # for its expressions

    def holds(self) -> bool:
        return bool(self.reader.value(self.change.when))

    @property
    def source(self) -> str:
        """What people call whatever brings it."""
        source = self.thing or self.owner
        return self.reader.label(source) if source else self.reader.game.name

    @property
    def label(self) -> str:
        return self.reader.text(self.change.label) or self.source


def in_force(reader: Reader, changes: Iterable[Brought]) -> Iterator[Borne]:
    """Those of the changes that hold for what `them` does now."""
    return (found for found in borne(reader, changes) if found.holds())


def borne(reader: Reader, changes: Iterable[Brought]) -> Iterator[Borne]:
    """Each change that someone has: once for each bearer, and for each thing of theirs that brings it."""
    belongings: dict[str, Belongings] = {}
    for address, owner, change in changes:
        for bearer in _possible_bearers(reader, change):
            if bearer not in belongings:
                belongings[bearer] = reader.belongings(reader.sheet(bearer))
            for thing in belongings[bearer].bringing(owner):
                theirs = reader.with_values({BEARER: bearer, THIS: thing})
                yield Borne(address, owner, change, bearer, thing, theirs)


def _possible_bearers(reader: Reader, change: Change) -> Iterable[str]:
    maker = str(reader.values["them"])
    if change.whose == "own":
        return (maker,)
    if change.whose == "against":
        target = reader.values.get("target") or reader.values.get("roller")
        return (target,) if isinstance(target, str) else ()
    others = [id for id in reader.state.roster.played if id != maker and not reader.sheet(id).shelved]
    return others if change.whose == "others" else [maker, *others]
