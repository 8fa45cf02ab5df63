"""What a seat may see of a roll. Where a secret bore on it, others see its dice and band, but no total."""

from collections.abc import Iterable, Sequence

from tenplus.engine.cards import Modifier, Roll, Secret
from tenplus.engine.english import english
from tenplus.engine.phrases import phrase
from tenplus.engine.state import Seat, State, may_see
from tenplus.engine.view_types import RollView


def kept_from(state: State, seat: Seat, secrets: Iterable[Secret]) -> tuple[Secret, ...]:
    return tuple([secret for secret in secrets if not may_see(state, seat, secret.audience)])


def open_modifiers(modifiers: Sequence[Modifier], hidden: Iterable[Secret]) -> tuple[Modifier, ...]:
    places = {secret.modifier for secret in hidden}
    return tuple(modifier for place, modifier in enumerate(modifiers) if place not in places)


def roll_view(roll: Roll, hidden: tuple[Secret, ...]) -> RollView:
    """The roll without what the `hidden` secrets gave it, and without all that would betray that."""
    modifiers, total, note = roll.modifiers, roll.total, roll.note
    if hidden and roll.faces:
        modifiers = open_modifiers(_before_the_cap(roll), hidden)
        total, note = None, english(phrase("roll.secret"))
    return RollView(
        faces=roll.faces,
        kept=roll.kept,
        sides=roll.sides,
        modifiers=modifiers,
        total=total,
        band=roll.band,
        band_name=roll.band_name,
        grade=roll.grade,
        typed=roll.typed,
        note=note,
        dice=roll.dice,
    )


def _before_the_cap(roll: Roll) -> tuple[Modifier, ...]:
    last = roll.modifier_phrases[-1] if roll.modifier_phrases else None
    return roll.modifiers[:-1] if last and last.key == "modifier.capped" else roll.modifiers
