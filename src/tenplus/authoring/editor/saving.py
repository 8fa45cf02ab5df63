"""Saving a draft of one part, merged with whatever another tab has saved meanwhile."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from tenplus.authoring import inputs
from tenplus.authoring.editing import Data
from tenplus.authoring.editor import opening
from tenplus.authoring.editor.consequences import followed
from tenplus.authoring.editor.mistakes import FILL_IN, Finding, reworded
from tenplus.authoring.editor.outline import groups_of
from tenplus.authoring.editor.parts import Part, part_at, part_called
from tenplus.authoring.editor.places import label_of, reordered, storable, with_value
from tenplus.authoring.editor.workpiece import Kept, Unplayable, Workpiece
from tenplus.authoring.part_words import value_words
from tenplus.authoring.shapes import ANYTHING
from tenplus.authoring.spelling import as_written
from tenplus.errors import RequestError
from tenplus.rules import merging
from tenplus.rules.game import Game

#: Each try checks the whole game.
_MOST_PAIRS = 3
_ORDER_IS_FIXED = "These stay in this order: it comes from a game that this one builds on, or from its files."


class Draft(inputs.Part):
    id: inputs.PartId
    base: Annotated[Data, AfterValidator(storable)]
    """The value that this tab last had from the server."""
    value: Annotated[Data, AfterValidator(storable)]


class Edit(inputs.Part):
    at: inputs.At
    value: Annotated[Any, AfterValidator(storable)]


class Save(Draft):
    others: list[Draft] = Field(default_factory=list, max_length=50)
    """The tab's unsaved drafts of other parts."""
    also: list[Edit] = Field(default_factory=list, max_length=50)
    answers: dict[str, Literal["ours", "theirs", "both"]] = Field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Conflict:
    key: str
    label: str
    mine: list[str]
    theirs: list[str]
    choices: tuple[str, ...]
    default: str


@dataclass(frozen=True, kw_only=True)
class Saved(opening.Heard):
    saved: bool
    value: Data
    title: str
    conflicts: list[Conflict]
    saved_too: list[str]


@dataclass(frozen=True)
class Outcome:
    """`kept` is None if there is nothing to store, and `contents` if the outline is as it was."""

    reply: Saved
    kept: Kept | None = None
    contents: opening.Contents | None = None
    is_routine: bool = False
    """Only this part was changed, and nobody else's work was in the way."""


@dataclass(frozen=True)
class _Merged:
    part: Part
    value: Data
    met_a_change: bool
    unanswered: list[merging.Conflict]


def save(piece: Workpiece, asked: Save) -> Outcome:
    draft = _merged(piece.data, asked, asked.answers)
    part = draft.part
    if draft.unanswered:
        conflicts = [_told(piece.game, draft, conflict) for conflict in draft.unanswered]
        return Outcome(replace(_unsaved(piece, part, asked.value, []), conflicts=conflicts))
    findings: list[Finding] = []
    for others in _companies(piece.data, asked):
        try:
            after = _changed(piece, [draft, *others], asked.also)
        except Unplayable as refusal:
            findings = refusal.findings
            continue
        reply = _saved(after, draft, others)
        if after.kept.text == piece.kept.text:
            return Outcome(reply)
        contents = None if _cover(after.data) == _cover(piece.data) else opening.contents(after)
        is_routine = not (others or asked.also or draft.met_a_change)
        return Outcome(reply, after.kept, contents, is_routine)
    # The tab keeps its own draft and base, so the mistakes are placed in that.
    return Outcome(_unsaved(piece, part, asked.value, findings))


def _cover(data: Data) -> object:
    """All that a save can change of the outline."""
    return data["name"], data.get("accent"), groups_of(data, ())


def _merged(data: Data, draft: Draft, answers: Mapping[str, str]) -> _Merged:
    part = part_called(data, draft.id)
    stored = part.value(data)
    # A browser reorders keys that are numbers, which must not count as an edit.
    base, ours = (as_written(ANYTHING, value, stored) for value in (draft.base, draft.value))
    merged = merging.merge(base, ours, stored, answers)
    unanswered = [conflict for conflict in merged.conflicts if conflict.key not in answers]
    return _Merged(part, merged.data, base != stored, unanswered)


def _companies(data: Data, asked: Save) -> Iterator[list[_Merged]]:
    """Which other drafts to try this one with: all of them, then each, and at last none."""
    others = []
    for other in asked.others:
        with suppress(RequestError):  # its part has gone, which it will hear when it is sent itself
            merged = _merged(data, other, {})
            if not merged.unanswered and other.id != asked.id:
                others.append(merged)
    if len(others) > 1:
        yield others
    yield from ([other] for other in others[:_MOST_PAIRS])
    yield []


def _changed(piece: Workpiece, drafts: Sequence[_Merged], also: Sequence[Edit]) -> Workpiece:
    data = piece.data
    for draft in drafts:
        data = _put(data, draft.part, draft.value)
    for edit in also:
        part = part_at(edit.at)
        data = _put(data, part, with_value(part.value(data), edit.at[len(part.at) :], edit.value))
    return piece.changed(followed(piece.data, data))


def _put(data: Data, part: Part, value: Data) -> Data:
    if isinstance(value, dict) and not str(value.get("name", "-")).strip() and part.model != "TableRule":
        raise Unplayable([Finding((*part.at, "name"), FILL_IN)])
    try:
        return part.put(data, value)
    except ValueError as error:  # a shorthand that cannot be spelled out
        raise Unplayable([reworded((*part.at, *(part.keys or ())[:1]), str(error), "")]) from None


def _saved(piece: Workpiece, draft: _Merged, others: Sequence[_Merged]) -> Saved:
    part = draft.part
    value = part.value(piece.data)
    warnings = opening.warnings_in(piece.game, part)
    warnings += [
        Finding(at, _ORDER_IS_FIXED, True) for at in reordered(part.shape, draft.value, value, part.at)
    ]
    heard = opening.heard(piece.game, part, value, warnings)
    return Saved(
        saved=True,
        value=value,
        title=part.title(piece.data),
        conflicts=[],
        saved_too=[other.part.id for other in others],
        **vars(heard),
    )


def _unsaved(piece: Workpiece, part: Part, value: Data, findings: list[Finding]) -> Saved:
    heard = opening.heard(piece.game, part, value, findings)
    return Saved(
        saved=False, value=value, title=part.title(piece.data), conflicts=[], saved_too=[], **vars(heard)
    )


def _told(game: Game, draft: _Merged, conflict: merging.Conflict) -> Conflict:
    address = (*draft.part.at, *conflict.address)
    return Conflict(
        key=conflict.key,
        label=label_of(draft.part.shape, draft.value, conflict.address) or draft.part.title(game.data),
        mine=value_words(game, address, conflict.ours),
        theirs=value_words(game, address, conflict.theirs),
        choices=conflict.choices,
        default=conflict.default,
    )
