"""Clauses that say how someone is, by the name of a tick box: "you become Afraid"."""

from dataclasses import replace

from tenplus.importing.effects.effect import Effect
from tenplus.importing.effects.glossary import Found, Glossary
from tenplus.importing.effects.subjects import ClauseInContext, people
from tenplus.importing.effects.words import PEOPLE, VERBS, Word, means_at


def becoming(clause: ClauseInContext, start: int, found: Found) -> Effect | None:
    """`found` is the box whose name starts at this index. "Afraid of the dark" is no box."""
    before, after = clause.words[:start], clause.words[found.end :]
    is_a_trade = means_at(after, 0, "purpose") and means_at(after, 1, *VERBS)
    if not (is_a_trade or all(word.means("adverb") for word in after)):
        return None
    lowers = _says("cease", before, clause.glossary)
    if not (lowers or _says("become", before, clause.glossary)):
        return None
    # In "you make them Afraid", the last one named is the one who changes.
    *_, who = clause.carried.subject, *people(before)
    # It is as good as "mark" or "clear", which the next clause takes over in "Afraid and Angry".
    verb = replace(before[-1], tags=frozenset({"heal" if lowers else "mark"}))
    return Effect(who, found.noun, lowers=lowers, verb=verb, actor=who, is_a_trade=is_a_trade)


def box_test(words: list[Word], glossary: Glossary) -> str:
    """An expression for a condition such as "while you are Afraid". Empty for any other."""
    if len(words) < 3 or not (words[0].means("while", "if", "when") and words[1].means("you")):
        return ""
    for start in range(2, len(words)):
        found = glossary.noun_at(words, start)
        if found and found.noun.field and found.noun.entry and found.end == len(words):
            noun, is_plain = found.noun, _says("being", [words[0], *words[2:start]], glossary)
            test = noun.field if glossary.is_one_box(noun) else f"{noun.field} has {noun.entry!r}"
            return test if is_plain else ""
    return ""


def _says(phrase: str, words: list[Word], glossary: Glossary) -> bool:
    """Whether the words are that phrase, with nothing more than people and small words."""
    said = " ".join(word.text for word in words if not word.means(*PEOPLE, "adverb", "may"))
    return bool(glossary.vocabulary.language.match(f"<{phrase}>$", said))
