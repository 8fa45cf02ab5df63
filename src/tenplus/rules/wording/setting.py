"""What surrounds a step as it is told."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tenplus.rules.expressions import Expression
from tenplus.rules.wording.cases import Case, case_of
from tenplus.rules.wording.marks import ONLY_SOMETIMES
from tenplus.rules.wording.prose import Marks, Prose
from tenplus.rules.wording.scope import Scope


@dataclass(frozen=True)
class Setting:
    """Where some steps stand: among which names, beside which words, and under which conditions."""

    scope: Scope
    prose: Prose
    cases: tuple[Case, ...] = ()
    #: The move's text, where the steps only act it out. What they say on the card may then be left out.
    summary: Prose | None = None
    in_a_procedure: bool = False

    def beside(self, *texts: str) -> "Setting":
        return replace(self, prose=Prose(texts, self.prose))

    def under(self, case: Case) -> "Setting":
        return replace(self, cases=(*self.cases, case))

    def only_if(self, source: Expression, *, holds: bool = True, over: Sequence[str] = ()) -> "Setting":
        """`over` is what the author says under the condition."""
        if source is True:
            return self
        return self.under(case_of(self.scope, self.prose, source, holds=holds, over=over[0] if over else ""))

    @property
    def leaves_out_a_test(self) -> bool:
        return any(case.is_left_out for case in self.cases)

    def says(self, ways: Sequence[Marks]) -> bool:
        """Whether the prose says a rule, and that it holds only sometimes if that is so."""
        if self.leaves_out_a_test:
            return False
        more = [ONLY_SOMETIMES] if any(case.needs_saying for case in self.cases) else []
        return self.prose.says(*(marks.along_with(*more) for marks in ways))

    def sums_up(self, text: str) -> bool:
        return bool(self.cases and self.summary and self.summary.has_the_gist_of(text))
