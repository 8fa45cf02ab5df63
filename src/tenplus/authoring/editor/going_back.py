"""Undoing one version's change, and restoring a version whole. Either makes a new version."""

import json
from contextlib import suppress
from typing import Any, Literal

from pydantic import Field

from tenplus.authoring import inputs, pack_jobs
from tenplus.authoring.editor import mistakes, opening
from tenplus.authoring.editor.actions import Done
from tenplus.authoring.editor.twins import new_twins
from tenplus.authoring.editor.workpiece import Kept, Workpiece
from tenplus.authoring.parsing import data_in
from tenplus.authoring.record import Record
from tenplus.authoring.splicing import rewritten
from tenplus.errors import RequestError
from tenplus.rules import merging
from tenplus.rules.loading import rebuilt
from tenplus.rules.problems import PackError


class GoBack(inputs.Part):
    do: Literal["undo", "restore"]
    version: int = Field(ge=1, lt=2**31)


def restore(piece: Workpiece, version: Kept, said: str) -> Done:
    return _done(_with_text(piece, version.text, Record.read(version.record)), said)


def undo(piece: Workpiece, before: Kept, after: Kept, said: str) -> Done:
    """Take back what led from `before` to `after`. Whatever has been done since stays."""
    records = (Record.read(kept.record).model_dump() for kept in (after, piece.kept, before))
    record = Record.read(json.dumps(_keeping_later_work(*records).data))
    if piece.kept.text == after.text:
        return _done(_with_text(piece, before.text, record), said)
    merged = _keeping_later_work(*(data_in(kept.text) for kept in (after, piece.kept, before)))
    if merged.conflicts:
        raise RequestError(
            "That has been changed again since, so it cannot be undone alone. "
            "The game’s history can restore an earlier version."
        )
    undone = _with_text(piece, _text_for(merged.data, after.text, piece.kept.text, before.text), record)
    for _, message in new_twins(piece.data, undone.data):
        raise RequestError(f"That cannot be undone as things stand. {message}")
    return _done(undone, said)


def _keeping_later_work(after: Any, now: Any, before: Any) -> merging.Merged:
    return merging.merge(after, now, before, settle=lambda conflict: merging.OURS)


def _text_for(data: Any, after: str, now: str, before: str) -> str:
    """Merging the lines brings back the comments of what was removed."""
    text = "\n".join(_keeping_later_work(*(each.split("\n") for each in (after, now, before))).data)
    with suppress(PackError):
        return rewritten(text, data)
    return rewritten(now, data)


def _with_text(piece: Workpiece, text: str, record: Record) -> Workpiece:
    try:
        game = rebuilt(pack_jobs.inspect(text, piece.bases).data)
    except PackError as error:
        reasons = " ".join(finding.message for finding in mistakes.of_error(error)[:3])
        raise RequestError(f"The game could not be played like that. {reasons}", 422) from None
    # A sheet that waits to be merged is no part of any version.
    record.next = piece.record.next
    return piece.written(text, game, record)


def _done(piece: Workpiece, said: str) -> Done:
    return Done(piece.kept, said, opening.contents(piece))
