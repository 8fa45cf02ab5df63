"""Making a character by the game's rules, one question after another.

Each answer goes on the sheet before the next question is worked out, so questions can read the character so
far. The form for a new character runs the same interview on a scratch copy of the table.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, TypeAlias

from tenplus.engine import limits
from tenplus.engine.actions import creation_form
from tenplus.engine.actions.entering import enter
from tenplus.engine.actions.field_input import entry_key, typed_value
from tenplus.engine.commands import Refused, Reply
from tenplus.engine.expressions.built_ins import MOVE
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import first, items, matching, number, typed_text
from tenplus.engine.phrases import phrase
from tenplus.engine.records import SOMEONE, Scalar, Scope, Sheet, Value
from tenplus.engine.steps.effects import set_field
from tenplus.engine.steps.keeping import keep_answers
from tenplus.engine.steps.questions import answers_itself, shown
from tenplus.engine.steps.replies import understood
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import NEW, Work
from tenplus.engine.view_types import QuestionView
from tenplus.rules.playbooks import Playbook
from tenplus.rules.questions import Question

#: Where a question comes from. "own" is for moves and Traits that are written in.
Source: TypeAlias = Literal["playbook", "stats", "picks", "looks", "game", "book", "move", "own"]

#: The name under which a problem with the stats as a whole is kept.
STATS = "$stats"


@dataclass(frozen=True, slots=True)
class Asked:
    view: QuestionView
    value: Value
    source: Source
    move: str = ""  # the move that asks it
    question: Question | None = None  # as the pack has it


class Interview:
    """With `strict`, a bad or missing answer is refused. Otherwise it is noted in `problems`."""

    def __init__(self, work: Work, blank: Sheet, replies: Mapping[str, Reply], *, strict: bool) -> None:
        self._work = work
        self._blank = blank
        self._replies = replies
        self._strict = strict
        self._taken: dict[str, tuple[Question, Value]] = {}
        self._built_in_names = {"playbook", "moves", "traits", *creation_form.stat_fields(work.game)}
        self._scopes_of_moves: dict[str, Scope] = {}
        self.asked: list[Asked] = []
        self.problems: dict[str, str] = {}
        self.playbook: str | None = None
        #: The stats that the player sets. There are none where the playbook has its own.
        self.stat_questions: tuple[QuestionView, ...] = ()
        self.stats: dict[str, int] = {}

    @property
    def book(self) -> Playbook | None:
        return self._work.game.pack.playbooks.get(self.playbook or "")

    def conduct(self) -> None:
        """Put the character on the table, and queue the pack's steps for a new one."""
        work, pack = self._work, self._work.game.pack
        thread = self._begin_sheet()
        picks = creation_form.pick_question(self._reader(thread.scope), self.book)
        if picks and picks.choices:
            self._ask_for_moves(thread, picks, "picks")
        own = self.book.ask if self.book else {}
        if self.book:
            self._ask_all(thread, creation_form.look_questions(self.book), "looks")
        self._ask_all(
            thread, {name: one for name, one in pack.creation.ask.items() if name not in own}, "game"
        )
        self._ask_all(thread, own, "book")
        self._ask_what_moves_ask(thread)
        if not (picks and picks.choices):
            self._ask_for_moves(thread, picks or creation_form.OWN_MOVES, "own")
        if pack.traits:
            self._ask_for_moves(thread, creation_form.OWN_TRAITS, "own")
        self._ask_what_moves_ask(thread)
        if self._strict:
            self._refuse_unasked()
        # Moves have asked their questions, and what a character starts with sets off no trigger.
        work.spawned[:] = [each for each in work.spawned if each.cursors[-1].block.startswith("advance/")]
        work.spawned.append(self._closing_steps(thread))

    # The playbook and the stats

    def _begin_sheet(self) -> Thread:
        work = self._work
        written = first(self._ask(creation_form.playbook_question(work.reader()), "playbook")) or ""
        self.playbook = matching(written, work.game.pack.playbooks)
        given: dict[str, object] = {"playbook": written} if written else {}
        if book := self.book:
            for field, value in book.values.items():
                is_lone_item = work.game.fields["pc"][field].is_collection and isinstance(value, str)
                given[field] = [value] if is_lone_item else value
            listed = given.get("moves")
            starting = [id for id, move in book.moves.items() if move.starting]
            given["moves"] = [*starting, *listed] if isinstance(listed, list) else starting
        self.stats = self._stat_line(book) if book and book.stats else self._stats_by_rule()
        return enter(work, self._blank, given | self.stats, phrase("sheet.entered", name=self._blank.name))

    def _stat_line(self, book: Playbook) -> dict[str, int]:
        game, chosen = self._work.game, 1
        if len(book.stats) > 1:
            chosen = int(first(self._ask(creation_form.stat_line_question(game, book), "stats")) or 1)
        line = book.stats[chosen - 1]
        for name in creation_form.stat_fields(game):
            if self._strict and self._replies.get(name) and self._replies[name] != line.get(name):
                raise Refused(
                    f"{book.name} has its own stats: {creation_form.stat_line_in_words(game, line)}."
                )
        return dict(line)

    def _stats_by_rule(self) -> dict[str, int]:
        reader = self._work.reader()
        self.stat_questions = creation_form.stat_questions(reader, self.book)
        stats = {view.name: number(view.default) for view in self.stat_questions}
        with self._noting(STATS):
            for view in self.stat_questions:
                stats[view.name] = number(understood(view, self._replies.get(view.name)))
            creation_form.check_stats(reader, stats, self.book)
        return stats

    # The other questions

    def _ask_for_moves(self, thread: Thread, view: QuestionView, source: Source) -> None:
        work = self._work
        rule = work.game.fields["pc"][view.name]
        for move in items(self._ask(view, source)):
            set_field(work, thread, thread.them, view.name, entry_key(work, self._blank, rule, move), True)

    def _ask_what_moves_ask(self, thread: Thread) -> None:
        """An answer may give a move, which then has its turn too."""
        while move := next((id for id in self._moves() if id not in self._scopes_of_moves), None):
            scope = Scope(thread.scope.play, thread.values_for(thread.them, None) | {MOVE: move})
            self._scopes_of_moves[move] = scope
            self._ask_all(Thread(scope), self._work.game.moves[move].ask, "move", move)

    def _moves(self) -> list[str]:
        sheet = self._work.state.sheets[self._blank.id]
        return [
            id for id in (*sheet.entries("moves"), *sheet.entries("traits")) if id in self._work.game.moves
        ]

    def _ask_all(
        self, thread: Thread, questions: Mapping[str, Question], source: Source, move: str = ""
    ) -> None:
        """Put each answer among the thread's values, and on the sheet."""
        values, answered_instead = thread.scope.values, False
        for name, question in questions.items():
            earlier, answer = self._taken.get(name, (None, None))
            if earlier == question:
                values[name] = answer
                continue
            # A different question whose name is in use is answered as "MOVE/NAME".
            is_in_use = earlier is not None or (source != "game" and name in self._built_in_names)
            known_as = f"{move or source}/{name}" if is_in_use else name
            view = None if answered_instead else shown(self._reader(thread.scope), known_as, question)
            values[name] = None
            if view is None:
                continue
            if answers_itself(question, view):
                values[name] = view.choices[0].id
            else:
                values[name] = self._ask(view, source, move, question)
            self._taken[known_as] = (question, values[name])
            answered_instead = view.instead and bool(values[name])
            with self._noting(known_as):
                self._keep(thread, name, question, source)

    def _keep(self, thread: Thread, name: str, question: Question, source: Source) -> None:
        work, answer = self._work, thread.scope.values[name]
        rule = work.game.fields["pc"].get(name)
        is_plain = source == "game" and not (question.into or question.gives)
        if not is_plain or rule is None or rule.is_derived or answer is None:
            keep_answers(work, thread, {name: question})
        # The game's own questions keep a choice's id, not its words, as the pack's rules may test for it.
        elif rule.is_collection:
            for item in items(answer):
                key = item if item in work.state.sheets and rule.holds_things else None
                key = key or entry_key(work, self._blank, rule, item)
                set_field(work, thread, thread.them, name, key, typed_value(work, rule, None))
        elif isinstance(answer, tuple):
            keep_answers(work, thread, {name: question})
        else:
            set_field(work, thread, thread.them, name, None, typed_value(work, rule, answer))

    def _reader(self, scope: Scope) -> Reader:
        """A reader for which the new character is not yet one of the group."""
        reader = self._work.reader(scope.values)
        others = {
            group: tuple(id for id in reader.items(group) if id != self._blank.id)
            for group in ("pcs", "everyone")
        }
        return reader.with_values(others)

    def _ask(
        self, view: QuestionView, source: Source, move: str = "", question: Question | None = None
    ) -> Value:
        value: Value = None
        with self._noting(view.name):
            reply = self._replies.get(view.name)
            if view.people:
                value = self._people(view, reply)
            elif reply and question and (field := self._long_field(view.name, question)):
                value = self._long_answer(view, reply, field)
            else:
                value = understood(view, reply)
        self.asked.append(Asked(view, value, source, move, question))
        return value

    def _long_field(self, name: str, question: Question) -> str | None:
        """The long text field in which a written answer is kept, if it is kept in one."""
        field = question.into or name
        rule = self._work.game.fields["pc"].get(field)
        return field if question.kind == "text" and rule and rule.long else None

    def _long_answer(self, view: QuestionView, reply: Reply, field: str) -> str:
        """It may run to paragraphs, as long as it fits in its field with the answers before it."""
        text = typed_text(reply, f"“{view.label}”", long=True)
        earlier = str(self._work.state.sheets[self._blank.id].values.get(field, ""))
        if len(f"{earlier}\n{view.label}: {text}") > limits.LONG_TEXT:
            label = self._work.game.fields["pc"][field].label
            raise Refused(f"{label} can hold at most {limits.LONG_TEXT:,} characters in all.")
        return text

    def _people(self, view: QuestionView, reply: Reply) -> Value:
        """The ids of the people in a reply. A name that nobody has makes an NPC."""

        def person(item: Scalar | None) -> Scalar | None:
            if not isinstance(item, str) or item in ("", SOMEONE):
                return item
            sheet = self._work.find(item)
            return sheet.id if sheet else NEW + item.removeprefix(NEW)

        value = understood(
            view, [person(item) for item in reply] if isinstance(reply, list) else person(reply)
        )
        people = tuple(dict.fromkeys(self._work.person(item, play=0) for item in items(value)))
        return people if view.kind == "some-of" else first(people)

    @contextmanager
    def _noting(self, name: str) -> Iterator[None]:
        try:
            yield
        except Refused as refused:
            if self._strict:
                raise
            self.problems.setdefault(name, refused.refusal.reason)

    # The end

    def _refuse_unasked(self) -> None:
        known = {*self._taken, *creation_form.stat_fields(self._work.game)}
        known.update(asked.view.name for asked in self.asked)
        if self.book and len(self.book.stats) == 1:
            known.add("stat_line")
        for name, reply in self._replies.items():
            if reply and name not in known:
                raise Refused(f"Character creation does not ask for “{name[:40]}”.")

    def _closing_steps(self, thread: Thread) -> Thread:
        """What the moves do on being learned, then the game's steps, then the playbook's."""
        closing = Thread(thread.scope, (), "creation", *([f"playbook/{self.playbook}"] if self.book else []))
        for move in reversed(self._moves()):
            if self._work.game.moves[move].when_learned:
                closing.enter(f"move/{move}/learned", scope=self._scopes_of_moves[move])
        return closing
