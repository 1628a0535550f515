"""Asking one question after another: all that lessons and drills have in common."""

from collections.abc import Callable, Iterable, Iterator, Set
from contextlib import suppress

from whist_cli.coach import answers
from whist_cli.coach.commentary import Commentary
from whist_cli.coach.why import Choice, Focus, is_of_others, meant, parse, why
from whist_cli.course.lessons.exercises import Question, meaning_of
from whist_cli.course.lessons.fact_exercises import Winner
from whist_cli.course.lessons.play_exercises import BestCard, CardQuestion
from whist_cli.course.progress.history import Chose
from whist_cli.course.progress.skills import marked
from whist_cli.engine.evaluation import Evaluation
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.modes.asking import Asked, asking_commands, card_to_show
from whist_cli.modes.mode import Command, Lines, Output, Sitting, Speaker
from whist_cli.modes.play.watching import Watching
from whist_cli.questions import matcher
from whist_cli.questions.masking import Masked
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import names_cards
from whist_cli.rules.seats import SEATS
from whist_cli.rules.view import View
from whist_cli.tutor import explain, plan, reference, whereabouts
from whist_cli.tutor.glossary import TERMS, terms_in
from whist_cli.words.blocks import Block
from whist_cli.words.errors import did_you_mean
from whist_cli.words.pictures.position import choice_shown, facts_shown
from whist_cli.words.play import all_hands, trumps_status
from whist_cli.words.render import Voice
from whist_cli.words.sentence import BLANK, Sentence, say

_OF_A_GAME = ("score", "table", "trick", "hand", "last")
_ALWAYS_TOLD = ("hand", "partner")


def position_shown(question: Question, erased: Set[str] = frozenset()) -> Iterator[Block]:
    hidden = question.hidden | erased
    if isinstance(question, CardQuestion) and not hidden:
        yield from choice_shown(question.view, with_hand=not question.open_deal)
    elif question.view:
        hidden |= {"hand"} if question.open_deal else set()
        yield from facts_shown(question.view, hidden, with_last_winner=not isinstance(question, Winner))
    if deal := question.open_deal:
        yield all_hands({seat: deal.held(seat) for seat in SEATS})


