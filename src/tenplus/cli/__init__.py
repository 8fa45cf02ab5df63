"""The command line. Each public module here is one command: its function `command`."""

import gc
import importlib
import io
import pkgutil
import sys
from typing import Annotated

import typer


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"tenplus {version('tenplus')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Play, import and study Powered by the Apocalypse games. To open the table, run: tenplus serve"""


def build() -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.callback()(_options)
    for module in pkgutil.iter_modules(__path__):
        if not module.name.startswith("_"):
            # A trailing underscore lets a command take a name that Python reserves.
            app.command(module.name.rstrip("_"))(importlib.import_module(f"{__name__}.{module.name}").command)
    return app


def main() -> None:
    # Imports, packs and play all make many objects that last, which the default of 700 keeps going through.
    gc.set_threshold(10_000)
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows defaults to a code page that lacks most names.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    build()(prog_name="tenplus")
