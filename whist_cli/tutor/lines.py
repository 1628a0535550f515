"""Plays over several tricks, found by the exact search on the likely layouts."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from whist_cli.rules.cards import Card, Cards, Hands, Suit
from whist_cli.rules.record import Trick
from whist_cli.rules.seats import Seat
from whist_cli.rules.view import View
from whist_cli.solver.ending import Ending
from whist_cli.solver.search import LONGEST
from whist_cli.tutor import facts
from whist_cli.tutor.claims import Claim, Trial
from whist_cli.tutor.measures import ENDING, EVEN, Hedge
from whist_cli.words.sentence import Sentence, say

_MOST_LEADS = 3
_LAYOUTS = 8


class Victim(NamedTuple):
    seat: Seat
    suits: tuple[Suit, ...]  # that it must lead, or cannot keep guarded


class Line(NamedTuple):
    leads: Cards  # ours, in order; all but the last win their tricks
    victims: tuple[Victim, ...]  # both opponents, where they may choose which of them is thrown in

    def is_shown_by(self, tricks: Sequence[Trick]) -> bool:
        """Whether these tricks, from the first lead on, go as it says."""
        last, after = tricks[len(self.leads) - 1], tricks[len(self.leads)]
        if tuple(trick.cards[0] for trick in tricks[: len(self.leads)]) != self.leads:
            return False
        if last.winner is last.leader:
            return any(dict(last.plays())[seat].suit in suits for seat, suits in self.victims)
        return any(seat is last.winner and after.led in suits for seat, suits in self.victims)


Pattern = Callable[[Ending, Card], tuple[Victim, ...]]


def _ends_of_the_trick(ending: Ending) -> Iterator[Ending]:
    """After each defence that gives nothing away, with our side's best reply."""
    if not ending.trick.cards:
        yield ending
        return
    defending = ending.to_play.team is not ending.seat.team
    for card in islice(ending.best_cards(), None if defending else 1):
        yield from _ends_of_the_trick(ending.play(card))


def throw_in(ending: Ending, card: Card) -> tuple[Victim, ...]:
    """The card loses to an opponent, and then we do better than if we had to lead ourselves."""
    must_lead: dict[Seat, set[Suit]] = {}
    for after in _ends_of_the_trick(ending.play(card)):
        victim = after.to_play
        if victim.team is ending.seat.team or not after.legal or after.tricks <= after.led_by(ending.seat).tricks:
            return ()
        suits = must_lead.setdefault(victim, set())
        suits.update(each.suit for each in after.legal)
        if len(suits) > (1 if ending.trump in suits else 2):
            return ()
    return tuple(Victim(seat, tuple(sorted(suits))) for seat, suits in must_lead.items())


def squeeze(ending: Ending, card: Card) -> tuple[Victim, ...]:
    """The card wins, and each discard open to an opponent, in two suits or more, gives us a top trick."""
    before = [ending.top_tricks(suit) for suit in Suit]
    trumps_out = any(ending.holding(seat, ending.trump) for seat in ending.seat.team.other.seats)
    if trumps_out or not before[card.suit] or ending.tricks - ending.won <= sum(before):
        return ()
    now = ending.play(card)
    while now.trick.cards:
        suits = tuple(sorted({each.suit for each in now.legal}))
        gives_up = (now.play(each).top_tricks(each.suit) > before[each.suit] for each in now.legal)
        if now.to_play.team is not ending.seat.team and len(suits) > 1 and all(gives_up):
            return (Victim(now.to_play, suits),) if now.to_the_next_lead().to_play is ending.seat else ()
        now = now.play(next(now.best_cards()))
    return ()


def _lines(ending: Ending, card: Card, pattern: Pattern, leads: Cards = ()) -> Iterator[Line]:
    if found := pattern(ending, card):
        yield Line((*leads, card), found)
        return
    is_a_winner = all(each < card for seat in ending.seat.team.other.seats for each in ending.holding(seat, card.suit))
    if not is_a_winner or len(leads) + 1 == _MOST_LEADS or len(ending.legal) <= 2:
        return
    after = ending.play(card).to_the_next_lead()
    if after.to_play is ending.seat:
        for following in reversed(list(after.best_cards())):
            yield from _lines(after, following, pattern, (*leads, card))


@lru_cache(maxsize=512)
def line_on(view: View, hands: Hands, card: Card, rival: Card, pattern: Pattern) -> Line | None:
    """Only where the card takes more tricks than its rival. The shortest is told."""
    ending = Ending.of(view, hands)
    if ending.play(rival).takes(ending.play(card).tricks):
        return None
    return min(_lines(ending, card, pattern), key=lambda line: len(line.leads), default=None)


@dataclass(frozen=True)
class Works(Claim):
    """A line of this pattern gains a trick over the rival card."""

    pattern: Pattern
    rival: Card
    least = EVEN

    def _found(self, trial: Trial) -> list[Line | None]:
        view, exact = trial.view, trial.evaluation.exact
        if len(view.hand) > (LONGEST if exact else ENDING):
            return [None]
        found = []
        for hands in trial.evaluation.evidence.likely_hands(_LAYOUTS):
            found.append(line_on(view, hands, trial.card, self.rival, self.pattern))
            if found.count(None) > (1 - self.least) * _LAYOUTS:
                return [None]
        return found

    def line(self, trial: Trial) -> Line | None:
        """That of most layouts."""
        lines = Counter(filter(None, self._found(trial)))
        return lines.most_common(1)[0][0] if lines else None

    def chance(self, trial: Trial) -> float:
        found, line = self._found(trial), self.line(trial)
        return found.count(line) / len(found) if line else 0

    def words(self, trial: Trial, hedge: Hedge) -> Sentence:
        line = self.line(trial)
        assert line
        first, *others = line.victims
        if self.pattern is squeeze:
            template = "{} {} be squeezed: any discard gives up a trick, in {:or}"
            return say(template, first.seat, hedge.will, list(first.suits))
        if not others:
            return say("{} {} win it and have to lead {}", first.seat, hedge.will, _gift(trial.view, line, first))
        template = "either opponent can win it: {} would have to lead {}; and {} would have to lead {}"
        return say(
            template, first.seat, _gift(trial.view, line, first), others[0].seat, _gift(trial.view, line, others[0])
        )


def _gift(view: View, line: Line, victim: Victim) -> Sentence:
    leads = [say("a trump") if suit is view.trump else say("a {:one}", suit) for suit in victim.suits]
    kept = tuple(card for card in facts.tenace(view, victim.suits[0]) if card not in line.leads)
    if len(kept) == 2 and len(leads) == 1:
        return say("{:or}, up to your {}", leads, kept)
    return say("{:or}, which gives your side a trick", leads)
