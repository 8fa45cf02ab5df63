"""The macros in templates/table/, as functions, and the functions that they call."""

from functools import cache
from typing import Any

from markupsafe import Markup

from tenplus.engine.view_types import CardView, FieldView
from tenplus.web.templating import templates

#: Longer text is left for the sheet itself.
_GLANCE_LENGTH = 60


@cache
def macros(name: str) -> Any:
    return templates.get_template(f"table/{name}.html").module


def gone(element_id: str) -> str:
    """Tells the page to remove an element."""
    return Markup('<i id="{}" data-gone></i>').format(element_id)


def is_adjustable(card: CardView) -> bool:
    return any(
        play.shift_to
        or any(line.can_waive or line.can_move for line in play.lines)
        or any(prompt.can_redirect or prompt.can_dismiss for prompt in play.prompts)
        for play in card.plays
    )


def in_brief(field: FieldView) -> str:
    """A field's value for a glance at a character, or nothing if it is not worth one."""
    if field.role == "stat":
        return field.shown
    if field.type == "number":
        return f"{field.value or 0}/{field.most}" if field.track else _minus(field.value or "")
    if field.type == "flag":
        return "yes" if field.value else ""
    if field.holds == "number":
        return ", ".join(f"{entry.label} {_minus(entry.value)}" for entry in field.entries)
    if field.entries:
        return ", ".join(entry.label for entry in field.entries)
    return field.shown if field.value and len(field.shown) <= _GLANCE_LENGTH else ""


def _minus(number: object) -> str:
    return str(number).replace("-", "−")


templates.globals.update(is_adjustable=is_adjustable, in_brief=in_brief)
