"""The named parts of an amount: gathering them, and what they come to."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tenplus.engine.commands import Refused
from tenplus.engine.english import english
from tenplus.engine.expressions.built_ins import BEARER, MOVE, THIS
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import RuleError, clamp, first, number
from tenplus.engine.expressions.wording import source_of
from tenplus.engine.phrases import Phrase, phrase
from tenplus.engine.records import Bonus, Share, Value
from tenplus.engine.steps.changes_in_force import Borne, in_force
from tenplus.rules.decoding import plain_dashes
from tenplus.rules.dice import Formula, parse_dice
from tenplus.rules.expressions import Expression, is_dice
from tenplus.rules.game import BARE, Game
from tenplus.rules.moves import Change
from tenplus.rules.steps import Part

_NUMBER = re.compile(r" *[-+]?[0-9]{1,6} *")
_NO_DICE = re.compile(r"[-+]?0[dD][0-9]+")


class Sum(NamedTuple):
    total: int
    parts: tuple[Phrase, ...]  # they add up to the total


def quantity(reader: Reader, source: Expression | None) -> int | str:
    """A `plus` as a number, or as the text of its dice."""
    value = reader.text(str(source)) if is_dice(source) else reader.value(source)
    if isinstance(value, int):
        return int(value)
    text = plain_dashes(first(value) or "0")
    if _NO_DICE.fullmatch(text):
        return 0
    if _NUMBER.fullmatch(text):
        return int(text)
    try:
        return str(parse_dice(text))
    except ValueError as error:
        if is_dice(source):
            raise RuleError(str(error).rstrip(".")) from None
        # The words came from a sheet or an answer, so they are the table's to correct.
        raise Refused(f"“{text[:40]}” is neither a number nor dice, such as d8+2.") from None


def formula_of(share: Share) -> Formula | None:
    return parse_dice(share.plus) if isinstance(share.plus, str) else None


def change_behind(game: Game, share: Share) -> Change | None:
    found = game.changes.get(share.source)
    return found[1] if found else None


def names_for(share: Share) -> dict[str, Value]:
    """What the change behind a share reads as `bearer` and `this`."""
    return {BEARER: share.bearer, THIS: share.thing}


def of_parts(reader: Reader, parts: Sequence[Part], unlabelled: str) -> Iterator[Share]:
    for part in parts:
        if reader.value(part.when) and (plus := quantity(reader, part.plus)):
            yield Share(reader.text(part.label) or unlabelled, plus)


def of_changes(reader: Reader, amount: str) -> Iterator[Share]:
    game, move = reader.game, str(reader.values.get(MOVE) or BARE)
    changes = [each for each in game.changes_to_amounts.get(amount, ()) if game.is_among(move, each[2].moves)]
    for found in in_force(reader, changes):
        yield _of_change(found)


def of_bonuses(reader: Reader, amount: str) -> Iterator[Share]:
    maker, target = reader.values["you"], reader.values.get("target")
    move = str(reader.values.get(MOVE) or BARE)
    for bonus in reader.state.standing.values():
        if not isinstance(bonus, Bonus) or bonus.amount != amount:
            continue
        bearer, other = (target, maker) if bonus.taken else (maker, target)
        if bonus.who == bearer and bonus.against in (None, other) and reader.game.is_among(move, bonus.moves):
            label, plus = english(source_of(bonus)), bonus.dice or bonus.plus
            yield Share(
                label, plus, bonus.id, bonus.source, bonus.who, claim=bonus.when, counts=not bonus.when
            )


def advantage_of(reader: Reader, shares: Sequence[Share]) -> int:
    changes = [(share, change_behind(reader.game, share)) for share in shares if share.counts]
    return sum(
        reader.with_values(names_for(share)).number(change.advantage) for share, change in changes if change
    )


def sum_of(shares: Sequence[Share]) -> int:
    return sum(_value(share) for share in shares if share.counts)


def added_up(reader: Reader, amount: str, shares: Sequence[Share]) -> Sum:
    """The sum of the shares that count, whose dice are down. Each bound and `becomes` is a part too."""
    counting = [share for share in shares if share.counts]
    values = [_value(share) for share in counting]
    parts = [_told(share, value) for share, value in zip(counting, values, strict=True) if share.plus]
    result = _bounded(reader, amount, Sum(sum(values), tuple(parts)))
    for share in counting:
        change = change_behind(reader.game, share)
        if change and change.becomes is not None:
            total = reader.with_values({**names_for(share), "total": result.total}).number(change.becomes)
            part = phrase("amount.part", label=share.label, plus=total - result.total)
            result = _bounded(reader, amount, Sum(total, (*result.parts, part)))
    return result


def _of_change(found: Borne) -> Share:
    return Share(
        label=found.label,
        plus=quantity(found.reader, found.change.plus),
        source=found.address,
        owner=found.owner or "",
        bearer=found.bearer,
        thing=found.thing,
        claim=found.change.claim,
        counts=not found.change.claim,
    )


def _value(share: Share) -> int:
    formula = formula_of(share)
    return formula.total(share.faces) if formula else number(share.plus)


def _told(share: Share, value: int) -> Phrase:
    dice = share.plus.replace("-", "−") if isinstance(share.plus, str) else None
    return phrase("amount.part", label=share.label, dice=dice, plus=value)


def _bounded(reader: Reader, amount: str, result: Sum) -> Sum:
    rule = reader.game.pack.amounts[amount]
    least, most = (None if bound is None else reader.number(bound) for bound in (rule.min, rule.max))
    total = clamp(result.total, least, most)
    if total == result.total:
        return result
    key = "amount.at-least" if total > result.total else "amount.at-most"
    return Sum(total, (*result.parts, phrase(key, limit=total, plus=total - result.total)))
