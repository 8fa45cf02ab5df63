"""What is wrong with a draft: at its field, and in words that need no knowledge of YAML."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tenplus.authoring.editing import Data
from tenplus.authoring.editor.parts import Part, part_at
from tenplus.authoring.shapes import entries
from tenplus.rules import checks
from tenplus.rules.game import Game
from tenplus.rules.loading import rebuilt
from tenplus.rules.problems import Address, PackError

FILL_IN = "Fill this in."
MAX_MISTAKES = 50

#: By the type of pydantic's error.
_NEEDS = {
    "missing": FILL_IN,
    "string_type": "This needs text.",
    "int_type": "This needs a whole number.",
    "bool_type": "This needs a yes or a no.",
    "literal_error": "Choose one of those on offer.",
    "string_pattern_mismatch": "This needs a colour, such as #8a3b2b.",
    "string_too_long": "This can have at most {max_length:,} characters.",
    "too_long": "There can be at most {max_length:,} of these.",
    "too_short": "There must be at least {min_length} of these.",
    "greater_than_equal": "This must be at least {ge:,}.",
    "less_than_equal": "This can be at most {le:,}.",
    "extra_forbidden": "This does not belong here. Remove it.",
    "step": "Choose what this step does.",
    "other": "This cannot go here.",
}
#: The checker's advice to someone who writes YAML, and the same for someone who fills in a form.
_IN_A_FORM = {
    "such as “roll: nothing”": "Give it a roll, or remove the results.",
    "under do": "Give it a roll, or move these steps to what always happens.",
    "“advantage: true”": "Turn on Advantage under Dice and results.",
    "A new field goes under": "A new field is added on the character sheet.",
    "“target: Who?”": "Give the move a target.",
    "“choose: 1”": "Add a step that chooses from them.",
    "“repeat: true”": "Choose fewer, add options, or let one be picked again.",
    "“uses: 3”": "Say how many uses it has.",
    "“type: list”": "Make it a list.",
    "“to: gear”": "Choose the list.",
    "“bond:”": "Give bonds their steps under Creation and advances.",
    "“when: after”": "Have it join after the dice.",
    "“joins:": "Have the move join a roll after the dice.",
    "“owe:": "Have them owe the move instead.",
    "“keep: true”": "Have the answer kept.",
    "stat_range": "Widen how low and high a stat can go.",
}
#: Advice about typing, and lists of ids, which a form's pickers offer by name.
_ABOUT_YAML = re.compile(r"“[^”]*:[^”]*”|\b[Aa]dd a line\b|quotes around|^Choose from:")


@dataclass(frozen=True, slots=True)
class Finding:
    """Something wrong, at an address in the whole pack."""

    address: Address
    message: str
    warning: bool = False


@dataclass(frozen=True, slots=True)
class Mistake:
    """`at` is within a part's spelled-out value. It is empty for one elsewhere, whose message says where."""

    at: Address
    message: str
    warning: bool = False


def checked(data: Data) -> tuple[Game | None, list[Finding]]:
    """The game that the data makes, or else its errors."""
    try:
        game = rebuilt(data)
    except ValidationError as error:
        return None, [Finding(found["loc"], _needed(found)) for found in error.errors()]
    findings = [reworded(*finding) for finding in checks.findings(game)]
    return None if findings else game, findings


def of_error(error: PackError) -> list[Finding]:
    """The loader knows only lines, so these have no address."""
    return [reworded((), each.message, each.fix) for each in error.problems if each.severity == "error"]


def reworded(address: Address, message: str, fix: str, *, warning: bool = False) -> Finding:
    """One of the checker's findings, for someone who sees no YAML."""
    fix = next((plain for said, plain in _IN_A_FORM.items() if said in fix), fix)
    return Finding(address, _without_yaml(f"{message} {fix}"), warning)


def told(findings: Iterable[Finding], part: Part, data: Data, value: Data) -> list[Mistake]:
    """The findings as they are shown beside one part, whose draft is `value`."""
    mistakes: dict[tuple[Address, str], Mistake] = {}
    for finding in findings:
        if part.holds(finding.address):
            mistake = _at_its_field(finding, finding.address[len(part.at) :], value)
        else:
            mistake = Mistake((), with_its_place(finding, data), finding.warning)
        # A value that may take several types fails once for each.
        is_of_type = mistake.at and mistake.message in _NEEDS.values()
        mistakes.setdefault((mistake.at, "" if is_of_type else mistake.message), mistake)
    return list(mistakes.values())[:MAX_MISTAKES]


def with_its_place(finding: Finding, data: Data) -> str:
    if not finding.address:
        return finding.message
    return f"In {part_at(finding.address).title(data)}: {finding.message}"


def _needed(found: ErrorDetails) -> str:
    if found["type"] == "value_error":
        return _without_yaml(found["msg"].removeprefix("Value error, "))
    if found["type"].endswith("_type") and found["input"] in (None, ""):
        return FILL_IN
    return _NEEDS.get(found["type"], _NEEDS["other"]).format_map(found.get("ctx", {}))


def _without_yaml(words: str) -> str:
    first, *rest = re.split(r"(?<=[.?]) (?=[A-Z])", words.strip())
    return " ".join([first, *(sentence for sentence in rest if not _ABOUT_YAML.search(sentence))])


def _at_its_field(finding: Finding, inner: Address, value: Any) -> Mistake:
    at: Address = ()
    was_found = True
    for key in _as_in_a_pack(inner):
        within = dict(entries(value))
        # What is not there is one of pydantic's tags, or a key that has been left out.
        if was_found := key in within:
            at, value = (*at, key), within[key]
    if finding.message == FILL_IN and not was_found and isinstance(value, dict):
        at = (*at, inner[-1])
    is_blank = was_found and isinstance(value, str) and not value.strip()
    return Mistake(at, FILL_IN if is_blank else finding.message, finding.warning)


def _as_in_a_pack(address: Address) -> Iterator[str | int]:
    """The model sets a choice's gifts apart, but a pack writes them in the choice."""
    for n, key in enumerate(address):
        yield key
        if key == "gives" and address[n + 1 :]:
            yield "choices"
