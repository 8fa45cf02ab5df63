"""A long campaign has hundreds of NPCs. Only in the full form does a change among them send more."""

import json

import pytest

NPCS = 120  # enough that the GM's full view is over what a socket may have waiting


@pytest.fixture(scope="module")
def gm(server):
    gm = server.campaign("chasing-adventure")
    with gm.socket("json&lean=true") as socket:
        for n in range(NPCS):
            assert socket.send("create-character", name=f"Extra {n}", npc=True)["ok"]
    return gm


def without_people(sheet):
    fields = [field | {"choices": []} if field["people"] else field for field in sheet["fields"]]
    return sheet | {"fields": fields}


def test_the_lean_form_differs_only_in_the_people_offered_and_they_can_be_asked_for(gm):
    full, lean = gm.get()["table"], gm.get(lean=True)["table"]
    assert lean == full | {"sheets": list(map(without_people, full["sheets"]))}
    last = full["sheets"][-1]
    offered = next(field["choices"] for field in last["fields"] if field["name"] == "follows")
    assert gm.do("ask-people", sheet=last["id"])["value"] == offered
    assert len(offered) == len(full["sheets"]) - 2


def test_a_newcomer_is_all_that_a_page_or_a_lean_socket_is_sent(gm):
    with gm.socket("html") as page, gm.socket("json&lean=true") as lean:
        gm.do("create-character", name="Newcomer", npc=True)
        (html,), (news,) = page.drain(), lean.drain()
    assert "Newcomer" in html["html"]
    assert len(news["sheets"]) == 1
    assert "Extra" not in html["html"] + json.dumps(news)


def test_the_full_form_is_kept_true_and_its_socket_stays_open(gm):
    with gm.socket() as socket:
        sheets = {sheet["id"]: sheet for sheet in socket.opening["table"]["sheets"]}
        for name in ("Latecomer", "Straggler"):
            assert socket.send("create-character", name=name, npc=True)["ok"]
        for news in socket.drain():
            sheets |= news["sheets"]
    assert list(sheets.values()) == gm.get()["table"]["sheets"]


def test_a_hidden_clocks_people_are_refused_as_if_it_were_not_there(server):
    gm = server.campaign()
    ash = gm.player("Ash")
    gm.do("create-clock", name="Doom", hidden=True)
    clock = gm.get()["table"]["sheets"][-1]["id"]
    hidden, absent = (ash.attempt("ask-people", sheet=sheet) for sheet in (clock, "nothing"))
    assert (hidden.status_code, hidden.text) == (404, absent.text)
