"""The editor without a server: one game, and a tab that has it open."""

import json

from pydantic import TypeAdapter

from tenplus import games
from tenplus.authoring.editor import actions, opening, saving
from tenplus.authoring.editor.workpiece import Kept, Workpiece


def through_a_browser(value):
    """JavaScript puts an object's keys first, and in order, if they are plain numbers."""

    def reordered(pairs):
        numbers = sorted((pair for pair in pairs if pair[0].isdigit()), key=lambda pair: int(pair[0]))
        return dict(numbers + [pair for pair in pairs if not pair[0].isdigit()])

    return json.loads(json.dumps(value), object_pairs_hook=reordered)


class Tab:
    def __init__(self, text, game=None, record=""):
        game = game or games.load_text(text)
        self.piece = Workpiece(Kept(game.name, text, json.dumps(game.data), record), {})

    @property
    def text(self):
        return self.piece.kept.text

    def value(self, id):
        return through_a_browser(opening.opened(self.piece, id).value)

    def save(self, id, base, value, **more):
        outcome = saving.save(self.piece, saving.Save(id=id, base=base, value=value, **more))
        self.keep(outcome.kept)
        return outcome.reply

    def edit(self, id, **changes):
        """None takes a key away."""
        base = self.value(id)
        return self.save(
            id, base, {key: value for key, value in (base | changes).items() if value is not None}
        )

    def do(self, do, **action):
        done = actions.act(self.piece, TypeAdapter(actions.Change).validate_python({"do": do, **action}))
        self.keep(done.kept)
        return done

    def keep(self, kept):
        if kept:
            assert kept.data == json.dumps(games.load_text(kept.text).data), (
                "the text must say what is stored"
            )
            self.piece = Workpiece(kept, {})
