"""Nothing that was acknowledged is lost."""

import json
import os
import tracemalloc
from datetime import date
from pathlib import Path

import pytest

from tests.advisors import REAL
from tests.helpers import SAMPLES, said, write
from whist_cli.course.progress.history import Finished, Solved
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.formats.saved_game import SavedGame, parse_game, read_stored_game
from whist_cli.formats.sheet import parse_sheet
from whist_cli.modes.referee.stored import reopen_sheet
from whist_cli.rules.errors import WhistError
from whist_cli.shell.editor import _History
from whist_cli.storage.contents import read_contents
from whist_cli.storage.journal import Journal
from whist_cli.storage.text import read_bytes

STORED = {"game-1.jsonl": "games/a.jsonl", "sheet-1.txt": "tables/a.txt", "progress-1.jsonl": "progress.jsonl"}
OPENING = {
    "game-1.jsonl": ("play", "--resume"),
    "sheet-1.txt": ("referee", "--resume"),
    "progress-1.jsonl": ("progress",),
}


def stored(home, sample, change=bytes):
    path = home / STORED[sample]
    path.parent.mkdir(parents=True, exist_ok=True)
    return write(path, change((SAMPLES / sample).read_bytes()))


def resumed(whist):
    return json.loads(whist("referee", "--resume", "--json").stdout)["hands"]


def test_format_1_of_a_game_opens_whole(home, whist):
    stored(home, "game-1.jsonl")
    output = whist("play", "--resume", lines=["score", "tutor", "hands"]).flat
    assert "You are Player 2, and Player 4 is your partner. First to 5 points, with honors." in output
    assert "Game 2, hand 1." in output
    assert "speaks only of your errors" in output
    assert "Partner ♠ 9 4 2 ♥ J 9 6 4 2 ♦ A K Q 4 ♣ 8" in output


def test_a_game_played_from_memory_opens_whole(whist):
    output = whist("play", "--resume", SAMPLES / "game-1-memory.jsonl").flat
    assert "You are playing from memory" in output
    assert "Game 1, hand 2. Score: your side 0, their side 4." in output
    assert "♥6 Player 4" in output
    assert output.endswith(
        "Your hand: ♠ Q ♥ 4 2 ♦ A Q J 8 5 4 3 (trumps) ♣ Q 10 9 "
        "The game is saved. `whist play --resume` goes on with it."
    )


def test_an_exported_board_opens_with_its_own_tags(whist):
    (hand,) = json.loads(whist("referee", SAMPLES / "board-1.pbn", "--json").stdout)["hands"]
    assert (hand["tricks"], hand["honors"], hand["score"]) == ([5, 8], [1, 3], [0, 4])
    assert "turns up the ♣9" in whist("show", SAMPLES / "board-1.pbn").flat


def test_format_1_of_a_sheet_opens_whole(home, whist):
    stored(home, "sheet-1.txt")
    hands = resumed(whist)
    assert [(hand["game"], hand["dealer"], hand["score"]) for hand in hands] == [
        (1, 2, [3, 4]),
        (1, 4, [3, 5]),
        (2, 3, None),
    ]
    assert hands[0]["revokes"] == [{"trick": 1, "seat": 2}, {"trick": None, "seat": 3}]
    assert hands[2]["players"] == ["Ann", "Cat", "Bob", "Ed #2"]


def test_format_2_of_a_sheet_opens_whole(whist):
    sheet = json.loads(whist("referee", SAMPLES / "sheet-2.txt", "--json").stdout)
    assert [(hand["trump"], hand["winners"], hand["score"]) for hand in sheet["hands"]] == [
        ("H", [2, 3, 1, 1], [0, 2]),
        ("N", [2], [2, 2]),
    ]
    assert {person["name"]: person["tricks"] for person in sheet["standings"]} == {
        "Ann": 13,
        "Bob": 8,
        "Cat": 13,
        "Dan": 13,
        "Frederick": 5,
    }


