"""Whether an expression's list holds one item, without working the list out for everyone else."""

from functools import lru_cache

from tenplus.engine.expressions.evaluating import Compiled, compile_node
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import items
from tenplus.rules.expressions import Expression, parse


def is_among(reader: Reader, source: Expression, item: str) -> bool:
    """For `npcs where it.follows == you`, this asks whom one NPC follows, and not each of them."""
    candidates, conditions = _split(source)
    if item not in items(reader.worked_out(candidates)):
        return False
    return all(reader.about(item).worked_out(condition) for condition in conditions)


@lru_cache(maxsize=1024, typed=True)
def _split(source: Expression) -> tuple[Compiled, tuple[Compiled, ...]]:
    """`A where B where C` as the list A and the conditions B and C. Any other list has no conditions."""
    node = parse(source)
    conditions: list[Compiled] = []
    while node.kind == "operator" and node.value == "where":
        node, condition = node.parts
        conditions.insert(0, compile_node(condition))
    return compile_node(node), tuple(conditions)
