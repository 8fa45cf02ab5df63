"""A move as its form sends it."""

from typing import Annotated, TypeAlias

from pydantic import Field

from tenplus.authoring.form import MoveForm, Part

Key: TypeAlias = Annotated[str, Field(min_length=1, max_length=80)]


class Draft(Part):
    """A new move, or with `move` and the `was` that its form came with, a change to one."""

    form: MoveForm
    move: Key | None = None
    was: Key | None = None
