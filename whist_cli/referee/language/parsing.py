"""The referee's language, for the prompt and the stored sheets. It takes a whole line, or none of it."""

import re

from whist_cli.referee.drive.drive import MOST
from whist_cli.referee.language.commands import LINES
from whist_cli.referee.language.draft import Draft
from whist_cli.referee.language.drive_lines import come_back_from_mending, go_to_round
from whist_cli.referee.language.plain_words import plain_answer
from whist_cli.referee.language.play_lines import read_cards, spoken_claim
from whist_cli.referee.language.result_lines import find_result, read_line_up
from whist_cli.referee.language.results import agree_with, enter_result, go_to_hand, go_to_table
from whist_cli.referee.language.splitting import SheetLine, split_line
from whist_cli.referee.ledger.events.play import TrumpsSet
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import name_and_rest, names_in
from whist_cli.rules.cards import UNNOTED
from whist_cli.rules.errors import UnreadableCardError, WhistError, quoted
from whist_cli.rules.notation import find_seat, find_trumps, folded, names_cards, parse_number, written_cards
from whist_cli.words.errors import did_you_mean

# These words came first, so they keep their meaning whatever a player is called. Later words give way.
_FIRST_WORDS = frozenset(
    {"turn", "trump", "missed", "claim", "tricks", "fix", "undo", "revoke", "penalty", "honors", "players", "dealer"}
    | {"score", "misdeal", "redeal", "abandon", "deal", "trick", "last", "sheet", "ruling"}
    | {"export", "save-deal", "help", "menu", "quit"}
)
_BEGIN_SPEECH = ("deal", "dealer", "turn", "trump", "trick", "tricks", "last", "score", "hand", "card")
CARDS_IN_FULL = re.compile(r"(?:[2-9TJQKA][SHDC](?: |$))+")
_PLACE = re.compile(r"(?i)(round|table|hand) ?#?([0-9]{1,6})\b[\s:.,;)|-]*(\S.*)")
_TRUMPS_ALONE = re.compile(r"(?!(?:[shdcn]|none)\b)(no[ -]?trumps?|\S+)(?: (?:are|is))?(?: trumps?)?")


def split(ledger: Ledger, text: str, stored: bool = False) -> SheetLine:
    """Its first word is no command if it is a player's name, with cards or tricks after it."""
    if CARDS_IN_FULL.fullmatch(text):
        return SheetLine("", "", text, whole=text)
    names = ledger.names
    line = split_line(text, names)
    if line.word in _FIRST_WORDS or line.seat or are_cards(ledger, line.text):
        return line
    partings = name_and_rest(line.text)
    if line.word in LINES:
        partings = [] if stored else partings[-1:]
    for name, rest in partings:
        seat = find_seat(name, names)
        if seat and not name.isdigit() and (len(name) > 1 or folded(name) in map(folded, names)):
            if are_cards(ledger, rest, hurried=True):
                return line._replace(word="", rest="", text=rest, seat=seat)
            if re.fullmatch(r"(?i)[0-9]{1,2}(\W+anyway)?", rest):
                return line._replace(word="")
    return line


def are_cards(ledger: Ledger, text: str, hurried: bool = False) -> bool:
    """`8 5` is two cards within a trick, and a score outside one."""
    if CARDS_IN_FULL.fullmatch(text):
        return True
    try:
        written = written_cards(text, hurried, ledger.names)
    except UnreadableCardError:
        return False
    hand = ledger.playing
    following = bool(hand and hand.record.trick.cards)
    led_x = bool(hand and written) and written[0].rank == UNNOTED
    return bool(written) and (written[0].suit is not None or led_x or (following and len(written) < 4))


def read_line(draft: Draft, line: SheetLine) -> None:
    """A command or cards; or what people say and we never store: a result, a line-up, a suit or a question."""
    ledger = draft.ledger
    a_name = re.match("[A-Z][a-z]{2}", line.text) and not ledger.playing and not ledger.coming.rotation
    if line.blank or (not draft.stored and _read_after_a_place(draft, line)):
        return
    if line.word in LINES:
        _read_command(draft, line)
    elif not draft.stored and (claim := spoken_claim(ledger, line.whole)):
        draft.enter(claim)
    elif are_cards(ledger, line.text, hurried=not a_name):
        read_cards(draft, _number_settled(draft, line))
    elif draft.strict or not (_read_shorthand(draft, line.whole) or _read_speech(draft, line)):
        raise _not_understood(draft, line)


