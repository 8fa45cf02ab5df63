from pathlib import Path
from typing import IO, Annotated

import typer

from tenplus.cli import _storage
from tenplus.cli._public_url import checked_origin
from tenplus.cli._saying import counted, fail


def command(
    file: Annotated[Path, typer.Argument(help="An export, or a backup of a whole server.")],
    data: _storage.Data = None,
    database: _storage.Database = None,
    public_url: Annotated[
        str,
        typer.Option(envvar="TENPLUS_PUBLIC_URL", metavar="URL", help="The server's address, for the links."),
    ] = "http://127.0.0.1:8010",
) -> None:
    """Make a new campaign from an export, or fill an empty database from a backup."""
    from tenplus.campaigns.exports.unpacking import SQLITE_HEADER
    from tenplus.errors import RequestError
    from tenplus.store import StoreError

    address = checked_origin(public_url)
    target = _storage.target(data, database)
    try:
        with file.expanduser().open("rb") as opened:
            is_backup = opened.read(len(SQLITE_HEADER)) == SQLITE_HEADER
            if is_backup:
                report = _restore_backup(file.expanduser(), target)
            else:
                report = _restore_export(opened, target, address)
    except OSError as error:
        fail(f"{file} cannot be restored: {error.strerror or error}.")
    except (StoreError, RequestError) as error:
        fail(error)
    typer.echo(report)


def _restore_backup(backup: Path, target: str | Path) -> str:
    """Returns what to tell the user."""
    from tenplus.store import Store, backups

    with Store.open(target) as store:
        count = backups.put_back(backup, store)
    return f"Restored {counted(count, 'campaign')}. Every link works as it did."


def _restore_export(export: IO[bytes], target: str | Path, address: str) -> str:
    """Returns what to tell the user, with each seat's link."""
    from tenplus.campaigns.exports import restoring, unpacking
    from tenplus.campaigns.library import HOST
    from tenplus.store import Store
    from tenplus.store.errors import InUse

    unpacking.Package(export)  # the wrong file should not leave a new database behind
    try:
        with Store.open(target) as store:
            restored = restoring.restore(store, HOST, export)
    except InUse as error:
        fail(f"{error}\nOr leave it running, and upload the file on its /restore page.")
    lines = [
        f"Restored {restored.campaign.name} as a new campaign, {restored.campaign.id}.",
        "Each seat has a new link, which works while `tenplus serve` runs:",
    ]
    seats = [("You, as GM", restored.gm)]
    seats += [(member.name, admission) for member, admission in restored.others]
    width = max(len(name) for name, _ in seats)
    lines += [f"  {name:<{width}}  {address}{admission.link}" for name, admission in seats]
    return "\n".join(lines)
