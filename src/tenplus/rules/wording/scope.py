"""What the names in an expression stand for, in words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from tenplus.rules import vocabulary
from tenplus.rules.base import titled
from tenplus.rules.expressions import PLACEHOLDER
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game
from tenplus.rules.questions import Question
from tenplus.rules.walking import locals_of, parts, questions_of
from tenplus.rules.wording.grammar import plain, quoted

_BUILT_IN = {
    "target": "the target",
    "roller": "the roller",
    "helpers": "the helpers",
    "stat": "the stat rolled",
    "total": "the total",
    "band": "the result",
    "picked": "the picks",
    "table": "the table",
    "settings": "the house rules",
    "pcs": "the PCs",
    "npcs": "the NPCs",
    "everyone": "everyone",
    "clocks": "the clocks",
    "stats": "the stats",
    "playbooks": "the playbooks",
    "all_traits": "the Traits",
}
_UNLESS_TAKEN = {
    "all_moves": "the moves",
    "catalogue": "the catalogue",
    "move": "the move",
    "faces": "the dice",
    "this": "this thing",
    "roll_target": "that roll’s target",
}
_NO_NOUN = re.compile(
    r"wh(?:o|om|at|ich|ere)|with|how|pick|choose|answer|question|chosen|bought|caught|\w+ed"
)
_IN_A_QUESTION = {"you": "your character", "target": "the target", "them": "that person", None: "{"}
#: What is read like a field, though no sheet has it.
_LIKE_FIELDS = {
    "learnable": "moves still to learn",
    "held": "hold",
    "open_advances": "open advances",
    "sides": "race’s sides",
    "rivals": "rival sides",
    "leaders": "race’s leaders",
}


@dataclass(frozen=True)
class Scope:
    """Where an expression stands. With only a game, it is in a move of yours that has no names of its own."""

    game: Game
    you: str = "you"
    them: str = "you"
    target: str = "the target"
    bearer: str = "you"
    it: str = "it"
    questions: Mapping[str, Question] = field(default_factory=dict)
    #: Every local name, answers included.
    names: frozenset[str] = frozenset()
    #: The words of those that are better told by what they hold than by their name.
    values: Mapping[str, str] = field(default_factory=dict)
    options: Mapping[str, str] = field(default_factory=dict)
    #: The dice that some of those names hold the sum of.
    thrown: Mapping[str, str] = field(default_factory=dict)
    hold_name: str = "hold"

    def within(self, root: Any) -> "Scope":
        """With the names and options of a move, a procedure or some steps."""
        questions, options = dict(self.questions), dict(self.options)
        for _, model in parts(root):
            questions |= questions_of(model)
            options |= {id: option.text for id, option in getattr(model, "options", {}).items()}
        hold_name = getattr(root, "hold_name", self.hold_name)
        names = self.names | locals_of(root)
        return replace(self, questions=questions, options=options, names=names, hold_name=hold_name)

    def rule(self, name: str) -> FieldRule | None:
        """The field of this name, on whichever kind of sheet has it."""
        return next((rules[name] for rules in self.game.fields.values() if name in rules), None)

    def is_field(self, name: str) -> bool:
        """Whether a bare name is read from the sheet of `them`."""
        if name in self.names or name in vocabulary.LOCALS or name in vocabulary.GLOBALS:
            return False
        is_like_one = name in vocabulary.DERIVED or (name in _LIKE_FIELDS and name in self.game.untaken)
        return is_like_one or (self.rule(name) is not None and name not in self.game.words)

    def is_out_of_sight(self, name: str) -> bool:
        """Whether it is a field by which the pack keeps its books, which is not on the face of a sheet."""
        rule = self.rule(name)
        return rule is not None and (rule.edit == "rules" or rule.show == "setup")

    def has_a_plain_name(self, name: str) -> bool:
        """Whether it is a field in sight that prose would call by its label, and not put in other words."""
        rule = self.rule(name)
        return rule is not None and len(rule.label.split()) <= 2 and not self.is_out_of_sight(name)

    def label(self, name: str) -> str:
        rule = self.rule(name)
        if rule is None:
            return _LIKE_FIELDS.get(name, plain(name))
        # Such a label cannot follow "your" as a noun does.
        is_a_phrase = rule.label.partition(" ")[0].lower() in ("your", "its", "their", "the", "a", "not")
        return quoted(rule.label) if is_a_phrase else rule.label

    def name(self, name: str) -> str:
        """Any bare name but a field's."""
        if name in self.values:
            return self.values[name]
        if name in self.questions:
            return _answer_words(name, self.questions[name])
        if name in self.names:
            return f"the {plain(name)}"
        people = {"you": self.you, "them": self.them, "target": self.target, "it": self.it}
        known = _BUILT_IN | people | {"gm": f"the {self.game.pack.gm}"}
        if name in self.game.untaken:
            known |= _UNLESS_TAKEN | {"bearer": self.bearer}
        if name in known:
            return known[name]
        if name in vocabulary.ADVANTAGE:
            return titled(name)
        return self.named(name) or (titled(name) if name in self.game.words else f"the {plain(name)}")

    def named(self, id: str, choices: Mapping[str, str] | None = None) -> str:
        """What the stat, move, playbook, thing or choice with this id is called, if there is one."""
        game, pack = self.game, self.game.pack
        if choices and id in choices:
            return choices[id]
        if id in pack.stats:
            return pack.stats[id].label
        if id in game.moves:
            return game.moves[id].name
        if id in pack.playbooks:
            return pack.playbooks[id].name
        return game.labels.get(id, "")

    def choices(self, name: str) -> Mapping[str, str]:
        """The labels of what an answer or a field can be."""
        if name in self.questions:
            return self.questions[name].choices
        rule = self.rule(name)
        return {**rule.choices, **rule.value_choices} if rule else {}


def _answer_words(name: str, question: Question) -> str:
    """Such as "the chosen rival" for "Which rival gains it?", or else the question itself."""
    if question.kind == "questions":
        return "the number of yeses"
    if question.wording in ("Who?", "Whom?") and question.kind in ("one-of", "some-of"):
        return "the chosen person" if question.kind == "one-of" else "the chosen people"
    if question.kind == "number" and name.startswith("number_"):
        return f"the {plain(name)}"
    whole = re.fullmatch(r"(?:Which|Choose an?|Pick an?) ((?!of |one)[a-z]+)[?.]?", question.wording)
    if whole:
        return f"the chosen {whole[1]}"
    if question.among is not None and name.isalpha() and not _NO_NOUN.fullmatch(name):
        return f"the chosen {name}"
    # Its braces may name this very answer, so they are not put into words.
    asked = PLACEHOLDER.sub(lambda match: _IN_A_QUESTION.get(match[1], "…"), question.wording)
    return f"the answer to {quoted(asked)}"
