"""The whole table, with its scene and its races."""

from dataclasses import dataclass

from tenplus.engine.view_types.cards import CardView
from tenplus.engine.view_types.questions import PromptView
from tenplus.engine.view_types.sheets import SheetView


@dataclass(frozen=True, slots=True)
class Present:
    id: str
    name: str
    kind: str
    portrait: str
    hidden: bool


@dataclass(frozen=True, slots=True)
class SceneView:
    title: str = ""
    picture: str = ""
    here: tuple[Present, ...] = ()


@dataclass(frozen=True, slots=True)
class SideView:
    id: str
    name: str
    members: tuple[str, ...]
    score: int


@dataclass(frozen=True, slots=True)
class RaceView:
    id: str
    name: str
    score_name: str
    score_field: str
    goal: int
    sides: tuple[SideView, ...]


@dataclass(frozen=True, slots=True)
class TableView:
    session: int
    in_session: bool
    sheets: tuple[SheetView, ...]  # PCs, NPCs, clocks, fronts, and the table's own sheet
    races: tuple[RaceView, ...]
    waiting: tuple[PromptView, ...]
    cards: tuple[CardView, ...]
    scene: SceneView = SceneView()
