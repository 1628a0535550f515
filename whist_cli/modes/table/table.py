"""A learner at the table with a tutor: all that playing, practising and a lesson's hand have in common."""

from collections.abc import Iterable

from whist_cli.coach import review_text as tutor_text
from whist_cli.coach.assess import assess
from whist_cli.coach.commentary import Commentary
from whist_cli.coach.review import Review, review_deal
from whist_cli.coach.settings import Tutoring
from whist_cli.engine.evaluation import Evaluation
from whist_cli.formats.scenario import scenario_text
from whist_cli.formats.sheet import sheet_lines
from whist_cli.game.deal import Deal
from whist_cli.game.played_hand import PlayedHand
from whist_cli.modes.mode import Command, Lines, Mode, Output, Sitting, Working
from whist_cli.modes.saving import write_for_user
from whist_cli.modes.table.explainer import Explainer
from whist_cli.referee.sheet import sheet_text
from whist_cli.rules.cards import Card
from whist_cli.rules.errors import UnreadableCardError, WhistError, quoted
from whist_cli.rules.notation import folded, parse_number, written_cards
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.tutor import explain, reference
from whist_cli.tutor.glossary import TERMS
from whist_cli.tutor.verdict import Judgement, judge
from whist_cli.words.errors import did_you_mean, message
from whist_cli.words.play import all_hands, card_played, cards_so_far, own_hand, past_trick, trick_heading, trick_won
from whist_cli.words.render import Voice
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, Sentence, say

AUTO_SPANS = ("trick", "hand", "game")


