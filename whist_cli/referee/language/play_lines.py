"""The lines that start a hand, give its play and end it."""

import re
from functools import partial

from whist_cli.game.played_hand import Claim, KnownDeal, Setting
from whist_cli.referee.language.line import (
    Entered,
    Line,
    alone,
    in_hand,
    seat_named,
    side_and_number,
    side_named,
    totals_given,
)
from whist_cli.referee.language.plain_words import trumps_now
from whist_cli.referee.language.splitting import SheetLine
from whist_cli.referee.ledger import entering
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import find_side, name_and_rest
from whist_cli.referee.report.answers import CARDS_DROPPED, cards_entered, cards_held, declared
from whist_cli.referee.report.status import status
from whist_cli.rules.cards import NO_TRUMPS, Card, Suit, Trumps, codes
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import (
    Written,
    find_seat,
    folded,
    in_play,
    parse_card,
    parse_held,
    parse_number,
    parse_trumps,
    parse_whole_deal,
    pbn,
    written_cards,
)
from whist_cli.rules.scoring import Penalty
from whist_cli.words.sentence import say

TRUMP_WORDS = [*(suit.word for suit in Suit), NO_TRUMPS.word]


def trumps_given(word: str, text: str) -> tuple[Trumps, Card | None]:
    """With the turn-up, if the word is `turn`."""
    if word == "trump":
        return parse_trumps(re.sub(r"(?i)^(are|is)\s+", "", text)), None
    turn_up = parse_card(re.sub("(?i)^up\\b[ :]*", "", text))
    return turn_up.suit, turn_up


def _turn(ledger: Ledger, text: str, word: str = "turn") -> Entered:
    if not text and word == "trump":
        return Entered(ledger, "", trumps_now(ledger))
    if not text:
        raise WhistError("Give the turn-up, as in `turn 7H`, or the suit, as in `trump hearts`.")
    trumps = trumps_given(word, text)
    after = ledger.started(*trumps)
    return Entered(after, trumps_line(*trumps), status(after))


def trumps_line(trump: Trumps, turn_up: Card | None) -> str:
    return f"turn {turn_up.code}" if turn_up else f"trump {trump.word}"


def deal_line(known: KnownDeal) -> str:
    return f"deal {pbn(known.hands)} {trumps_line(known.trump, known.turn_up)}"


def _deal(ledger: Ledger, text: str) -> Entered:
    parts = re.fullmatch(r"(.+) (turn|trump) (.+)", folded(text))
    if not parts:
        raise WhistError("`deal` takes all four hands and then `turn 7H`. To say who deals, write `dealer NAME`.")
    trump, turn_up = trumps_given(parts[2], parts[3])
    if trump is NO_TRUMPS:
        raise WhistError("A deal can be given only with a trump suit. Start this hand with `no trumps` instead.")
    known = KnownDeal(parse_whole_deal(parts[1]), trump, turn_up)
    after = ledger.with_known(known)
    return Entered(after, deal_line(known), status(after))


def _is_turn_up(coming: Setting, alone: Written) -> bool:
    if known := coming.known:
        return known.turn_up is not None and alone == Written(*known.turn_up)
    return not coming.rotation


def ready_for_cards(ledger: Ledger) -> Ledger:
    """Where trumps are settled beforehand, a hand's first card starts it."""
    settled = ledger.coming.known or ledger.coming.rotation
    return ledger.started() if settled and not ledger.playing else ledger


def enter_cards(ledger: Ledger, line: SheetLine) -> Entered:
    written = written_cards(line.text, hurried=True, names=ledger.names)
    if not written:
        raise WhistError("No cards are given. Write them in order of play, such as KS 2S 5S 3H.")
    if not ledger.playing:
        if len(written) == 1 and not line.seat and line.trick is None and _is_turn_up(ledger.coming, written[0]):
            return _turn(ledger, line.text)
        ledger = ready_for_cards(ledger)
    hand = ledger.in_play()
    record = hand.record
    if line.trick not in (None, record.trick_number):
        template = (
            "This line says trick {}, but trick {} is next. Enter any that was skipped, `insert` it, or `missed NAME`."
        )
        raise WhistError(template, line.trick, record.trick_number)
    if (
        len(written) > 1
        and not (line.seat or record.trick.cards)
        and written[0].suit is None
        and 2 <= written[0].rank <= 4
    ):
        raise WhistError("The first card needs its suit. Or, if you meant seat {0}, write `{0}:`.", written[0].rank)
    entering.check_line_fits(record, len(written))
    cards = in_play(written, record.trick.cards)
    # A stored line never begins with an `x`, which could be a player's name.
    first = line.seat or record.to_play
    prefix = f"{first:d}: " if first is not record.to_play or not cards[0].noted else ""
    played_on = entering.with_cards(hand, cards, line.seat)
    return in_hand(ledger, played_on, prefix + codes(cards), cards_entered(hand, played_on))


