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
    def __init__(self, deal, you, card):
        self.deal, self.you, self.card, self.record = deal, you, card, deal.record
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

    def led(self, seat, suit):
        return any(trick.leader is seat and trick.led is suit for trick in self.record.tricks)

    def all_that_beats(self, card, seat, cards):
        """The seat plays next, and these are all the higher cards that it holds, if any."""
        return seat is self.you.left and self.above(card) & self.deal.held(seat) <= set(cards) <= self.above(card)

    def no_opponent_can_win(self, card):
        deals = [self.deal.play(card)]
        while deals[0].record.trick.cards:
            deals = [deal.play(each) for deal in deals for each in deal.view().legal]
        return all(deal.record.tricks[-1].winner.team is self.you.team for deal in deals)

    @property
    def they_have_no_trumps(self):
        return not any(self.holds(seat, self.record.trump) for seat in (self.you.left, self.you.right))


CLAIMS = {
    "the {L} ha(?:s|ve) gone": lambda t, cards: set(cards) <= t.gone,
    "the {L} and {N} more have gone": lambda t, cards, n: (
        set(cards) <= t.gone and sum(c.suit is cards[0].suit for c in t.gone) >= 3 + n
    ),
    "your {C} is now (?:the|a) master": lambda t, c: c in t.hand and not t.above(c),
    "partner's {C} is now (?:the|a) master": lambda t, c: c == t.best and not t.above(c),
    "the {C} is (?:the|a) master": lambda t, c: c in t.hand and not t.above(c),
    "and the {C} is not\\.": lambda t, c: c in t.hand and bool(t.above(c)),
    "your {L} (?:is the master|are masters)": lambda t, cards: all(c in t.hand and not t.above(c) for c in cards),
    "the masters? still out (?:is|are) the {L}": lambda t, cards: all(
        c == max(t.outs(c.suit) + t.mine(c.suit)) and c in t.out for c in cards
    ),
    "(?:^|\\. )no higher {S} is out": lambda t, s: s is t.card.suit and not t.above(t.card),
    "the only higher {S} out (?:is|are) the {L}": lambda t, s, cards: set(cards) == t.above(t.card),
    "{C} is winning, and no higher {S} is out": lambda t, c, s: not t.above(c),
    "the {C} is (?:still )?out": lambda t, c: c in t.out,
    "the {C} is still out and beats your {C}": lambda t, high, low: t.above(low) == {high} and low in t.hand,
    "{N} {S} (?:is|are) still out": lambda t, n, s: len(t.outs(s)) == n,
    "still out \\(the {L}\\)": lambda t, cards: sorted(cards) == t.outs(t.record.trump),
    "no more {S} are out": lambda t, s: not t.outs(s),
    "the last was the {C}, at trick {N}": lambda t, c, n: c in t.record.tricks[n - 1].cards,
    "{P} showed out of {S} at trick {N}": lambda t, p, s, n: (
        t.played(p, n).led is s and t.played(p, n).shows_out and not t.holds(p, s)
    ),
    "{P} showed out of \\w+ at trick {N}, playing the {C}": lambda t, p, n, c: t.played(p, n).card == c,
    "neither opponent has a trump": lambda t: t.they_have_no_trumps,
    "they cannot ruff the {C}": lambda t, c: t.they_have_no_trumps,
    "draws only partner's": lambda t: t.they_have_no_trumps and t.holds(t.you.partner, t.record.trump),
    "{P} may ruff the {C}": lambda t, p, c: not t.holds(p, c.suit),
    "{P} holds the {C}, the turn-up": lambda t, p, c: c in t.deal.held(p),
    "you hold (?:only )?{N} {S}": lambda t, n, s: len(t.mine(s)) == n,
    "you hold only \\d+ {S}, the {L}": lambda t, s, cards: sorted(cards) == t.mine(s),
    "you hold only two {S}": lambda t, s: len(t.mine(s)) == 2,
    "you hold only \\d+ \\w+, but {N} {S}": lambda t, n, s: len(t.mine(s)) == n,
    "the other three players have {N}": lambda t, n: len(t.outs(t.record.trump)) == n,
    "you began with {N} {S}": lambda t, n, s: sum(c.suit is s for c in t.deal.dealt(t.you)) == n and t.led(t.you, s),
    "{S}, your longest plain suit": lambda t, s: all(
        len(t.mine(o)) < len(t.mine(s)) for o in Suit if o not in (s, t.record.trump)
    ),
    "{S}, headed by the {C}": lambda t, s, c: t.mine(s)[-1] == c,
    "your {S} are all small": lambda t, s: t.mine(s)[-1].rank <= 10,
    "you have no {S},": lambda t, s: not t.mine(s),
    "you have only trumps": lambda t: len(t.mine(t.record.trump)) == len(t.hand),
    "partner led {S} at trick {N}": lambda t, s, n: (
        t.record.tricks[n - 1][:1] == (t.you.partner,) and t.record.tricks[n - 1].led is s
    ),
    "partner has led trumps": lambda t: t.led(t.you.partner, t.record.trump),
    "you hold the {C}": lambda t, c: c in t.hand,
    "your {L}": lambda t, cards: set(cards) <= t.hand,
    "{C}(?: is|,) your lowest {S}": lambda t, c, s: t.mine(s)[0] == c,
    "{C}(?: is|,) your highest {S}": lambda t, c, s: t.mine(s)[-1] == c,
    "{C} is your only {S}": lambda t, c, s: t.mine(s) == [c],
    "{C} is a small {S}": lambda t, c, s: c in t.mine(s) and c.rank < 10,
    "{C} is equal to the {C}": lambda t, one, other: t.equal(one, other),
    "your {L} are now equal": lambda t, cards: t.equal(*cards),
    "your {L} are in sequence": lambda t, cards: t.equal(*cards) and cards[0].rank - cards[-1].rank == len(cards) - 1,
    "{C} is not part of a sequence": lambda t, c: not any(t.equal(c, o) for o in t.mine(c.suit) if o != c),
    "the {C} is lower than the {C}": lambda t, low, high: low < high and low in t.mine(high.suit),
    "; the {C} is lower": lambda t, c: c in t.mine(t.card.suit) and c < t.card,
    "; the {C} is higher": lambda t, c: c in t.mine(t.card.suit) and c > t.card,
    "none of your {S} beats the {C}": lambda t, s, c: c == t.best and not any(t.beats(m, c) for m in t.mine(s)),
    "{C} (?:is (?:just )?enough to beat|would beat|beats|captures) the {C}": lambda t, c, best: (
        c in t.hand and t.beats(c, best)
    ),
    "the {C} is a high card, and your {C} captures it": lambda t, led, c: led == t.best and c > led,
    "the {C} (?:does not (?:even )?beat|loses to) the {C}": lambda t, c, best: best == t.best and not t.beats(c, best),
    "the {C} does not\\.": lambda t, c: not t.beats(c, t.best),
    "your {C} (?:does|wins the trick)\\.": lambda t, c: t.beats(c, t.best),
    "the {C} is enough(?: to lose with)?\\.": lambda t, c: c == t.mine(c.suit)[0],
    "the {C} is as low a trump as you have": lambda t, c: t.equal(c, t.mine(t.record.trump)[0]),
    "partner's {C} is winning": lambda t, c: (t.holder, t.best) == (t.you.partner, c),
    "partner's {C} has won": lambda t, c: (t.holder, t.best) == (t.you.partner, c) and len(t.table) == 3,
    "partner's {C} may lose to the {C}": lambda t, c, high: high in t.above(c),
    "partner may still beat the {C}": lambda t, c: c == t.best and bool(t.above(c)),
    "the {C} saves your trumps": lambda t, c: c.suit is not t.record.trump and bool(t.mine(t.record.trump)),
    "the {C} (?:spends a trump|makes that harder)": lambda t, c: c in t.mine(t.record.trump),
    "your best {S} is the {C}, and {N} higher": lambda t, s, c, n: t.mine(s)[-1] == c and len(t.above(c)) == n,
    "your {C} has too few cards with it to outlast the {L}": lambda t, c, cards: (
        set(cards) == t.above(c) and len(t.mine(c.suit)) - 2 < len(cards)
    ),
    "{S} have been played before, so take the {C}": lambda t, s, c: any(g.suit is s for g in t.gone) and not t.above(c),
    "led now, the {C} will probably": lambda t, c: c == t.card,
    "{S}: {N} gone, {N} in your hand, {N} out": lambda t, s, gone, mine, out: (
        (mine, out, gone) == (len(t.mine(s)), len(t.outs(s)), 13 - mine - out)
    ),
    "trumps \\({S}\\): {N} gone, {N} in your hand, {N} out": lambda t, s, gone, mine, out: (
        (mine, out, gone) == (len(t.mine(s)), len(t.outs(s)), 13 - mine - out)
    ),
    "gone: {L}": lambda t, cards: set(cards) <= set(t.record.cards),
    "best left: (?:the|your) {C}": lambda t, c: c == max(t.mine(c.suit) + t.outs(c.suit)),
}


def compiled(claims):
    return [
        (claim, re.compile(claim.format(**PARTS), re.IGNORECASE), re.findall("{(.)}", claim), check)
        for claim, check in claims.items()
    ]


FACTS = compiled(CLAIMS)


def check_text(text, truth, claims=FACTS):
    """Returns the claims that it found. Every sentence with a card or a number must hold at least one."""
    found, spans = set(), []
    for claim, pattern, kinds, check in claims:
        for match in pattern.finditer(text):
            values = [truth.value(kind, group) for kind, group in zip(kinds, match.groups(), strict=True)]
            assert check(truth, *values), f"false: {match[0]!r} in {text!r}"
            found.add(claim)
            spans.append(match.end() - 1)
    for sentence in re.finditer(r"[^.]*[\d♠♥♦♣][^.]*\.", text):
        assert any(sentence.start() <= end < sentence.end() for end in spans), f"unchecked: {sentence[0]!r}"
    return found
