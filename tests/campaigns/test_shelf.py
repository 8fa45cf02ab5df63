import asyncio

import pytest

from tenplus.authoring.drafts import Draft
from tenplus.campaigns.library import HOST, Library
from tenplus.campaigns.shelf import OwnGame
from tenplus.errors import RequestError
from tenplus.store import Store


def test_of_two_edits_made_at_once_the_later_is_refused_and_undoes_nothing(tmp_path):
    async def main(library):
        id = await library.save(HOST, "format: 1\nid: mine\nname: Mine\n")
        first, second = [await OwnGame.open(library, HOST, id) for _ in range(2)]
        await first.write_move(Draft(form={"name": "Swim"}))
        with pytest.raises(RequestError, match="changed somewhere else"):
            await second.write_move(Draft(form={"name": "Climb"}))
        assert list((await library.game(HOST, id)).moves) == ["swim"]

    with Store.open(tmp_path / "tenplus.db") as store:
        asyncio.run(main(Library(store)))
