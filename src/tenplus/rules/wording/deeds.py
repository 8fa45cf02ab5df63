"""What an English sentence does with something that it names: how much, which way, and to whom.

"Heal 2 harm", "they take 2 harm" and "if you have 2 harm" all have the words of "take 2 harm".
Only the few words on either side of the name are read.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from tenplus.rules.wording.tokens import MINUS, PLUS, STOPS, words_in

Whom: TypeAlias = Literal["you", "another", "all", ""]


def _words(text: str) -> frozenset[str]:
    return frozenset(words_in(text))


#: Words for a field that it is good to have full, and for what takes from one.
HEALTH = _words("hp health hit life vitality")
HURTS = _words("damage harm wound")
_ILLS = HURTS | _words("stress injury shock trauma fatigue strain")

_GIVING = _words("deal inflict give grant")
_UP = _GIVING | _words("take gain get mark add suffer earn raise tick increase receive find rise become")
_DOWN = _words(
    "lose spend expend clear erase remove pay cost lower reduce burn use subtract drop fall unmark"
)
_PAYING = _words("spend expend pay")
_HEALING = _words("heal cure")
_RESTORING = _words("restore recover regain")
_AVOIDING = _words("avoid ignore prevent negate")
_BEING = _words("are is re be")
_VERBS = _UP | _DOWN | _HEALING | _RESTORING | _AVOIDING
#: With these, no number means one: "mark XP".
_OF_A_BOX = _words("mark clear erase tick unmark")
_JUST_ONE = _words("a an another")
_NOT = _words("not no never t without longer")
_IF = _words("if when whenever while unless until")
_JOINING = STOPS | _words("and or but then")
_ALL = _words("each every everyone everybody all both allies team party group whoever anyone pcs")
_OTHERS = _words("they them their target he she him his her ally foe enemy who those someone npc npcs pc")
_YOU = _words("you your yourself")
_NO_SUBJECTS = _words("them their him his her")
_TO_ONESELF = _words("take suffer mark gain hold lose spend pay get")
#: How many words before and after a name can belong with it.
_BEFORE, _AFTER = 7, 3


@dataclass(frozen=True)
class Deed:
    """What a step does. A `count` of None is a flag's, and a `bonus` is named by its number."""

    count: int | None
    is_up: bool
    whom: Whom = ""
    is_a_bonus: bool = False
    #: Its field is one such as HP, which healing raises and damage lowers.
    is_health: bool = False

    def is_at(self, tokens: Sequence[str], place: int) -> bool:
        """Whether a sentence does this with the name at that place."""
        phrase = _Phrase(tokens, place)
        if phrase.is_a_condition or not self._is_to_the_same_person(phrase.whom):
            return False
        if self.is_a_bonus:
            return phrase.sign == self.is_up and not (phrase.verb and phrase.is_denied)
        if self.count is None:
            return phrase.marks == self.is_up
        is_contrary = phrase.is_denied or phrase.raises(is_health=self.is_health) == (not self.is_up)
        return phrase.count == self.count and not is_contrary

    def _is_to_the_same_person(self, whom: Whom) -> bool:
        if self.whom == "all":
            return whom in ("all", "another")
        return not self.whom or whom in (self.whom, "all", "")


