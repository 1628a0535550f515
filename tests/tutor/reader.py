"""Reads the tutor's sentences back, and checks each against the real deal. It shares no code with the tutor."""

import re

from tests.helpers import card as parse
from whist_cli.rules.cards import Suit
from whist_cli.rules.seats import SEATS, Seat

CARD = r"[♠♥♦♣](?:10|[2-9JQKA])"
PARTS = {
    "C": f"({CARD})",
    "L": f"({CARD}(?:(?:, | and | or | ){CARD})*)",
    "S": "(spade|heart|diamond|club|trump)s?",
    "P": r"(you|partner|Player \d)",
    "N": r"(\d+)",
}


class Truth:
    def __init__(self, deal, you):
        self.deal, self.you, self.record = deal, you, deal.record
        self.hand, self.table = deal.held(you), deal.record.trick.cards
        self.out = {each for seat in SEATS if seat is not you for each in deal.held(seat)}
        self.gone = set(deal.record.cards) - set(self.table)
        self.holder, self.best = deal.record.trick.best(deal.record.trump) if self.table else (None, None)

    def value(self, kind, text):
        word = text.lower()
        if kind == "P":
            return self.you if word == "you" else self.you.partner if word == "partner" else Seat(int(word[-1]))
        if kind == "S":
            return self.record.trump if word == "trump" else Suit[f"{word}s".upper()]
        return int(text) if kind == "N" else parse(text) if kind == "C" else [parse(c) for c in re.findall(CARD, text)]

    def mine(self, suit):
        return sorted(each for each in self.hand if each.suit is suit)

    def outs(self, suit):
        return sorted(each for each in self.out if each.suit is suit)

    def above(self, card):
        return {each for each in self.outs(card.suit) if each > card}

    def holds(self, seat, suit):
        return any(each.suit is suit for each in self.deal.held(seat))

    def equal(self, *cards):
        between = {each for each in (*self.out, *self.table) if min(cards) < each < max(cards)}
        return set(cards) <= self.hand and len({each.suit for each in cards}) == 1 and not between

    def beats(self, card, other):
        return card > other if card.suit is other.suit else card.suit is self.record.trump

    def played(self, seat, trick):
        return next(play for play in self.record.plays if play.seat is seat and play.trick == trick)

    def lead_at(self, number, suit):
        trick = self.record.tricks[number - 1]
        return trick.cards[0] if trick.led is suit else None

    def no_opponent_can_win(self, card):
        deals = [self.deal.play(card)]
        while deals[0].record.trick.cards:
            deals = [deal.play(each) for deal in deals for each in deal.view().legal]
        return all(deal.record.tricks[-1].winner.team is self.you.team for deal in deals)

    def lacks(self, who, cards):
        seats = (self.you.left, self.you.right) if who is None else [who]
        return not any(self.deal.held(seat) & set(cards) for seat in seats)

    def is_master(self, card):
        return not self.above(card) and not any(each.suit is card.suit and each > card for each in self.table)

    def needed(self, more, aim):
        score, team = self.deal.terms.score, self.you.team
        tricks = self.record.won.of(team) + more
        return score.of(team) + tricks - 6 == 5 if aim == "win" else score.of(team.other) + 7 - tricks == 4


