"""Where a noun lives in the pack: a field that is there or is made, or a base game's procedure."""

import json
import string
from typing import Any

from tenplus.importing.effects.glossary import Glossary
from tenplus.importing.effects.nouns import Noun
from tenplus.importing.effects.words import Word, vocabulary

Step = dict[str, Any]


def field_for(noun: Noun, glossary: Glossary) -> str:
    """The name of its field, which is added to the pack if need be."""
    known = glossary.built_in("condition") if noun.kind == "condition" else None
    if name := noun.field or (known.field if known else "") or _made_since(noun, glossary):
        return name
    word = "conditions" if noun.kind == "condition" else noun.label
    name = glossary.new_name(word)
    (glossary.table if noun.kind == "pool" else glossary.sheet)[name] = _rule(noun)
    glossary.remember(noun, name)
    return name


def show_on_npcs(noun: Noun, glossary: Glossary) -> None:
    """A field that a move changes for its target must be on the target's sheet, whoever that is."""
    known = glossary.built_in("hp") if noun.kind == "harm" and not noun.field else None
    if rule := glossary.sheet.get(field_for(known or noun, glossary)):
        rule["npc"] = True


def _made_since(noun: Noun, glossary: Glossary) -> str:
    """A roll of "+Trust" makes its field without the glossary's knowing."""
    found = glossary.noun_at(glossary.vocabulary.words(noun.label), 0) if noun.label else None
    if found and found.noun.field:
        return found.noun.field
    wanted, stem = _rule(noun), glossary.vocabulary.stem
    for name, rule in glossary.sheet.items():
        if stem(rule.get("label", name)) == stem(noun.label) and rule.get("type") == wanted.get("type"):
            return name
    return ""


def _rule(noun: Noun) -> dict[str, Any]:
    label = noun.label.upper() if len(noun.label) < 3 else string.capwords(noun.label)
    if noun.kind == "condition":
        return {"type": "list", "npc": True}
    if noun.kind == "link" and noun.counted:
        return {"type": "map", "label": label, "of": "people", "values": "number", "npc": True}
    if noun.kind == "link":
        return {"type": "list", "label": label, "of": "people", "npc": True}
    rule: dict[str, Any] = {"label": label, "min": 0}
    if noun.limit and noun.limit >= (noun.start or 0):
        rule["max"] = noun.limit
    if noun.start:
        rule["default"] = noun.start
    return rule | ({"npc": True} if noun.kind in ("harm", "hp") else {})


def procedure_for(noun: Noun, lowers: bool, amount: int | str, glossary: Glossary) -> Step | None:
    """A call of the base game's own way to do this, if a procedure's id or button says that it is one."""
    if glossary.base is None:
        return None
    procedures = glossary.base.pack.procedures
    fitting = [
        (rank, len(procedure.inputs), id)
        for id, procedure in procedures.items()
        for rank, name in enumerate((id.replace("-", " "), procedure.tool))
        if _says(name, noun, lowers, glossary)
    ]
    for _, _, id in sorted(fitting):
        numbers = [name for name, question in procedures[id].inputs.items() if question.number is not None]
        if len(numbers) == 1:
            return {"call": id, "with": {numbers[0]: amount}}
        if not numbers and amount == 1:
            return {"call": id}
    return None


def _says(name: str, noun: Noun, lowers: bool, glossary: Glossary) -> bool:
    """Whether a name is just a verb and this noun, such as "take-condition" or "Inflict harm"."""
    for known in (glossary.vocabulary, vocabulary("en")):
        words = [word for word in known.words(name) if not word.means("article")]
        if len(words) == 2 and _is_verb_for(words[0], noun, lowers):
            found = glossary.noun_at(words, 1)
            if found and (found.noun.kind, found.noun.field) == (noun.kind, noun.field):
                return True
    return False


def _is_verb_for(verb: Word, noun: Noun, lowers: bool) -> bool:
    if noun.kind == "link":
        return not lowers and verb.means("gain")  # Games differ in which way "give" runs.
    return verb.means("heal", "lose", "spend") if lowers else verb.means("gain", "mark", "give")


def damage_die(glossary: Glossary) -> str | None:
    """The text field that holds a character's own damage dice."""
    for name, rule in glossary.sheet.items():
        words = glossary.vocabulary.words(rule.get("label", name))
        if rule.get("type") == "text" and words and words[0].means("harm"):
            return name
    return None


def rewards_a_miss(glossary: Glossary) -> bool:
    """Whether the base game gives XP for every miss by itself."""
    xp = glossary.built_in("xp")
    if glossary.base is None or xp is None:
        return False
    for change in glossary.base.data.get("changes", []):
        steps = json.dumps([change.get("results", {}).get("miss"), change.get("after")])
        is_for_misses = "miss" in change.get("results", {}) or "band" in steps
        if is_for_misses and xp.field in steps and not change.get("moves"):
            return True
    return False
