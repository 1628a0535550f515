"""Time and memory: start-up, the tutor, the referee, and the readers at their limits.

python tools/speed.py [start_up] [greeting] [tutor] [beside_release] [problems] [referee] [drive] [limits]

Run it on Linux or macOS, on an idle machine.
"""

import compileall
import io
import json
import os
import random
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from datetime import date, timedelta
from itertools import count, islice
from pathlib import Path

import pexpect

import whist_cli
from whist_cli.coach import answers
from whist_cli.coach.review import review_deal
from whist_cli.course.problems import deals_to_order
from whist_cli.course.problems.order import Order
from whist_cli.course.progress.history import Chose, Finished, Mended, Puzzled, Trained
from whist_cli.formats.bundled import LESSONS
from whist_cli.formats.json_lines import entry_line, header_line
from whist_cli.formats.progress_file import ProgressFile
from whist_cli.game.deal import Deal
from whist_cli.game.match import Match
from whist_cli.rules.cards import codes
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import pbn
from whist_cli.rules.seats import SEATS
from whist_cli.rules.written_view import WrittenView
from whist_cli.solver.search import best_play
from whist_cli.storage.home import Home
from whist_cli.tutor import explain, wording
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.plan import plan
from whist_cli.tutor.plays.registry import PLAYS
from whist_cli.tutor.verdict import judge
from whist_cli.tutor.whereabouts import who_has

WHIST = [sys.executable, "-m", "whist_cli"]
# The child reports its own peak, since a forked one would start from this process's.
PEAK = """
import atexit, re, resource, sys
from pathlib import Path
def report():
    status = Path("/proc/self/status")
    found = re.search(r"VmHWM:\\s+(\\d+)", status.read_text()) if status.exists() else None
    print(int(found[1]) if found else resource.getrusage(0).ru_maxrss // 1024, file=sys.stderr)
atexit.register(report)
from whist_cli.__main__ import main
main()
"""


