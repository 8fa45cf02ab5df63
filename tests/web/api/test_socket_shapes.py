"""Every key that the JSON socket sends, with its type. Lines of socket_shapes.txt are never removed."""

from contextlib import ExitStack
from pathlib import Path

from tenplus.engine.limits import OPEN_CARDS

PINNED = Path(__file__).with_name("socket_shapes.txt")
#: Objects whose keys are ids or bands, and so are no part of the shape.
KEYED = ("news.sheets", "reply.value.odds")


def shapes(value, path):
    """One line for each value in a message, such as "news.cards[].at float"."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from shapes(item, f"{path}.{'*' if path in KEYED else key}")
    elif isinstance(value, list):
        for item in value:
            yield from shapes(item, f"{path}[]")
    else:
        yield f"{path} {type(value).__name__}"


def an_evening(gm, ash, send):
    """One of each kind of news and reply."""
    odile, tobias = ash.character("Odile", gear=["Rope"]), gm.character("Tobias")
    send("mark", moment="session-start")
    send("create-character", name="The Guard", npc=True)
    send("create-clock", name="Doom", steps=["Omens", "Ruin"], hidden=True)
    send("give", who=odile, plus=1, label="High ground")
    send("ask-panel", draft={"by": odile, "move": "engage", "target": "The Guard"}, odds=True)
    send("ask-menu", by=odile)
    send("ask-creation")
    send("ask-tools")
    send("ask-pack", game="tremulus")
    send("move", by=odile, move="engage", target="The Guard", faces=[4, 3])
    send("ask-prompt", prompt=gm.get()["table"]["waiting"][0]["id"])
    send("move", by=tobias, move="settle-in")
    send("move", by=odile, move="start-the-chase", target="The Guard")
    send("create-character", name="A mistake", npc=True)
    send("undo")
    send("chat", id="regretted", text="Hello")
    send("delete-chat", message="regretted")
    send("chat", text="Psst", to=ash.seat)
    send("note", title="Clues", text="Salt")
    send("boundary", kind="veil", text="Drowning")
    send("add-seat", name="Bo")
    for _ in range(OPEN_CARDS):
        send("dice", dice="d6")


def test_nothing_that_the_socket_promised_is_gone(server):
    gm = server.campaign("chasing-adventure")
    ash, messages = gm.player("Ash"), []
    with ExitStack() as stack:
        sockets = [stack.enter_context(client.socket()) for client in (gm, ash)]

        def send(type, /, **fields):
            messages.append(sockets[0].send(type, **fields))
            assert messages[-1]["ok"], messages[-1]

        an_evening(gm, ash, send)
        messages.append(sockets[0].send("undo", card="no-such-card"))
        for client, socket in zip((gm, ash), sockets, strict=True):
            messages += [*socket.drain(), stack.enter_context(client.socket()).opening]
    sent = {line for message in messages for line in shapes(message, message["type"])}
    assert sorted(set(PINNED.read_text("utf-8").splitlines()) - sent) == []
