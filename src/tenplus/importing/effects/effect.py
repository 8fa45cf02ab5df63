"""What one clause does: who gains or loses how much of what."""

from dataclasses import dataclass
from typing import Literal

from tenplus.importing.effects.nouns import Noun
from tenplus.importing.effects.words import Word

Who = Literal["you", "they", "someone", "several", "everyone", "allies", "both", "gm"]
"""`they` is the move's target. For `someone` and `several`, the table says who."""


@dataclass(frozen=True)
class Effect:
    who: Who
    """Whose sheet or roll it changes."""
    noun: Noun | None = None
    """None for a bonus."""
    amount: int | str = 1
    """A number, dice, "all", "some" (the table says how much), "shift", "advantage" or "disadvantage"."""
    lowers: bool = False
    verb: Word | None = None
    actor: Who = "you"
    """Who does it, which is not `who` in "you deal 1 harm"."""
    other: Who = "they"
    """For a link, whom it is towards."""
    lasts: Literal["forward", "ongoing", ""] = ""
    tail: tuple[Word, ...] = ()
    """For a bonus, the words that say what it is for."""
    is_doubtful: bool = False
    """The words do not settle that it happens, so someone must say."""
    is_stated: bool = True
    """False if the sheet gives no amount, and 1 is taken."""
    measure: str = ""
    """For an amount that is "some": the stat or track that it is equal to, if the sheet says."""
    said: str = ""
    """The sheet's words for it."""
    start: int = 0
    """Where its clause starts in the sentence."""
    pierces: bool = False
    """Its sentence speaks of armor, as in "ignores armor"."""
    armor: str = ""
    """The field that its sentence takes off it, as in "2 harm, less armor"."""
    is_a_trade: bool = False
    """It is paid to get something, as in "mark 1 Stress to hit harder"."""
    is_reflexive: bool = False
    """The sheet says "yourself" or "your"."""
    is_extra: bool = False
    """It adds to some other amount, as in "+1 harm"."""
    most: int | None = None
    """The maximum that its sentence gives, if the step or the field keeps to it."""

    @property
    def is_cost(self) -> bool:
        return bool(self.verb and self.verb.means("spend") and self.lowers)

    @property
    def is_a_price(self) -> bool:
        """Whether it is spent, or is a burden that is marked by choice."""
        is_marked = bool(self.verb and self.verb.means("mark") and self.noun and self.noun.is_burden)
        return self.who == "you" and (self.is_cost or self.is_a_trade or is_marked)

    @property
    def kind(self) -> str:
        return self.noun.kind if self.noun else "bonus"