def _missed(ledger: Ledger, text: str) -> Entered:
    ledger = ready_for_cards(ledger)
    winner, was = seat_named(ledger.names, text), ledger.in_play()
    hand = entering.with_missed(was, winner)
    return in_hand(ledger, hand, f"missed {winner:d}", cards_entered(was, hand))


def _claim(ledger: Ledger, text: str) -> Entered:
    side, number = (None if find_side(text, ledger.names) else side_and_number(text)) or (text, "")
    team, hand = side_named(ledger.names, side), ledger.in_play()
    left = 13 - len(hand.record.finished)
    if not number:
        news = say("{0} {0:takes|take} the last {1:trick}.", team, left)
        return in_hand(ledger, hand._replace(claim=Claim(team)), f"claim {team:d}", [news])
    taken = parse_number(number, 0, 13, "The tricks claimed")
    if taken > left:
        template = "Only {0:trick} {0:is|are} left to claim. If {1} is that side's total, write `tricks {2} {1}`."
        raise WhistError(template, left, taken, side)
    news = say(
        "Of the last {0:trick}, {1} {1:takes|take} {2} and {3} {4}.", left, team, taken, team.other, left - taken
    )
    return in_hand(ledger, hand._replace(claim=Claim(team, taken)), f"claim {team:d} {taken}", [news])


def _tricks(ledger: Ledger, text: str) -> Entered:
    totals, anyway = totals_given(ledger.names, text)
    if anyway:
        was = ledger.last("correct")
        return in_hand(
            ledger, was.without_cards(totals), f"tricks {totals.dashed()} anyway", [CARDS_DROPPED] if was.tricks else []
        )
    ledger = ledger if ledger.playing else ledger.started()
    return in_hand(ledger, ledger.in_play().with_totals(totals), f"tricks {totals.dashed()}")


def _held(ledger: Ledger, text: str) -> Entered:
    was = ledger.last("give the cards held in")
    if not was.ended or not was.tricks:
        raise WhistError("`held` follows a hand whose play was entered and then cut short, by `claim` or `tricks`.")
    names = was.setting.names
    seat, cards = next(
        ((seat, rest) for name, rest in name_and_rest(text) if (seat := find_seat(name, names))), (None, "")
    )
    if not seat or not (held := parse_held(cards, names)):
        raise WhistError("Give one of {:or}, and then the cards left in that hand: `held NAME 9D 4C`.", names)
    hand = entering.with_held(was, seat, held)
    return Entered(ledger.with_hand(hand), f"held {seat:d} {codes(held)}", cards_held(hand, seat, held))


def _revoke(ledger: Ledger, text: str) -> Entered:
    seat = seat_named(ledger.names, text)
    hand = ledger.last("record a revoke in").with_declared(seat)
    return in_hand(ledger, hand, f"revoke {seat:d}", [declared(hand, follows_another=ledger.closed is not None)])


def _penalty(ledger: Ledger, text: str) -> Entered:
    if folded(text) not in tuple(Penalty):
        raise WhistError("Choose `penalty add`, `penalty deduct`, `penalty take` or `penalty none`.")
    penalty = Penalty(folded(text))
    return in_hand(ledger, ledger.last("give a penalty in").with_penalty(penalty), f"penalty {penalty}")


PLAY_LINES = (
    Line("turn CARD", "Start a hand with its turn-up", _turn),
    Line(
        "trump [SUIT]",
        "Start a hand, giving only the suit, or `none`. Alone, show trumps",
        partial(_turn, word="trump"),
        TRUMP_WORDS,
    ),
    Line("missed NAME", "This trick went unrecorded, and NAME won it", _missed, takes_name=True),
    Line("claim NAME [N]", "That side takes the rest of the tricks, or N of them", _claim, takes_name=True),
    Line(
        "tricks NAME N",
        "End the hand with these totals, or keep the score alone. "
        "Also `tricks 8-5`, and `tricks 8-5 anyway` to drop the cards",
        _tricks,
        takes_name=True,
    ),
    Line("held NAME CARDS", "After a claim, the cards that NAME still had; for the review", _held, takes_name=True),
    Line("revoke NAME", "Record a revoke that the cards do not show", _revoke, takes_name=True),
    Line("penalty CHOICE", "After the hand: add, deduct, take or none", _penalty, Penalty),
    Line(
        "misdeal",
        "The hand is void, and the deal passes left",
        alone(
            "misdeal", partial(Ledger.voided, deal_passes=True), "Misdeal: the hand is void, and the deal passes left."
        ),
    ),
    Line(
        "redeal",
        "The hand is void, and the dealer deals again",
        alone("redeal", partial(Ledger.voided, deal_passes=False), "The hand is void, and is dealt again."),
    ),
    Line("deal HANDS turn CARD", "Give the next deal, as `--deal` does", _deal),
)
