"""The referee at a real table. It gives no hints and counts no cards, for the typist is one of the players."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from whist_cli.formats.hand_table.writing import table_text
from whist_cli.formats.pbn.writing import asks_for_pbn, can_be_written, pbn_text
from whist_cli.formats.score_cards import blank_cards
from whist_cli.modes.mode import Command, Lines, Mode, Output, Sitting
from whist_cli.modes.saving import write_for_user
from whist_cli.referee.language.commands import GROUPS, LINES
from whist_cli.referee.language.draft import PlayedTwiceError, SameOrAnotherError
from whist_cli.referee.language.fix_lines import read_was
from whist_cli.referee.language.line import Line, Read
from whist_cli.referee.language.splitting import SheetLine
from whist_cli.referee.ledger.events.event import Event
from whist_cli.referee.report.status import awaits_totals, line_up, score_now, seating, status
from whist_cli.referee.report.status_line import status_line
from whist_cli.referee.sheet import Entered, Sheet, sheet_text
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import find_seat, folded, names_cards
from whist_cli.rules.scoring import Penalty
from whist_cli.rules.seats import Seat
from whist_cli.storage.journal import Journal
from whist_cli.words.blocks import Block, Columns
from whist_cli.words.render import Voice
from whist_cli.words.sentence import BLANK, Sentence, say

_CSV = re.compile(r"(?i)\.csv[\"']?(\s+anyway)?$")


class Unfinished(NamedTuple):
    """A stored sheet that the table may mean to go on with."""

    where: Sentence
    resume: Callable[[], Mode]


class Referee(Mode):
    def __init__(self, sitting: Sitting, sheet: Sheet, journal: Journal, file: str | None = None) -> None:
        super().__init__(sitting)
        self.sheet, self.journal = sheet, journal
        sitting.keep_saved(journal)
        self.file = file  # the user's own, if the table goes on from one
        self.voice = Voice(names=sheet.ledger.names)
        self.heard: set[str] = set()  # the review's caveats
        self.earlier: Unfinished | None = None  # until the first line
        self.questions: list[str] = []  # still to be asked, by the word of the line that answers each
        self.slip: PlayedTwiceError | None = None  # until the sheet changes
        self.in_doubt = ""  # the line of which we have asked whether it is the same or another

    def set_up(self, options: Iterable[Event]) -> None:
        """In silence."""
        for event in options:
            self.notices += self._saved(self.sheet.record([event]))

    def start(self) -> Lines:
        if self.earlier:
            yield self.earlier.where + say("To go on with that, type `resume`.")
        if self.questions:
            yield say(
                "Type each trick as it falls, such as `ks 2 5 3h`. Or keep the score alone, with `tricks Ann 8`. "
                "For a drive, begin with `entrants` and everyone's name."
            )
        elif self.sheet.ledger.drive.seats:
            yield from seating(self.sheet.ledger)
        elif self.sheet.ledger.hand:
            yield line_up() + score_now(self.sheet.ledger)
        yield from self._ask()

    def _ask(self) -> Lines:
        if not self.questions:
            yield from status(self.sheet.ledger)
        elif self.questions[0] == "players":
            yield say("Who is playing? Give four names, clockwise, with commas between. Enter skips this.")
        else:
            yield say("Who deals first? Enter means {}.", self.sheet.ledger.coming.dealer)

    def prompt(self) -> Sentence:
        ledger = self.sheet.ledger
        if self.in_doubt:
            asked = say("same or another")
        elif self.questions:
            asked = say("{}", self.questions[0])
        elif ledger.playing:
            asked = say("{}", ledger.playing.record.to_play)
        elif ledger.hand and ledger.hand.awaiting:
            asked = say("penalty")
        elif awaits_totals(ledger):
            asked = (
                say("round {}", ledger.coming.round) if ledger.coming.round else say("hand {}", ledger.coming.number)
            )
            asked = say("drive") if ledger.drive.entrants and not ledger.coming.round else asked
        elif ledger.coming.known or ledger.coming.rotation:
            asked = say("{}", ledger.coming.dealer.left)
        else:
            asked = say("turn-up")
        return asked + (say("(not saved)") if self.journal.trouble else BLANK)

    @property
    def busy(self) -> bool:
        return bool(self.sheet.entries)

    def is_own_input(self, text: str) -> bool:
        is_a_name = folded(text).split()[0] in map(folded, self._names())
        return is_a_name or bool(self.earlier and folded(text) == "resume")

    def status(self) -> list[Sentence]:
        if self.in_doubt:
            return [say("Type `same` or `another`")]
        if self.questions:
            return [say("Type four names" if self.questions[0] == "players" else "Type a name"), say("Enter skips")]
        return status_line(self.sheet.ledger)

    def typing_help(self) -> Sentence:
        return say(
            "Type cards in order of play, a trick or a card at a time: `ks 2 5 3h`, or `ks253h`. "
            "A bare rank means the suit led, and `x` a card of it that lost unnoted. "
            "`bob ks 2` says who played the first. Between hands, one card is the turn-up. "
            "Plain words work too: `whose lead`, `Cat dropped a card`."
        )

    def own_commands(self) -> list[Command]:
        return [
            *(Command(line.usage, line.help, self._enter, partial(self._words_after, line)) for line in LINES.values()),
            Command("was CARD", "After a card entered twice: mend the earlier trick, and go on", self._was),
            Command("review NAME", "Between hands, coach NAME on the last; or `all`", self._review, self._seated),
            Command("analyse", "Between hands, go over the last with all the cards face up", self._analyse),
            Command(
                "export FILE", "Write the sheet; FILE.csv gets a row a hand, and FILE.pbn a board a hand", self._export
            ),
            Command(
                "cards FILE",
                "At a drive, write a blank score card for each entrant; FILE.csv gets a row each",
                self._cards,
            ),
            Command("save-deal FILE", "Write the last hand as a scenario, or as FILE.pbn", self._save_deal),
        ]

    def handle(self, line: str) -> Iterable[Output]:
        in_doubt, self.in_doubt = self.in_doubt, ""
        if in_doubt:
            return self._same_or_another(in_doubt, line)
        split, earlier, self.earlier = self.sheet.split(line), self.earlier, None
        if earlier and folded(line) in ("resume", "yes", "y"):
            return self.go_to(earlier.resume())
        if self.questions and (answered := self._answer(line, split)) is not None:
            return answered
        if split.word == "analyze":
            split = split._replace(word="analyse")
        a_question = split.word == "was" and " " in split.rest and not names_cards(split.rest, hurried=True)
        if split.word in self.commands and split.word not in LINES and not a_question:
            return self.run(split.word, split.rest)
        hand = self.sheet.ledger.hand
        if hand and hand.awaiting and split.text.lower() in tuple(Penalty):
            return self._told(self._read(LINES["penalty"].read, split.text))
        return self._enter(line)

    def _same_or_another(self, in_doubt: str, reply: str) -> Lines:
        another = folded(reply) in ("another", "a", "new", "no", "n")
        yield from self._told(self.sheet.enter(in_doubt, same=not another))
        if not another and folded(reply) not in ("", "same", "the same", "s", "yes", "y"):
            yield from self.handle(reply)  # the table has gone on

    def _answer(self, line: str, split: SheetLine) -> Lines | None:
        """To a question at the start, unless the line is something else."""
        asked = self.questions[0]
        is_a_command = split.word in LINES and not folded(line).startswith(f"{split.word},")
        four_names = line.count(",") >= 3 and not is_a_command
        named = four_names if asked == "players" else find_seat(line, self.voice.names)
        if (
            not named
            and split.word != asked
            and (split.word in self.commands or re.search(r"[0-9&]|\bvs?\b", line) or names_cards(line, hurried=True))
        ):
            return None
        return self._answered(asked, split.rest if split.word == asked and split.rest else line.strip())

    def _answered(self, asked: str, text: str) -> Lines:
        if text:
            yield from self._saved(self._read(LINES[asked].read, text))
            if asked == "players":
                yield line_up()
        del self.questions[0]
        yield from self._ask()

    def _names(self) -> Iterable[str]:
        ledger = self.sheet.ledger
        return dict.fromkeys(
            [*(ledger.drive.entrants or ledger.names), *(each.name for each in ledger.roster.people.values())]
        )

    def other_words(self) -> Iterable[str]:
        return [f"{name}:" for name in self.voice.names] if self.sheet.ledger.playing else self._names()

    def _words_after(self, line: Line) -> Iterable[str]:
        return [*line.words, *self._names()] if line.takes_name else line.words

    def completions(self, word: str | None) -> Iterable[str]:
        return super().completions(word) if word in (None, *self.commands) else self._names()

    def help(self, name: str) -> Iterator[Block]:
        """The words alone, so that they fit a screen."""
        if name:
            yield from super().help(name)
            return
        groups = {title: [line.usage.split()[0] for line in group] for title, group in GROUPS.items()}
        groups["Others"] = [word for word in self.commands if word not in LINES]
        yield self.typing_help()
        yield Columns([(title, ", ".join(words)) for title, words in groups.items()])
        yield say("For what one of them takes, type it after `help`, as in `help claim`.")

    def _read(self, read: Read, text: str) -> Entered:
        draft = self.sheet.draft()
        read(draft, text)
        return self.sheet.take(draft)

    def _saved(self, entered: Entered) -> list[Sentence]:
        """Returns what the user should be told about saving it."""
        self.voice = Voice(names=self.sheet.ledger.names)
        return self.journal.append(*entered.lines) if entered.lines else []

    def _told(self, entered: Entered) -> Lines:
        if entered.lines:
            self.slip = None
            self.questions = []  # the table has begun without them
        yield from self._saved(entered)
        yield from entered.answer

    def _enter(self, line: str) -> Lines:
        yield from self.how_to_leave(line.strip())
        try:
            yield from self._told(self.sheet.enter(line))
        except PlayedTwiceError as slip:
            raise self._offer_was(slip) from None
        except SameOrAnotherError as doubt:
            if not self.sitting.interactive:
                raise
            self.in_doubt = line
            yield doubt.question + say("Is this the `same`, or `another`? Enter means the same.")

    def _offer_was(self, slip: PlayedTwiceError) -> WhistError:
        hand, twice = self.sheet.ledger.playing, slip.twice
        if not hand or twice.number > len(hand.record.finished):
            return slip
        self.slip = slip
        player = twice.trick.leader.after(twice.trick.cards.index(twice.card))
        template = "{} If this line is wrong, type it again. If that one was, type `was` and the card that {} played."
        return WhistError(template, twice.fact, player)

    def _was(self, text: str) -> Lines:
        if not self.slip:
            raise WhistError(
                "`was` follows a card that is refused as entered twice. `fix 3 KS 2S 5S 3H` mends any trick."
            )
        try:
            yield from self._told(self._read(partial(read_was, slip=self.slip), text))
        except PlayedTwiceError as slip:
            raise self._offer_was(slip) from None

    def _seated(self) -> Iterable[str]:
        return [*self.voice.names, "all"]

    def _review(self, name: str) -> Lines:
        ledger = self.sheet.ledger
        if ledger.playing:
            raise WhistError("The review waits until this hand has ended, for the typist is one of the players.")
        if not ledger.latest:
            raise WhistError("There is no hand to review yet.")
        if not name:
            raise WhistError("Say whose play to review: {:or}.", [f"`review {each}`" for each in self._seated()])
        from whist_cli.modes.study.review import review_lines, seated_in  # only now does the table wait for numpy

        yield from review_lines(self.sitting.advisor, seated_in([ledger.latest], name), heard=self.heard)

    def _analyse(self, _: str) -> Iterable[Output]:
        ledger = self.sheet.ledger
        if ledger.playing:
            raise WhistError("The analysis waits until this hand has ended, for the typist is one of the players.")
        if not ledger.latest:
            raise WhistError("There is no hand to analyse yet.")
        from whist_cli.modes.study.analyse import AnalysisBoard  # only now does the table wait for numpy

        return self.go_to(AnalysisBoard(self.sitting, ledger.latest, came_from=self))

    def _export(self, name: str) -> Lines:
        if asks_for_pbn(name) and self.sheet.ledger.coming.drive:
            raise WhistError("PBN cannot hold a drive, so nothing is written. Give a name that ends in .txt or .csv.")
        if asks_for_pbn(name):
            hands = self.sheet.ledger.hands
            lacking = sum(not can_be_written(hand) for hand in hands)
            left_out = say("{0:hand} {0:is|are} left out, for lack of all 52 cards.", lacking) if lacking else BLANK
            yield write_for_user(name, pbn_text(hands), "export") + left_out
            return
        if not _CSV.search(name):
            yield write_for_user(name, sheet_text(self.sheet.lines), "export")
            return
        left_out = say("The hand in progress is not in it.") if self.sheet.ledger.playing else BLANK
        yield write_for_user(name, table_text(self.sheet.ledger), "export") + left_out

    def _cards(self, name: str) -> Lines:
        yield write_for_user(name, blank_cards(self.sheet.ledger, as_table=bool(_CSV.search(name))), "cards")

    def _save_deal(self, name: str) -> Lines:
        from whist_cli.formats.scenario import scenario_text  # the table should not wait for YAML

        hand = self.sheet.ledger.hand
        if not hand or not hand.ended or not hand.hands:
            raise WhistError("A deal can be saved once its hand has ended with all 52 cards entered.")
        text = pbn_text([hand]) if asks_for_pbn(name) else scenario_text(hand.at(hand.deal.rewound(0)), Seat.NORTH)
        yield write_for_user(name, text, "save-deal")

    def farewell(self) -> Iterable[Output]:
        if not self.sheet.entries or self.journal.trouble:
            return ()
        saved = say("The sheet is saved. `whist referee --resume` goes on with it.")
        if self.file and not self.sitting.home.holds(Path(self.file)):
            template = "The lines typed here are saved in {0}. `whist referee {1} --resume` goes on with them."
            saved = say(template, str(self.journal.path), self.file)
        return [saved]
