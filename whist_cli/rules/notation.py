"""The one reader of cards, suits, seats and scores as people write them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whist_cli.rules.cards import (
    NO_TRUMPS,
    RANK_LETTERS,
    RANK_NAMES,
    TEN,
    UNNOTED,
    Card,
    Cards,
    Suit,
    Trumps,
    in_order,
    of_suit,
)
from whist_cli.rules.errors import AmbiguousCardError, UnreadableCardError, WhistError, quoted
from whist_cli.rules.seats import SEATS, Seat


class Written(NamedTuple):
    """A card as written, perhaps without its suit."""

    suit: Suit | None
    rank: int


_RANKS = (
    {letter.lower(): rank for rank, letter in RANK_LETTERS.items()}
    | {name: rank for rank, name in RANK_NAMES.items()}
    | {"10": TEN, "knave": 11, "deuce": 2}
)
_SUITS = {
    spelling: suit
    for suit in Suit
    for spelling in (suit.letter.lower(), suit.word, suit.word[:-1], suit.sign, "♤♡♢♧"[suit])
} | {"❤": Suit.HEARTS}
_CARDS = {
    spelling: Written(suit, rank)
    for rank_text, rank in _RANKS.items()
    if len(rank_text) <= 2
    for suit_text, suit in _SUITS.items()
    if len(suit_text) == 1
    for spelling in (rank_text + suit_text, suit_text + rank_text)
}
_SEATS = {
    spelling: seat
    for seat in SEATS
    for spelling in (f"{seat:d}", f"player{seat:d}", f"p{seat:d}", seat.name.lower(), seat.name.lower()[0])
}
_SIGNS = "♠♥♦♣♤♡♢♧❤"
_SEPARATORS = re.compile("[ ,;|]+")
_RANK_RUN = re.compile("10|[2-9tjqka]")
_RANK_THEN_SUIT = re.compile("(?P<rank>10|[2-9tjqkax])(?P<suit>[shdc]?)")
_SUIT_THEN_RANK = re.compile("(?P<suit>[shdc]?)(?P<rank>10|[2-9tjqkax])")
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\ufeff"))
_DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-")


def folded(text: str) -> str:
    """Text with case, width, dashes and spacing evened out, for comparing."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_INVISIBLE | _DASHES)
    return " ".join(text.casefold().split())


def _rank_run(text: str) -> list[int] | None:
    """Ranks written without spaces: `KT5`, `1098`."""
    letters = _RANK_RUN.findall(text)
    return [_RANKS[letter] for letter in letters] if "".join(letters) == text else None


def _card_run(word: str, governing: Suit | None) -> list[Written]:
    """Cards written without spaces, as `ks253h` or `sk25h3`; or nothing, if the word is not that."""
    pattern = _SUIT_THEN_RANK if word[0] in _SUITS else _RANK_THEN_SUIT
    parts = list(pattern.finditer(word))
    if "".join(part[0] for part in parts) != word:
        return []
    return [
        Written(_SUITS.get(part["suit"]), UNNOTED)
        if part["rank"] == "x"
        else Written(_SUITS.get(part["suit"], governing), _RANKS[part["rank"]])
        for part in parts
    ]


def _words(text: str) -> Iterator[str]:
    for word in _SEPARATORS.split(folded(text).removesuffix(".")):
        if word in _CARDS:
            yield word
        else:
            yield from (piece for piece in re.split(f"([{_SIGNS}]):?", word) if piece not in ("", "of", "the"))


def _unreadable(word: str) -> UnreadableCardError:
    return UnreadableCardError(
        "{} is not a card. Write a rank and a suit, such as QS, 10h or `ace of clubs`.", quoted(word)
    )