# What is said with no hedge. Each takes the truth, and the values in the sentence.
FACTS = {
    "with the {L} gone": lambda t, cards: set(cards) <= t.gone,
    "your {C} is (?:now )?(?:the|a) master": lambda t, c: c in t.hand and t.is_master(c),
    "partner's {C} is (?:now )?(?:the|a) master": lambda t, c: c == t.best and t.is_master(c),
    "your {L} (?:is the master|are masters)": lambda t, cards: all(c in t.hand and not t.above(c) for c in cards),
    "the masters? still out (?:is|are) the {L}": lambda t, cards: all(c in t.out and t.is_master(c) for c in cards),
    "{N} {S} (?:is|are) still out": lambda t, n, s: len(t.outs(s)) == n,
    "nobody else has any {S} left": lambda t, s: not t.outs(s),
    "{P} showed out of {S} at trick {N}": lambda t, p, s, n: t.played(p, n).led is s and t.played(p, n).shows_out,
    "{P} has the {L}": lambda t, p, cards: not t.lacks(p, cards),
    "{P} has no {S} above the {C}": lambda t, p, s, c: t.lacks(p, t.above(c)),
    "they have no {S}[.,]": lambda t, s: t.lacks(None, t.outs(s)),
    "you hold (?:only )?{N} {S}": lambda t, n, s: len(t.mine(s)) == n,
    "you hold only two {S}": lambda t, s: len(t.mine(s)) == 2,
    "{S}, and the other three have {N}": lambda t, s, n: len(t.outs(s)) == n,
    "you have no {S},": lambda t, s: not t.mine(s),
    "partner (?:led|chose) {S} at trick {N}": lambda t, s, n: t.played(t.you.partner, n).card == t.lead_at(n, s),
    "your {L}": lambda t, cards: set(cards) <= t.hand,
    "their {C}": lambda t, c: c == t.best and t.holder.team is not t.you.team,
    "partner's {C}": lambda t, c: (t.holder, t.best) == (t.you.partner, c),
    "partner's {C} has won": lambda t, c: len(t.table) == 3,
    "you play last": lambda t: len(t.table) == 3,
    "they have ruffed with the {C}": lambda t, c: c == t.best and c.suit is not t.table[0].suit,
    "{C} is your only {S}": lambda t, c, s: t.mine(s) == [c],
    "{C} is as good as your {C}": lambda t, one, other: t.equal(one, other),
    "your {L} are equal": lambda t, cards: t.equal(*cards),
    "none of your {S} can beat their {C}": lambda t, s, c: not any(t.beats(each, c) for each in t.mine(s)),
    "the {C} (?:cannot beat|loses to|leaves(?: the trick to)?) their {C}": lambda t, c, best: not t.beats(c, best),
    "the {C} (?:is enough to beat|covers) their {C}": lambda t, c, best: t.beats(c, best),
    "the {C} will win this trick": lambda t, c: t.no_opponent_can_win(c),
    "lose to the {L}": lambda t, cards: set(cards) <= t.out,
    "the {C} makes {P} spend the {L}": lambda t, c, p, cards: t.lacks(p, t.above(c) - set(cards)),
    "the {C} is a finesse: it hopes that {P} has not got the {C}": lambda t, c, p, gap: (
        p is t.you.left and t.above(c) - t.above(t.mine(c.suit)[-1]) == {gap}
    ),
    "your {C} needs the {C} as a guard, to outlast the {L}": lambda t, c, guard, cards: (
        set(cards) == t.above(c) and t.mine(c.suit).index(c) == len(cards) and guard < c
    ),
    "a lower {S} than the {C}": lambda t, s, c: t.mine(s)[0] < c,
    "a higher {S} than the {C}": lambda t, s, c: t.mine(s)[-1] > c,
    "needs {N} more tricks? to win the game": lambda t, n: t.needed(n, "win"),
    "needs {N} more tricks? to save the game": lambda t, n: t.needed(n, "save"),
    "{S}\\)?: {N} gone, {N} in your hand, {N} out": lambda t, s, gone, mine, out: (
        (mine, out, gone) == (len(t.mine(s)), len(t.outs(s)), 13 - mine - out)
    ),
    "gone: {L}": lambda t, cards: set(cards) <= set(t.record.cards),
    "best left: (?:the|your) {C}": lambda t, c: c == max(t.mine(c.suit) + t.outs(c.suit)),
}
_PATTERNS = {fact: re.compile(fact.format(**PARTS), re.IGNORECASE) for fact in FACTS}


def check_text(text, truth):
    """Returns the facts that it found."""
    found = set()
    for fact, pattern in _PATTERNS.items():
        for match in pattern.finditer(text):
            kinds = re.findall("{(.)}", fact)
            values = [truth.value(kind, group) for kind, group in zip(kinds, match.groups(), strict=True)]
            assert FACTS[fact](truth, *values), f"false: {match[0]!r} in {text!r}"
            found.add(fact)
    return found