def timed(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def run(*arguments, typed=""):
    """The median and range of five runs, peak megabytes and exit status."""
    times = []
    for _ in range(5):
        start = time.perf_counter()
        done = subprocess.run([sys.executable, "-c", PEAK, *arguments], input=typed, capture_output=True, text=True)
        times.append(time.perf_counter() - start)
    seconds = f"{statistics.median(times):.2f} s ({min(times):.2f} to {max(times):.2f})"
    return f"{seconds}, {int(done.stderr.split()[-1]) / 1024:.0f} MB, status {done.returncode}"


def in_terminal(command, awaited):
    start = time.perf_counter()
    child = pexpect.spawn(command[0], command[1:], encoding="utf-8")
    child.expect(awaited)
    seconds = time.perf_counter() - start
    child.close(force=True)
    return seconds


def start_up():
    pairs = {
        "--help, against importing click": ([*WHIST, "--help"], "Usage", "click"),
        "referee's prompt, against click and prompt-toolkit": (
            [*WHIST, "referee"],
            "players>",
            "click, prompt_toolkit",
        ),
    }
    for name, (command, awaited, modules) in pairs.items():
        bare = [sys.executable, "-c", f"import {modules}; print('ready')"]
        times = [(in_terminal(command, awaited), in_terminal(bare, "ready")) for _ in range(21)]
        ours, floor = map(statistics.median, zip(*times, strict=True))
        print(f"{name}: {ours * 1000:.0f} ms and {floor * 1000:.0f} ms, {ours / floor:.2f} times")


def ten_years_of_progress(path):
    """Each day has the training, and a game of 30 choices with three errors."""
    views = (random_hand(seed).rewound(played).view() for seed in count() for played in range(8, 40))
    file, marks = ProgressFile(path), {"second-hand-low": "followed", "remember-trumps": "broken"}
    file.journal.append = lambda *lines: file.journal.lines.extend(lines) or []  # written once, below
    for name in LESSONS.paths:
        file.record(Finished(name))
    for day in (date.today() - timedelta(days) for days in range(3653, -1, -1)):
        errors = [WrittenView.of(next(views)) for _ in range(3)]
        game = [Chose(marks, error, day, f"{day} 1", 0.2) for error in [*errors, *[None] * 27]]
        training = [*[Puzzled(day, 900, 0.5), Chose(marks)] * 10, *(Mended(error, day) for error in errors)]
        for event in (*game, *training, Trained(day)):
            file.record(event)
    path.write_text("".join(f"{line}\n" for line in file.journal.lines))


def games_in_one_file(games):
    lines, match = [header_line("game", 1, seed=1, honors=False, seat=1, level="club", tutor="off")], Match(1, False)
    while (match := match.dealt()).hands[-1].setting.game <= games:
        deal = match.hands[-1].deal
        lines.append(entry_line(deal=pbn(deal.hands), dealer=deal.record.dealer, turn_up=deal.record.turn_up.code))
        while not deal.record.over:
            deal = deal.play(deal.view().legal[0])
        lines += [entry_line(card=card.code) for card in deal.record.cards]
        match = match.with_deal(deal)
    return "".join(f"{line}\n" for line in lines)


def greeting():
    home = Home(Path("ten-years").resolve())
    os.environ["WHIST_HOME"], before = str(home.root), os.environ["WHIST_HOME"]
    home.games.folder.mkdir(parents=True)
    ten_years_of_progress(home.progress)
    home.history.write_text("\n# 2027-01-01 12:00:00.000000\n+ks\n" * 3653 * 60)
    game = games_in_one_file(1)
    for day in range(3653):
        (home.games.folder / f"{day}.jsonl").write_text(game)
    for name, last in (("ten years of daily use", game), ("360 more games in one file", games_in_one_file(360))):
        (home.games.folder / "last.jsonl").write_text(last)
        times = [in_terminal(WHIST, "whist>") for _ in range(9)]
        print(f"the prompt, after {name}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")
    print(f"`progress`, from {home.progress.stat().st_size / 1e6:.0f} MB:", run("progress"))
    os.environ["WHIST_HOME"] = before


def random_hand(seed):
    chooser, deal = random.Random(seed), Deal.from_seed(SEATS[seed % 4], "speed", seed)
    while not deal.record.over:
        deal = deal.play(chooser.choice(deal.view().legal))
    return deal


def worded(view, card):
    evaluation = Advisor().evaluate(view)
    wording.hint(evaluation)
    wording.comment(judge(evaluation, card))


def answered(question, view, card):
    """From cold, so that the time includes the evaluation that the answer needs."""
    list(question(Advisor().evaluate(view), card))


QUESTIONS = {
    "`why`": explain.why,
    "`plan`": lambda evaluation, card: plan(evaluation),
    "`show me`": answers.show_me,
    "`who has`": lambda evaluation, card: [
        who_has(evaluation.view, evaluation.view.unseen[0], lambda: evaluation.evidence)
    ],
}


def tutor():
    deals = [random_hand(seed) for seed in range(20)]
    choices = [(deal.rewound(played).view(), deal.record.cards[played]) for deal in deals for played in range(52)]
    endings = [random_hand(seed).rewound(20) for seed in range(100)]
    measures = {
        "a hint and a verdict, in words": [timed(worded, view, card) for view, card in choices if len(view.legal) > 1],
        "a review of one seat's hand": [timed(review_deal, Advisor(), deal, SEATS[0]) for deal in deals],
        "an open ending of eight tricks": [timed(best_play, each.view(), each.unplayed) for each in endings],
    }
    asked = [(view, card) for view, card in choices if len(view.choices) > 1][::5]
    for name, question in QUESTIONS.items():
        measures[f"an answer to {name}"] = [timed(answered, question, view, card) for view, card in asked]
    for name, times in measures.items():
        slow = statistics.quantiles(times, n=20)[-1]
        print(f"{name}: median {statistics.median(times) * 1000:.0f} ms, p95 {slow * 1000:.0f} ms")
    print("a whole game by `auto game`:", run("play", "--seed", "1", typed="auto game\n"))


RELEASE = "89d6e5e"
# Times the public names on each position that it is sent. The two scores keep one answer from helping the other.
TIMER = """
import json, sys, time
from whist_cli import View, advise, judge
for line in sys.stdin:
    view, card = json.loads(line)
    start = time.process_time()
    advise(View.parse(**view, score="0-0")).reason
    hinted = time.process_time()
    judge(View.parse(**view, score="1-0"), card)
    print(hinted - start, time.process_time() - hinted, flush=True)
"""


def beside_release():
    """The two take each position in turn, so that both meet the same load."""
    root = Path(whist_cli.__file__).parent.parent
    archive = subprocess.run(["git", "archive", RELEASE], cwd=root, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall("release", filter="data")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    env = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    timers = {
        name: subprocess.Popen([sys.executable, "-c", TIMER], cwd=folder, env=env, **pipes)
        for name, folder in (("now", root), ("the release", "release"))
    }
    times = {name: [] for name in timers}
    for seed in range(400):
        view = random_hand(seed).rewound(seed % 48).view()
        written = {"seat": view.seat, "hand": codes(view.hand), "dealer": view.record.dealer}
        written |= {"turn_up": view.record.turn_up.code, "played": codes(view.record.cards)}
        for name, timer in timers.items() if len(view.choices) > 1 else ():
            print(json.dumps([written, view.legal[0].code]), file=timer.stdin)
            times[name].append([float(each) for each in timer.stdout.readline().split()])
    for name, timer in timers.items():
        timer.communicate()
        for work, each in zip(("a hint", "a verdict"), zip(*times[name][1:], strict=True), strict=True):
            slow = statistics.quantiles(each, n=20)[-1]
            print(f"{name}, {work}: median {statistics.median(each) * 1000:.0f} ms, p95 {slow * 1000:.0f} ms")


def problems():
    """CPU time for a deal to order, as the mean of three."""
    advisor = Advisor()
    for topic in PLAYS.values():
        for difficulty in ("", "hard") if topic.hard_form else ("",):
            start, finds = time.process_time(), deals_to_order.search(advisor, Order(topic, difficulty), 1)
            try:
                list(islice(filter(None, finds), 3))
            except WhistError:
                print(f"{topic.id} {difficulty}: given up", flush=True)
            else:
                print(f"{topic.id} {difficulty}: {(time.process_time() - start) / 3:.1f} s", flush=True)


def sheet(hands):
    records = [random_hand(seed).record for seed in range(50)]
    lines = [
        [f"dealer {each.dealer:d}", f"turn {each.turn_up.code}", *(codes(t.cards) for t in each.tricks)]
        for each in records
    ]
    return "".join(f"{line}\n" for number in range(hands) for line in lines[number % 50])


def referee():
    for hands in (100, 1000, 10000):
        Path("sheet.txt").write_text(sheet(hands))
        print(f"a sheet of {hands} hands:", run("referee", "sheet.txt"))
        print("  as JSON:", run("referee", "sheet.txt", "--json"))
    child = pexpect.spawn(WHIST[0], [*WHIST[1:], "referee", "--plain", "--players", "A,B,C,D"], encoding="utf-8")
    child.delaybeforesend = None
    child.expect("> ")
    times = [timed(lambda line: (child.sendline(line), child.expect("> ")), line) for line in sheet(200).splitlines()]
    first, last = (statistics.median(part) * 1000 for part in (times[:150], times[-150:]))
    print(f"a line at the live table, saved and answered: {first:.1f} ms in hands 1-10, {last:.1f} ms in hands 191-200")


def drive_lines(people, rounds, movement):
    letters = "abcdefghijklmnopqrst"
    names = [f"Guest {first.upper()}{second}" for first in letters for second in letters][:people]
    if movement == "fixed":
        yield "entrants " + ", ".join(names)
    else:
        yield from (f"movement {movement}", f"rounds {rounds}")
    for start in range(0, people, 50) if movement != "fixed" else ():
        yield "ladies " + ", ".join(names[start : start + 25])
        yield "gentlemen " + ", ".join(names[start + 25 : start + 50])
    for _ in range(rounds):
        yield "round"
        for table in range(1, people // 4 + 1):
            yield f"table {table} {table % 14}-{13 - table % 14}"
        yield from ("fix name Guest Aa to Ann", "score", "fix name Ann to Guest Aa")


def drive():
    at_the_end = ("prizes", "round 2 table 3 9-4 anyway", "total Guest Ab 150", "cards cards.txt anyway", "sheet")
    at_the_end += ("withdraw Guest Ac", "delete hand 3", "undo", "export drive.csv anyway", "score")
    for people, movement in ((100, "fixed"), (100, "winners"), (400, "winners")):
        child = pexpect.spawn(WHIST[0], [*WHIST[1:], "referee", "--plain"], encoding="utf-8", maxread=1 << 16)
        child.delaybeforesend, child.searchwindowsize = None, 200
        child.expect("> ")
        slowest = {}
        for line in (*drive_lines(people, 24, movement), *at_the_end):
            kind = "mend" if line.startswith("round 2") else line.split()[0]
            seconds = timed(lambda line, child=child: (child.sendline(line), child.expect("> $")), line)
            slowest[kind] = max(slowest.get(kind, 0), seconds)
        times = ", ".join(f"{kind} {seconds * 1000:.0f} ms" for kind, seconds in slowest.items())
        print(f"{people} people, 24 rounds, movement {movement}; the slowest: {times}")
        Path("drive.txt").write_text("\n".join(drive_lines(people, 24, movement)))
        print("  as a sheet:", run("referee", "drive.txt"))


def limits():
    step = "  - ask: How many cards are in a trick?\n    answer: 4\n    because: There are four players.\n"
    files = {
        "a lesson of 60 steps": "steps:\n" + step * 60,
        "a lesson of 600 steps": "steps:\n" + step * 600,
        "100 MB of YAML": "a: b\n" * 20_000_000,
        "too many values": "".join(f"k{number}: [1, 2, 3]\n" for number in range(7000)),
        "deep nesting": "[" * 1900,
        "an alias bomb": "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30)),
    }
    for name, text in files.items():
        Path("file.yaml").write_text(text)
        print(f"{name}:", run("check", "file.yaml"))
    for name, text in {"a 100 MB sheet": "undo\n" * 20_000_000, "a line of 3 MB": "KS " * 1_000_000}.items():
        Path("sheet.txt").write_text(text)
        print(f"{name}:", run("referee", "sheet.txt"))
    Path("file.pbn").write_text("{\n\n" * 200_000)
    print("600 KB of comments that are never closed:", run("show", "file.pbn"))


if __name__ == "__main__":
    compileall.compile_dir(Path(whist_cli.__file__).parent, quiet=1)  # as an install does
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ |= {"WHIST_HOME": scratch, "TERM": "xterm"}
        for benchmark in (start_up, greeting, tutor, beside_release, problems, referee, drive, limits):
            if benchmark.__name__ in sys.argv or len(sys.argv) == 1:
                benchmark()
