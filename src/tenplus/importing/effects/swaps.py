"""Sentences that change a roll other than by a bonus: its stat, its band, its picks or its dice."""

from tenplus.importing.effects.clauses import Sentence
from tenplus.importing.effects.glossary import Glossary
from tenplus.importing.effects.words import Word, any_means, means_at

_NAMED_BANDS = {"strong": 0, "weak": -2, "miss": -1}


def other_stat(sentence: Sentence, glossary: Glossary, is_a_swap: bool = False) -> str | None:
    """The stat in "roll+Grit instead" or "use Grit in place of Wits". With "instead of", not the Wits."""
    words = sentence.words
    if not (is_a_swap or any_means(words, "instead")):
        return None
    # In "when you would roll+Wits, roll+Grit instead", the condition has the stat that gives way.
    rolled = [clause for clause in sentence.clauses if any_means(clause.words, "roll", "use")]
    passed = rolled[0].words if len(rolled) > 1 and rolled[0].role == "leading" else []
    for index, word in enumerate(words):
        gives_way = means_at(words, index - 1, "instead", "filler") or word in passed
        if word.means("roll", "use") and not gives_way:
            for at in range(index + 1, min(index + 5, len(words))):
                if words[at].means("instead", "comma", "stop"):
                    break
                found = glossary.noun_at(words, at)
                if found and found.noun.kind == "stat" and found.noun.field:
                    return found.noun.field
    return None


def other_bands(sentence: Sentence, glossary: Glossary) -> dict[str, str]:
    """As in "treat a miss as a 7-9", "a 7-9 counts as a 10+" and "succeed as if you had rolled a 10+"."""
    words, bands = sentence.words, glossary.bands
    saying = [clause.words for clause in sentence.clauses if any_means(clause.words, "treat", "as")]
    is_denied = any(word.means("not") and not word.means("instead") for one in saying for word in one)
    if is_denied or not any_means(words, "treat", "roll"):
        return {}
    for index, word in enumerate(words):
        becomes = word.means("as") or (word.means("treat") and not any_means(words[index:], "as"))
        new = bands_named(words[index + 1 : index + 7], glossary) if becomes else []
        if new:
            worse = bands[bands.index(new[0]) + 1 :]
            old = bands_named(words[:index], glossary) or worse
            return {band: new[0] for band in old if band != new[0]}
    return {}


def bands_named(words: list[Word], glossary: Glossary) -> list[str]:
    bands, found = glossary.bands, []
    for word in words:
        if word.means("band") and word.stem.replace(" ", "") in bands:
            found.append(word.stem.replace(" ", ""))
        found += [bands[at] for tag, at in _NAMED_BANDS.items() if word.means(tag) and len(bands) > 2]
    return found


def further_picks(sentence: Sentence) -> int:
    """How many more in "choose one extra option" or "ask an additional question". Otherwise 0."""
    for clause in sentence.clauses:
        words = clause.words
        for index, word in enumerate(words):
            if clause.role == "main" and word.means("choose", "ask") and not any_means(words[:index], "not"):
                near = words[index + 1 : index + 5]
                counts = [one.value or 1 for one in near if one.means("number", "article", "signed")]
                if counts and any_means(near, "extra"):
                    return max(counts[0], 0)
    return 0


def throws_again(sentence: Sentence) -> bool:
    """Whether it lets you reroll a move's dice. Damage dice are another matter."""
    main = [word for clause in sentence.clauses if clause.role == "main" for word in clause.words]
    is_anothers = any_means(main, "they", "them", "their", "someone", "gm")
    return any_means(main, "reroll") and not (is_anothers or any_means(main, "not", "harm", "one_die"))
