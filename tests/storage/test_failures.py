"""Every write, rename and sync fails in turn, over clean, torn and damaged files."""

import itertools
import os
import shutil
from contextlib import suppress

import pytest

from tests.helpers import SAMPLES, said, write
from tests.storage.failing import Killed
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.formats.saved_game import SavedGame
from whist_cli.modes.referee.stored import reopen_sheet
from whist_cli.rules.errors import WhistError
from whist_cli.storage.home import Home
from whist_cli.storage.journal import Journal
from whist_cli.storage.text import write_new

RUBBISH, FRAGMENT = b"\xff rubbish\n", b"half a li"
STATES = {"clean": b"", "torn": FRAGMENT, "damaged": RUBBISH, "damaged and torn": RUBBISH + FRAGMENT, "deleted": b""}
KINDS = {
    "game": ("game-1.jsonl", "games/a.jsonl", ['{"signals": true}', '{"signals": false}']),
    "sheet": ("sheet-2.txt", "tables/a.txt", ["undo", "# a note"]),
    "progress": ("progress-1.jsonl", "progress.jsonl", ['{"solved": "a"}', '{"solved": "b"}']),
}


def reopened(kind, home):
    if kind == "game":
        return SavedGame.resume(Home(home).games.latest())[0].journal
    if kind == "sheet":
        return reopen_sheet(Home(home).sheets.latest())[1]
    return ProgressFile(Home(home).progress).journal


def failures(disk, spell):
    """Each step in turn is made the first to fail, until one run has met no failure."""
    for first in itertools.count(1):
        last = first if spell == "once" else 1000
        disk.break_down(lambda number, _, first=first, last=last: first <= number <= last, kill=spell == "killed")
        met = []
        yield met
        if not met[0]:
            assert first > 2
            return


@pytest.mark.parametrize("spell", ["once", "for a while", "killed"])
@pytest.mark.parametrize("state", STATES)
@pytest.mark.parametrize("kind", KINDS)
def test_whichever_step_fails_nothing_is_lost_or_doubled(tmp_path, disk, kind, state, spell):
    sample, name, new = KINDS[kind]
    old = (SAMPLES / sample).read_text("utf-8").splitlines()[:6]
    original = "".join(f"{line}\n" for line in old).encode() + STATES[state]
    for number, met in enumerate(failures(disk, spell)):
        home, saved, told = tmp_path / str(number), None, []
        (home / name).parent.mkdir(parents=True)
        write(home / name, original)
        with suppress(Killed):
            saved = [] if state != "deleted" else None
            journal = reopened(kind, home)
            if state == "deleted":
                shutil.rmtree(home)
            for count, line in enumerate(new, start=1):
                told += map(said, journal.append(line))
                if journal.trouble:
                    assert any(notice.startswith("Not saved") for notice in told)
                else:
                    saved = new[:count]
        met.append(disk.failed)
        disk.mend()
        if spell != "killed":
            told += map(said, journal.last_try())
            assert not journal.trouble
            assert "another copy" not in " ".join(told)
            assert not list(home.rglob("*.tmp"))
            saved = new
        if saved is not None:
            assert reopened(kind, home).lines[1:] in [
                old[1:] + new[:count] for count in range(len(saved), len(new) + 1)
            ]
        kept = [path.read_bytes() for path in home.rglob("*") if path.is_file()]
        for spoilt in (RUBBISH, FRAGMENT):
            assert any(spoilt in data for data in kept) == (spoilt in original)


@pytest.mark.parametrize("spell", ["once", "for a while"])
def test_whichever_step_fails_a_new_file_is_made_once(tmp_path, disk, spell):
    for number, met in enumerate(failures(disk, spell)):
        folder = tmp_path / str(number) / "tables"
        journal = Journal(folder / "a.txt", "header")
        journal.append("one")
        journal.append("two")
        met.append(disk.failed)
        disk.mend()
        journal.last_try()
        assert [path.read_text() for path in folder.iterdir()] == ["header\none\ntwo\n"]


@pytest.mark.parametrize("before", [None, "precious"])
def test_whichever_step_fails_a_users_file_is_the_old_or_the_new(tmp_path, disk, before):
    folder_syncs = 0 if os.name == "nt" else 1
    for step in range(1, (4 if before else 3) + folder_syncs):
        (folder := tmp_path / str(step)).mkdir()
        if before:
            write(folder / "mine", before)
        disk.break_down(lambda number, _, step=step: number == step)
        with pytest.raises(WhistError) as refusal:
            write_new(folder / "mine", "the new text", overwrite=bool(before))
        expected = "the new text" if "is written" in refusal.value.template else before
        assert [path.read_text() for path in folder.iterdir()] == ([expected] if expected else [])


@pytest.mark.skipif(os.name == "nt", reason="a folder cannot be synced")
def test_each_new_file_and_folder_has_its_name_synced(home, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_ino))
    path = home / "tables" / "a.txt"
    Journal(path, "header").append("one")
    assert synced == [each.stat().st_ino for each in (home.parent, home, path, path.parent)]


def test_a_line_is_synced_after_it_is_written_and_before_it_is_answered(tmp_path, monkeypatch):
    journal, sizes = Journal(tmp_path / "a.txt", "header"), []
    journal.append("one")
    monkeypatch.setattr(os, "fsync", lambda descriptor: sizes.append(os.fstat(descriptor).st_size))
    journal.append("two")
    assert sizes == [len("header\none\ntwo\n")]


def test_a_draft_that_a_kill_left_is_cleared_away(tmp_path, disk):
    disk.break_down(lambda _, name: name == "replace", kill=True)
    with suppress(Killed):
        Journal(tmp_path / "a.txt", "header").append("one")
    assert list(tmp_path.glob("*.tmp"))
    disk.mend()
    Journal(tmp_path / "b.txt", "header").append("one")
    assert not list(tmp_path.glob("*.tmp"))
