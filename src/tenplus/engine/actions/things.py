"""Adding a thing by hand, and handing one over."""

from tenplus.engine.actions.editing import may_edit
from tenplus.engine.actions.field_input import stored
from tenplus.engine.commands import AddThing, HandOver, Refused
from tenplus.engine.expressions.having import entry_values
from tenplus.engine.phrases import phrase
from tenplus.engine.records import GM, FieldValue, Sheet
from tenplus.engine.steps import holding
from tenplus.engine.steps.audiences import field_audience
from tenplus.engine.steps.effects import set_field
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.rules.problems import suggest


def add_thing(work: Work, command: AddThing) -> None:
    holder, thread = _open_list(work, command.sheet, command.field)
    kind = work.game.fields[holder.kind][command.field].of
    listed = work.game.catalogue.get(command.entry or "")
    if command.entry is not None and (listed is None or listed.kind != kind):
        raise Refused("That is not in the catalogue for this list.")
    if command.instead_of is not None:
        set_field(
            work,
            thread,
            holder.id,
            command.field,
            _held(work, holder, command.field, command.instead_of),
            None,
        )
    if command.entry is not None and not command.values:
        set_field(work, thread, holder.id, command.field, command.entry, True)
    else:
        values = entry_values(work.game, command.entry) if command.entry else {}
        values |= _values_given(work, Sheet("", kind, {}), command)
        if not values.get("name"):
            raise Refused("A name is needed.")
        holding.make(work, thread, work.sheet(holder.id), command.field, values)
    if not work.card.lines:
        work.events.clear()


def hand_over(work: Work, command: HandOver) -> None:
    """Anyone may give to anyone. Only whoever may change a list can take from it."""
    holder, thread = _open_list(work, command.sheet, command.field)
    item = _held(work, holder, command.field, command.key)
    taker = work.sheet(command.to)
    field = command.to_field or _list_like(work, taker, holder, command.field)
    rule = work.reader().rule(taker, field)
    if rule is None or rule.of != work.game.fields[holder.kind][command.field].of or rule.is_derived:
        raise Refused(f"{work.reader().label(taker.id)} has no list for that.")
    if (taker.id, field) == (holder.id, command.field):
        raise Refused("It is there already.")
    if item not in work.state.sheets:
        set_field(work, thread, holder.id, command.field, item, None)
    set_field(work, thread, taker.id, field, item, True)


def _open_list(work: Work, sheet: str, field: str) -> tuple[Sheet, Thread]:
    """Begin a card for a change by hand to a list of things."""
    holder, reader = work.sheet(sheet), work.reader()
    rule = reader.rule(holder, field)
    if rule is None or not rule.holds_things:
        raise Refused("That sheet has no such list of things.")
    if not may_edit(work.game, work.state, work.seat, holder, field):
        raise Refused(f"{rule.label} is not yours to change.")
    by = holder.id if holder.is_character else GM
    return holder, work.act(
        "edit", phrase("title.sheet"), by, field_audience(work.game, work.state, holder, field)
    )


def _held(work: Work, holder: Sheet, field: str, key: str) -> str:
    item = holding.held_as(work.state, holder, field, key)
    if item is None:
        raise Refused("That is no longer there.")
    return item


def _list_like(work: Work, taker: Sheet, holder: Sheet, field: str) -> str:
    """The taker's list of the same name, or else their first of the same kind."""
    rules, kind = work.game.fields[taker.kind], work.game.fields[holder.kind][field].of
    alike = [name for name, rule in rules.items() if rule.of == kind and not rule.is_derived]
    return field if field in alike or not alike else alike[0]


def _values_given(work: Work, blank: Sheet, command: AddThing) -> dict[str, FieldValue]:
    rules, values = work.game.fields[blank.kind], {}
    for name, given in command.values.items():
        if name not in rules:
            raise Refused(f"It has no “{name[:40]}”. {suggest(name, rules)}".strip())
        rule = rules[name]
        if rule.is_derived or rule.holds_things or rule.edit not in ("player", work.seat.role):
            raise Refused(f"{rule.label} cannot be set here.")
        if given not in ("", [], {}):
            values[name] = stored(work, blank, name, given)
    return values
