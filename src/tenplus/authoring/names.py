"""All that the editor's pickers can offer in one part of a game, with what a GM calls each."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from tenplus.authoring.lenient import Draft, read_draft
from tenplus.authoring.local_names import locals_in, options_in, people_in, question_label
from tenplus.rules import contents
from tenplus.rules.bands import parse_span
from tenplus.rules.base import titled
from tenplus.rules.fields import PREPARED_KINDS, USUAL_FIELDS, FieldRule
from tenplus.rules.game import BARE, Game
from tenplus.rules.moves import Move
from tenplus.rules.problems import Address
from tenplus.rules.questions import Question
from tenplus.rules.wording import Scope
from tenplus.rules.wording.grammar import dashed

#: Plain data for the browser. `names_for` shows its keys.
Names: TypeAlias = dict[str, Any]
Labels: TypeAlias = dict[str, str]

#: Fields that only the engine has a use for. So are those with a hyphen.
_ENGINES_OWN = {
    "pc": ("owner", "portrait", "spent"),
    "npc": ("owner", "portrait", "spent"),
    "table": ("spent", "spoken", "in_session"),
    "side": ("race", "rules", "hazard"),
}
_OF_ANY_THING = ("entry", "holder")
#: What a condition can ask of anyone, though no sheet holds it.
_LIKE_FIELDS = {
    "pc": FieldRule.model_construct(type="flag", label="Is a PC", formula=True),
    "npc": FieldRule.model_construct(type="flag", label="Is an NPC", formula=True),
}


def names_for(game: Game, at: Address, value: Any, *, gm: bool = True) -> Names:
    """`value` is the spelled-out draft of the part at `at`, valid or not. Without `gm` it is for a player."""
    draft = read_draft(game, at, value)
    game = draft.game
    return {
        "fields": list(_fields(draft, gm)),
        "people": people_in(draft),
        "locals": locals_in(draft),
        "ids": _ids(game, gm) | {"option": options_in(draft)},
        "results": _results(draft),
        "bands": [band.id for band in game.bands(_move_id(draft))],
        "catalogue": {
            kind: {id: entry.name for id, entry in entries.items()}
            for kind, entries in game.pack.catalogue.items()
            if gm or kind not in PREPARED_KINDS
        },
        "inputs": _inputs(game, gm),
    }


def _fields(draft: Draft, gm: bool) -> Iterator[dict[str, Any]]:
    game = draft.game
    out_of_reach = _out_of_reach(draft)
    for name, rule in (_offered(game, "pc", gm) | _LIKE_FIELDS).items():
        if name not in out_of_reach:
            on = ["pc"] if name in game.pack.npc else ["pc", "npc"]
            field = _field(game, name, rule, on, gm)
            yield field | {"stat": name in game.pack.stats, "replaceable": rule is USUAL_FIELDS.get(name)}
    for name, rule in _offered(game, "npc", gm).items():
        if name in game.pack.npc:
            yield _field(game, name, rule, ["npc"], gm)
    yield from _shared_fields(game, gm)
    for kind in (*_kinds_to_make(game, gm), *(["side"] if game.pack.races else [])):
        if kind != "npc":
            yield from (_field(game, *each, [kind], gm) for each in _offered(game, kind, gm).items())


def _shared_fields(game: Game, gm: bool) -> Iterator[dict[str, Any]]:
    for name, rule in _offered(game, "table", gm).items():
        field = _field(game, name, rule, ["table"], gm)
        if name in game.pack.settings:
            yield field | {"source": f"settings.{name}", "writable": False}
        else:
            yield field | {"source": f"table.{name}", "writable": field["writable"] and name != "session"}


def _offered(game: Game, kind: str, gm: bool) -> dict[str, FieldRule]:
    left_out = [*_ENGINES_OWN.get(kind, ()), *(_OF_ANY_THING if kind in game.pack.kinds else ())]
    if kind == "pc":
        left_out += ["playbook"] * (not game.pack.playbooks) + ["traits"] * (not game.pack.traits)
    return {
        name: rule
        for name, rule in game.fields[kind].items()
        if name.isidentifier() and name not in left_out and (gm or _players_see(kind, rule))
    }


def _players_see(kind: str, rule: FieldRule) -> bool:
    """A character's secret is known to its own player. Any other is the GM's."""
    return rule.edit != "rules" and (kind == "pc" or not rule.secret)


def _field(game: Game, name: str, rule: FieldRule, on: list[str], gm: bool) -> dict[str, Any]:
    is_playbook = name == "playbook" and "pc" in on
    return {
        "name": name,
        "source": name,
        "label": rule.label,
        "type": rule.type,
        "of": rule.of,
        "values": rule.values,
        "on": on,
        "choices": _playbooks(game) if is_playbook else rule.choices,
        "stat": False,
        "replaceable": False,
        "derived": rule.is_derived,
        "writable": not rule.is_derived and (gm or rule.edit == "player"),
    }


def _out_of_reach(draft: Draft) -> set[str]:
    """The fields of other playbooks and moves, but for those that the draft names already."""
    game, at = draft.game, draft.at
    if not at or at[0] not in ("moves", "traits", "playbooks", "catalogue"):
        return set()
    home = at[:3] if at[0] == "catalogue" else at[:2]
    near = {key for where, key, _ in contents.written_owners(game.pack) if where[: len(home)] == home}
    near |= game.moves.keys() - game.learned
    far = {name for name, owners in game.field_owners.items() if near.isdisjoint(owners)}
    return far - draft.words


def _kinds_to_make(game: Game, gm: bool) -> list[str]:
    return [*game.pack.kinds, "npc", "clock", *(["front"] if gm else [])]


def _playbooks(game: Game) -> Labels:
    return {id: playbook.name for id, playbook in game.pack.playbooks.items()}


def _ids(game: Game, gm: bool) -> dict[str, Labels]:
    pack = game.pack
    procedures = {id: each for id, each in pack.procedures.items() if gm or not each.secret}
    tables = pack.random_tables if gm else {}
    return {
        "move": {id: move.name for id, move in game.moves.items()},
        "stat": {name: stat.label for name, stat in pack.stats.items()},
        "band": dict(_bands(game, BARE)),
        "procedure": {id: procedure.tool or titled(id) for id, procedure in procedures.items()},
        "race": {id: race.name for id, race in pack.races.items()},
        "random table": {id: table.name or titled(id) for id, table in tables.items()},
        "amount": {id: amount.label for id, amount in pack.amounts.items()},
        "playbook": _playbooks(game),
        "trait": {id: trait.name for id, trait in pack.traits.items()},
        "kind": {id: kind.name for id, kind in pack.kinds.items()},
    }


def _move_id(draft: Draft) -> str:
    return str(draft.at[-1]) if isinstance(draft.part, Move) else BARE


def _bands(game: Game, move: str) -> list[tuple[str, str]]:
    return [(band.id, f"{dashed(band.id)} {band.name}".strip()) for band in game.bands(move)]


def _results(draft: Draft) -> list[list[str]]:
    """The bands, then a hit and a miss, and then any range within a band that the draft has, such as 12+."""
    results = dict(_bands(draft.game, _move_id(draft))) | {"hit": "Any hit", "miss": "A miss"}
    for key in (key for model in draft.models for key in getattr(model, "results", ())):
        if parse_span(key):
            results.setdefault(key, dashed(key))
    return [[key, label] for key, label in results.items()]


def _inputs(game: Game, gm: bool) -> dict[str, dict[str, Labels]]:
    scope = Scope(game)

    def asked(owners: Mapping[str, Any]) -> dict[str, Labels]:
        return {id: labels(owner.inputs) for id, owner in owners.items() if owner.inputs}

    def labels(questions: Mapping[str, Question]) -> Labels:
        return {name: question_label(scope, name, question) for name, question in questions.items()}

    return {
        "move": asked(game.moves),
        "procedure": asked({id: each for id, each in game.pack.procedures.items() if gm or not each.secret}),
        "amount": asked(game.pack.amounts),
        "new": {
            kind: {name: rule.label for name, rule in _offered(game, kind, gm).items() if not rule.is_derived}
            for kind in _kinds_to_make(game, gm)
        },
    }
