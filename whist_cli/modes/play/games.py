"""Games with a computer partner against two computer opponents."""

from collections.abc import Iterable
from functools import partial

from whist_cli.coach.bots import bot_card
from whist_cli.coach.commentary import Commentary
from whist_cli.coach.settings import Level, Tutoring
from whist_cli.course.progress.debrief import debrief
from whist_cli.course.progress.history import Agreed
from whist_cli.course.progress.skills import own_choice
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.formats.saved_game import SavedGame
from whist_cli.game.deal import Deal
from whist_cli.game.played_hand import PlayedHand
from whist_cli.modes.mode import Command, Lines, Output, Sitting
from whist_cli.modes.play.recall import Recall, question_now
from whist_cli.modes.play.table import SIGNALS_ON, Table
from whist_cli.modes.study.practice import second_table
from whist_cli.rules.cards import Card
from whist_cli.rules.scoring import GAME
from whist_cli.tutor.verdict import Judgement
from whist_cli.words.play import dealing, seating
from whist_cli.words.scores import hand_result, tally
from whist_cli.words.sentence import BLANK, Sentence, say

FROM_MEMORY = say("You are playing from memory: keep your own count of the trumps and the high cards.")


def game_table(host: "GameHost", commentary: Commentary) -> Table:
    sitting, save = host.sitting, host.save
    commentary.from_memory = save.game.memory
    return Table(
        sitting,
        host,
        save,
        host.other_card,
        save.game.seat,
        commentary,
        against_book=save.game.level.by_the_book,
        on_choice=host.count,
        on_tutoring=lambda tutoring: save.set(save.game.level, tutoring),
        on_signals=host.keep_signals,
        announce=host.announce,
        on_turn=host.test_memory,
    )


class GameHost:
    def __init__(self, sitting: Sitting, save: SavedGame, progress: ProgressFile) -> None:
        self.sitting, self.save, self.progress = sitting, save, progress
        sitting.keep_saved(save.journal)
        self._tested: set[tuple[int, int]] = set()  # by hand and trick, so that `undo` brings no question back

    def terms(self) -> Sentence:
        return seating(self.save.game.seat) + say(
            "First to {} points{}.", GAME, ", with honors" if self.save.game.match.honors else ""
        )

    def heading(self, hand: PlayedHand) -> Sentence:
        setting = hand.setting
        score = say("Score: {}.", tally(setting.score, self.save.game.seat.team)) if setting.number > 1 else BLANK
        return say("{:bold}", f"Game {setting.game}, hand {setting.number}.") + score

    def deal_next(self) -> Iterable[Output]:
        return self.save.deal_next()

    def result(self, hand: PlayedHand) -> Iterable[Output]:
        return hand_result(hand.won, hand.result, hand.honors, self.save.game.seat.team) if hand.result else ()

    def last_words(self, table: Table) -> Iterable[Output]:
        if table.commentary.tutoring is Tutoring.OFF:
            return ()
        game = [each for each in self.save.finished if each.setting.game == table.hand.setting.game]
        return debrief([(each, table.review_of(each)) for each in game])

    def announce(self, table: Table) -> Lines:
        table.commentary.new_hand(new_game=table.hand.setting.number == 1)
        yield BLANK
        yield self.heading(table.hand) + dealing(table.hand.record)

    def opening(self, table: Table) -> Lines:
        first_time = table.commentary.first_time
        yield first_time(self.terms()) or say("Back to the game.")
        if self.save.signals and (line := first_time(SIGNALS_ON)):
            yield line
        if self.save.game.memory and (line := first_time(FROM_MEMORY)):
            yield line
        if line := first_time(say("Type a card, such as QS or 10h, or `hint`. `help` lists the commands.")):
            yield line
        if not self.save.hands:
            yield from self.deal_next()
        yield from self.announce(table)
        yield from table.take_up()

    def _next_hand(self, table: Table) -> Lines:
        yield from self.deal_next()
        yield from self.announce(table)
        yield from table.play_on()

    def other_card(self, deal: Deal) -> Card:
        view, game = deal.view(), self.save.game
        return bot_card(self.sitting.advisor, Level.EXPERT if view.seat is game.seat.partner else game.level, view)

    def count(self, judgement: Judgement, told: bool) -> Iterable[Output]:
        number, view = len(self.save.hands), judgement.evaluation.view
        made_before = (number - 1, view.record.cards) in self.save.game.taken_back
        if made_before or not (choice := own_choice(judgement, told)):
            return ()
        hand, lost = f"{self.save.journal.path.stem} {number}", min(13, max(0, judgement.option.cost))
        return self.progress.record(choice._replace(hand=hand, lost=lost))

    def keep_signals(self, on: bool) -> Iterable[Output]:
        """For later games too, if the learner has taken up the lesson's offer."""
        return () if self.progress.progress.signals in (None, on) else self.progress.record(Agreed(on))

    def test_memory(self, table: Table) -> Iterable[Output]:
        moment = (len(self.save.hands), table.hand.record.trick_number)
        if not (self.save.game.memory and self.sitting.interactive) or moment in self._tested:
            return ()
        self._tested.add(moment)
        question = question_now(table)
        return table.visit(Recall(table, self.progress, question)) if question else ()

    def closing(self, table: Table) -> Lines:
        yield BLANK
        yield from self.result(table.hand)
        yield from table.summary()
        if self.save.decided:
            yield from self.last_words(table)
        if line := table.commentary.first_time(say("`review` goes through your play, and `hands` shows all four.")):
            yield line
        if self.save.decided or self.sitting.interactive:
            yield self.what_next()
        else:
            yield from self._next_hand(table)

    def what_next(self) -> Sentence:
        return say(
            "{} {}.", say(self.sitting.next_keys), "starts another game" if self.save.decided else "deals the next hand"
        )

    def commands(self, table: Table) -> list[Command]:
        return [
            Command("retry N", "After a hand, go back to your play at trick N", partial(self._retry, table)),
            Command("next", "After a hand, deal the next", lambda _: self._next(table)),
        ]

    def _retry(self, table: Table, text: str) -> Iterable[Output]:
        cards, played = table.cards_before(text), self.save.finished[-1]
        return table.go_to(second_table(self.sitting, table.you, table.commentary, played, cards, game=table))

    def _next(self, table: Table) -> Lines:
        table.check_over()
        return self._next_hand(table)

    def farewell(self) -> Lines:
        if not self.save.decided and not self.save.unsaved:
            yield say("The game is saved. `whist play --resume` goes on with it.")
