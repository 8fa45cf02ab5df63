"""The adapter for the `form` of /api/v1, which says a part of what a move can. Only that API uses it.

The editor works on a move's own keys. A new key or step needs nothing here.
"""

from tenplus.authoring.released_form.form import MoveForm
from tenplus.authoring.released_form.moves import OpenMove, edit_move, open_move

__all__ = ["MoveForm", "OpenMove", "edit_move", "open_move"]
