"""What a question at the table is about: the card just played, the position, another card, or a word."""

from collections.abc import Callable, Iterator

from whist_cli.coach import answers
from whist_cli.coach.commentary import Commentary
from whist_cli.coach.why import Choice, Focus, meant, parse, why
from whist_cli.engine.evaluation import Evaluation, Evidence
from whist_cli.modes.asking import asking_commands, card_to_show
from whist_cli.modes.mode import Command
from whist_cli.questions.masking import Masked
from whist_cli.questions.matcher import Question
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import as_typed, folded, names_cards
from whist_cli.rules.record import Record
from whist_cli.rules.view import View
from whist_cli.tutor import explain, plan, reference, whereabouts, wording
from whist_cli.tutor.glossary import TERMS
from whist_cli.tutor.verdict import Judgement
from whist_cli.words.blocks import Block
from whist_cli.words.sentence import say


class Explainer:
    def __init__(
        self, commentary: Commentary, view: Callable[[], View], position: Callable[[], Evaluation], open_hands: bool
    ) -> None:
        """`position` raises an error unless it is the learner's turn."""
        self.commentary, self.view, self.position, self.open_hands = commentary, view, position, open_hands
        self._verdict: Judgement | None = None  # on the learner's last real choice
        self._fresh = False  # nothing has been done since, but ask about it
        self._asked: Choice | None = None  # the card last asked about
        self.told: set[Record] = set()  # where the best card has been given away

    def note(self, verdict: Judgement | None) -> None:
        """The learner has made a choice, or has gone back before any."""
        self._verdict, self._fresh, self._asked = verdict, verdict is not None, None

    def tell(self, evaluation: Evaluation) -> Evaluation:
        self.told.add(evaluation.view.record)
        return evaluation

    def move_on(self) -> None:
        self._fresh, self._asked = False, None

    def commands(self) -> list[Command]:
        counting = {} if self.commentary.from_memory else {"count": self._count}
        return [
            *asking_commands(
                hint=lambda _: self.commentary.hint(self.tell(self.position())),
                nudge=lambda _: self.commentary.glossed(wording.nudge(self.position()).indented()),
                why=lambda text: self.why(parse(text)),
                show=lambda text: answers.show_me(*self._subject(card_to_show(text))),
                who=self._who,
                plan=self._plan,
                **counting,
            ),
            Command(
                "explain [WHAT]",
                "More on the card just played, or else the position. WHAT is a card, a word, `now`, `last` or `all`",
                self._explain,
                lambda: ["now", "last", "all", *(as_typed(card) for card in self.view().legal), *TERMS],
            ),
        ]

    @property
    def _my_turn(self) -> bool:
        view = self.view()
        return view.record.to_play is view.seat and not view.record.over

    @property
    def _looking_back(self) -> Judgement | None:
        return self._verdict if self._fresh or not self._my_turn else None

    def _choices(self, line: Masked) -> list[Callable[[], Choice]]:
        """A card that is named may be one to play now, or one from the last choice: that first, after an error."""
        asked, back = self._asked, self._looking_back
        if not line.named and not line.of_trumps and line.trick is None:
            return [lambda: asked] if asked else [self._last_choice if back else self._choice_now]
        if self._verdict is None:
            return [self._choice_now]
        looks_back = back and back.verdict.is_error
        return [self._last_choice, self._choice_now] if looks_back else [self._choice_now, self._last_choice]

    def _choice_now(self) -> Choice:
        return Choice(self.position(), self.position().hint)

    def _subject(self, text: str) -> Choice:
        line = parse(text).line
        return self._take_up(meant(line, self._choices(line))[0])

    def _take_up(self, choice: Choice) -> Choice:
        self.tell(choice.evaluation)
        self._asked = choice
        return choice

    def _count(self, text: str) -> Iterator[Block]:
        return answers.count(self.view(), text, self._evidence)

    def _evidence(self) -> Evidence:
        waiting = None if self._my_turn else self._verdict
        return (waiting.evaluation if waiting else self.position()).evidence

    def _plan(self, _: str) -> Iterator[Block]:
        return self.commentary.glossed(*(line.indented() for line in plan.plan(self.tell(self.position()))))

    def why(self, question: Question) -> Iterator[Block]:
        choices = self._choices(question.line)
        if question.meaning == "mistake" or (question.meaning == "partner-winning" and self._looking_back):
            choices = [self._last_choice]
        elif question.meaning == "partner-winning":
            choices = [self._choice_now if self.view().partner_winning or not self._verdict else self._last_choice]
        lines, choice = why(question, Focus(self.view(), choices))
        if choice:
            self._take_up(choice)
        return self.commentary.glossed(*lines)

    def _last_choice(self) -> Choice:
        if self._verdict is None:
            raise WhistError("You have made no choice yet. `explain` shows the one in front of you.")
        return Choice(self._verdict.evaluation, self._verdict.card)

    def _who(self, text: str) -> Iterator[Block]:
        view = self.view()
        card = answers.unseen_card_meant(view, text)
        answer = whereabouts.who_has(view, card, self._evidence, self.open_hands)
        return self.commentary.glossed(answer.indented())

    def _explain(self, text: str) -> Iterator[Block]:
        word, back = folded(text), self._looking_back
        if word == "simply":
            return iter(answers.simply(*self._subject("")))
        if word == "last":
            self._asked = self._last_choice()
        elif word == "now" or (not word and self._asked and self._my_turn):
            self.move_on()
        elif names_cards(text):
            self._subject(text)
        elif word not in ("", "all"):
            return iter([reference.meaning(text)])
        elif back and not self._asked:
            self._asked = Choice(back.evaluation, back.card)
        evaluation, card = self._asked or (self.position(), None)
        blocks = list(
            explain.in_depth(self.tell(evaluation), card, word == "all", with_count=not self.commentary.from_memory)
        )
        if not word and card and self._my_turn:
            blocks.append(say("(`explain` again for the position now.)").indented())
        return self.commentary.glossed(*blocks)
