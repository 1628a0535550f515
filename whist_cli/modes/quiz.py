"""Asking one question after another: all that lessons and drills have in common."""

from collections.abc import Iterable

from whist_cli.coach import review_text as tutor_text
from whist_cli.coach.commentary import Commentary
from whist_cli.course.fact_questions import Winner
from whist_cli.course.play_questions import BestCard
from whist_cli.course.questions import Question
from whist_cli.modes.mode import Command, Lines, Mode, Output, Sitting, Speaker
from whist_cli.modes.table.explainer import with_new_words
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import names_cards
from whist_cli.tutor import reference
from whist_cli.tutor.glossary import TERMS
from whist_cli.words.errors import did_you_mean
from whist_cli.words.play import view_shown
from whist_cli.words.render import Voice
from whist_cli.words.sentence import BLANK, Sentence, say


class Quiz(Mode):
    def __init__(self, sitting: Sitting, commentary: Commentary) -> None:
        super().__init__(sitting)
        self.commentary = commentary
        self.question: Question | None = None
        self.answered: Question | None = None  # the one before, until the learner starts on this one
        self.hints = self.misses = 0

    def solved(self) -> Iterable[Output]:
        """Store that the question has been answered."""
        raise NotImplementedError

    def go_on(self) -> Iterable[Output]:
        raise NotImplementedError

    def no_question(self) -> WhistError:
        raise NotImplementedError

    def ask(self, question: Question) -> Lines:
        self.question, self.hints, self.misses = question, 0, 0
        self.voice = Voice(question.view.seat) if question.view else self.voice
        yield from self._show("")

    def _asking(self) -> Question:
        if self.question is None:
            raise self.no_question()
        return self.question

    def _show(self, _: str) -> Lines:
        question = self._asking()
        if question.view:
            yield from view_shown(question.view, question.hidden, with_last_winner=not isinstance(question, Winner))
        yield question.prompt

    def other(self, text: str) -> Lines:
        question = self._asking()
        try:
            reply = question.mark(text, self.commentary)
        except WhistError:
            if close := did_you_mean(text.split()[0], self.commands):
                raise WhistError("{} is not an answer or a command. {}", quoted(text), close) from None
            raise
        opening = reply.opening if reply.opening is not None else "Right." if reply.right else "Not quite."
        line = (say("{:good}" if reply.right else "{}", opening) if opening else BLANK) + reply.text
        self.answered = question if reply.right else None
        if reply.right:
            yield from self.solved()
            yield from self.commentary.glossed(line.indented())
            yield from self.go_on()
        else:
            self.misses += 1
            again = say("Try again, or ask for a `hint`." if self.misses == 2 else "Try again.")
            yield from self.commentary.glossed((line + again).indented())

    def other_words(self) -> Iterable[str]:
        return self.question.completions() if self.question else ()

    def typing_help(self) -> Sentence:
        return say("Type your answer. A card is its rank and its suit's first letter: QS, 10h.")

    def own_commands(self) -> list[Command]:
        return [
            Command("hint", "A nudge; ask again for the answer", self._hint),
            Command(
                "explain [WHAT]",
                "The answer, and why. WHAT is a word, a card, or `last` for the question before",
                self._explain,
                lambda: ["last", *TERMS],
            ),
            Command("again", "Show the question again", self._show),
            Command("tips", "Show the strategy tips", lambda _: reference.tips()),
            Command("rules", "Show the rules", lambda _: reference.rules()),
        ]

    def _hint(self, _: str) -> Lines:
        question = self._asking()
        self.hints += 1
        text = question.first_hint() if self.hints == 1 else question.solution(self.commentary)
        yield from self.commentary.glossed(text.indented())

    def _explain(self, text: str) -> Lines:
        question = self.answered if text.lower() == "last" or not self.question else self.question
        if text and text.lower() != "last" and not names_cards(text):
            yield reference.meaning(text)
            return
        if question is None:
            raise WhistError(
                "There is no question to explain. `explain WORD` gives the meaning of a word, such as `explain trick`."
            )
        if question is self.question and not (self.misses or self.hints):
            # Before any attempt, nothing may give the answer away.
            yield from self._hint("")
            yield say("(`explain` again for the answer and why, or `explain WORD` for a word.)").indented()
            return
        if question is self.question:
            self.hints += 2
        yield from self._reasons(question, text if names_cards(text) else "")

    def _reasons(self, question: Question, card: str) -> Lines:
        if question.view:
            yield Speaker(Voice(question.view.seat))
        if isinstance(question, BestCard):
            evaluation, chosen = (
                self.commentary.advisor.evaluate(question.view),
                question.view.read(card or question.answer),
            )
            blocks = list(tutor_text.choice(evaluation, chosen, self.commentary.said))
            yield from with_new_words(blocks, self.commentary)
        else:
            reason = question.mark(card, self.commentary).text if card else question.solution(self.commentary)
            yield from self.commentary.glossed(reason.indented())
