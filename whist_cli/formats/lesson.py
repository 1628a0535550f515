"""Reading a lesson."""

import os
from typing import Any

from whist_cli.course.lessons.exercises import PARTS, ChoiceQuestion, Question, WrittenQuestion, chosen
from whist_cli.course.lessons.fact_exercises import FACTS, Master, ShownOut
from whist_cli.course.lessons.lesson import Lesson, Step
from whist_cli.course.lessons.play_exercises import BestCard, FollowsTip, OnlyCards
from whist_cli.course.problems.scenario import Scenario
from whist_cli.formats.bundled import SCENARIOS
from whist_cli.formats.prose import prose
from whist_cli.formats.scenario import is_lesson, parse_scenario
from whist_cli.formats.yaml_text import Node, read_yaml
from whist_cli.rules.cards import Card
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded, parse_seat, parse_suit, with_suit, written_cards
from whist_cli.rules.view import View
from whist_cli.tutor.glossary import TERMS, find_term
from whist_cli.tutor.plays.registry import parse_tip, parse_topic
from whist_cli.words.blocks import Block
from whist_cli.words.errors import did_you_mean
from whist_cli.words.pictures.hands import Seating
from whist_cli.words.sentence import say

KEYS = ("format", "title", "teaches", "scenarios", "topic", "steps")
_ANSWER_KEYS = ("answer", "accept", "only", "tip", "fact")
_QUESTION_KEYS = ("position", "hide", *_ANSWER_KEYS, "suit", "choices", "wrong", "hint", "because")
STEP_KEYS = ("say", "seats", "ask", "play", "memory", *_QUESTION_KEYS)


def parse_lesson(root: Node, name: str) -> Lesson:
    fields = root.fields(KEYS)
    steps: list[Step] = []
    intro: list[Block] = []
    for node in fields["steps"].items if "steps" in fields else ():
        step = node.fields(STEP_KEYS)
        if "say" in step:
            intro.append(prose(step["say"]))
        if "seats" in step:
            intro.append(Seating(step["seats"].read(parse_seat)))
        if "ask" in step and "play" in step:
            raise node.error("A step either asks or plays. Start a new one with `- play:`.")
        if "ask" not in step and (stray := next((key for key in _QUESTION_KEYS if key in step), None)):
            raise step[stray].error("`{}` belongs to a question. Add `ask:` to this step.", stray)
        if "memory" in step and "play" not in step:
            raise step["memory"].error("`memory` belongs to a step that plays a hand. Add `play:`, or take it out.")
        if "ask" in step or "play" in step:
            task = _question(node, step) if "ask" in step else _hand_to_play(step["play"])
            steps.append(Step(tuple(intro), task, node.line, "memory" in step and step["memory"].yes))
            intro = []
    if not steps:
        raise root.error("A lesson needs `steps`, and at least one of them must `ask` or `play`.")
    teaches = tuple(item.read(_term) for item in fields["teaches"].items) if "teaches" in fields else ()
    scenarios = tuple(item.read(_scenario) for item in fields["scenarios"].items) if "scenarios" in fields else ()
    title, topic = prose(fields.get("title")), fields["topic"].read(parse_topic).id if "topic" in fields else ""
    return Lesson(name, title or say("A lesson"), teaches, tuple(steps), tuple(intro), scenarios, topic)


def _hand_to_play(node: Node) -> Scenario:
    """Written out, or in a file beside the lesson's, or bundled."""
    if node.is_mapping:
        return parse_scenario(node)
    path = node.source.folder / node.text
    if not os.path.isfile(path):
        if node.text not in SCENARIOS.paths:
            raise node.error(
                "There is no file {}. Put the scenario beside the lesson, or check its name.", quoted(str(path))
            )
        path = SCENARIOS.paths[node.text]
    root = read_yaml(path, str(path))
    if is_lesson(root):
        raise node.error("{} is a lesson. `play` takes a scenario.", quoted(node.text))
    scenario = parse_scenario(root)
    node.source.warnings += root.source.warnings
    return scenario


def _choice_question(step: dict[str, Node], common: dict[str, Any]) -> Question:
    choices = tuple(item.prose for item in step["choices"].items)
    if len({folded(each) for each in choices if each}) < max(2, len(choices)):
        raise step["choices"].error("Give a list of two or more different choices, such as `[Ruff, Discard]`.")

    def place(node: Node) -> int:
        if (found := chosen(node.prose, choices)) is None:
            raise node.error("{} is not one of the `choices`. Give its words or its number.", quoted(node.prose))
        return found

    right = tuple(map(place, step["answer"].items))
    wrong = {place(key): prose(reason) for key, reason in (step["wrong"].pairs if "wrong" in step else ())}
    if not right or wrong.keys() & set(right):
        raise step["answer"].error("Give the right choice as `answer`, and only the others under `wrong`.")
    return ChoiceQuestion(**common, choices=choices, right=right, wrong=wrong)


