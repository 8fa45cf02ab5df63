"""A sheet's next version and a playbook pasted again, in a library."""

import asyncio

import pytest

from tenplus.campaigns import imports
from tenplus.campaigns.library import HOST, Library
from tenplus.campaigns.shelf import OwnGame
from tenplus.importing import Upload, import_sheets
from tenplus.store import Store

WADE = "Wade\nWhen you cross deep water, roll +Grit. On a 10+, you land dry. On a 7-9, you land late.\n\n"
SCAN = "Scan\nWhen you look over the reeds, roll +Wits. On a 10+, you see it. On a 7-9, it sees you.\n\n"
SPEAR = "Spear\nWhen you wait at a hole, roll +Grit. On a 10+, you eat well. On a 7-9, you eat.\n\n"
SKIN = "Skin\nWhen you dress a hide, roll +Wits. On a 10+, it is whole. On a 7-9, it tears.\n\n"
ROW = "Row\nWhen you pull against the tide, roll +Grit. On a 10+, you gain. On a 7-9, you stay.\n\n"


def markdown(basic, playbook):
    parts = "### Names\n\nAda, Bo, Cy\n\n### Look\n\n- Hands: raw hands, quick hands\n\n### Sealer Moves\n\n"
    basic, playbook = ("".join(f"#### {text}" for text in moves) for moves in (basic, playbook))
    return f"# Marsh\n\n## Basic Moves\n\n{basic}## The Sealer\n\n{parts}{playbook}"


class Shelf:
    """One game, which the first import makes."""

    def __init__(self, library):
        self.library, self.game = library, None

    async def bring(self, text, name="sheet.txt", **order):
        order = imports.Order([Upload(name, text.encode())], **order)
        brought = await imports.Importer(self.library).bring(HOST, order, lambda *_: None)
        self.game = brought.game
        return brought.state

    async def own(self):
        return await OwnGame.open(self.library, HOST, self.game)

    async def next_version(self, text, name="sheet.txt"):
        await self.bring(text, name, update=self.game)
        await (await self.own()).take_next({})

    async def homes(self):
        return sorted((move.group, move.name) for move in await (await self.own()).moves())


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Sheets are read in this process, which is quicker."""
    monkeypatch.setattr(imports, "import_isolated", lambda *given, stop: import_sheets(*given))
    with Store.open(tmp_path / "tenplus.db") as store:
        yield lambda story: asyncio.run(story(Shelf(Library(store))))


def test_a_new_basic_move_does_not_overwrite_a_playbooks_and_a_removed_one_stays_out(run):
    async def story(shelf):
        await shelf.bring(markdown([WADE, SCAN], [SPEAR, SKIN]), "marsh.md")
        await (await shelf.own()).remove_move("scan")
        fish = SPEAR.replace("Spear", "Fish").replace("at a hole", "with a rod")
        await shelf.next_version(markdown([WADE, SCAN, fish], [SKIN]), "marsh.md")
        return await shelf.homes()

    basic = [("Basic Moves", "Fish"), ("Basic Moves", "Wade")]
    assert run(story) == [*basic, ("The Sealer", "Skin"), ("The Sealer", "Spear")]


def test_a_new_version_of_the_second_playbook_adds_to_that_playbook(run):
    async def story(shelf):
        await shelf.bring(SPEAR + SKIN, into="kalland", playbook="Sealer")
        await shelf.bring(WADE + SCAN, into=shelf.game, playbook="Guide")
        await shelf.next_version(WADE + SCAN + ROW)
        return await shelf.homes()

    guide = [("Guide", name) for name in ("Row", "Scan", "Wade")]
    assert run(story) == [*guide, ("Sealer", "Skin"), ("Sealer", "Spear")]


def test_a_playbook_pasted_again_is_corrected_and_a_clash_waits_with_both_versions(run):
    async def story(shelf):
        def paste(ending):
            text = SPEAR + SKIN.replace("tears", ending)
            return shelf.bring(text, into=shelf.game, playbook="Sealer", ask=True)

        await shelf.bring(WADE)
        assert [await paste("tears"), await paste("rips")] == ["saved", "saved"]
        own = await shelf.own()
        assert [(move.name, move.doubtful) for move in await own.moves()] == [
            ("Wade", False),
            ("Spear", False),
            ("Skin", False),
        ]

        await shelf.library.save(
            HOST, own.text.replace("rips", "frays"), own.record.model_dump_json(), own.id
        )
        assert await paste("splits") == "waiting"
        own = await shelf.own()
        [question] = (await own.merged({})).questions
        assert question.answer == "keep"
        assert "frays" in question.mine[-1] and "splits" in question.theirs[-1]
        await own.take_next({question.id: "replace"})
        assert "It splits" in (await shelf.own()).text

    run(story)


def test_a_paste_that_is_not_to_ask_gets_all_its_moves_in_and_loses_no_edit(run):
    async def story(shelf):
        await shelf.bring(WADE)
        await shelf.bring(SPEAR + SKIN, into=shelf.game, playbook="Sealer")
        own = await shelf.own()
        await shelf.library.save(
            HOST, own.text.replace("tears", "frays"), own.record.model_dump_json(), own.id
        )
        again = SPEAR + SKIN.replace("tears", "splits") + ROW
        for _ in range(2):
            assert await shelf.bring(again, into=shelf.game, playbook="Sealer") == "saved"
        return await shelf.own()

    own = run(story)
    moves = own.game.data["playbooks"]["sealer"]["moves"]
    assert list(moves) == ["spear", "skin", "row", "skin-2"]
    assert "frays" in str(moves["skin"]) and "splits" in str(moves["skin-2"])
    assert own.record.next is None


def test_a_pasted_correction_keeps_its_place_and_outlasts_a_sheet_that_lacks_it(run):
    def sheet(*basic):
        return markdown(basic, [SPEAR, SKIN]).replace("Sealer Moves", "Starting Moves")

    async def story(shelf):
        await shelf.bring(sheet(WADE), "marsh.md")
        await shelf.bring(SKIN.replace("tears", "rips"), into=shelf.game, playbook="The Sealer")
        await shelf.next_version(sheet(WADE, SCAN), "marsh.md")
        await shelf.next_version(sheet(WADE, SCAN, ROW), "marsh.md")
        return (await shelf.own()).game.data

    data = run(story)
    skin = data["playbooks"]["the-sealer"]["moves"]["skin"]
    assert (skin["results"]["7-9"], skin["starting"], skin["group"]) == ("It rips.", True, "Starting Moves")
    assert list(data["moves"]) == ["wade", "scan", "row"]
