"""A lesson, as a list of things for the learner to do."""

from typing import NamedTuple

from whist_cli.course.lessons.exercises import Question
from whist_cli.course.problems.scenario import Scenario
from whist_cli.words.blocks import Block
from whist_cli.words.sentence import Sentence


class Step(NamedTuple):
    intro: tuple[Block, ...]
    task: Question | Scenario
    line: int  # in its file
    from_memory: bool = False  # for a hand


class Lesson(NamedTuple):
    name: str
    title: Sentence
    teaches: tuple[str, ...]  # words of the glossary
    steps: tuple[Step, ...]
    closing: tuple[Block, ...]
    scenarios: tuple[str, ...] = ()  # bundled ones, that go with it
    topic: str = ""  # of the fresh problems that it ends in