def _scenario(name: str) -> str:
    if name in SCENARIOS.paths:
        return name
    mend = did_you_mean(name, SCENARIOS.paths) or "`whist practice` lists them."
    raise WhistError("{} is not a bundled scenario. {}", quoted(name), mend)


def _term(text: str) -> str:
    if term := find_term(text):
        return term.word
    raise WhistError("{} is not in the glossary. {}", quoted(text), did_you_mean(text, TERMS) or "Leave it out.")


def _question(node: Node, step: dict[str, Node]) -> Question:
    kinds = [key for key in _ANSWER_KEYS if key in step]
    if len(kinds) != 1:
        raise node.error("A question needs exactly one of {:or}.", [f"`{key}`" for key in _ANSWER_KEYS])
    kind, view, open_deal = kinds[0], None, None
    if "position" in step:
        scenario = parse_scenario(step["position"])
        view, open_deal = scenario.deal.view(scenario.you), scenario.deal if scenario.open_hands else None
    common: dict[str, Any] = {
        "prompt": prose(step["ask"]),
        "view": view,
        "open_deal": open_deal,
        "hidden": frozenset(item.choice(PARTS) for item in step["hide"].items) if "hide" in step else frozenset(),
        "nudge": prose(step.get("hint")),
        "because": prose(step.get("because")),
    }
    wrong = step["wrong"].pairs if "wrong" in step else []
    if "choices" in step:
        if kind != "answer":
            raise step["choices"].error("`choices` goes with `answer`, not with `{}`.", kind)
        return _choice_question(step, common)
    if kind == "answer":
        answers = tuple(item.prose for item in step["answer"].items)
        if not answers or not all(answers):
            raise step["answer"].error("Give at least one answer, and none that is empty.")
        return WrittenQuestion(**common, answers=answers, wrong={key.text: prose(reason) for key, reason in wrong})
    if view is None:
        raise node.error("A question with `{}` needs a `position`, written as a scenario is.", kind)
    if kind == "fact":
        return _fact_question(step, common)
    if view.record.over or view.record.to_play is not view.seat:
        raise step["position"].error(
            "In this position it is not the turn of `you`. Check `played`, `dealer` and `you`."
        )
    reasons = {card: prose(reason) for key, reason in wrong for card in _legal_cards(key, view)}
    if kind == "only":
        only = tuple(_legal_cards(step["only"], view))
        if both := next((card for card in reasons if card in only), None):
            raise step["wrong"].error("The {} is called wrong, but it is accepted. Take it out.", both)
        return OnlyCards(**common, accept=only, wrong=reasons)
    if kind == "accept":
        accept = tuple(_legal_cards(step["accept"], view))
        if both := next((card for card in reasons if set(view.equals(card)) & set(accept)), None):
            raise step["wrong"].error(
                "The {} is called wrong, but it is accepted, or equal to a card that is. Take it out, "
                "or write `only` in place of `accept`.",
                both,
            )
        return BestCard(**common, accept=accept, wrong=reasons)
    question = FollowsTip(**common, tip=step["tip"].read(parse_tip), wrong=reasons)
    if not question.following or set(question.following) & set(reasons):
        raise step["tip"].error("No card follows this tip here, or one that does is called wrong. Change the position.")
    return question


def _fact_question(step: dict[str, Node], common: dict[str, Any]) -> Question:
    kind = FACTS[step["fact"].choice(FACTS)]
    if "wrong" in step:
        raise step["wrong"].error("The reasons for a `fact` are worked out from the position. Take out `wrong`.")
    if kind in (Master, ShownOut):
        if "suit" not in step:
            raise step["fact"].error("This question needs a `suit`, such as `suit: spades`.")
        common["suit"] = step["suit"].read(parse_suit)
    question = kind(**common)
    with step["position"].blame():
        question.check()
    return question


def _legal_cards(node: Node, view: View) -> list[Card]:
    with node.blame():
        cards = [view.allow(with_suit(card, view.trick.led)) for card in written_cards(node.line_of_cards)]
        if not cards:
            raise WhistError("Give at least one card.")
    return cards
