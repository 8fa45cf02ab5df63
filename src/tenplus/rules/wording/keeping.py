"""A question whose answer goes onto the sheet, told by what it does: "you take an advance"."""

from tenplus.rules.questions import Question
from tenplus.rules.wording.expressions import expression_words, parsed
from tenplus.rules.wording.grammar import doing
from tenplus.rules.wording.scope import Scope

#: By what it chooses among.
_USUAL = {
    parsed("open_advances"): "take an advance",
    parsed("learnable"): "learn a move",
    parsed("learnable where it.playbook == playbook"): "learn a move of {their} playbook",
    parsed("learnable where it.playbook != playbook"): "learn a move of another playbook",
}


def kept_words(scope: Scope, name: str, question: Question, who: str) -> str:
    """Nothing unless it picks one entry for a list."""
    field = question.into or name
    rule = scope.rule(field)
    if question.kind != "one-of" or question.among is None or rule is None or rule.type != "list":
        return ""
    their = "your" if who == "you" else "their"
    if usual := _USUAL.get(parsed(question.among)):
        return doing(who, usual.format(their=their))
    among = expression_words(scope.game, question.among, scope)
    return doing(who, f"add to {their} {scope.label(field)} one of {among}")
