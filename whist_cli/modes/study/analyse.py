"""The analysis board: one hand with all its cards face up, to step through and to play on for any seat."""

from collections.abc import Iterable
from functools import partial

from whist_cli.coach import analysis_text, answers
from whist_cli.coach.analysis import Position, course_of, position
from whist_cli.coach.assess import assess
from whist_cli.coach.commentary import Commentary
from whist_cli.coach.open_figures import REAL_GAP
from whist_cli.coach.settings import Tutoring
from whist_cli.coach.why import WHYS, Choice, Focus, meant, parse, why
from whist_cli.game.deal import Deal
from whist_cli.game.played_hand import PlayedHand
from whist_cli.modes.asking import Asked, card_to_show
from whist_cli.modes.mode import Command, Lines, Mode, Output, Sitting, Speaker, Working
from whist_cli.modes.play.explainer import Explainer
from whist_cli.modes.study.hands import Opened, save_deal
from whist_cli.questions.matcher import Question
from whist_cli.rules.cards import Card
from whist_cli.rules.errors import CardNotHeldError, IllegalCardError, WhistError
from whist_cli.rules.notation import as_typed, folded, names_cards, one_written, parse_card, parse_number
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.rules.view import View
from whist_cli.tutor import explain, reference
from whist_cli.words.pictures.grid import TrickGrid
from whist_cli.words.pictures.table import TablePicture
from whist_cli.words.play import all_hands, card_played, dealing, trick_finished, trumps_status
from whist_cli.words.render import Voice
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, Sentence, say

_FROM_THE_VIEW = ("hint", "nudge", "who", "plan", "count", "explain")  # the tutor answers these for the seat to play
# Words from the table, and others that people try, with the command that does their job here.
_SAME_HERE = {"undo": "back", "forward": "next", "start": "trick 1", "last": "tricks"}
_SAME_HERE |= dict.fromkeys(("hand", "hands", "score", "board", "table"), "trick")


