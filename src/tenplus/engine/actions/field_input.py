"""Turning what a person types for a field into the value that a sheet keeps."""

from tenplus.engine import limits
from tenplus.engine.commands import Refused
from tenplus.engine.expressions.values import matching, typed_number, typed_text
from tenplus.engine.records import FieldValue, Scalar, Sheet
from tenplus.engine.steps.effects import holds_numbers
from tenplus.engine.steps.work import Work
from tenplus.rules.fields import FieldRule


def stored(work: Work, sheet: Sheet, field: str, given: object) -> FieldValue:
    """A whole field's value, with all the entries of a list or map."""
    rule = work.game.fields[sheet.kind][field]
    if not rule.is_collection:
        return typed_value(work, rule, given)
    if not isinstance(given, list | tuple | dict) or len(given) > limits.ENTRIES:
        raise Refused(f"{rule.label} needs a list of at most {limits.ENTRIES}.")
    entries: dict[str, Scalar] = {}
    for key in given:
        value = typed_value(work, rule, given[key] if isinstance(given, dict) else None)
        entries[entry_key(work, sheet, rule, key)] = value
    return entries


def entry_key(work: Work, sheet: Sheet, rule: FieldRule, given: object) -> str:
    """The key of one entry of a list or map: a person's, stat's or move's id, a choice, or plain text."""
    game, text = work.game, typed_text(given, rule.label)
    if not text:
        raise Refused(f"An entry of {rule.label} needs a name.")
    if rule.of == "people":
        return _person(work, rule, text, besides=sheet.id)
    if rule.holds_things:
        return _catalogue_id(work, rule, text)
    choices = rule.choices
    if rule.of == "stats":
        choices = {id: stat.label for id, stat in game.pack.stats.items()}
    elif rule.of == "moves":
        choices = {id: game.moves[id].name for id in game.learned}
    return _among(rule, text, choices)


def typed_value(work: Work, rule: FieldRule, given: object) -> Scalar:
    """A field's value, or for a list or map one entry's."""
    if rule.type == "list":
        return True
    if rule.type == "flag":
        if not isinstance(given, bool | None):
            raise Refused(f"{rule.label} needs a yes or a no.")
        return bool(given)
    is_ticked_entry = given is True and rule.type == "map"  # with nothing written in it yet
    if given is None or is_ticked_entry:
        given = ""
    if holds_numbers(rule):
        return 0 if given == "" else typed_number(given, rule.label)
    return _text_value(work, rule, typed_text(given, rule.label, long=rule.long))


def _text_value(work: Work, rule: FieldRule, text: str) -> str:
    if rule.type == "map":
        first_choice = next(iter(rule.value_choices), "")
        return _among(rule, text or first_choice, rule.value_choices, closed=True)
    if not text:
        return ""
    if rule.type == "person":
        return _person(work, rule, typed_text(text, rule.label))
    return _among(rule, text, rule.choices)


def _catalogue_id(work: Work, rule: FieldRule, text: str) -> str:
    """The id of the entry that has this name or id. Any other text is a plain name."""
    if text in work.state.sheets:
        raise Refused("That is no longer there, or is someone else’s to hand over.")
    entries = work.game.pack.catalogue.get(rule.of, {})
    known = {entry.name: id for id, entry in entries.items()} | {id: id for id in entries}
    return known.get(matching(text, known) or "", text)


def _person(work: Work, rule: FieldRule, text: str, *, besides: str = "") -> str:
    """A person's id. A new name makes an NPC only if there is a card to record that on."""
    has_card = work.card_id in work.state.cards
    person = work.person(text, play=0) if has_card else work.sheet(text).id
    if person == besides or person not in work.state.sheets:
        raise Refused(f"{rule.label} needs someone else, with a sheet.")
    return person


def _among(rule: FieldRule, text: str, choices: dict[str, str], *, closed: bool = False) -> str:
    """The id of the choice that a person gave by its id or its label, or else their write-in."""
    known = {label: id for id, label in choices.items()} | {id: id for id in choices}
    if found := matching(text, known):
        return known[found]
    if choices and (closed or not rule.write_in):
        raise Refused(f"{rule.label} takes one of: {', '.join(choices.values())}.")
    return text
