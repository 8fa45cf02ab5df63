"""Build the wheel, install it away from the checkout, and play a move at its table.

Usage: python .ci/check_wheel.py UV [WHAT_TO_INSTALL] [PYTHON]

With UV_RESOLUTION=lowest-direct, it checks the lowest version that pyproject.toml allows of each dependency.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
from websockets.sync.client import connect

KEY = "host-key-for-the-wheel-check"
SHEET = "Leap\nWhen you leap, roll+Nerve. On a 10+, you land. On a 7-9, you slip.\n"


def install(uv, folder, source, python):
    if not source:
        subprocess.run([uv, "build", "-q", "--wheel", "--out-dir", folder], check=True)
        source = next(folder.glob("*.whl"))
    subprocess.run([uv, "venv", "-q", "--python", python, folder / "venv"], check=True)
    subprocess.run([uv, "pip", "install", "-q", "--python", folder / "venv", *wanted(source)], check=True)
    return folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "tenplus"


def wanted(source):
    """uv takes the lowest version only of what is asked for by name, and a wheel's needs are not."""
    if os.environ.get("UV_RESOLUTION") == "lowest-direct":
        return [source, "--requirements", "pyproject.toml", "--extra", "postgres"]
    return [source]


def play(url):
    with httpx.Client(base_url=url, trust_env=False, follow_redirects=True, timeout=60) as http:

        def post(path, token, **body):
            return (
                http.post(path, json=body, headers={"authorization": f"Bearer {token}"})
                .raise_for_status()
                .json()
            )

        seat = post("/api/v1/campaigns", KEY, game="kalland", name="From the wheel")
        commands = f"/api/v1/campaigns/{seat['campaign']}/commands"
        post(commands, seat["token"], type="create-character", ready_made="sefa")
        post(commands, seat["token"], type="move", by="Sefa", move="encumbered")
        page = http.get(f"/s/{seat['token']}").raise_for_status().text
        files = re.findall(r'"(/static/[^"]+)"', page)
        assert "From the wheel" in page and files, "the table page is incomplete"
        for file in files:
            http.get(file).raise_for_status()
        move_by_socket(url, seat)
        http.get("/openapi.json").raise_for_status()
        http.get(f"/c/{seat['campaign']}/journal").raise_for_status()
        export = http.get(f"/c/{seat['campaign']}/export").raise_for_status().content
        host = {"authorization": f"Bearer {KEY}"}
        http.post("/api/v1/restore", content=export, headers=host).raise_for_status()
        upload = {"files": ("sheet.txt", SHEET)}
        http.post("/api/v1/imports", files=upload, headers=host).raise_for_status()


def move_by_socket(url, seat):
    address = f"{url.replace('http', 'ws', 1)}/api/v1/campaigns/{seat['campaign']}/socket"
    headers = {"authorization": f"Bearer {seat['token']}"}
    with connect(address, additional_headers=headers, proxy=None) as socket:
        socket.send(json.dumps({"type": "move", "id": "by-socket", "by": "Sefa", "move": "encumbered"}))
        while "ok" not in (message := json.loads(socket.recv(timeout=60))):
            pass
    assert message["ok"], message


def main(uv, source="", python=sys.executable):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        tenplus = install(uv, folder, source, python)
        (folder / "sheet.txt").write_text(SHEET)
        for command in (
            ["--help"],
            ["serve", "--help"],
            ["test", "kalland"],
            ["import", "sheet.txt", "-o", "a.yaml"],
            ["sheet", "a.yaml", "-o", "a.pdf"],
        ):
            subprocess.run([tenplus, *command], check=True, cwd=folder, stdout=subprocess.DEVNULL)
        serve = [tenplus, "serve", "--no-browser", "--port", "0", "--data", "data"]
        env = os.environ | {"TENPLUS_HOST_KEY": KEY}
        with subprocess.Popen(serve, cwd=folder, env=env, stdout=subprocess.PIPE, text=True) as server:
            try:
                play(
                    next(
                        found[1]
                        for line in server.stdout
                        if (found := re.search(r"running at (\S+:\d+)", line))
                    )
                )
            finally:
                server.terminate()
    print("The installed package serves a playable table.")


if __name__ == "__main__":
    main(*sys.argv[1:])
