"""What the page is sent of a playbook's sheet: little at first, and then only what changes."""

import re

from tests.support.sketch import PACK


def test_a_change_to_one_thing_sends_only_its_row_and_no_catalogue_comes_unasked(server):
    gm = server.campaign()
    gm.do("change-pack", text=PACK.read_text("utf-8"))
    ash = gm.player("Ash")
    brann = ash.character("Brann", gear=["Rope", "Lamp"])
    ash.do("add-thing", sheet=brann, field="gear", entry="rations")
    with ash.socket("html") as socket:
        assert not re.search("Long sword|Merciless", str(socket.opening))

        def told(type, **fields):
            socket.heard.clear()
            assert socket.send(type, **fields)["ok"]
            return "".join(message["html"] for message in socket.drain() if "html" in message)

        fields = next(sheet for sheet in ash.get()["table"]["sheets"] if sheet["id"] == brann)["fields"]
        rations = next(field for field in fields if field["name"] == "gear")["entries"][-1]["key"]
        eaten = told("edit", sheet=rations, field="uses", value=4)
        assert re.findall(r'id="(field-[^"]*)"', eaten) == [
            f"field-{brann}/gear:{rations}",
            f"field-{rations}/uses",
        ]
        dropped = told("edit", sheet=brann, field="gear", key="Rope")
        assert re.findall(r'id="field-[^"]*"[^>]*', dropped) == [f'id="field-{brann}/gear:Rope" data-gone']
