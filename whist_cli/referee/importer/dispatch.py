"""The one reader. A line is a command, a row under a header, cards, a question, or one of the forms."""

import re
from copy import copy
from difflib import get_close_matches

from whist_cli.questions.matcher import NotUnderstoodError
from whist_cli.referee.importer import forms
from whist_cli.referee.importer.grid import Grid, header
from whist_cli.referee.importer.headings import read_markdown_heading
from whist_cli.referee.importer.line_ups import players_given
from whist_cli.referee.importer.parts import Cut, cut_line
from whist_cli.referee.importer.reading import Reading
from whist_cli.referee.importer.remarks import is_remark
from whist_cli.referee.importer.result_forms import settle_rows
from whist_cli.referee.importer.trick_forms import cards_in_order
from whist_cli.referee.language.commands import LINES
from whist_cli.referee.language.plain_words import plain_answer
from whist_cli.referee.language.splitting import SheetLine, not_understood, split_line
from whist_cli.referee.ledger.names import name_and_rest, names_in
from whist_cli.rules.cards import UNNOTED
from whist_cli.rules.errors import UnreadableCardError, WhistError, quoted
from whist_cli.rules.notation import find_pair, find_seat, find_trumps, folded, names_cards, written_cards
from whist_cli.rules.seats import SEATS
from whist_cli.storage.text import straightened
from whist_cli.words.sentence import say

# These words came first, so they keep their meaning whatever a player is called. Later words give way.
_FIRST_WORDS = frozenset(
    {"turn", "trump", "missed", "claim", "tricks", "fix", "undo", "revoke", "penalty", "honors", "players", "dealer"}
    | {"score", "misdeal", "redeal", "abandon", "deal", "trick", "last", "sheet", "ruling"}
    | {"export", "save-deal", "help", "menu", "quit"}
)
# A line may begin with one of these and not be that command. With some, it may even be a title.
_BEGIN_TITLES = frozenset(
    {"tricks", "trick", "score", "last", "sheet", "deal", "hand", "round", "table", "drive", "prizes"}
)
_BEGIN_FORMS = _BEGIN_TITLES | {"trump", "turn", "players", "dealer"}
_HEADING = re.compile(r"(?i)(?:round|table|hand)\W*[0-9]+|players\W*table ?[0-9]+:.*")
_AFTER_A_HAND_NUMBER = re.compile(r"(?i)(hand ?[0-9]{1,6})\b[\s:.,;)|-]*(.+)")
_CARDS_IN_FULL = re.compile(r"(?:[2-9TJQKA][SHDC](?: |$))+")
_TRUMPS_ALONE = re.compile(r"(?!(?:[shdcn]|none)\b)(no[ -]?trumps?|\S+)(?: (?:are|is))?(?: trumps?)?")


def split(reading: Reading, text: str) -> SheetLine:
    """Its first word is no command if it is a player's name, with cards or tricks after it."""
    names = reading.ledger.names
    line = split_line(text, names, reading.stored)
    if line.word in _FIRST_WORDS or line.seat or _are_cards(reading, line.text):
        return line
    partings = name_and_rest(line.text)
    if line.word in LINES:
        partings = [] if reading.stored else partings[-1:]
    for name, rest in partings:
        seat = find_seat(name, names)
        if seat and not name.isdigit() and (len(name) > 1 or folded(name) in map(folded, names)):
            if _are_cards(reading, rest, hurried=True):
                return line._replace(word="", rest="", text=rest, seat=seat)
            if re.fullmatch(r"(?i)[0-9]{1,2}(\W+anyway)?", rest):
                return line._replace(word="")
    return line


def _are_cards(reading: Reading, text: str, hurried: bool = False) -> bool:
    """`8 5` is two cards within a trick, and a score outside one."""
    if _CARDS_IN_FULL.fullmatch(text):
        return True
    try:
        written = written_cards(text, hurried, reading.ledger.names)
    except UnreadableCardError:
        return False
    hand = reading.ledger.playing
    following = bool(hand and hand.record.trick.cards)
    led_x = bool(hand and written) and written[0].rank == UNNOTED
    return bool(written) and (written[0].suit is not None or led_x or (following and len(written) < 4))


def read(reading: Reading, text: str) -> None:
    line, refusal = split(reading, text), None
    reading.text = line.whole
    if line.blank:
        read_markdown_heading(reading, text)
        return
    is_heading = _HEADING.fullmatch(line.whole) and (line.word == "hand" or not reading.stored)
    if line.word in LINES and not is_heading and not _repeats_the_cards(reading, line):
        trial = copy(reading)
        try:
            _command(trial, line)
        except WhistError as error:
            refusal = error
        else:
            reading.adopt(trial)
            return
    if refusal and line.word not in _BEGIN_FORMS and not (line.word == "card" and is_remark(reading, line.whole)):
        raise refusal
    if refusal and line.word == "players" and len(names_in(line.rest)) == 4:
        raise refusal
    has_a_comment = line.whole.count("#") < text.count("#") and not re.search(r"[,;\t]#[A-Z/]{3}", text)  # as `#REF!`
    cells = line.whole if has_a_comment else straightened(text)
    if _as_a_row(reading, cells) or _as_cards(reading, line) or _as_a_header(reading, cells):
        return
    try:
        _as_words(reading, line, refusal)
    except WhistError:
        if refusal and line.word in _FIRST_WORDS and len(line.rest.split()) <= 2:  # it was meant for that command
            raise refusal from None
        raise


def _repeats_the_cards(reading: Reading, line: SheetLine) -> bool:
    """`tricks 8-5` is a hand of its own, except where it agrees with the cards just above it."""
    hand = reading.ledger.hand
    if line.word != "tricks" or not hand or not hand.record.over or reading.said_by or reading.stored:
        return False
    return find_pair(line.rest) == hand.won


