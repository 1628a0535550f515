"""What the user is told, and keeps, when the disk, the files or another copy get in the way."""

import errno
import json
import os
import shutil

import filelock
import pytest

from tests.helpers import NAMES, SAMPLES, said, write
from whist_cli.course.progress.history import Solved
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.shell.keyboard import Keyboard
from whist_cli.storage import lock
from whist_cli.storage.journal import Journal


@pytest.fixture
def evening(whist, monkeypatch):
    """Run a command on these lines. A function among them is something that happens before the next is typed."""

    def run(arguments, *script):
        steps = iter(script)

        def read(keyboard, prompt, status):
            for step in steps:
                if not callable(step):
                    keyboard.screen.write(prompt + step)
                    return step
                step()
            return None

        with monkeypatch.context() as patch:
            patch.setattr(Keyboard, "read", read)
            return whist(*arguments.split()).flat

    return run


def put(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    return write(path, data)


def winners(whist):
    return json.loads(whist("referee", "--resume", "--json").stdout)["hands"][0]["winners"]


def test_a_torn_sheet_resumed_on_a_full_disk_keeps_the_tricks_that_follow(home, whist, disk, evening):
    put(home / "tables/a.txt", "# whist sheet format 2\nturn 7H\nKS 2")
    disk.fill()
    output = evening("referee --resume", "ks 2 5 3", disk.mend, "as 4 6 7")
    said_in_turn = ["cut short", "Not saved:", "Trick 1", "(not saved)>", "Saving works again", "The sheet is saved"]
    assert sorted(said_in_turn, key=output.index) == said_in_turn
    assert winners(whist) == [2, 2]


def test_damaged_progress_on_a_full_disk_is_read_and_left_as_it_is(home, whist, disk):
    path = put(home / "progress.jsonl", data := (SAMPLES / "progress-1.jsonl").read_bytes() + b"rubbish\n")
    disk.fill()
    output = whist("progress").flat
    assert "cannot be mended now (no space left on device)" in output
    assert "1 of 16" in output
    assert [each.read_bytes() for each in home.glob(f"{path.name}*")] == [data]


def test_a_stray_byte_anywhere_in_the_header_loses_no_progress(home, disk):
    header, rest = (SAMPLES / "progress-1.jsonl").read_bytes().split(b"\n", 1)
    spoilt = [
        header[:place] + byte + header[place:] + b"\n" for place in range(len(header)) for byte in (b"x", b"\xff")
    ]
    for first_line in [*spoilt, b""]:
        path = put(home / "progress.jsonl", first_line + rest)
        assert ProgressFile(path).progress.finished == {"the-pack"}
        assert path.read_bytes() == header.replace(b"1", b"3") + b"\n" + rest


def test_a_stray_byte_in_the_header_loses_no_line_of_a_sheet(home, whist):
    put(home / "tables/a.txt", b"\xff# whist sheet format 2\nturn 7H\nKS 2S 5S 3S\n")
    assert "damaged at line 1" in whist("referee", "--resume").flat
    assert winners(whist) == [2]


def spoilt_game(home, line):
    lines = (SAMPLES / "game-1.jsonl").read_bytes().splitlines(keepends=True)
    lines[line - 1] = b"\0rubbish\n"
    return put(home / "games/b.jsonl", b"".join(lines))


def test_the_greeting_and_the_review_use_what_they_can_of_a_damaged_game(home, whist):
    path = spoilt_game(home, 67)
    before, greeting, review = path.read_bytes(), whist().flat, whist("review", "--json")
    assert "damaged at line 67" in greeting
    assert "Welcome back. You left a game unfinished" in greeting
    assert "damaged at line 67" in review.stderr
    assert review.stdout == whist("review", SAMPLES / "game-1.jsonl", "--json").stdout
    assert path.read_bytes() == before


def test_a_game_with_nothing_to_use_is_passed_over(home, whist):
    put(home / "games/a.jsonl", (SAMPLES / "game-1.jsonl").read_bytes())
    put(home / "games/b.jsonl", b"rubbish\n")
    output = whist(lines=["review"]).flat
    assert "Welcome back." in output
    assert "b.jsonl is damaged at line 1" in output
    assert "The play of Player 2" in output


@pytest.mark.parametrize("file", [(), ("night.txt",)])
def test_json_warns_each_time_of_the_hands_that_damage_hides(home, whist, file):
    whist("referee", write("night.txt", f"{NAMES}\n8-5\n"), "--resume", lines=["6-7", "7-6"])
    (path,) = (home / "tables").iterdir()
    *lines, _, last = path.read_text().splitlines(keepends=True)
    write(path, "".join([*lines, "rubbish\n", last]))
    for _ in range(2):
        result = whist("referee", *file, "--resume", "--json")
        assert f"damaged at line {len(lines) + 1}. That line and all after it are left out." in result.stderr
        assert len(json.loads(result.stdout)["hands"]) == 1


@pytest.mark.parametrize("then", [["as 4 6 7"], []])
@pytest.mark.parametrize("gone", ["folder", "file"])
def test_a_deleted_sheet_is_written_again(home, whist, evening, gone, then):
    def delete():
        shutil.rmtree(home) if gone == "folder" else next((home / "tables").iterdir()).unlink()

    output = evening("referee", "7h", "ks 2 5 3", delete, *then)
    assert output.count("was deleted or emptied, so it has been written again") == 1
    assert "another copy" not in output
    assert winners(whist) == [2] * (1 + len(then))


def test_two_copies_both_restore_their_deleted_progress(home):
    first, second = (ProgressFile(home / "progress.jsonl") for _ in range(2))
    first.record(Solved("a"))
    second.record(Solved("b"))
    shutil.rmtree(home)
    first.record(Solved("c"))
    second.record(Solved("d"))
    assert ProgressFile(home / "progress.jsonl").progress.solved == set("abcd")


def test_a_lesson_makes_a_last_try(home, disk, evening):
    assert "Your place is saved" in evening("learn", disk.fill, "13", disk.mend)
    assert ProgressFile(home / "progress.jsonl").progress.bookmarks["the-pack"].step == 1


@pytest.mark.parametrize(("command", "line"), [("learn", "13"), ("play", "auto"), ("referee", "7h")])
def test_a_last_try_that_fails_is_said(disk, evening, command, line):
    output = evening(command, disk.fill, line, "quit")
    assert output.endswith("(no space left on device), and that was the last try.")


def test_a_sheet_left_unsaved_for_the_menu_is_still_saved(whist, disk, evening):
    evening("", "referee", "7h", disk.fill, "ks 2 5 3", "menu", disk.mend, "quit")
    assert winners(whist) == [2]


def test_a_held_lock_is_said_and_outlasted(home, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE", 0.02)
    journal = Journal(home / "tables/a.txt", "header")
    journal.append("one")
    with filelock.FileLock(home / "tables.lock"):
        assert "another copy of whist has it locked" in said(*journal.append("two"))
        assert journal.path.read_text() == "header\none\n"
    journal.catch_up()
    assert journal.path.read_text() == "header\none\ntwo\n"


@pytest.mark.parametrize(("cause", "saved"), [(errno.EACCES, False), (errno.ENOLCK, True)])
def test_a_failed_lock_stops_the_save_unless_the_disk_has_no_locks(home, monkeypatch, cause, saved):
    def refuse(*_, **__):
        raise OSError(cause, os.strerror(cause))

    monkeypatch.setattr(filelock.FileLock, "acquire", refuse)
    journal = Journal(home / "tables/a.txt", "header")
    journal.append("one")
    assert (journal.path.exists(), not journal.trouble) == (saved, saved)


@pytest.mark.skipif(os.name == "nt", reason="needs links, modes and pipes")
def test_anyway_replaces_the_target_of_a_link_and_keeps_its_mode(whist, tmp_path):
    target = put(tmp_path / "elsewhere/sheet", "old")
    target.chmod(0o640)
    (tmp_path / "link").symlink_to(target)
    os.mkfifo("pipe")
    assert "pipe is a folder or a device" in whist("referee", lines=["export link anyway", "export pipe anyway"]).flat
    assert ((tmp_path / "link").is_symlink(), (tmp_path / "pipe").is_fifo()) == (True, True)
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("# whist sheet format 4\n", 0o640)
