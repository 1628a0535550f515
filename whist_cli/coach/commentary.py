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
from whist_cli.words.sentence import BLANK, Sentence, joined, say


class Commentary:
    def __init__(self, advisor: Advisor, tutoring: Tutoring, taught: Iterable[str] = ()) -> None:
        self.advisor, self.tutoring = advisor, tutoring
        self.said: wording.Said = set()
        self.known_terms = set(taught)
        self.hinted: View | None = None  # where a hint was last given

    def first_time(self, sentence: Sentence) -> Sentence:
        """The sentence, unless it has been said before."""
        return sentence if wording.once(sentence.words, self.said) else BLANK

    def new_words(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        """The meanings of the words in these that the learner has not met."""
        terms = {term: None for sentence in sentences for term in terms_in(sentence)}
        new = [term for term in terms if term.glossed and term.word not in self.known_terms]
        self.known_terms.update(term.word for term in new)
        if new:
            yield say("({})", joined(say("{}", term.meaning) for term in new)).indented()

    def glossed(self, sentence: Sentence) -> Iterator[Sentence]:
        yield sentence
        yield from self.new_words([sentence])

    def hint(self, evaluation: Evaluation) -> Iterator[Sentence]:
        self.hinted = evaluation.view
        return self.glossed(wording.hint(evaluation, self.said).indented())

    def on_own_card(self, judgement: Judgement, auto: bool) -> Iterator[Sentence]:
        view, wrong = judgement.evaluation.view, judgement.verdict.is_error
        wanted = wrong if self.tutoring is Tutoring.MISTAKES else self.tutoring is Tutoring.FULL
        if not wanted or len(view.hand) == 1 or (auto and len(view.legal) == 1):
            return
        if view == self.hinted and judgement.card == judgement.evaluation.hint and len(view.legal) > 1:
            text = say("{:good} That was the hint.", "Good.")
        else:
            text = wording.reason(judgement.evaluation, self.said) if auto else wording.comment(judgement, self.said)
        mend = self.first_time(say("(`undo` to try again, `explain` for more.)")) if wrong else BLANK
        yield from self.glossed(say("Tutor: {}", text + mend).indented())

    def on_other_card(self, view: View, card: Card) -> Sentence:
        words = remark(view, card) if self.tutoring is Tutoring.FULL else BLANK
        return say("({})", words) if words else BLANK
