"""What each kind of reason asserts, checked against the real deal. How often is checked by `tools/honesty.py`."""

from tests.tutor.claims import CLAIMS, compiled


def trump(t, card):
    return card.suit is t.record.trump


def master(t, card):
    return card in t.hand and not t.above(card)


def kept(t, high, low):
    return {high, low} <= t.hand and high > low and high.suit is low.suit and not t.equal(high, low)


def may_lose_to(t, card, cards):
    return set(cards) <= t.above(card)


def left_lacks(t, cards):
    return not set(cards) & t.deal.held(t.you.left)


def tenace(t, cards):
    return t.mine(cards[0].suit)[-2:] == cards[::-1] and master(t, cards[0]) and len(t.above(cards[1])) == 1


def opened(t, seat, suit, number):
    leads = [trick.led for trick in t.record.tricks]
    return t.record.tricks[number - 1].leader is seat and leads.index(suit) == number - 1


def needed(t, more, aim):
    score, team = t.deal.terms.score, t.you.team
    tricks = t.record.won.of(team) + more
    if aim == "win":
        return score.of(team) + tricks - 6 == 5
    return score.of(team.other) + (13 - tricks) - 6 == 4


def high_then_low(t, seat, high, low):
    own = [card for card in t.record.played_by(seat) if card.suit is high.suit]
    return [*own, t.card][:2] == [high, low] and high > low and not trump(t, high)


def void(t):
    return bool(t.table) and not t.mine(t.table[0].suit)


