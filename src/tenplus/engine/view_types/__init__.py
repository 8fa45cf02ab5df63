"""The shapes in which a seat sees the table. `views` fills them, leaving out what is secret."""

from tenplus.engine.view_types.cards import CardView, LineView, PlayView, RollView
from tenplus.engine.view_types.panels import Creation, JoinView, MenuItem, Panel, Toggle, Tool
from tenplus.engine.view_types.questions import Choice, Offer, PromptView, QuestionKind, QuestionView
from tenplus.engine.view_types.sheets import (
    BondView,
    Box,
    Entry,
    FieldPart,
    FieldView,
    ListedChoice,
    MoveView,
    SectionView,
    SheetView,
    ShownKind,
    StandingView,
    ThingView,
    Use,
)
from tenplus.engine.view_types.table import Present, RaceView, SceneView, SideView, TableView

__all__ = [
    "BondView",
    "Box",
    "CardView",
    "Choice",
    "Creation",
    "Entry",
    "FieldPart",
    "FieldView",
    "JoinView",
    "LineView",
    "ListedChoice",
    "MenuItem",
    "MoveView",
    "Offer",
    "Panel",
    "PlayView",
    "Present",
    "PromptView",
    "QuestionKind",
    "QuestionView",
    "RaceView",
    "RollView",
    "SceneView",
    "SectionView",
    "SheetView",
    "ShownKind",
    "SideView",
    "StandingView",
    "TableView",
    "ThingView",
    "Toggle",
    "Tool",
    "Use",
]
