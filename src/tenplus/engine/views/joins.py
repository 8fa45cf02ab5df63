"""The moves that could join a roll before its dice, as the roll panel offers them."""

from collections.abc import Iterator

from tenplus.engine import limits
from tenplus.engine.actions.eligibility import target_question, why_not_join
from tenplus.engine.commands import Joining, MakeMove
from tenplus.engine.expressions.built_ins import MOVE, ROLL_TARGET
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.records import Pledge, Sheet
from tenplus.engine.steps.questions import drafted
from tenplus.engine.view_types import JoinView
from tenplus.engine.views.obstacles import obstacle


def join_views(reader: Reader, draft: MakeMove, pledges: list[Pledge]) -> Iterator[JoinView]:
    """`reader` is the roller's. What has been pledged already is not offered again."""
    game, roller = reader.game, reader.sheet(str(reader.values["you"]))
    others = [reader.sheet(id) for id in reader.active("pc") if id != roller.id]
    pledged = [(pledge.source, pledge.by, pledge.values.get("target")) for pledge in pledges]
    offered = 0
    for id, move in game.moves.items():
        if move.joins is None or move.joins.when != "before":
            continue
        for helper in (roller, *others):
            for target, aimed in _ways_to_join(reader, id, helper, roller, draft):
                offered += 1
                if offered > limits.JOINS:
                    return
                if (id, helper.id, target) not in pledged:
                    yield _join_view(aimed, id, helper, roller, target, draft)


def _ways_to_join(
    reader: Reader, move_id: str, helper: Sheet, roller: Sheet, draft: MakeMove
) -> Iterator[tuple[str | None, Reader]]:
    """Each target at which a helper could make the move, with the helper's reader for it."""
    game = reader.game
    if why_not_join(game, move_id, helper.id, roller.id, draft.move):
        return
    people = {"you": helper.id, "them": helper.id, "roller": roller.id, ROLL_TARGET: reader.values["target"]}
    theirs = Reader(game, reader.state, {**people, MOVE: move_id})
    if obstacle(theirs, move_id, known=frozenset({"roller"})):
        return
    targets: list[str | None] = [None]
    if rule := game.moves[move_id].target:
        targets = [choice.id for choice in target_question(theirs, rule).choices]
    for target in targets:
        aimed = theirs.with_values({"target": target})
        if not obstacle(aimed, move_id, known=frozenset({"roller", "target"})):
            yield target, aimed


def _join_view(
    aimed: Reader, move_id: str, helper: Sheet, roller: Sheet, target: str | None, draft: MakeMove
) -> JoinView:
    move = aimed.game.moves[move_id]
    label = move.name
    if target or helper is not roller:
        label += f": {aimed.label(target or helper.id)}"
    given = next((one for one in draft.joined if _is_same(one, move_id, helper, roller, target)), None)
    questions, _ = drafted(aimed, move.inputs, given.answers if given else {})
    return JoinView(
        move_id, move.name, helper.id, target, label, move.text, given is not None, questions, move.confirm
    )


def _is_same(joining: Joining, move_id: str, helper: Sheet, roller: Sheet, target: str | None) -> bool:
    return (
        joining.move == move_id
        and (joining.by or roller.id) in (helper.id, helper.name)
        and joining.target in (None, target)
    )
