"""Every kind of line on the referee's sheet: how it is read, what it does to the ledger, its answer and its help."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from whist_cli.game.played_hand import KnownDeal, PlayedHand
from whist_cli.referee import entering
from whist_cli.referee.answers import about_the_hand, between_hands, cards_entered, corrections, declared, last_tricks
from whist_cli.referee.ledger import Ledger
from whist_cli.referee.names import parse_names, written_names
from whist_cli.referee.rulings import RULINGS, ruling
from whist_cli.referee.scoresheet import scoresheet
from whist_cli.referee.splitting import SheetLine, not_understood, seat_prefix, split_line
from whist_cli.referee.standing import line_up, score_now, standing
from whist_cli.rules.cards import Card, Suit, codes
from whist_cli.rules.errors import UnreadableCardError, WhistError, takes_nothing
from whist_cli.rules.notation import (
    Written,
    find_pair,
    folded,
    in_play,
    names_cards,
    parse_card,
    parse_number,
    parse_played,
    parse_seat,
    parse_suit,
    parse_whole_deal,
    pbn,
    written_cards,
)
from whist_cli.rules.scoring import Penalty, Tally, running_score
from whist_cli.rules.seats import Seat
from whist_cli.words.blocks import Block
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, Sentence, say


class Entered(NamedTuple):
    ledger: Ledger  # after the line
    line: str  # in full, as it is stored; empty for a question
    answer: Iterable[Block] = ()  # worded only when it is read, since a long sheet often needs none


Enter = Callable[[Ledger, str], Entered]


def _seat(ledger: Ledger, text: str) -> Seat:
    names = ledger.coming.names
    return seat_prefix(f"{text}:", names)[0] or parse_seat(text.rstrip(":"), names)


def _by_side(ledger: Ledger, text: str, total: int, word: str) -> Tally:
    """`8-5`, or `Ann 8`."""
    seat_first = re.fullmatch(r"[1-4][\s,;]+[0-9]+", text)
    if not seat_first and (pair := find_pair(text)):
        if sum(pair) != total:
            raise WhistError("Those add up to {}, but the {} must add up to {}.", sum(pair), word, total)
        return Tally(*pair)
    parts = re.fullmatch(r"(.+?)[\s,;:]+([0-9]+)", text)
    if not parts:
        template = "Write `{0} Ann {1}` for one side, or `{0} {1}-{2}` for Team 1 and Team 2."
        raise WhistError(template, word, total // 2 + 1, (total - 1) // 2)
    team, count = _seat(ledger, parts[1]).team, parse_number(parts[2], 0, total, word.title())
    return Tally().plus(team, count).plus(team.other, total - count)


def _in_hand(
    ledger: Ledger, hand: PlayedHand, line: str, news: Iterable[Sentence] = (), then_standing: bool = False
) -> Entered:
    """For a line that changes the latest hand."""
    after = ledger.with_hand(hand)
    return Entered(after, line, about_the_hand(ledger, after, news, then_standing))


def _players(ledger: Ledger, text: str) -> Entered:
    names = parse_names(text)
    return Entered(ledger.with_names(names), f"players {written_names(names)}", [line_up()])


def _honors(ledger: Ledger, text: str) -> Entered:
    if (word := folded(text)) in ("on", "off"):
        news = say("Honors are {} from the next hand.", word)
        return Entered(ledger.with_honors(word == "on"), f"honors {word}", [news])
    if not text:
        raise WhistError("Write `honors on` or `honors off` between hands, or `honors Ann 3` for how many a side held.")
    held = _by_side(ledger, text, 4, "honors")
    hand = ledger.last("give honors for").with_honors(held)
    return _in_hand(ledger, hand, f"honors {held.dashed()}", [say("Honors held: {}.", tally(held))])


def _dealer(ledger: Ledger, text: str) -> Entered:
    dealer = _seat(ledger, text)
    after = ledger.with_dealer(dealer)
    news = say("{} deals.", dealer) if after.playing else BLANK
    return Entered(after, f"dealer {dealer:d}", between_hands(after, news))


def _score(ledger: Ledger, text: str) -> Entered:
    if not text:
        return Entered(ledger, "", [score_now(ledger)])
    score = running_score(find_pair(text))
    after = ledger.with_score(score)
    return Entered(after, f"score {score.dashed()}", [score_now(after)])


def _trumps(word: str, text: str) -> tuple[Suit, Card | None]:
    if word == "trump":
        return parse_suit(text), None
    turn_up = parse_card(re.sub("(?i)^up\\b[ :]*", "", text))
    return turn_up.suit, turn_up


def _turn(ledger: Ledger, text: str, word: str = "turn") -> Entered:
    if not text:
        raise WhistError("Give the turn-up, as in `turn 7H`, or the suit, as in `trump hearts`.")
    trumps = _trumps(word, text)
    after = ledger.started(*trumps)
    return Entered(after, trumps_line(*trumps), standing(after))


def trumps_line(trump: Suit, turn_up: Card | None) -> str:
    return f"turn {turn_up.code}" if turn_up else f"trump {trump.word}"


def deal_line(known: KnownDeal) -> str:
    return f"deal {pbn(known.hands)} {trumps_line(known.trump, known.turn_up)}"


def _deal(ledger: Ledger, text: str) -> Entered:
    parts = re.fullmatch(r"(.+) (turn|trump) (.+)", folded(text))
    if not parts:
        raise WhistError("`deal` takes all four hands and then `turn 7H`. To say who deals, write `dealer NAME`.")
    known = KnownDeal(parse_whole_deal(parts[1]), *_trumps(parts[2], parts[3]))
    after = ledger.with_known(known)
    return Entered(after, deal_line(known), standing(after))


def _missed(ledger: Ledger, text: str) -> Entered:
    winner, was = _seat(ledger, text), ledger.in_play()
    hand = entering.with_missed(was, winner)
    return _in_hand(ledger, hand, f"missed {winner:d}", cards_entered(was, hand))


def _claim(ledger: Ledger, text: str) -> Entered:
    seat, hand = _seat(ledger, text), ledger.in_play()
    news = say("{0} {0:takes|take} the last {1:trick}.", seat.team, 13 - len(hand.record.finished))
    return _in_hand(ledger, hand._replace(claim=seat.team), f"claim {seat:d}", [news])


def _tricks(ledger: Ledger, text: str) -> Entered:
    counts = re.sub(r"(?i)[\s,;]+anyway$", "", text)
    totals = _by_side(ledger, counts, 13, "tricks")
    if counts != text:
        was = ledger.last("correct")
        dropped = say("The cards entered for this hand are dropped, with any revoke that they showed.")
        return _in_hand(
            ledger, was.without_cards(totals), f"tricks {totals.dashed()} anyway", [dropped] if was.tricks else []
        )
    ledger = ledger if ledger.playing else ledger.started(None, None)
    return _in_hand(ledger, ledger.in_play().with_totals(totals), f"tricks {totals.dashed()}")


def _revoke(ledger: Ledger, text: str) -> Entered:
    seat = _seat(ledger, text)
    hand = ledger.last("record a revoke in").with_declared(seat)
    return _in_hand(ledger, hand, f"revoke {seat:d}", [declared(hand)])


def _penalty(ledger: Ledger, text: str) -> Entered:
    if folded(text) not in tuple(Penalty):
        raise WhistError("Choose `penalty add`, `penalty deduct`, `penalty take` or `penalty none`.")
    penalty = Penalty(folded(text))
    return _in_hand(ledger, ledger.last("give a penalty in").with_penalty(penalty), f"penalty {penalty}")


def _fix(ledger: Ledger, text: str) -> Entered:
    was = ledger.last("fix")
    hand, line = _fixed(ledger, was, text)
    return _in_hand(ledger, hand, line, corrections(was, hand), then_standing=True)


def _fixed(ledger: Ledger, hand: PlayedHand, text: str) -> tuple[PlayedHand, str]:
    names = ledger.coming.names
    if trick := re.fullmatch(r"(?i)(?:trick ?)?([0-9]{1,3})\b[\s,;:]*(.*)", text):
        leader, written = seat_prefix(trick[2], names)
        cards = parse_played(written)
        full = f"fix {int(trick[1])} {f'{leader:d}: ' if leader else ''}{codes(cards)}"
        return entering.with_trick_fixed(hand, int(trick[1]), cards, leader), full
    line = split_line(text, names)
    if line.word == "dealer":
        dealer = _seat(ledger, line.rest)
        return entering.with_dealer_fixed(hand, dealer), f"fix dealer {dealer:d}"
    if line.word in ("turn", "trump"):
        trumps = _trumps(line.word, line.rest)
        return entering.with_trumps_fixed(hand, *trumps), f"fix {trumps_line(*trumps)}"
    raise WhistError("Say what to fix: `fix 3 KS 2S 5S 3H` for a trick, `fix turn 8H` or `fix dealer 2`.")


def enter_cards(ledger: Ledger, line: SheetLine) -> Entered:
    try:
        written = written_cards(line.text)
    except UnreadableCardError:
        if line.word and not names_cards(line.word):
            raise not_understood(line, (*LINES, "help"), ledger.coming.names) from None
        raise
    if not written:
        raise WhistError("No cards are given. Write them in order of play, such as KS 2S 5S 3H.")
    if not ledger.playing:
        known, alone = ledger.coming.known, len(written) == 1 and not line.seat and line.trick is None
        if alone and (not known or (known.turn_up and written[0] == Written(*known.turn_up))):
            return _turn(ledger, line.text)
        ledger = ledger.started(None, None) if known else ledger
    hand = ledger.in_play()
    record = hand.record
    if line.trick not in (None, record.trick_number):
        template = "This line says trick {}, but trick {} is next. Enter any that was skipped, or `missed NAME`."
        raise WhistError(template, line.trick, record.trick_number)
    if len(written) > 1 and not (line.seat or record.trick.cards) and written[0].suit is None and written[0].rank <= 4:
        raise WhistError("The first card needs its suit. Or, if you meant seat {0}, write `{0}:`.", written[0].rank)
    entering.check_line_fits(record, len(written))
    cards = in_play(written, record.trick.cards)
    prefix = f"{line.seat:d}: " if line.seat and line.seat is not record.to_play else ""
    played_on = entering.with_cards(hand, cards, line.seat)
    return _in_hand(ledger, played_on, prefix + codes(cards), cards_entered(hand, played_on))


def _alone(word: str, change: Callable[[Ledger], Ledger], news: str = "") -> Enter:
    """`news` may name the game's number."""

    def enter(ledger: Ledger, text: str) -> Entered:
        if text:
            raise takes_nothing(word, text)
        after = change(ledger)
        return Entered(after, word, between_hands(after, say(news, ledger.coming.game)))

    return enter


