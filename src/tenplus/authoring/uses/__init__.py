"""What uses what in a game, so that renaming and removing leave it whole. Nothing here does any I/O.

`in_records` walks the pack for every mention of an id, and `ledger` settles what each one means.
`renaming` and `removing` turn those into edits, which `rewriting` makes in the pack's own shorthands.
"""

from tenplus.authoring.uses.bands import follow_bands
from tenplus.authoring.uses.removing import Use, Uses, removed, uses_of
from tenplus.authoring.uses.renaming import new_id, renamed

__all__ = ["Use", "Uses", "follow_bands", "new_id", "removed", "renamed", "uses_of"]
