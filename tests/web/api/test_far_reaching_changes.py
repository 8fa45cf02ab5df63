"""Changes that reach many sheets, or cards from under older rules, are told as truly as any other."""

import pytest

from tenplus.table.telling import QUICK_FIELDS

PACK = """\
format: 1
id: retinue
name: Retinue
settings:
  harshness: {default: 1}
sheet:
  scars: {}
  patron: {type: person, npc: true}
  limit: {default: settings.harshness, npc: true}
  followers: {default: count(npcs where it.patron == you), npc: true}
procedures:
  wound: {tool: Wound, do: {add: 1, to: scars}}
moves:
  muster: {name: Muster, do: {add: count(npcs where it.followers == 0), to: scars}}
"""
#: Counting everyone's followers among this many takes more effort than is spent on the event loop.
NPCS = 90


def values(sheets, name):
    return [field["value"] for sheet in sheets for field in sheet["fields"] if field["name"] == name]


@pytest.fixture
def gm(server):
    gm = server.campaign()
    gm.do("change-pack", text=PACK)
    return gm


def test_a_costly_or_wide_change_comes_as_exact_news(gm):
    ash = gm.player("Ash")
    with gm.socket("html") as page:
        for n in range(NPCS):
            page.send("create-character", name=f"Extra {n}", npc=True)
    with gm.socket("json&lean=true") as socket, ash.socket() as player:
        socket.drain()
        gm.do("edit", sheet="Extra 0", field="patron", value=f"Extra {NPCS - 1}")
        gm.do("edit", sheet="gm", field="harshness", value=4)
        costly, wide = socket.drain()
        assert values(costly["sheets"].values(), "followers") == [0, 1]
        assert values(wide["sheets"].values(), "limit") == [4] * NPCS
        assert sum(len(sheet["fields"]) for sheet in wide["sheets"].values()) > QUICK_FIELDS
        gm.character("Ada")
        gm.do("move", by="Ada", move="muster")
        assert values(socket.drain()[-1]["sheets"].values(), "scars") == [NPCS - 1]
        player.drain()
        gm.do("create-clock", name="Doom", hidden=True)
        assert player.drain() == []


def test_an_edit_to_a_field_that_has_since_gone_can_be_undone(gm):
    gm.character("Ada")
    card = gm.do("edit", sheet="Ada", field="scars", value=2)["card"]
    gm.do("change-pack", game="kalland")
    with gm.socket() as socket:
        gm.do("undo", card=card)
        (news,) = socket.drain()
    assert news["cards"][0]["card"]["undone_by"] == "GM"
