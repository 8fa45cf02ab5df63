"""An import in a process of its own, so that a hostile file can neither stall nor crash its caller."""

import threading
import time
from collections.abc import Sequence
from functools import partial

from tenplus import processes
from tenplus.importing.limits import MB, Progress, SheetError, no_progress
from tenplus.importing.readers import Upload, check_size
from tenplus.importing.result import Imported, Options, import_sheets

SECONDS = 180
MEMORY = 1024 * MB
_REPORT_EVERY = 0.1  # seconds


def import_isolated(
    uploads: Sequence[Upload],
    options: Options | None = None,
    progress: Progress = no_progress,
    *,
    stop: threading.Event | None = None,
    seconds: float = SECONDS,
    memory: int = MEMORY,
) -> Imported:
    """Like `import_sheets`. It blocks, so a server calls it in a thread. To cancel it, set `stop`."""
    check_size(len(uploads), sum(len(upload.data) for upload in uploads))
    caps = processes.Caps("Reading this", seconds, memory, "Import a part of it.")
    job = partial(_import_with_progress, list(uploads), options)
    try:
        with processes.Child() as child:
            return child.run(job, caps, progress=progress, stop=stop)
    except processes.Stopped as stopped:
        raise SheetError(stopped.reason) from None


def _import_with_progress(uploads: list[Upload], options: Options | None) -> Imported:
    last_doing, last_time = "", 0.0

    def progress(doing: str, done: int, total: int) -> None:
        nonlocal last_doing, last_time
        now = time.monotonic()
        if doing != last_doing or now - last_time > _REPORT_EVERY:
            last_doing, last_time = doing, now
            processes.report(doing, done, total)

    return import_sheets(uploads, options, progress)