def written_cards(text: str, hurried: bool = False, names: Sequence[str] = ()) -> list[Written]:
    """The cards in a line. A lone suit joins the rank before it, unless the line begins with one.

    A hurried typist may run cards together, and write `x`. But a word that is one of the names is never such a run.
    """
    words = list(_words(text))
    suits_lead = bool(words) and words[0].rstrip(":") in _SUITS
    governing: Suit | None = None
    cards: list[Written] = []
    for word in words:
        if word in _CARDS:
            cards.append(_CARDS[word])
        elif word in _RANKS:
            cards.append(Written(governing, _RANKS[word]))
        elif suits_lead and word.rstrip(":") in _SUITS:
            governing = _SUITS[word.rstrip(":")]
        elif suits_lead and (run := _rank_run(word.strip("-"))) is not None:
            cards.extend(Written(governing, rank) for rank in run)
        elif word in _SUITS and cards and cards[-1].suit is None:
            cards[-1] = Written(_SUITS[word], cards[-1].rank)
        elif hurried and (together := _card_run(word, governing)) and (word == "x" or word not in map(folded, names)):
            cards.extend(together)
        else:
            raise _unreadable(word)
    return cards


def names_cards(text: str, hurried: bool = False) -> bool:
    try:
        return bool(written_cards(text, hurried))
    except UnreadableCardError:
        return False


def with_suit(written: Written, led: Suit | None) -> Card:
    """A bare rank means the suit led."""
    suit = led if written.suit is None else written.suit
    if written.rank == UNNOTED and led is None:
        raise WhistError("An `x` cannot be led. Give the card, or `missed NAME` if nobody saw it.")
    if written.rank == UNNOTED and suit is not led:
        raise WhistError("An `x` is a card of the suit led, which is {}. Give any other card in full.", led)
    if suit is None:
        letter = RANK_LETTERS[written.rank].replace("T", "10")
        raise AmbiguousCardError("Which {0}? No suit has been led, so add the suit: {0}S, {0}H, {0}D or {0}C.", letter)
    return Card(suit, written.rank)


def in_play(written: Sequence[Written], trick: Cards = ()) -> Cards:
    """Cards in order of play, going on from those already in the trick."""
    cards = list(trick)
    for card in written:
        place = len(cards) % 4
        cards.append(with_suit(card, cards[-place].suit if place else None))
    return tuple(cards[len(trick) :])


def parse_played(text: str, names: Sequence[str] = ()) -> Cards:
    """Tricks on a sheet whose players have these names."""
    return in_play(written_cards(text, hurried=True, names=names))


def parse_held(text: str, names: Sequence[str] = ()) -> Cards:
    """Cards on a sheet that belong to no trick, so each needs its suit."""
    written = written_cards(text, hurried=True, names=names)
    if any(card.rank == UNNOTED for card in written):
        raise UnreadableCardError("An `x` belongs to a trick. Give only the cards that are known.")
    return tuple(map(_in_full, written))


def one_written(text: str) -> Written:
    written = written_cards(text)
    if not written:
        raise _unreadable(text)
    if len(written) > 1:
        raise UnreadableCardError("{} is {} cards. Give one card, such as QS.", quoted(text), len(written))
    return written[0]


def parse_card(text: str) -> Card:
    return _in_full(one_written(text))


def as_typed(card: Card) -> str:
    """As people type it: `10H`."""
    return card.code.replace("T", "10")


def _in_full(written: Written) -> Card:
    if written.suit is None:
        letter = RANK_LETTERS[written.rank].replace("T", "10")
        raise AmbiguousCardError("The {0} has no suit. Write {0}S, {0}H, {0}D or {0}C.", letter)
    return Card(written.suit, written.rank)


def parse_holding(text: str, suit: Suit) -> Cards:
    """The ranks held in one suit: `K 10 5`, `KT5`, or `-` for none."""
    cards = []
    for word in _words(text):
        if word in _CARDS and _CARDS[word].suit is suit:
            cards.append(Card(suit, _CARDS[word].rank))
        elif word not in ("-", "--", "void", "none"):
            ranks = [_RANKS[word]] if word in _RANKS else _rank_run(word)
            if ranks is None:
                raise UnreadableCardError(
                    "{} is not a list of {}. Use A K Q J 10 (or T) and 9 to 2, or - for none.", quoted(word), suit
                )
            cards.extend(Card(suit, rank) for rank in ranks)
    return tuple(cards)


class WrittenHand(NamedTuple):
    cards: Cards
    voids: frozenset[Suit] = frozenset()  # the suits written as empty


