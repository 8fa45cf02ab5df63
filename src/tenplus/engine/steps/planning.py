"""The one list of named modifiers that a roll's preview, odds, total and explanation all come from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tenplus.engine import limits
from tenplus.engine.cards import Modifier, Request, Secret
from tenplus.engine.english import english
from tenplus.engine.expressions.built_ins import MOVE
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.secrets import Watch
from tenplus.engine.expressions.values import clamp, number
from tenplus.engine.expressions.wording import move_name, source_of, standing_words
from tenplus.engine.phrases import Phrase, Words, phrase, phrase_in
from tenplus.engine.records import Bonus
from tenplus.engine.steps.changes_in_force import Borne, borne, in_force
from tenplus.engine.view_types import Choice, Toggle
from tenplus.rules.bands import Band
from tenplus.rules.expressions import Expression
from tenplus.rules.game import Game
from tenplus.rules.moves import Boost


@dataclass(slots=True)
class Plan:
    """All that bears on a roll before anyone adjusts it."""

    unmet: list[str]  # claims that match nothing
    watch: Watch
    modifiers: list[Modifier] = field(default_factory=list)
    phrases: list[Phrase | None] = field(default_factory=list)  # one for each modifier
    changes: list[str] = field(default_factory=list)  # addresses of the pack's changes that apply
    bonuses: list[Bonus] = field(default_factory=list)  # those that count
    toggles: list[Toggle] = field(default_factory=list)
    secrets: list[Secret] = field(default_factory=list)

    def add(self, label: Words, plus: int, advantage: int = 0) -> None:
        self.note_secrets(len(self.modifiers))
        self.modifiers.append(Modifier(english(label), plus, advantage))
        self.phrases.append(phrase_in(label))

    def note_secrets(self, modifier: int | None = None) -> None:
        """Record any secret just read. One that gave no modifier counts too, or its absence would tell."""
        if (audience := self.watch.take()) != "all":
            self.secrets.append(Secret(audience, modifier))

    def meet_claim(self, *names: str | None) -> bool:
        """Whether the roller claimed something by one of these names. Each claim is met only once."""
        for name in names:
            if name is not None and name in self.unmet:
                self.unmet.remove(name)
                return True
        return False


def plan_roll(reader: Reader, move_id: str, request: Request) -> Plan:
    with Watch(reader.state) as watch:
        plan = Plan(list(request.use), watch)
        _plan_move(plan, reader, move_id, request)
        for found in _borne(reader, move_id):
            if found.address not in plan.changes and found.holds():
                _plan_change(plan, found)
            plan.note_secrets()
    _plan_bonuses(plan, reader, move_id, request)
    if request.plus or request.advantage:
        plan.add(phrase("modifier.by-hand"), request.plus, request.advantage)
    return plan


def changes_for(reader: Reader, move_id: str) -> list[str]:
    """The changes to a move that hold by themselves for whoever makes it."""
    return [found.address for found in changes_in_force(reader, move_id) if not found.change.claim]


def offered_stats(reader: Reader, move_id: str) -> dict[str, str]:
    """A move's stats, each with when to roll it: its own, then those that the roller's other moves allow."""
    rule = reader.game.move(move_id).roll
    if rule is None or not (rule.stat or rule.stat_from):
        return {}
    stats = dict.fromkeys(_stats_named(reader, rule.stat_from), "") | rule.stat
    changes = [each for each in reader.game.changes_to(move_id) if each[2].stat or each[2].stat_from]
    for found in in_force(reader.with_values({MOVE: move_id}), changes):
        for stat in _stats_allowed(found):
            stats.setdefault(stat, found.change.claim or (found.source if found.owner else ""))
    return stats


def changes_in_force(reader: Reader, move_id: str) -> Iterator[Borne]:
    return (found for found in _borne(reader, move_id) if found.holds())


def stats_for(reader: Reader, move_id: str) -> tuple[Choice, ...]:
    """The offered stats, as a roll panel lists them."""
    stats = reader.game.pack.stats
    return tuple([Choice(id, stats[id].label, about) for id, about in offered_stats(reader, move_id).items()])


def capped(game: Game, modifiers: Sequence[Modifier]) -> tuple[Modifier, ...]:
    """The modifiers, with one more to bring their sum within the game's cap if need be."""
    plus = sum([modifier.plus for modifier in modifiers])
    limit = clamp(plus, game.pack.cap.min, game.pack.cap.max)
    if limit == plus:
        return tuple(modifiers)
    return (*modifiers, Modifier(english(cap_phrase(limit)), limit - plus))


