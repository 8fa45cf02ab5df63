from pathlib import Path
from typing import Annotated

import typer

from tenplus.cli import _storage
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
    from tenplus.campaigns.exports import restoring, unpacking
    from tenplus.campaigns.library import HOST
    from tenplus.errors import RequestError
    from tenplus.store import Store, StoreError, backups
    from tenplus.web.network import origin

    try:
        address = origin(public_url)
    except ValueError as error:
        raise typer.BadParameter(f"{error}.", param_hint="--public-url") from None
    is_backup = False
    try:
        with file.expanduser().open("rb") as opened:
            is_backup = opened.read(len(unpacking.SQLITE_HEADER)) == unpacking.SQLITE_HEADER
            if not is_backup:
                unpacking.Package(opened)  # the wrong file should not leave a new database behind
            with Store.open(_storage.target(data, database)) as store:
                if is_backup:
                    count = backups.put_back(file.expanduser(), store)
                    typer.echo(f"Restored {counted(count, 'campaign')}. Every link works as it did.")
                    return
                restored = restoring.restore(store, HOST, opened)
    except OSError as error:
        fail(f"{file} cannot be restored: {error.strerror or error}.")
    except (StoreError, RequestError) as error:
        served = "already using" in str(error) and not is_backup
        fail(f"{error}\nOr leave it running, and upload the file on its /restore page." if served else error)
    typer.echo(f"Restored {restored.campaign.name} as a new campaign, {restored.campaign.id}.")
    typer.echo("Each seat has a new link, which works while `tenplus serve` runs:")
    links = [("You, as GM", restored.gm), *((member.name, link) for member, link in restored.others)]
    width = max(len(name) for name, _ in links)
    for name, admission in links:
        typer.echo(f"  {name:<{width}}  {address}{admission.link}")
