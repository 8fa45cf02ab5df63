"""All that a report needs to know of a game, to name and order what was counted."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from tenplus.analysis.lineage import Keys, Lineage
from tenplus.analysis.naming import move_title, owner_title
from tenplus.analysis.players_half import gm_only_parts, part_of, played_steps
from tenplus.analysis.policy import can_be_made
from tenplus.analysis.tally import tracks
from tenplus.rules.bands import Band
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import BARE, Game
from tenplus.rules.reference import unfilled
from tenplus.rules.steps import Make


@dataclass(frozen=True)
class MoveEntry:
    name: str
    bands: tuple[Band, ...]
    can_be_made: bool = False
    is_set_off: bool = False  # some step makes it
    # The rest is only for a legend of several versions.
    former_bands: tuple[Band, ...] = ()
    former_names: tuple[str, ...] = ()
    removed: bool = False
    mixed: bool = False

    def with_earlier(self, earlier: "MoveEntry") -> "MoveEntry":
        known = {(band.id, band.grade) for band in self.bands + self.former_bands}
        bands = tuple(band for band in earlier.bands if (band.id, band.grade) not in known)
        names = () if earlier.name in (self.name, *self.former_names) else (earlier.name,)
        if not (bands or names):
            return self
        return replace(self, former_bands=self.former_bands + bands, former_names=self.former_names + names)


@dataclass(frozen=True)
class TriggerEntry:
    name: str
    is_everyones: bool


@dataclass(frozen=True)
class OptionEntry:
    owner: str
    text: str
    is_the_gms: bool


@dataclass
class Legend:
    """Each part is listed under the key that tallies use for it."""

    game: str
    name: str
    revision: str
    moves: dict[str, MoveEntry]
    labels: dict[tuple[str, str], str]  # of fields, by kind of sheet and key
    tracks: dict[str, FieldRule]
    triggers: dict[str, TriggerEntry]
    options: dict[str, OptionEntry]

    @classmethod
    def of(cls, game: Game, keys: Keys | None = None) -> Self:
        """Without `keys`, each part is listed under its id."""
        keys = keys or Lineage().follow(game)
        labels = {
            (kind, keys.fields[kind][name]): rule.label
            for kind, rules in game.fields.items()
            for name, rule in rules.items()
        }
        triggers = {
            keys.triggers[id]: TriggerEntry(f"The “{id.rpartition('.')[2]}” trigger", owner is None)
            for id, (owner, _) in game.triggers.items()
        }
        return cls(
            game=game.id,
            name=game.name,
            revision=game.revision,
            moves=_moves(game, keys),
            labels=labels,
            tracks={keys.fields["pc"][name]: rule for name, rule in tracks(game).items()},
            triggers=triggers,
            options=_options(game, keys),
        )

    def add_earlier(self, earlier: "Legend", *, played: bool) -> None:
        """Take in what an earlier version had. What has gone since is reported only if it was used."""
        for key, move in earlier.moves.items():
            if key not in self.moves:
                self.moves[key] = MoveEntry(move.name, move.bands, removed=True)
            elif played:
                self.moves[key] = self.moves[key].with_earlier(move)
        self.labels = earlier.labels | self.labels
        for key, rule in earlier.tracks.items():
            self.tracks.setdefault(key, rule)
        for key, trigger in earlier.triggers.items():
            self.triggers.setdefault(key, replace(trigger, is_everyones=False))

    def mark_mixed(self, keys: Iterable[str]) -> None:
        for key in keys:
            self.moves[key] = replace(self.moves[key], mixed=True)


def _moves(game: Game, keys: Keys) -> dict[str, MoveEntry]:
    set_off = {step.make for step in played_steps(game) if isinstance(step, Make)}
    moves = {
        keys.moves[id]: MoveEntry(move_title(game, id), game.bands(id), can_be_made(game, id), id in set_off)
        for id in game.moves
    }
    return moves | {BARE: MoveEntry("Plain rolls", game.bands())}


def _options(game: Game, keys: Keys) -> dict[str, OptionEntry]:
    the_gms = gm_only_parts(game)
    return {
        keys.options[address]: OptionEntry(
            owner_title(game, address), unfilled(option.text), part_of(address) in the_gms
        )
        for address, option in game.options.items()
    }