def cap_phrase(limit: int) -> Phrase:
    return phrase("modifier.capped", limit=limit)


def net_advantage(modifiers: Sequence[Modifier]) -> int:
    return clamp(sum([modifier.advantage for modifier in modifiers]), -limits.ADVANTAGE, limits.ADVANTAGE)


def band_of(game: Game, move_id: str, total: int, changes: Sequence[str] = ()) -> Band:
    """The band of a total, after any change that treats one band as another."""
    bands = game.bands(move_id)
    band = next(band for band in bands if total in band.span)
    for address in changes:
        if treated := game.changes[address][1].treat.get(band.id):
            band = next((other for other in bands if other.id == treated), band)
    return band


def _plan_move(plan: Plan, reader: Reader, move_id: str, request: Request) -> None:
    """What the move's own roll adds: its stat, its questions, its modifiers and its dice."""
    game, rule = reader.game, reader.game.move(move_id).roll
    assert rule is not None
    if isinstance(stat := reader.values.get("stat"), str):
        roller = reader.sheet(str(reader.values["you"]))
        plan.add(game.pack.stats[stat].label, number(reader.field(roller, stat)))
    for question, yes in zip(rule.questions, request.yeses, strict=False):
        if yes:
            plan.add(question.text, reader.number(rule.per_yes))
    for boost in rule.modifiers:
        if reader.value(boost.when):
            plan.add(reader.text(boost.label) or move_name(game, move_id), *_amounts(reader, boost))
        plan.note_secrets()
    if plus := game.dice(move_id).plus:
        plan.add(phrase("modifier.dice"), plus)


def _plan_change(plan: Plan, found: Borne) -> None:
    address, owner, change, _, _, reader = found
    label = found.label
    plus, advantage = _amounts(reader, change)
    applies = plan.meet_claim(address, owner) or not change.claim
    if change.claim and (change.stat or change.stat_from):
        # Choosing the stat that it allows is the claim.
        applies = applies or reader.values.get("stat") in _stats_allowed(found)
    elif change.claim:
        plan.toggles.append(Toggle(address, f"{label}: when {change.claim}", False, applies))
    if applies:
        plan.changes.append(address)
        if plus or advantage:
            plan.add(label, plus, advantage)


def _plan_bonuses(plan: Plan, reader: Reader, move_id: str, request: Request) -> None:
    roller = reader.values["you"]
    target = reader.values.get("target") or reader.values.get("roller")
    for bonus in reader.state.standing.values():
        if not isinstance(bonus, Bonus) or bonus.who != roller or bonus.amount:
            continue
        is_against_another = bonus.against and target and target != bonus.against
        if is_against_another or not reader.game.is_among(move_id, bonus.moves):
            continue
        # With no target named, only the roller knows whether this roll is against that person.
        automatic = not bonus.when and bonus.against in (None, target)
        counts = plan.meet_claim(bonus.id, bonus.source) or (automatic and bonus.id not in request.skip)
        label = f"{standing_words(reader, bonus)} ({bonus.label})"
        plan.toggles.append(Toggle(bonus.id, label, automatic, counts))
        if counts:
            plan.bonuses.append(bonus)
            plan.add(source_of(bonus), bonus.plus, bonus.advantage)


def _amounts(reader: Reader, boost: Boost) -> tuple[int, int]:
    return reader.number(boost.plus), reader.number(boost.advantage)


def _borne(reader: Reader, move_id: str) -> Iterator[Borne]:
    return borne(reader.with_values({MOVE: move_id}), reader.game.changes_to(move_id))


def _stats_named(reader: Reader, source: Expression | None) -> list[str]:
    return [stat for stat in reader.items(source) if stat in reader.game.pack.stats]


def _stats_allowed(found: Borne) -> list[str]:
    named = _stats_named(found.reader, found.change.stat_from)
    return [found.change.stat, *named] if found.change.stat else named
