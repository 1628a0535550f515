"""The referee at a real table. It gives no hints and counts no cards, for the typist is one of the players."""

from collections.abc import Callable, Iterable
from functools import partial

from whist_cli.modes.mode import Command, Lines, Mode, Output, Sitting
from whist_cli.modes.saving import last_save, write_for_user
from whist_cli.referee.answers import answer
from whist_cli.referee.lines import WORDS, Sheet, Step, sheet_text
from whist_cli.referee.rulings import RULINGS, ruling
from whist_cli.referee.scoresheet import scoresheet
from whist_cli.referee.splitting import SheetLine
from whist_cli.referee.standing import line_up, score_now, standing, trick_line
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import find_seat, names_cards
from whist_cli.rules.scoring import Penalty
from whist_cli.rules.seats import Seat
from whist_cli.storage.journal import Journal
from whist_cli.words.render import Voice
from whist_cli.words.sentence import BLANK, Sentence, say


class Referee(Mode):
    """With no journal, it reads a file: nothing is stored, and nothing is written."""

    def __init__(self, sitting: Sitting, sheet: Sheet, journal: Journal | None) -> None:
        super().__init__(sitting)
        self.sheet, self.journal = sheet, journal
        self.voice = Voice(names=sheet.ledger.coming.names)
        self.answering = True  # off when only the results are wanted
        self.questions: list[str] = []  # still to be asked, by the word of the line that answers each

    def set_up(self, lines: Iterable[str]) -> None:
        """Enter the lines that options stand for, in silence."""
        for line in lines:
            self.notices += self._entered(self.sheet.split(line))[1]

    def start(self) -> Lines:
        if self.questions:
            yield say("Type each trick as it falls, such as `ks 2 5 3h`. Or keep the score alone, with `tricks Ann 8`.")
        elif self.sheet.ledger.hand:
            yield line_up() + score_now(self.sheet.ledger)
        yield from self._ask()

    def _ask(self) -> Lines:
        if not self.questions:
            yield from standing(self.sheet.ledger)
        elif self.questions[0] == "players":
            yield say("Who is playing? Give four names, clockwise, with commas between. Enter skips this.")
        else:
            yield say("Who deals first? Enter means {}.", self.sheet.ledger.coming.dealer)

    def prompt(self) -> Sentence:
        ledger = self.sheet.ledger
        if self.questions:
            asked = say("{}", self.questions[0])
        elif ledger.playing:
            asked = say("{}", ledger.playing.record.to_play)
        elif ledger.hand and ledger.hand.awaiting:
            asked = say("penalty")
        else:
            asked = say("{}", ledger.coming.dealer.left) if ledger.coming.known else say("turn-up")
        return asked + (say("(not saved)") if self.journal and self.journal.trouble else BLANK)

    def typing_help(self) -> Sentence:
        return say(
            "Type cards in order of play, a trick or a card at a time: `ks 2 5 3h`. A bare rank means the suit led. "
            "`Bob: ks 2` says who played the first. Between hands, one card is the turn-up."
        )

    def own_commands(self) -> list[Command]:
        def line(usage: str, help: str, words: Callable[[], Iterable[str]] = tuple) -> Command:
            return Command(usage, help, partial(self._word, usage.split()[0]), words)

        def names() -> Iterable[str]:
            return self.voice.names

        return [
            line("turn CARD", "Start a hand with its turn-up"),
            line("trump SUIT", "Start a hand, giving only the suit", lambda: ("spades", "hearts", "diamonds", "clubs")),
            line("missed NAME", "This trick went unrecorded, and NAME won it", names),
            line("claim NAME", "That side takes the rest of the tricks", names),
            line(
                "tricks NAME N",
                "End the hand with these totals, or keep the score alone. "
                "Also `tricks 8-5`, and `tricks 8-5 anyway` to drop the cards",
                names,
            ),
            line(
                "fix N CARDS",
                "Trick N really was this; also `fix turn 8H` and `fix dealer NAME`",
                lambda: ("turn", "dealer"),
            ),
            line("undo", "Take back the last line"),
            line("revoke NAME", "Record a revoke that the cards do not show", names),
            line("penalty CHOICE", "After the hand: add, deduct, take or none", lambda: Penalty),
            line(
                "honors on|off",
                "Between hands; `honors NAME 3` says how many a side held",
                lambda: ("on", "off", *names()),
            ),
            line("players A, B, C, D", "Name the four seats, clockwise"),
            line("dealer NAME", "Say who deals", names),
            line("score [3-2]", "Show the score, or set it before the first lead"),
            line("misdeal", "The hand is void, and the deal passes left"),
            line("redeal", "The hand is void, and the dealer deals again"),
            line("abandon", "End the game with no winner"),
            line("deal HANDS turn CARD", "Give the next deal, as `--deal` does"),
            Command("trick", "Show the trick in progress", lambda _: standing(self.sheet.ledger)),
            Command("last", "Show the last trick; after the hand, all of them", self._last),
            Command("sheet", "Show the results by hand, game and person", lambda _: scoresheet(self.sheet.ledger)),
            Command("ruling [TOPIC]", "What the laws say", ruling, lambda: RULINGS),
            Command("export FILE", "Write the sheet to a file", self._export),
            Command("save-deal FILE", "Write the last hand as a scenario", self._save_deal),
        ]

    def handle(self, line: str) -> Iterable[Output]:
        split = self.sheet.split(line)
        if self.questions and (answered := self._answer(line, split)) is not None:
            return answered
        if not split.text and not split.seat:
            return ()
        word = "quit" if split.word == "exit" else split.word
        if word in self.commands:
            return self.run(word, split.rest)
        hand = self.sheet.ledger.hand
        if self.journal and hand and hand.awaiting and split.text.lower() in tuple(Penalty):
            return self._word("penalty", split.text)
        return self._enter(split)

    def _answer(self, line: str, split: SheetLine) -> Lines | None:
        """To a question at the start. A line of the sheet instead ends the questions."""
        asked = self.questions[0]
        named = line.count(",") >= 3 if asked == "players" else find_seat(line, self.voice.names)
        if not named and split.word != asked and (split.word in self.commands or names_cards(split.text)):
            only_asking = split.word in self.commands and split.word not in WORDS
            self.questions = self.questions if only_asking else []
            return None
        return self._answered(asked, split.rest if split.word == asked and split.rest else line.strip())

    def _answered(self, asked: str, text: str) -> Lines:
        if text:
            yield from self._entered(SheetLine(asked, text, text))[1]
            yield from [line_up()] if asked == "players" else []
        del self.questions[0]
        yield from self._ask()

    def other_words(self) -> Iterable[str]:
        return [f"{name}:" for name in self.voice.names] if self.sheet.ledger.playing else ()

    def _entered(self, line: SheetLine) -> tuple[Step, list[Sentence]]:
        step = self.sheet.enter(line)
        self.voice = Voice(names=step.after.coming.names)
        return step, self.journal.append(step.line) if self.journal and step.after is not step.before else []

    def _word(self, word: str, rest: str) -> Iterable[Output]:
        if word == "score" and not rest:
            return [score_now(self.sheet.ledger)]
        return self._enter(SheetLine(word, rest, rest))

    def _enter(self, line: SheetLine) -> Lines:
        yield from self.how_to_leave(line.text) if self.journal else ()
        undone = self.sheet.steps[-1].line if line.word == "undo" and self.sheet.steps else ""
        step, notices = self._entered(line)
        yield from notices
        if undone:
            yield say("Taken back: `{}`.", undone) + score_now(step.after)
            yield from standing(step.after)
        elif self.answering:
            yield from answer(step.line, step.before, step.after)

    def _last(self, _: str) -> Lines:
        hand = self.sheet.ledger.hand
        whole = len(hand.record.finished) if hand else 0
        if not hand or not whole:
            raise WhistError("No trick has been finished in this hand yet.")
        yield from (trick_line(hand, number) for number in range(1 if hand.ended else whole, whole + 1))

    def _check_live(self, command: str) -> None:
        if not self.journal:
            raise WhistError("A sheet cannot write files. Take out this `{}` line.", command)

    def _export(self, name: str) -> Lines:
        self._check_live("export")
        yield write_for_user(name, sheet_text(step.line for step in self.sheet.steps), "export")

    def _save_deal(self, name: str) -> Lines:
        from whist_cli.formats.scenario import scenario_text  # the table should not wait for YAML

        self._check_live("save-deal")
        hand = self.sheet.ledger.hand
        if not hand or not hand.ended or not hand.hands:
            raise WhistError("A deal can be saved once its hand has ended with all 52 cards entered.")
        scored = hand.at(hand.deal.rewound(0))
        yield write_for_user(name, scenario_text(scored, Seat.NORTH), "save-deal")

    def farewell(self) -> Iterable[Output]:
        if not (self.journal and self.sheet.steps):
            return ()
        return last_save(self.journal, say("The sheet is saved. `whist referee --resume` goes on with it."))
