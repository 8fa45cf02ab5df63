"""Lists of a table's sheets, kept so that a move need not go through the whole cast to find a few."""

from collections.abc import Mapping
from functools import cached_property

from tenplus.engine.records import Sheet

#: A roster stays true until a sheet comes or goes, or one of these fields changes.
ROSTER_FIELDS = frozenset({"shelved", "owner", "moves", "traits"})


class Roster:
    """Each list holds ids, in the order in which the sheets were made, and is worked out when first read."""

    def __init__(self, sheets: Mapping[str, Sheet]) -> None:
        self._sheets = sheets
        self._active: dict[tuple[str, ...], tuple[str, ...]] = {}

    def active(self, kinds: tuple[str, ...]) -> tuple[str, ...]:
        """The sheets of these kinds that are not shelved."""
        if kinds not in self._active:
            sheets = self._sheets.values()
            self._active[kinds] = tuple([one.id for one in sheets if one.kind in kinds and not one.shelved])
        return self._active[kinds]

    @cached_property
    def played(self) -> tuple[str, ...]:
        """The PCs, and the NPCs that have been handed to a player."""
        return tuple([one.id for one in self._sheets.values() if one.kind == "pc" or "owner" in one.values])

    @cached_property
    def learners(self) -> tuple[str, ...]:
        """Those who have moves or Traits of their own."""
        sheets = self._sheets.values()
        return tuple([one.id for one in sheets if "moves" in one.values or "traits" in one.values])


class Sheets(dict[str, Sheet]):
    """Sheets by id, with their roster. Never changed once it is in a state."""

    @cached_property
    def roster(self) -> Roster:
        return Roster(dict(self))

    def with_field_changed(self, sheet: Sheet, field: str) -> "Sheets":
        changed = Sheets(self)
        changed[sheet.id] = sheet
        if field not in ROSTER_FIELDS:
            changed.roster = self.roster
        return changed
