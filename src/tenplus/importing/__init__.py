"""Documents and Foundry files to packs.

Readers turn files into lines, the parser turns lines into an outline of moves,
and the writers turn that into a pack.
"""

from tenplus.importing.isolation import import_isolated
from tenplus.importing.limits import MAX_BYTES, Progress, SheetError
from tenplus.importing.lines import Place
from tenplus.importing.outline import Note
from tenplus.importing.readers import Upload, gather
from tenplus.importing.result import Base, Imported, ImportedMove, Options, import_sheets, pasted

__all__ = [
    "MAX_BYTES", "Base", "Imported", "ImportedMove", "Note", "Options", "Place", "Progress", "SheetError",
    "Upload", "gather", "import_isolated", "import_sheets", "pasted",
]  # fmt: skip
