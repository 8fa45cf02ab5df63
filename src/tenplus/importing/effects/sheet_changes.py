"""A noun in a clause to the change that the clause makes to it, if it makes one."""

from dataclasses import replace

from tenplus.importing.effects.bonuses import duration
from tenplus.importing.effects.boxes import becoming
from tenplus.importing.effects.effect import Effect, Who
from tenplus.importing.effects.glossary import Found
from tenplus.importing.effects.nouns import Noun, used_as_verb
from tenplus.importing.effects.phrases import Phrase, amount_after, is_verb, person_after
from tenplus.importing.effects.subjects import ClauseInContext, people, person
from tenplus.importing.effects.words import PEOPLE, Word, any_means, means_at

_EXACT = ("digit", "signed", "dice")
_OF_A_BONUS = ("forward", "ongoing", "advantage", "disadvantage", "any_roll", "roll")


def change_at(clause: ClauseInContext, start: int, found: Found) -> Effect | None:
    """`found` is the noun that starts at this index."""
    return (becoming(clause, start, found) if found.noun.entry else None) or _by_a_verb(clause, start, found)


def _by_a_verb(clause: ClauseInContext, start: int, found: Found) -> Effect | None:
    words, noun = clause.words, found.noun
    if clause.is_negated(start):
        return None
    if noun.kind == "link" and used_as_verb(words, start):
        return _link_as_verb(words, start, noun)
    if noun.kind == "hold" and not noun.label and is_verb(words, start):
        return _hold_as_verb(clause, start, noun)
    verb, phrase = clause.verb_of(start, found.end)
    amount = phrase.amount or amount_after(words, found.end)
    is_nothing = bool(amount and amount.means("digit", "signed") and not amount.value)
    if is_nothing or not _is_object(clause, verb, phrase, amount, found):
        return None
    subject = clause.subject(verb, phrase)
    if amount is None and not any_means(words, "equal") and _is_only_a_word(verb, noun, subject.is_doubtful):
        return None
    effect = Effect(
        who=clause.receiver(verb, phrase, subject.who, found.end),
        noun=_with_its_name(noun, words, start),
        amount=_amount(words, amount) if amount else _unstated_amount(words, verb, phrase, noun),
        measure=_measure(clause),
        lowers=_lowers(verb, amount, noun),
        verb=verb,
        actor=subject.who,
        is_doubtful=subject.is_doubtful,
        is_stated=amount is not None or words[start].means("bracketed"),
        is_extra=any_means(phrase.between, "extra") or _is_signed(amount),
    )
    effect = _with_what_follows(effect, phrase, words[found.end :])
    # Armor that a move gives is mostly for one fight only.
    if words[start].means("armor") or _is_unsure(effect, amount):
        effect = replace(effect, is_doubtful=True)
    return _by_its_kind(clause, effect, phrase, found.end)


def _with_what_follows(effect: Effect, phrase: Phrase, after: list[Word]) -> Effect:
    is_paid = effect.is_cost or bool(effect.verb and effect.verb.means("mark"))
    return replace(
        effect,
        lasts=duration([word for word in after[:1] if not word.means("next")]),
        is_a_trade=is_paid and any_means(after[:3], "purpose"),
        is_reflexive=any_means(phrase.between, "you", "your") or any_means(after, "you"),
    )


def _by_its_kind(clause: ClauseInContext, effect: Effect, phrase: Phrase, end: int) -> Effect:
    if effect.kind == "harm" and effect.amount == "all" and not effect.lowers:
        return replace(effect, amount="some")  # "You take all the damage" of some blow.
    if effect.kind == "link":
        return _towards(clause, effect, phrase, end)
    if effect.verb and effect.verb.means("shift"):
        return _shifted(effect, clause.words, end)
    return effect


# Whether the verb is done to the noun


