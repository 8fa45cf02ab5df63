"""An import meets the game that an earlier one made: as the sheet's next version, or as a paste."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial

from tenplus.authoring.editing import Data
from tenplus.authoring.merging import marks, pastes
from tenplus.authoring.merging.joining import Fate, Joining, Merged
from tenplus.authoring.merging.likeness import MAYBE, SURELY, Newcomers, fingerprint_of
from tenplus.authoring.merging.matching import Matching
from tenplus.authoring.merging.namesakes import pair_additions, with_our_ids
from tenplus.authoring.merging.our_words import NewId, in_our_words, in_the_sheets_words, with_new_ids
from tenplus.authoring.merging.pieces import At, Pieces, book_of, is_entry, name_of
from tenplus.authoring.merging.questions import NOTHING, Asker, label_of
from tenplus.authoring.merging.stand_ins import with_old_choices
from tenplus.errors import RequestError
from tenplus.importing import Base
from tenplus.rules.game import Game
from tenplus.rules.loading import build
from tenplus.rules.yaml_io import Document

#: These say which game it is, and a later import has no say in them.
_OWN_KEYS = ("format", "id", "name", "extends")


@dataclass(frozen=True)
class Earlier:
    """What is known of the imports that a game came from."""

    base: Data | None = None
    """All that was imported, as it was read."""
    pasted: Sequence[str] = ()
    """The ids of the moves there that were added to the first sheet."""
    read: Sequence[tuple[str, str]] = ()
    """For a game that kept no base, the fingerprint and name of each move that was read."""
    renamed: Sequence[NewId] = ()
    """The ids that the editor has changed since, in order. Any others are told by their likeness."""
    sheet: Data | None = None
    """The base as the last whole sheet left it, if there have been pastes since."""

    def base_for(self, ours: Data) -> Data:
        """The base under the game's present ids."""
        return with_our_ids(with_new_ids(self.base or {}, self.renamed), ours)

    def sheet_for(self, ours: Data) -> Data:
        return replace(self, base=self.sheet or self.base).base_for(ours)


def merge_import(
    ours: Data,
    new: Data,
    answers: Mapping[str, str] | None = None,
    into: Base | None = None,
    earlier: Earlier | None = None,
    *,
    is_paste: bool = False,
) -> Merged:
    """`ours` is the user's pack as written, and `new` an import's data. Call again to change the answers.

    A paste adds to the game, so only a playbook that it gives again can lose moves by it.
    """
    try:
        return _Import(ours, Asker(answers or {}), earlier or Earlier(), is_paste).merged(new, into)
    except (AttributeError, TypeError, ValueError) as error:
        mend = "The earlier pack has mistakes. Mend those that `tenplus check` lists first."
        raise RequestError(mend, 422) from error


def game_for_paste(game: Data, earlier: Earlier, new: Data, text: str) -> Data | None:
    """The game to read a paste's `text` into once more, if reading it into the game as it is will not do.

    What the user has renamed would be read as new, and a playbook pasted again as inherited.
    """
    named = in_the_sheets_words(game, earlier.base_for(game), text) if earlier.base else game
    return pastes.without_earlier_paste(named, new) or (None if named is game else named)