def test_a_sheet_of_format_1_gets_the_new_header_when_it_is_added_to(home, whist):
    path = stored(home, "sheet-1.txt")
    before = path.read_text()
    whist("referee", "--resume", lines=["score"])
    assert path.read_text() == before
    whist("referee", "--resume", lines=["claim 1"])
    whist("referee", "--resume", lines=["undo"])
    assert path.read_text() == before.replace("format 1", "format 4") + "claim 1\nundo\n"


def test_format_1_of_progress_opens_whole(home):
    file = ProgressFile(stored(home, "progress-1.jsonl"))
    progress = file.progress
    assert (file.notices, progress.finished, progress.solved) == ([], {"the-pack"}, {"first-lead"})
    assert (progress.bookmarks["tricks"].step, sum(share.asked for share in progress.shares.values())) == (2, 2)
    assert [error.parse().seat for error in progress.errors.due(date(2030, 1, 1))] == [1]
    assert [standing.rights for standing in progress.errors.standings.values()] == [1]


def test_progress_of_format_1_gets_the_new_header_when_it_is_added_to(home):
    path = stored(home, "progress-1.jsonl")
    before = path.read_text()
    for name in "ab":
        ProgressFile(path).record(Solved(name))
    assert path.read_text() == before.replace('"format": 1', '"format": 3') + '{"solved": "a"}\n{"solved": "b"}\n'
    assert ProgressFile(path).progress.solved == {"first-lead", "a", "b"}


def test_progress_with_a_second_header_in_the_middle_is_upgraded_as_it_is_opened(home):
    second = b'{"format": 2, "kind": "progress"}\n{"solved": "a"}\n'
    path = stored(home, "progress-1.jsonl", lambda data: data + second)
    assert ProgressFile(path).progress.solved == {"first-lead", "a"}
    assert [line for line in path.read_text().splitlines() if "format" in line] == [path.read_text().split("\n")[0]]
    assert path.read_text().startswith('{"format": 3')


def test_a_game_with_signals_cannot_stay_format_1(home):
    (path := home / "game.jsonl").parent.mkdir()
    path.write_bytes((SAMPLES / "game-1-signals.jsonl").read_bytes())
    game = SavedGame.resume(path)[0].game
    assert path.read_text().startswith('{"format": 3')
    assert SavedGame.resume(path)[0].game == game


def test_a_game_outlives_its_first_line_and_says_what_was_assumed(home):
    whole = parse_game((SAMPLES / "game-1.jsonl").read_text().splitlines(), "")
    saved, notices = SavedGame.resume(stored(home, "game-1.jsonl", lambda data: data.replace(b'"honors":', b"\xff", 1)))
    assert (saved.game.seat, saved.hands[-1].record) == (whole.seat, whole.match.hands[-1].record)
    assert said(notices[0]).endswith("It is assumed that honors are off.")


def test_the_newest_formats_open_whole():
    game = parse_game((SAMPLES / "game-2.jsonl").read_text().splitlines(), "")
    assert (game.tutoring, len(game.match.hands[0].told)) == ("brief", 1)
    ledger = parse_sheet((SAMPLES / "sheet-3.txt").read_text().splitlines(), "").ledger
    assert [(hand.setting.round, hand.setting.table, hand.won) for hand in ledger.hands][-1] == (2, 1, (6, 7))
    assert (ledger.drive.byes, len(ledger.drive.cards)) == (["Bob"], 1)


def test_a_small_file_is_read_in_little_memory():
    tracemalloc.start()
    read_bytes(SAMPLES / "game-1.jsonl", "", 1 << 30)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1 << 20


