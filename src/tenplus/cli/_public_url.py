"""The --public-url option, for the commands that print links."""

import typer


def checked_origin(public_url: str) -> str:
    """The address as a browser writes it. A bad one ends the command, with the reason."""
    from tenplus.web.network import origin

    try:
        return origin(public_url)
    except ValueError as error:
        raise typer.BadParameter(f"{error}.", param_hint="--public-url") from None
