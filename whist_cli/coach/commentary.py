"""The tutor's running talk, which remembers what it has already said."""

from collections.abc import Iterable, Iterator

from whist_cli.coach.settings import Tutoring
from whist_cli.engine.advisor import Advisor
from whist_cli.engine.evaluation import Evaluation
from whist_cli.rules.cards import Card
from whist_cli.rules.view import View
from whist_cli.tutor import wording
from whist_cli.tutor.glossary import terms_in
from whist_cli.tutor.remarks import remark
from whist_cli.tutor.verdict import Judgement
from whist_cli.tutor.wording import Speech
from whist_cli.words.blocks import Block
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_MOST_WORDS = 2


class Commentary:
    def __init__(self, advisor: Advisor, tutoring: Tutoring, taught: Iterable[str] = ()) -> None:
        self.advisor, self.tutoring = advisor, tutoring
        self.from_memory = False  # the learner is to keep count, so no reminder is offered
        self.known_terms = set(taught)
        self._said: set[str] = set()
        self._hinted: View | None = None  # where a hint was last given

    def first_time(self, sentence: Sentence) -> Sentence:
        """The sentence, unless it has been said before."""
        if sentence.words in self._said:
            return BLANK
        self._said.add(sentence.words)
        return sentence

    def spoken(self, speech: Speech) -> Sentence:
        """A reminder to remember is given once. After that, the fact itself does the job."""
        tip = speech.tip
        return speech.sentence(with_tip=not tip or tip.habit or bool(self.first_time(say(tip.summary))))

    def new_words(self, blocks: Iterable[Block]) -> Iterator[Sentence]:
        """The meanings of the words in these that the learner has not met, a few at a time."""
        terms = dict.fromkeys(term for block in blocks if isinstance(block, Sentence) for term in terms_in(block))
        new = [term for term in terms if term.glossed and term.word not in self.known_terms][:_MOST_WORDS]
        self.known_terms.update(term.word for term in new)
        if new:
            yield say("({})", joined(say("{}", term.meaning) for term in new)).indented()

    def glossed(self, *blocks: Block) -> Iterator[Block]:
        yield from blocks
        yield from self.new_words(blocks)

    def hint(self, evaluation: Evaluation) -> Iterator[Block]:
        self._hinted = evaluation.view
        return self.glossed(self.spoken(wording.hint(evaluation)).indented())

    def speaks_of(self, judgement: Judgement) -> bool:
        return self.tutoring is Tutoring.FULL or (self.tutoring is Tutoring.MISTAKES and judgement.verdict.is_error)

    def on_own_card(self, judgement: Judgement, auto: bool) -> Iterator[Block]:
        evaluation, view = judgement.evaluation, judgement.evaluation.view
        if not self.speaks_of(judgement) or len(view.hand) == 1 or (auto and len(view.choices) == 1):
            return
        if view == self._hinted and judgement.card == evaluation.hint and len(view.legal) > 1:
            text = say("{:good} That was the hint.", "Good.")
        elif self.from_memory and not judgement.verdict.is_error:
            # Only the verdict, since most reasons say what has gone.
            text = BLANK if auto or len(view.legal) == 1 else wording.comment(judgement).opening
        else:
            text = self.spoken(wording.merits(evaluation, judgement.card) if auto else wording.comment(judgement))
        if judgement.verdict.is_error:
            text += self.first_time(say("(`undo` to try again, `explain` or `show me` for more.)"))
        if text:
            yield from self.glossed(say("Tutor: {}", text).indented())

    def on_other_card(self, view: View, card: Card) -> Sentence:
        words = remark(view, card) if self.tutoring is Tutoring.FULL and not self.from_memory else BLANK
        return say("({})", words) if words else BLANK