def test_format_2_of_progress_opens_whole(home):
    home.mkdir()
    file = ProgressFile(write(home / "progress.jsonl", (SAMPLES / "progress-2.jsonl").read_bytes()))
    progress = file.progress
    assert (file.notices, progress.answers, progress.tried) == ([], {"tricks": {0: True}}, {"first-lead": False})
    assert (progress.rating[:2], progress.trained, progress.run, progress.signals) == (
        (840, 1),
        date(2027, 1, 2),
        4,
        True,
    )
    assert progress.losses == {"20270101-120000 1": [0.4]}
    assert list(progress.errors.standings.values()) == [(1, date(2027, 1, 2))]


def test_a_game_with_signals_opens_whole():
    game, contents = read_stored_game(SAMPLES / "game-1-signals.jsonl")
    assert (contents.warnings, game.match.signals, game.match.seed) == ([], False, 1)
    assert parse_game(contents.lines[:-1], "").match.signals


def test_an_error_is_stored_with_the_terms_of_its_hand(home):
    home.mkdir()
    file = ProgressFile(write(home / "progress.jsonl", (SAMPLES / "progress-1-terms.jsonl").read_bytes()))
    assert [(view.score, view.honors, view.signals) for view in file.progress.errors.unmended] == [("4-3", "on", "on")]


def test_the_history_opens_whole():
    assert list(_History(SAMPLES / "history-1").load_history_strings()) == ["ks 2 5 3", "players Zoë, Bob, Cat, Dan"]


@pytest.mark.parametrize("sample", ["scenario-1.yaml", "lesson-1.yaml"])
def test_format_1_of_content_opens(whist, sample):
    assert whist("check", SAMPLES / sample, advisor=REAL).stderr == ""


def opened(sample, path):
    if sample.startswith("game"):
        return SavedGame.resume(path)[0].game
    if sample.startswith("sheet"):
        return reopen_sheet(path)[0].ledger.hands
    return vars(ProgressFile(path).progress)