REASONS = {
    # The game
    "needs {N} more tricks? to win the game": lambda t, n: needed(t, n, "win"),
    "needs {N} more tricks? to save the game": lambda t, n: needed(t, n, "save"),
    "the {C} makes sure of this one": lambda t, c: t.no_opponent_can_win(c),
    "after the {C}, you have (?:it|them) for certain": lambda t, c: c in t.hand,
    "the {C} gets there": lambda t, c: c in t.hand,
    # Cash
    "your {C} is the master": lambda t, c: master(t, c) and c == max(t.mine(c.suit)),
    "your {C} is a master": master,
    "your {L} are (?:both )?masters": lambda t, cards: all(master(t, c) for c in cards),
    "it is a sure trick": lambda t: t.they_have_no_trumps and master(t, t.card),
    "for no trumps are out": lambda t: not t.outs(t.record.trump),
    "the {C} is sure to win for your side": lambda t, c: t.no_opponent_can_win(c),
    "so the others will soon run short": lambda t: len(t.outs(t.card.suit)) < 9,
    "take it now, before someone can ruff": lambda t: not trump(t, t.card) and bool(t.outs(t.record.trump)),
    "their {C} is a high card, just what your {C} was waiting": lambda t, led, c: led == t.best < c and master(t, c),
    "your {C} is left too late": master,
    # Draw trumps
    "the {C} draws the last trump, the {C}": lambda t, c, last: master(t, c) and t.outs(t.record.trump) == [last],
    "the {C} draws trumps": lambda t, c: trump(t, c) and not t.table and bool(t.outs(c.suit)),
    "it keeps the lead while it draws": lambda t: trump(t, t.card) and master(t, t.card),
    "that {P} could use to ruff {S}": lambda t, p, s: not t.holds(p, s) and p.team is not t.you.team,
    "that could ruff your {L}": lambda t, cards: all(master(t, c) and not trump(t, c) for c in cards),
    "that could ruff your long {S}": lambda t, s: len(t.mine(s)) >= 4,
    "that could ruff partner's {S}": lambda t, s: t.led(t.you.partner, s),
    "after the {C}, they are left with trumps": lambda t, c: not trump(t, c) and bool(t.outs(t.record.trump)),
    # Drive out and set up
    "your {L} are equal": lambda t, cards: t.equal(*cards),
    "{C} can (?:help to )?drive out the {L} and make your {C} the master": lambda t, c, out, then: (
        set(out) == t.above(c) == t.above(then) and then != c
    ),
    "once that has gone, your {L} are all masters": lambda t, cards: all(t.above(c) <= t.above(t.card) for c in cards),
    "it takes the {L} to beat the {C}": lambda t, out, c: set(out) == t.above(c),
    "the {C} wins or drives out the {L}": lambda t, c, out: set(out) == t.above(c),
    "the {C} wins, or else makes {P} spend the {L}": lambda t, c, p, out: t.all_that_beats(c, p, out),
    "to beat the {C}, {P} must spend the {L}, or a trump": lambda t, c, p, out: t.all_that_beats(c, p, out),
    "the {C} is the most you can do to make {P}": lambda t, c, p: t.equal(c, t.mine(c.suit)[-1]) and p is t.you.left,
    "it is as good as your {C}": lambda t, c: t.equal(c, t.card),
    "only the {C} beats your {C}": lambda t, high, c: t.above(c) == {high},
    "partner chose {S} at trick {N}": lambda t, s, n: opened(t, t.you.partner, s, n),
    "the {C} goes first, so that": lambda t, c: t.mine(c.suit)[1:] == [c],
    "{S}, and the others have {N}": lambda t, s, n: len(t.outs(s)) == n,
    "the {C} helps them to set up their {S}": lambda t, c, s: c.suit is s and not t.table,
    "the {C} lets them win cheaply": lambda t, c: c < t.mine(c.suit)[-1] and bool(t.above(c)),
    # Winning the trick
    "you play last, so the {C} takes the trick from their {C}": lambda t, c, best: (
        len(t.table) == 3 and best == t.best and t.beats(c, best) and t.holder.team is not t.you.team
    ),
    "the {C} is just enough to beat the {C}": lambda t, c, best: (
        best == t.best and t.equal(c, min(each for each in t.mine(c.suit) if each > best))
    ),
    "the {C} is enough to win": lambda t, c: t.beats(c, t.best) and not t.holds(t.you.left, c.suit),
    "{P} has no \\w+ that beats your {C}": lambda t, p, c: not t.above(c) & t.deal.held(p),
    "partner's {C} is winning, and {P} has no higher": lambda t, c, p: not t.above(c) & t.deal.held(p),
    "{C} (?:could lose|can fall|could fall) to the {L}": may_lose_to,
    "it takes their {C}": lambda t, c: c == t.best and t.beats(t.card, c),
    "the {C} leaves (?:the trick to )?their {C}": lambda t, c, best: (
        best == t.best and not t.beats(c, best) and t.holder.team is not t.you.team
    ),
    "the {C} leaves partner's {C} for": lambda t, c, best: (t.holder, t.best) == (t.you.partner, best),
    "the {C} lets {P} win cheaply": lambda t, c, p: p is t.you.left and len(t.table) < 3,
    "the {C} can be overruffed": lambda t, c: trump(t, c) and void(t) and bool(t.above(c)),
    "your side (?:almost never )?wins the trick": lambda t: len(t.table) < 3,
    # Finesse, cover, tenace, hold up
    "the {C} is a finesse: it hopes that {P} has not got the {L}": lambda t, c, p, out: (
        p is t.you.left and set(out) == t.above(c) - t.above(t.mine(c.suit)[-1])
    ),
    "the {C} was turned up, so {P} has not got it": lambda t, c, p: c == t.record.turn_up and left_lacks(t, [c]),
    "{P} cannot hold the {L}": lambda t, p, cards: left_lacks(t, cards),
    "that makes the {C} as good as your {C}": lambda t, c, top: left_lacks(t, t.above(c) - t.above(top)),
    "the {C} (?:covers|beats) their {C}": lambda t, c, best: best == t.best and t.beats(c, best),
    "now {P} must spend the {L} to win": lambda t, p, out: t.all_that_beats(t.card, p, out),
    "now {P} must spend a higher card": lambda t, p: p is t.you.left,
    "the {C} keeps your {L} together, ready to capture the {C}": lambda t, c, pair, gap: (
        tenace(t, pair) and t.above(pair[1]) == {gap}
    ),
    "your {L} can both win, in spite of the {C}": lambda t, pair, gap: tenace(t, pair) and t.above(pair[1]) == {gap},
    "leading from your {L} gives the {C} a trick": lambda t, pair, gap: tenace(t, pair) and t.above(pair[1]) == {gap},
    "the {C} gives up the lead": lambda t, c: bool(t.above(c)),
    "with the {C} out, your {C} does better": lambda t, high, c: t.above(c) == {high},
    "your {C} would capture only the {C} now": lambda t, c, led: led == t.best and c > led,
    "the {C} lets them have this trick, and holds up your {C}": lambda t, c, top: (
        not t.beats(c, t.best) and t.beats(top, t.best)
    ),
    "the {C} is spent too soon": lambda t, c: t.beats(c, t.best),
    "the {C} leads away from your {C}": lambda t, c, top: kept(t, top, c),
    "the {C} is led into the {L}": lambda t, c, out: set(out) == t.above(c),
    # Keeping high cards
    "the {C} keeps your {C}": lambda t, c, top: kept(t, top, c),
    "even your lowest {S} beats the {C}": lambda t, s, c: t.beats(t.mine(s)[0], c),
    "the {C} keeps it for": lambda t, c: kept(t, t.mine(c.suit)[-1], c),
    "(?:leading|ruffing) low keeps your {C}": lambda t, top: kept(t, top, t.card),
    "your {C}, which will be the master once": master,
    "partner's {C} is a master": lambda t, c: (t.holder, t.best) == (t.you.partner, c) and not t.above(c),
    "partner's {C} is the master": lambda t, c: (
        t.best == c and not t.above(c) and all(c > own for own in t.mine(c.suit))
    ),
    "is as good as any {S} of yours": lambda t, s: left_lacks(t, t.above(t.best) - t.above(max(t.best, t.mine(s)[-1]))),
    "the trick has been ruffed with the {C}": lambda t, c: c == t.best and c.suit is not t.table[0].suit,
    "would hardly stop {P}, who plays after you, so spend only the {C}": lambda t, p, c: p is t.you.left,
    "partner plays last": lambda t: len(t.table) == 1,
    "the {C} is (?:not needed|more than this trick needs)": lambda t, c: t.beats(c, t.best),
    "the {C} adds nothing to partner's {C}": lambda t, c, best: (t.holder, t.best) == (t.you.partner, best),
    "the {C} is thrown away on a trick that it cannot win": lambda t, c: not t.beats(c, t.best),
    "(?:kept|if you wait), it wins (?:a|another) trick": lambda t: len(t.hand) > 1,
    "let the {C} use up one of their cards": lambda t, c: bool(t.above(c)),
    "the {C} lets partner try": lambda t, c: bool(t.above(c)),
    "led now, the {C} catches only small cards": master,
    "the {C} is unlikely to win": lambda t, c: bool(t.above(c)),
    "leading the {C} holds back your": lambda t, c: not trump(t, c) and bool(t.mine(t.record.trump)),
    # Unblock and entries
    "kept, the {C} could win a (?:later )?round": lambda t, c: any(out < c for out in t.outs(c.suit)),
    "after the {C}, you are left with a high {S}": lambda t, c, s: c.suit is s and t.mine(s)[-1] != c,
    "after the {C}, partner wins fewer tricks": lambda t, c: c in t.hand,
    "the {C} leaves partner's {S} waiting": lambda t, c, s: not t.table and c.suit is not s,
    "the {C} is an entry": lambda t, c: master(t, c) and not trump(t, c),
    "get you back in once your {S} are set up": lambda t, s: len(t.mine(s)) >= 3 and not master(t, t.mine(s)[-1]),
    "partner holds the {C}": lambda t, c: c in t.deal.held(t.you.partner),
    "partner probably holds the {C}, so the {C} is a way": lambda t, high, c: high == max(t.above(c)),
    "the {C} drives out the {C}": lambda t, c, high: t.above(c) == {high},
    "then the {C} is the master, and": lambda t, c: t.outs(c.suit)[-2] == c,
    "but the {C} takes the lead": lambda t, c: t.beats(c, t.best) and t.holder is t.you.partner,
    # Ruffs
    "the {C} can take the trick: it (?:over)?ruffs their {C}": lambda t, c, best: (
        void(t) and best == t.best and trump(t, c) and t.beats(c, best)
    ),
    "so ruff it with the {C}": lambda t, c: void(t) and trump(t, c),
    "so {P} may ruff partner's": lambda t, p: not t.holds(p, t.table[0].suit),
    "the {C} makes that cost a higher trump": trump,
    "may overruff the {C} with the {C}": lambda t, low, high: high in t.above(low),
    "the {C} stops that": trump,
    "partner ruffs the {C}": lambda t, c: not trump(t, c) and bool(t.outs(t.record.trump)),
    "you can ruff {S} with your {C}": lambda t, s, c: trump(t, c) and len(t.mine(s)) <= 2 and bool(t.above(c)),
    "without it you can ruff": lambda t: bool(t.mine(t.record.trump)),
    "either the {C} wins": lambda t, c: master(t, c) and not trump(t, c),
    "the {C} keeps away from that": lambda t, c: c in t.hand,
    "the {C} is ruffed": lambda t, c: not trump(t, c) and bool(t.outs(t.record.trump)),
    "neither opponent has a {S}, so one can ruff": lambda t, s: not (t.holds(t.you.left, s) or t.holds(t.you.right, s)),
    "the {C} uses up trumps": trump,
    "the {C} gets rid of a spare trump": trump,
    "throw the {C} instead": lambda t, c: not trump(t, c) and bool(t.mine(t.record.trump)),
    "save your trumps": lambda t: bool(t.mine(t.record.trump)),
    "no trump of yours beats the {C}": lambda t, c: not any(t.beats(each, c) for each in t.mine(t.record.trump)),
    "partner wins this trick": lambda t: len(t.table) < 3,
    "your {L} wins? later anyway": lambda t, cards: left_lacks(t, t.above(cards[0])),
    "{P} has no {S} either": lambda t, p, s: not t.holds(p, s),
    # Discards
    "your {C} needs its guards? to outlast the {L}": lambda t, c, out: (
        set(out) == t.above(c) and len(t.mine(c.suit)) == len(out) + 1
    ),
    "without the {C}, your {C} has too few guards to outlast the {L}": lambda t, c, top, out: (
        set(out) == t.above(top) and len(t.mine(c.suit)) - 2 < len(out)
    ),
    "without the {C}, you have too few": lambda t, c: void(t),
    "hold on to your {L}, which": lambda t, cards: all(master(t, c) for c in cards),
    "you can spare the {C}, and still keep your {C}": lambda t, c, top: (
        kept(t, top, c) and len(t.above(top)) <= len(t.mine(c.suit)) - 2
    ),
    "nobody else has a {S} to lead": lambda t, s: not t.outs(s),
    "the {C} is the winner that": master,
    "the {C} could fall to the {L} anyway": lambda t, c, out: set(out) == t.above(c),
    "the {C} will hardly win a trick, with {N} higher": lambda t, c, n: len(t.above(c)) == n,
    # Signals
    "by playing the {C} and then the {C}": lambda t, high, low: high_then_low(t, t.you.partner, high, low),
    "the {C} answers the call": trump,
    "after the {C}, the lower {C} completes": lambda t, high, low: high_then_low(t, t.you, high, low),
    "the {C} now and the {C} next time": lambda t, high, low: kept(t, high, low) or high > low in t.hand,
    "the {C} is your fourth best": lambda t, c: t.mine(c.suit)[-4] == c,
}
# In these, the claim about facts reads a longer sentence wrongly.
_NOT_HERE = ("the {C} is (?:the|a) master", "{C} (?:is (?:just )?enough to beat|would beat|beats|captures) the {C}")
EVERYTHING = compiled({claim: check for claim, check in CLAIMS.items() if claim not in _NOT_HERE} | REASONS)
