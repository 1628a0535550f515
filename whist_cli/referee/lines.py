"""The referee's sheet: each line read, applied to the ledger, and written back in full."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from whist_cli.game.played_hand import KnownDeal
from whist_cli.referee import entering
from whist_cli.referee.ledger import Ledger
from whist_cli.referee.names import parse_names, written_names
from whist_cli.referee.splitting import HEADER, SheetLine, not_understood, seat_prefix, split_line
from whist_cli.rules.cards import Card, Suit, codes
from whist_cli.rules.errors import UnreadableCardError, WhistError, quoted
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
from whist_cli.words.errors import blaming

LARGEST_SHEET = 4 * 1024 * 1024
QUESTIONS = ("help", "last", "ruling", "sheet", "trick")  # lines that change nothing

Entered = tuple[Ledger, str]  # the ledger after a line, and that line in full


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


def _players(ledger: Ledger, text: str) -> Entered:
    names = parse_names(text)
    return ledger.with_names(names), f"players {written_names(names)}"


def _honors(ledger: Ledger, text: str) -> Entered:
    if (word := folded(text)) in ("on", "off"):
        return ledger.with_honors(word == "on"), f"honors {word}"
    if not text:
        raise WhistError("Write `honors on` or `honors off` between hands, or `honors Ann 3` for how many a side held.")
    held = _by_side(ledger, text, 4, "honors")
    return ledger.with_hand(ledger.last("give honors for").with_honors(held)), f"honors {held.dashed()}"


def _dealer(ledger: Ledger, text: str) -> Entered:
    dealer = _seat(ledger, text)
    return ledger.with_dealer(dealer), f"dealer {dealer:d}"


def _score(ledger: Ledger, text: str) -> Entered:
    score = running_score(find_pair(text))
    return ledger.with_score(score), f"score {score.dashed()}"


def _trumps(word: str, text: str) -> tuple[Suit, Card | None]:
    if word == "trump":
        return parse_suit(text), None
    turn_up = parse_card(re.sub("(?i)^up\\b[ :]*", "", text))
    return turn_up.suit, turn_up


def _turn(ledger: Ledger, text: str, word: str = "turn") -> Entered:
    if not text:
        raise WhistError("Give the turn-up, as in `turn 7H`, or the suit, as in `trump hearts`.")
    trumps = _trumps(word, text)
    return ledger.started(*trumps), trumps_line(*trumps)


def trumps_line(trump: Suit, turn_up: Card | None) -> str:
    return f"turn {turn_up.code}" if turn_up else f"trump {trump.word}"


def deal_line(known: KnownDeal) -> str:
    return f"deal {pbn(known.hands)} {trumps_line(known.trump, known.turn_up)}"


def _deal(ledger: Ledger, text: str) -> Entered:
    parts = re.fullmatch(r"(.+) (turn|trump) (.+)", folded(text))
    if not parts:
        raise WhistError("`deal` takes all four hands and then `turn 7H`. To say who deals, write `dealer NAME`.")
    known = KnownDeal(parse_whole_deal(parts[1]), *_trumps(parts[2], parts[3]))
    return ledger.with_known(known), deal_line(known)


def _missed(ledger: Ledger, text: str) -> Entered:
    winner = _seat(ledger, text)
    return ledger.with_hand(entering.with_missed(ledger.in_play(), winner)), f"missed {winner:d}"


def _claim(ledger: Ledger, text: str) -> Entered:
    seat = _seat(ledger, text)
    return ledger.with_hand(ledger.in_play()._replace(claim=seat.team)), f"claim {seat:d}"


def _tricks(ledger: Ledger, text: str) -> Entered:
    counts = re.sub(r"(?i)[\s,;]+anyway$", "", text)
    totals = _by_side(ledger, counts, 13, "tricks")
    if counts != text:
        return ledger.with_hand(ledger.last("correct").without_cards(totals)), f"tricks {totals.dashed()} anyway"
    ledger = ledger if ledger.playing else ledger.started(None, None)
    return ledger.with_hand(ledger.in_play().with_totals(totals)), f"tricks {totals.dashed()}"


def _revoke(ledger: Ledger, text: str) -> Entered:
    seat = _seat(ledger, text)
    return ledger.with_hand(ledger.last("record a revoke in").with_declared(seat)), f"revoke {seat:d}"


def _penalty(ledger: Ledger, text: str) -> Entered:
    if folded(text) not in tuple(Penalty):
        raise WhistError("Choose `penalty add`, `penalty deduct`, `penalty take` or `penalty none`.")
    penalty = Penalty(folded(text))
    return ledger.with_hand(ledger.last("give a penalty in").with_penalty(penalty)), f"penalty {penalty}"


def _fix(ledger: Ledger, text: str) -> Entered:
    hand, names = ledger.last("fix"), ledger.coming.names
    if trick := re.fullmatch(r"(?i)(?:trick ?)?([0-9]{1,3})\b[\s,;:]*(.*)", text):
        leader, written = seat_prefix(trick[2], names)
        cards = parse_played(written)
        full = f"fix {int(trick[1])} {f'{leader:d}: ' if leader else ''}{codes(cards)}"
        return ledger.with_hand(entering.with_trick_fixed(hand, int(trick[1]), cards, leader)), full
    line = split_line(text, names)
    if line.word == "dealer":
        dealer = _seat(ledger, line.rest)
        return ledger.with_hand(entering.with_dealer_fixed(hand, dealer)), f"fix dealer {dealer:d}"
    if line.word in ("turn", "trump"):
        trumps = _trumps(line.word, line.rest)
        return ledger.with_hand(entering.with_trumps_fixed(hand, *trumps)), f"fix {trumps_line(*trumps)}"
    raise WhistError("Say what to fix: `fix 3 KS 2S 5S 3H` for a trick, `fix turn 8H` or `fix dealer 2`.")


def _cards(ledger: Ledger, line: SheetLine) -> Entered:
    try:
        written = written_cards(line.text)
    except UnreadableCardError:
        if line.word and not names_cards(line.word):
            raise not_understood(line, (*WORDS, *QUESTIONS), ledger.coming.names) from None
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
    return ledger.with_hand(entering.with_cards(hand, cards, line.seat)), prefix + codes(cards)


def _alone(word: str, change: Callable[[Ledger], Ledger]) -> Callable[[Ledger, str], Entered]:
    def enter(ledger: Ledger, text: str) -> Entered:
        if text:
            raise WhistError("`{}` stands alone on its line. Take out {}.", word, quoted(text))
        return change(ledger), word

    return enter


WORDS: dict[str, Callable[[Ledger, str], Entered]] = {
    "players": _players,
    "honors": _honors,
    "dealer": _dealer,
    "score": _score,
    "turn": _turn,
    "trump": lambda ledger, text: _turn(ledger, text, "trump"),
    "deal": _deal,
    "missed": _missed,
    "claim": _claim,
    "tricks": _tricks,
    "revoke": _revoke,
    "penalty": _penalty,
    "fix": _fix,
    "misdeal": _alone("misdeal", lambda ledger: ledger.voided(deal_passes=True)),
    "redeal": _alone("redeal", lambda ledger: ledger.voided(deal_passes=False)),
    "abandon": _alone("abandon", Ledger.abandoned),
    "undo": _alone("undo", lambda ledger: ledger),
}


class Step(NamedTuple):
    line: str  # in full
    before: Ledger
    after: Ledger


class Sheet:
    def __init__(self) -> None:
        self.ledger = Ledger()
        self.steps: list[Step] = []  # those in force

    def split(self, text: str) -> SheetLine:
        return split_line(text, self.ledger.coming.names)

    def enter(self, line: SheetLine) -> Step:
        """A refused line changes nothing."""
        before = self.ledger
        after, full = WORDS[line.word](before, line.rest) if line.word in WORDS else _cards(before, line)
        if line.word == "undo":
            if not self.steps:
                raise WhistError("There is nothing to undo.")
            after = self.steps.pop().before
        elif after.same_as(before):
            after = before
        else:
            self.steps.append(Step(full, before, after))
        self.ledger = after
        return Step(full, before, after)

    def replay(self, text: str) -> None:
        """Enter a line of a file, passing over those that only ask."""
        line = self.split(text)
        if (line.text or line.seat) and line.word not in QUESTIONS and (line.word, line.rest) != ("score", ""):
            self.enter(line)


def parse_sheet(lines: Sequence[str], name: str) -> Sheet:
    sheet = Sheet()
    for number, line in enumerate(lines, start=1):
        if folded(line) == "quit":
            break
        with blaming(name, number):
            sheet.replay(line)
    return sheet


def sheet_text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in (HEADER, *lines))