@pytest.mark.parametrize("sample", STORED)
def test_cut_short_at_every_byte_a_file_keeps_its_whole_lines_and_sets_the_rest_aside(home, sample, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    data, expected = (SAMPLES / sample).read_bytes(), None
    for size in range(len(data) + 1):
        for old in home.rglob(f"{Path(STORED[sample]).name}*"):
            old.unlink()
        path, whole = stored(home, sample, lambda _, size=size: data[:size]), data.rfind(b"\n", 0, size) + 1
        try:
            state = opened(sample, path)
        except WhistError:
            state = None
        if size == whole:
            expected, lines = state, data[:size].decode().splitlines()
            if sample.startswith("sheet"):
                assert state == parse_sheet(lines, "").ledger.hands
            assert not (sample.startswith("game") and lines) or state == parse_game(lines, "")
        assert state == expected
        assert [each.read_bytes() for each in sorted(path.parent.glob(f"{path.name}*"))] == [
            data[:whole],
            *filter(None, [data[whole:size]]),
        ]


@pytest.mark.parametrize("sample", STORED)
def test_a_damaged_file_is_set_aside_and_named(home, whist, sample):
    def spoil(data):
        lines = data.split(b"\n")
        return b"\n".join([*lines[:3], b"\xff\x00 rubbish", *lines[3:]])

    path = stored(home, sample, spoil)
    damaged = path.read_bytes()
    assert f"damaged at line 4. It is set aside as {path.name}.damaged" in whist(*OPENING[sample]).flat
    assert path.with_name(f"{path.name}.damaged").read_bytes() == damaged
    assert "damaged" not in whist(*OPENING[sample]).flat.replace(str(home), "")


@pytest.mark.parametrize("sample", STORED)
def test_a_newer_format_is_refused_untouched(home, whist, sample):
    path = stored(home, sample, lambda data: data.replace(b"1", b"9", 1) + b"torn")
    before = path.read_bytes()
    assert "newer release" in whist(*OPENING[sample], status=2).stderr
    assert [each.read_bytes() for each in path.parent.iterdir()] == [before]


def test_a_lesson_leaves_newer_progress_alone(home, whist):
    path = stored(home, "progress-1.jsonl", lambda data: data.replace(b"1", b"4", 1))
    before = path.read_bytes()
    assert "Progress will not be recorded" in whist("learn", lines=["13"]).flat
    assert path.read_bytes() == before


@pytest.mark.parametrize(("command", "line"), [("play", "auto"), ("referee", "7h"), ("learn", "13")])
def test_a_home_that_cannot_be_written_is_said_and_play_goes_on(home, whist, command, line):
    write(home, "a file, where the folder should be")
    output = whist(command, lines=[line]).flat
    assert "Not saved:" in output
    assert "is saved" not in output


def test_two_copies_at_one_table_each_keep_their_own_lines(home):
    first = Journal(home / "a.txt", "header")
    first.append("shared")
    second = Journal(home / "a.txt", "header")
    second.take_up(read_contents(second.path, lambda number, line: None))
    first.append("one")
    assert second.append("two")
    first.append("three")
    assert [each.path.read_text().split() for each in (first, second)] == [
        ["header", "shared", "one", "three"],
        ["header", "shared", "two"],
    ]


def test_two_copies_started_in_the_same_second_get_two_files(home):
    journals = [Journal(home / "a.txt", "header") for _ in range(2)]
    assert [journal.append("line") for journal in journals] == [[], []]
    assert len(list(home.iterdir())) == 2


def test_two_copies_share_their_progress(home):
    first, second = (ProgressFile(home / "progress.jsonl") for _ in range(2))
    first.record(Finished("tricks"))
    second.record(Solved("first-lead"))
    progress = ProgressFile(home / "progress.jsonl").progress
    assert (progress.finished, progress.solved) == ({"tricks"}, {"first-lead"})


@pytest.mark.parametrize(("mode", "command"), [("referee", "export"), ("play", "save-deal")])
def test_a_users_file_is_replaced_only_when_asked(whist, mode, command):
    path = write("my file", "precious")
    assert "my file exists" in whist(mode, lines=[f"{command} my file"]).flat
    assert path.read_text() == "precious"
    whist(mode, lines=[f"{command} my file anyway"])
    assert "format" in path.read_text()


def test_a_game_resumed_from_a_users_file_goes_on_in_a_copy(whist):
    path = write("mine.jsonl", (SAMPLES / "game-1.jsonl").read_text().replace("\n", "\r\n\r\n").strip())
    before = path.read_bytes()
    whist("play", "--resume", path, lines=["auto"])
    assert "Trick 3 " in whist("play", "--resume").flat
    assert path.read_bytes() == before


def test_a_file_that_is_not_a_game_is_not_resumed_or_moved(whist):
    path = write("notes.txt", "shopping\n")
    assert whist("play", "--resume", path, status=2).stderr.startswith("notes.txt:1:")
    assert path.read_text() == "shopping\n"


@pytest.mark.parametrize("sample", ["sheet-4.txt", "hands-2.csv"])
def test_a_drive_with_cards_and_totals_opens_whole(whist, sample):
    people = json.loads(whist("referee", SAMPLES / sample, "--json").stdout)["standings"]
    assert [(each["name"], each["tricks"], each["hands"]) for each in people] == [
        ("Dan", 16, 2),
        ("Ann", 15, 2),
        ("Cat", 15, 2),
        ("Bob", 17, 3),
        ("Eve", 4, 1),
    ]


def test_format_3_of_a_drive_and_of_progress_open_whole(home):
    game = parse_game((SAMPLES / "game-3.jsonl").read_text().splitlines(), "")
    assert [(hand.trump.letter, hand.ended) for hand in game.match.hands] == [("H", True), ("C", False)]
    assert (game.match.drive, game.rounds[1][0]) == (True, (("Kay", "You", "Bob", "Dan"), 5))
    home.mkdir()
    progress = ProgressFile(write(home / "progress.jsonl", (SAMPLES / "progress-3.jsonl").read_bytes())).progress
    assert (progress.level, round(progress.rating.value, -1)) == ("beginner", 350)