class _Phrase:
    """A name, with the words that lead up to it from its verb."""

    def __init__(self, tokens: Sequence[str], place: int) -> None:
        self.name = tokens[place]
        start = place
        while start > max(place - _BEFORE, 0) and not _begins_a_phrase(tokens, start, self.name):
            start -= 1
        self.lead = tokens[start:place]
        self.rest = _up_to(tokens[place + 1 : place + 1 + _AFTER], _JOINING)
        #: From the nearest word backwards.
        self.earlier = tokens[max(start - 3 * _BEFORE, 0) : start][::-1]
        self.verb = next((word for word in self.lead[:1] if word in _VERBS), "")

    @property
    def is_a_condition(self) -> bool:
        clause = _up_to([*reversed(self.lead), *self.earlier], STOPS | {"then"})
        # In "if you spend 2 Coin", the condition is the deed.
        return not _IF.isdisjoint(clause) and self.verb not in _PAYING

    @property
    def is_denied(self) -> bool:
        before_the_verb = _up_to(self.earlier[:2], _JOINING) if self.verb else []
        is_over = [*self.rest[:2]] in (words_in("no longer"), words_in("no more"))
        return is_over or self.verb in _AVOIDING or not _NOT.isdisjoint([*before_the_verb, *self.lead[-3:]])

    @property
    def count(self) -> int | None:
        numbers = [word for word in [*reversed(self.lead), *self.rest] if word.isdecimal()]
        if numbers:
            return int(numbers[0][:9])
        is_a_box = (self.verb in _OF_A_BOX and len(self.lead) == 1) or [*self.lead[:2]] == ["mark", "your"]
        return 1 if is_a_box or not _JUST_ONE.isdisjoint(self.lead[-3:]) else None

    @property
    def sign(self) -> bool | None:
        """Whether a number is a plus. None if it is neither that nor a minus."""
        near = {*self.lead[-2:], *self.rest[:1]}
        if near & {MINUS, *_words("minus subtract penalty")}:
            return False
        return True if near & {PLUS, *_words("plus add bonus forward ongoing")} else None

    @property
    def marks(self) -> bool | None:
        """Whether a flag is turned on. None if it is only spoken of."""
        if self.verb:
            return (self.verb in _UP) != self.is_denied
        return None if _BEING.isdisjoint(self.lead[-4:]) else not self.is_denied

    def raises(self, *, is_health: bool) -> bool | None:
        if MINUS in self.lead or (is_health and self.name in HURTS and self.verb in _UP):
            return False
        if self.verb in _HEALING:
            return is_health
        if self.verb in _RESTORING:
            return is_health or self.name not in _ILLS
        return self.verb in _UP if self.verb else None

    @property
    def whom(self) -> Whom:
        if not self.verb and self.name not in _TO_ONESELF and _BEING.isdisjoint(self.lead):
            return "all" if not _ALL.isdisjoint(self.lead) else ""
        if named := _person_in(self.lead):
            return named
        if self.verb in _GIVING:
            return "you" if not _YOU.isdisjoint(self.rest) else "another"
        subject = self._subject()
        is_own = self.verb in _TO_ONESELF or self.name in _TO_ONESELF
        if self.verb in _HEALING | _RESTORING | _DOWN and not is_own:
            return _person_in(subject) if _YOU.isdisjoint(subject) else ""
        return _person_in(subject) or ("you" if is_own and not subject else "")

    def _subject(self) -> Sequence[str]:
        """Straight after "and", a verb has the subject of its clause: "they agree and mark XP"."""
        nearest = _up_to(self.earlier, _JOINING | _IF) if self.verb else self.lead
        words = nearest or _up_to(self.earlier, STOPS | _IF)[-2:]
        if nearest or (words and words[-1] not in _VERBS):
            return nearest or [word for word in words if word not in _NO_SUBJECTS]
        return []  # an order


def _begins_a_phrase(tokens: Sequence[str], place: int, name: str) -> bool:
    """In "take 1 harm and 1 stress" the verb serves both, and in "take 1 harm and hold 2" it does not."""
    word, before = tokens[place], tokens[place - 1]
    if before in _JOINING:
        return not (_is_an_amount(word) or word in (PLUS, MINUS))
    # After a number it is a noun, as in "spend 1 use of Rope".
    return word in _VERBS and word != name and not _is_an_amount(before)


def _is_an_amount(word: str) -> bool:
    return word.isdecimal() or word in _JUST_ONE


def _up_to(words: Sequence[str], ends: frozenset[str]) -> Sequence[str]:
    return words[: next((place for place, word in enumerate(words) if word in ends), len(words))]


def _person_in(words: Sequence[str]) -> Whom:
    is_you, is_another = not _YOU.isdisjoint(words), not _OTHERS.isdisjoint(words)
    if not _ALL.isdisjoint(words) or (is_you and is_another):
        return "all"
    return "you" if is_you else "another" if is_another else ""
