"""The commands. This is wiring only, and each imports what it needs when it is called, so that `--help` is quick."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from whist_cli.formats.pbn.reading import Choice
    from whist_cli.modes.mode import Mode, Sitting
    from whist_cli.rules.seats import Seat
    from whist_cli.shell.program import Program
    from whist_cli.tutor.advisor import Advisor

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def _note_plain(context: click.Context, _: click.Parameter, plain: bool) -> None:
    wanted = os.environ.get("WHIST_PLAIN", "").strip().lower() not in ("", "0", "f", "false", "n", "no", "off")
    context.meta["plain"] = plain or wanted or context.meta.get("plain", False)


plain_option: Decorator = click.option(
    "--plain",
    is_flag=True,
    expose_value=False,
    callback=_note_plain,
    help="For screen readers: cards in words, and no colour or columns.",
)
tutor_option: Decorator = click.option(
    "--tutor",
    type=click.Choice(["brief", "full", "mistakes", "off"], case_sensitive=False),
    help="How much the tutor says.  [default: brief]",
)
json_option: Decorator = click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
signals_option: Decorator = click.option(
    "--signals", is_flag=True, help="Use fourth best leads and the call for trumps."
)
honors_option: Decorator = click.option("--honors", "--honours", is_flag=True, help="Score for honors.")
board_option: Decorator = click.option("--board", type=click.IntRange(min=1), help="In a PBN file, the Nth deal.")
hand_option: Decorator = click.option(
    "--hand", "--board", type=click.IntRange(min=1), help="This hand or board, counting from the start of the file."
)
trump_option: Decorator = click.option("--trump", metavar="SUIT", help="For a PBN board with no contract; or `none`.")
trumps_option: Decorator = click.option("--trumps", "--trump", metavar="SUIT|none", help="Set the trumps.")


def _advisor() -> "Advisor":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to gain from more
    from whist_cli.tutor.advisor import Advisor

    return Advisor()


def _menu(sitting: "Sitting") -> "Mode":
    from whist_cli.modes.menu import Menu

    return Menu(sitting)


def _running() -> AbstractContextManager["Program"]:
    from whist_cli.shell.program import running

    context = click.get_current_context()
    return running(context.meta["plain"], context.obj or _advisor, _menu)  # tests give a quicker one as `obj`


def runs(command: Callable[..., None]) -> Callable[..., Any]:
    """Hand a command the running program, and give it the option `--plain`."""

    @wraps(command)
    def run(**options: object) -> None:
        with _running() as program:
            command(program, **options)

    return plain_option(run)


def _seat(text: str | None) -> "Seat | None":
    from whist_cli.rules.notation import parse_seat

    return None if text is None else parse_seat(text)


def _choice(board: int | None, trump: str | None) -> "Choice":
    from whist_cli.formats.pbn.reading import Choice
    from whist_cli.rules.notation import parse_trumps

    return Choice(board, None if trump is None else parse_trumps(trump))


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="whist-cli", prog_name="whist")
@plain_option
def main() -> None:
    """A whist teacher and referee. With no command, it greets you and offers what to do next."""
    if click.get_current_context().invoked_subcommand is None:
        with _running() as program:
            program.converse(_menu(program.sitting))


@main.command()
@click.argument("lesson", default="")
@click.option("--list", "listing", is_flag=True, help="List the lessons.")
@runs
def learn(program: "Program", lesson: str, listing: bool) -> None:
    """Take a lesson: the next, or one by name, number or file."""
    from whist_cli.modes import launch, listings
    from whist_cli.modes.learn.progress_report import progress_report
    from whist_cli.words.errors import message

    if listing or lesson == "list":
        program.show(listings.lessons(program.home))
        return
    try:
        program.converse(launch.learn(program.sitting, lesson))
    except launch.CourseFinishedError as finished:
        program.show([message(finished), *progress_report(program.home)])


@main.command()
@click.argument("occasion", default="", metavar="[game|drive]")
@runs
def ready(program: "Program", occasion: str) -> None:
    """Take just the lessons that matter most before a game or a drive."""
    from whist_cli.modes import launch

    program.converse(launch.short_route(program.sitting, occasion.lower()))


@main.command()
@click.argument("word", nargs=-1, required=True)
@runs
def explain(program: "Program", word: tuple[str, ...]) -> None:
    """Give the meaning of a word of the game."""
    from whist_cli.tutor import reference

    program.show([reference.meaning(" ".join(word))])


@main.command()
@runs
def tips(program: "Program") -> None:
    """Show the strategy tips."""
    from whist_cli.tutor import reference

    program.show(reference.tips())


@main.command()
@runs
def rules(program: "Program") -> None:
    """Show the rules."""
    from whist_cli.tutor import reference

    program.show(reference.rules())


@main.command()
@runs
def resume(program: "Program") -> None:
    """Go on with your last game."""
    from whist_cli.modes import launch

    program.converse(launch.resume(program.sitting, launch.GameOptions()))


@main.command()
@click.option("--seed", type=int, help="Get the same deals again.")
@click.option("--seat", help="Your seat, 1 to 4.  [default: 1]")
@click.option(
    "--level",
    type=click.Choice(["beginner", "club", "expert", "master"], case_sensitive=False),
    help="How well the opponents play.  [default: club]",
)
@click.option("--trumps", metavar="SUIT|none|rotate", help="Set the trumps, so that no card is turned up.")
@click.option("--drive", is_flag=True, help="Rehearse a whist drive: five rounds, with a score card and prizes.")
@honors_option
@signals_option
@click.option("--memory", is_flag=True, help="Keep count yourself: no `count` or reminders, and a few questions.")
@tutor_option
@click.option(
    "--resume",
    is_flag=False,
    flag_value="",  # and no `default`, with which click 8.3.0 and 8.3.1 insist on a FILE
    metavar="[FILE]",
    help="Go on with the last game, or a saved one.",
)
@runs
def play(
    program: "Program",
    seed: int | None,
    seat: str | None,
    level: str | None,
    trumps: str | None,
    drive: bool,
    honors: bool,
    tutor: str | None,
    signals: bool,
    memory: bool,
    resume: str | None,
) -> None:
    """Play games with a computer partner and a tutor."""
    from whist_cli.coach.settings import Level, Tutoring
    from whist_cli.game.match import trumps_in_turn
    from whist_cli.modes import launch

    opponents, tutoring = Level(level) if level else None, Tutoring(tutor) if tutor else None
    options = launch.GameOptions(
        seed, _seat(seat), honors, opponents, tutoring, signals, memory, trumps_in_turn(trumps), drive
    )
    if resume is None:
        program.converse(launch.play(program.sitting, options))
    else:
        program.converse(launch.resume(program.sitting, options, resume))


@main.command()
@click.argument("scenario", nargs=-1, metavar="[NAME|FILE|TOPIC]")
@click.option("--seat", help="Play from another seat, 1 to 4.")
@click.option(
    "--seed", type=int, help="Deal the cards that the file leaves out another way; or get a topic's deal again."
)
@signals_option
@tutor_option
@board_option
@trump_option
@runs
def practice(
    program: "Program",
    scenario: tuple[str, ...],
    seat: str | None,
    seed: int | None,
    tutor: str | None,
    signals: bool,
    board: int | None,
    trump: str | None,
) -> None:
    """Play a set-up deal, by name, file or topic; or list them."""
    from whist_cli.coach.settings import Tutoring
    from whist_cli.modes import launch, listings

    if not scenario:
        program.show(listings.scenarios(program.home))
        return
    options = launch.PracticeOptions(_seat(seat), seed, Tutoring(tutor or "brief"), signals, _choice(board, trump))
    program.converse(program.result_of(launch.practice(program.sitting, " ".join(scenario), options)))


@main.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--seat", help="Show this hand only: 1 to 4, or `you` for the learner's.")
@click.option("--solution", is_flag=True, help="Add the answers, at the end.")
@click.option("--seed", type=int, help="Deal the cards that a scenario leaves out another way.")
@board_option
@trump_option
@json_option
@runs
def show(
    program: "Program",
    files: tuple[str, ...],
    seat: str | None,
    solution: bool,
    seed: int | None,
    board: int | None,
    trump: str | None,
    as_json: bool,
) -> None:
    """Print scenarios, lessons or PBN boards as a handout."""
    from whist_cli.formats.results import deals_json
    from whist_cli.modes.study import show as showing

    handouts = program.result_of(showing.read_handouts(files, seed, _choice(board, trump)))
    if as_json:
        program.show_json(deals_json(showing.deals_in(handouts, seat)))
    else:
        program.show(showing.show(program.sitting, handouts, seat, solution))


@main.command()
@click.argument("topic", nargs=-1)
@click.option("--seed", type=int, help="Get the same questions again.")
@trumps_option
@runs
def drill(program: "Program", topic: tuple[str, ...], seed: int | None, trumps: str | None) -> None:
    """Answer endless questions on a topic; or list the topics."""
    from whist_cli.modes import launch, listings

    if topic:
        program.converse(launch.drill(program.sitting, " ".join(topic), seed, trumps))
    else:
        program.show(listings.drills())


@main.command()
@click.option("--seed", type=int, help="Get the same puzzles again, from the same progress.")
@click.option(
    "--level",
    type=click.Choice(["beginner", "club", "expert"], case_sensitive=False),
    help="How much whist you have played. Your rating is found afresh from there.",
)
@runs
def train(program: "Program", seed: int | None, level: str | None) -> None:
    """Train for ten minutes: past errors, puzzles and memory."""
    from whist_cli.modes import launch

    program.converse(launch.train(program.sitting, seed, level or ""))


@main.command()
@json_option
@runs
def progress(program: "Program", as_json: bool) -> None:
    """Show how you are getting on, and what to do next."""
    from whist_cli.formats.results import progress_json
    from whist_cli.modes.learn.next_step import next_step
    from whist_cli.modes.learn.progress_report import open_progress, progress_report
    from whist_cli.modes.mode import Complaint

    if not as_json:
        program.show(progress_report(program.home))
        return
    file = open_progress(program.home)
    program.show(map(Complaint, file.notices))
    program.show_json(progress_json(file.progress, next_step(program.home, file.progress).command))


@main.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option("--players", metavar="A,B,C,D", help="The four names, clockwise. With --resume, they pick the sheet.")
@honors_option
@click.option("--deal", metavar="SCENARIO", help="The first deal, if all 52 cards are known.")
@click.option("--resume", is_flag=True, help="Go on with the last sheet, or from the end of FILE.")
@click.option("--best", type=click.IntRange(1), metavar="N", help="In a season, count each person's best N evenings.")
@click.option("--export", metavar="FILE.csv", help="Write the table of the season.")
@board_option
@trump_option
@json_option
@runs
def referee(
    program: "Program",
    files: tuple[str, ...],
    players: str | None,
    honors: bool,
    deal: str | None,
    resume: bool,
    best: int | None,
    export: str | None,
    board: int | None,
    trump: str | None,
    as_json: bool,
) -> None:
    """Referee a real table, or the sheet in FILE.

    FILE may be - for standard input. Several sheets make one ranking, and several drives a season.
    """
    from whist_cli.modes.referee.start import first_events, go_on_from, open_table

    choice = _choice(board, trump)
    options = first_events(players, honors, deal, choice)
    if (best or export) and (resume or not files):
        raise click.UsageError("--best and --export are for a season. Give a FILE for each evening, and no --resume.")
    if not files and not as_json:
        if not deal and (board or trump):
            raise click.UsageError("--board and --trump are for a PBN file. Give one, as FILE or with --deal.")
        program.converse(open_table(program.sitting, options, resume))
        return
    from whist_cli.formats.sheet import SheetFile, sheets_json
    from whist_cli.modes.referee.files import Room, check_files
    from whist_cli.modes.referee.settling import Settling
    from whist_cli.modes.referee.stored import stored_lines, with_sequel
    from whist_cli.referee.sheet import LARGEST_SHEET

    check_files(files, resume)
    if resume and not files:
        sheets = [SheetFile("-", program.result_of(stored_lines(program.home, options)), options)]
    else:
        choice = _choice(None, None) if deal else choice
        sheets = [SheetFile(name, program.lines_of(name, LARGEST_SHEET), options, choice) for name in files or ("-",)]
    for file in sheets:
        if file.reading.faults and file.name != "-" and program.can_ask:
            program.converse(Settling(program.sitting, file))
            if file.reading.faults:
                break
    room = Room(sheets, best)
    if export:
        program.show(room.export(export))
    if not as_json and not resume:
        program.show(room.rulings())
        return
    program.show(room.receipts() if files or not resume else ())
    if not as_json:
        program.show(room.doubts())
        program.converse(go_on_from(program.sitting, sheets[0].sheet, files[0]))
        return
    if resume and files:
        room.ledgers[files[0]] = program.result_of(with_sequel(program.home, sheets[0].sheet, files[0])).ledger
    program.show(room.doubts())
    program.show_json(sheets_json(room.ledgers, best))


@main.command()
@click.argument("file", required=False)
@click.option("--seat", help="Whose play to review, by number or name; or all.  [default: yours, or 1]")
@hand_option
@trump_option
@json_option
@runs
def review(
    program: "Program", file: str | None, seat: str | None, hand: int | None, trump: str | None, as_json: bool
) -> None:
    """Get coaching on a game, sheet or scenario; or the last hand."""
    from whist_cli.formats.results import review_json
    from whist_cli.modes.mode import Complaint
    from whist_cli.modes.study.hands import find_hands
    from whist_cli.modes.study.review import chosen_hands, review_lines, reviews, second_try

    played = find_hands(program.home, file, _choice(hand, trump), "review")
    program.show(map(Complaint, played.warnings))
    hands = chosen_hands(played, seat)
    if as_json:
        program.show_json(review_json(program.result_of(reviews(program.sitting.advisor, hands))))
        return
    table = second_try(program.sitting, hands)
    program.show(review_lines(program.sitting.advisor, hands, retry=table is not None))
    if table:
        program.converse(table)


@main.command()
@click.argument("file", required=False)
@hand_option
@trump_option
@click.option("--trick", type=click.IntRange(1, 13), help="Open at the start of this trick.")
@json_option
@runs
def analyse(
    program: "Program", file: str | None, hand: int | None, trump: str | None, trick: int | None, as_json: bool
) -> None:
    """Go over a hand with all its cards face up (also `analyze`).

    FILE is a scenario, a saved game, a sheet or a PBN file. Without one, it opens your last hand.
    """
    from whist_cli.formats.results import analysis_json
    from whist_cli.modes.mode import Complaint
    from whist_cli.modes.study.analyse import board_for, last_position
    from whist_cli.modes.study.hands import open_hand

    opened = open_hand(program.home, file, _choice(hand, trump), trick)
    if as_json:
        program.show(map(Complaint, opened.notices))
        program.show_json(analysis_json(last_position(program.sitting, opened)))
    else:
        program.converse(board_for(program.sitting, opened))


main.add_command(
    click.Command("analyze", callback=analyse.callback, params=analyse.params, help=analyse.help, hidden=True)
)


@main.command()
@click.argument("topic", nargs=-1)
@click.option("--count", type=click.IntRange(1, 1000), default=1, show_default=True, help="How many deals.")
@click.option("--seed", type=int, help="Get the same deals again.")
@click.option("--out", default=".", metavar="FOLDER", help="Where to write them.  [default: here]")
@click.option(
    "--difficulty",
    type=click.Choice(["easy", "medium", "hard"], case_sensitive=False),
    help="In a hard one the usual card fails, and a later choice matters too.",
)
@click.option("--seat", help="The learner's seat, 1 to 4.  [default: 1]")
@click.option("--tricks", metavar="FROM-TO", help="The tricks in which the choice may fall, such as 1-5.")
@trumps_option
@runs
def deal(
    program: "Program",
    topic: tuple[str, ...],
    count: int,
    seed: int | None,
    out: str,
    difficulty: str | None,
    seat: str | None,
    tricks: str | None,
    trumps: str | None,
) -> None:
    """Write fresh scenarios on a topic; or list the topics."""
    from whist_cli.modes import listings
    from whist_cli.modes.launch import chosen_seed
    from whist_cli.modes.study.deal import parse_order, write_deals

    if topic:
        order = parse_order(" ".join(topic), difficulty, _seat(seat), tricks, trumps)
        program.show(write_deals(program.sitting, order, count, chosen_seed(seed), out))
    else:
        program.show(listings.topics())


@main.command()
@click.argument("paths", nargs=-1)
@board_option
@trump_option
@json_option
@runs
def check(program: "Program", paths: tuple[str, ...], board: int | None, trump: str | None, as_json: bool) -> None:
    """Check scenario, lesson and PBN files; or the bundled ones."""
    from whist_cli.formats.results import check_json
    from whist_cli.modes.study import check as checking

    files = checking.files_to_check(paths)
    results = program.result_of(checking.check(program.sitting.advisor, files, as_json, _choice(board, trump)))
    if as_json:
        program.show_json(check_json(results, one_file=[name for _, name in files] == list(paths[:1])))
    if any(checked.errors for checked in results):
        raise SystemExit(2)