class _Import:
    def __init__(self, ours: Data, asker: Asker, earlier: Earlier, is_paste: bool) -> None:
        self.ours, self.asker, self.earlier, self.is_paste = ours, asker, earlier, is_paste
        self.mine = Pieces.of(ours)
        self.fates: dict[str, Fate] = {}
        self.removed_stats: list[At] = []

    def merged(self, new: Data, into: Base | None) -> Merged:
        new = {key: self.ours[key] for key in _OWN_KEYS if key in self.ours} | {
            key: value for key, value in new.items() if key not in _OWN_KEYS
        }
        known, pasted = self._known(new)
        new = pastes.rehomed(new, known)
        if self.is_paste and self.earlier.base:
            new = pastes.without_old_bands(new, known, self.mine)
        matching = self._matching(new, known, pasted)
        matching.follow_names(self.mine)
        known = matching.other
        covered = pastes.covered(matching, pasted, is_paste=self.is_paste)
        self._ask_about_moves(matching, [id for id in covered if id in matching.moves.free])
        relabelled = self._ask_about_stats(matching, covered)
        new = pair_additions(matching, self.mine, self.asker, keep_both=False).given_to(new)
        if self.is_paste:
            new = pastes.with_their_places(new, matching)

        base = marks.filled_in(known, self.ours, new) if self.earlier.base is None else known
        base.parts |= {at: known.parts[at] for at in relabelled}
        before, worded = deepcopy(base), new
        if self.earlier.base:
            new = self._with_our_choices(known, new)
            known_worded, worded = in_our_words(known.pack(), self.ours, new)
            base = Pieces.of(known_worded)
        theirs = Pieces.of(worded)
        _agree_on_names(base, self.mine, theirs)
        arrivals = theirs.moves.keys() - known.moves.keys()
        # Without a base to tell who reordered what, the user's order stands.
        order = before.pack() if self.earlier.base and not self.is_paste else new
        merged = self._joining(base, theirs).join((order, self.ours, new), partial(_load, into=into))

        asked = (question.id.partition(":") for question in merged.questions)
        still_open = {id for kind, _, id in asked if f"{kind}:{id}" not in self.asker.answers}
        next_base = pastes.next_base(before, Pieces.of(new), covered, still_open, is_paste=self.is_paste)
        pasted = pasted | arrivals if self.is_paste else pasted - theirs.moves.keys()
        # A paste tells nothing of the sheet that came before it, for which the marks must go on standing in.
        if self.is_paste and self.earlier.base is None and known.moves:
            next_base = {}
        sheet = self.earlier.sheet_for(self.ours) if self.is_paste and self.earlier.base else {}
        return replace(merged, base=next_base, pasted=tuple(sorted(pasted)), sheet=sheet)

    def _known(self, new: Data) -> tuple[Pieces, set[str]]:
        """What was imported before, under the game's present ids, and which of its moves were pasted."""
        earlier = self.earlier
        if earlier.base is None:
            return marks.outline_of_base(self.ours, dict.fromkeys(earlier.read), new), set()
        known = Pieces.of(earlier.base_for(self.ours))
        now = dict(zip(Pieces.of(earlier.base).moves, known.moves, strict=True))
        pasted = {now[id] for id in earlier.pasted if id in now}
        # A move that came some other way is its own base, so long as it is as its importer wrote it.
        for id, move in self.mine.moves.items():
            if id not in known.moves and not marks.is_edited(move):
                known.take(id, self.mine)
                pasted.add(id)
        return known, pasted

    def _matching(self, new: Data, known: Pieces, pasted: set[str]) -> Matching:
        """A new version of nothing but what was pasted is a paste too."""
        matching = Matching(Pieces.of(new), known, books_by_moves=not self.is_paste)
        paired = set(matching.moves.found.values())
        self.is_paste |= bool(paired) and paired <= pasted and not pasted >= known.moves.keys()
        if self.is_paste or not self.earlier.sheet:
            return matching
        sheet = Pieces.of(self.earlier.sheet_for(self.ours))
        return Matching(Pieces.of(new), pastes.before_pastes(known, sheet, pasted))

    def _with_our_choices(self, known: Pieces, new: Data) -> Data:
        """Only a whole game shows where a choice is used, so a paste is laid over the earlier sheet."""
        if not self.is_paste:
            return with_old_choices(known.pack(), new, self.asker)
        paste = Pieces.of(new)
        laid = Pieces(known.moves | paste.moves, known.homes | paste.homes, known.parts | paste.parts)
        whole = Pieces.of(with_old_choices(known.pack(), laid.pack(), self.asker))
        paste.moves = {id: whole.moves[id] for id in paste.moves}
        paste.parts = {at: whole.parts.get(at, part) for at, part in paste.parts.items()}
        return new if paste == Pieces.of(new) else paste.pack(new, new, new)

    def _ask_about_moves(self, matching: Matching, gone: list[str]) -> None:
        """A new name is the default only for a move that is surely the same, in the same place."""
        theirs, base = matching.one, matching.other
        newcomers = Newcomers({id: theirs.moves[id] for id in matching.moves.left})
        likest = {id: newcomers.most_like(base.moves[id])[1] for id in gone}
        for id in sorted(gone, key=lambda id: -likest[id]):
            like, score = newcomers.most_like(base.moves[id])
            is_sure = score >= SURELY and matching.placed(theirs.homes[like]) == base.homes[id]
            if id in self.mine.moves:
                self.fates[id] = self._gone_move(id, matching, like if score >= MAYBE else "", is_sure)
            if self.fates.get(id) == "renamed" or (is_sure and id not in self.mine.moves):
                matching.moves.add(like, id)
                del newcomers.moves[like]

    def _gone_move(self, id: str, matching: Matching, like: str, is_sure: bool) -> Fate:
        move, theirs = self.mine.moves[id], matching.one
        was = name_of(matching.other.moves[id])
        own_name = f", which you call “{name_of(move)}”" if was != name_of(move) else ""
        choices, shown = {"keep": "Keep it", "remove": "Remove it"}, NOTHING
        if like:
            now = name_of(theirs.moves[like])
            renaming = {
                "rename": f"It is {now}, under my name for it" if own_name else f"It is now called {now}"
            }
            choices = renaming | choices if is_sure else choices | renaming
            shown = (*theirs.homes[like], like), theirs.moves[like]
        text = f"The sheet no longer has “{was}”{own_name}."
        answer = self.asker.ask(f"move:{id}", text, choices, ((*self.mine.homes[id], id), move), shown)
        fates: dict[str, Fate] = {"rename": "renamed", "keep": "kept", "remove": "removed"}
        return fates[answer]

    def _ask_about_stats(self, matching: Matching, covered: list[str]) -> list[At]:
        """A renamed stat keeps its id, so that characters keep their numbers. Returns those renamed."""
        if self.is_paste:
            return []
        base, renamed = matching.other, []
        rolled = {stat for id in covered for stat in pastes.stats_rolled(base.moves[id])}
        likely = {old: new for new, old in matching.named_in_place()}
        for at in list(matching.entries.free):
            if at in likely and (at not in self.mine.parts or _is_own_renaming(matching, at)):
                matching.entries.add(likely[at], at)
            elif at[0] == "stats" and at[1] in rolled and at in self.mine.parts:
                renamed += self._gone_stat(matching, at, likely.get(at))
        return renamed

    def _gone_stat(self, matching: Matching, at: At, likely: At | None) -> list[At]:
        labels = {new: name_of(matching.one.parts[new]) for new in matching.entries.left if new[0] == "stats"}
        renamings = {f"rename:{new[1]}": f"It is now called {label}" for new, label in labels.items()}
        first = {f"rename:{likely[1]}": ""} if likely in labels and likely else {}
        choices = first | {"keep": "Keep it"} | renamings | {"remove": "Remove it"}
        text = f"The sheet no longer rolls {label_of(at, self.mine)}."
        answer = self.asker.ask(f"stat:{at[1]}", text, choices, NOTHING, NOTHING)
        if answer == "remove":
            self.removed_stats.append(at)
        if answer not in renamings:
            return []
        matching.entries.add(("stats", answer.partition(":")[2]), at)
        return [at]

    def _joining(self, base: Pieces, theirs: Pieces) -> Joining:
        """What has left the sheet counts as the user's own from now on, unless they have removed it."""
        joining = Joining(base, self.mine, theirs, self.asker, self.fates)
        books, bands = theirs.books(), base.parts.get(("bands",))
        for id in base.moves.keys() - theirs.moves.keys():
            base.drop(id)
        for at in base.parts.keys() - theirs.parts.keys():
            # Characters and other moves may use a field, a thing or a playbook.
            if self.is_paste or is_entry(at) or (book_of(at) and book_of(at) not in books):
                del base.parts[at]
        if self.is_paste:
            pastes.lay_over(base, self.mine, theirs)
            if bands and self.earlier.base and ("bands",) not in theirs.parts:
                base.parts[("bands",)] = theirs.parts[("bands",)] = bands
        return self._with_answers(joining)

    def _with_answers(self, joining: Joining) -> Joining:
        base, theirs = joining.base, joining.theirs
        for id in [id for id, fate in self.fates.items() if fate == "removed"]:
            self.mine.drop(id)
            joining.refused.add(id)
        for id in [id for id, fate in self.fates.items() if fate == "renamed"]:
            # The name has been asked about, so it is no change of the sheet's to ask about again.
            name = {"name": theirs.moves[id]["name"]}
            if name_of(self.mine.moves[id]) == name_of(base.moves[id]):
                self.mine.moves[id] = self.mine.moves[id] | name
            else:
                del self.fates[id]
            base.moves[id] = base.moves[id] | name
        for at in self.removed_stats:
            del self.mine.parts[at]
            joining.refused.add(at[1])
        return joining


def _agree_on_names(base: Pieces, ours: Pieces, theirs: Pieces) -> None:
    """The user's name for a move is no change to its rule, so no answer about the rule undoes it."""
    for id in base.moves.keys() & ours.moves.keys() & theirs.moves.keys():
        was, mine = name_of(base.moves[id]), name_of(ours.moves[id])
        if mine and mine != was == name_of(theirs.moves[id]):
            for side in (base, theirs):
                side.moves[id] = side.moves[id] | {"name": mine}


def _is_own_renaming(matching: Matching, at: At) -> bool:
    """Whether the moves that roll a stat are as they were, so that its new id is the user's doing."""
    pairs = [
        (matching.one.moves[new], matching.other.moves[old]) for new, old in matching.moves.found.items()
    ]
    users = [(new, old) for new, old in pairs if at[-1] in pastes.stats_rolled(old)]
    return bool(users) and all(fingerprint_of(new) == fingerprint_of(old) for new, old in users)


def _load(data: Data, into: Base | None) -> Game:
    return build(
        Document(data, "pack"), lambda name, _: Document(into.data, name) if into else None, warn=False
    )[0]
