"""tenplus import"""

import json
import os
import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from tenplus.authoring.merging import Merged, Question
    from tenplus.importing import Base, Imported, Options


def command(
    files: Annotated[list[Path], typer.Argument(help="Sheets, folders or zips. - is standard input.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Write the pack here. If it exists, your edits to it are kept."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    name: Annotated[str, typer.Option(help="The game's name.")] = "",
    into: Annotated[str | None, typer.Option(help="Add to this game: an id, or the path of a pack.")] = None,
    playbook: Annotated[str, typer.Option(help="Put every move in a playbook of this name.")] = "",
    language: Annotated[
        str | None, typer.Option(help="en, de, fr, es, it, pt or pl, if not detected.")
    ] = None,
    answer: Annotated[
        list[str] | None, typer.Option(help="QUESTION=ANSWER, for a question about version two of a sheet.")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Start the output afresh, without your edits.")
    ] = False,
) -> None:
    """Turn a move sheet into a game you can play."""
    from tenplus.authoring.merging import base_files
    from tenplus.errors import RequestError
    from tenplus.importing import Options, SheetError, report
    from tenplus.rules.problems import PackError

    try:
        old_text, old = _earlier_pack(output, files, replace)
        base = _base(into, old.get("extends"), output)
        imported = _read(files, Options(name, language, base, playbook))
        merged = _merge(output, old, imported, base, answer or [], not as_json) if output and old else None
        if output:
            _write_pack(output, _new_text(old_text, imported, merged))
            base_files.write(output, (merged or imported).data, merged.base if merged else imported.data)
    except (SheetError, PackError, RequestError) as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(1) from None
    except OSError as error:
        typer.echo(f"Cannot write {output}: {error.strerror}.", err=True)
        raise typer.Exit(1) from None

    if as_json:
        typer.echo(
            json.dumps(report.as_json(imported) | _merge_as_json(merged), ensure_ascii=False, indent=2)
        )
        return
    typer.echo("\n".join(report.as_lines(imported)), err=not output)
    if not output:
        typer.echo(imported.yaml, nl=False)
        return
    if merged:
        _report_merge(merged)
    typer.echo(f"Wrote {output}.")


def _earlier_pack(output: Path | None, files: list[Path], replace: bool) -> tuple[str, dict[str, Any]]:
    """The text and data that `output` holds already. They are empty if the pack starts afresh."""
    from tenplus.importing import SheetError
    from tenplus.rules.including import read_pack, whole_text

    if not (output and output.exists()):
        return "", {}
    if any(file.exists() and file.samefile(output) for file in files):
        raise SheetError(f"{output} is one of the sheets. Write the pack to another file.")
    if replace or not output.stat().st_size:
        return "", {}
    data = read_pack(output).data
    if data is None:
        return "", {}
    if not (isinstance(data, dict) and "format" in data):
        raise SheetError(f"{output} exists and is not a pack. Choose another name, or add --replace.")
    return whole_text(output), data


def _new_text(old_text: str, imported: "Imported", merged: "Merged | None") -> str:
    from tenplus.authoring.splicing import rewritten

    return rewritten(old_text, merged.data) if merged else imported.yaml


def _merge_as_json(merged: "Merged | None") -> dict[str, Any]:
    if merged is None:
        return {}
    questions = [*map(asdict, merged.questions)]
    return {"name": merged.data.get("name"), "changes": merged.changes, "questions": questions}


def _versions(question: "Question") -> list[str]:
    lines = []
    for heading, version in (("Yours", question.mine), ("The sheet's", question.theirs)):
        if version:
            lines += [f"  {heading}:", *(f"    {line}" for line in version)]
    return lines


def _report_merge(merged: "Merged") -> None:
    for question in merged.questions:
        used = question.choices[question.answer]
        others = "|".join(question.choices)
        said = f"{question.text} {used}. (--answer {question.id}={others})"
        typer.echo("\n".join([said, *_versions(question)]))
    for name in merged.needed:
        typer.echo(f"Kept, since the rest needs it: {name}.")
    for part in merged.parts:
        typer.echo(f"Updated: {part}.")
    fates = Counter(merged.changes.values())
    typer.echo(", ".join(f"{count} {fate}" for fate, count in fates.items()) + ".")


def _base(into: str | None, extended: str | None, output: Path | None) -> "Base | None":
    from tenplus import games
    from tenplus.importing import Base

    folder = output.parent if output else Path()
    if extended and extended not in games.bundled():
        extended = str(folder / extended)
    game = into or extended
    if not game:
        return None
    if game in games.bundled():
        return Base(game, games.load(game).data)
    path = games.locate(game).resolve()
    if output and path == output.resolve():
        raise typer.BadParameter("A pack cannot extend itself. Write the additions to a new file.")
    same_drive = path.anchor == folder.resolve().anchor
    return Base(
        Path(os.path.relpath(path, folder.resolve()) if same_drive else path).as_posix(),
        games.load(path).data,
    )


def _read(files: list[Path], options: "Options") -> "Imported":
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    from tenplus.importing import MAX_BYTES, Upload, gather, import_isolated, import_sheets
    from tenplus.importing.readers.choosing import needs_native_code

    uploads = gather([file for file in files if str(file) != "-"])
    if Path("-") in files:
        uploads.append(Upload("standard input", sys.stdin.buffer.read(MAX_BYTES + 1)))
    read = import_isolated if any(needs_native_code(upload.name) for upload in uploads) else import_sheets
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Reading")
        return read(
            uploads,
            options,
            lambda doing, done, total: bar.update(
                task, description=escape(doing), completed=done, total=total
            ),
        )


def _merge(
    output: Path, old: dict[str, object], new: "Imported", base: "Base | None", given: list[str], ask: bool
) -> "Merged":
    from rich.prompt import Prompt

    from tenplus.authoring.merging import base_files, merge_import
    from tenplus.importing import SheetError

    answers = {id: answer for id, _, answer in (each.partition("=") for each in given)}
    if base:
        old = old | {"extends": base.reference}
    earlier = base_files.read(output, old)
    while True:
        merged = merge_import(old, new.data, answers, base, earlier)
        # One answer can change what else there is to ask.
        question = next((question for question in merged.questions if question.id not in answers), None)
        if not (question and ask and sys.stdin.isatty()):
            break
        choices = [f"  {id}: {label}" for id, label in question.choices.items()]
        typer.echo("\n".join([question.text, *_versions(question), *choices]))
        answers[question.id] = Prompt.ask("Which", choices=list(question.choices), default=question.answer)
    asked = {id for question in merged.questions for id in (question.id, question.id.partition(".")[0])}
    if unknown := answers.keys() - asked:
        raise SheetError(f"There is no question called {min(unknown)}.")
    return merged.playable()


def _write_pack(output: Path, text: str) -> None:
    """A pack that lies in several files stays in them."""
    from tenplus.rules.pack_files import holds_several, parted
    from tenplus.rules.yaml_io import read_text

    if not holds_several(text) or holds_several(read_text(output)):
        _write(output, text)
        return
    main, *included = parted(text, str(output))
    for file in included:
        _write(output.parent / file.name, file.text)
    _write(output, main.text)


def _write(path: Path, text: str) -> None:
    """The file is swapped in whole. What it held before stays beside it."""
    if path.is_file() and path.stat().st_size:
        if path.read_bytes() == text.encode():
            return
        path.with_name(f"{path.name}.bak").write_bytes(path.read_bytes())
    elif path.exists():
        path.write_bytes(text.encode())
        return
    draft = path.with_name(f"{path.name}.new")
    draft.write_bytes(text.encode())
    draft.replace(path)
