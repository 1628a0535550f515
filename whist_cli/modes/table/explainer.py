"""What `explain` is about at the table: the card just played, the position, another card, or a word."""

from collections.abc import Callable, Iterator

from whist_cli.coach import review_text as tutor_text
from whist_cli.coach.commentary import Commentary
from whist_cli.engine.evaluation import Evaluation
from whist_cli.rules.cards import Card
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded, names_cards
from whist_cli.tutor import reference
from whist_cli.tutor.verdict import Judgement
from whist_cli.words.blocks import Block
from whist_cli.words.sentence import Sentence, say


def with_new_words(blocks: list[Block], commentary: Commentary) -> Iterator[Block]:
    yield from blocks
    yield from commentary.new_words(block for block in blocks if isinstance(block, Sentence))


class Explainer:
    def __init__(self, commentary: Commentary, position: Callable[[], Evaluation]) -> None:
        self.commentary, self.position = commentary, position
        self._verdict: Judgement | None = None  # on the learner's last real choice
        self._fresh = False  # nothing has been done since that choice

    def note(self, verdict: Judgement | None) -> None:
        """The learner has made a choice, or has gone back before any."""
        self._verdict, self._fresh = verdict, verdict is not None

    def move_on(self) -> None:
        self._fresh = False

    def explain(self, text: str, hand_over: bool) -> Iterator[Block]:
        word, verdict, said = folded(text), self._verdict, self.commentary.said
        if word == "last" or (not word and verdict and (self._fresh or hand_over)):
            if verdict is None:
                raise WhistError("You have made no choice yet. `explain` shows the one in front of you.")
            blocks = list(tutor_text.choice(verdict.evaluation, verdict.card, said))
            if not word and not hand_over:
                blocks.append(say("(`explain` again for the position now.)").indented())
        elif word in ("", "now"):
            blocks = list(tutor_text.position(self.position(), said))
        elif names_cards(text):
            blocks = list(tutor_text.choice(*self._asked_about(text), said))
        else:
            yield reference.meaning(text)
            return
        if word in ("", "now"):
            self.move_on()
        yield from with_new_words(blocks, self.commentary)

    def _asked_about(self, text: str) -> tuple[Evaluation, Card]:
        """A card that may be played now, or else one that might have been played at the last choice."""
        try:
            evaluation = self.position()
            return evaluation, evaluation.view.read(text)
        except WhistError as error:
            if self._verdict is None:
                raise
            try:
                return self._verdict.evaluation, self._verdict.evaluation.view.read(text)
            except WhistError:
                raise error from None
