"""Players of each kind, for many deals at once. Each takes the deals and a random stream, and gives a card for each."""

from pathlib import Path

import numpy as np

from whist_cli.engine import book
from whist_cli.engine.bits import HOLDING, ROW_CODES, ROW_SHIFT, ROWS, either, highest, lowest, only_if
from whist_cli.engine.features import seen_by_player
from whist_cli.engine.network import ONE, Network
from whist_cli.engine.views import PARTNER
from whist_cli.rules.seats import LEAD, SECOND

JUDGE = Path(__file__).with_name("judge.npz")
TUTORS, STRANGER = Network.load(), Network.load(JUDGE)


def any_card(deals, random):
    views = deals.views()
    legal = views.hand if deals.place == LEAD else only_if(views.led_row | (views.mine == 0), views.hand)
    bits = (1 << np.arange(13, dtype=np.uint16))[:, None, None]
    index = ((legal & bits != 0) * (1 + random.random((13, *legal.shape)))).reshape(52, -1).argmax(axis=0)
    return (1 << (index >> 2) | (index & 3) << ROW_SHIFT).astype(np.uint16)


def slipping(player, share):
    def play(deals, random):
        cards = player(deals, random)
        return np.where(random.random(len(cards)) < share, any_card(deals, random), cards)

    return play


def by_the_book(deals, random):
    return book.choose(deals.views())[0]


def _chances(network, deals):
    features, choices = seen_by_player(deals)
    logits = network.card_logits(features, choices.distinct) / ONE
    chances = np.exp(logits - logits.max(axis=0))
    return chances / chances.sum(axis=0), choices


def book_choice(deals, choices):
    """The index of the book's card, or of the equal that stands for it."""
    card = book.choose(deals.views())[0]
    equal_or_lower = choices.distinct & (card >> ROW_SHIFT == ROWS) & (choices.cards <= card & HOLDING)
    return equal_or_lower.reshape(52, -1).argmax(axis=0)


def like_the_hint(deals, random):
    """The book's card, unless the tutor's policy is firmly against it. The hint itself is too slow to sample."""
    chances, choices = _chances(TUTORS, deals)
    usual = np.take_along_axis(chances, book_choice(deals, choices)[None], axis=0)[0]
    return np.where(usual > 0.02, by_the_book(deals, random), _as_led(deals, choices.card(chances.argmax(axis=0))))


def stranger(deals, random):
    """A strong player who never read the book. From equals it leads the top or the bottom, as it pleases."""
    chances, choices = _chances(STRANGER, deals)
    cards = choices.card((np.log(chances + 1e-9) + random.gumbel(size=chances.shape) / 2).argmax(axis=0))
    return np.where(random.random(len(cards)) < 0.4, _as_led(deals, cards), cards)


def steady_stranger(deals, random):
    return _as_led(deals, STRANGER.choose(deals))


def _as_led(deals, cards):
    """The head of a sequence, in place of its foot."""
    views, rows, numbers = deals.views(), cards >> ROW_SHIFT, np.arange(len(cards))
    in_top_run = (views.out & -(cards & HOLDING) & views.top - 1)[rows, numbers] == 0
    return np.where(in_top_run & (deals.place == LEAD), (views.head | ROW_CODES)[rows, numbers], cards)


def _grab_a_master(v):
    return v.pick(v.safe & v.master, v.top, v.strength)


def _plain_lead(v):
    liking = v.strength + v.opened(PARTNER) * np.uint16(256) + v.safe * np.uint16(512)
    return v.pick(v.plain & v.held, either(v.sequence & (v.over_top <= 3), v.top, v.bottom), liking)


def _many_trumps(v):
    return only_if((v.length[0] >= 5) & v.trumps, either(v.master[0], v.top[0], v.bottom[0]))


def _win_with_a_master(v):
    return v.follow(v.winners > v.theirs, lowest(v.top_run))


def _lowest_plain(v):
    return v.pick(v.plain & v.held, v.bottom, HOLDING ^ v.bottom)


def _grab_any(v):
    return (
        v.pick(v.plain & v.held, v.top, v.top) if v.place == LEAD else v.follow(~v.partner_winning, highest(v.winners))
    )


_BY_ID = {rule.id: rule for rule in book.BOOK}
_NOVICE = (
    *(book.Rule(rule, "", (LEAD,)) for rule in (_many_trumps, _grab_a_master, _plain_lead)),
    book.Rule(_win_with_a_master, "", (SECOND,)),
    *(_BY_ID[name] for name in ("only-trumps", "win-cheaply", "third-high", "follow-low", "ruff")),
    book.Rule(_lowest_plain, "", book.FOLLOWING),
    _BY_ID["low-trump"],
)


def novice(deals, random):
    """The three tips and little else."""
    return book.choose(deals.views(), _NOVICE)[0]


def grabber(deals, random):
    """Half the time, a high card at the first chance."""
    greedy = book.choose(deals.views(), (book.Rule(_grab_any, "", (LEAD, SECOND)), *book.BOOK))[0]
    return np.where(random.random(len(greedy)) < 0.5, greedy, by_the_book(deals, random))


# For each kind in engine/habits.py, the players that its tables are fitted to.
KINDS = {
    "book": [slipping(by_the_book, 0.01)],
    "expert": [slipping(like_the_hint, 0.02)],
    "network": [slipping(stranger, 0.02)],
    "careless": [slipping(novice, 0.05), slipping(novice, 0.15), slipping(novice, 0.3), slipping(grabber, 0.1)],
}
