"""Which of a game's fields and procedures a player's own move can reach.

Each refusal is the same whether or not the game has such a name, so that guessing tells nothing.
"""

from typing import Any

from tenplus.rules.expressions import ExpressionError, Node, parse
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game
from tenplus.rules.pack import Procedure

COUNTERS = "counters"
#: What a condition can ask of the move itself.
LOCALS = ("total", "band", "stat", "picked")
#: What it can ask of anyone. The rest of another's sheet may be secret, or withheld at any time.
KINDS = ("pc", "npc")

_PEOPLE = ("you", "them", "target")
_FUNCTIONS = ("count", "min", "max")


class Reach:
    def __init__(self, game: Game) -> None:
        rules = game.fields["pc"]
        #: The character's fields that their player sees, and the table's.
        self.own = {name: rule for name, rule in rules.items() if rule.edit != "rules"}
        self.shared = {
            name: rule
            for name, rule in game.fields["table"].items()
            if rule.edit != "rules" and not rule.secret
        }
        #: The numbers on a sheet that a player could change by hand.
        self.tracks = {name for name in game.pack.sheet if _is_a_track(rules[name])}
        self.has_counters = COUNTERS in rules and _is_for_counters(rules[COUNTERS])
        self.procedures = {id for id, each in game.pack.procedures.items() if _is_simple(each)}

    def of_place(self, source: Any) -> str:
        """Why a step cannot change this, if it cannot."""
        node = _parsed(source)
        if node and node.kind == "index" and self.has_counters:
            whole, entry = node.parts
            if _on_a_sheet(whole) == COUNTERS and entry.kind == "constant" and isinstance(entry.value, str):
                return ""
        name = _on_a_sheet(node) if node else None
        if name == COUNTERS and self.has_counters:
            return "Choose one counter. A new one is added on the sheet first."
        return "" if name in self.tracks else "Your own move changes only your tracks, or the target’s."

    def of_condition(self, source: Any, *, is_for_you: bool) -> str:
        """Why a step cannot ask this, if it cannot. In a step for someone else, a bare field is theirs."""
        node = _parsed(source)
        if node is None:
            return "This condition cannot be read. Build it from the lists."
        if self._can_read(node, is_for_you):
            return ""
        return "Your own move can ask only about your sheet, the table, the roll and who the target is."

    def _can_read(self, node: Node, is_for_you: bool) -> bool:
        if node.kind == "name" and node.value in (*_PEOPLE, *LOCALS, *KINDS):
            return True
        if node.kind == "attribute" and node.value in KINDS:
            return _name(node.parts[0]) in _PEOPLE
        if node.kind in ("name", "attribute"):
            return self._field(node, is_for_you) is not None
        if (node.kind, node.value) == ("operator", "where"):
            return False
        if node.kind == "call" and node.value not in _FUNCTIONS:
            return False
        # On a person, these would look into their sheet.
        looks_inside = node.kind == "index" or (node.kind, node.value) == ("operator", "has")
        if looks_inside and not self._is_a_collection(node.parts[0], is_for_you):
            return False
        return all(self._can_read(part, is_for_you) for part in node.parts)

    def _is_a_collection(self, node: Node, is_for_you: bool) -> bool:
        rule = self._field(node, is_for_you)
        return _name(node) == "picked" or (rule is not None and rule.is_collection)

    def _field(self, node: Node, is_for_you: bool) -> FieldRule | None:
        if node.kind not in ("name", "attribute"):
            return None
        owner = _name(node.parts[0]) if node.parts else "them"
        if owner == "you" or (owner == "them" and is_for_you):
            return self.own.get(str(node.value))
        return self.shared.get(str(node.value)) if owner in ("table", "settings") else None


def _is_a_track(rule: FieldRule) -> bool:
    return rule.type == "number" and rule.edit == "player" and not rule.is_derived


def _is_for_counters(rule: FieldRule) -> bool:
    """A pack may have put a field of another shape in their place."""
    return (rule.type, rule.of, rule.values, rule.edit) == ("map", "text", "number", "player")


def _is_simple(procedure: Procedure) -> bool:
    """It is no part of the GM's prep, and needs only numbers and yeses."""
    needed = [question for question in procedure.inputs.values() if not question.optional]
    return not procedure.secret and all(question.kind in ("yes-no", "number") for question in needed)


def _parsed(source: Any) -> Node | None:
    try:
        return parse(source) if isinstance(source, str | int) else None
    except ExpressionError:
        return None


def _name(node: Node) -> str | None:
    return str(node.value) if node.kind == "name" else None


def _on_a_sheet(node: Node) -> str | None:
    """The field that `harm`, `you.harm` or `target.harm` names."""
    if node.kind == "attribute" and _name(node.parts[0]) in _PEOPLE:
        return str(node.value)
    return _name(node)
