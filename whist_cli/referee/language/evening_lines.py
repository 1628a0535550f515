"""The lines that say who is playing, and on what terms."""

import re

from whist_cli.referee.language.draft import Draft
from whist_cli.referee.language.line import Line, alone, by_side, seat_named
from whist_cli.referee.language.line_ups import names_given
from whist_cli.referee.language.play_lines import TRUMP_WORDS
from whist_cli.referee.language.results import go_to_hand
from whist_cli.referee.ledger.events import evening
from whist_cli.referee.ledger.events.play import HonorsHeld
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import parse_name, parse_names, two_names
from whist_cli.referee.report.scoresheet import score_asked
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import find_pair, find_seat, folded, parse_number, parse_trumps
from whist_cli.rules.scoring import running_score
from whist_cli.words.sentence import say


def _players(draft: Draft, text: str) -> None:
    draft.enter(evening.Players(parse_names(text) if draft.stored else names_given(draft.ledger, text)))


def _substitute(draft: Draft, text: str) -> None:
    parts, ledger = re.fullmatch(r"(?i)(.+)[\s,;]for[\s,;]+(.+)", text), draft.ledger
    if not parts:
        raise WhistError("Say who comes and who goes: `substitute Fred for Bob`.")
    seat = find_seat(parts[2], ledger.names) or seat_named(ledger.with_deferred.names, parts[2])
    draft.enter(evening.Substitute(parse_name(parts[1]), seat))


def _honors(draft: Draft, text: str) -> None:
    if not text:
        raise WhistError("Write `honors on` or `honors off` between hands, or `honors Ann 3` for how many a side held.")
    if folded(text) in ("on", "off"):
        draft.enter(evening.HonorsCount(folded(text) == "on"))
    else:
        draft.enter(HonorsHeld(by_side(draft.ledger.names, text, 4, "honors")))


def _dealer(draft: Draft, text: str) -> None:
    draft.enter(evening.Dealer(seat_named(draft.ledger.names, text)))


def _score(draft: Draft, text: str) -> None:
    if text:
        draft.enter(evening.ScoreSet(running_score(find_pair(text))))
    else:
        draft.say(score_asked(draft.ledger))


def _hand(draft: Draft, text: str) -> None:
    if not text.isdecimal():
        raise WhistError("`Hand 2` checks that the sheet has come to that hand. To see the hands so far, type `sheet`.")
    number = parse_number(text, 0, 999_999, "The hand")
    go_to_hand(draft, number)
    draft.say([say("This is hand {}.", number)])


def _swap(draft: Draft, text: str) -> None:
    named = [[_at_the_table(draft.ledger, name) for name in names] for names in two_names(text, r"and|with|&|,")]
    one, other = next((names for names in named if all(names)), ("", ""))
    if not one or not other or one == other:
        raise WhistError("Name two of the players who are to change seats: `swap Bob and Cat`.")
    draft.enter(evening.Swapped(one, other))


def _at_the_table(ledger: Ledger, name: str) -> str:
    names = ledger.with_deferred.names
    if ledger.drive.entrants:
        return ledger.drive.entrant(name) or ""
    return names[seat - 1] if (seat := find_seat(name, names)) else ""


def _rotate(draft: Draft, text: str) -> None:
    words = [word for word in re.findall(r"no[ -]?trumps?|[^\s,;|]+", folded(text)) if word not in ("and", "then")]
    if not words:
        raise WhistError("Give the order of trumps, as in `rotate hearts, clubs, diamonds, spades, none`.")
    draft.enter(evening.Rotation(() if words == ["off"] else tuple(map(parse_trumps, words))))


EVENING_LINES = (
    Line("players A, B, C, D", "Name the four seats, clockwise", _players, takes_name=True),
    Line("substitute NEW for OLD", "A new player takes a seat, from the next hand", _substitute, takes_name=True),
    Line("dealer NAME", "Say who deals", _dealer, takes_name=True),
    Line("score [3-2]", "Show the score, or set it before the first lead", _score),
    Line("honors on|off", "Between hands; `honors NAME 3` says how many a side held", _honors, ("on", "off"), True),
    Line("swap NAME and NAME", "Two players change seats, from the next hand", _swap, takes_name=True),
    Line("rotate SUITS", "Trumps go round in this order, from the next hand; or `off`", _rotate, TRUMP_WORDS),
    Line("hand N", "Check that the sheet has come to this hand", _hand),
    Line("abandon", "End the game with no winner", alone(evening.Abandoned())),
)
