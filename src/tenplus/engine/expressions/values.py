"""Reading a value as the kind that is needed."""

import re
from collections.abc import Collection

from tenplus.engine import limits
from tenplus.engine.commands import Refused
from tenplus.engine.records import Value
from tenplus.rules.decoding import clean_text, comparable, plain_dashes


class RuleError(Refused):
    """The pack asked for something senseless."""

    def __init__(self, what: str) -> None:
        super().__init__(f"The game’s rules have a mistake here: {what}. Nothing was changed.", mistake=True)


def number(value: Value) -> int:
    if isinstance(value, int):
        return int(value)
    if not value:
        return 0
    if isinstance(value, str) and re.fullmatch("-?[0-9]{1,6}", value):
        return int(value)  # a list holds its numbers as text
    raise RuleError(f"a number is needed, not “{str(value)[:40]}”")


def items(value: Value) -> tuple[str, ...]:
    """Any value as a list: nobody is an empty one, and one person a list of one."""
    if isinstance(value, tuple):
        return value
    if isinstance(value, dict):
        return tuple(value)
    return (str(value),) if value else ()


def first(value: Value) -> str | None:
    return next(iter(items(value)), None)


def clamp(value: int, least: int | None, most: int | None) -> int:
    """The nearest number within these bounds. Where one is None, the engine's own limit holds."""
    if most is None:
        most = limits.NUMBER
    if least is None:
        least = -limits.NUMBER
    return max(min(value, most), least)


def matching(text: str, known: Collection[str]) -> str | None:
    """The known text that this one is, whatever its letter case and its kind of dash or quote."""
    if text in known:
        return text
    folded = comparable(text)
    for item in known:
        if comparable(item) == folded:
            return item
    return None


def typed_number(given: object, label: str) -> int:
    """A whole number as a person typed it, with whatever minus sign."""
    text = plain_dashes(str(given)).replace(" ", "")
    if isinstance(given, bool) or not re.fullmatch(r"[-+]?[0-9]{1,6}", text):
        raise Refused(f"{label} needs a whole number of up to six digits.")
    return int(text)


def typed_text(given: object, label: str, *, long: bool = False) -> str:
    """Text as a person typed it, without the control characters that no page or database wants."""
    if not isinstance(given, str | int) or isinstance(given, bool):
        raise Refused(f"{label} needs text.")
    limit = limits.LONG_TEXT if long else limits.SHORT_TEXT
    if len(text := str(given)) > limit:
        raise Refused(f"{label} can be at most {limit:,} characters long.")
    text = re.sub("[\0-\b\v-\x1f\x7f\ud800-\udfff]", "", clean_text(text))
    return text.strip() if long else " ".join(text.split())
