"""Changes and standing effects in the table's words."""

from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import signed
from tenplus.engine.records import GM, Bonus, Hold, Owed, Scalar, Sheet, Standing
from tenplus.rules.fields import FieldRule

_EXCERPT = 120

_OWING = {"owed": "must make", "asked": "asks to make", "allowed": "is called on to make"}


def boost_words(plus: int, advantage: int) -> str:
    dice = "Advantage" if advantage > 0 else "Disadvantage"
    parts = [signed(plus)] * bool(plus) + [
        dice if abs(advantage) == 1 else f"{dice} ×{abs(advantage)}"
    ] * bool(advantage)
    return " and ".join(parts) or "+0"


def standing_words(reader: Reader, standing: Standing) -> str:
    if isinstance(standing, Hold):
        about = f" about {reader.label(standing.about)}" if standing.about else ""
        return f"{standing.amount} {standing.name}{about}"
    if isinstance(standing, Bonus):
        words = [boost_words(standing.plus, standing.advantage), "ongoing" if standing.ongoing else "forward"]
        if standing.moves:
            words.append(f"to {' or '.join(map(reader.label, standing.moves))}")
        if standing.against:
            words.append(f"against {reader.label(standing.against)}")
        return " ".join([*words, f"when {standing.when}"] if standing.when else words)
    if isinstance(standing, Owed):
        at = f" at {reader.label(standing.target)}" if standing.target else ""
        why = f" ({standing.reason})" if standing.reason else ""
        return f"{_OWING[standing.status]} {reader.label(standing.move)}{at}{why}"
    helper = "" if standing.by == standing.who else f" from {reader.label(standing.by)}"
    return f"{standing.label}{helper} on the next roll"


def change_words(
    reader: Reader, sheet: Sheet, rule: FieldRule, key: str | None, old: Scalar | None, new: Scalar | None
) -> str:
    whose = "" if sheet.id == GM else f"{sheet.name}: "
    subject = whose + rule.label
    if key is not None:
        entry = reader.entry_label(rule, key)
        if rule.type == "map" and rule.values == "number":
            subject += f" towards {entry}" if rule.of == "people" else f" ({entry})"
            old, new = old or 0, new or 0
        elif old is None or new is None:
            value = new if old is None else old
            note = f" ({value_words(reader, rule, value)})" if value and rule.type == "map" else ""
            return f"{whose}{entry}{note} {'added to' if old is None else 'removed from'} {rule.label}"
        else:
            subject += f" ({entry})"
    if rule is reader.rule(sheet, "owner") or rule is reader.rule(sheet, "portrait"):
        return f"{subject} changed"
    if old == new:
        return f"{subject} stays at {value_words(reader, rule, new)}"
    if rule.type == "flag":
        return subject if new else f"{subject} (no longer)"
    if rule.type in ("text", "person") and not old:
        return f"{subject} set to {value_words(reader, rule, new)}"
    return f"{subject} {value_words(reader, rule, old)} → {value_words(reader, rule, new)}"


def value_words(reader: Reader, rule: FieldRule, value: Scalar | None) -> str:
    if isinstance(value, int):
        return reader.words(value)
    if not value:
        return "nobody" if rule.type == "person" else "blank"
    if rule.type == "person":
        return reader.entry_label(rule, value)
    if value in (named := rule.value_choices if rule.type == "map" else rule.choices):
        return named[value]
    if rule.label == "Playbook":
        return reader.label(value)
    return f"“{value}”" if len(value) <= _EXCERPT else f"“{value[:_EXCERPT]}…”"
