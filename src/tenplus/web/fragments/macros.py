"""The macros in templates/table/, as functions, and the functions that they call."""

from functools import cache
from typing import Any

from markupsafe import Markup

from tenplus.engine.view_types import Entry, FieldView
from tenplus.web.templating import templates

#: Longer text is left for the sheet itself.
_GLANCE_LENGTH = 60


@cache
def macros(name: str) -> Any:
    return templates.get_template(f"table/{name}.html").module


def gone(element_id: str) -> str:
    """Tells the page to remove an element."""
    return Markup('<i id="{}" data-gone></i>').format(element_id)


def in_brief(field: FieldView) -> str:
    """A field's value for a glance at a character, or nothing if it is not worth one."""
    if field.role == "stat":
        return field.shown
    if field.type == "number":
        return f"{field.value or 0}/{field.most}" if field.track else _minus(field.value or "")
    if field.type == "flag":
        return "yes" if field.value else ""
    if field.entries:
        return ", ".join(_entry_in_brief(field, entry) for entry in field.entries)
    is_brief = field.value and len(field.shown) <= _GLANCE_LENGTH
    return field.shown if is_brief else ""


def _entry_in_brief(field: FieldView, entry: Entry) -> str:
    return f"{entry.label} {_minus(entry.value)}" if field.holds == "number" else entry.label


def _minus(number: object) -> str:
    return str(number).replace("-", "−")


templates.globals.update(in_brief=in_brief)
