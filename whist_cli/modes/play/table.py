"""A learner at the table with a tutor. Games, scenarios, lessons and second tries all use this one mode."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from whist_cli.coach import review_text as tutor_text
from whist_cli.coach.assess import assess
from whist_cli.coach.commentary import Commentary
from whist_cli.coach.review import Review, review_deal
from whist_cli.coach.settings import Tutoring
from whist_cli.engine.evaluation import Evaluation
from whist_cli.formats.pbn.writing import asks_for_pbn, pbn_text
from whist_cli.formats.sheet import events_of
from whist_cli.game.deal import Deal
from whist_cli.game.played_hand import PlayedHand
from whist_cli.modes.asking import Asked
from whist_cli.modes.mode import Command, Erase, Lines, Mark, Mode, Output, Sitting, Working
from whist_cli.modes.play.explainer import Explainer
from whist_cli.modes.play.stores import DealStore
from whist_cli.modes.saving import write_for_user
from whist_cli.modes.study.analyse import AnalysisBoard
from whist_cli.modes.study.hands import save_deal
from whist_cli.questions.matcher import Question
from whist_cli.referee.sheet import sheet_text
from whist_cli.rules.cards import Card
from whist_cli.rules.errors import UnreadableCardError, WhistError, quoted
from whist_cli.rules.notation import as_typed, folded, parse_number, written_cards
from whist_cli.rules.seats import LEAD, SEATS, Seat
from whist_cli.rules.view import View
from whist_cli.tutor import reference, replies
from whist_cli.tutor.cashing_out import cashing_order
from whist_cli.tutor.verdict import Judgement, judge
from whist_cli.words.errors import did_you_mean, message
from whist_cli.words.pictures.position import table_seen
from whist_cli.words.play import all_hands, card_played, own_hand, past_trick, trick_finished, trumps_status
from whist_cli.words.render import Voice
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, Sentence, joined, say

AUTO_SPANS = ("trick", "hand", "game")
WAITING = say("Enter goes on, and `undo` takes your card back.")
SIGNALS_ON = say(
    "Signals are on. A small lead from a long suit is its fourth best, and a needlessly high card followed by a "
    "lower one asks partner to lead trumps."
)

_NO_COUNT = WhistError("You are playing from memory, so there is no `count`. `last` shows the last trick.")


class Host(Protocol):
    """The occasion for a hand: a game, a scenario, a lesson or a second try. It speaks before and after the play."""

    def opening(self, table: "Table") -> Iterable[Output]: ...

    def closing(self, table: "Table") -> Iterable[Output]: ...

    def what_next(self) -> Sentence:
        """For when the hand is over."""

    def commands(self, table: "Table") -> list[Command]:
        """`retry`, and then any of its own."""

    def farewell(self) -> Iterable[Output]: ...


@dataclass(eq=False)
class Table(Asked):
    sitting: Sitting
    host: Host
    store: DealStore
    others: Callable[[Deal], Card]  # chooses for the other three seats
    you: Seat
    commentary: Commentary
    open_hands: bool = False
    against_book: bool = False  # the opponents play no better than the book
    on_choice: Callable[[Judgement, bool], Iterable[Output]] = lambda judgement, told: ()
    on_tutoring: Callable[[Tutoring], Iterable[Output]] = lambda tutoring: ()
    on_signals: Callable[[bool], Iterable[Output]] = lambda on: ()
    announce: Callable[["Table"], Iterable[Output]] = lambda table: ()  # which hand of several this is
    on_turn: Callable[["Table"], Iterable[Output]] = lambda table: ()  # when a typed card has led to the next turn

    def __post_init__(self) -> None:
        super().__init__(self.sitting)
        self.voice = Voice(self.you)
        self.explainer = Explainer(self.commentary, lambda: self.deal.view(self.you), self.evaluation, self.open_hands)
        self.review_of = lru_cache(maxsize=32)(self._review_of)
        self._away = False  # so that coming back from the board or a question does not begin the hand again
        self._marked_hand = 0
        self.say_after: Mapping[Card, Sentence] = {}  # an author's words, for a card that is rightly played

    def start(self) -> Iterable[Output]:
        if not self._away:
            return self.host.opening(self)
        self._away = False
        return [self.host.what_next()] if self.hand.ended else self.take_up()

    def visit(self, mode: Mode) -> Iterable[Output]:
        self._away = True
        return self.go_to(mode)

    def prompt(self) -> Sentence:
        return say("whist (not saved)" if self.store.unsaved else "whist")

    @property
    def busy(self) -> bool:
        return not self.hand.ended

    def status(self) -> list[Sentence]:
        view, team = self.seen(), self.you.team
        score = self.hand.result.score if self.hand.result and view.terms.score else view.terms.score
        tallies = (("Tricks", view.record.won), ("Game", score))
        standing = [say("{} {}-{}", name, each.of(team), each.of(team.other)) for name, each in tallies if each]
        return [trumps_status(view.trump), *standing, self._to_type(view)]

    def _to_type(self, view: View) -> Sentence:
        if view.record.over:
            return say(
                "Enter goes on, or `review`"
                if "next" in self.commands and not (self.hand.setting.drive and self.store.decided)
                else "Type `retry N` or `review`"
            )
        if self.waiting:
            return say("Enter goes on, or `undo`")
        if len(view.legal) == 1:
            return say("Enter plays the {}", view.legal[0])
        card = say("a {:one}", view.trick.led) if view.legal[0].suit is view.trick.led else say("a card")
        return say("Type {}, `hint` or `help`", card)

    def enter(self) -> Iterable[Output]:
        if self.waiting:
            return self._to_next_turn(self.play_on())
        if self.deal.record.over:
            return self.run("next", "") if "next" in self.commands else ()
        forced, *others = self.deal.view().legal
        return () if others else self.other(forced.code)

    def stopped(self) -> Lines:
        yield say("Stopped.") + (self.host.what_next() if self.deal.record.over else say("It is your turn."))

    def farewell(self) -> Iterable[Output]:
        return self.host.farewell()

    # The play

    @property
    def hand(self) -> PlayedHand:
        return self.store.hands[-1]

    @property
    def deal(self) -> Deal:
        return self.hand.deal

    @property
    def waiting(self) -> bool:
        """The others are held back after an error, so that it can be taken back before more cards are seen."""
        record = self.hand.record
        return not record.over and record.to_play is not self.you

    def evaluation(self) -> Evaluation:
        if self.waiting:
            raise WhistError("It is {:'s} turn. {}", self.hand.record.to_play, WAITING)
        if self.deal.record.over:
            raise WhistError("The hand is over. {}", self.host.what_next())
        return assess(self.commentary.advisor, self.deal, self.open_hands)

    def _mark_the_hand(self) -> Lines:
        if self._marked_hand != len(self.store.hands):
            self._marked_hand = len(self.store.hands)
            yield Mark()

    def show_table(self) -> Lines:
        view = self.seen()
        yield table_seen(view, view.terms.score, view.terms.goal.of(self.you.team) if view.terms.goal else None)
        yield from self.show_hand()

    def show_hand(self) -> Lines:
        view = self.seen()
        if self.open_hands:
            yield all_hands({seat: self.deal.held(seat) for seat in SEATS})
        else:
            yield own_hand(view, self.commentary.hinted_card(view))

    def take_up(self) -> Lines:
        """Go on to the learner's turn, and show where the hand stands."""
        self.explainer.note(None)
        return self.play_on()

    def play_on(self) -> Lines:
        yield from self._mark_the_hand()
        remarks: list[Sentence] = []  # held until the cards that they speak of have been shown
        while not (record := self.deal.record).over:
            if record.to_play is self.you:
                yield BLANK
                yield from self.show_table()
                yield from self._remarked(remarks)
                return
            card, view = self.others(self.deal), self.seen()
            yield from self.store.play(card)
            remarks.append(self.commentary.on_other_card(view, card))
            if not self.deal.record.trick.cards:
                yield trick_finished(self.deal.record)
                yield from self._remarked(remarks)
                remarks = []
        yield from self.host.closing(self)

    def _remarked(self, remarks: list[Sentence]) -> Iterable[Output]:
        return self.commentary.glossed(text.indented()) if (text := joined(remarks)) else ()

    def _play(self, evaluation: Evaluation, card: Card, auto: bool = False) -> Lines:
        judgement = judge(evaluation, card)
        yield from self.store.play(card, auto, evaluation.view.record in self.explainer.told)
        if len(evaluation.view.legal) > 1:
            self.explainer.note(judgement)
            if auto:
                self.explainer.tell(evaluation)
            yield from self.on_choice(judgement, evaluation.view.record in self.explainer.told)
        pausing = self.sitting.interactive and judgement.verdict.is_error and self.commentary.speaks_of(judgement)
        if auto or (pausing and self.waiting):  # otherwise the finished trick, which comes next, shows it
            yield card_played(self.you, card, evaluation.view.place == LEAD)
        yield from self.commentary.on_own_card(judgement, auto)
        if card in self.say_after and not judgement.verdict.is_error:
            yield self.say_after[card].indented()
        if not self.deal.record.trick.cards:
            yield trick_finished(self.deal.record)
        if pausing and self.waiting:
            yield (self.commentary.unworn(WAITING) or say("Enter or `undo`.")).indented()
        else:
            yield from self.play_on()

    def other(self, text: str) -> Lines:
        try:
            written_cards(text)
        except UnreadableCardError as error:
            if close := did_you_mean(text.split()[0], self.commands):
                raise UnreadableCardError("{} is not a card or a command. {}", quoted(text), close) from None
            legal = BLANK if self.hand.ended or self.waiting else say("You may play {:or}.", self.deal.view().legal)
            raise UnreadableCardError("{}", message(error) + legal + say("`help` lists the commands.")) from None
        evaluation = self.evaluation()
        card = evaluation.view.read(text)
        self.explainer.move_on()
        if self.commentary.from_memory and self.sitting.erases:
            yield Erase()
        yield from self._to_next_turn(self._play(evaluation, card))

    def _to_next_turn(self, play: Lines) -> Lines:
        yield from play
        if not self.hand.ended and not self.waiting:
            yield from self.on_turn(self)

    def other_words(self) -> Iterable[str]:
        return () if self.hand.ended or self.waiting else [as_typed(card) for card in self.deal.view().legal]

    def typing_help(self) -> Sentence:
        return say(
            "To play a card, type it: QS, 10h or `ace of clubs`. When you follow suit, the rank is enough. "
            "You can also ask in plain words, such as `why not the ace?`"
        )

    # The commands

    def own_commands(self) -> list[Command]:
        retry, *more = self.host.commands(self)
        return [
            *self.explainer.commands(),
            Command("hand", "Show your cards", self._hand),
            Command("table", "Draw the table again (also `trick`)", self._table),
            Command("last", "Show the last trick", self._last),
            Command("score", "Show the score and the tricks", self._score),
            Command("undo", "Take back your last card", self._undo),
            Command(
                "auto [trick|hand|game]",
                "Play the hinted card, or go on doing so to that end",
                self._auto,
                lambda: AUTO_SPANS,
            ),
            Command("claim", "End the hand, if the rest of the tricks are surely yours", self._claim),
            Command("hands", "After a hand, show all four as dealt", self._hands),
            Command("review", "After a hand, go through your play", self._review),
            Command("analyse", "After a hand, go over it with all the cards face up", self._analyse),
            retry,
            Command(
                "tutor [brief|full|mistakes|off]", "Say how much the tutor comments", self._tutor, lambda: Tutoring
            ),
            Command(
                "signals [on|off]",
                "Use fourth best leads and the call for trumps",
                self._signals,
                lambda: ("on", "off"),
            ),
            Command("tips", "Show the strategy tips", lambda _: reference.tips()),
            Command("rules", "Show the rules", lambda _: reference.rules()),
            Command("export FILE", "Write the finished hands as a referee's sheet, or as FILE.pbn", self._export),
            Command("save-deal FILE", "Write the position as a scenario, or as FILE.pbn", self._save_deal),
            *more,
        ]

    def seen(self) -> View:
        return self.deal.view(self.you)

    def why(self, question: Question) -> Iterable[Output]:
        return self.explainer.why(question)

    def looking_back(self, meaning: str) -> Iterable[Output]:
        if not self.store.finished:
            return [say("The hand is not over yet.").indented() + replies.score(self.seen())]
        if meaning == "luck":
            return [tutor_text.luck_or_fault(self.review()).indented()]
        return [tutor_text.outcome(self.store.finished[-1], self.you).indented()]

    def withheld(self, question: Question) -> Iterable[Output] | None:
        if self.commentary.from_memory and question.meaning in replies.FROM_MEMORY:
            raise _NO_COUNT
        if question.meaning in ("legal", "can-play"):
            self.evaluation()  # it must be the learner's turn
        return None

    def handle(self, line: str) -> Iterable[Output]:
        return super().handle("table" if folded(line) == "trick" else line)

    def not_a_command(self, text: str) -> Lines:
        if folded(text).split()[0] == "count":
            raise _NO_COUNT
        return super().not_a_command(text)

    def run(self, word: str, rest: str) -> Iterable[Output]:
        if word not in ("explain", "why", "show", "who"):
            self.explainer.move_on()
        return super().run(word, rest)

    def _hand(self, _: str) -> Iterable[Output]:
        if self.deal.record.over:
            return [say("The hand is over. `hands` shows all four as dealt.")]
        return self.show_hand()

    def _table(self, _: str) -> Lines:
        return self._last("") if self.deal.record.over else self.show_table()

    def _last(self, _: str) -> Lines:
        record = self.deal.record
        if not record.finished:
            raise WhistError("No trick has been finished in this hand yet.")
        yield past_trick(record, len(record.finished)).indented()

    def _score(self, _: str) -> Lines:
        hand, first = self.hand, self.you.team
        score = hand.result.score if hand.result and not hand.record.earlier else hand.setting.score
        yield say("Score: {}. Tricks in this hand: {}.", tally(score, first), tally(hand.record.won, first))

    def _undo(self, _: str) -> Lines:
        hands = self.store.hands
        for number in reversed(range(len(hands))):
            deal = hands[number].deal
            if turns := [turn for turn in deal.turns(self.you) if turn >= self.store.start]:
                yield from self.store.rewind(number, turns[-1])
                yield say("You take back the {}.", deal.record.cards[turns[-1]])
                if deal.record.over and self.store.many_hands:
                    yield from self.announce(self)
                yield from self.take_up()
                return
        where = "" if self.store.many_hands else " here"
        raise WhistError("You have played no card{} yet, so there is nothing to undo.", where)

    def _auto(self, text: str) -> Lines:
        span = folded(text)
        if span not in ("", *AUTO_SPANS):
            raise WhistError("`auto` takes `trick`, `hand`, `game` or nothing, not {}.", quoted(text))
        if self.waiting:
            yield from self.play_on()
            if self.hand.ended:
                return
        if self.hand.ended and span in ("hand", "game") and self.store.many_hands:
            yield from self.run("next", "")
        hands = len(self.store.hands)
        while True:
            evaluation = self.evaluation()
            yield from self._play(evaluation, evaluation.hint, auto=True)
            result, dealt_again = self.hand.result, len(self.store.hands) > hands
            if span == "game" and self.store.many_hands and result and not self.store.decided:
                yield Working()
                yield from self.run("next", "")
            elif span in ("", "trick") or result or (span == "hand" and dealt_again):
                return
            yield Working()

    def _claim(self, _: str) -> Lines:
        view = self.evaluation().view
        order = cashing_order(view)
        while not self.deal.record.over:
            legal = self.deal.view().legal
            if self.waiting:  # the lowest, so that partner keeps out of the way
                yield from self.store.play(min(legal, key=lambda card: (card.suit is view.trump, card.rank)))
            else:
                yield from self.store.play(min(legal, key=order.index), auto=True)
        yield say("The claim is good: you take the remaining {:trick}.", len(view.hand))
        yield from self.host.closing(self)

    def _tutor(self, text: str) -> Lines:
        if text:
            if folded(text) not in tuple(Tutoring):
                raise WhistError("The tutor can be `brief`, `full`, `mistakes` or `off`, not {}.", quoted(text))
            self.commentary.tutoring = Tutoring(folded(text))
            yield from self.on_tutoring(self.commentary.tutoring)
        does = {
            Tutoring.BRIEF: "comments briefly on every card",
            Tutoring.FULL: "comments on every card",
            Tutoring.MISTAKES: "speaks only of your errors",
        }
        yield say("The tutor {}.", does.get(self.commentary.tutoring, "is silent, but `hint` and `explain` still work"))

    def _signals(self, text: str) -> Lines:
        if text:
            if folded(text) not in ("on", "off"):
                raise WhistError("Signals can be `on` or `off`, not {}.", quoted(text))
            yield from self.store.set_signals(folded(text) == "on")
            yield from self.on_signals(self.store.signals)
        yield (
            SIGNALS_ON if self.store.signals else say("Signals are off: a small card says nothing of its owner's hand.")
        )

    # After a hand

    def check_over(self) -> None:
        if not self.hand.ended:
            raise WhistError("This hand is not over. Play a card, or `auto hand` to have it played for you.")

    def last_hand(self, command: str) -> PlayedHand:
        if not self.store.finished:
            raise WhistError("`{}` is for when a hand is over.", command)
        return self.store.finished[-1]

    def _hands(self, _: str) -> Lines:
        if self.open_hands and not self.store.finished:
            yield from self.show_hand()
            return
        deal = self.last_hand("hands").deal
        yield say("The last hand, as dealt. Trumps: {}.", deal.record.trump.word)
        yield all_hands({seat: deal.dealt(seat) for seat in SEATS})

    def _review_of(self, hand: PlayedHand) -> Review:
        advisor, start = self.commentary.advisor, self.store.start
        return review_deal(
            advisor, hand.deal, self.you, self.open_hands, start, hand.auto, hand.told, self.against_book
        )

    def review(self) -> Review:
        return self.review_of(self.last_hand("review"))

    def summary(self) -> Lines:
        if self.commentary.tutoring is not Tutoring.OFF:
            yield from self.commentary.glossed(*tutor_text.summary(self.review()))

    def _review(self, _: str) -> Iterable[Output]:
        return tutor_text.full_review(self.review(), retry=True)

    def _analyse(self, _: str) -> Iterable[Output]:
        hand = self.last_hand("analyse")
        return self.visit(AnalysisBoard(self.sitting, hand, self.you, self.store.start, came_from=self))

    def cards_before(self, text: str) -> int:
        """For `retry N`: how many cards came before the learner's at that trick of the last hand."""
        turns = self.last_hand("retry N").deal.turns(self.you)
        if not text:
            raise WhistError("Say which trick: `retry {}`.", next((each.trick for each in self.review().errors), 1))
        first = 1 + sum(turn < self.store.start for turn in turns)
        return turns[parse_number(text.lower().removeprefix("trick"), first, len(turns), "The trick") - 1]

    def _export(self, name: str) -> Lines:
        ending = self.last_hand("export").deal.record.earlier
        if asks_for_pbn(name):
            if self.hand.setting.drive:
                raise WhistError(
                    "PBN cannot hold a drive, and would score it as a game. Give a name that ends in .txt."
                )
            yield write_for_user(name, pbn_text(self.store.finished), "export")
            return
        if ending:
            raise WhistError(
                "A sheet holds whole hands, and this is an ending. `save-deal FILE` writes it as a scenario."
            )
        yield write_for_user(name, sheet_text(event.line for event in events_of(self.store.finished)), "export")

    def _save_deal(self, name: str) -> Lines:
        yield save_deal(name, self.hand, self.you)
