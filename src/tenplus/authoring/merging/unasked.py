"""A paste with nobody there to answer its questions: all its moves go in, and none of the user's is lost."""

from dataclasses import replace

from tenplus.authoring.editing import with_entry
from tenplus.authoring.merging.joining import Merged
from tenplus.authoring.merging.matching import unused
from tenplus.authoring.merging.pieces import Pieces, name_of, without_source


def answers(merged: Merged, at_clashes: str) -> dict[str, str]:
    """What the user removed comes back, and `at_clashes` settles each move that both sides have changed."""
    by_kind = {"removed": "replace", "edited": at_clashes}
    return {each.id: by_kind.get(each.id.partition(":")[0], each.answer) for each in merged.questions}


def with_both(kept: Merged, replaced: Merged) -> Merged:
    """`kept` has the user's side of each clash. The other side's move goes in too, under a new id."""
    mine, new = Pieces.of(kept.data), Pieces.of(replaced.data)
    clashes = [
        id for id, move in new.moves.items() if without_source(move) != without_source(mine.moves.get(id, {}))
    ]
    for id, free in unused(clashes, set(mine.moves), "-").items():
        kept = replace(
            kept,
            data=with_entry(kept.data, (*new.homes[id], free), new.moves[id]),
            changes=kept.changes | {free: "added"},
            names=kept.names | {free: name_of(new.moves[id])},
        )
    return kept
