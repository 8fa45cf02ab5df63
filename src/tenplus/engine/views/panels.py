"""The roll panel: all that a person is shown of a move before they make it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tenplus.engine import limits
from tenplus.engine.actions.eligibility import target_question
from tenplus.engine.actions.joining import pledges_for
from tenplus.engine.actions.moving import make_move
from tenplus.engine.cards import Adjustment, Modifier
from tenplus.engine.commands import MakeMove, Refusal, Refused
from tenplus.engine.dice import SeededDice
from tenplus.engine.expressions import effort
from tenplus.engine.expressions.built_ins import FACES, MOVE, ROLL_TARGET
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.wording import standing_words
from tenplus.engine.records import GM, Pledge, Value
from tenplus.engine.state import Seat, State
from tenplus.engine.steps import rolling
from tenplus.engine.steps.planning import Plan, net_advantage, stats_for
from tenplus.engine.steps.questions import checklist, drafted
from tenplus.engine.steps.running import run
from tenplus.engine.steps.work import Work
from tenplus.engine.view_types import Choice, JoinView, Panel, QuestionView, Toggle
from tenplus.engine.views.joins import join_views
from tenplus.engine.views.rolls import kept_from, open_modifiers
from tenplus.rules.game import Game
from tenplus.rules.moves import Move

_KNOWN_IN_A_PANEL = ("you", "them", "target", "roller", "stat", ROLL_TARGET)
_OF_A_JOINED_ROLL = ("band", "total", FACES)


@dataclass(frozen=True)
class Rehearsal:
    """A move played on a copy of the state as far as its dice."""

    game: Game
    values: Mapping[str, Value]
    plan: Plan | None
    adjustments: list[Adjustment]
    objection: Refusal | None
    joined: tuple[str, int] | None = None  # the card and play of the roll that it joins after the dice

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return rolling.with_adjustments(self.game, self.plan.modifiers, self.adjustments) if self.plan else ()

    def seen_by(self, state: State, seat: Seat) -> tuple[tuple[Modifier, ...], bool]:
        """The modifiers that a seat may see, and whether something else bears on the roll."""
        if self.plan is None:
            return (), False
        own = self.plan.modifiers
        hidden = kept_from(state, seat, rolling.secrets_of(own, self.plan.secrets, self.adjustments))
        if not hidden:
            return self.modifiers, False
        return open_modifiers(rolling.before_the_cap(own, self.adjustments), hidden), True


def rehearse(game: Game, state: State, seat: Seat, draft: MakeMove) -> Rehearsal:
    if seat.role == "spectator":
        raise Refused("Spectators can watch, but not play.")
    work = _scratch(game, state, seat)
    work.objections = []
    thread = make_move(work, replace(draft, faces=None))
    scope = thread.scope
    run(work)
    plan = rolling.plan_for(work, scope) if work.game.move(draft.move).roll else None
    objection = next((refused.refusal for refused in work.objections), None)
    joins = work.card.plays[scope.play].joins
    joined = None if joins is None else (work.card_id, joins)
    adjustments = rolling.adjustments(work.card, scope.play)
    return Rehearsal(work.game, scope.values, plan, adjustments, objection, joined)


def panel(game: Game, state: State, seat: Seat, draft: MakeMove) -> Panel | Refusal:
    try:
        with effort.limited(limits.COMMAND_EFFORT):
            return _panel(state, seat, draft, _rehearsed_as_far_as_can_be(game, state, seat, draft))
    except Refused as refused:
        return refused.refusal


def _scratch(game: Game, state: State, seat: Seat) -> Work:
    """Work whose events are thrown away."""
    return Work(game, state, SeededDice(0), seat, "~")


def _rehearsed_as_far_as_can_be(game: Game, state: State, seat: Seat, draft: MakeMove) -> Rehearsal:
    """If the draft is refused, the panel is shown without it, so that it can be mended."""
    try:
        return rehearse(game, state, seat, draft)
    except Refused as refused:
        objection = refused.refusal
    bare = MakeMove(draft.by, draft.move, card=draft.card, play=draft.play, roller=draft.roller)
    try:
        return replace(rehearse(game, state, seat, bare), objection=objection)
    except Refused:
        if draft.move not in game.moves:
            raise
        sheet = _scratch(game, state, seat).sheet(draft.by)
        if not seat.plays(sheet):
            raise
        return Rehearsal(game, {"you": sheet.id, "them": sheet.id}, None, [], objection)


def _panel(state: State, seat: Seat, draft: MakeMove, rehearsal: Rehearsal) -> Panel:
    game, values, objection = rehearsal.game, rehearsal.values, rehearsal.objection
    move, by, stat = game.move(draft.move), str(values["you"]), values.get("stat")
    known = {name: values.get(name) for name in _KNOWN_IN_A_PANEL}
    known |= {name: values[name] for name in _OF_A_JOINED_ROLL if rehearsal.joined and name in values}
    reader = Reader(game, state, {**known, MOVE: draft.move})
    stats = stats_for(reader.with_values(values), draft.move)
    pledges: list[Pledge] = []
    joins: tuple[JoinView, ...] = ()
    if move.roll:
        pledges = pledges_for(_scratch(game, state, seat), by, draft.move)
        joins = tuple(join_views(reader, draft, pledges))
    modifiers, has_secret = rehearsal.seen_by(state, seat)
    card, play = rehearsal.joined or (draft.card, draft.play)
    advantage = net_advantage(modifiers)
    dice = game.dice(draft.move).with_advantage(advantage)
    return Panel(
        move=draft.move,
        name=move.name,
        trigger=move.trigger,
        by=by,
        rolls=move.roll is not None,
        target=target_question(reader, move.target) if move.target else None,
        roller=_roller_question(reader, draft.move),
        stats=stats,
        other_stats=_other_stats(game, stats) if move.roll else (),
        stat=stat if isinstance(stat, str) else None,
        questions=_questions(reader, move, draft),
        toggles=_toggles(reader, rehearsal.plan, pledges, draft),
        joins=joins,
        has_advantage=game.pack.advantage,
        modifiers=modifiers,
        plus=sum(modifier.plus for modifier in modifiers),
        advantage=advantage,
        dice=dice.count,
        keep=dice.keep,
        formula=str(dice.bare),
        sides=dice.sides,
        forced_band=rolling.forced_band(rehearsal.adjustments),
        reason=objection.reason if objection else "",
        allowable=bool(objection and objection.allowable),
        confirm=move.confirm,
        has_secret=has_secret,
        card=card,
        play=play,
    )


def _questions(reader: Reader, move: Move, draft: MakeMove) -> tuple[QuestionView, ...]:
    questions, _ = drafted(reader, move.inputs, draft.answers, to_gm=reader.values["you"] == GM)
    if move.roll and move.roll.questions:
        return (*questions, checklist(reader, "questions", move.roll.questions))
    return questions


def _other_stats(game: Game, offered: tuple[Choice, ...]) -> tuple[Choice, ...]:
    ids = {choice.id for choice in offered}
    return tuple(Choice(id, stat.label) for id, stat in game.pack.stats.items() if id not in ids)


def _toggles(reader: Reader, plan: Plan | None, pledges: list[Pledge], draft: MakeMove) -> tuple[Toggle, ...]:
    toggles = list(plan.toggles) if plan else []
    for pledge in pledges:
        label = standing_words(reader, pledge)
        toggles.append(Toggle(pledge.id, label, automatic=True, on=pledge.id not in draft.skip))
    return tuple(toggles)


def _roller_question(reader: Reader, move_id: str) -> QuestionView | None:
    joins = reader.game.move(move_id).joins
    if joins is None or joins.when != "before" or joins.whose == "own":
        return None
    people = reader.items("pcs - you" if joins.whose == "others" else "pcs")
    return QuestionView(
        name="roller",
        kind="one-of",
        label="Whose next roll?",
        choices=tuple(Choice(id, reader.label(id)) for id in people),
        people=True,
    )
