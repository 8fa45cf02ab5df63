"""The rules that lie outside any move, in words: a thing's, a playbook's, an advance's and a game's."""

from collections.abc import Iterator

from tenplus.rules.base import Model
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game
from tenplus.rules.moves import Change, Trigger
from tenplus.rules.playbooks import Advancement, Playbook
from tenplus.rules.reference import is_in_english
from tenplus.rules.steps import Call, Option
from tenplus.rules.things import CatalogueEntry
from tenplus.rules.walking import names_read, parts
from tenplus.rules.wording.cases import Case
from tenplus.rules.wording.changes import change_pieces, trigger_pieces
from tenplus.rules.wording.expressions import chained, condition_words, expression_words, parsed
from tenplus.rules.wording.grammar import joined
from tenplus.rules.wording.marks import condition_marks, read_by
from tenplus.rules.wording.paragraphs import in_one_line
from tenplus.rules.wording.plain_tests import plain_tests
from tenplus.rules.wording.prose import Marks, Prose
from tenplus.rules.wording.scope import Scope
from tenplus.rules.wording.setting import Setting
from tenplus.rules.wording.steps import signed
from tenplus.rules.wording.telling import Teller
from tenplus.rules.wording.tokens import any_of

_PC, _NPC = parsed("pc"), parsed("npc")


def with_its_rules(game: Game, bringer: Playbook | CatalogueEntry) -> str:
    """The text of a playbook or a thing, and then a line for each of its rules that the text leaves out."""
    rules: list[Change | Trigger] = [*bringer.changes]
    if isinstance(bringer, Playbook):
        text, occasion = bringer.about, "when you start"
        rules += bringer.triggers.values()
        # What is done with an answer is told by its question.
        steps = [step for step in bringer.do if names_read(step).isdisjoint(bringer.ask)]
    else:
        text, occasion, steps = bringer.text, "when it is used", bringer.do
    if not (rules or steps):
        return text
    prose = Prose([text], english=is_in_english(game))
    if text:
        rules = [rule for rule in rules if not _only_acts_out(game, rule)]
        steps = [step for step in steps if not _only_acts_out(game, step)]
    setting = Setting(Scope(game).within(steps), prose, (Case(occasion),), summary=prose or None)
    lines = [text, *(_told(game, prose, rule) for rule in rules)]
    return "\n".join(filter(None, [*lines, in_one_line("", Teller(bringer).block(setting, steps))]))


def advance_text(game: Game, advance: Advancement) -> str:
    """It is told as an option of a move is."""
    if not advance.do and advance.when is True:
        return advance.text
    option = Option.model_construct(text=advance.text.replace("{", "{{"), when=advance.when, do=advance.do)
    setting = Setting(Scope(game).within(advance), Prose([], english=is_in_english(game)))
    return Teller(advance).options(setting, {"": option})[0]


def standing_rules(game: Game) -> list[str]:
    """What holds for everyone at all times, unless a house ruling or a field's own note says it."""
    notes = [rule.about for rule in (game.pack.sheet | game.pack.table).values()]
    prose = Prose([*game.pack.house, *notes], english=is_in_english(game))
    lines = [
        *_shared_fields(game),
        *_resets(game),
        *_used_up(game),
        *_cap(game),
        *_needs(game),
        *_changes_and_triggers(game, prose),
    ]
    return list(dict.fromkeys(filter(None, lines)))


def _changes_and_triggers(game: Game, prose: Prose) -> Iterator[str]:
    """Each is told whole or not at all, since the words that say a part of it may be far away."""
    rules: list[Change | Trigger] = [*game.pack.changes]
    rules += [each for each in game.pack.triggers.values() if not _is_told_by_its_move(game, each)]
    for rule in rules:
        is_for_npcs = _NPC in chained(parsed(rule.when), "and")
        if not (is_for_npcs or _keeps_books(game, rule)) and _told(game, prose, rule):
            yield _told(game, Prose([], english=prose.english), rule)


def _is_told_by_its_move(game: Game, trigger: Trigger) -> bool:
    """It only calls for a move whose own trigger gives the occasion: "When you mark your fifth Harm"."""
    step = trigger.do[0] if len(trigger.do) == 1 else None
    move = game.moves.get(getattr(step, "make", "") or getattr(step, "owe", ""))
    return move is not None and Prose([move.trigger]).says(condition_marks(Scope(game), trigger.when))


def _told(game: Game, prose: Prose, rule: Change | Trigger) -> str:
    setting, teller = Setting(Scope(game).within(rule), prose, summary=prose or None), Teller(rule)
    if isinstance(rule, Change):
        return in_one_line("", list(change_pieces(teller, setting, rule)))
    return in_one_line("", trigger_pieces(teller, setting, rule))


def _only_acts_out(game: Game, rule: Model) -> bool:
    """Beside a text, bookkeeping and procedures are taken to do what it says."""
    return _keeps_books(game, rule) or any(isinstance(part, Call) for _, part in parts(rule))


def _keeps_books(game: Game, rule: Model) -> bool:
    """Whether it turns on a field that no sheet shows, so that nobody with a pencil could follow it."""
    return any(map(Scope(game).is_out_of_sight, names_read(rule)))


def _needs(game: Game) -> Iterator[str]:
    for need in game.pack.requires:
        about_rolling = Marks((read_by(Scope(game), need.need), any_of("roll")))
        is_said = not plain_tests(Scope(game), need.need) and Prose(game.pack.house).says(about_rolling)
        if not (is_said or parsed(need.need) == _PC or _keeps_books(game, need)):
            yield f"You can roll only if {condition_words(game, need.need)}."


def _shared_fields(game: Game) -> Iterator[str]:
    for name, rule in game.pack.table.items():
        if rule.type == "number" and not rule.secret and not Scope(game).is_out_of_sight(name):
            yield f"The table shares {Scope(game).label(name)}, {_range(game, rule)}. {rule.about}".strip()


def _range(game: Game, rule: FieldRule) -> str:
    if rule.formula is not None:
        return f"which is {expression_words(game, rule.formula)}"
    words = f"which starts at {expression_words(game, rule.default or 0)}"
    return words if rule.max is None else f"{words} and goes up to {expression_words(game, rule.max)}"


def _resets(game: Game) -> Iterator[str]:
    scope, labels = Scope(game), dict[str, list[str]]()
    for name, rule in (game.pack.sheet | game.pack.table).items():
        if rule.resets and not scope.is_out_of_sight(name):
            labels.setdefault(rule.resets, []).append(scope.label(name))
    return (f"With each new {period}, reset {joined(each)}." for period, each in labels.items())


def _used_up(game: Game) -> Iterator[str]:
    for id, kind in game.pack.kinds.items():
        if kind.used_up:
            labels = joined((game.fields[id][name].label for name in kind.used_up), "or")
            yield f"Any {kind.name} is used up when it has no {labels} left."


def _cap(game: Game) -> Iterator[str]:
    limits = {"below": game.pack.cap.min, "above": game.pack.cap.max}
    given = [f"{side} {signed(str(limit))}" for side, limit in limits.items() if limit is not None]
    if given:
        yield f"A roll’s whole modifier never goes {joined(given, 'or')}."
