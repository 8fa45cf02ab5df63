"""Which list a passage picks from, how many, and who picks."""

import re
from dataclasses import replace

from tenplus.importing.language import Language
from tenplus.importing.lines import fold
from tenplus.importing.outline import Chooser, Item, Passage, Pick

PICK = (
    r"(?P<verb><choose>|<ask>)(?:-\w+|:)?(?P<between>(?: [^\W\d]+){0,4}?)(?: |(?=\d))(?P<up_to><up_to> )?"
    r"(?:(?P<all><both>|<all>)|(?P<count><number>|\d\b)(?![-+]\d|[dwk]\d|\+)|(?P<article><article>))"
)
_VERB_LAST = r"(?P<count><number>)(?: [^\W\d]+){0,5} (?P<verb><choose>|<ask_last>)"
_NO_VERB = r"^(?!.*(?:<spend>|<hold>|<choose>|<ask>)).*?(?P<count><number>) <listed>"
_ALL = r"^\W*(?:\w+ ){0,3}?(?:<both>|<all>(?: <number>|\W*$| \w+ \w+ \w+:))"
_OTHER_COUNT = r"<otherwise>,?(?: [^\W\d]+){0,3}? (<number>)(?![-+])|(?:<or>|[,;(]) ?(<number>) <if>"
_ONLY_COUNT = r"^(?:[^\W\d]+[ ']){0,4}?(?P<count><number>)(?: <option>.{0,20}|(?P<noun> [^\W\d]+))?\W*$"
_ANOTHER = r"(?:\w+[ '])?<more>(?: <number>| <option>)?(?:\s*(?:[.,;:!)]|$)| <listed>)"
_RANGE = r"(?:<choose>(?: [^\W\d]+){0,4}? |\b(?=\d ?- ?\d <listed>))(?P<low>\d) ?- ?(?P<high>\d)\b"
_AMOUNT = "<hold>|<harm>|<heal>|<deal>|<xp>|<forward>|<ongoing>|<ask>"


def find_picks(passages: list[Passage], language: Language) -> None:
    chooses = any(language.search("<choose>", passage.text) for passage in passages)
    for index, passage in enumerate(passages):
        if language.search("<spend>", passage.text) and not passage.band:
            continue
        if options := _list_for(index, passages, language):
            # A list that the move says to choose from is not what "ask two questions" means.
            asked = not chooses and bool(language.search("<question>", passage.text))
            questions = asked or any("?" in option.text for option in options)
            passage.pick = _pick(passage, options, questions, language)
    _counts_alone(passages, language)


def _counts_alone(passages: list[Passage], language: Language) -> None:
    """A band may give a count with no verb, where the others show what it counts: "On a 7-9, just one"."""
    model = next((passage.pick for passage in passages if passage.band and passage.pick), None)
    holds = any(language.search("<spend>|<hold>", passage.text) for passage in passages)
    counts = {index: _count_alone(passage, language, holds) for index, passage in enumerate(passages)}
    counts = {index: count for index, count in counts.items() if count}
    if not model and (holds or len(counts) < 2):
        return
    model = model or Pick(0, ())
    for index, count in counts.items():
        if options := _list_for(index, passages, language) or model.options:
            passages[index].pick = Pick(count, options, model.by)


def _count_alone(passage: Passage, language: Language, holds: bool) -> int:
    """0 if the passage gives none, or if its number is an amount, as in "take 1 harm"."""
    if not passage.band or passage.pick:
        return 0
    found = language.search(_ONLY_COUNT, re.split(r"[.,;]", passage.text)[0])
    if not found or language.search(_AMOUNT, found[0]):
        return 0
    if (holds or found["noun"]) and language.search("<gain>|<suffer>", found[0]):
        return 0
    return language.number(found["count"])


def _list_for(index: int, passages: list[Passage], language: Language) -> tuple[Item, ...]:
    """The passage's own list, or else the next one, or else the last one before it."""
    passage = passages[index]
    if passage.items:
        return tuple(passage.items)
    # Before the roll, or with several lists to mean, a pick needs a list of its own.
    several = sum(bool(other.items) for other in passages) > 1
    if not passage.band and (several or any(other.band for other in passages)):
        return ()
    # Each case keeps to its own lists.
    index -= sum(other.band is not None and other.case != passage.case for other in passages[:index])
    passages = [other for other in passages if other.band is None or other.case == passage.case]
    for other in [*passages[index + 1 :], *reversed(passages[:index] if passage.band else [])]:
        if other.items and (other.band or not language.search(r"<example>", other.text)):
            return tuple(other.items)
    return ()


def _pick(passage: Passage, options: tuple[Item, ...], questions: bool, language: Language) -> Pick | None:
    """`questions` says that the options are questions, so that "ask 2" picks from them."""
    if pick := _in_a_range(passage, options, language):
        return pick
    if picks := _plain_picks(passage, options, questions, language):
        picks = _for_this_list(picks, passage, language)
        then = next((pick for pick in picks if pick.by != picks[0].by), None)
        return replace(_at_most(picks, passage, language), then=then)
    if not passage.band and not passage.items:
        return None
    pick = _count_first(passage, options, questions, language)
    if passage.band:
        return pick or _all_of(passage, options, language) or _no_count(passage, options, language)
    return pick


