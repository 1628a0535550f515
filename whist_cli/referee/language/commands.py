"""Every kind of line on the referee's sheet, by its first word. Each is a row beside the function that enters it."""

from whist_cli.referee.language.drive_lines import DRIVE_LINES
from whist_cli.referee.language.evening_lines import EVENING_LINES
from whist_cli.referee.language.fix_lines import FIX_LINES
from whist_cli.referee.language.play_lines import PLAY_LINES
from whist_cli.referee.language.question_lines import QUESTION_LINES

GROUPS = {
    "The play": PLAY_LINES,
    "Mistakes": FIX_LINES,
    "The evening": EVENING_LINES,
    "A drive": DRIVE_LINES,
    "Questions": QUESTION_LINES,
}
LINES = {line.usage.split()[0]: line for group in GROUPS.values() for line in group}
