"""A saved game: its settings, then each deal and every card."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from whist_cli.coach.settings import Level, Tutoring
from whist_cli.formats.json_lines import Entry, entry_line, header_line
from whist_cli.game.deal import Deal, check_hands
from whist_cli.game.match import ROTATION, Match
from whist_cli.game.played_hand import PlayedHand
from whist_cli.referee.drive.rehearsal import ENTRANTS, TABLES, Round, Seated
from whist_cli.rules.cards import PACK, Card, Cards
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import parse_card, parse_seat, parse_trumps, parse_whole_deal, pbn
from whist_cli.rules.record import Record
from whist_cli.rules.seats import Seat
from whist_cli.storage.contents import LARGEST, Contents, read_contents
from whist_cli.storage.journal import Journal
from whist_cli.storage.text import read_bytes, text_lines
from whist_cli.words.errors import FileError, blaming
from whist_cli.words.sentence import BLANK, Sentence, joined, say

FORMAT = 3  # 2 added the `master` level, signals, play from memory, `brief` and `told`; 3 adds set trumps and the drive


# For each: how it is written, its usual value, and what that means to the player.
_HEADER_VALUES = {
    "seed": ("-?[0-9]{1,30}", 0, "later deals may differ"),
    "honors": ("true|false", False, "honors are off"),
    "seat": ("[1-4]", 1, "you are Player 1"),
    "level": ("|".join(f'"{each}"' for each in Level), Level.CLUB, "the others play at club level"),
    "tutor": ("|".join(f'"{each}"' for each in Tutoring), Tutoring.BRIEF, ""),
    "signals": ("true", False, ""),
    "memory": ("true", False, ""),
    "drive": ("true", False, ""),
    "trumps": ('"[SHDCN]{1,5}"', "", ""),
}


class Game(NamedTuple):
    match: Match
    seat: Seat
    level: Level
    tutoring: Tutoring
    memory: bool = False
    taken_back: frozenset[tuple[int, Cards]] = frozenset()  # the learner's own choices: the hand, and the cards before
    rounds: tuple[Round, ...] = ()  # at a drive, the whole room in each hand


def _settings(entry: Entry, game: Game) -> Game:
    try:
        return game._replace(level=Level(entry.get("level", str)), tutoring=Tutoring(entry.get("tutor", str)))
    except ValueError:
        raise entry.wrong("level` or `tutor") from None


def _rewound(game: Game, hand: int, cards: int) -> Game:
    played = game.match.hands[hand]
    before, undone = played.record.cards[:cards], played.record.cards[cards : cards + 1]
    chosen = {(hand, before) for card in undone if card not in played.auto}
    match, rounds = game.match.rewound(hand, cards), game.rounds[: hand + 1]
    return game._replace(match=match, taken_back=game.taken_back | chosen, rounds=rounds)


def _round_in(entry: Entry) -> Round:
    """Stored, so that no later release seats or scores the other tables otherwise."""
    names, tricks = entry.get("seats", str).split(), entry.get("tricks", list)
    if sorted(names) != sorted(ENTRANTS) or len(tricks) != TABLES or any(each not in range(14) for each in tricks):
        raise entry.wrong("seats` or `tricks")
    return tuple(Seated(tuple(names[4 * table : 4 * table + 4]), int(won)) for table, won in enumerate(tricks))


def _deal_in(entry: Entry) -> Deal:
    turn_up = None if "trump" in entry else parse_card(entry.get("turn_up", str))
    trump = turn_up.suit if turn_up else parse_trumps(entry.get("trump", str))
    hands, dealer = parse_whole_deal(entry.get("deal", str)), parse_seat(str(entry.get("dealer", int)))
    check_hands(hands, dealer, trump, turn_up)
    return Deal(hands, Record(dealer, trump, turn_up))


def _applied(game: Game | None, line: str) -> Game:
    entry = Entry(line)
    if game is None:
        entry.check_header("game", FORMAT)
        trumps = tuple(map(parse_trumps, entry.get("trumps", str))) if "trumps" in entry else ()
        drive = "drive" in entry and entry.get("drive", bool)
        match = Match(
            entry.get("seed", int), entry.get("honors", bool), trumps=ROTATION if drive else trumps, drive=drive
        )
        match = match.with_signals("signals" in entry and entry.get("signals", bool))
        seat, memory = parse_seat(str(entry.get("seat", int))), "memory" in entry and entry.get("memory", bool)
        return _settings(entry, Game(match, seat, Level.CLUB, Tutoring.FULL, memory))
    match = game.match
    if "signals" in entry:
        return game._replace(match=match.with_signals(entry.get("signals", bool)))
    if "memory" in entry:
        return game._replace(memory=entry.get("memory", bool))
    if "level" in entry:
        return _settings(entry, game)
    if "deal" in entry and len(match.finished) == len(match.hands) and not (match.drive and match.decided):
        rounds = (*game.rounds, _round_in(entry)) if match.drive else ()
        return game._replace(match=match.dealt(_deal_in(entry)), rounds=rounds)
    if "card" in entry and match.hands:
        return game._replace(
            match=match.played_on(parse_card(entry.get("card", str)), "auto" in entry, "told" in entry)
        )
    if "back_to_hand" in entry:
        hand, cards = entry.get("back_to_hand", int), entry.get("cards", int)
        if 0 <= hand < len(match.hands) and 0 <= cards <= len(match.hands[hand].deal.record.cards):
            return _rewound(game, hand, cards)
    raise WhistError("This line does not follow from those before it. Restore the file, or delete from here on.")


def parse_game(lines: list[str], name: str) -> Game:
    game = None
    for number, line in enumerate(lines, start=1):
        if line.strip():
            with blaming(name, number):
                game = _applied(game, line)
    if game is None:
        raise FileError(name, 1, "No game is saved in this file. `whist play` starts one.")
    return game


def read_stored_game(path: Path) -> tuple[Game | None, Contents]:
    """As far as it can be read. The deals and cards outlive a damaged first line."""
    game: Game | None = None

    def read(_: int, line: str) -> None:
        nonlocal game
        game = _applied(game, line)

    contents = read_contents(path, read)
    if contents.damaged_at != 1:
        return game, contents
    header, assumed = _salvaged(contents.data)
    salvaged = read_contents(path, read, header)
    return (game, salvaged._replace(damaged_at=1, assumed=assumed)) if game and game.match.hands else (None, contents)


def _salvaged(data: bytes) -> tuple[str, Sentence]:
    """A header from what is left of the first line, and what had to be assumed."""
    first_line = data.partition(b"\n")[0].decode(errors="replace")
    values, assumed = {}, []
    for key, (pattern, usual, meaning) in _HEADER_VALUES.items():
        found = re.search(f'"{key}": ({pattern})[,}}]', first_line)
        values[key] = json.loads(found[1]) if found else usual
        assumed += [meaning] if meaning and not found else []
    return header_line("game", FORMAT, **values), say("It is assumed that {}.", assumed) if assumed else BLANK


def ends_in_mid_hand(path: Path) -> bool:
    """Without playing the file through, and so False if it cannot tell."""
    last_hand = read_bytes(path, str(path), LARGEST).rpartition(b'{"deal"')[2]
    return last_hand.count(b'{"card"') < len(PACK) and b"back_to_hand" not in last_hand


def _upgraded(header: str) -> str:
    return entry_line(**Entry(header).values | {"format": FORMAT})


class SavedGame:
    """A game and its file, kept in step. Each change returns what the user should be told about saving it."""

    start, many_hands = 0, True

    def __init__(self, game: Game, journal: Journal) -> None:
        self.game, self.journal = game, journal

    @classmethod
    def new(cls, game: Game, path: Path) -> "SavedGame":
        match = game.match
        settings = {"seed": match.seed, "honors": match.honors, "seat": game.seat, "level": game.level}
        if match.signals:
            settings["signals"] = True
        if game.memory:
            settings["memory"] = True
        if match.drive:
            settings["drive"] = True
        if match.trumps:
            settings["trumps"] = "".join(trump.letter for trump in match.trumps)
        return cls(game, Journal(path, header_line("game", FORMAT, **settings, tutor=game.tutoring)))

    @classmethod
    def copied(cls, source: Path, path: Path) -> tuple["SavedGame", list[Sentence]]:
        """Go on from a user's own file, which is left as it is."""
        lines = text_lines(read_bytes(source, str(source), LARGEST), str(source))
        game, (header, *entries) = parse_game(lines, str(source)), [line for line in lines if line.strip()]
        journal = Journal(path, _upgraded(header))
        return cls(game, journal), journal.append(*entries)

    @classmethod
    def resume(cls, path: Path) -> tuple["SavedGame", list[Sentence]]:
        game, contents = read_stored_game(path)
        journal = Journal(path, "")
        notices = journal.take_up(contents)
        if game is None:
            raise WhistError(
                "{}", joined([*notices, say("There is no game to resume in {}. `whist play` starts one.", path.name)])
            )
        header = journal.lines[0]
        journal.upgrade(_upgraded(header), [header])
        mislabelled = header != journal.lines[0] and re.search(b'"(signals|master|memory)"', contents.data)
        return cls(game, journal), notices + (journal.append() if mislabelled else [])

    @property
    def hands(self) -> Sequence[PlayedHand]:
        return self.game.match.hands

    @property
    def finished(self) -> Sequence[PlayedHand]:
        return self.game.match.finished

    @property
    def decided(self) -> bool:
        return self.game.match.decided

    @property
    def unsaved(self) -> bool:
        return bool(self.journal.trouble)

    def _append(self, **values: object) -> list[Sentence]:
        self.game = _applied(self.game, line := entry_line(**values))
        return self.journal.append(line)

    def deal_next(self, tables: Round = ()) -> list[Sentence]:
        deal = self.game.match.dealt().hands[-1].deal
        record = deal.record
        trumps = {"turn_up": record.turn_up.code} if record.turn_up else {"trump": record.trump.word}
        seats = " ".join(name for table in tables for name in table.names)
        room = {"seats": seats, "tricks": [table.tricks for table in tables]} if tables else {}
        return self._append(deal=pbn(deal.hands), dealer=record.dealer, **trumps, **room)

    def play(self, card: Card, auto: bool = False, told: bool = False) -> list[Sentence]:
        helped = {"auto": True} if auto else {"told": True} if told else {}
        return self._append(card=card.code, **helped)

    def rewind(self, hand: int, cards: int) -> list[Sentence]:
        return self._append(back_to_hand=hand, cards=cards)

    def set_signals(self, on: bool) -> list[Sentence]:
        return self._append(signals=on)

    @property
    def signals(self) -> bool:
        return self.game.match.signals

    def play_from_memory(self) -> list[Sentence]:
        return self._append(memory=True)

    def set(self, level: Level, tutoring: Tutoring) -> list[Sentence]:
        return self._append(level=level, tutor=tutoring)
