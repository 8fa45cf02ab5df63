"""What to ask before an undo that takes away more than the asker's own latest act."""

from tenplus.engine.cards import Card, SheetChange
from tenplus.engine.english import listed
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.records import GM
from tenplus.engine.state import Seat, State, may_see_logged
from tenplus.engine.steps.prompts import speaks_for


def question_before_undo(reader: Reader, seat: Seat, card: Card) -> str:
    """Empty if the seat need not be asked."""
    if made := _character_made(card):
        return f"Undo the making of {made}? Their sheet will leave the table."
    if others := _others_in(reader.state, seat, card):
        names = listed(f"the {reader.label(id)}" if id == GM else reader.label(id) for id in others)
        return f"Undo all of this card? That also takes back what {names} did on it."
    return ""


def _character_made(card: Card) -> str:
    if card.kind != "table":
        return ""
    for line in card.lines:
        for change in line.changes:
            is_named_in_passing = line.kind == "quiet"
            if isinstance(change, SheetChange) and change.new and not is_named_in_passing:
                return change.new.name if change.new.is_character else ""
    return ""


def _others_in(state: State, seat: Seat, card: Card) -> list[str]:
    """Those whom someone else plays, and who have made a choice on a card or joined its roll."""
    helpers = [play.by for play in card.plays if play.joins is not None and not play.struck]
    groups: list[tuple[str, ...]] = [(helper,) for helper in helpers]
    for line in card.lines:
        if line.chosen_by and not line.struck and may_see_logged(state, seat, card, line.audience):
            groups.append(line.chosen_by)
    if card.kind == "move" and card.seat != seat.id and not seat.is_gm:
        groups.insert(0, (card.plays[0].by,))
    others = [id for group in groups if not speaks_for(state, seat, group) for id in group]
    return list(dict.fromkeys(others))
