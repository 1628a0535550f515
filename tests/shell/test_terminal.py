"""The real program, in a pseudo-terminal and on real pipes."""

import os
import random
import signal
import subprocess
import sys

import pytest

from tests.helpers import ROOT, SAMPLES

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
COMMAND = [sys.executable, "-m", "whist_cli"]


def environment(**more):
    return os.environ | {"TERM": "xterm", "PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"} | more


@pytest.fixture
def spawn():
    children = []

    def start(*arguments, command=COMMAND, **more):
        child = pexpect.spawn(
            command[0], [*command[1:], *arguments], env=environment(**more), encoding="utf-8", timeout=30
        )
        children.append(child)
        return child

    yield start
    for child in children:
        child.close(force=True)


def typing(child, prompt, keys):
    child.expect_exact(prompt)
    child.send(keys)


def leaves_cleanly(child):
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus == 0 and "Traceback" not in child.before


def test_completion_history_colour_ctrl_c_and_ctrl_d(spawn):
    child = spawn("play", "--seed", "1")
    child.expect_exact("\x1b[31m♥J")
    typing(child, "whist>", "hin\t")
    typing(child, "t", "\r")
    child.expect_exact("Play the")
    typing(child, "whist>", "rubbish\x03")
    typing(child, "whist>", "6\t")
    typing(child, "D", "\r")
    child.expect("you .*♦6")
    typing(child, "whist>", "\x04")
    child.expect_exact("The game is saved.")
    assert leaves_cleanly(child)
    child = spawn("play", "--resume")
    typing(child, "whist>", "\x1b[A")
    child.expect_exact("6D")


def test_after_a_mistake_the_others_wait_so_that_undo_comes_first(spawn):
    child = spawn("practice", str(SAMPLES / "scenario-1.yaml"), NO_COLOR="1")
    typing(child, "whist>", "5\r")
    child.expect_exact("Enter goes on, and `undo` takes your card back.")
    assert "Trick 1:" not in child.before
    typing(child, "whist>", "hint\r")
    child.expect_exact("It is Player 2's turn.")
    typing(child, "whist>", "undo\r")
    child.expect_exact("You take back the ♠5.")
    assert "Trick 1:" not in child.before
    typing(child, "whist>", "5\r")
    typing(child, "Enter goes on", "")
    typing(child, "whist>", "\r")
    child.expect_exact("Trick 1:")


def test_ctrl_c_stops_long_work_at_the_learners_turn(spawn):
    child = spawn("play", "--seed", "1", "--level", "expert")
    typing(child, "whist>", "auto game\r")
    typing(child, "Trick 3:", "\x03")
    child.expect_exact("Stopped. It is your turn.")
    typing(child, "whist>", "quit\r")
    assert leaves_cleanly(child)


def test_the_referee_asks_once_and_a_kill_loses_nothing(spawn):
    child = spawn("referee", NO_COLOR="1")
    child.expect_exact("`tricks Ann 8`")
    for prompt, line in [
        ("players>", "Ann, Bob, Cat, Dan"),
        ("dealer>", "Dan"),
        ("turn-up>", "7h"),
        ("Ann>", "ks 2 5 3h"),
    ]:
        typing(child, prompt, f"{line}\r")
    child.expect_exact("Trick 1: Ann ♠K, Bob ♠2, Cat ♠5, Dan ♥3. Dan wins.")
    child.kill(signal.SIGKILL)
    child = spawn("referee", "--resume")
    child.expect_exact("Dan leads to trick 2.")
    assert "Who is playing" not in child.before


