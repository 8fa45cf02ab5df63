"""An import's report, for people and for programs."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from tenplus.importing.lines import Place
from tenplus.importing.outline import Note
from tenplus.importing.result import Imported, ImportedMove

_KINDS = {"mistake": "mistake in the sheet: ", "doubt": "check this: ", "text": "", "skipped": "left out: "}


def as_json(imported: Imported) -> dict[str, Any]:
    notes = [*(note for move in imported.moves for note in move.notes), *imported.notes]
    return {
        "name": imported.data.get("name"),
        "language": imported.language,
        "moves": [_move(move) for move in imported.moves],
        "playbooks": [asdict(found) for found in imported.found if found.id],
        "game": next((found.parts for found in imported.found if not found.id), {}),
        "warnings": [_note(note) for note in imported.warnings],
        "notes": [_note(note) for note in notes if note.kind in ("text", "skipped")],
    }


def _move(move: ImportedMove) -> dict[str, Any]:
    facts = ("id", "name", "group", "playbook", "stats", "questions", "pick")
    return {fact: getattr(move, fact) for fact in facts} | _place(move.place)


def _note(note: Note) -> dict[str, Any]:
    return {"move": note.move, "kind": note.kind, "message": note.message} | _place(note.place)


def _place(place: Place) -> dict[str, Any]:
    return {"file": place.file, "line": place.line, "page": place.page}


def as_lines(imported: Imported) -> Iterator[str]:
    for move in imported.moves:
        facts = [f"rolls {' or '.join(move.stats)}"] if move.stats else []
        facts += [f"rolls {move.questions} questions"] if move.questions else []
        facts += [f"picks {count} on {band}" for band, count in move.pick.items()]
        yield move.name + (f": {', '.join(facts)}" if facts else "")
        yield from (f"  {note.place}: {_KINDS[note.kind]}{note.message}" for note in move.notes)
    for found in imported.found:
        yield from ("", f"{found.name}:")
        yield from (f"  {label}: {text}" for label, text in found.parts.items())
    others = [note for note in imported.notes if note.kind != "skipped"]
    yield from (f"{note.place}: {_KINDS[note.kind]}{note.message}" for note in others)
    if left_out := [note for note in imported.notes if note.kind == "skipped"]:
        yield from ("", "Left out:")
        yield from (f"  {note.place}: {note.message}" for note in left_out)
    mistakes = sum(note.kind == "mistake" for note in imported.warnings)
    yield ""
    yield (
        f"Moves: {len(imported.moves)}. Mistakes in the sheet: {mistakes}."
        f" To check: {len(imported.warnings) - mistakes}."
    )