class Quiz(Asked):
    def __init__(self, sitting: Sitting, progress: ProgressFile, commentary: Commentary) -> None:
        super().__init__(sitting)
        self.progress, self.commentary = progress, commentary
        self._attempted: list[Question] = []
        self.question: Question | None = None
        self.answered: Question | None = None  # the one before, until the learner starts on this one
        self.hints = self.misses = 0
        self.objection = BLANK  # to the last wrong answer

    def solved(self) -> Iterable[Output]:
        """Store that the question has been answered."""
        return ()

    def mark_first_attempt(self, question: Question, credit: float) -> Iterable[Output]:
        """Once for each question. The credit is 1 if it was right unaided, a half after a nudge, and else 0."""
        marks = marked(question.skills(self.commentary), credit > 0)
        return self.progress.record(Chose(marks)) if marks else ()

    def attempt(self, right: bool) -> Iterable[Output]:
        question = self._asking()
        if any(question is each for each in self._attempted):
            return ()
        self._attempted.append(question)
        return self.mark_first_attempt(question, 0 if not right else 0.5 if self.hints else 1)

    def go_on(self) -> Iterable[Output]:
        raise NotImplementedError

    def no_question(self) -> WhistError:
        raise NotImplementedError

    def ask(self, question: Question) -> Iterable[Output]:
        self.question, self.hints, self.misses = question, 0, 0
        self.objection = BLANK
        self.voice = Voice(question.view.seat) if question.view else self.voice
        if question.view and question.watched and self.sitting.erases:
            return self.go_to(Watching(self, question.view))
        return self.show_question()

    def _asking(self) -> Question:
        if self.question is None:
            raise self.no_question()
        return self.question

    def show_question(self, _: str = "") -> Lines:
        question = self._asking()
        erased = {"trumps", "tricks"} if question.watched and self.sitting.erases else set()
        yield from position_shown(question, erased)
        yield from question.wording()

    @property
    def busy(self) -> bool:
        return self.question is not None

    def is_own_input(self, text: str) -> bool:
        return self.is_input(text)

    def status(self) -> list[Sentence]:
        question = self.question
        if question is None:
            return super().status()
        shows_trumps = question.view and "trumps" not in question.hidden and not question.watched
        trumps = [trumps_status(question.view.trump)] if question.view and shows_trumps else []
        return [
            *trumps,
            say("Type {}, `hint` or `skip`", "a card" if isinstance(question, CardQuestion) else "your answer"),
        ]

    def handle(self, line: str) -> Iterable[Output]:
        in_doubt = line.rstrip("? ")
        if not isinstance(self.question, CardQuestion) and in_doubt and self.is_input(in_doubt):
            is_a_command = in_doubt.strip().lower() in self.commands and not self._spells_an_answer(in_doubt)
            return super().handle(in_doubt) if is_a_command else self.other(in_doubt.strip())
        return self.show_question() if line.strip().lower() in _OF_A_GAME else super().handle(line)

    def _spells_an_answer(self, text: str) -> bool:
        """In full. One word of a longer choice may be meant as the command."""
        question = self._asking()
        return meaning_of(text) in map(meaning_of, (question.answer, *question.completions()))

    def is_input(self, text: str) -> bool:
        if isinstance(self.question, CardQuestion) or self.question is None:
            return names_cards(text)
        with suppress(WhistError):
            return bool(self.question.mark(text, self.commentary))
        return False

    def seen(self) -> View | None:
        return self.question.view if self.question else None

    def withheld(self, question: matcher.Question) -> Iterable[Output] | None:
        """Where the question is on the position itself, any word about the position might answer it."""
        asked = self._asking()
        open_to_all = question.meaning in _ALWAYS_TOLD and not (asked.hidden and question.meaning == "hand")
        return None if open_to_all or (isinstance(asked, CardQuestion) and not asked.hidden) else self._not_yet()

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
        yield from self.attempt(reply.right)
        if reply.right:
            yield from self.solved()
            yield from self.commentary.glossed(line.indented())
            yield from self.go_on()
        else:
            self.misses, self.objection = self.misses + 1, reply.text
            again = say("Try again, or ask for a `hint`." if self.misses == 2 else "Try again.")
            yield from self.commentary.glossed((line + again).indented())

    def other_words(self) -> Iterable[str]:
        return self.question.completions() if self.question else ()

    def typing_help(self) -> Sentence:
        return say("Type your answer. A card is its rank and its suit's first letter: QS, 10h.")

    def own_commands(self) -> list[Command]:
        return [
            Command("hint", "A nudge; ask again for the answer", self._hint),
            *asking_commands(
                nudge=self._nudge,
                why=lambda text: self.why(parse(text)),
                show=self._show_me,
                who=self._who,
                plan=self._plan,
                count=self._count,
            ),
            Command(
                "explain [WHAT]",
                "The answer, and why. WHAT is a word, a card, or `last` for the question before",
                self._explain,
                lambda: ["last", *TERMS],
            ),
            Command("again", "Show the question again", self.show_question),
            Command("tips", "Show the strategy tips", lambda _: reference.tips()),
            Command("rules", "Show the rules", lambda _: reference.rules()),
        ]

    def _hint(self, _: str) -> Lines:
        question = self._asking()
        self.hints += 1
        if self.hints > 1:
            yield from self.attempt(right=False)
        text = question.first_hint(self.commentary) if self.hints == 1 else question.solution(self.commentary)
        yield from self.commentary.glossed(text.indented())

    def _explain(self, text: str) -> Lines:
        question = self.answered if text.lower() == "last" or not self.question else self.question
        if text.lower() == "simply":
            yield from self._simply()
            return
        if text and text.lower() not in ("last", "all") and not names_cards(text):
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
            yield from self.attempt(right=False)
        yield from self._reasons(question, text if names_cards(text) else "", every_card=text.lower() == "all")

    def _reasons(self, question: Question, card: str, every_card: bool = False) -> Lines:
        if question.view:
            yield Speaker(Voice(question.view.seat))
        if isinstance(question, BestCard):
            evaluation, chosen = (
                question.evaluation(self.commentary.advisor),
                question.view.read(card or question.answer),
            )
            yield from self.commentary.glossed(*explain.in_depth(evaluation, chosen, every_card))
        else:
            reason = question.mark(card, self.commentary).text if card else question.solution(self.commentary)
            yield from self.commentary.glossed(reason.indented())

    # Questions to the tutor. None of them gives away an answer that has not been asked for.

    def _nudge(self, _: str = "") -> Lines:
        text = self._asking().first_hint(self.commentary)
        self.hints = max(self.hints, 1)
        yield from self.commentary.glossed(text.indented())

    def _not_yet(self) -> Lines:
        yield say("That would give the answer away, so have a try first. `hint` tells, if you are stuck.").indented()
        yield from self._nudge()

    @property
    def _settled(self) -> Question | None:
        """The question whose answer is known: this one once it has been told, or else the one just answered."""
        return self.question if self.hints >= 2 else self.answered if not (self.hints or self.misses) else None

    def why(self, asked: matcher.Question) -> Lines:
        question, settled, line = self.question, self._settled, asked.line
        has_subject = bool(line.named or line.of_trumps)
        in_view = question.view if question and "tricks" not in question.hidden and not question.watched else None
        if in_view and is_of_others(asked, in_view):
            allowed = isinstance(question, CardQuestion)
            yield from self.commentary.glossed(*why(asked, Focus(in_view, ())).lines) if allowed else self._not_yet()
        elif settled and (not has_subject or settled is question or self._could_play(settled, line)):
            yield from self._why_settled(settled, asked)
        elif self.objection and not has_subject:
            yield self.objection.indented()
            yield from self._nudge()
        else:
            self._asking()
            yield from self._not_yet()

    def _choices(self, question: CardQuestion) -> list[Callable[[], Choice]]:
        return [lambda: Choice(question.evaluation(self.commentary.advisor), question.view.read(question.answer))]

    def _could_play(self, question: Question, line: Masked) -> bool:
        with suppress(WhistError):
            return isinstance(question, CardQuestion) and bool(meant(line, self._choices(question)))
        return False

    def _why_settled(self, question: Question, asked: matcher.Question) -> Lines:
        if not isinstance(question, CardQuestion):
            yield from self._reasons(question, "")
            return
        yield Speaker(Voice(question.view.seat))
        if question is not self.question and self.question:
            yield say("In the last question:").indented()
        lines, choice = why(asked, Focus(question.view, self._choices(question)))
        authors = choice and question.reason_against(choice.card)
        yield from self.commentary.glossed(*([authors.indented()] if authors else lines))

    def _simply(self) -> Lines:
        """The question again, with a nudge and the meaning of its words."""
        question = self._asking()
        yield from self.show_question()
        text = question.first_hint(self.commentary)
        yield text.indented()
        yield from (say("{}", term.meaning).indented() for term in list(terms_in(question.prompt + text))[:4])

    def _choice(self) -> Evaluation | None:
        """Of the question in hand, if it asks for a card and hides nothing."""
        question = self._asking()
        return (
            question.evaluation(self.commentary.advisor)
            if isinstance(question, CardQuestion) and not question.hidden
            else None
        )

    def _show_me(self, text: str) -> Lines:
        question = self._settled
        if not isinstance(question, CardQuestion):
            yield from self._not_yet() if self._choice() else self._no_hand()
            return
        yield Speaker(Voice(question.view.seat))
        yield from answers.show_me(*meant(parse(card_to_show(text)).line, self._choices(question))[0])

    def _who(self, text: str) -> Lines:
        if not names_cards(text.removeprefix("has ").replace("trumps", "hearts")):
            raise WhistError("Name the card: `who has the king of clubs`.")
        if not (evaluation := self._choice()):
            yield from self._no_hand()
            return
        card = answers.unseen_card_meant(evaluation.view, text)
        yield whereabouts.who_has(evaluation.view, card, lambda: evaluation.evidence, evaluation.exact).indented()

    def _plan(self, _: str) -> Iterable[Output]:
        if not (evaluation := self._choice()):
            return self._no_hand()
        return (
            self.commentary.glossed(*(line.indented() for line in plan.plan(evaluation)))
            if self.hints >= 2
            else self._not_yet()
        )

    def _count(self, text: str) -> Iterable[Output]:
        evaluation = self._choice()
        return answers.count(evaluation.view, text, lambda: evaluation.evidence) if evaluation else self._no_hand()

    def _no_hand(self) -> Lines:
        if self._asking().view:
            yield from self._not_yet()
        else:
            yield say("No hand is being played in this question. `hint` helps with it.").indented()
