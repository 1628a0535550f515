"""The tutor's running talk, which remembers what it has already said."""

from collections import Counter
from collections.abc import Iterable, Iterator

from whist_cli.coach.settings import Tutoring
from whist_cli.engine.evaluation import DOUBTFUL, Evaluation
from whist_cli.rules.cards import Card
from whist_cli.rules.seats import LEAD
from whist_cli.rules.view import View
from whist_cli.tutor import wording
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.case import Case
from whist_cli.tutor.glossary import terms_in
from whist_cli.tutor.reasons import is_natural
from whist_cli.tutor.remarks import remark
from whist_cli.tutor.verdict import Judgement, Verdict
from whist_cli.tutor.wording import Speech
from whist_cli.words.blocks import Block
from whist_cli.words.render import Renderer
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_LONG_SENTENCE = 8  # words
_REASONS_A_HAND = 2  # given in full for sound cards, by a brief tutor; the others wait for a later hand


class Commentary:
    def __init__(self, advisor: Advisor, tutoring: Tutoring, taught: Iterable[str] = ()) -> None:
        self.advisor, self.tutoring = advisor, tutoring
        self.from_memory = False  # the learner is to keep count, so no reminder is offered
        self.known_terms = set(taught)
        self._said: set[str] = set()
        self._times: Counter[str] = Counter()
        self._taught: set[tuple[str, bool]] = set()  # the plays given in full in this game, and whether for an error
        self._reasons_left = _REASONS_A_HAND
        self._hints: dict[View, Card] = {}  # the last that was given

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
        """The meanings of the words in these that the learner has not met."""
        terms = dict.fromkeys(term for block in blocks if isinstance(block, Sentence) for term in terms_in(block))
        new = [term for term in terms if term.glossed and term.word not in self.known_terms]
        self.known_terms.update(term.word for term in new)
        if new:
            yield say("({})", joined(say("{}", term.meaning) for term in new)).indented()

    def glossed(self, *blocks: Block) -> Iterator[Block]:
        yield from blocks
        yield from self.new_words(blocks)

    def hint(self, evaluation: Evaluation) -> Iterator[Block]:
        self._hints = {evaluation.view: evaluation.hint}
        return self.glossed(self.spoken(wording.hint(evaluation)).indented())

    def hinted_card(self, view: View) -> Card | None:
        return self._hints.get(view)

    @property
    def talks(self) -> bool:
        """Of every card."""
        return self.tutoring in (Tutoring.BRIEF, Tutoring.FULL)

    @property
    def brief(self) -> bool:
        return self.tutoring is Tutoring.BRIEF

    def new_hand(self, new_game: bool) -> None:
        self._reasons_left = _REASONS_A_HAND
        if new_game:
            self._taught.clear()

    def speaks_of(self, judgement: Judgement) -> bool:
        return self.talks or (self.tutoring is Tutoring.MISTAKES and judgement.verdict.is_error)

    def on_own_card(self, judgement: Judgement, auto: bool) -> Iterator[Block]:
        view = judgement.evaluation.view
        if (
            not self.speaks_of(judgement)
            or (auto and len(view.choices) == 1)
            or (len(view.hand) == 1 and not self.brief)
        ):
            return
        text = self._comment(judgement, auto)
        if judgement.verdict.is_error:
            text += self.first_time(say("(`undo` to try again, `explain` or `show me` for more.)"))
        if text:
            yield from self.glossed(say("Tutor: {}", text).indented())

    def _comment(self, judgement: Judgement, auto: bool) -> Sentence:
        evaluation, view, verdict = judgement.evaluation, judgement.evaluation.view, judgement.verdict
        hinted = view in self._hints
        if hinted and judgement.card == evaluation.hint and len(view.legal) > 1:
            return say("{:good} That was the hint.", "Good.")
        if self.from_memory and not verdict.is_error:  # only the verdict, since most reasons say what has gone
            return BLANK if auto or len(view.legal) == 1 else wording.verdict_word(verdict)
        if verdict.is_error:
            speech = wording.criticism(judgement, hinted).after(wording.verdict_word(verdict))
        else:
            speech = wording.merits(evaluation, judgement.card) if auto else wording.comment(judgement)
        if self.brief and auto:  # no verdict, since the learner made no choice
            return self.first_time(self.spoken(speech))
        return self._briefly(judgement, speech, hinted) if self.brief else self.spoken(speech)

    def _briefly(self, judgement: Judgement, speech: Speech, hinted: bool) -> Sentence:
        verdict, play = judgement.verdict, speech.play.id if speech.play else ""
        if verdict is Verdict.GOOD and _is_surprising(judgement):
            return self.spoken(speech)
        if verdict is Verdict.FORCED or (verdict is Verdict.GOOD and not _worth_a_reason(judgement)):
            return wording.verdict_word(verdict)
        # What goes wrong without a play is news, even if what it is for is not.
        if (play and (play, verdict.is_error) in self._taught) or (hinted and not verdict.is_error):
            return wording.by_name(judgement, speech)
        if not verdict.is_error and self._reasons_left <= 0:
            return wording.by_name(judgement, speech._replace(tip=None, play=None))
        self._reasons_left -= 1
        self._taught.update([(play, verdict.is_error), (play, False)])
        return joined(map(self.unworn, self.spoken(speech).split()))

    def unworn(self, sentence: Sentence) -> Sentence:
        """The sentence, unless it is a long one that has come twice already."""
        text = Renderer().line(sentence)
        self._times[text] += 1
        return BLANK if self.brief and self._times[text] > 2 and len(text.split()) >= _LONG_SENTENCE else sentence

    def on_other_card(self, view: View, card: Card) -> Sentence:
        return remark(view, card, self.brief) if self.talks and not self.from_memory else BLANK


def _is_surprising(judgement: Judgement) -> bool:
    """A good card that a learner who follows the tips would not expect. Leads are too often level for that."""
    view, card = judgement.evaluation.view, judgement.card
    if view.place == LEAD or len(view.choices) == 1:
        return False
    if judgement.evaluation.book_card not in judgement.option.equals:
        return judgement.is_hint or judgement.excepted
    return judgement.excepted and view.beats_trick(card)


def _worth_a_reason(judgement: Judgement) -> bool:
    """Whether the learner has avoided an error that someone might make."""
    evaluation = judgement.evaluation
    errors = (each.card for each in evaluation.options if each.cost >= DOUBTFUL)
    return judgement.is_hint and any(is_natural(Case(evaluation.view, card)) for card in errors)