def _is_object(
    clause: ClauseInContext, verb: Word | None, phrase: Phrase, amount: Word | None, found: Found
) -> bool:
    words, noun, end = clause.words, found.noun, found.end
    is_exact = bool(amount and amount.means("digit", "signed"))
    if verb is None:
        is_alone = end == len(words) and not phrase.strangers and not any_means(phrase.between, *PEOPLE)
        return is_alone and is_exact and noun.kind != "harm"
    # Of "+1 armor forward" and its like, only damage can be kept for later.
    is_for_later = means_at(words, end, "forward", "ongoing") and not (
        noun.kind == "harm" and _is_signed(amount)
    )
    is_its_size = (means_at(words, end, "capacity") and verb.means("gain", "add")) or any_means(
        phrase.between[-1:], "most", "least"
    )
    if verb.means("have") or is_for_later or is_its_size:
        return False
    # A stat is shifted, or changed by a number. Nothing else is shifted.
    if verb.means("shift") != (noun.kind == "stat" and not is_exact):
        return False
    if verb.means("shift") and means_at(words, end, "up", "down"):
        return True
    if verb is clause.carried.verb and not (amount or (end == len(words) and len(words) == 1)):
        return False
    return not _belongs_elsewhere(clause, phrase, found) and _is_near(clause, verb, phrase, noun)


def _is_only_a_word(verb: Word | None, noun: Noun, has_no_subject: bool) -> bool:
    """With no amount, "it gives you insight" is no hold, and "a way to deal damage" is no blow."""
    if noun.kind == "harm":
        return has_no_subject
    return noun.kind == "hold" and bool(verb and verb.means("gain", "give"))


def _belongs_elsewhere(clause: ClauseInContext, phrase: Phrase, found: Found) -> bool:
    words, between = clause.words, phrase.between
    # In "a potential ally", the word only describes the next.
    describes = found.end < len(words) and words[found.end].is_unknown
    if describes and found.noun.kind == "xp" and any_means(between, "article"):
        return True
    # In "add your Level to the damage", it is the amount and not what changes.
    is_an_amount = any_means(between, "your", "their") and means_at(words, found.end, "filler", "any_roll")
    if is_an_amount and found.noun.kind == "track" and not (phrase.amount or amount_after(words, found.end)):
        return True
    # In "reduce the damage by 2", it is a blow's and not a sheet's.
    is_a_blow = found.noun.kind == "harm" and any_means(between, "filler") and not phrase.amount
    if is_a_blow and amount_after(words, found.end):
        return True
    # In "take 1 harm from your Heat", the verb has its noun already.
    has_a_noun = any(clause.glossary.noun_at(between, at) for at in range(len(between) - 1))
    return has_a_noun or any_means(between, *_OF_A_BONUS)


def _is_near(clause: ClauseInContext, verb: Word, phrase: Phrase, noun: Noun) -> bool:
    """The surer the amount, the more unknown words may stand between the verb and its noun."""
    amount, between = phrase.amount, phrase.between
    # "Add +1 to Grit" and "take +1 to Grit (max +3)" raise it. Otherwise it is a bonus.
    if amount and amount.means("signed") and any_means(between[-2:], "filler", "towards"):
        return noun.kind in ("pool", "track") or verb.means("add") or clause.has_a_cap
    if amount and amount.means(*_EXACT):
        return phrase.strangers <= 2
    if noun.kind in ("condition", "link"):
        return phrase.strangers <= int(bool(amount) or any_means(between, "adjective"))
    return phrase.strangers <= int(bool(amount and amount.means("number")))


# How much, and which way


def _amount(words: list[Word], amount: Word) -> int | str:
    before = words[: words.index(amount)]
    is_a_range = means_at(before, len(before) - 1, "filler") and means_at(before, len(before) - 2, "number")
    is_exact = amount.means(*_EXACT)
    if (
        is_a_range
        or any_means(before[-1:], "most", "least")
        or (not is_exact and any_means(words, "equal", "half", "most"))
    ):
        return "some"
    if amount.means("dice"):
        return amount.stem.lstrip("+-")
    if amount.value or amount.means("digit", "signed"):
        return abs(amount.value)
    return "all" if amount.means("all") else 1


def _unstated_amount(words: list[Word], verb: Word | None, phrase: Phrase, noun: Noun) -> int | str:
    """ "Mark XP" is one, "clear your Stress" is all of it, and "reduce your XP" could be any number."""
    if any_means(words, "equal", "half", "most") or noun.kind == "hp":
        return "some"
    is_definite = any_means(phrase.between, "your", "their", "filler")
    if verb is None or verb.means("mark") or not is_definite or noun.kind not in ("xp", "track", "pool"):
        return 1
    return "all" if verb.means("heal") else "some"


def _measure(clause: ClauseInContext) -> str:
    """The field in "equal to your Grit"."""
    for index, word in enumerate(clause.words):
        if word.means("equal"):
            rest = [later for later in clause.words[index + 1 :] if not later.means("your", "filler")]
            found = clause.glossary.noun_at(rest, 0) if len(rest) == 1 else None
            return found.noun.field if found and found.noun.kind in ("stat", "track") else ""
    return ""