def parse_hand(text: str) -> WrittenHand:
    """A hand as dotted suits, as suits each followed by its ranks, or as a line of cards."""
    if "." in text:
        holdings = text.split(".")
        if len(holdings) != 4:
            raise UnreadableCardError(
                "{} has {} suits. Write four, spades.hearts.diamonds.clubs, with - for none.",
                quoted(text),
                len(holdings),
            )
        cards = tuple(card for suit in Suit for card in parse_holding(holdings[suit], suit))
        return WrittenHand(cards, frozenset(suit for suit in Suit if not of_suit(cards, suit)))
    cards = tuple(_in_full(card) for card in written_cards(text))
    named = {_SUITS[word.rstrip(":")] for word in _words(text) if word.rstrip(":") in _SUITS}
    return WrittenHand(cards, frozenset(suit for suit in named if not of_suit(cards, suit)))


def dotted(cards: Sequence[Card] | frozenset[Card]) -> str:
    """A hand as `KT5.A93.-.J42`."""
    return ".".join(
        "".join(RANK_LETTERS[card.rank] for card in in_order(cards) if card.suit is suit) or "-" for suit in Suit
    )


def parse_pbn(text: str) -> dict[Seat, WrittenHand]:
    """A deal as `N:KT5.A93.Q863.J42 ...`, clockwise from the seat named, with `-` for a hand left out.

    It may be pasted with its tag, as `[Deal "N:..."]`.
    """
    tagged = re.fullmatch(r'\[? ?(?:deal ?)?"(.*)" ?\]?', folded(text))
    first, colon, rest = (tagged[1] if tagged else folded(text)).partition(":")
    hands = rest.split()
    if not colon or len(hands) != 4:
        raise WhistError("A deal on one line is a seat, a colon and four hands: N:KT5.A93.Q863.J42 and three more.")
    return {parse_seat(first).after(place): parse_hand(hand) for place, hand in enumerate(hands) if hand != "-"}


def parse_whole_deal(text: str) -> tuple[frozenset[Card], ...]:
    written = parse_pbn(text)
    return tuple(frozenset(written[seat].cards if seat in written else ()) for seat in SEATS)


def pbn(hands: Sequence[frozenset[Card]]) -> str:
    return "N:" + " ".join(map(dotted, hands))


def standard_deal(hands: Sequence[frozenset[Card]], first: Seat = Seat.NORTH) -> str:
    """As other programs need it, with nothing for a void."""
    clockwise = (dotted(hands[first.after(place) - 1]).replace("-", "") for place in range(4))
    return f"{first.name[0]}:{' '.join(clockwise)}"


def parse_suit(text: str) -> Suit:
    if (word := folded(text)) not in _SUITS:
        raise WhistError("{} is not a suit. Write spades, hearts, diamonds or clubs.", quoted(text))
    return _SUITS[word]


def find_trumps(text: str) -> Trumps | None:
    word = folded(text)
    return NO_TRUMPS if re.fullmatch("none|nt?|no[ -]?trumps?", word) else _SUITS.get(word)


def parse_trumps(text: str) -> Trumps:
    if (trumps := find_trumps(text)) is None:
        raise WhistError("{} is not a suit. Write spades, hearts, diamonds, clubs or none.", quoted(text))
    return trumps


def find_seat(text: str, names: Sequence[str] = ()) -> Seat | None:
    word = folded(text)
    named = (seat for seat, name in zip(SEATS, names, strict=False) if folded(name) == word)
    return next(named, None) or _SEATS.get(word.replace(" ", ""))


def parse_seat(text: str, names: Sequence[str] = ()) -> Seat:
    seat = find_seat(text, names)
    if seat is None:
        known = ", ".join(names) if names else "north, east, south or west"
        problem = f"{quoted(text)} is not a seat" if text.strip() else "A seat is needed"
        raise WhistError("{}. Give 1 to 4, or a name: {}.", problem, known)
    return seat


def parse_number(text: str, least: int, most: int, what: str) -> int:
    word = folded(text)
    if not re.fullmatch("-?[0-9]{1,30}", word) or not least <= int(word) <= most:
        raise WhistError("{} must be a number from {} to {}, not {}.", what, least, most, quoted(text))
    return int(word)


def find_pair(text: str) -> tuple[int, int] | None:
    """Two numbers, for Team 1 and Team 2: `3-4`."""
    match = re.fullmatch(r"([0-9]{1,3}) ?(?:[-:,;/ ]|to) ?([0-9]{1,3})", folded(text))
    return (int(match[1]), int(match[2])) if match else None
