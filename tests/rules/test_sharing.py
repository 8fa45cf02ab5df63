import pytest

from tenplus import games
from tenplus.rules.loading import rebuilt
from tenplus.rules.sharing import rebuilt_like

SIDE = {"name": "Side", "inputs": {"way": {"one_of": "Which way?", "choices": ["sunwise", "widdershins"]}}}


def with_a_move(data):
    return data | {"moves": {"side": SIDE} | data["moves"], "dice": "2d8"}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (lambda data: data, with_a_move),
        (with_a_move, lambda data: data),
        (lambda data: games.load("kalland").data, lambda data: data),
    ],
    ids=["added", "removed", "another game"],
)
def test_a_game_built_from_another_is_the_game_built_afresh(first, second):
    data = games.load("tremulus").data
    shared, fresh = rebuilt_like(second(data), rebuilt(first(data))), rebuilt(second(data))
    assert (shared.pack, list(shared.moves)) == (fresh.pack, list(fresh.moves))
    assert (shared.revision, shared.words, shared.untaken) == (fresh.revision, fresh.words, fresh.untaken)


def test_what_is_unchanged_is_not_read_again():
    game = games.load("tremulus")
    after = rebuilt_like(with_a_move(game.data), game)
    assert all(after.pack.moves[id] is move for id, move in game.pack.moves.items())
    assert "sunwise" in after.words - game.words