def _question(word: str, answer: Callable[[Ledger], Iterable[Block]]) -> Enter:
    def answered(ledger: Ledger, text: str) -> Iterator[Block]:
        if text:
            raise takes_nothing(word, text)
        yield from answer(ledger)

    return lambda ledger, text: Entered(ledger, "", answered(ledger, text))


class Line(NamedTuple):
    usage: str  # its word, then what it takes
    help: str
    enter: Enter
    words: Iterable[str] = ()  # what may follow it, for completion
    takes_name: bool = False


_LINES = (
    Line("turn CARD", "Start a hand with its turn-up", _turn),
    Line(
        "trump SUIT", "Start a hand, giving only the suit", partial(_turn, word="trump"), [suit.word for suit in Suit]
    ),
    Line("missed NAME", "This trick went unrecorded, and NAME won it", _missed, takes_name=True),
    Line("claim NAME", "That side takes the rest of the tricks", _claim, takes_name=True),
    Line(
        "tricks NAME N",
        "End the hand with these totals, or keep the score alone. "
        "Also `tricks 8-5`, and `tricks 8-5 anyway` to drop the cards",
        _tricks,
        takes_name=True,
    ),
    Line("fix N CARDS", "Trick N really was this; also `fix turn 8H` and `fix dealer NAME`", _fix, ("turn", "dealer")),
    Line("undo", "Take back the last line", _alone("undo", lambda ledger: ledger)),  # the sheet does the rest
    Line("revoke NAME", "Record a revoke that the cards do not show", _revoke, takes_name=True),
    Line("penalty CHOICE", "After the hand: add, deduct, take or none", _penalty, Penalty),
    Line("honors on|off", "Between hands; `honors NAME 3` says how many a side held", _honors, ("on", "off"), True),
    Line("players A, B, C, D", "Name the four seats, clockwise", _players),
    Line("dealer NAME", "Say who deals", _dealer, takes_name=True),
    Line("score [3-2]", "Show the score, or set it before the first lead", _score),
    Line(
        "misdeal",
        "The hand is void, and the deal passes left",
        _alone(
            "misdeal", partial(Ledger.voided, deal_passes=True), "Misdeal: the hand is void, and the deal passes left."
        ),
    ),
    Line(
        "redeal",
        "The hand is void, and the dealer deals again",
        _alone("redeal", partial(Ledger.voided, deal_passes=False), "The hand is void, and is dealt again."),
    ),
    Line("abandon", "End the game with no winner", _alone("abandon", Ledger.abandoned, "Game {} ends with no winner.")),
    Line("deal HANDS turn CARD", "Give the next deal, as `--deal` does", _deal),
    Line("trick", "Show the trick in progress", _question("trick", standing)),
    Line("last", "Show the last trick; after the hand, all of them", _question("last", last_tricks)),
    Line("sheet", "Show the results by hand, game and person", _question("sheet", scoresheet)),
    Line("ruling [TOPIC]", "What the laws say", lambda ledger, text: Entered(ledger, "", ruling(text)), RULINGS),
)
LINES = {line.usage.split()[0]: line for line in _LINES}
