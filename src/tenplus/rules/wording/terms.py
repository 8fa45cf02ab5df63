"""The short notes beside a move's name: what it takes to learn, and what it takes to make."""

from collections.abc import Iterator

from tenplus.rules.expressions import Expression, names_in
from tenplus.rules.moves import Joins, Move, Target
from tenplus.rules.sheets import uses_field
from tenplus.rules.wording.expressions import condition_words, expression_words, place_words
from tenplus.rules.wording.grammar import joined
from tenplus.rules.wording.marks import read_by
from tenplus.rules.wording.plain_tests import A_CONDITION, plain_tests
from tenplus.rules.wording.prose import Marks, Prose
from tenplus.rules.wording.scope import Scope
from tenplus.rules.wording.telling import all_said_in
from tenplus.rules.wording.tokens import any_of

_MOMENTS = {
    "session-start": "at the start of each session",
    "session-end": "at the end of each session",
    "scene": "with each new scene",
}
_MAKERS = {"gm": "made by the {gm}", "anyone": "anyone may make it", "rules": "only when called for"}
_WHOSE_ROLL = {"own": "your own", "others": "another’s", "any": "anyone’s"}


def terms_to_learn(scope: Scope, move: Move, prose: Prose) -> Iterator[str]:
    moves = scope.game.moves
    if move.starting:
        yield "starting move"
    if move.level > 1:
        yield f"level {move.level}"
    if move.needs:
        yield "needs " + " and ".join(moves[id].name for id in move.needs)
    if move.replaces:
        yield f"replaces {moves[move.replaces].name}"
    if move.learnable not in (True, False) and not prose.says(Marks((read_by(scope, move.learnable),))):
        yield f"learned only if {condition_words(scope.game, move.learnable, scope)}"


def terms_to_make(scope: Scope, id: str, prose: Prose) -> Iterator[str]:
    move = scope.game.moves[id]
    is_bare = not (move.text or all_said_in(move))
    if move.by == "gm" or (is_bare and move.by != "character"):
        yield _MAKERS[move.by].format(gm=scope.game.pack.gm)
    yield from _occasion(scope, move, prose)
    if move.target:
        yield from _target(scope, move.target, prose, is_bare=is_bare)
    # The game has put a requirement for each cost after the move's own.
    for need in move.requires[: len(move.requires) - len(move.costs)]:
        is_bookkeeping = not is_bare and all(map(scope.is_out_of_sight, names_in(need.need)))
        if not (is_bookkeeping or _says_it_is_needed(scope, prose, need.need)):
            yield f"only if {condition_words(scope.game, need.need, scope)}"
    yield from _limits(scope, id)


def _says_it_is_needed(scope: Scope, prose: Prose, need: Expression) -> bool:
    if tests := plain_tests(scope, need):
        return all(prose.says(marks.along_with(A_CONDITION)) for marks in tests)
    return prose.says(Marks((read_by(scope, need),)))


def _occasion(scope: Scope, move: Move, prose: Prose) -> Iterator[str]:
    if move.at and not prose.says(Marks(english=(any_of("session scene play"),))):
        yield _MOMENTS[move.at]
    if move.joins and not prose.says(Marks(english=(any_of("roll"),))):
        yield _joining(scope, move.joins)
    if move.like and not prose.says(Marks((any_of(scope.named(move.like)),))):
        yield f"counts as {scope.named(move.like)}"


def _joining(scope: Scope, joins: Joins) -> str:
    moves = joined(map(scope.named, joins.moves), "or")
    return f"{joins.when} {_WHOSE_ROLL[joins.whose]} roll" + (f" to {moves}" if moves else "")


def _target(scope: Scope, target: Target, prose: Prose, *, is_bare: bool) -> Iterator[str]:
    """Any prose is taken to say that there is a target, though perhaps not who it can be."""
    words = "may have a target" if target.optional else "needs a target"
    is_anyone = target.among is None or names_in(target.among) <= {"everyone", "you"}
    if target.among and not is_anyone and not prose.says(Marks((read_by(scope, target.among),))):
        yield f"{words} among {expression_words(scope.game, target.among, scope)}"
    elif is_bare:
        yield words


def _limits(scope: Scope, id: str) -> Iterator[str]:
    move = scope.game.moves[id]
    for place, cost in move.costs.items():
        if not (move.uses and place == uses_field(id)):
            is_plain = place.rpartition(".")[0] in ("", "you", "table", "this") and "[" not in place
            label = scope.label(place.rpartition(".")[2])
            yield f"costs {cost} {label if is_plain else 'of ' + place_words(scope.game, place, scope)}"
    if move.uses:
        uses = "1 use" if move.uses == 1 else f"{move.uses} uses"
        yield f"{uses} a {move.renews}" if move.renews else uses
    if move.once:
        yield f"once a {move.once}"