def _command(reading: Reading, line: SheetLine) -> None:
    settle_rows(reading)
    if line.word == "players" and not reading.stored:
        players_given(reading, line.rest)
        return
    if line.word in ("tricks", "missed"):
        reading.start_hand()
    reading.enter(line.word, line.rest)
    if line.word in ("turn", "trump", "tricks", "missed", "claim") and reading.made[-1].line:
        reading.played(frozenset(SEATS if line.word == "tricks" else ()))
    if line.word == "round":
        reading.labels, reading.in_rounds, reading.trumps = {}, True, ""
    if line.word == "table":
        reading.labels = {**reading.labels, "table": reading.ledger.coming.table or 1}


def _as_a_row(reading: Reading, text: str) -> bool:
    row = reading.grid and reading.grid.row(text, reading.names)
    if row and row.shape and not forms.read(reading, row):
        raise WhistError("This row does not fit its header. It needs the tricks of each side, or four cards.")
    return bool(row)


def _as_cards(reading: Reading, line: SheetLine) -> bool:
    """Or trumps, by the suit alone."""
    after_a_suit = re.fullmatch(r"(?i)[a-z]{4,7}s\W+([0-9]+)(?:\W+([0-9]+))?", line.whole)
    if after_a_suit and not reading.ledger.playing and (reading.in_file or after_a_suit[2]):
        return False  # `Hearts 8` is more likely a hand's tricks than a card
    a_name = re.match("[A-Z][a-z]{2}", line.text) and not reading.ledger.playing and not reading.ledger.coming.rotation
    if _are_cards(reading, line.text, hurried=not a_name):
        settle_rows(reading)
        cards_in_order(reading, line)
        return True
    suit = _TRUMPS_ALONE.fullmatch(folded(line.whole))
    if not suit or find_trumps(suit[1]) is None or reading.seat_of(line.whole):
        return False
    _command(reading, line._replace(word="trump", rest=suit[1]))
    return True


def _as_a_header(reading: Reading, text: str) -> bool:
    grid = header(text, reading.ledger.names)
    if not grid or (reading.grid and not any(role for role, _ in grid.columns)):  # as a row of units is not
        return False
    settle_rows(reading)
    reading.grid = grid
    if grid.players:
        _seat_the_columns(reading, grid)
    else:
        reading.answer([] if reading.in_file else [say("The rows that follow are read by this header.")])
    return True


def _seat_the_columns(reading: Reading, grid: Grid) -> None:
    ledger = reading.ledger
    if len({reading.seat_of(name) for name in grid.players} - {None}) < 4:
        between_line_ups = ledger.latest and ledger.latest.setting.names == ledger.names and not ledger.mid_game
        if not reading.unnamed(*SEATS) and not between_line_ups:
            template = "The header must name each of {} once. If the players have changed, `players` comes first."
            raise WhistError(template, ledger.names)
        reading.name_seats(dict(zip(SEATS, grid.players, strict=True)), quiet=False)
    reading.answer([say("Each row is now a trick's number, and then the cards of {}.", grid.players)])


def _as_words(reading: Reading, line: SheetLine, refusal: WhistError | None) -> None:
    text = re.sub(r"(?i)^players\W*(?=table)", "", line.whole)
    if line.seat and line.number and re.fullmatch(r"[1-4]:(?! ?(?:12|11|10|9)\b)\s*\w+( anyway)?|[1-4]: \w+", text):
        text = f"Player {line.seat:d} {line.text}"
    cut = cut_line(text, reading.names)
    if (after := _AFTER_A_HAND_NUMBER.fullmatch(text)) and _stands_alone(reading, after[2]):
        forms.read(reading, cut_line(after[1], ()))
        read(reading, after[2])
    elif _as_speech(reading, line, cut) or forms.read_clauses(reading, text):
        return
    elif refusal and (line.word not in (*_BEGIN_TITLES, "card") or not line.rest or not is_remark(reading, text)):
        raise refusal
    elif is_remark(reading, text) and not _is_mistyped(line):
        if re.search(r"\w", text):
            reading.asides += (say("Skipped as a title or a remark: {}.", quoted(text)),)
    elif (reading.ledger.playing and names_cards(line.text, hurried=True) and not reading.seat_of(line.text)) or (
        line.seat and not line.text
    ):
        cards_in_order(reading, line)  # which says what is wrong with them
    else:
        raise not_understood(line, cut, (*LINES, "help"), reading.ledger.names)


def _stands_alone(reading: Reading, text: str) -> bool:
    line = split(reading, text)
    is_command = line.word in LINES and line.word not in ("hand", "table", "round") and not find_pair(line.rest)
    return (is_command and len(text.split()) < 4) or _are_cards(reading, line.text, hurried=True)


def _as_speech(reading: Reading, line: SheetLine, cut: Cut) -> bool:
    """A question or a mishap. A line with a result in it is neither."""
    if re.search("X|#.*#|C.*C" + ("|C|^.#$" if reading.in_file else ""), cut.shape) or (cut.labels and reading.in_file):
        return False
    try:
        answer = plain_answer(reading.ledger, line.whole)
    except NotUnderstoodError:
        if reading.in_file:
            return False
        raise
    if answer:
        reading.answer(answer)
    return bool(answer)


def _is_mistyped(line: SheetLine) -> bool:
    """A command, which must not pass for a remark."""
    changes = [word for word in LINES if word not in _BEGIN_TITLES and word not in ("card", "players", "entrants")]
    return len(line.whole.split()) <= 3 and bool(get_close_matches(line.word, changes, 1, 0.82))
