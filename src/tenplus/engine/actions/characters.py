"""Making characters: by the game's rules, ready-made, from paper, or as an NPC."""

from collections.abc import Mapping

from tenplus.engine import limits
from tenplus.engine.actions.editing import entry_key, may_edit, typed_value
from tenplus.engine.commands import CreateCharacter, Refused, Reply
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import items, listed, matching, number, signed
from tenplus.engine.records import FieldValue, Scalar, Sheet, Value
from tenplus.engine.steps.questions import choice, shown, understood
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.engine.view_types import QuestionView
from tenplus.rules.game import Game
from tenplus.rules.problems import suggest


def create(work: Work, command: CreateCharacter) -> None:
    pack, name = work.game.pack, command.name
    replies: Mapping[str, Reply] = command.answers
    if command.ready_made is not None:
        if (ready := pack.ready_made.get(command.ready_made)) is None:
            raise Refused("This game has no such ready-made character.")
        name = name or ready.name
        replies = {
            key: [*value] if isinstance(value, list) else value for key, value in ready.answers.items()
        }
    by_rules = not (command.npc or command.paper)
    if command.values and by_rules:
        raise Refused("To set fields outright, copy the character from paper.")
    values: dict[str, FieldValue] = {"name": work.free_name(name)}
    if not (command.npc or work.seat.is_gm):
        values["owner"] = work.seat.id
    if command.ready_made is not None and ready and ready.about:
        values["notes"] = ready.about
    sheet = Sheet(work.new_id(), "npc" if command.npc else "pc", values)
    answers = _answered(work.reader(), replies) if by_rules else {}
    for field, given in command.values.items():
        rule = work.reader().rule(sheet, field)
        if rule is None:
            fix = suggest(field, work.game.fields[sheet.kind])
            raise Refused(f"A sheet has no “{field[:40]}”. {fix}".strip())
        if field == "name" or not may_edit(work.game, work.seat, sheet, field):
            raise Refused(f"“{field[:40]}” cannot be set here.")
        values[field] = stored(work, sheet, field, given)
    if by_rules:
        _fill(work, sheet, answers)
    sheet = Sheet(sheet.id, sheet.kind, {field: value for field, value in values.items() if value != {}})
    thread = work.act("table", "New NPC" if command.npc else "New character")
    work.add_sheet(
        thread, sheet, "text", f"{sheet.name} enters the story{', copied from paper' * command.paper}."
    )
    if by_rules:
        thread.scope.values.update(answers, you=sheet.id, them=sheet.id)
        work.spawned.append(Thread(thread.scope, (), "creation"))


def stored(work: Work, sheet: Sheet, field: str, given: object) -> FieldValue:
    """A whole field's value as a person gave it, in the form that sheets keep."""
    rule = work.game.fields[sheet.kind][field]
    if not rule.is_collection:
        return typed_value(work, rule, given)
    if not isinstance(given, list | tuple | dict) or len(given) > limits.ENTRIES:
        raise Refused(f"{rule.label} needs a list of at most {limits.ENTRIES}.")
    entries: dict[str, Scalar] = {}
    for key in given:
        entries[entry_key(work, sheet, rule, key)] = typed_value(
            work, rule, given[key] if isinstance(given, dict) else None
        )
    return entries


def stat_questions(reader: Reader) -> tuple[QuestionView, ...]:
    rule, numbers = reader.game.pack.creation.stats, stat_values(reader)
    questions = []
    for name in reader.game.pack.stats:
        field = reader.game.fields["pc"][name]
        least = min(numbers) if numbers else field.min if rule.min is None else rule.min
        most = max(numbers) if numbers else field.max if rule.max is None else rule.max
        least, most = int(-limits.NUMBER if least is None else least), None if most is None else int(most)
        questions.append(
            QuestionView(name, "number", field.label, least=least, most=most, default=max(least, 0))
        )
    return tuple(questions)


def stat_values(reader: Reader) -> tuple[int, ...]:
    return tuple(sorted(map(reader.number, reader.game.pack.creation.stats.assign), reverse=True))


def stat_rule(reader: Reader) -> str:
    rule = reader.game.pack.creation.stats
    if rule.assign:
        return f"Hand out {listed(map(signed, stat_values(reader)))}."
    spans = (
        [f"Each stat is from {signed(rule.min)} to {signed(rule.max)}."]
        if rule.min is not None and rule.max is not None
        else []
    )
    return " ".join(spans + [f"They add up to {signed(rule.total or 0)}."] * (rule.total is not None))


def creation_questions(
    reader: Reader, replies: Mapping[str, Reply], *, strict: bool
) -> dict[QuestionView, Value]:
    """Each question of character creation, with its answer so far."""
    game = reader.game
    found: dict[QuestionView, Value] = {}

    def put(view: QuestionView | None) -> Value:
        if view is None:
            return None
        try:
            found[view] = understood(view, replies.get(view.name))
        except Refused:
            if strict:
                raise
            found[view] = None
        return found[view]

    books = tuple(choice(reader, id) for id in game.pack.playbooks)
    kind = "one-of" if books else "text"
    playbook = put(QuestionView("playbook", kind, "Playbook", books, optional=True, write_in=True))  # type: ignore[arg-type]
    reader = reader.with_values({"playbook": playbook})
    moves = _moves_question(reader, game, str(playbook))
    if moves.choices:
        put(moves)
    for name, question in game.pack.creation.ask.items():
        reader = reader.with_values({name: put(shown(reader, name, question))})
    if not moves.choices:
        put(moves)
    if game.pack.traits:
        put(QuestionView("traits", "some-of", "Traits of your own", optional=True, write_in=True))
    return found


def _moves_question(reader: Reader, game: Game, playbook: str) -> QuestionView:
    book = game.pack.playbooks.get(playbook)
    if book is None or book.pick <= 0:
        return QuestionView("moves", "some-of", "Moves of your own", optional=True, write_in=True)
    choices = tuple(
        choice(reader, id) for id, move in book.moves.items() if not move.starting and move.level <= 1
    )
    return QuestionView("moves", "some-of", "Playbook moves", choices, book.pick, book.pick, write_in=True)


def _answered(reader: Reader, replies: Mapping[str, Reply]) -> dict[str, Value]:
    answers = {view.name: understood(view, replies.get(view.name)) for view in stat_questions(reader)}
    stats, rule = sorted(map(number, answers.values()), reverse=True), reader.game.pack.creation.stats
    if (rule.assign and tuple(stats) != stat_values(reader)) or rule.total not in (None, sum(stats)):
        raise Refused(f"Those stats do not fit the game. {stat_rule(reader)}")
    answers |= {view.name: value for view, value in creation_questions(reader, replies, strict=True).items()}
    if unasked := [name for name, reply in replies.items() if reply and name not in answers]:
        raise Refused(f"Character creation does not ask for “{unasked[0][:40]}”.")
    return answers


def _fill(work: Work, sheet: Sheet, answers: Mapping[str, Value]) -> None:
    """Put the playbook's starting values and moves, and then the answers, in their fields."""
    pack, rules = work.game.pack, work.game.fields["pc"]
    given: dict[str, object] = {
        name: value for name, value in answers.items() if name in rules and value is not None
    }
    if book := pack.playbooks.get(matching(str(answers["playbook"]), pack.playbooks) or ""):
        starting = [id for id, move in book.moves.items() if move.starting]
        given = {**book.values, **given, "moves": [*starting, *items(answers["moves"])]}
    for field, value in given.items():
        is_lone_item = rules[field].is_collection and isinstance(value, str)
        sheet.values[field] = stored(work, sheet, field, [value] if is_lone_item else value)
