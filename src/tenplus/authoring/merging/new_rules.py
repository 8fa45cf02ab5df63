"""A campaign takes new rules, and keeps what was written or mended at its table."""

from collections.abc import Mapping

from tenplus.authoring.merging.joining import Joining, Merged
from tenplus.authoring.merging.matching import Matching
from tenplus.authoring.merging.namesakes import pair_additions, with_our_ids
from tenplus.authoring.merging.pieces import Data, Pieces, name_of, without_source
from tenplus.authoring.merging.questions import Asker
from tenplus.rules.loading import game_from_data


def merge_rules(
    base: Data,
    ours: Data,
    theirs: Data,
    answers: Mapping[str, str],
    *,
    as_typed: bool = False,
    prefers_theirs: bool = False,
) -> Merged:
    """`base` is the rules that the table last took, and `ours` those in play.

    What the new rules have renamed keeps its id, so that characters keep their numbers and moves. Rules
    `as_typed` are the GM's own text, whose ids stand.
    """
    asker = Asker(answers)
    base = with_our_ids(base, ours)
    was, mine, new = Pieces.of(base), Pieces.of(ours), Pieces.of(theirs)
    matching = Matching(new, was)
    if as_typed or not _is_same_game(matching):
        matching.only_by_id()
    else:
        matching.follow_edits()
    renamed = pair_additions(matching, mine, asker, keep_both=True).given_to(theirs)
    joining = Joining(was, mine, Pieces.of(renamed), asker, prefers_theirs=prefers_theirs)
    merged = joining.join((base, ours, renamed), game_from_data)
    if merged.mistakes and renamed is not theirs and not as_typed:
        # The table's ids could not all be given, so the new rules keep their own.
        plain = merge_rules(base, ours, theirs, answers, as_typed=True)
        return merged if plain.mistakes else plain
    return merged


def kept_moves(merged: Merged) -> tuple[str, ...]:
    """The names of the moves that are not as the new rules have them."""
    offered = Pieces.of(merged.base).moves
    moves = Pieces.of(merged.data).moves.items()
    return tuple(
        name_of(move) for id, move in moves if without_source(move) != without_source(offered.get(id, {}))
    )


def distance(one: Data, other: Data) -> int:
    """How many moves and parts differ."""
    a, b = Pieces.of(one), Pieces.of(other)
    moves = sum(a.moves.get(id) != b.moves.get(id) for id in a.moves | b.moves)
    return moves + sum(a.parts.get(at) != b.parts.get(at) for at in a.parts | b.parts)


def _is_same_game(matching: Matching) -> bool:
    """In another game altogether, nothing is a renaming."""
    ids = [pieces.parts.get(("id",)) for pieces in (matching.one, matching.other)]
    return ids[0] == ids[1] or 2 * len(matching.moves.found) > len(matching.other.moves)
