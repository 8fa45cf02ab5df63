"""All that a move does, in the order in which a book would tell it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from tenplus.rules.expressions import names_in
from tenplus.rules.moves import RollRule
from tenplus.rules.steps import Step
from tenplus.rules.wording.cases import Case
from tenplus.rules.wording.changes import change_pieces, modifier_pieces, rolled_with, trigger_pieces
from tenplus.rules.wording.marks import SPENDING
from tenplus.rules.wording.paragraphs import Piece, paragraphs
from tenplus.rules.wording.prose import Marks, Prose
from tenplus.rules.wording.scope import Scope
from tenplus.rules.wording.setting import Setting
from tenplus.rules.wording.telling import Teller, all_said_in, said_in
from tenplus.rules.wording.tokens import any_of

#: A value may be noted from another, and that from a third. Each telling reaches one further back.
_MOST_TELLINGS = 5


@dataclass(frozen=True)
class Passage:
    """What one band says, or with no `band` the rest of the move. A band has one for each of its cases."""

    band: str
    text: str
    options: tuple[str, ...]
    offers: tuple[str, ...] = ()  # the buttons that it may put on the card


def passages_of(scope: Scope, id: str, prose: Prose) -> list[Passage]:
    """`prose` is what the move says apart from its steps."""
    move = scope.game.moves[id]
    teller = Teller(move, move.trigger)
    for _ in range(_MOST_TELLINGS):
        wanted = scope.names & teller.wanted
        passages = _Passages(teller, Setting(scope, prose), id).told()
        if scope.names & teller.wanted == wanted:
            break
    return passages


class _Passages:
    def __init__(self, teller: Teller, setting: Setting, id: str) -> None:
        self.teller = teller
        self.move = move = setting.scope.game.moves[id]
        self.bands = setting.scope.game.bands(id)
        self.in_results = setting
        self.setting = replace(setting, summary=Prose([move.text]) or None)
        # Steps that follow any result are often told under the results, or in the options.
        options = [option.text for option in move.options.values()]
        self.said = all_said_in([move.do, move.results, move.after])
        self.anywhere = self.setting.beside(*self.said, *options)

    def told(self) -> list[Passage]:
        blocks = [("", self._before()), *self._results(), ("", self._after()), ("", self._spending())]
        # The move's own list goes under the last block that picks from it.
        picking = [n for n, (_, pieces) in enumerate(blocks) if any(p.picks_from_move for p in pieces)]
        options = Piece(options=self.teller.options(self.setting, self.move.options))
        blocks.insert(max(picking, default=len(self.move.results)) + 1, ("", [options]))
        blocks += [("", pieces) for pieces in self._standing()]
        told = [(band, each) for band, pieces in blocks for each in paragraphs(pieces)]
        passages = [Passage(band, each.text, each.options, each.offers) for band, each in told]
        # Two changes may bring the same list, one for a hit and one for a miss.
        return [passage for passage, _ in groupby(passages)]

    def _before(self) -> list[Piece]:
        # The questions of a list are shown with the ways to roll.
        asked = {name: question for name, question in self.move.inputs.items() if not question.questions}
        pieces = [*self.teller.questions(self.anywhere, asked, "you")]
        pieces += self.teller.block(self.setting, self.move.do)
        roll = self.move.roll or RollRule()
        for boost in roll.modifiers:
            if boost is rolled_with(roll) and any_of(boost.label) <= any_of(*names_in(boost.plus)):
                continue  # "roll +Bond" has said it
            pieces += modifier_pieces(self.teller, self.setting.beside(*said_in(self.move.do)), boost)
        return pieces

    def _results(self) -> Iterator[tuple[str, list[Piece]]]:
        for band, steps in self.move.results.items():
            said = self.said if band == "hit" else self._said_with(band)
            yield band, self.teller.block(self.in_results.beside(*said), steps)

    def _said_with(self, band: str) -> list[str]:
        """What is said on a hit is said of a 10+ too."""
        results = self.move.results
        misses = ("miss", *(each.id for each in self.bands if each.grade == "miss"))
        shared: list[Step] = results.get("miss" if band in misses else "hit", [])
        return said_in([*self.move.do, *shared, *self.move.after])

    def _after(self) -> list[Piece]:
        pieces = self.teller.block(self.anywhere, self.move.after)
        if Prose(all_said_in(self.move.after)).says(Marks((any_of("result afterwards regardless"),))):
            return pieces
        return _opened("whatever the result" if self.move.roll else "afterwards", pieces)

    def _spending(self) -> list[Piece]:
        name, pieces = self.move.hold_name, self.teller.block(self.setting, self.move.spend)
        own_words = Prose(said_in(self.move.spend), english=self.setting.prose.english)
        if own_words.says(Marks(english=(SPENDING | any_of("hold", name),))):
            return pieces
        return _opened(f"when you spend 1 {name}", pieces)

    def _standing(self) -> Iterator[list[Piece]]:
        teller, move = self.teller, self.move
        # All of such a move may be in its trigger: "When you hide, roll +Wits instead".
        setting = self.anywhere.beside(move.trigger)
        yield from (list(change_pieces(teller, setting, change)) for change in move.changes)
        yield from (trigger_pieces(teller, setting, trigger) for trigger in move.triggers.values())
        yield _opened("when you gain this move", teller.block(setting, move.when_learned))


def _opened(words: str, pieces: list[Piece]) -> list[Piece]:
    case = Case(words)
    return [replace(piece, cases=(case, *piece.cases)) for piece in pieces]
