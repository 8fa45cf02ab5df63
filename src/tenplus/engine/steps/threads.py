"""A line of steps being run. When it has to wait for someone, it is kept as a prompt."""

from dataclasses import dataclass

from tenplus.engine.expressions.built_ins import MOVE
from tenplus.engine.records import Frame, Prompt, Scope, Value


@dataclass(slots=True)
class Cursor:
    """The next step to take in a block, and the local values that it reads."""

    block: str
    index: int
    scope: Scope


class Thread:
    __slots__ = ("causes", "cursors", "scope")

    def __init__(self, scope: Scope, causes: tuple[str, ...] = (), *blocks: str) -> None:
        self.scope = scope
        self.causes = causes
        self.cursors: list[Cursor] = []
        if blocks:
            self.enter(*blocks)

    @property
    def them(self) -> str:
        """Whoever the current step is for."""
        return str(self.scope.values["them"])

    @property
    def here(self) -> str:
        """The address of the step being taken."""
        cursor = self.cursors[-1]
        return f"{cursor.block}/{cursor.index - 1}"

    @property
    def current(self) -> Cursor:
        """A cursor that stands at the step being taken."""
        cursor = self.cursors[-1]
        return Cursor(cursor.block, cursor.index - 1, cursor.scope)

    def values_for(self, you: str, target: str | None) -> dict[str, Value]:
        """The local values with which a procedure, an amount or a thing's steps begin."""
        return {"you": you, "them": you, "target": target, MOVE: self.scope.values.get(MOVE)}

    def enter(self, *blocks: str, scope: Scope | None = None) -> None:
        """Run these blocks next, in order."""
        for block in reversed(blocks):
            self.cursors.append(Cursor(block, 0, scope or self.scope))

    def frozen(self, cursors: list[Cursor]) -> tuple[tuple[Frame, ...], tuple[Scope, ...]]:
        """These cursors as a prompt stores them. Those that share a scope still do when thawed."""
        scopes = {id(cursor.scope): cursor.scope for cursor in cursors}
        order = list(scopes)
        frames = tuple(Frame(cursor.block, cursor.index, order.index(id(cursor.scope))) for cursor in cursors)
        return frames, tuple(Scope(scope.play, dict(scope.values)) for scope in scopes.values())

    @classmethod
    def thawed(cls, prompt: Prompt) -> "Thread":
        """The thread that a prompt paused, standing at the step that asked."""
        scopes = [Scope(scope.play, dict(scope.values)) for scope in prompt.scopes]
        thread = cls(scopes[prompt.frames[-1].scope], prompt.causes)
        thread.cursors = [Cursor(frame.block, frame.index, scopes[frame.scope]) for frame in prompt.frames]
        return thread
