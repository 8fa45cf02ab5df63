"""What a roller asks of a roll: its stat, the bonuses that they claim, and what they add by hand."""

from collections.abc import Iterable

from tenplus.engine import limits
from tenplus.engine.cards import Request
from tenplus.engine.commands import MakeMove, Refused
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import matching
from tenplus.engine.records import Bonus, Sheet
from tenplus.engine.steps.questions import checklist
from tenplus.engine.steps.replies import yeses
from tenplus.engine.steps.work import Work
from tenplus.rules.game import Game
from tenplus.rules.moves import RollRule

MAX_BY_HAND = 20
#: The name under which a command answers a roll's yes-or-no questions.
QUESTIONS = "questions"


def request_of(reader: Reader, rule: RollRule, command: MakeMove) -> Request:
    """The checked request, to be kept until the dice are thrown."""
    ticked: tuple[bool, ...] = ()
    if rule.questions:
        ticked = yeses(checklist(reader, QUESTIONS, rule.questions), command.answers.get(QUESTIONS))
    if abs(command.plus) > MAX_BY_HAND or abs(command.advantage) > limits.ADVANTAGE:
        raise Refused(f"A roll takes at most ±{MAX_BY_HAND} by hand, and {limits.ADVANTAGE} extra dice.")
    check_advantage(reader.game, command.advantage)
    if len(command.use) + len(command.skip) + len(command.faces or ()) > limits.ENTRIES:
        raise Refused("That is more bonuses and dice than any roll has.")
    use, skip = tuple(command.use), tuple(command.skip)
    return Request(use, skip, command.plus, command.advantage, command.faces, ticked)


def check_advantage(game: Game, advantage: int) -> None:
    if advantage and not game.pack.advantage:
        raise Refused(f"{game.name} has no Advantage or Disadvantage.")


def choose_stat(work: Work, rule: RollRule, given: str | None, offered: Iterable[str]) -> str | None:
    """The id of the stat to roll. Any of the game's may be given, and a move with only one needs none."""
    if given:
        return _stat_called(work.game, given)
    if len(rule.stat) > 1:
        work.refuse("Choose a stat to roll.", allowable=False)
        return None
    return next(iter(offered), None)


def check_claims(work: Work, sheet: Sheet, claims: tuple[str, ...]) -> None:
    """Refuse a bonus that the roller lacks now, since the dice may have to wait for someone's answer."""
    if not claims:
        return
    theirs: set[str | None] = set()
    for bonus in work.state.standing.values():
        if isinstance(bonus, Bonus) and bonus.who == sheet.id:
            theirs |= {bonus.id, bonus.source}
    belongings = work.reader().belongings(sheet)
    for address, (owner, change) in work.game.changes.items():
        if change.whose != "own" or belongings.has(owner):
            theirs |= {address, owner}
    if not theirs.issuperset(claims):
        work.refuse("You have no such bonus for this roll.", allowable=False)


def _stat_called(game: Game, given: str) -> str:
    stats = game.pack.stats
    if given in stats:
        return given
    names = {stat.label: id for id, stat in stats.items()} | {id: id for id in stats}
    found = matching(given, names)
    if found is None:
        raise Refused(f"{game.name} has no stat called {given[:40]}.")
    return names[found]
