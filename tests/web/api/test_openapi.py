"""Generated requests find no server error, and the manual keeps up with the API."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings, strategies
from schemathesis.checks import not_a_server_error

from tests.support.server import CREATE_KEY, PATIENCE, bearer, eventually

MANUAL = (Path(__file__).parents[3] / "docs" / "api.md").read_text("utf-8")
PACK = {"text": "format: 1\nid: ours\nname: Ours\nextends: kalland"}


@pytest.fixture(scope="module")
def description(server):
    return server.http.get("/openapi.json").json()


@pytest.mark.parametrize("mode", list(schemathesis.GenerationMode))
def test_schemathesis_finds_no_server_error(server, description, mode):
    schemathesis.openapi.media_type("application/zip", strategies.binary())
    key = f"{CREATE_KEY}.generated-requests"
    for found in schemathesis.openapi.from_dict(description).get_all_operations():
        operation = found.ok()
        if mode.is_negative and not (operation.body or operation.query):
            continue
        gm = server.campaign(key=key)
        gm.character("Odile")
        real = {"campaign": gm.campaign}
        # A simulation of a real game would take minutes.
        if "{game}" in operation.path and not operation.path.endswith("/simulations"):
            real["game"] = server.http.post("/api/v1/games", json=PACK, headers=bearer(key)).json()["id"]
        seated = "{campaign}" in operation.path and not operation.path.endswith("/enter")
        headers = bearer(gm.token if seated else key)

        @settings(
            max_examples=40 if operation.path.endswith("/commands") else 5,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(generation_mode=mode))
        def check(real, headers, case):
            case.path_parameters.update({name: real[name] for name in real if f"{{{name}}}" in case.path})
            case.call_and_validate(
                base_url=server.url, headers=headers, checks=[not_a_server_error], timeout=PATIENCE
            )

        check(real, headers)


def test_every_route_command_and_question_is_in_the_manual(description):
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            if not path.startswith("/api/v1/campaigns/{campaign}/"):
                assert f"`{method.upper()} {path.removeprefix('/api/v1')}`" in MANUAL
            else:
                assert f"`{method.upper()} …{path.removeprefix('/api/v1/campaigns/{campaign}')}`" in MANUAL
            body = operation.get("requestBody", {}).get("content", {}).get("application/json", {"schema": {}})
            for kind in body["schema"].get("discriminator", {}).get("mapping", ()):
                assert f"`{kind}`" in MANUAL


def test_the_manual_s_bot_plays(server, tmp_path):
    source, _ = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    assert len(source.splitlines()) <= 20
    (tmp_path / "bot.py").write_text(source, "utf-8")
    gm = server.campaign()
    with subprocess.Popen([sys.executable, tmp_path / "bot.py", server.url + gm.do("invite")["link"]]) as bot:
        try:
            eventually(lambda: any(seat["online"] for seat in gm.get()["room"]["seats"]))
            gm.do("chat", text="!roll 2d6+1")
            (rolled,) = eventually(lambda: gm.get("/log")["items"])
            assert rolled["card"]["seat_name"] == "Dice bot"
        finally:
            bot.kill()


def test_the_manual_s_second_bot_makes_a_move_and_answers_it(server):
    _, source = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    gm = server.campaign()
    subprocess.run([sys.executable, "-c", source, server.url + gm.do("invite")["link"]], check=True)
    (play,) = gm.get("/log")["items"][-1]["card"]["plays"]
    assert play["roll"]["total"] == 11
    assert "answer" in [line["kind"] for line in play["lines"]]
