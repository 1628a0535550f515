"""The lines that say who is playing, and on what terms."""

import re
from collections.abc import Iterator

from whist_cli.referee.language.line import Entered, Line, alone, by_side, in_hand, seat_named
from whist_cli.referee.language.play_lines import TRUMP_WORDS
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import in_quotes, parse_name, parse_names, two_names, written_names
from whist_cli.referee.report.answers import between_hands, for_the_next_hand, score_asked
from whist_cli.referee.report.status import line_up, score_now, seating
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import find_pair, find_seat, folded, parse_number, parse_trumps
from whist_cli.rules.scoring import running_score
from whist_cli.rules.seats import SEATS, Team
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, Sentence, say


def enter_players(ledger: Ledger, text: str) -> Entered:
    names = parse_names(text)
    after = ledger.with_names(names)
    return Entered(after, f"players {written_names(names)}", _new_line_up(ledger, after))


def _new_line_up(before: Ledger, after: Ledger) -> Iterator[Sentence]:
    yield line_up()
    latest = before.latest
    played = before.mid_game and not before.coming.drive and latest and (latest.ended or latest.setting.number > 1)
    renamed = [
        say("{}'s earlier hands to {}", old, new)
        for seat, old, new in zip(SEATS, before.names, after.names, strict=True)
        if folded(old) != folded(new) and (before.playing or seat not in before.coming.substituted)
    ]
    if played and renamed:
        yield say(
            "Game {} is under way, so this gives {}. If someone new sat down, `undo`, and write `substitute "
            "NEW for OLD`.",
            before.coming.game,
            renamed,
        )


def _substitute(ledger: Ledger, text: str) -> Entered:
    parts = re.fullmatch(r"(?i)(.+)[\s,;]for[\s,;]+(.+)", text)
    if not parts:
        raise WhistError("Say who comes and who goes: `substitute Fred for Bob`.")
    names = ledger.with_deferred.names
    name, seat = parse_name(parts[1]), find_seat(parts[2], ledger.names) or seat_named(names, parts[2])
    if folded(name) in map(folded, names):
        raise WhistError("{} is playing already. Name the newcomer first: `substitute NEW for OLD`.", name)
    after = ledger.with_substitute(seat, name)
    news = say("{0} takes {1}'s seat from the next hand. Earlier hands stay {1}'s.", name, names[seat - 1])
    return Entered(after, f"substitute {written_names([name])} for {seat:d}", for_the_next_hand(after, news))


def _honors(ledger: Ledger, text: str) -> Entered:
    if (word := folded(text)) in ("on", "off"):
        news = say("Honors are {} from the next hand.", word)
        return Entered(ledger.with_honors(word == "on"), f"honors {word}", [news])
    if not text:
        raise WhistError("Write `honors on` or `honors off` between hands, or `honors Ann 3` for how many a side held.")
    held = by_side(ledger.names, text, 4, "honors")
    hand = ledger.last("give honors for").with_honors(held)
    return in_hand(ledger, hand, f"honors {held.dashed()}", [say("Honors held: {}.", tally(held))])


def _dealer(ledger: Ledger, text: str) -> Entered:
    dealer = seat_named(ledger.names, text)
    after = ledger.with_dealer(dealer)
    news = say("{} deals.", dealer) if after.playing else BLANK
    return Entered(after, f"dealer {dealer:d}", between_hands(after, news))


def _score(ledger: Ledger, text: str) -> Entered:
    if not text:
        return Entered(ledger, "", score_asked(ledger))
    score = running_score(find_pair(text))
    after = ledger.with_score(score)
    return Entered(after, f"score {score.dashed()}", [score_now(after)])


def check_hand_number(ledger: Ledger, number: int) -> None:
    """People count hands within the game or through the evening, and either will do."""
    coming = ledger.coming
    if number not in (coming.number, coming.serial):
        game = BLANK if coming.drive else say(" of game {}", coming.game)
        state = "in progress. End it" if ledger.playing else "next. Enter any hand that was skipped"
        template = "This line says hand {}, but hand {}{} is {}, or correct the number."
        raise WhistError(template, number, coming.number, game, state)


def _hand(ledger: Ledger, text: str) -> Entered:
    if not text.isdecimal():
        raise WhistError("`Hand 2` checks that the sheet has come to that hand. To see the hands so far, type `sheet`.")
    number = parse_number(text, 0, 999_999, "The hand")
    check_hand_number(ledger, number)
    return Entered(ledger, "", [say("This is hand {}.", number)])


def _swap(ledger: Ledger, text: str) -> Entered:
    named = [[_at_the_table(ledger, name) for name in names] for names in two_names(text, r"and|with|&|,")]
    one, other = next((names for names in named if all(names)), ("", ""))
    if not one or not other or one == other:
        raise WhistError("Name two of the players who are to change seats: `swap Bob and Cat`.")
    if any({one, other} & set(names) and table in ledger.reported for table, names in ledger.drive.seats.items()):
        raise WhistError("One of them has played this round. To correct a result, `fix hand N players A, B, C, D`.")
    after = ledger.with_swapped(one, other)
    line = f"swap {in_quotes(one)} and {in_quotes(other)}"
    if ledger.drive.seats:
        return Entered(after, line, seating(after))
    sides = [after.with_deferred.side(team) for team in Team]
    news = say("From the next hand, {} play against {}.", *sides)
    return Entered(after, line, for_the_next_hand(after, news))


def _at_the_table(ledger: Ledger, name: str) -> str:
    names = ledger.with_deferred.names
    if ledger.drive.entrants:
        return ledger.drive.entrant(name) or ""
    return names[seat - 1] if (seat := find_seat(name, names)) else ""


def _rotate(ledger: Ledger, text: str) -> Entered:
    if folded(text) == "off":
        after = ledger.with_rotation(())
        return Entered(after, "rotate off", for_the_next_hand(after, say("From the next hand, trumps are turned up.")))
    words = re.findall(r"no[ -]?trumps?|[^\s,;|]+", folded(text))
    rotation = tuple(parse_trumps(word) for word in words if word not in ("and", "then"))
    if not rotation:
        raise WhistError("Give the order of trumps, as in `rotate hearts, clubs, diamonds, spades, none`.")
    after, order = ledger.with_rotation(rotation), ", ".join(trumps.word for trumps in rotation)
    news = say("From the next hand, trumps go round: {}.", order)
    return Entered(after, f"rotate {order}", for_the_next_hand(after, news))


EVENING_LINES = (
    Line("players A, B, C, D", "Name the four seats, clockwise", enter_players, takes_name=True),
    Line("substitute NEW for OLD", "A new player takes a seat, from the next hand", _substitute, takes_name=True),
    Line("dealer NAME", "Say who deals", _dealer, takes_name=True),
    Line("score [3-2]", "Show the score, or set it before the first lead", _score),
    Line("honors on|off", "Between hands; `honors NAME 3` says how many a side held", _honors, ("on", "off"), True),
    Line("swap NAME and NAME", "Two players change seats, from the next hand", _swap, takes_name=True),
    Line("rotate SUITS", "Trumps go round in this order, from the next hand; or `off`", _rotate, TRUMP_WORDS),
    Line("hand N", "Check that the sheet has come to this hand", _hand),
    Line("abandon", "End the game with no winner", alone("abandon", Ledger.abandoned, "Game {} ends with no winner.")),
)
