"""What a seat may see of cards, and of the prompts on them."""

from collections.abc import Mapping

from tenplus.engine.actions.eligibility import has_joined, why_not_join
from tenplus.engine.actions.rulings import may_move, may_waive
from tenplus.engine.cards import Card, Line, Play
from tenplus.engine.commands import Refused, Reply
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import listed
from tenplus.engine.records import GM, Prompt
from tenplus.engine.state import Seat, State, may_see
from tenplus.engine.steps.prompts import is_theirs, may_answer, may_redirect, offer_of
from tenplus.engine.steps.taking_back import may_undo
from tenplus.engine.view_types import CardView, Choice, LineView, Offer, PlayView, PromptView, RollView
from tenplus.rules.game import Game


def waiting(game: Game, state: State, seat: Seat) -> tuple[PromptView, ...]:
    """The prompts that hold a move up."""
    views = (
        prompt_view(game, state, seat, prompt) for prompt in state.prompts.values() if not prompt.optional
    )
    return tuple(filter(None, views))


def prompt_view(
    game: Game, state: State, seat: Seat, prompt: Prompt, draft_answers: Mapping[str, Reply] | None = None
) -> PromptView | None:
    answers = may_answer(state, seat, prompt)
    if prompt.secret and not answers:
        return None
    offer = None
    if answers:
        try:
            offer = offer_of(game, state, prompt, draft_answers)
        except Refused as refused:
            offer = Offer(label=refused.refusal.reason)
    reader, scope = Reader(game, state), prompt.scopes[prompt.frames[-1].scope]
    players = [id for id in prompt.who if reader.sheet(id).kind == "pc"]
    them = str(scope.values["them"])
    # The GM speaks for NPCs. A choice of theirs in a PC's move is their own, and is not made for that PC.
    subject = (them,) if prompt.who == (GM,) and reader.sheet(them).kind != "pc" else prompt.who
    return PromptView(
        id=prompt.id,
        card=prompt.card,
        play=scope.play,
        title=state.cards[prompt.card].plays[scope.play].title,
        who=prompt.who,
        who_name=" or ".join(map(reader.label, players or [GM])),
        subject_name=listed(map(reader.label, subject)),
        optional=prompt.optional,
        mine=is_theirs(state, seat, prompt),
        offer=offer,
        can_dismiss=seat.is_gm or (prompt.optional and answers),
        can_redirect=seat.is_gm and may_redirect(state, prompt),
    )


def card_view(game: Game, state: State, seat: Seat, card: Card) -> CardView | None:
    """A card as a seat sees it, whether it is still open or long past."""
    if not may_see(state, seat, card.audience):
        return None
    is_open = card.id in state.cards and card.undone_by is None and seat.role != "spectator"
    prompts = [
        prompt_view(game, state, seat, prompt) for prompt in state.prompts.values() if prompt.card == card.id
    ]
    lines = [line for line in card.lines if line.kind != "quiet" and may_see(state, seat, line.audience)]
    rules = game.at(card.revision) if is_open else None
    plays = tuple(
        PlayView(
            index=n,
            move=play.move,
            title=play.title,
            by=play.by,
            by_name=_maker(card, play),
            target_name=play.target_name,
            joins=play.joins,
            struck=play.struck,
            roll=_roll_view(play),
            lines=tuple(_line_view(state, seat, card, line) for line in lines if line.play == n),
            prompts=tuple(prompt for prompt in prompts if prompt and prompt.play == n),
            joinable=_joinable(rules, state, seat, card, n) if rules else (),
            shift_to=_other_bands(rules, play) if rules and seat.is_gm else (),
        )
        for n, play in enumerate(card.plays)
    )
    secret, can_undo = card.audience != "all", may_undo(state, seat, card)
    return CardView(
        card.id, card.kind, card.seat_name, card.session, secret, card.undone_by, is_open, can_undo, plays
    )


def _maker(card: Card, play: Play) -> str:
    # What nobody's character does is filed under the table, but it was a seat that did it.
    return card.seat_name if play.by == GM and card.kind != "move" else play.by_name


def _roll_view(play: Play) -> RollView | None:
    if (roll := play.roll) is None:
        return None
    return RollView(
        faces=roll.faces,
        kept=roll.kept,
        sides=roll.sides,
        modifiers=roll.modifiers,
        total=roll.total,
        band=roll.band,
        band_name=roll.band_name,
        grade=roll.grade,
        typed=roll.typed,
        note=roll.note,
    )


def _line_view(state: State, seat: Seat, card: Card, line: Line) -> LineView:
    can_waive = may_waive(state, seat, card, line)
    waived = line.kind == "effect" and any(other.waives == line.id for other in card.lines)
    can_move = can_waive and seat.is_gm and may_move(state, line)
    secret = line.audience != "all"
    return LineView(
        id=line.id,
        kind=line.kind,
        text=line.text,
        struck=line.struck,
        waived=waived,
        secret=secret,
        can_waive=can_waive,
        can_move=can_move,
        faces=line.faces,
        sides=line.sides,
    )


def _joinable(game: Game, state: State, seat: Seat, card: Card, index: int) -> tuple[Choice, ...]:
    play = card.plays[index]
    if play.roll is None or play.struck or not play.roll.faces or not game.joining_after:
        return ()
    reader = Reader(game, state)
    # A roller may record help that was given aloud, so any PC's help is theirs to offer.
    speaks = seat.plays(state.sheets.get(play.by)) or state.sheets[GM].values.get("spoken")
    sheets = [
        s for s in state.sheets.values() if s.is_character and (seat.plays(s) or (speaks and s.kind == "pc"))
    ]
    return tuple(
        Choice(id, game.moves[id].name)
        for id in game.joining_after
        if any(
            reader.has_move(sheet, id)
            and not (sheet.shelved or why_not_join(game, id, sheet.id, play.by, play.move))
            and not has_joined(card, index, id, sheet.id)
            for sheet in sheets
        )
    )


def _other_bands(game: Game, play: Play) -> tuple[Choice, ...]:
    if play.roll is None or play.struck:
        return ()
    return tuple(Choice(band.id, band.name) for band in game.bands(play.move) if band.id != play.roll.band)
