from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tenplus.cli import _storage
from tenplus.cli._public_url import checked_origin
from tenplus.cli._saying import fail

if TYPE_CHECKING:
    from tenplus.web.settings import Settings

_EVERYWHERE = ("0.0.0.0", "::")


def _option(name: str, help: str, metavar: str | None = None, **more: Any) -> Any:
    variable = f"TENPLUS_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=help, metavar=metavar, **more)


def command(
    host: Annotated[
        str | None, _option("host", "The address to listen on. By default, 127.0.0.1.", "ADDRESS")
    ] = None,
    port: Annotated[int, _option("port", "The port to listen on, or 0 for any.", min=0, max=65535)] = 8010,
    data: _storage.Data = None,
    no_browser: Annotated[bool, _option("no-browser", "Do not open the browser.")] = False,
    lan: Annotated[
        bool, _option("lan", "Let in phones and laptops on your network, and show a QR code.")
    ] = False,
    tunnel: Annotated[
        bool, _option("tunnel", "Let in friends anywhere, through a free tunnel. It needs cloudflared.")
    ] = False,
    public_url: Annotated[
        str | None, _option("public-url", "The address of your own tunnel or proxy.", "URL")
    ] = None,
    database: _storage.Database = None,
    host_key: Annotated[
        str | None, _option("host-key", "The key to all campaigns. By default, one is made and kept.", "KEY")
    ] = None,
    create_key: Annotated[
        str | None,
        _option("create-key", "A key with which GMs start campaigns, and see only their own.", "KEY"),
    ] = None,
    rate: Annotated[
        float, _option("rate", "Commands a second for each seat, or 0 for no limit.", min=0)
    ] = 50,
    no_discord: Annotated[bool, _option("no-discord", "Never post to a campaign's Discord webhook.")] = False,
) -> None:
    """Run the table, and open it in the browser."""
    from contextlib import ExitStack, suppress
    from threading import Event

    from tenplus.store import Store, StoreError
    from tenplus.web import server
    from tenplus.web.network import CannotServe, listen
    from tenplus.web.settings import Settings
    from tenplus.web.tunnel import Tunnel

    _check_keys(host_key, create_key)
    host = _checked_host(host, lan=lan)
    public_url = _checked_public_url(public_url, tunnel=tunnel)

    try:
        with suppress(KeyboardInterrupt), listen(host, port) as listening, ExitStack() as opened:
            store = opened.enter_context(Store.open(_storage.target(data, database)))
            port = listening.getsockname()[1]
            here = _url("127.0.0.1" if host in _EVERYWHERE else host, port)
            tunnel_stopped = Event()
            if tunnel:
                typer.echo("Opening a tunnel with cloudflared...")
                public_url = opened.enter_context(Tunnel(here, tunnel_stopped)).address
            settings = Settings(
                host_key=host_key or server.kept_key(_storage.folder(data)),
                create_key=create_key or None,
                port=port,
                public_url=public_url,
                lan_url=_lan_url(host, port),
                rate=rate,
                discord=not no_discord,
                tunnel=tunnel,
                tunnel_stopped=tunnel_stopped,
            )

            def ready() -> None:
                place = store.place if isinstance(store.place, Path) else "PostgreSQL"
                _greet(settings, here, str(place), lan=lan, show_key=not host_key)
                if not no_browser:
                    _open_browser(f"{here}/key/{settings.host_key}")

            server.run(store, settings, listening, ready, tidy_up=opened.close)
    except (CannotServe, StoreError) as error:
        fail(error)


def _check_keys(host_key: str | None, create_key: str | None) -> None:
    from tenplus.web.server import KEY

    for name, key in (("--host-key", host_key), ("--create-key", create_key)):
        if key and not KEY.fullmatch(key):
            raise typer.BadParameter(
                "use 12 or more letters, digits, dashes and underscores.", param_hint=name
            )
    if create_key and create_key == host_key:
        raise typer.BadParameter("it must differ from the host key.", param_hint="--create-key")


def _checked_host(host: str | None, *, lan: bool) -> str:
    """The address to listen on."""
    from tenplus.web.network import is_loopback

    if not host:
        return "0.0.0.0" if lan else "127.0.0.1"
    if lan and is_loopback(host):
        raise typer.BadParameter(f"nobody else can reach {host}. Leave out --host.", param_hint="--lan")
    return host


def _checked_public_url(public_url: str | None, *, tunnel: bool) -> str | None:
    if not public_url:
        return None
    if tunnel:
        raise typer.BadParameter("it makes its own address. Leave out --public-url.", param_hint="--tunnel")
    return checked_origin(public_url)


def _lan_url(host: str, port: int) -> str | None:
    """Where others on this network reach a server that listens on `host`, if they can."""
    from tenplus.web.network import is_loopback, lan_address

    address = lan_address() if host in _EVERYWHERE else host
    if not address or is_loopback(address):
        return None
    return _url(address, port)


def _open_browser(link: str) -> None:
    import threading
    import webbrowser

    threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _greet(settings: "Settings", here: str, place: str, *, lan: bool, show_key: bool) -> None:
    # A key that was given is known already, and a service's output is a log.
    key = settings.host_key if show_key else "YOUR-HOST-KEY"
    typer.echo(f"tenplus is running at {here}. Stop it with Ctrl+C.\nCampaigns are kept in {place}.\n")
    typer.echo(f"Your link as host. Keep it to yourself:\n  {here}/key/{key}")
    if settings.public_url:
        typer.echo(f"  {settings.public_url}/key/{key}")
    if settings.create_key:
        typer.echo(f"\nGMs start their own campaigns at {settings.share_url or here}/key/YOUR-CREATE-KEY")
    if settings.tunnel:
        typer.echo(
            f"\nFrom anywhere it is {settings.public_url}, which may take a moment to start working.\n"
            "That address is new each time. Press Invite at your table, and send the link. Those who have\n"
            'played before choose "I already play here", and you let them in.'
        )
    _say_who_can_reach(settings, lan=lan)
    typer.echo()


def _say_who_can_reach(settings: "Settings", *, lan: bool) -> None:
    if settings.lan_url:
        typer.echo(
            f"\nOn your network it is {settings.lan_url}. Each campaign's invite has its own link and code."
        )
        if lan:
            import segno

            segno.make_qr(settings.lan_url).terminal(compact=True, border=2)
    elif lan:
        typer.echo("\nThis machine is on no network, so nobody else can reach it yet.")
    elif not settings.public_url:
        typer.echo("\nOnly this machine can reach it. To let friends in, add --lan or --tunnel.")
