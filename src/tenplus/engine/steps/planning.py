"""The one list of named modifiers that a roll's preview, odds, total and explanation all come from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tenplus.engine import limits
from tenplus.engine.cards import Modifier, Request
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import clamp, number, signed
from tenplus.engine.expressions.wording import standing_words
from tenplus.engine.records import Bonus
from tenplus.engine.view_types import Choice, Toggle
from tenplus.rules.bands import Band
from tenplus.rules.game import Game
from tenplus.rules.moves import Boost, Change


@dataclass(slots=True)
class Plan:
    modifiers: list[Modifier]
    changes: list[str]  # addresses of the pack's changes that apply
    bonuses: list[Bonus]  # those that count
    toggles: list[Toggle]
    unmet: list[str]  # claims that match nothing


def plan_roll(reader: Reader, move_id: str, request: Request) -> Plan:
    game, roller = reader.game, reader.sheet(str(reader.values["you"]))
    rule = game.move(move_id).roll
    assert rule is not None
    plan = Plan([], [], [], [], list(request.use))
    add = plan.modifiers.append
    if isinstance(stat := reader.values.get("stat"), str):
        add(Modifier(game.pack.stats[stat].label, number(reader.field(roller, stat))))
    for question, yes in zip(rule.questions, request.yeses, strict=False):
        if yes:
            add(Modifier(question.text, reader.number(rule.per_yes)))
    for boost in rule.modifiers:
        if reader.value(boost.when):
            add(_modifier(reader, boost, game.move(move_id).name))
    if plus := game.dice(move_id).plus:
        add(Modifier("Dice", plus))
    _plan_changes(plan, reader, move_id)
    _plan_bonuses(plan, reader, move_id, request)
    if request.plus or request.advantage:
        add(Modifier("By hand", request.plus, request.advantage))
    return plan


def changes_for(reader: Reader, move_id: str) -> list[str]:
    """The changes to a move that hold by themselves for whoever makes it."""
    return [address for address, _, change in _in_force(reader, move_id) if not change.claim]


def stats_for(reader: Reader, move_id: str) -> tuple[Choice, ...]:
    """The stats that a move offers: its own, then those that the roller's other moves allow instead."""
    rule = reader.game.move(move_id).roll
    stats = dict(rule.stat) if rule else {}
    if stats:
        for _, owner, change in _in_force(reader, move_id):
            if change.stat:
                stats.setdefault(change.stat, change.claim or reader.label(owner or ""))
    return tuple([Choice(id, reader.game.pack.stats[id].label, about) for id, about in stats.items()])


def capped(game: Game, modifiers: Sequence[Modifier]) -> tuple[Modifier, ...]:
    """The modifiers, with one more to bring their sum within the game's cap if need be."""
    plus = sum([modifier.plus for modifier in modifiers])
    limit = clamp(plus, game.pack.cap.min, game.pack.cap.max)
    return (
        tuple(modifiers)
        if limit == plus
        else (*modifiers, Modifier(f"Capped at {signed(limit)}", limit - plus))
    )


def net_advantage(modifiers: Sequence[Modifier]) -> int:
    return clamp(sum([modifier.advantage for modifier in modifiers]), -limits.ADVANTAGE, limits.ADVANTAGE)


def kept_dice(faces: Sequence[int], keep: int, advantage: int) -> tuple[bool, ...]:
    """Which faces count: the best with Advantage, the worst with Disadvantage."""
    if len(faces) <= keep:
        return (True,) * len(faces)
    counted = sorted(range(len(faces)), key=faces.__getitem__, reverse=advantage > 0)[:keep]
    return tuple(n in counted for n in range(len(faces)))


def band_of(game: Game, move_id: str, total: int, changes: Sequence[str] = ()) -> Band:
    """The band of a total, after any change that treats one band as another."""
    bands = game.bands(move_id)
    band = next(band for band in bands if total in band.span)
    for address in changes:
        treated = game.changes[address][1].treat.get(band.id)
        band = next((other for other in bands if other.id == treated), band)
    return band


def _modifier(reader: Reader, boost: Boost, label: str) -> Modifier:
    return Modifier(
        reader.text(boost.label) or label, reader.number(boost.plus), reader.number(boost.advantage)
    )


def _in_force(reader: Reader, move_id: str) -> Iterator[tuple[str, str | None, Change]]:
    for address, owner, change in reader.game.changes_to(move_id):
        has_it = owner is None or reader.has_move(reader.sheet(str(reader.values["them"])), owner)
        if has_it and reader.value(change.when):
            yield address, owner, change


def _claimed(plan: Plan, *names: str | None) -> bool:
    claim = next((name for name in names if name in plan.unmet), None)
    if claim is not None:
        plan.unmet.remove(claim)
    return claim is not None


def _plan_changes(plan: Plan, reader: Reader, move_id: str) -> None:
    for address, owner, change in _in_force(reader, move_id):
        modifier = _modifier(reader, change, reader.label(owner) if owner else reader.game.name)
        on = _claimed(plan, address, owner) or not change.claim
        if change.stat and change.claim:
            on = on or reader.values.get("stat") == change.stat
        elif change.claim:
            plan.toggles.append(Toggle(address, f"{modifier.label}: when {change.claim}", False, on))
        if on:
            plan.changes.append(address)
            if modifier.plus or modifier.advantage:
                plan.modifiers.append(modifier)


def _plan_bonuses(plan: Plan, reader: Reader, move_id: str, request: Request) -> None:
    roller, target = reader.values["you"], reader.values.get("target") or reader.values.get("roller")
    for bonus in reader.state.standing.values():
        if (
            not isinstance(bonus, Bonus)
            or bonus.who != roller
            or not reader.game.is_among(move_id, bonus.moves)
        ):
            continue
        if bonus.against and target and target != bonus.against:
            continue
        # With no target named, only the roller knows whether this roll is against that person.
        automatic = not bonus.when and (bonus.against is None or bonus.against == target)
        on = _claimed(plan, bonus.id, bonus.source) or (automatic and bonus.id not in request.skip)
        plan.toggles.append(
            Toggle(bonus.id, f"{standing_words(reader, bonus)} ({bonus.label})", automatic, on)
        )
        if on:
            plan.bonuses.append(bonus)
            plan.modifiers.append(Modifier(bonus.label, bonus.plus, bonus.advantage))
