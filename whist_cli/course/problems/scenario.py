"""A set-up deal, with its goal and its stored lines of play."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from whist_cli.game.deal import Deal
from whist_cli.game.played_hand import PlayedHand, Setting
from whist_cli.rules.cards import Card, Cards
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import Seat
from whist_cli.words.sentence import BLANK, Sentence

DIFFICULTIES = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Scenario:
    deal: Deal  # with the cards already played
    you: Seat
    title: Sentence = BLANK
    about: Sentence = BLANK
    moral: Sentence = BLANK  # told after the hand
    source: Sentence = BLANK
    open_hands: bool = False
    tips: tuple[str, ...] = ()
    difficulty: str = ""
    solution: Cards = ()  # these two go on from the cards already played
    tempting: Cards = ()
    filled: Mapping[Seat, Cards] = field(default_factory=dict)  # dealt at random
    move_cards: bool = False  # unseen cards may change hands, so that an error does not get away with it
    say_after: Mapping[Card, Sentence] = field(default_factory=dict)  # once the learner has rightly played it

    @property
    def start(self) -> int:
        return len(self.deal.record.cards)

    @property
    def fork(self) -> int | None:
        """The place at which the two lines part."""
        pairs = enumerate(zip(self.solution, self.tempting, strict=False))
        return next((place for place, (one, other) in pairs if one != other), None)

    @property
    def hand(self) -> PlayedHand:
        return PlayedHand.of(self.deal, Setting(score=self.score, honors=self.deal.terms.honors))

    @property
    def solved_hand(self) -> PlayedHand:
        """With the cards of the solution played too."""
        return self.hand.at(self.deal.play(*self.solution))

    @property
    def score(self) -> Tally:
        return self.deal.terms.score or Tally()

    @property
    def goal(self) -> int | None:
        return self.goal_for(self.you)

    def goal_for(self, seat: Seat) -> int | None:
        goal = self.deal.terms.goal
        return goal.of(seat.team) if goal else None

    def line_card(self, deal: Deal) -> Card | None:
        """The next card of a stored line, if the play has kept to one."""
        following = (self._next_on(line, deal) for line in (self.solution, self.tempting))
        return next(filter(None, following), None)

    def _next_on(self, line: Cards, deal: Deal) -> Card | None:
        played = deal.record.cards[self.start :]
        if len(played) >= len(line):
            return None
        for place, card in enumerate(played):
            meant = line[place]
            if card != meant:
                if meant not in deal.rewound(self.start + place).view().equals(card):
                    return None
                line = tuple({card: meant, meant: card}.get(each, each) for each in line)
        return line[len(played)]
