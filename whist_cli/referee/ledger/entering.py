"""Entering cards in a hand on the sheet, and mending them. A refusal never accuses: the slip may be the typist's."""

from collections.abc import Sequence

from whist_cli.game.deal import check_hands
from whist_cli.game.played_hand import PlayedHand
from whist_cli.game.revokes import still_holds
from whist_cli.rules.cards import UNNOTED, Card, Cards, Trumps
from whist_cli.rules.errors import WhistError
from whist_cli.rules.record import Record, Trick
from whist_cli.rules.seats import Seat
from whist_cli.words.play import as_entered
from whist_cli.words.sentence import say


class EnteredTwiceError(WhistError):
    """A card is already in an earlier trick, and either may be the slip."""

    def __init__(self, card: Card, number: int, trick: Trick) -> None:
        self.fact = say("The {} was entered at trick {}: {}.", card, number, as_entered(trick))
        super().__init__("{} If that was the slip and not this, `fix {}`.", self.fact, number)
        self.card, self.number, self.trick = card, number, trick


def with_cards(hand: PlayedHand, cards: Cards, first: Seat | None = None) -> PlayedHand:
    """One line of cards that fits, perhaps naming who played the first."""
    _check_trumps(hand)
    record = hand.record
    trick, number = record.trick, record.trick_number
    if first and first is not record.to_play:
        if trick.cards or len(cards) < 4:
            raise _out_of_turn(trick, first, record.to_play)
        hand, trick = hand._replace(out_of_turn=hand.out_of_turn | {number}), Trick(first)
    for start in range(0, len(cards), 4):
        record = record.with_trick(hand.trick_with(trick, cards[start : start + 4]))
        trick = record.trick
    hand = hand._replace(tricks=record.tricks)
    _check_entered_once(hand.tricks)
    _check_holders(
        hand,
        number,
        "If the slip is in an earlier line, `fix` that trick, `fix dealer`, `fix turn`, or `insert` one skipped.",
    )
    return hand.settled()


def _check_trumps(hand: PlayedHand) -> None:
    if hand.trump is None:
        raise WhistError("This hand's trumps are not given. Give them first, as in `fix trump hearts`.")


