"""A campaign takes new rules, and keeps what was written or mended at its table."""

from collections.abc import Mapping, Sequence

from tenplus.authoring.editing import Data
from tenplus.authoring.merging.joining import Joining, Merged
from tenplus.authoring.merging.matching import Matching
from tenplus.authoring.merging.namesakes import pair_additions, with_our_ids
from tenplus.authoring.merging.pieces import Pieces, name_of, without_source
from tenplus.authoring.merging.questions import Asker
from tenplus.authoring.merging.stand_ins import with_old_ids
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
    if is_an_edit := not as_typed and _is_same_game(matching):
        matching.follow_edits()
    else:
        matching.only_by_id()
    renamed = pair_additions(matching, mine, asker, keep_both=True).given_to(theirs)
    if is_an_edit:
        renamed = with_old_ids(base, renamed, asker)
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


def likeliest_base(taken: Sequence[Data], left: Sequence[Data], theirs: Data) -> Data:
    """For a campaign that noted no base. It has `taken` these rules, and `left` each but the last as these.

    What it took may have been merged with its own work, which must not pass for part of the base.
    """
    if len(taken) == 1:
        return taken[0]
    nearest = min(reversed(range(len(taken))), key=lambda n: _distance(taken[n], theirs))
    base, new = Pieces.of(taken[nearest]), Pieces.of(theirs)
    for n in reversed(range(nearest)):
        was, mended = Pieces.of(taken[n]), Pieces.of(left[n])
        for id, move in was.moves.items():
            if id in base.moves and (move != mended.moves.get(id) or move == new.moves.get(id)):
                base.moves[id] = move
        for at, part in was.parts.items():
            if at in base.parts and part == new.parts.get(at):
                base.parts[at] = part
    return base.pack(*[taken[nearest]] * 3)


def _distance(one: Data, other: Data) -> int:
    """How many moves and parts differ."""
    a, b = Pieces.of(one), Pieces.of(other)
    moves = sum(a.moves.get(id) != b.moves.get(id) for id in a.moves | b.moves)
    return moves + sum(a.parts.get(at) != b.parts.get(at) for at in a.parts | b.parts)


def _is_same_game(matching: Matching) -> bool:
    """In another game altogether, nothing is a renaming."""
    ids = [pieces.parts.get(("id",)) for pieces in (matching.one, matching.other)]
    return ids[0] == ids[1] or 2 * len(matching.moves.found) > len(matching.other.moves)
