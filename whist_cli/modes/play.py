"""Games with a computer partner against two computer opponents."""

from collections.abc import Iterable

from whist_cli.coach.bots import bot_card
from whist_cli.coach.commentary import Commentary
from whist_cli.coach.settings import Level, Tutoring
from whist_cli.course.progress import Chose
from whist_cli.formats.progress import ProgressFile
from whist_cli.formats.saved_game import SavedGame
from whist_cli.game.match import Match
from whist_cli.game.played_hand import PlayedHand
from whist_cli.modes.mode import Command, Lines, Output, Sitting, Working
from whist_cli.modes.practice import SecondTry
from whist_cli.modes.saving import last_save
from whist_cli.modes.table.table import AtTable
from whist_cli.rules.cards import Card
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded
from whist_cli.rules.scoring import GAME
from whist_cli.rules.view import View
from whist_cli.rules.written_view import WrittenView
from whist_cli.tutor.verdict import Judgement
from whist_cli.words.play import dealing, seating
from whist_cli.words.scores import hand_result, tally
from whist_cli.words.sentence import BLANK, Sentence, say


class Play(AtTable):
    def __init__(self, sitting: Sitting, save: SavedGame, progress: ProgressFile, commentary: Commentary) -> None:
        super().__init__(sitting, save.game.seat, commentary)
        self.save, self.progress = save, progress
        self.counted: set[View] = set()  # a choice made again after `undo` is not counted again

    @property
    def match(self) -> Match:
        return self.save.game.match

    @property
    def scored(self) -> PlayedHand:
        return self.match.hands[-1]

    @property
    def finished(self) -> tuple[PlayedHand, ...]:
        return self.match.finished

    @property
    def game_won(self) -> bool:
        return bool(self.scored.result and self.scored.result.winner)

    def start(self) -> Lines:
        honors = ", with honors" if self.match.honors else ""
        yield self.commentary.first_time(seating(self.you) + say("First to {} points{}.", GAME, honors)) or say(
            "Back to the game."
        )
        if line := self.commentary.first_time(
            say("Type a card, such as QS or 10h, or `hint`. `help` lists the commands.")
        ):
            yield line
        if not self.match.hands:
            yield from self._next_hand()
        else:
            yield from self._announce()
            yield from self.take_up()

    def prompt(self) -> Sentence:
        return say("whist (not saved)" if self.save.journal.trouble else "whist")

    def _announce(self) -> Lines:
        scored = self.scored
        score = say("Score: {}.", tally(scored.setting.score, self.you.team)) if scored.setting.number > 1 else BLANK
        yield BLANK
        yield (
            say("{:bold}", f"Game {scored.setting.game}, hand {scored.setting.number}.")
            + score
            + dealing(scored.deal.record)
        )

    def _next_hand(self) -> Lines:
        yield from self.save.deal_next()
        yield from self._announce()
        yield from self.play_on()

    def other_card(self) -> Card:
        view = self.deal.view()
        return bot_card(Level.EXPERT if view.seat is self.you.partner else self.save.game.level, view)

    def put(self, card: Card) -> Iterable[Output]:
        return self.save.play(card)

    def chose(self, judgement: Judgement) -> Iterable[Output]:
        view = judgement.evaluation.view
        if view in self.counted or len(view.choices) == 1:
            return ()
        self.counted.add(view)
        return self.progress.record(Chose(judgement.tips, WrittenView.of(view) if judgement.verdict.is_error else None))

    def set_tutoring(self, tutoring: Tutoring) -> Iterable[Output]:
        super().set_tutoring(tutoring)
        return self.save.set(self.save.game.level, tutoring)

    def take_back(self) -> Lines:
        hands = self.match.hands
        last = next((place for place in reversed(range(len(hands))) if hands[place].deal.turns(self.you)), None)
        if last is None:
            raise WhistError("You have played no card yet, so there is nothing to undo.")
        deal = hands[last].deal
        turn = deal.turns(self.you)[-1]
        yield from self.save.rewind(last, turn)
        yield say("You take back the {}.", deal.record.cards[turn])
        yield from self._announce() if deal.record.over else ()

    def hand_over(self) -> Lines:
        scored = self.scored
        if scored.result:
            yield BLANK
            honors = scored.honors
            yield from hand_result(scored.deal.record.won, scored.result, honors, self.you.team)
        yield from self.summary()
        if line := self.commentary.first_time(say("`review` goes through your play, and `hands` shows all four.")):
            yield line
        if self.game_won or self.sitting.interactive:
            yield self.what_next()
        else:
            yield from self._next_hand()

    def what_next(self) -> Sentence:
        key = "Enter or " if self.sitting.interactive else ""
        return say("{}`next` {}.", key, "starts another game" if self.game_won else "deals the next hand")

    def retry(self, scored: PlayedHand) -> Iterable[Output]:
        return self.go_to(SecondTry(self.sitting, self.finished[-1], scored, self.you, self.commentary, self))

    def own_commands(self) -> list[Command]:
        return [*super().own_commands(), Command("next", "After a hand, deal the next", self._next)]

    def _next(self, _: str) -> Lines:
        if not self.deal.record.over:
            raise WhistError("This hand is not over. Play a card, or `auto hand` to have it played for you.")
        return self._next_hand()

    def enter(self) -> Iterable[Output]:
        return self._next_hand() if self.deal.record.over else ()

    def auto(self, text: str) -> Lines:
        span = folded(text)
        while True:
            if self.deal.record.over and span in ("hand", "game"):
                yield from self._next_hand()
            yield from super().auto(text)
            if span != "game" or self.game_won:
                return
            yield Working()

    def stopped(self) -> Lines:
        yield say("Stopped.") + (self.what_next() if self.deal.record.over else say("It is your turn."))

    def farewell(self) -> Lines:
        saved = say("The game is saved. `whist play --resume` goes on with it.")
        return last_save(self.save.journal, BLANK if self.game_won else saved)
