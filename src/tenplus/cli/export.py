from typing import Annotated

import typer

from tenplus.cli import _files, _storage
from tenplus.cli._saying import fail


def command(
    campaign: Annotated[
        str | None, typer.Argument(help="Its name or id. With only one campaign, you can leave it out.")
    ] = None,
    output: _files.Output = None,
    force: _files.Force = False,
    data: _storage.Data = None,
    database: _storage.Database = None,
) -> None:
    """Save one campaign as a file that any tenplus can restore. Safe while the server runs."""
    from tenplus.campaigns.exports import exporting
    from tenplus.cli._campaigns import choose
    from tenplus.errors import RequestError
    from tenplus.store import Store, StoreError, campaigns

    try:
        with Store.open(_storage.target(data, database), readonly=True) as store:
            chosen = choose(store.read_now(campaigns.listed), campaign)
            path = _files.destination(output, exporting.file_name(chosen), replace=force)
            with _files.whole(path) as file:
                store.read_now(exporting.export, chosen.id, None, file)
    except (StoreError, RequestError) as error:
        fail(error)
    typer.echo(f"Exported {chosen.name} to {path}. It holds the GM's secrets, so keep it from your players.")
    typer.echo("It leaves out other people's private notes, whispers and private rolls.")
