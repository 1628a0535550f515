"""The manual's examples are run, and its tables are held to the program's."""

import doctest
import re
import shlex

import pytest

from tests.advisors import REAL
from tests.helpers import ROOT, write
from whist_cli.cli import main
from whist_cli.engine.book import BOOK
from whist_cli.formats import lesson as lessons
from whist_cli.formats import scenario as scenarios
from whist_cli.formats.bundled import LESSONS, SCENARIOS
from whist_cli.referee.language.commands import GROUPS, LINES
from whist_cli.tutor.plays.registry import TIPS

PAGES = {path.name: path.read_text("utf-8") for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}


DRIVE_WORDS = [*(line.usage.split()[0] for line in GROUPS["A drive"]), "prizes"]


def examples(kind):
    found = [(page, text) for page in PAGES for text in re.findall(f"```{kind}\n(.*?)```", PAGES[page], re.DOTALL)]
    assert found
    return [pytest.param(text, id=page) for page, text in found]


@pytest.mark.parametrize("transcript", examples("console"))
def test_a_transcript_is_what_the_program_prints(whist, transcript):
    command, shown = transcript.split("\n", 1)
    output = whist(
        *shlex.split(command)[2:], lines=re.findall(r"^\S.*?> (.*)", shown, re.MULTILINE), advisor=REAL
    ).output
    place = 0
    for passage in shown.split("...\n"):
        assert passage in output[place:]
        place = output.index(passage, place) + len(passage)


@pytest.mark.parametrize("text", examples("yaml"))
def test_a_yaml_example_passes_the_check_without_a_warning(whist, text):
    assert whist("check", write("example.yaml", text), advisor=REAL).stderr == ""


@pytest.mark.parametrize("text", examples("sheet"))
def test_a_sheet_example_is_refereed(whist, text):
    assert "Score:" in whist("referee", write("sheet.txt", text)).output


@pytest.mark.parametrize("text", examples("pycon"))
def test_a_python_example_gives_what_it_shows(text):
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "example", None, None))
    assert (results.failed, bool(results.attempted)) == (0, True)


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("rules-and-tips.md", TIPS),
        ("referee.md", [word for word in LINES if word not in DRIVE_WORDS]),
        ("results.md", DRIVE_WORDS),
        ("writing.md", scenarios.KEYS + lessons.KEYS + lessons.STEP_KEYS),
        ("playing.md", [f"whist {name}" for name in main.commands]),
        (
            "playing.md",
            [each.opts[0] for command in main.commands.values() for each in command.params if each.opts[0][0] == "-"],
        ),
        ("architecture.md", [path.parent.name for path in (ROOT / "whist_cli").glob("*/__init__.py")]),
    ],
)
def test_a_page_names_all_that_it_is_about(page, words):
    assert [word for word in words if not re.search(rf"`{re.escape(word)}(?![\w-])", PAGES[page])] == []


def test_the_counts_and_links_are_right():
    assert f"{len(LESSONS.paths)} lessons" in PAGES["README.md"]
    assert f"{len(SCENARIOS.paths)} set-up deals" in PAGES["README.md"]
    assert f"{len(BOOK)} rules" in PAGES["tutor.md"]
    assert {name for text in PAGES.values() for name in re.findall(r"\((?:docs/)?([\w-]+\.md)", text)} == set(PAGES) - {
        "README.md"
    }


def test_a_link_to_a_heading_finds_it():
    for page, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?:docs/)?([\w-]+\.md)?#([\w-]+)\)", text):
            headings = re.findall(r"^#+ (.+)", PAGES[target or page], re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], page
