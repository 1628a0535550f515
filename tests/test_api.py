import ast
import inspect
import os
import subprocess
import sys

import pytest

import whist_cli
from tests.helpers import ROOT
from whist_cli import View, advise, judge

POSITION = {
    "seat": 1,
    "hand": "KS TS 5S AH 9H 3H QD 8D 6D 3D JC 4C 2C",
    "dealer": 2,
    "turn_up": "7H",
    "played": "4S 2S",
}


def test_three_names_are_public():
    assert whist_cli.__all__ == ["View", "advise", "judge"]


def test_a_type_checker_is_shown_the_same_three():
    imports = [each for each in ast.walk(ast.parse(inspect.getsource(whist_cli))) if isinstance(each, ast.ImportFrom)]
    sources = {name.name: each.module for each in imports for name in each.names}
    assert [sources[name] for name in whist_cli.__all__] == [each.__module__ for each in (View, advise, judge)]


def test_advice_and_comment():
    view = View.parse(**POSITION)
    advice, comment = advise(view), judge(view, "5S")
    assert advice.card.code == "KS"
    assert advice.reason.startswith("Play the ♠K. Third hand plays high.")
    assert (comment.verdict, comment.tips) == ("doubtful", {"third-hand-high": "broken"})
    assert judge(view, advice.card).verdict == "good"


def test_a_view_holds_an_ending_with_no_turn_up():
    gone = [rank + suit for suit in "SHDC" for rank in "23456789TJQKA" if rank + suit not in "AS 2S KS 3S 4S 5S 6S 7S"]
    view = View.parse(3, "AS 2S", trump="hearts", leader=2, played="KS", gone=gone)
    assert advise(view).card.code == "AS"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seat": 2}, "it is Player 1's turn"),
        ({"hand": "KS TS"}, "has 2 cards"),
        ({"played": "4S KS"}, "given twice"),
        ({"turn_up": "AH"}, "belongs to the dealer"),
        ({"turn_up": None}, "either the turn-up or the trump suit"),
        ({"played": "4S ZZ"}, "not a card"),
        ({"score": "5-0"}, "from 0 to 4"),
    ],
)
def test_an_impossible_view_is_a_value_error_that_says_why(change, cause):
    with pytest.raises(ValueError, match=cause):
        View.parse(**POSITION | change)


def test_an_illegal_card_is_a_value_error():
    with pytest.raises(ValueError, match="must follow suit"):
        judge(View.parse(**POSITION), "AH")


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, cwd=ROOT, input="", env=os.environ | environment
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_advice_is_the_same_in_another_process():
    code = f"from whist_cli import *; print(ascii(judge(View.parse(**{POSITION}), '5S').text))"
    assert python(code, PYTHONHASHSEED="7").strip() == ascii(judge(View.parse(**POSITION), "5S").text)


@pytest.mark.parametrize(
    ("arguments", "unwanted"), [(["--help"], {"whist_cli.rules", "prompt_toolkit"}), (["referee"], set())]
)
def test_help_and_the_referee_load_neither_numpy_nor_yaml(arguments, unwanted):
    code = f"import sys; from whist_cli.cli import main; main({arguments}, standalone_mode=False); print(*sys.modules)"
    assert not set(python(code).split()) & {"numpy", "yaml", *unwanted}


def test_the_menu_does_not_load_numpy():
    assert "numpy" not in python("import sys, whist_cli.modes.menu; print(*sys.modules)").split()