class AnalysisBoard(Asked):
    def __init__(
        self, sitting: Sitting, hand: PlayedHand, you: Seat = Seat.NORTH, at: int = 0, came_from: Mode | None = None
    ) -> None:
        """It opens after `at` cards. The chart is drawn for the side of `you`."""
        super().__init__(sitting)
        self.hand, self.you, self.came_from = hand, you, came_from
        self.voice = Voice(names=hand.setting.names)
        self.as_played = self.line = hand.lawful_deal  # `line` differs once another card has been tried
        self.at = at
        commentary = Commentary(sitting.advisor, Tutoring.FULL)
        self.explainer = Explainer(commentary, lambda: self.deal.view(), lambda: self.position().fair, open_hands=False)

    def start(self) -> Lines:
        yield say("{:bold}", "Analysis.") + dealing(self.line.record)
        if len(self.as_played.record.cards) < len(self.hand.record.cards):
            template = "The play is shown up to trick {}, where there is a revoke or a card that was not noted."
            yield say(template, self.as_played.record.trick_number)
        yield say(
            "Open is what a card brings with all hands seen. Fair is what its player could expect without seeing "
            "them. Type a card to try it. `next` and `back` step, `chart` shows the whole hand, and `help` has more."
        )
        yield from self._show()

    def prompt(self) -> Sentence:
        return say("analysis (what if)" if self._fork is not None else "analysis")

    def status(self) -> list[Sentence]:
        record = self.deal.record
        typing = "Type `back`, `trick N` or `chart`" if record.over else "Type a card, `next`, `back` or `chart`"
        return [trumps_status(record.trump), say("Tricks {}", record.won.dashed()), say(typing)]

    def enter(self) -> Iterable[Output]:
        return self._next("")

    def stopped(self) -> Lines:
        yield say("Stopped.")
        yield from self._show()

    def farewell(self) -> Iterable[Output]:
        return self.came_from.farewell() if self.came_from else ()

    # The position

    @property
    def deal(self) -> Deal:
        return self.line.rewound(self.at)

    @property
    def _coming(self) -> Card | None:
        """The next card of the line."""
        cards = self.line.record.cards
        return cards[self.at] if self.at < len(cards) else None

    @property
    def _fork(self) -> int | None:
        """How many cards the line shares with the hand as played, if it has left that."""
        line, played = self.line.record.cards, self.as_played.record.cards
        return next((place for place, card in enumerate(line) if played[place : place + 1] != (card,)), None)

    def position(self) -> Position:
        if self.deal.record.over:
            raise WhistError("The hand is over. `back` steps back, and `trick N` goes to a trick.")
        return position(self.sitting.advisor, self.deal)

    def _show(self) -> Lines:
        deal, record = self.deal, self.deal.record
        yield BLANK
        if record.over:
            yield say("{:bold} Tricks: {}.", "The hand is over.", tally(record.won))
            if self._fork is not None and self.hand.ended:
                yield say("As played: {}. `line` returns to that.", tally(self.hand.won))
            return
        yield TablePicture(record, self.you, ours=False)
        yield all_hands({seat: deal.held(seat) for seat in SEATS})
        tried = self._fork is not None and self.at >= self._fork
        yield from analysis_text.figures(self.position(), self._coming, "tried" if tried else "played")

    # Moving

    def _go(self, at: int) -> Lines:
        self.at = at
        self.explainer.note(None)
        return self._show()

    def _step(self, card: Card) -> Lines:
        deal, here = self.deal, self.position()
        if card != self._coming:
            line = deal.play(card)
            rejoins = self.as_played.record.cards[: self.at + 1] == line.record.cards
            self.line = self.as_played if rejoins else line
        self.at += 1
        yield card_played(deal.record.to_play, card, not deal.record.trick.cards)
        if cost := analysis_text.cost_of(here, card):
            yield cost.indented(2)
        if not self.deal.record.trick.cards:
            yield trick_finished(self.deal.record)

    def _cards_meant(self, text: str, forward: bool) -> int:
        if folded(text) == "trick":
            return 4 - self.at % 4 if forward else self.at % 4 or 4
        return parse_number(text, 1, 52, "The number of cards") if text else 1

    def _next(self, text: str) -> Lines:
        past_the_end = False
        for _ in range(self._cards_meant(text, forward=True)):
            card = self._coming or self.position().best
            if not self._coming and not past_the_end:
                past_the_end = True
                yield say("The line stops here, so it goes on with the best play, all hands open.")
            yield from self._step(card)
            if self.deal.record.over:
                break
            yield Working()
        yield from self._go(self.at)

    def _back(self, text: str) -> Lines:
        if not self.at:
            raise WhistError("This is the start of the hand.{}", " `done` leaves the board." if self.came_from else "")
        return self._go(max(0, self.at - self._cards_meant(text, forward=False)))

    def _trick(self, text: str) -> Lines:
        if not text:
            return self._show()
        record = self.line.record
        number = parse_number(text, 1, record.length, "The trick")
        if number > record.trick_number:
            mend = say("`line` returns to the hand as played" if self._fork is not None else "`next` plays on")
            raise WhistError("This line stops at trick {}. {}.", record.trick_number, mend)
        return self._go(4 * (number - 1))

    def _go_to_card(self, text: str) -> Lines:
        if not names_cards(text) or one_written(text).suit is None:
            raise WhistError("Name a card in full, as in `go KH`. `trick N` goes to a trick.")
        card, cards = parse_card(text), self.line.record.cards
        if card not in cards:
            raise WhistError("The {} is not played in this line. `tricks` lists its cards.", card)
        return self._go(cards.index(card))

    def _to_the_line(self, _: str) -> Lines:
        fork = self._fork
        if fork is None:
            raise WhistError("This is the hand as played. Type a card to try another line.")
        self.line = self.as_played
        yield say("Back to the hand as played.")
        yield from self._go(min(self.at, fork))

    def other(self, text: str) -> Lines:
        if not names_cards(text):
            raise self.unknown(text)
        at, card = self._turn_for(text)
        self.at = at
        yield from self._step(card)
        yield from self._go(self.at)

    def _turn_for(self, text: str) -> tuple[int, Card]:
        """A card of another seat is tried at that seat's turn in this trick, if the line gets so far."""
        self.position()
        deal, start, (suit, rank) = self.deal, self.at - self.at % 4, one_written(text)
        at, before = self.at, self.line.rewound(start)
        if suit is not None:
            card = Card(suit, rank)
            holder = next((seat for seat in SEATS if card in before.held(seat)), None)
            if holder is None:
                raise CardNotHeldError(
                    "The {} has gone. {} may play {:or}.", card, deal.record.to_play, deal.view().legal
                )
            at = start + (holder - deal.record.trick.leader) % 4
            if at > len(self.line.record.cards):
                template = "The {} is {:'s}, and it is {:'s} turn. Play {:or} first."
                raise CardNotHeldError(template, card, holder, deal.record.to_play, deal.view().legal)
        view = self.line.rewound(at).view()
        try:
            return at, view.read(text)
        except (IllegalCardError, CardNotHeldError):
            follow = (
                say("{} must follow suit.", view.seat) if suit is not None else say("{} has no such card.", view.seat)
            )
            raise IllegalCardError("{} The choice is {:or}.", follow, view.legal) from None

    def other_words(self) -> Iterable[str]:
        return [as_typed(card) for card in self.deal.view().legal]

    # Asking

    def _choice(self) -> Choice:
        fair = self.position().fair
        return Choice(fair, self._coming or fair.hint)

    def why(self, question: Question) -> Lines:
        lines, choice = why(question, Focus(self.deal.view(), [self._choice]))
        if choice is None:
            yield from lines
            return
        card, here, seat = choice.card, self.position(), self.deal.record.to_play
        yield say("The {}, by what {} could see:", card, seat)
        yield Speaker(self.voice._replace(you=seat))
        yield from lines
        if len(here.fair.options) == 1:
            return
        yield say("With all hands open:")
        if here.open.exact and here.open.most - min(here.open.tricks.values()) >= REAL_GAP:
            yield from (line.indented() for line in explain.why(assess(self.sitting.advisor, self.deal, True), card))
        else:
            yield analysis_text.open_comparison(here, card).indented()

    def _show_me(self, text: str) -> Lines:
        """On the real hands, where they can be solved."""
        card = meant(parse(card_to_show(text)).line, [self._choice])[0].card
        here = self.position()
        yield Speaker(self.voice._replace(you=self.deal.record.to_play))
        yield from answers.show_me(
            assess(self.sitting.advisor, self.deal, True) if here.open.exact else here.fair, card
        )

    def _for_the_seat(self, command: Command, text: str) -> Lines:
        yield Speaker(self.voice._replace(you=self.deal.record.to_play))
        yield from command.run(text)

    def _chart(self, _: str) -> Lines:
        points, team, record = [], self.you.team, self.line.record
        for point in course_of(self.sitting.advisor, self.line, team):
            points.append(point)
            yield Working("Solving", point.cards, len(record.cards))
        yield from analysis_text.chart(points, team)

    def _tricks(self, _: str) -> Lines:
        record = self.line.record
        if not record.cards:
            raise WhistError("No card has been played yet. Type one, or `next`.")
        yield TrickGrid(record.tricks, self.you)

    def _save_deal(self, name: str) -> Lines:
        yield save_deal(name, self.hand.at(self.deal), self.you if self.deal.record.over else self.deal.record.to_play)

    # The commands

    def typing_help(self) -> Sentence:
        return say(
            "Type a card to try it: QS, 10h or `ace of clubs`. Another seat's card is tried at that seat's turn in "
            "this trick. The tutor answers for the seat to play."
        )

    def own_commands(self) -> list[Command]:
        asking = (command for command in self.explainer.commands() if command.name in _FROM_THE_VIEW)
        commands = [
            Command(
                "next [N|trick]",
                "Step forward (also Enter). Past the end of the line, the best card is played",
                self._next,
            ),
            Command("back [N|trick]", "Step back", self._back),
            Command("trick [N]", "Go to the start of a trick; or show this one again", self._trick),
            Command("go CARD", "Go to where that card was chosen", self._go_to_card),
            Command("line", "Return to the hand as played", self._to_the_line),
            Command("tricks", "List the cards of this line", self._tricks),
            Command("chart", "Show how the expected tricks moved, and where they turned", self._chart),
            Command(
                "why [CARD]", "Judge the card played here, or another, in both ways", lambda text: self.why(parse(text))
            ),
            Command("show me [CARD]", "Play on after the best card and after another", self._show_me),
            *(command._replace(run=partial(self._for_the_seat, command)) for command in asking),
            Command("rules", "Show the rules", lambda _: reference.rules()),
            Command("save-deal FILE", "Write the position as a scenario, or as FILE.pbn", self._save_deal),
        ]
        leave = partial(self.go_to, self.came_from) if self.came_from else partial(self._quit, "")
        commands.append(Command("done", "Leave the board", lambda _: leave()))
        return commands

    def handle(self, line: str) -> Iterable[Output]:
        return super().handle(_SAME_HERE.get(folded(line), line))

    def seen(self) -> View:
        return self.deal.view()

    def answer(self, question: Question) -> Lines:
        if question.meaning == "undo":
            yield say("Type `back` to step back.").indented()
            return
        if question.meaning not in WHYS:
            yield Speaker(self.voice._replace(you=self.deal.record.to_play))
        yield from super().answer(question)


def board_for(sitting: Sitting, opened: Opened) -> AnalysisBoard:
    board = AnalysisBoard(sitting, opened.hand, opened.you, opened.start)
    board.notices = list(opened.notices)
    return board


def last_position(sitting: Sitting, opened: Opened) -> Position:
    """At the end of the cards played."""
    deal = opened.hand.lawful_deal.rewound(opened.played)
    if deal.record.over:
        raise WhistError("This hand is played to its end, so no card is left to choose. Pick a place with `--trick N`.")
    return position(sitting.advisor, deal)
