"""The steps of a race between sides. Each side is a sheet, so its changes are undone like any other."""

from tenplus.engine.cards import FieldChange, SheetChange
from tenplus.engine.commands import Refused
from tenplus.engine.english import english
from tenplus.engine.expressions import racing
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.wording import names_of
from tenplus.engine.phrases import Words, phrase
from tenplus.engine.records import SOMEONE, FieldValue, Sheet
from tenplus.engine.steps.effects import set_field
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.rules.steps import Advance, FinishRace, JoinSide, StartRace


def start(work: Work, thread: Thread, step: StartRace) -> None:
    """Start a race, or if some of these people are in one already, bring the others into it."""
    reader = work.reader(thread.scope.values)
    groups = _groups(reader, step)
    sides = _current_sides(reader, groups)
    running = _race_to_join(work, step, groups, sides)
    _clear_finished(work, thread)
    shared: dict[str, FieldValue] = {"race": running or work.new_id(), "rules": step.start}
    for group in groups:
        side = next((sides[person] for person in group if person in sides), None)
        if side is None:
            _add_side(work, thread, step, names_of(reader, group), shared | _members(group))
            continue
        for person in group:
            if person not in sides:
                set_field(work, thread, side.id, "members", person, True)
    if step.hazard is not None:
        _add_side(work, thread, step, (reader.text(step.hazard),), shared | {"hazard": True})


def join(work: Work, thread: Thread, step: JoinSide) -> None:
    """Put whoever the step is for on someone's side, unless they have one."""
    reader = work.reader(thread.scope.values)
    side = racing.side_of(work.state, reader.sheet(reader.first(step.join)))
    if side and not racing.side_of(work.state, reader.sheet(thread.them)):
        set_field(work, thread, side.id, "members", thread.them, True)


def advance(work: Work, thread: Thread, step: Advance) -> None:
    reader = work.reader(thread.scope.values)
    named = (racing.side_of(work.state, reader.sheet(id)) for id in reader.items(step.advance))
    gaining = [side for side in named if side]
    if not gaining:
        return
    race = work.game.pack.races.get(str(gaining[0].values["rules"]))
    if race is None:
        return
    sides = racing.sides_with(work.state, gaining[0])
    positions = [n for n, side in enumerate(sides) if side in gaining]
    before = [racing.score_of(side, race) for side in sides]
    after = racing.advance(before, positions, reader.number(step.by))
    for side, score in zip(sides, after, strict=True):
        set_field(work, thread, side.id, race.score, None, score)


def finish(work: Work, thread: Thread, step: FinishRace) -> None:
    reader = work.reader(thread.scope.values)
    winner = racing.side_of(work.state, reader.sheet(reader.first(step.finish)))
    if winner is None or winner.values.get("over"):
        thread.cursors.clear()  # it ended some other way while this move waited
        return
    changes = []
    for side in racing.sides_with(work.state, winner):
        if not side.values.get("over"):
            old = False if "over" in side.values else None
            changes.append(FieldChange(side.id, "over", None, old, True))
    work.line(thread, "text", phrase("race.won", side=winner.name), changes=tuple(changes))


def _groups(reader: Reader, step: StartRace) -> list[tuple[str, ...]]:
    """The people of each side that has any. Someone who is named twice is on the first of their sides."""
    groups = []
    placed: set[str] = set()
    for source in step.sides:
        if group := tuple(person for person in reader.items(source) if person not in placed):
            groups.append(group)
            placed |= set(group) - {SOMEONE}
    return groups


def _current_sides(reader: Reader, groups: list[tuple[str, ...]]) -> dict[str, Sheet]:
    """The side of each of these people who is in a race already."""
    sides = {}
    for group in groups:
        for person in group:
            if side := racing.side_of(reader.state, reader.sheet(person)):
                sides[person] = side
    return sides


def _race_to_join(
    work: Work, step: StartRace, groups: list[tuple[str, ...]], sides: dict[str, Sheet]
) -> str | None:
    """The id of the race that some of them are in, or None for a new one. Refused if neither will do."""
    name = work.game.pack.races[step.start].name.lower()
    races = {str(side.values["race"]) for side in sides.values()}
    has_hazard = step.hazard is not None
    adds_nobody = bool(sides) and len(sides) == sum(map(len, groups)) and not has_hazard
    if len(races) > 1 or adds_nobody:
        raise Refused(f"They are in a {name} already.")
    if races:
        return races.pop()
    if len(groups) + has_hazard < 2:
        raise Refused(f"A {name} needs at least two sides.")
    return None


def _members(group: tuple[str, ...]) -> dict[str, FieldValue]:
    """The field that lists a side's members. A side of people with no sheets goes without it."""
    people = [person for person in group if person != SOMEONE]
    return {"members": dict.fromkeys(people, True)} if people else {}


def _add_side(
    work: Work, thread: Thread, step: StartRace, names: tuple[Words, ...], values: dict[str, FieldValue]
) -> None:
    side = Sheet(work.new_id(), "side", values | {"name": english(names)})
    race = work.game.pack.races[step.start]
    work.add_sheet(thread, side, "text", phrase("race.side", race=race.name, members=names))


def _clear_finished(work: Work, thread: Thread) -> None:
    """Finished sides stay while anyone may still be asked about them, and go when the next race starts."""
    finished = [side for side in racing.all_sides(work.state) if side.values.get("over")]
    if finished and all(prompt.optional or prompt.secret for prompt in work.state.prompts.values()):
        work.line(thread, "quiet", "", changes=tuple(SheetChange(side.id, side, None) for side in finished))
