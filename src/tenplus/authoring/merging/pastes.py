"""How much of a game an import speaks for: all of it, or only the playbook that was pasted."""

from collections import Counter

from tenplus.authoring.editing import Data, with_entry
from tenplus.authoring.merging.joining import UNKNOWN
from tenplus.authoring.merging.likeness import MAYBE, likeness
from tenplus.authoring.merging.matching import Matching
from tenplus.authoring.merging.pieces import At, Pieces, book_of, is_entry, name_of
from tenplus.authoring.shapes import shape_at
from tenplus.authoring.spelling import spelled_out
from tenplus.importing.lines import key
from tenplus.importing.part_marks import LEARNING_KEYS
from tenplus.rules.loading import game_from_data
from tenplus.rules.pack import Pack
from tenplus.rules.problems import PackError


def rehomed(new: Data, known: Pieces) -> Data:
    """A sheet that names no playbook, and has mostly one playbook's moves, is that playbook."""
    moves = {id: move for id, move in new.get("moves", {}).items() if "source" in move}
    by_name = {key(name_of(move)): move for move in moves.values()}
    homes = Counter(
        known.homes[id]
        for id, old in known.moves.items()
        if (move := by_name.get(key(name_of(old)))) and likeness(old, move) >= MAYBE
    )
    for home, count in homes.most_common(1):
        book = book_of(home)
        if book and 2 * count >= len(moves) and not new.get("playbooks") and ("moves",) not in homes:
            pieces = Pieces.of(new)
            # All else about the playbook is as it was, since the sheet says nothing of it.
            pieces.parts |= known.books()[book].parts
            pieces.homes |= dict.fromkeys(moves, home)
            return pieces.pack()
    return new


def without_old_bands(new: Data, known: Pieces, ours: Pieces) -> Data:
    """A pasted move that has the bands that the game used to have means the game's, as they are now."""
    usual = Pack.model_fields["bands"].get_default(call_default_factory=True)
    was, now = (list(each.parts.get(("bands",)) or usual) for each in (known, ours))
    if was == now:
        return new
    pieces = Pieces.of(new)
    for id, move in pieces.moves.items():
        if list(move.get("bands") or ()) == was:
            pieces.moves[id] = with_entry(move, ("bands",), None)
    return pieces.pack(new, new, new)


def with_their_places(new: Data, matching: Matching) -> Data:
    """A move pasted by itself keeps its heading and how it is gained, unless the paste says otherwise."""
    paste, known = Pieces.of(new), matching.other
    tells_of_learning = any(name in move for move in paste.moves.values() for name in LEARNING_KEYS)
    unsaid = ("group",) if tells_of_learning else ("group", *LEARNING_KEYS)
    for id in matching.moves.found.values():
        if id in known.moves and paste.homes[id] == known.homes[id]:
            was, move = known.moves[id], paste.moves[id]
            paste.moves[id] = move | {name: was[name] for name in unsaid if name in was and name not in move}
    return new if paste == Pieces.of(new) else paste.pack(new, new, new)


def before_pastes(known: Pieces, sheet: Pieces, pasted: set[str]) -> Pieces:
    """The base for a whole new sheet. What pastes have corrected then counts as the user's own work."""
    base = Pieces(dict(known.moves), dict(known.homes))
    own = [id for id in sheet.moves if id not in pasted]
    for id in own:
        base.take(id, sheet)
    books = {book_of(sheet.homes[id]) for id in own} - {""}
    base.parts = {at: part for at, part in known.parts.items() if book_of(at) not in books}
    base.parts |= {at: part for at, part in sheet.parts.items() if book_of(at) in books}
    return base


def without_earlier_paste(game: Data, new: Data) -> Data | None:
    """A game without the playbooks that a paste gives again. None if there are none, or it needs them."""
    pieces = Pieces.of(game)
    matching = Matching(Pieces.of(new), pieces, books_by_moves=False)
    again = {book_of(pieces.homes[id]) for id in covered(matching, set(), is_paste=True)}
    again &= set(matching.books.found.values())
    rest = game | {
        "playbooks": {id: book for id, book in game.get("playbooks", {}).items() if id not in again}
    }
    try:
        return game_from_data(rest).data if again else None
    except PackError:
        return None


def covered(matching: Matching, pasted: set[str], *, is_paste: bool) -> list[str]:
    """The earlier moves that an import would have, unless they had left the sheet."""
    known, paired = matching.other, set(matching.moves.found.values())
    books = known.books().items()
    again = {id for id, book in books if 2 * len(paired & book.moves.keys()) >= len(book.moves)}
    if not is_paste:  # What was pasted into one of the sheet's own playbooks was never on the sheet.
        again = {id for id, book in books if id in again and book.moves.keys() <= pasted}
    return [
        id for id, home in known.homes.items() if book_of(home) in again or not (is_paste or id in pasted)
    ]


def next_base(
    base: Pieces, theirs: Pieces, covered: list[str], still_open: set[str], *, is_paste: bool
) -> Data:
    """The base with this import in place of what it covers. What is `still_open` will be asked again."""
    kept = Pieces()
    for id in (base.moves.keys() - set(covered) - theirs.moves.keys()) | (still_open & base.moves.keys()):
        kept.take(id, base)
    books = kept.books().keys() - theirs.books().keys()
    parts = {
        at: value
        for at, value in base.parts.items()
        if value != UNKNOWN
        and (is_paste or book_of(at) in books or (at[0] == "stats" and at[-1] in still_open))
    }
    parts |= {at: value for at, value in theirs.parts.items() if not (is_paste and _adds_to_the_game(at))}
    moves = {id: move for id, move in base.moves.items() if id in kept.moves or id in theirs.moves}
    return Pieces(moves | theirs.moves | kept.moves, theirs.homes | kept.homes, parts).pack()


def lay_over(base: Pieces, ours: Pieces, theirs: Pieces) -> None:
    """A paste adds to the game's lists, such as its rules for every roll, and takes nothing out of them."""
    _forget_removal(base, ours, theirs)
    for at in list(filter(_adds_to_the_game, theirs.parts)):
        base.parts.pop(at, None)
        mine, new = ours.parts.get(at), theirs.parts[at]
        if at == ("source",):
            del theirs.parts[at]
        elif isinstance(mine, list) and isinstance(new, list):
            base.parts[at], theirs.parts[at] = mine, mine + [item for item in new if item not in mine]


def stats_rolled(move: Data) -> list[str]:
    roll = spelled_out(shape_at(("moves", "", "roll")), move.get("roll")) or {}
    return list(roll.get("stat") or ())


def _forget_removal(base: Pieces, ours: Pieces, theirs: Pieces) -> None:
    """Someone who pastes a playbook, or moves, that they have wholly removed wants them back."""
    gone = theirs.books().keys() - ours.books().keys()
    base.parts = {at: value for at, value in base.parts.items() if book_of(at) not in gone}
    has_none = ours.moves.keys().isdisjoint(theirs.moves)
    for id, home in theirs.homes.items():
        if id not in ours.moves and (has_none or book_of(home) in gone):
            base.drop(id)


def _adds_to_the_game(at: At) -> bool:
    return len(at) == 1 and not is_entry(at)