def _read_command(draft: Draft, line: SheetLine) -> None:
    try:
        LINES[line.word].read(draft, line.rest)
    except WhistError:
        in_words = line.word in _BEGIN_SPEECH and not draft.strict and len(line.rest.split()) > 1
        if not in_words or not _read_speech(draft, line):
            raise


def _read_after_a_place(draft: Draft, line: SheetLine) -> bool:
    """`Table 2: 8-5`, or `Hand 2:` and any line."""
    place = _PLACE.fullmatch(line.whole)
    if not place or not line.word or folded(place[3]) == "as seated" or len(names_in(place[3])) == 4:
        return False
    before, last, coming, rest = draft.ledger, draft.ledger.hand, draft.ledger.coming, place[3]
    if line.word == "round":
        go_to_round(draft, parse_number(place[2], 1, MOST, "The round"))
    elif line.word == "table":
        go_to_table(draft, parse_number(place[2], 1, MOST, "The table"))
    elif (
        last
        and int(place[2]) in {last.setting.number, last.setting.serial} - {coming.number, coming.serial}
        and (again := find_result(draft, rest))
    ):
        agree_with(draft, last, *again)
        return True
    else:
        go_to_hand(draft, int(place[2]))
    read_line(draft, split(draft.ledger, rest))
    if line.word == "round":
        come_back_from_mending(draft, before)
    return True


def _read_shorthand(draft: Draft, text: str) -> bool:
    suit, result = _TRUMPS_ALONE.fullmatch(folded(text)), re.sub(r"(?i)\W+anyway$", "", text)
    if suit and (trumps := find_trumps(suit[1])) is not None and not find_seat(text, draft.ledger.names):
        draft.enter(TrumpsSet(trumps))
    elif reported := find_result(draft, result):
        enter_result(draft, *reported, anyway=result != text)
    else:
        return read_line_up(draft, text)
    return True


def _read_speech(draft: Draft, line: SheetLine) -> bool:
    """A question or a mishap. A line with a score or a trick in it is neither."""
    numbers = re.findall("[0-9]+", line.whole)
    answer = plain_answer(draft.ledger, line.whole) if len(numbers) < 2 else None
    if answer:
        draft.say(answer)
    return bool(answer)


def _number_settled(draft: Draft, line: SheetLine) -> SheetLine:
    """`2:` is a seat. Rows that bear their tricks' numbers must not be scored as leads out of turn."""
    hand = draft.ledger.playing
    if line.number is None or (draft.stored and line.seat):
        return line
    if not line.seat:
        return line._replace(trick=line.number)
    if hand and line.seat is not hand.record.to_play:
        numbered = any(hand.tricks[number - 1].leader == number for number in hand.out_of_turn)
        if numbered or line.number == hand.record.trick_number > 1:
            template = "`{0}:` may be a trick's number. Write `Trick {0}:` if so, or `Player {0}:` for that seat."
            raise WhistError(template, line.number)
    return line


def _not_understood(draft: Draft, line: SheetLine) -> WhistError:
    names, words = draft.ledger.names, line.text.replace(",", " ").split()
    if (draft.ledger.playing and names_cards(line.text, hurried=True) and not find_seat(line.text, names)) or not words:
        read_cards(draft, line)  # which says what is wrong with them
    if ":" in line.text and names_cards(line.text.rpartition(":")[2]):
        return WhistError("{} is not a seat. Use 1 to 4 or a player's name.", quoted(line.text.split(":")[0]))
    if len(words) <= 4 and (line.seat or are_cards(draft.ledger, words[0])):
        written_cards(line.text, hurried=True, names=names)  # which names the word that is not a card
    if len(names_in(line.text)) == 4 and not re.search("[0-9]", line.text):
        return WhistError("To seat these four, write `players {}`.", line.text)
    if words[-1].isdecimal() and draft.ledger.drive.entrant(" ".join(words[:-1])):
        return WhistError("For a player's tricks in all the rounds, write `total {}`.", line.text)
    if find_seat(line.word, names) and len(words) < 3:
        template = "After a name come the cards played, as in `{0} KS 2 5 3`, or that side's tricks, as in `{0} 8`."
        return WhistError(template, words[0])
    if len(words) < 4 and (close := did_you_mean(line.word, (*LINES, "help"))):
        return WhistError("{} is not a card or a command. {}", quoted(line.word), close)
    return WhistError(
        "{} is not a card, a result or a command. Write a trick as `KS 10s 2 3h`, or a hand as `8-5` or `{} 8`. "
        "Put `# ` before a note.",
        quoted(line.whole),
        names[0],
    )
