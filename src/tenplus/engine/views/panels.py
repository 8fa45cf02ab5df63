"""What a person is shown before they act: the list of moves, the roll panel and the other forms."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from tenplus.engine.actions import characters
from tenplus.engine.actions.eligibility import is_for, obstacles, owed, target_question, why_not_join
from tenplus.engine.actions.moving import make_move, pledges_for
from tenplus.engine.cards import Adjustment, Modifier
from tenplus.engine.commands import Joining, MakeMove, Refusal, Refused, Reply
from tenplus.engine.dice import SeededDice
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.wording import standing_words
from tenplus.engine.records import GM, Pledge, Sheet, Value
from tenplus.engine.state import Seat, State
from tenplus.engine.steps import rolling
from tenplus.engine.steps.planning import Plan, net_advantage, stats_for
from tenplus.engine.steps.questions import checklist, drafted
from tenplus.engine.steps.running import run
from tenplus.engine.steps.work import Work
from tenplus.engine.view_types import Choice, Creation, JoinView, MenuItem, Panel, QuestionView, Toggle, Tool
from tenplus.rules.game import Game
from tenplus.rules.reference import group_of, roll_words


@dataclass(frozen=True)
class Rehearsal:
    """A move played on a copy of the state as far as its dice."""

    game: Game
    values: Mapping[str, Value]
    plan: Plan | None
    adjustments: list[Adjustment]
    objection: Refusal | None

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return rolling.with_adjustments(self.game, self.plan.modifiers, self.adjustments) if self.plan else ()


def rehearse(game: Game, state: State, seat: Seat, draft: MakeMove) -> Rehearsal:
    if seat.role == "spectator":
        raise Refused("Spectators can watch, but not play.")
    work = Work(game, state, SeededDice(0), seat, "~")
    work.objections = []
    thread = make_move(work, replace(draft, faces=None))
    scope = thread.scope
    run(work)
    plan = rolling.plan_for(work, scope) if work.game.move(draft.move).roll else None
    objection = next((refused.refusal for refused in work.objections), None)
    return Rehearsal(work.game, scope.values, plan, rolling.adjustments(work.card, scope.play), objection)


def menu(game: Game, state: State, seat: Seat, by: str) -> tuple[MenuItem, ...]:
    """The moves of one character, or with "gm" the GM's own."""
    if (sheet := state.sheets.get(by)) is None or not (sheet.is_character or by == GM):
        return ()
    reader = Reader(game, state, {"you": by, "them": by})
    items = []
    for id, move in game.moves.items():
        calls = [call.status for call in owed(state, by, id) if call.status != "asked"]
        if is_for(game, id, sheet) and (calls or reader.has_move(sheet, id)) and _is_made(game, id):
            reason = "" if "allowed" in calls or not seat.plays(sheet) else _obstacle(reader, id)
            joins = move.joins.when if move.joins else None
            items.append(
                MenuItem(
                    id=id,
                    name=move.name,
                    group=group_of(game, id),
                    trigger=move.trigger,
                    rolls=roll_words(game, move),
                    joins=joins,
                    owed=bool(calls),
                    reason=reason,
                )
            )
    return tuple(items)


def panel(game: Game, state: State, seat: Seat, draft: MakeMove) -> Panel | Refusal:
    try:
        return _panel(game, state, seat, draft)
    except Refused as refused:
        return refused.refusal


def creation(game: Game, state: State, answers: Mapping[str, Reply] | None = None) -> Creation:
    reader = Reader(game, state)
    taken = {sheet.name.casefold() for sheet in state.sheets.values() if sheet.is_character}
    ready = tuple(
        Choice(id, r.name, r.about, r.name.casefold() not in taken) for id, r in game.pack.ready_made.items()
    )
    try:
        return Creation(
            stats=characters.stat_questions(reader),
            stat_rule=characters.stat_rule(reader),
            stat_values=characters.stat_values(reader),
            questions=tuple(characters.creation_questions(reader, answers or {}, strict=False)),
            ready_made=ready,
        )
    except Refused as refused:
        # A mistake in the pack must not hide the page, where a character can still be copied from paper.
        reason = refused.refusal.reason
        return Creation(stats=(), stat_rule=reason, stat_values=(), questions=(), ready_made=ready)


def tools(game: Game, state: State) -> tuple[Tool, ...]:
    reader = Reader(game, state, {"you": GM, "them": GM})
    found = []
    for id, procedure in game.pack.procedures.items():
        if procedure.tool:
            questions: tuple[QuestionView, ...] = ()
            with suppress(Refused):  # a mistake in the pack is told when the tool is used
                questions, _ = drafted(reader, procedure.inputs, {}, to_gm=True)
            found.append(Tool(id, procedure.tool, questions, procedure.on_people))
    return tuple(found)


def _is_made(game: Game, id: str) -> bool:
    """A Trait or playbook move that only changes other moves is on the sheet, not in the list."""
    move = game.moves[id]
    return id not in game.learned or bool(move.trigger or move.roll or move.do or move.joins)