def _is_signed(amount: Word | None) -> bool:
    return bool(amount and amount.stem[:1] in ("+", "-"))


def _lowers(verb: Word | None, amount: Word | None, noun: Noun) -> bool:
    if amount and amount.stem.startswith("-"):
        return True
    if verb is None or verb.means("paid"):
        return False
    if verb.means("heal"):
        return noun.kind != "hp"
    return noun.is_burden if verb.means("regain") else verb.means("lose", "spend", "falls")


def _is_unsure(effect: Effect, amount: Word | None) -> bool:
    """A bare "2 Luck", "gain Luck" with no amount, and "+1 harm", which adds to some other blow."""
    verb = effect.verb
    if effect.lasts or effect.measure:
        return False
    if verb is None:
        return not _is_signed(amount)
    if effect.kind == "harm":
        return _is_signed(amount)
    is_inflicted = bool(effect.noun and effect.noun.is_burden) and verb.means("give")
    means_one = effect.is_stated or is_inflicted or verb.means("mark", "heal")
    return effect.kind in ("track", "pool") and not means_one


# Nouns with a grammar of their own


def _with_its_name(noun: Noun, words: list[Word], start: int) -> Noun:
    """In "mark the Shaken condition", the sheet says which."""
    is_named = means_at(words, start - 1, "adjective") and not means_at(words, start - 2, "number", "all")
    if noun.kind == "condition" and is_named and not noun.entry:
        return replace(noun, entry=words[start - 1].text.capitalize())
    return noun


def _hold_as_verb(clause: ClauseInContext, start: int, noun: Noun) -> Effect | None:
    """ "Hold 3". In "hold 3 Readiness" the noun comes later, and in "hold two doors" there is none."""
    words = clause.words
    if not means_at(words, start + 1, "number", "signed"):
        return None
    amount, later = words[start + 1], range(start + 2, min(start + 4, len(words)))
    if any(clause.glossary.noun_at(words, at) for at in later):
        return None
    if later and not amount.means(*_EXACT) and words[start + 2].is_unknown:
        return None
    who, is_doubtful = clause.subject(words[start], Phrase(start, []))
    return Effect(
        who,
        noun,
        _amount(words, amount),
        verb=words[start],
        actor=who,
        is_doubtful=is_doubtful,
        measure=_measure(clause),
    )


def _link_as_verb(words: list[Word], start: int, noun: Noun) -> Effect:
    other: Who = "you" if words[start + 1].means("you") else "they"
    who: Who = "they" if other == "you" else "you"
    return Effect(who, noun, lowers=any_means(words[:start], "lose"), actor=who, other=other)


def _towards(clause: ClauseInContext, effect: Effect, phrase: Phrase, end: int) -> Effect:
    """Say whom a link is towards. Unless the sheet names them, it is between you and the target."""
    verb, who = effect.verb, effect.who
    if verb and verb.means("owe"):
        return _owed(clause, effect, phrase, end)
    named = person_after(clause.words, end)
    # In "add 1 to your Trust with them", they are not the one who receives it.
    if (
        named
        and verb
        and verb.means("add", "give", "heal", "regain")
        and not any_means(phrase.between, *PEOPLE)
    ):
        who = "they" if verb.means("give") or any_means(phrase.between, "their") else effect.actor
    other = person(named) if named else None
    if other is None or other == who:
        other = "you" if who in ("they", "someone", "several") else "they"
    return replace(effect, who=who, other=other)


def _owed(clause: ClauseInContext, effect: Effect, phrase: Phrase, end: int) -> Effect:
    """Whoever is owed has the link. In "you owe a Debt to a guard", the table says who that is."""
    debtor, after = effect.actor, clause.words[end : end + 2]
    usual: Who = "they" if debtor == "you" else "you"
    if any_means(after[:1], "filler", "towards"):
        usual = "someone"
    named = [who for who in people([*phrase.between, *after]) if who != debtor]
    return replace(effect, who=named[0] if named else usual, other=debtor)


def _shifted(effect: Effect, words: list[Word], end: int) -> Effect:
    """Half of a shift, which moves one stat up and another down."""
    who = "you" if any_means(words[:end], "your") else effect.who
    return replace(effect, who=who, amount=1, lowers=means_at(words, end, "down"))
