"""A picture of the real program's screen, as SVG.

    python tools/picture.py docs/game.svg "play --seed 2 --seat 4" q hint

The words after the command are typed at it, a line each. The line above makes the README's picture.
"""

import argparse
import os
import sys
import tempfile
from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import escape

import pexpect
import pyte

ACROSS, DOWN, MARGIN = 9, 19, 14  # pixels
FONT = "DejaVu Sans Mono, Menlo, Consolas, monospace"
DARK = {
    "ground": "1c1f24",
    "default": "e3e3e3",
    "red": "ff6b68",
    "green": "6bd16b",
    "cyan": "56c8d8",
    "magenta": "e08ae8",
}
LIGHT = {
    "ground": "ffffff",
    "default": "1c1f24",
    "red": "c01c28",
    "green": "1a7f37",
    "cyan": "0a7b8c",
    "magenta": "9c36b5",
}


def screen_after(command, typed, columns, rows):
    screen = pyte.Screen(columns, rows)
    stream = pyte.Stream(screen)
    with tempfile.TemporaryDirectory() as home:
        environment = {"WHIST_HOME": home, **os.environ, "TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"}
        arguments = ["-m", "whist_cli", *command.split()]
        child = pexpect.spawn(sys.executable, arguments, env=environment, encoding="utf-8", dimensions=(rows, columns))
        for line in (*typed, None):
            ended = child.expect([r"\x1b\[\?2004h[\s\S]*\x1b\[\?25h", pexpect.EOF], timeout=120)  # a prompt is drawn
            # pyte has no dim type, so italics stand for it.
            stream.feed((child.before + ("" if ended else child.after)).replace("\x1b[2m", "\x1b[3m"))
            if line is not None:
                child.send(f"{line}\r")
        child.close(force=True)
    return screen


def row_of(cells, top, colours):
    start = 0
    for (ink, ground, bold, dim, reverse), run in groupby(cells, lambda c: (c.fg, c.bg, c.bold, c.italics, c.reverse)):
        text = "".join(cell.data for cell in run)
        ink, ground = colours.get(ink, ink), colours["ground"] if ground == "default" else colours.get(ground, ground)
        ink, ground = (ground, ink) if reverse else (ink, ground)
        left = MARGIN + start * ACROSS
        if ground != colours["ground"]:
            size = f'width="{len(text) * ACROSS}" height="{DOWN}"'
            yield f'<rect x="{left}" y="{top}" {size} fill="#{ground}" shape-rendering="crispEdges"/>'
        if text.strip():
            places = " ".join(str(left + at * ACROSS) for at, char in enumerate(text) if char != " ")
            style = ' font-weight="bold"' * bold + ' fill-opacity="0.5"' * dim
            yield f'<text x="{places}" y="{top + 14}" fill="#{ink}"{style}>{escape(text.replace(" ", ""))}</text>'
        start += len(text)


def svg(screen, colours):
    rows = max(number for number, line in enumerate(screen.display, start=1) if line.strip())
    width, height = screen.columns * ACROSS + 2 * MARGIN, rows * DOWN + 2 * MARGIN
    size = f'width="{width}" height="{height}"'
    yield f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="{FONT}" font-size="15">'
    yield f'<rect {size} rx="8" fill="#{colours["ground"]}"/>'
    for row in range(rows):
        yield "".join(row_of([screen.buffer[row][at] for at in range(screen.columns)], MARGIN + row * DOWN, colours))
    yield "</svg>\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("out", type=Path)
    parser.add_argument("command")
    parser.add_argument("typed", nargs="*")
    parser.add_argument("--columns", type=int, default=80)
    parser.add_argument("--rows", type=int, default=24)
    parser.add_argument("--light", action="store_true")
    options = parser.parse_args()
    screen = screen_after(options.command, options.typed, options.columns, options.rows)
    options.out.write_text("\n".join(svg(screen, LIGHT if options.light else DARK)), "utf-8")


if __name__ == "__main__":
    main()
