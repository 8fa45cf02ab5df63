"""`serve --tunnel`, against a stand-in for cloudflared. No test opens a real tunnel."""

import json
import os
import signal
import sys

import psutil
import pytest

from tenplus.web import tunnel
from tenplus.web.network import CannotServe
from tests.cli.test_serve import refused
from tests.support.pages import post
from tests.support.server import Server, bearer, eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a script")

ADDRESS = "https://salt-marsh-lantern-crow.trycloudflare.com"
BEGINS = """
say("INF By using this you accept the terms (https://www.cloudflare.com/website-terms/)")
say("INF Requesting new quick Tunnel on trycloudflare.com...")
"""
OPENS = f"""{BEGINS}
signal.signal(signal.SIGTERM, signal.SIG_IGN)  # the real one lingers for 30 seconds
say("INF |  {ADDRESS}      |")
for _ in range(2000):
    say("INF more than a pipe holds " * 10)
(here / "said-all").touch()
time.sleep(120)
"""
FAILS = f"""{BEGINS}
say('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
sys.exit(1)
"""


class StandIn:
    def __init__(self, folder):
        self.folder = folder

    def does(self, script):
        program = self.folder / "cloudflared"
        program.write_text(
            f"#!{sys.executable}\n"
            "import json, os, pathlib, signal, sys, time\n"
            "here = pathlib.Path(__file__).parent\n"
            "(here / 'run').write_text(json.dumps({'pid': os.getpid(), 'arguments': sys.argv[1:]}))\n"
            "def say(line): print(line, file=sys.stderr, flush=True)\n" + script
        )
        program.chmod(0o755)

    @property
    def run(self):
        return json.loads((self.folder / "run").read_text())

    @property
    def is_running(self):
        return psutil.pid_exists(self.run["pid"])


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    """It is all that is on the PATH, so that a real one can never be found."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    return StandIn(folder)


def test_the_tunnels_address_is_used_and_it_ends_with_the_server(cloudflared, tmp_path):
    cloudflared.does(OPENS)
    with Server(tmp_path, "--tunnel") as server:
        assert cloudflared.run["arguments"][:3] == ["tunnel", "--url", server.url]
        eventually(lambda: f"From anywhere it is {ADDRESS}," in server.output)
        eventually((cloudflared.folder / "said-all").exists, "its output to be read")
        gm = server.campaign()
        dialog = server.http.post(f"/c/{gm.campaign}/invite", headers=bearer(gm.token)).text
        assert f"{ADDRESS}/join/" in dialog
        assert "invite-always" not in dialog
        arrival = server.http.get(f"/s/{gm.token}", headers={"host": ADDRESS.removeprefix("https://")})
        assert "Secure" in arrival.headers["set-cookie"]
        server.stop()
        assert not cloudflared.is_running

        server.start()
        server.stop(kill=True)
        eventually(lambda: not cloudflared.is_running, "the tunnel to follow a killed server")
        assert "has stopped" not in server.output
        assert "Traceback" not in server.output


def test_a_tunnel_that_dies_is_reported_and_its_address_is_no_longer_handed_out(cloudflared, tmp_path):
    cloudflared.does(OPENS)
    with Server(tmp_path, "--tunnel") as server:
        os.kill(cloudflared.run["pid"], signal.SIGKILL)
        eventually(lambda: f"The tunnel has stopped, so {ADDRESS} no longer opens" in server.output)
        gm = server.campaign()
        dialog = post(gm, "invite").text
        assert "The tunnel has stopped" in dialog
        assert ADDRESS not in dialog + post(gm, "link", type="link").text


def test_a_tunnel_that_cannot_open_says_why(cloudflared, tmp_path):
    options = ("--tunnel", "--port", 0, "--data", tmp_path)
    assert "brew install cloudflared" in refused(*options)
    assert "Leave out --public-url" in refused(*options, "--public-url", "https://games.example")
    cloudflared.does(FAILS)
    assert "no such host" in refused(*options)


def test_a_silent_tunnel_is_given_up(cloudflared, monkeypatch):
    cloudflared.does("time.sleep(120)")
    monkeypatch.setattr(tunnel, "PATIENCE", 0.1)
    before = set(psutil.Process().children(recursive=True))
    with pytest.raises(CannotServe, match="gave no address"):
        tunnel.Tunnel("http://127.0.0.1:8010")
    left = set(psutil.Process().children(recursive=True)) - before
    assert not [child for child in left if "resource_tracker" not in " ".join(child.cmdline())]
