"""A client that applies news to its opening holds just what a fresh opening would give it."""

import random
from contextlib import ExitStack

import pytest

from tenplus import games


def essentials(card):
    """A card is not sent again when only its buttons change."""
    return [
        (play["roll"], [(line["text"], line["struck"]) for line in play["lines"]], play["prompts"])
        for play in card["plays"]
    ]


def picture(opening, news=()):
    table = opening["table"]
    held = {name: table[name] for name in ("races", "waiting", "session", "in_session")}
    sheets = {sheet["id"]: sheet for sheet in table["sheets"]}
    cards = {card["id"]: card for card in table["cards"]}
    for message in news:
        held |= {name: message[name] for name in ("races", "waiting") if name in message} | message.get(
            "session", {}
        )
        sheets |= message.get("sheets", {})
        cards |= {item["card"]["id"]: item["card"] for item in message.get("cards", ())}
        cards = {id: card for id, card in cards.items() if id not in message.get("gone", ())}
    return (
        held,
        {id: sheet for id, sheet in sheets.items() if sheet},
        {id: essentials(c) for id, c in cards.items()},
    )


def reply_to(question, rng):
    choices = [choice["id"] for choice in question["choices"] if choice["offered"]]
    return {
        "yes-no": rng.random() < 0.5,
        "number": question["least"],
        "text": "Words",
        "one-of": rng.choice(choices or ["Words"]),
        "some-of": choices[: question["least"]],
        "questions": [True] * len(question["choices"]),
    }[question["kind"]]


@pytest.mark.parametrize("game", games.bundled())
def test_news_adds_up_to_the_view(server, game):
    rng = random.Random(game)
    gm = server.campaign(game)
    ash, bo = gm.player("Ash"), gm.player("Bo")
    people = [ash.character("Odile"), bo.character("Tobias")]
    with ExitStack() as stack:
        clients = [gm, ash, gm.spectator()]
        sockets = [stack.enter_context(client.socket()) for client in clients]
        hand, done = sockets[0], 0
        hand.send("mark", moment="session-start")
        # More would pass the limit on a seat's rate.
        for move in list(games.load(game).moves)[:40]:
            by, target = rng.sample(people, 2)
            draft = {"by": by, "move": move, "target": target}
            if not (asked := hand.send("ask-panel", draft=draft))["ok"]:
                continue
            panel = asked["value"]["panel"]
            draft["answers"] = {question["name"]: reply_to(question, rng) for question in panel["questions"]}
            draft["stat"] = panel["stats"][0]["id"] if panel["stats"] else None
            if panel["rolls"]:
                draft["faces"] = [rng.randint(1, panel["sides"]) for _ in range(panel["dice"])]
            done += hand.send("move", allow=True, **draft)["ok"]
            for prompt in picture(hand.opening, hand.heard)[0]["waiting"][-1:]:
                offer = prompt["offer"]
                answers = {question["name"]: reply_to(question, rng) for question in offer["questions"]}
                picks = [option["id"] for option in offer["options"] if option["offered"]][: offer["least"]]
                hand.send("answer", prompt=prompt["id"], answers=answers, picks=picks)
            if rng.random() < 0.2:
                hand.send("undo")
        assert done
        renamed = hand.send("edit", sheet=people[0], field="name", value="Odile Marsh")
        assert renamed["ok"], renamed
        assert hand.send("edit", sheet=people[1], field="owner", value=ash.seat)["ok"]
        assert hand.send("edit", sheet=people[0], field="owner", value=bo.seat)["ok"]

        for client, socket in zip(clients, sockets, strict=True):
            *told, cards = picture(socket.opening, socket.drain())
            *fresh, recent = picture(client.get())
            assert told == fresh
            assert {id: cards.get(id) for id in recent} == recent