def test_a_drive_of_three_tables_and_eight_rounds(spawn):
    child, chooser = spawn("referee", NO_COLOR="1"), random.Random(1)
    child.delaybeforesend = None
    tricks = dict.fromkeys(["Ann", "Bob", "Cat", "Dan", "Edith", "Flo", "Gus", "Hal", "Ivy", "Joe", "Kim", "Len"], 0)
    typing(child, "players>", "drive\r")
    child.expect_exact("both pairs")
    for _ in range(8):
        room = chooser.sample(list(tricks), 12)
        for table in (room[:4], room[4:8], room[8:]):
            won = chooser.randint(3, 10)
            typing(child, "hand ", f"players {', '.join(table)}\r")
            child.expect_exact("play against")
            typing(child, "hand ", f"{table[0]} {won}\r")
            child.expect_exact(f"{table[3]} {13 - won}.")
            for name, taken in zip(table, [won, 13 - won] * 2, strict=True):
                tricks[name] += taken
    typing(child, "hand 25>", "sheet\r")
    child.expect_exact("Place")
    for total in sorted(tricks.values(), reverse=True):
        child.expect(r"([A-Z]\w+) +(\d+) +8\r")
        assert tricks[child.match[1]] == int(child.match[2]) == total


def test_a_family_game_with_a_skipped_trick_a_substitute_and_a_claim(spawn):
    child = spawn("referee", "--players", "Ann,Bob,Cat,Dan", NO_COLOR="1")
    for prompt, line, answer in [
        ("dealer>", "", "Ann deals"),
        ("turn-up>", "7h", "Bob leads"),
        ("Bob>", "ks253", "Bob wins"),
        ("Bob>", "4cka2", "Dan wins"),
        ("Dan>", "insert 2 3da45", "Ann leads to trick 4"),
        ("Ann>", "2hxa6d", "Cat wins"),
        ("Cat>", "substitute Fred for Bob", "from the next hand"),
        ("Cat>", "qhxx3", "Possible revoke: Dan"),
        ("Cat>", "revoke Dan", "Enter means"),
        ("same or another>", "", "counts once"),
        ("Cat>", "claim Ann 3", "choose the penalty"),
        ("penalty>", "none", "Score: Ann & Cat 1, Fred & Dan 0."),
        ("turn-up>", "review Bob", "The play of Bob"),
    ]:
        typing(child, prompt, f"{line}\r")
        child.expect_exact(answer)


def test_cards_typed_at_the_opening_questions_are_taken_as_cards(spawn):
    child = spawn("referee", NO_COLOR="1")
    typing(child, "players>", "7h\r")
    child.expect_exact("Player 2 leads.")


def test_long_work_shows_a_progress_bar_and_ctrl_c_stops_it(spawn):
    child = spawn("check")
    typing(child, "Checking [", "\x03")
    child.expect_exact("Stopped.")
    child.expect(pexpect.EOF)
    assert "Traceback" not in child.before


def test_a_newcomer_needs_only_enter_to_start_the_course(spawn):
    child = spawn()
    typing(child, "whist>", "\r")
    child.expect_exact("How many cards are in one?")


@pytest.mark.parametrize("paste", ["\x1b[200~auto game\rhelp\rhelp\x1b[201~\r", "auto game\rhelp\rhelp\r"])
def test_ctrl_c_drops_the_rest_of_a_paste(spawn, paste):
    child = spawn("play", "--seed", "1")
    typing(child, "whist>", paste)
    typing(child, "You play", "\x03")
    child.expect_exact("are dropped.")
    typing(child, "whist>", "quit\r")
    assert leaves_cleanly(child)
    assert "Show this list" not in child.before


def test_ctrl_c_does_not_wait_its_turn_behind_a_paste(spawn, home):
    child = spawn("referee", NO_COLOR="1")
    typing(child, "players>", "8-5\r6-7\r7-6\r\x03")
    child.expect_exact("are dropped.")
    assert [len(path.read_text().splitlines()) for path in (home / "tables").iterdir()] == [2]


def test_lines_wrap_to_the_window_as_it_is_now(spawn, monkeypatch):
    monkeypatch.delenv("COLUMNS", raising=False)
    child = spawn("referee", "--plain")
    child.expect_exact("players> ")
    wide = child.before
    child.setwinsize(24, 30)
    child.send("help\r")
    child.expect_exact("players> ")
    assert max(map(len, child.before.splitlines())) <= 30 < max(map(len, wide.splitlines()))


