"""Running a game: sessions, scenes, the GM's moves and tools, and new rules."""

from dataclasses import dataclass, field
from typing import Literal

from tenplus.engine.commands.base import BaseCommand, Reply


@dataclass(frozen=True)
class UseTool(BaseCommand):
    """The GM runs one of the game's procedures on people, so that its rules apply."""

    tool: str
    who: tuple[str, ...] = ()
    answers: dict[str, Reply] = field(default_factory=dict)
    type: Literal["tool"] = "tool"


@dataclass(frozen=True)
class Mark(BaseCommand):
    """Start or end a session, or begin a scene, dropping the standing effects named in `clear`.

    A scene may have a `title` and a `picture`. `here` names all who are in it, or if absent nobody moves.
    """

    moment: Literal["session-start", "session-end", "scene"]
    clear: tuple[str, ...] = ()
    type: Literal["mark"] = "mark"
    title: str = field(default="", kw_only=True)
    picture: str = field(default="", kw_only=True)
    here: tuple[str, ...] | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class SetScene(BaseCommand):
    """Change the scene that is going on. A `title` or `picture` that is absent stays as it is."""

    title: str | None = None
    picture: str | None = None
    arrive: tuple[str, ...] = ()
    leave: tuple[str, ...] = ()
    type: Literal["set-scene"] = "set-scene"


@dataclass(frozen=True)
class MakeGmMove(BaseCommand):
    """One of the screen's moves, made `by` an NPC or a front, or else by the GM.

    With the `card` and `play` of a miss, it goes on that card, and without `targets` is against its roller.
    With `reveal`, a hidden `by` is revealed first.
    """

    move: str
    by: str | None = None
    targets: tuple[str, ...] = ()
    card: str | None = None
    play: int = 0
    reveal: bool = False
    type: Literal["gm-move"] = "gm-move"


@dataclass(frozen=True)
class TakePack(BaseCommand):
    """Record that play goes on under the game given to `decide`. Sheets keep every value that they have."""

    note: str = ""
    type: Literal["take-pack"] = "take-pack"
