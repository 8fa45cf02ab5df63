"""Every part of every bundled game, opened and saved."""

import json

import pytest

from tenplus import games
from tenplus.authoring.editing import with_entry
from tenplus.authoring.editor import opening, parts
from tenplus.rules.pack import Pack
from tests.support.editing import Tab


def _ids(rows):
    for row in rows:
        yield from [row.id] if row.id else []
        yield from _ids(row.rows)


@pytest.mark.parametrize("id", games.bundled())
def test_every_part_opens_and_saves_with_nothing_changed(id, monkeypatch):
    # What is said about a part has its own tests, and would be nearly all of this one's time.
    monkeypatch.setattr(opening, "heard", lambda *_: opening.Heard(names={}, words=[], hints=[], mistakes=[]))
    monkeypatch.setattr(opening, "warnings_in", lambda *_: [])
    game, text = games.load(id), games.text_of(id)
    tab = Tab(text, game)
    typed_in = {"format": 1, "id": game.id}

    for part_id in _ids(opening.contents(tab.piece).groups):
        value = tab.value(part_id)
        # With no base, the whole value counts as this tab's own work, and is merged with what is stored.
        assert tab.save(part_id, {}, value).saved
        part = parts.part_called(game.data, part_id)
        typed_in = part.put(with_entry(typed_in, part.at, {}) if part.at else typed_in, value)

    assert tab.text == text
    # A save keeps the old text where it can. So the same values, put into an empty game, must make this one.
    assert Pack.model_validate(typed_in).model_dump(serialize_as_any=True) == game.pack.model_dump(
        serialize_as_any=True
    )


def test_a_key_that_no_page_lists_is_on_the_first(monkeypatch):
    monkeypatch.setitem(parts.PAGES, "dice", ("Dice", ("dice", "bands", "miss", "advantage")))
    assert parts.page("game").keys[-1] == "cap"
    assert parts.part_at(("cap", "max")).id == "game"


def test_keys_that_a_browser_reorders_keep_their_order_through_an_edit():
    tab = Tab("format: 1\nid: g\nname: G\nlookups:\n  pay: {high: 1, 9: 2, 2: 3}\n")
    assert list(tab.value("rules")["lookups"]["pay"]) == ["2", "9", "high"]
    tab.edit("rules", lookups=json.loads('{"pay": {"2": 4, "9": 2, "high": 1}}'))
    assert tab.text.endswith("{high: 1, 9: 2, 2: 4}\n")
