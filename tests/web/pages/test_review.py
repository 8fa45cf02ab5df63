"""A game's front page, as the server sends it."""

import re
import secrets

import pytest

from tests.support.server import CREATE_KEY
from tests.support.sheets import ICE, SEALER


@pytest.fixture
def bring(visitor):
    """Imports a sheet into a new library, and gives the address of its page."""
    visitor.get(f"/key/{CREATE_KEY}.{secrets.token_hex(10)}")

    def imported(text, **options):
        reply = visitor.post("/api/v1/imports", data={"text": text, **options}, headers=SAME_SITE)
        return f"/games/{reply.json()['game']}"

    return imported


SAME_SITE = {"sec-fetch-site": "same-origin"}


def listed(html):
    return re.findall(r'data-part="([^"]+)"', html)


def test_doubts_come_first_and_a_line_unfolds_to_the_rule_beside_its_source(visitor, bring):
    home = bring(ICE.replace("a runner splits", "a <b>runner & skid splits"))
    page = visitor.get(home).text
    assert listed(page) == ["moves/haul-the-sledge", "moves/cross-the-ice", "moves/read-the-sky"]
    assert "leaves 7 without a result" in page
    assert f'href="{home}/edit#stats"' in page

    unfolded = visitor.get(f"{home}/moves/haul-the-sledge/review").text
    rule, source = unfolded.split("From the sheet")
    assert "Roll +Brawn" in rule
    assert "On an 8-9" in source
    assert f'href="{home}/edit#moves/haul-the-sledge"' in unfolded
    assert "<b>runner" not in page + unfolded
    assert visitor.get(f"{home}/moves/gone/review").status_code == 404


def test_a_game_that_builds_on_another_lists_only_its_own_moves(visitor, bring):
    page = visitor.get(bring(SEALER, into="chasing-adventure", playbook="Sealer")).text
    assert listed(page) == ["playbooks/sealer/moves/harpoon"]
