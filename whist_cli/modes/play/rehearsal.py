"""An evening at a drive, with the learner at one table and the book playing at the others."""

from collections.abc import Iterable

from whist_cli.engine.engine import book_card
from whist_cli.game.deal import Deal
from whist_cli.game.match import ROTATION
from whist_cli.game.played_hand import PlayedHand
from whist_cli.modes.mode import Command, Lines, Output
from whist_cli.modes.play.games import GameHost
from whist_cli.modes.play.table import Table
from whist_cli.referee.drive.ranking import ranked
from whist_cli.referee.drive.rehearsal import ENTRANTS, ROUNDS, TABLES, YOU, evening, next_round, your_table
from whist_cli.referee.drive.scores import scores_of
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.report.prizes import prizes
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import Seat
from whist_cli.words.blocks import Columns
from whist_cli.words.sentence import BLANK, Sentence, say

_OVER = say("The drive is over. `whist play --drive` starts another.")


class DriveHost(GameHost):
    @property
    def _your_tricks(self) -> list[int]:
        return [hand.won.of(self.save.game.seat.team) for hand in self.save.finished]

    @property
    def _evening(self) -> Ledger:
        return evening(self.save.game.rounds, self._your_tricks)

    def terms(self) -> Sentence:
        template = (
            "A whist drive: {} players at {} tables, for {} rounds of one hand each. Every trick goes on your score "
            "card, and the highest total wins. After each round the winners move up a table, and partners change."
        )
        return say(template, len(ENTRANTS), TABLES, ROUNDS)

    def heading(self, hand: PlayedHand) -> Sentence:
        number, you = hand.setting.number, self.save.game.seat
        table, seated = your_table(self.save.game.rounds[number - 1])
        _, left, partner, right = seated.from_you()
        moved = number > 1 and table != your_table(self.save.game.rounds[number - 2])[0]
        where = say("You {} table {}", "start at" if number == 1 else "move to" if moved else "stay at", table)
        company = say(
            "{}, and your partner is {}. {} is {}, and {} is {}.", where, partner, left, you.left, right, you.right
        )
        return say("{:bold}", f"Round {number} of {ROUNDS}.") + company

    def deal_next(self) -> Iterable[Output]:
        if self.save.decided:
            raise WhistError("{}", _OVER)
        results = [self._at_another_table(table) for table in range(TABLES)]
        return self.save.deal_next(next_round(self._evening, results))

    def _at_another_table(self, table: int) -> int:
        match = self.save.game.match
        deal = Deal.from_seed(Seat.NORTH, match.seed, "table", table, len(match.hands))
        deal = deal.with_trumps(ROTATION[len(match.hands)])
        while not deal.record.over:
            deal = deal.play(book_card(deal.view())[0])
        return deal.record.won.one

    def result(self, hand: PlayedHand) -> Lines:
        tricks = self._your_tricks[-1]
        yield say("You write {} on your score card, and they write {}.", tricks, 13 - tricks)
        yield self._card()

    def _card(self) -> Columns:
        rows, yours = [], self._your_tricks
        for number, trump in enumerate(ROTATION):
            row = [str(number + 1), trump.word, "", "", "", ""]
            if number < len(yours):
                table, seated = your_table(self.save.game.rounds[number])
                row[2:] = str(table), seated.from_you()[2], str(yours[number]), str(sum(yours[: number + 1]))
            rows.append(row)
        return Columns(rows, ["Round", "Trumps", "Table", "Partner", "Tricks", "Total"])

    def last_words(self, table: Table) -> Lines:
        placed = ranked(scores.mark for scores in scores_of(self._evening).values())
        you = next(each for each in placed if each.mark.name == YOU)
        yield BLANK
        yield say("{:bold}", "The prizes")
        yield from prizes(self._evening)
        template = "Your total of {} puts you in place {} of {}{}."
        yield say(template, you.mark.tricks, you.place, len(placed), ", in a tie" if you.tied else "")

    def what_next(self) -> Sentence:
        return _OVER if self.save.decided else say("{} starts the next round.", say(self.sitting.next_keys))

    def commands(self, table: Table) -> list[Command]:
        return [*super().commands(table), Command("score", "Show your score card", lambda _: self._score(table))]

    def _score(self, table: Table) -> Lines:
        yield self._card()
        if not table.hand.ended:
            yield say("In this hand your side has {:trick} so far.", table.hand.won.of(table.you.team))
