"""Hints put into words."""

from typing import Any

from tenplus.authoring.hints.comparing import Promise
from tenplus.authoring.hints.deeds import PICK, Deed, found_at
from tenplus.authoring.hints.hint import Address, Data, Edit, Hint, as_list, as_map, edits_between
from tenplus.authoring.hints.reader import Reader
from tenplus.rules.wording.grammar import dashed

_INDENT = "  "
_TYPED = "amount"
"""The input in which the importer asks for a number to roll with."""
_PLACE = {"add": "to", "remove": "from"}


def with_additions(message: str, additions: dict[str, Edit]) -> str:
    if not additions:
        return message
    *others, last = additions
    listed = f"{', '.join(others)} or {last}" if others else last
    return f"{message} The game does not have {listed} yet, so this adds {'them' if others else 'it'}."


def stats_in_words(reader: Reader, stats: Data) -> str:
    labels = {id: stat.label for id, stat in reader.game.pack.stats.items()} | reader.names.stats
    return " or ".join(f"+{labels.get(id, id)}" for id in stats) or "+nothing"


def gains_in_words(reader: Reader, new: Data) -> list[str]:
    """What a move would gain, by its keys, in the order of play."""
    lines = [f"Once a {new['once']}."] if "once" in new else []
    lines += _steps_in_words(reader, new.get("do", []))
    if roll := new.get("roll"):
        lines += _roll_in_words(reader, roll, new.get("inputs", {}))
    for band, steps in new.get("results", {}).items():
        lines += _headed(f"On a {dashed(band)}", _steps_in_words(reader, steps))
    options = [
        line for option in new.get("options", {}).values() for line in _option_in_words(reader, option)
    ]
    lines += _headed("Options", options)
    for name, heading in (("after", "Then"), ("spend", "Spending hold")):
        lines += _headed(heading, _steps_in_words(reader, new.get(name, [])))
    lines += reader.in_words(("changes",), new.get("changes"))
    asked = {name: one for name, one in new.get("inputs", {}).items() if name != _TYPED}
    rest = {name: one for name, one in (("when_learned", new.get("when_learned")), ("inputs", asked)) if one}
    return [*lines, *reader.in_words((), rest or None)]


def _roll_in_words(reader: Reader, roll: Data, inputs: Data) -> list[str]:
    if roll.keys() == {"stat"}:
        return [f"Roll {stats_in_words(reader, roll['stat'])}."]  # The game may not have them yet.
    if _TYPED in inputs:
        return [f"Roll +{inputs[_TYPED]['number']}, a number that the roller types."]
    return reader.in_words(("roll",), roll)


def _steps_in_words(reader: Reader, steps: list[Data]) -> list[str]:
    """The author's own words are told back only where no step goes with them."""
    return reader.in_words(("do",), [step for step in steps if "say" not in step] or steps or None)


def _option_in_words(reader: Reader, option: Data) -> list[str]:
    steps = _steps_in_words(reader, option.get("do", []))
    return [option["text"], *(_INDENT + line for line in steps)]


def _headed(heading: str, lines: list[str]) -> list[str]:
    if len(lines) == 1:
        return [f"{heading}: {lines[0]}"]
    return [f"{heading}:", *(_INDENT + line for line in lines)] if lines else []


def mismatch(reader: Reader, at: Address, value: Data, promise: Promise) -> Hint | None:
    """For a promise that a step keeps by another number, or in another way."""
    wanted, there = promise.differs, promise.kept_by
    if wanted is None or there is None or not _can_be_mended(value, wanted, there):
        return None
    step = as_map(found_at(value, there.at))
    message = f"The words say {_sized(wanted)}, but the step has {_sized(there)}."
    if wanted.lowers != there.lowers:
        mended = _renamed(step, {there.verb: wanted.verb, _PLACE[there.verb]: _PLACE[wanted.verb]})
        mended[wanted.verb] = wanted.size
        said, done = ("lower", "raises") if wanted.lowers else ("raise", "lowers")
        message = f"The words {said} it, but the step {done} it."
    elif wanted.lasts_otherwise_than(there):
        mended = _renamed(step, {there.verb: wanted.verb}) | {wanted.verb: wanted.size}
    else:
        mended = _with_value(step, there.size_at[len(there.at) :], wanted.size)
    edits = list(edits_between(step, mended, there.at))
    return Hint(at, "mismatch", message, reader.in_words(there.at, mended), "Make the step match", edits)


def _renamed(step: Data, names: dict[str, str]) -> Data:
    return {names.get(name, name): value for name, value in step.items()}


def _can_be_mended(value: Data, wanted: Deed, there: Deed) -> bool:
    if found_at(value, there.size_at) is None:
        return False  # It belongs to the move that this one is like.
    if there.at[-1:] == ("costs",):
        return wanted.lowers and (wanted.size or 0) > 0
    if wanted.what != PICK:
        return True
    step = as_map(found_at(value, there.at))
    listed = as_list(step.get("only")) or as_map(step.get("options") or value.get("options"))
    return bool(step.get("repeat")) or (wanted.size or 0) <= len(listed)


def _sized(deed: Deed) -> str:
    if deed.verb == "advantage":
        return "Advantage" if (deed.size or 0) > 0 else "Disadvantage"
    if deed.verb in ("forward", "ongoing"):
        return f"{deed.size:+} {deed.verb}"
    if deed.verb in ("plus", "adjust"):
        return f"{deed.size:+}"
    if deed.verb in ("hold", "choose", "choose_up_to"):
        return f"{deed.verb.replace('_', ' ')} {deed.size}"
    return str(deed.size)


def _with_value(holder: Any, at: Address, value: Any) -> Any:
    if not at:
        # An input that takes dice as well as numbers is text, and stays so.
        return f"'{value}'" if str(holder).startswith("'") else value
    changed = holder.copy()
    changed[at[0]] = _with_value(holder[at[0]], at[1:], value)
    return changed
