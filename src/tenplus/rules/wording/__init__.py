"""A pack's rules in plain English, for the editor, the rules page, the roll panel and print.

| Modules | Their job |
| --- | --- |
| `grammar`, `scope`, `expressions`, `sentences`, `keeping`, `steps` | any expression or step in words |
| `tokens`, `deeds`, `prose`, `marks` | whether the author's own words say a step already |
| `plain_tests`, `cases`, `setting` | whether they say its condition too |
| `telling`, `changes`, `paragraphs`, `passages`, `terms` | a move's whole rule, for `reference.describe` |
"""

from tenplus.rules.wording.expressions import condition_words, expression_words, place_words
from tenplus.rules.wording.scope import Scope
from tenplus.rules.wording.steps import Line, step_words, steps_words

__all__ = ["Line", "Scope", "condition_words", "expression_words", "place_words", "step_words", "steps_words"]