class AtTable(Mode):
    open_hands = False
    first_card = 0  # how many had been played when the learner sat down

    def __init__(self, sitting: Sitting, you: Seat, commentary: Commentary) -> None:
        super().__init__(sitting)
        self.you, self.commentary = you, commentary
        self.voice = Voice(you)
        self.explainer = Explainer(commentary, self.evaluation)
        self._reviewed: tuple[Deal, Review] | None = None

    # For each kind of table to fill in

    @property
    def scored(self) -> PlayedHand:
        raise NotImplementedError

    @property
    def finished(self) -> tuple[PlayedHand, ...]:
        """The hands that may be shown and reviewed."""
        raise NotImplementedError

    def other_card(self) -> Card:
        raise NotImplementedError

    def put(self, card: Card) -> Iterable[Output]:
        """Add a card to the deal, and save it."""
        raise NotImplementedError

    def take_back(self) -> Iterable[Output]:
        raise NotImplementedError

    def hand_over(self) -> Iterable[Output]:
        raise NotImplementedError

    def retry(self, scored: PlayedHand) -> Iterable[Output]:
        """Go back to this point in a finished hand."""
        raise NotImplementedError

    def what_next(self) -> Sentence:
        """Said when the hand is over and a card is offered."""
        raise NotImplementedError

    def chose(self, judgement: Judgement) -> Iterable[Output]:
        return ()

    def set_tutoring(self, tutoring: Tutoring) -> Iterable[Output]:
        self.commentary.tutoring = tutoring
        return ()

    # The play

    @property
    def deal(self) -> Deal:
        return self.scored.deal

    def evaluation(self) -> Evaluation:
        if self.deal.record.over:
            raise WhistError("The hand is over. {}", self.what_next())
        return assess(self.deal, self.open_hands)

    def show_trick(self) -> Lines:
        record = self.deal.record
        yield BLANK
        yield trick_heading(record, self.you)
        yield from cards_so_far(record.trick)

    def show_hand(self) -> Lines:
        if self.open_hands:
            yield all_hands({seat: self.deal.held(seat) for seat in SEATS})
        else:
            yield own_hand(self.deal.held(self.you))

    def take_up(self) -> Lines:
        """Show where the hand stands, and go on to the learner's turn."""
        if self.deal.record.trick.cards:
            yield from self.show_trick()
        yield from self.play_on()

    def play_on(self) -> Lines:
        remarks: list[Sentence] = []  # their new words are explained together, so as not to break up a trick
        while not (record := self.deal.record).over:
            if not record.trick.cards:
                yield from self.commentary.new_words(remarks)
                yield from self.show_trick()
            if record.to_play is self.you:
                yield from self.commentary.new_words(remarks)
                yield from self.show_hand()
                return
            card, view = self.other_card(), self.deal.view(self.you)
            yield from self.put(card)
            remarks.append(self.commentary.on_other_card(view, card))
            yield card_played(record.to_play, card, not record.trick.cards) + remarks[-1]
            yield from self._trick_won()
        yield from self.hand_over()

    def _trick_won(self) -> Lines:
        if not self.deal.record.trick.cards:
            yield trick_won(self.deal.record)

    def _play(self, evaluation: Evaluation, card: Card, auto: bool = False) -> Lines:
        judgement = judge(evaluation, card)
        yield from self.put(card)
        if len(evaluation.view.legal) > 1:
            self.explainer.verdict, self.explainer.fresh = judgement, True
            yield from () if auto else self.chose(judgement)
        yield card_played(self.you, card, evaluation.view.place == 1)
        yield from self.commentary.on_own_card(judgement, auto)
        yield from self._trick_won()
        yield from self.play_on()

    def other(self, text: str) -> Lines:
        try:
            written_cards(text)
        except UnreadableCardError as error:
            if close := did_you_mean(text.split()[0], self.commands):
                raise UnreadableCardError("{} is not a card or a command. {}", quoted(text), close) from None
            legal = BLANK if self.deal.record.over else say("You may play {:or}.", self.deal.view().legal)
            raise UnreadableCardError("{}", message(error) + legal + say("`help` lists the commands.")) from None
        evaluation = self.evaluation()
        card = evaluation.view.read(text)
        self.explainer.fresh = False
        yield from self._play(evaluation, card)

    def other_words(self) -> Iterable[str]:
        return () if self.deal.record.over else [card.code.replace("T", "10") for card in self.deal.view().legal]

    def typing_help(self) -> Sentence:
        return say("To play a card, type it: QS, 10h or `ace of clubs`. When you follow suit, the rank is enough.")

    def stopped(self) -> Lines:
        yield say("Stopped. It is your turn.")

    # The commands

    def own_commands(self) -> list[Command]:
        return [
            Command("hint", "Suggest a card, with the reason", self._hint),
            Command(
                "explain [WHAT]",
                "Explain the card you just played, or else the position. WHAT is a card, a word, `now` or `last`",
                lambda text: self.explainer.explain(text, self.deal.record.over),
                lambda: ["now", "last", *self.other_words(), *TERMS],
            ),
            Command("hand", "Show your cards", self._hand),
            Command("trick", "Show the trick in progress", self._trick),
            Command("last", "Show the last trick", self._last),
            Command("count", "Show the trumps and high cards gone, and who has shown out", self._count),
            Command("score", "Show the score and the tricks", self._score),
            Command("undo", "Take back your last card", self._undo),
            Command(
                "auto [trick|hand|game]",
                "Play the hinted card, or go on doing so to that end",
                self.auto,
                lambda: AUTO_SPANS,
            ),
            Command("hands", "After a hand, show all four as dealt", self._hands),
            Command("review", "After a hand, go through your play", self._review),
            Command("retry N", "After a hand, go back to your play at trick N", self.retry_trick),
            Command("tutor [full|mistakes|off]", "Say how much the tutor comments", self._tutor, lambda: Tutoring),
            Command("tips", "Show the strategy tips", lambda _: reference.tips()),
            Command("rules", "Show the rules", lambda _: reference.rules()),
            Command("export FILE", "Write the finished hands as a referee's sheet", self._export),
            Command("save-deal FILE", "Write the position as a scenario", self._save_deal),
        ]

    def run(self, word: str, rest: str) -> Iterable[Output]:
        self.explainer.fresh &= word == "explain"
        return super().run(word, rest)

    def _hint(self, _: str) -> Lines:
        return self.commentary.hint(self.evaluation())

    def _hand(self, _: str) -> Iterable[Output]:
        if self.deal.record.over:
            return [say("The hand is over. `hands` shows all four as dealt.")]
        return self.show_hand()

    def _trick(self, _: str) -> Lines:
        if self.deal.record.over:
            yield from self._last("")
            return
        yield from list(self.show_trick())[1:]
        yield say("It is your {}.", "turn" if self.deal.record.trick.cards else "lead").indented()

    def _last(self, _: str) -> Lines:
        record = self.deal.record
        if not record.finished:
            raise WhistError("No trick has been finished in this hand yet.")
        yield past_trick(record, len(record.finished)).indented()

    def _count(self, _: str) -> Lines:
        return (line.indented() for line in explain.count(self.deal.view(self.you)))

    def _score(self, _: str) -> Lines:
        scored, first = self.scored, self.you.team
        score = scored.result.score if scored.result and not scored.deal.record.earlier else scored.setting.score
        yield say("Score: {}. Tricks in this hand: {}.", tally(score, first), tally(scored.deal.record.won, first))

    def _undo(self, _: str) -> Lines:
        yield from self.take_back()
        self.explainer.verdict = None
        yield from self.take_up()

    def auto(self, text: str) -> Lines:
        span = folded(text)
        if span not in ("", *AUTO_SPANS):
            raise WhistError("`auto` takes `trick`, `hand`, `game` or nothing, not {}.", quoted(text))
        began = self.scored
        while True:
            evaluation = self.evaluation()
            yield from self._play(evaluation, evaluation.hint, auto=True)
            now = self.scored
            if (
                span in ("", "trick")
                or now.deal.record.over
                or (span == "hand" and now.setting.number != began.setting.number)
            ):
                return
            yield Working()

    def _tutor(self, text: str) -> Lines:
        if text:
            if folded(text) not in tuple(Tutoring):
                raise WhistError("The tutor can be `full`, `mistakes` or `off`, not {}.", quoted(text))
            yield from self.set_tutoring(Tutoring(folded(text)))
        does = {Tutoring.FULL: "comments on every card", Tutoring.MISTAKES: "speaks only of your errors"}
        yield say("The tutor {}.", does.get(self.commentary.tutoring, "is silent, but `hint` and `explain` still work"))

    # After a hand

    def _last_hand(self, command: str) -> PlayedHand:
        if not self.finished:
            raise WhistError("`{}` is for when a hand is over.", command)
        return self.finished[-1]

    def _hands(self, _: str) -> Lines:
        if self.open_hands and not self.finished:
            yield from self.show_hand()
            return
        deal = self._last_hand("hands").deal
        yield say("The last hand, as dealt. {} were trumps.", deal.record.trump)
        yield all_hands({seat: deal.dealt(seat) for seat in SEATS})

    def review(self) -> Review:
        deal = self._last_hand("review").deal
        if self._reviewed is None or self._reviewed[0] != deal:
            self._reviewed = (
                deal,
                review_deal(deal, self.you, set(self.commentary.said), self.open_hands, self.first_card),
            )
        return self._reviewed[1]

    def summary(self) -> Lines:
        if self.commentary.tutoring is not Tutoring.OFF:
            yield from tutor_text.summary(self.review())

    def _review(self, _: str) -> Iterable[Output]:
        return tutor_text.full_review(self.review(), retry=True)

    def retry_trick(self, text: str) -> Iterable[Output]:
        scored = self._last_hand("retry N")
        if not text:
            raise WhistError("Say which trick: `retry {}`.", next((each.trick for each in self.review().errors), 1))
        turns = scored.deal.turns(self.you)
        first = 1 + sum(turn < self.first_card for turn in turns)
        number = parse_number(text.lower().removeprefix("trick"), first, len(turns), "The trick")
        self.explainer.verdict = None
        return self.retry(scored.at(scored.deal.rewound(turns[number - 1])))

    def _export(self, name: str) -> Lines:
        if self._last_hand("export").deal.record.earlier:
            raise WhistError(
                "A sheet holds whole hands, and this is an ending. `save-deal FILE` writes it as a scenario."
            )
        yield write_for_user(name, sheet_text(sheet_lines(self.finished)), "export")

    def _save_deal(self, name: str) -> Lines:
        yield write_for_user(name, scenario_text(self.scored, self.you), "save-deal")
