"""What the GM's New scene dialog proposes to clear."""

import re

from tests.support.playing import party
from tests.support.server import bearer


def test_hold_that_lasts_starts_unticked_and_other_hold_ticked(server):
    seats = party(server, "dungeon-world")
    gm = seats.gm
    gm.do("create-character", name="Burdock", ready_made="burdock")
    gm.do("move", by="Burdock", move="shapeshifter", answers={"form": "Heron"}, faces=[5, 5])
    gm.do("move", by="Burdock", move="defend", faces=[5, 5])

    html = server.http.get(f"/c/{gm.campaign}/parts/scene", headers=bearer(gm.token)).text
    rows = re.findall(r'name="clear"(.*?)</label>', html, re.DOTALL)
    ticked = {move: ["checked" in row for row in rows if move in row] for move in ("Shapeshifter", "Defend")}
    assert ticked == {"Shapeshifter": [False], "Defend": [True]}