def _obstacle(reader: Reader, move_id: str, *, known: frozenset[str] = frozenset()) -> str:
    move = reader.game.move(move_id)
    try:
        if reason := next(
            obstacles(reader, move_id, unknown=frozenset({"target", "roller", "stat", *move.inputs}) - known),
            "",
        ):
            return reason
        question = move.target and target_question(reader, move.target)
    except Refused as refused:
        return refused.refusal.reason
    nobody = question and not (question.choices or question.optional or question.write_in)
    return move.target.reason if nobody and move.target else ""


def _panel(game: Game, state: State, seat: Seat, draft: MakeMove) -> Panel:
    try:
        rehearsal = rehearse(game, state, seat, draft)
    except Refused as refused:
        # Show the panel without what was refused, so that the draft can be mended.
        bare = MakeMove(draft.by, draft.move, card=draft.card, play=draft.play, roller=draft.roller)
        try:
            rehearsal = replace(rehearse(game, state, seat, bare), objection=refused.refusal)
        except Refused:
            work = Work(game, state, SeededDice(0), seat, "~")
            if draft.move not in game.moves or not seat.plays(sheet := work.sheet(draft.by)):
                raise
            rehearsal = Rehearsal(game, {"you": sheet.id, "them": sheet.id}, None, [], refused.refusal)
    game, values, plan = rehearsal.game, rehearsal.values, rehearsal.plan
    move, by = game.move(draft.move), str(values["you"])
    reader = Reader(
        game, state, {name: values.get(name) for name in ("you", "them", "target", "roller", "stat")}
    )
    questions, _ = drafted(reader, move.inputs, draft.answers, to_gm=by == GM)
    if move.roll and move.roll.questions:
        questions += (checklist(reader, "questions", move.roll.questions),)
    stats, stat = stats_for(reader, draft.move), values.get("stat")
    others = [
        Choice(id, s.label)
        for id, s in game.pack.stats.items()
        if move.roll and id not in [c.id for c in stats]
    ]
    pledges = pledges_for(Work(game, state, SeededDice(0), seat, "~"), by, draft.move) if move.roll else []
    toggles = [Toggle(p.id, standing_words(reader, p), True, p.id not in draft.skip) for p in pledges]
    modifiers, dice, objection = rehearsal.modifiers, game.dice(draft.move), rehearsal.objection
    advantage = net_advantage(modifiers)
    return Panel(
        move=draft.move,
        name=move.name,
        trigger=move.trigger,
        by=by,
        rolls=move.roll is not None,
        target=target_question(reader, move.target) if move.target else None,
        roller=_roller_question(reader, draft.move),
        stats=stats,
        other_stats=tuple(others),
        stat=stat if isinstance(stat, str) else None,
        questions=questions,
        toggles=tuple((plan.toggles if plan else []) + toggles),
        joins=tuple(_joins(reader, draft, pledges)) if move.roll else (),
        has_advantage=game.pack.advantage,
        modifiers=modifiers,
        plus=sum(m.plus for m in modifiers),
        advantage=advantage,
        dice=dice.count + abs(advantage),
        keep=dice.count,
        sides=dice.sides,
        forced_band=rolling.forced_band(rehearsal.adjustments),
        reason=objection.reason if objection else "",
        allowable=bool(objection and objection.allowable),
    )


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


def _joins(reader: Reader, draft: MakeMove, pledges: list[Pledge]) -> Iterator[JoinView]:
    game, roller = reader.game, reader.sheet(str(reader.values["you"]))
    helpers: list[Sheet] = [roller, *(reader.sheet(id) for id in reader.active("pc") if id != roller.id)]
    pledged = [(pledge.source, pledge.by, pledge.values.get("target")) for pledge in pledges]
    for id, move in game.moves.items():
        if move.joins is None or move.joins.when != "before":
            continue
        for helper in helpers:
            theirs = Reader(game, reader.state, {"you": helper.id, "them": helper.id, "roller": roller.id})
            if why_not_join(game, id, helper.id, roller.id, draft.move) or _obstacle(
                theirs, id, known=frozenset({"roller"})
            ):
                continue
            for target in (
                [c.id for c in target_question(theirs, move.target).choices] if move.target else [None]
            ):
                if (id, helper.id, target) in pledged:
                    continue
                aimed = theirs.with_values({"target": target})
                if _obstacle(aimed, id, known=frozenset({"roller", "target"})):
                    continue
                given = next((j for j in draft.joined if _is_same(j, id, helper, roller, target)), None)
                who = target or (helper.id if helper is not roller else None)
                label = f"{move.name}: {reader.label(who)}" if who else move.name
                questions, _ = drafted(aimed, move.inputs, given.answers if given else {})
                on = given is not None
                yield JoinView(id, move.name, helper.id, target, label, move.text, on, questions)


def _is_same(joining: Joining, move_id: str, helper: Sheet, roller: Sheet, target: str | None) -> bool:
    return (
        joining.move == move_id
        and (joining.by or roller.id) in (helper.id, helper.name)
        and joining.target in (None, target)
    )
