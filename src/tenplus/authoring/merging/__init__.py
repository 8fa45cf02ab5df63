"""Two versions of a pack made into one: a sheet's next version, a paste, or a campaign's new rules.

Each job finds its base and matches what was renamed. `joining` then runs the one three-way merge.
"""

from tenplus.authoring.merging.imports import Earlier, merge_import
from tenplus.authoring.merging.joining import Merged
from tenplus.authoring.merging.new_rules import merge_rules
from tenplus.authoring.merging.questions import Question

__all__ = ["Earlier", "Merged", "Question", "merge_import", "merge_rules"]