@pytest.mark.parametrize("module", ["click", "whist_cli.shell.program", "numpy"])
def test_ctrl_c_during_start_up_is_a_clean_stop(module):
    code = (
        "import runpy, signal, sys;"
        f"sys.addaudithook(lambda event, of: event == 'import' and of[0] == {module!r} and signal.raise_signal(2));"
        "runpy.run_module('whist_cli', run_name='__main__')"
    )
    done = subprocess.run([sys.executable, "-c", code, "play"], input=b"", capture_output=True, env=environment())
    assert (done.returncode, done.stderr) == (130, b"Stopped.\n")


def test_closed_output_is_no_obstacle(home):
    shell = ["sh", "-c", '"$@" >&- 2>&-', "sh"]
    assert subprocess.run([*shell, *COMMAND, "referee"], input=b"7h\n", env=environment()).returncode == 0
    assert [path.read_text() for path in (home / "tables").iterdir()] == ["# whist sheet format 4\nturn 7H\n"]


NO_EDITOR = "import sys; sys.modules['prompt_toolkit'] = None; from whist_cli.cli import main; main()"


@pytest.mark.parametrize(
    ("options", "more"),
    [([], {"TERM": "dumb"}), (["--plain"], {}), ([], {"NO_COLOR": "1", "command": [sys.executable, "-c", NO_EDITOR]})],
)
def test_without_the_line_editor_input_is_plain_and_there_are_no_escapes(spawn, options, more):
    child = spawn("referee", "--players", "A,B,C,D", *options, **more)
    seen = ""
    for prompt, keys in [("dealer> ", "\r"), ("turn-up> ", "oops\x03"), ("turn-up> ", "7h\r"), ("B> ", "\x04")]:
        typing(child, prompt, keys)
        seen += child.before
    assert leaves_cleanly(child)
    assert "\x1b" not in seen + child.before


@pytest.mark.parametrize("arguments", [[], ["learn"], ["referee"], ["drill", "counting"]])
def test_empty_input_is_a_clean_exit_in_ascii_too(arguments):
    done = subprocess.run(
        [*COMMAND, *arguments], input=b"", capture_output=True, env=environment(PYTHONIOENCODING="ascii")
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.isascii()


def test_piped_lines_may_be_utf_16_or_too_long(whist):
    typed = f"7h\r\n{'x' * 100000}\r\nks 2 5 3\r\n".encode("utf-16")
    output = whist("referee", lines=typed).flat
    assert output.index("over 2000 characters") < output.index("Player 2 wins")


def test_a_closed_pipe_ends_the_program_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMMAND, "referee"], input=b"help\n", stdout=writer, stderr=subprocess.PIPE, env=environment()
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_enter_steps_through_the_analysis_board(spawn):
    child = spawn("analyse", "grand-coup", NO_COLOR="1")
    typing(child, "analysis>", "\r")
    child.expect_exact("♣5")
    typing(child, "analysis>", "back\r")
    child.expect_exact("Player 4 to play")
    typing(child, "analysis>", "jh\r")
    typing(child, "analysis (what if)>", "\x04")
    assert leaves_cleanly(child)


def test_an_unclear_sheet_is_settled_line_by_line_and_then_scored(spawn, tmp_path):
    text = "Ann & Cat v Bob & Dan\n8-5 (close)\nstopped for tea\n9-3\n"
    (tmp_path / "sheet.txt").write_text(text)
    child = spawn("referee", "sheet.txt", NO_COLOR="1")
    for prompt, reply in (("line 2>", "2"), ("line 3>", "1"), ("line 4>", "9-4")):
        typing(child, prompt, reply + "\r")
    child.expect_exact("Won by Ann & Cat")
    assert leaves_cleanly(child)
    assert (tmp_path / "sheet.txt").read_text() == text