def check_line_fits(record: Record, cards: int) -> None:
    trick, number = record.trick, record.trick_number
    if trick.cards and len(trick.cards) + cards > 4:
        template = "Trick {0} still needs {1:card}: so far {2}. Enter what is missing, or `fix {0}` with all four."
        raise WhistError(template, number, 4 - len(trick.cards), as_entered(trick))
    if cards > 4 and cards % 4:
        raise WhistError("That is {} cards. A line stays within one trick, or holds whole tricks of four.", cards)
    if number - 1 + cards // 4 > 13:
        raise WhistError("That is {:trick}, but the hand has only {} left.", cards // 4, 14 - number)


def check_adds_up(numbers: Sequence[int], total: int, what: str) -> None:
    if sum(numbers) != total:
        raise WhistError("Those add up to {}, but the {} must add up to {}.", sum(numbers), what, total)


def _out_of_turn(trick: Trick, seat: Seat, due: Seat) -> WhistError:
    if trick.cards:
        template = (
            "It is {:'s} turn, not {:'s}: so far {}. Enter the cards in seat order, whoever played first "
            "(laws 67 and 68: `ruling play out of turn`)."
        )
        return WhistError(template, due, seat, as_entered(trick))
    template = (
        "It is {0:'s} lead, not {1:'s}. A lead out of turn is taken back, and the opponents may call that card or "
        "a suit (law 62). If all four have played it stands, so enter all four after `{1}:` (law 63). "
        "If the slip is in an earlier line, `fix` it."
    )
    return WhistError(template, due, seat)


def _check_entered_once(tricks: Sequence[Trick]) -> None:
    seen: dict[Card, int] = {}
    for number, trick in enumerate(tricks, start=1):
        for card in trick.cards:
            if card not in seen or not card.noted:
                seen[card] = number
            elif seen[card] == number:
                raise WhistError(
                    "The {} would be in trick {} twice. Check this line, or `undo` the one before.", card, number
                )
            else:
                raise EnteredTwiceError(card, seen[card], tricks[seen[card] - 1])


def _check_no_card_twice(cards: Cards, number: int) -> None:
    if any(card.noted and cards.count(card) > 1 for card in cards):
        raise WhistError("That line has the same card twice. Give the four cards of trick {}.", number)


def _check_holders(hand: PlayedHand, start: int, mend: str) -> None:
    """From this trick on, each card must be with a seat that could hold it."""
    dealer, known = hand.setting.dealer, hand.setting.known
    for number, trick in enumerate(hand.tricks[start - 1 :], start):
        for seat, card in trick.plays():
            if card == hand.turn_up and seat is not dealer:
                template = (
                    "The {} is the turn-up, so it is the dealer's ({}), but this gives it to {} at trick {}: {}. {}"
                )
                raise WhistError(template, card, dealer, seat, number, as_entered(trick), mend)
            if known and card.noted and card not in known.hands[seat - 1]:
                template = "In the deal given, {} does not hold the {}. Trick {} would be {}. {}"
                raise WhistError(template, seat, card, number, as_entered(trick), mend)
            if known and still_holds(known.hands, seat, card.suit, hand.tricks[:number]) < 0:
                template = "In the deal given, {} has no {:one} left. Trick {} would be {}. {}"
                raise WhistError(template, seat, card.suit, number, as_entered(trick), mend)


def with_missed(hand: PlayedHand, winner: Seat) -> PlayedHand:
    record = hand.record
    return hand._replace(tricks=record.with_trick(Trick(record.trick.leader, (), winner)).tricks).settled()


def with_held(hand: PlayedHand, seat: Seat, cards: Cards) -> PlayedHand:
    """In place of any that were given for this seat before."""
    record, known = hand.record, hand.setting.known
    left = 13 - sum(trick.missed for trick in hand.tricks) - len(record.played_by(seat))
    others = {card: holder for holder, card in hand.held if holder is not seat}
    if len(cards) > left:
        raise WhistError("{} had {:card} left, and this gives {}.", seat, left, len(cards))
    for card in cards:
        if cards.count(card) > 1:
            raise WhistError("That line has the {} twice.", card)
        if play := next((play for play in record.plays if play.card == card), None):
            raise WhistError("The {0} was entered at trick {1}. If that was the slip, `fix {1}`.", card, play.trick)
        if card in others:
            raise WhistError(
                "The {} is given as {:'s}. If that was the slip, give that line again.", card, others[card]
            )
        if card == hand.turn_up and seat is not record.dealer:
            raise WhistError("The {} is the turn-up, so it is the dealer's ({}).", card, record.dealer)
        if known and card not in known.hands[seat - 1]:
            raise WhistError("In the deal given, {} does not hold the {}.", seat, card)
    held = [*((holder, card) for card, holder in others.items()), *((seat, card) for card in cards)]
    return hand._replace(held=frozenset(held))


def with_trick_fixed(hand: PlayedHand, number: int, cards: Cards, leader: Seat | None = None) -> PlayedHand:
    if not 1 <= number <= len(hand.tricks):
        raise WhistError("There is no trick {} to fix: this hand has {} entered.", number, len(hand.tricks))
    _check_trumps(hand)
    old = hand.tricks[number - 1]
    if len(cards) > 4 or len(cards) < (4 if old.winner else 1):
        was = say("It was entered as {}.", as_entered(old)) if old.cards else say("It was missed.")
        raise WhistError("Give the four cards of trick {} in order of play. {}", number, was)
    _check_no_card_twice(cards, number)
    displaced = {new: was for new, was in zip(cards, old.cards, strict=False) if was.noted}

    def in_place_of(card: Card, elsewhere: int) -> Card:
        moved = card
        while moved.noted and moved in cards:
            if moved not in displaced:
                template = (
                    "The {0} was entered at trick {1}, and no card of trick {2} can take its place. `fix {1}` first."
                )
                raise WhistError(template, card, elsewhere, number)
            moved = displaced[moved]
        return moved

    tricks = [
        trick._replace(cards=cards if each == number else tuple(in_place_of(card, each) for card in trick.cards))
        for each, trick in enumerate(hand.tricks, start=1)
    ]
    if leader:
        tricks[number - 1] = tricks[number - 1]._replace(leader=leader)
        hand = hand._replace(out_of_turn=hand.out_of_turn | {number})
    return reworked(hand._replace(tricks=tuple(tricks)))


def with_trick_inserted(hand: PlayedHand, number: int, trick: Trick, leader_named: bool) -> PlayedHand:
    """A trick that was skipped: its four cards, or its winner alone."""
    whole = len(hand.record.finished)
    _check_trumps(hand)
    if len(hand.tricks) == 13:
        raise WhistError("This hand has 13 tricks already. To change one, `fix {}` with its four cards.", number)
    if not 1 <= number <= whole + 1:
        raise WhistError("Give a place from 1 to {}: this hand has {:whole trick} entered.", whole + 1, whole)
    if not trick.missed and len(trick.cards) != 4:
        template = "Give the four cards of trick {0} in order of play, or only its winner: `insert {0} missed NAME`."
        raise WhistError(template, number)
    _check_no_card_twice(trick.cards, number)
    _check_entered_once((*hand.tricks, trick))
    out_of_turn = {each + 1 if each >= number else each for each in hand.out_of_turn}
    if leader_named:
        out_of_turn.add(number)
    tricks = (*hand.tricks[: number - 1], trick, *hand.tricks[number - 1 :])
    return reworked(hand._replace(tricks=tricks, out_of_turn=frozenset(out_of_turn)))


def with_trumps_fixed(hand: PlayedHand, trump: Trumps, turn_up: Card | None) -> PlayedHand:
    return reworked(hand._replace(trump=trump, turn_up=turn_up))


def with_dealer_fixed(hand: PlayedHand, dealer: Seat) -> PlayedHand:
    return reworked(hand._replace(setting=hand.setting.with_dealer(dealer)))


def reworked(hand: PlayedHand) -> PlayedHand:
    """Every leader and winner worked out again from the cards."""
    record = hand.record.with_tricks(())
    out_of_turn = set()
    for number, (leader, cards, winner) in enumerate(hand.tricks, start=1):
        if number in hand.out_of_turn and leader is not record.to_play:
            out_of_turn.add(number)
        else:
            leader = record.to_play
        cards = tuple(card if card.noted else Card(cards[0].suit, UNNOTED) for card in cards)
        record = record.with_trick(hand.trick_with(Trick(leader), cards) if cards else Trick(leader, (), winner))
    held = frozenset((seat, card) for seat, card in hand.held if card not in record.cards)
    hand = hand._replace(tricks=record.tricks, out_of_turn=frozenset(out_of_turn), held=held)
    if hand.setting.known:
        check_hands(hand.setting.known.hands, record.dealer, record.trump, hand.turn_up)
    _check_holders(hand, 1, "Check this line, or mend that trick first; `tricks 8-5 anyway` sets the cards aside.")
    return (hand.with_totals(hand.totals) if hand.totals else hand).settled()