def _in_a_range(passage: Passage, options: tuple[Item, ...], language: Language) -> Pick | None:
    """As in "choose 1-3", or "1-4 of the following". No step has a least count, so it allows fewer."""
    text = fold(passage.text)
    found = language.pattern(_RANGE).search(text)
    if (
        not found
        or not int(found["low"]) < int(found["high"]) <= len(options)
        or _denied(text, found, language)
    ):
        return None
    return Pick(int(found["high"]), options, _chooser(text, found, language), up_to=True)


def _for_this_list(picks: list[Pick], passage: Passage, language: Language) -> list[Pick]:
    """In "Choose four goals. When you meet one, choose 1:", only the last pick is from the list."""
    last_sentence = re.split(r"[.!?] ", passage.text)[-1]
    leads_in = not passage.band and language.search(rf"^<when>.*{PICK}:$", last_sentence)
    return picks[-1:] if leads_in and passage.items else picks


def _plain_picks(
    passage: Passage, options: tuple[Item, ...], questions: bool, language: Language
) -> list[Pick]:
    """Each "choose 2" or "ask a question"."""
    text = fold(passage.text)
    picks: list[Pick] = []
    for found in language.pattern(PICK).finditer(text):
        if not _is_from_list(found, passage, questions, language):
            continue
        if picks and found["article"]:
            # After a first pick, "the GM picks another" is from the list, and "a complication" is not.
            by = _chooser(text, found, language)
            if by != picks[0].by and language.pattern(_ANOTHER).match(text, found.start("article")):
                picks.append(Pick(1, options, by))
            continue
        count = len(options) if found["all"] else language.number(found["count"] or "1")
        extra = bool(language.search("<more>", text[found.end("verb") : found.end() + 12]))
        if count:
            picks.append(Pick(count, options, _chooser(text, found, language), bool(found["up_to"]), extra))
    return picks


def _is_from_list(found: re.Match[str], passage: Passage, questions: bool, language: Language) -> bool:
    if language.search("<or>|<and>|<which>", found["between"]) or _denied(found.string, found, language):
        return False
    if language.match("<choose>", found["verb"]):
        return not found["article"] or bool(passage.items or passage.band)
    a_question = language.pattern(" <question>").match(found.string, found.end())
    return questions and (not found["article"] or bool(a_question))


def _count_first(
    passage: Passage, options: tuple[Item, ...], questions: bool, language: Language
) -> Pick | None:
    """As in "two of these are true", and in languages that put the verb last."""
    text = fold(passage.text)
    for template in (_VERB_LAST, _NO_VERB):
        found = language.pattern(template).search(text)
        if not found or _denied(text, found, language):
            continue
        count = language.number(found["count"])
        if count and (questions or not language.search("<question>", found[0])):
            return Pick(count, options, _chooser(text, found, language))
    return None


def _all_of(passage: Passage, options: tuple[Item, ...], language: Language) -> Pick | None:
    """As in "On a miss, all three"."""
    found = language.search(_ALL, passage.text)
    if found and (len(passage.text) < 45 or passage.items or " " not in found[0]):
        return Pick(len(options), options)
    return None


def _no_count(passage: Passage, options: tuple[Item, ...], language: Language) -> Pick | None:
    """A bare "choose:" before its own list means one."""
    found = language.search(r"<choose>[^.]{0,40}$", passage.text)
    if not found or not passage.items or _denied(found.string, found, language):
        return None
    return Pick(1, options, _chooser(found.string, found, language))


def _at_most(picks: list[Pick], passage: Passage, language: Language) -> Pick:
    """Only the table can judge "If it is dark, choose 2; otherwise 1", so the pick allows either."""
    first = picks[0]
    counts = {pick.count for pick in picks if pick.by == first.by and not pick.extra} | {first.count}
    counts |= {language.number(a or b) for a, b in language.pattern(_OTHER_COUNT).findall(fold(passage.text))}
    depends = len(counts) > 1 and language.search("(?!<when>)<if>|<otherwise>", passage.text)
    return replace(first, count=max(counts), up_to=True, depends=True) if depends else first


def _denied(text: str, found: re.Match[str], language: Language) -> bool:
    return bool(language.search(r"<not>(?: \w+){0,2} $", text[: found.start()][-40:]))


def _chooser(text: str, found: re.Match[str], language: Language) -> Chooser:
    # Whoever answers a question, it is the asker who picks it.
    if language.match("<answer>", found[0]):
        return "roller"
    clause = re.split(r"[.,;:]", text[: found.start()])[-1]
    subject = " ".join(language.pattern("<and>").split(clause)[-1].split()[-5:])
    inverted = text[found.start() : found.end()]
    if language.search("<gm>", subject) or language.match(r"<choose> \w+ <gm>", inverted):
        return "gm"
    return "target" if language.search("<they>", subject) else "roller"
