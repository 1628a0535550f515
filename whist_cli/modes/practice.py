"""One set-up deal, and a second try at part of a hand."""

from collections.abc import Callable, Iterable

from whist_cli.coach.assess import best_card
from whist_cli.coach.commentary import Commentary
from whist_cli.course.scenario import Scenario
from whist_cli.game.played_hand import PlayedHand
from whist_cli.modes.mode import Command, Lines, Mode, Output, Sitting
from whist_cli.modes.table.table import AtTable
from whist_cli.rules.cards import Card
from whist_cli.rules.errors import WhistError
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.words.play import all_hands, dealing, past_tricks, seating
from whist_cli.words.scores import hand_result, tally
from whist_cli.words.sentence import BLANK, Sentence, say


class Practice(AtTable):
    def __init__(
        self,
        sitting: Sitting,
        scenario: Scenario,
        you: Seat,
        commentary: Commentary,
        on_solved: Callable[[], Iterable[Output]] = tuple,
    ) -> None:
        super().__init__(sitting, you, commentary)
        self.scenario, self.on_solved = scenario, on_solved
        self.open_hands, self.first_card = scenario.open_hands, scenario.start
        self.position = scenario.hand
        self.last_played: PlayedHand | None = None

    @property
    def scored(self) -> PlayedHand:
        return self.position

    @property
    def finished(self) -> tuple[PlayedHand, ...]:
        return (self.last_played,) if self.last_played else ()

    def start(self) -> Lines:
        scenario = self.scenario
        own_side = self.you is scenario.you
        yield from filter(None, (scenario.title, scenario.about if own_side else BLANK))
        yield from [say("From: {}", scenario.source)] if scenario.source else []
        yield from self.set_out()

    def set_out(self) -> Lines:
        scenario, record = self.scenario, self.deal.record
        score = say("Score: {}.", tally(scenario.score, self.you.team)) if any(scenario.score) else BLANK
        yield seating(self.you) + dealing(record) + score
        yield from past_tricks(record)
        goal = scenario.goal_for(self.you)
        aim = say("{:trick} for your side, out of {}", goal, record.length) if goal else "as many tricks as you can"
        yield say("Goal: {}.", aim)
        yield from self.take_up()

    def other_card(self) -> Card:
        return self.scenario.line_card(self.deal) or best_card(self.deal, self.open_hands)

    def put(self, card: Card) -> Iterable[Output]:
        self.position = self.position.at(self.deal.play(card))
        return ()

    def take_back(self) -> Iterable[Output]:
        turns = [turn for turn in self.deal.turns(self.you) if turn >= self.first_card]
        if not turns:
            raise WhistError("You have played no card here yet, so there is nothing to undo.")
        card = self.deal.record.cards[turns[-1]]
        self.position = self.position.at(self.deal.rewound(turns[-1]))
        return [say("You take back the {}.", card)]

    def hand_over(self) -> Lines:
        self.last_played = self.position
        yield from self.outcome()
        yield self.what_next()

    def outcome(self) -> Lines:
        scenario, deal, result = self.scenario, self.deal, self.position.result
        won, goal = deal.record.won.of(self.you.team), scenario.goal_for(self.you)
        yield BLANK
        if goal:
            yield from self.on_solved() if won >= goal and self.you.team is scenario.you.team else ()
            word = say("{:good}", "Goal met.") if won >= goal else say("{:bad}", "Goal missed.")
            yield word + say("Your side took {:trick}, and needed {}.", won, goal)
        if result and not deal.record.earlier and (any(scenario.score) or scenario.honors or not goal):
            yield from hand_result(deal.record.won, result, self.position.honors, self.you.team)
        elif not goal:
            yield say("Your side took {} of the {}.", won, deal.record.length)
        yield from [scenario.moral] if scenario.moral and self.you is scenario.you else []
        yield say("The hands as dealt:")
        yield all_hands({seat: deal.dealt(seat) for seat in SEATS})
        yield from self.summary()

    def what_next(self) -> Sentence:
        return say("`retry` plays it again, `review` goes through it, and `quit` leaves.")

    def retry(self, scored: PlayedHand) -> Lines:
        self.position = scored
        yield from self.take_up()

    def own_commands(self) -> list[Command]:
        again = Command("retry [N]", "Start again; after the hand, go back to your play at trick N", self._again)
        return [again if command.name == "retry" else command for command in super().own_commands()]

    def _again(self, text: str) -> Iterable[Output]:
        if text:
            return self.retry_trick(text)
        self.position, self.explainer.verdict = self.position.at(self.scenario.deal), None
        return self.set_out()


class SecondTry(Practice):
    """Part of a finished hand, played again. The game that it came from is not changed."""

    def __init__(
        self,
        sitting: Sitting,
        played: PlayedHand,
        at: PlayedHand | None,
        you: Seat,
        commentary: Commentary,
        game: Mode | None,
    ) -> None:
        super().__init__(sitting, Scenario(played.deal.rewound(0), you), you, commentary)
        self.last_played, self.position, self.game = played, at or played, game

    def start(self) -> Lines:
        if self.deal.record.over:
            yield self.what_next()
            return
        yield say("A second try, for practice.") + (
            say("The score stands, and `back` returns to the game.") if self.game else BLANK
        )
        yield from self.take_up()

    def hand_over(self) -> Lines:
        before = self.finished[-1].deal.record.won.of(self.you.team)
        yield BLANK
        yield say(
            "This time your side took {:trick}; the first time, {}.", self.deal.record.won.of(self.you.team), before
        )
        yield self.what_next()

    def what_next(self) -> Sentence:
        return say(
            "`retry N` goes back to your play at trick N, and {}.",
            say("`back` returns to the game" if self.game else "`quit` leaves"),
        )

    def own_commands(self) -> list[Command]:
        game = self.game
        return super().own_commands() + (
            [Command("back", "Return to the game", lambda _: self.go_to(game))] if game else []
        )

    def farewell(self) -> Iterable[Output]:
        return self.game.farewell() if self.game else ()
