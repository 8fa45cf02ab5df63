"""What the bodies of requests about authoring are made of."""

from typing import Annotated, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from tenplus.text import one_line

Key: TypeAlias = Annotated[str, Field(min_length=1, max_length=80)]
Line: TypeAlias = Annotated[str, Field(max_length=300), AfterValidator(one_line)]
#: A part of a game in the editor, and an address in a pack.
PartId: TypeAlias = Annotated[str, Field(min_length=1, max_length=300)]
At: TypeAlias = Annotated[tuple[str | int, ...], Field(min_length=1, max_length=40)]
Addresses: TypeAlias = Annotated[list[At], Field(min_length=1, max_length=5000)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)
