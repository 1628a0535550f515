"""Questions for lessons and drills, and what every kind has in common."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from whist_cli.coach.commentary import Commentary
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import RANK_NAMES, Card, Suit
from whist_cli.rules.choices import find_choice
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded, names_cards, one_written, parse_card, parse_suit, with_suit
from whist_cli.rules.view import View
from whist_cli.words.blocks import Block, Columns
from whist_cli.words.sentence import BLANK, Sentence, say

PARTS = ("trumps", "tricks", "hand")  # of a position, which a question may hide

_NUMBERS = {
    name: number
    for number, name in enumerate(["zero", "one", *list(RANK_NAMES.values())[:9], "eleven", "twelve", "thirteen"])
}
_NUMBERS |= {"none": 0, "nothing": 0}
_SHORT = {"y": "yes", "n": "no", "me": "you", "i": "you", "my partner": "partner"}


class Reply(NamedTuple):
    right: bool
    text: Sentence
    opening: str | None = None  # in place of "Right." or "Not quite."


def not_right(template: str, *values: object) -> Reply:
    return Reply(False, say(template, *values))


@dataclass(frozen=True, kw_only=True)
class Question:
    prompt: Sentence
    view: View | None = None
    open_deal: Deal | None = None  # if all four hands are shown
    hidden: frozenset[str] = frozenset()
    watched: bool = False  # where the screen allows, its tricks are shown one at a time and erased
    nudge: Sentence = BLANK  # the first hint
    because: Sentence = BLANK  # said after the right answer

    @property
    def answer(self) -> str:
        """A right answer, as it would be typed."""
        raise NotImplementedError

    def mark(self, text: str, commentary: Commentary) -> Reply:
        """Raises WhistError for what is not an answer at all."""
        raise NotImplementedError

    def wording(self) -> Iterable[Block]:
        """What is asked, after the position."""
        return [self.prompt]

    def first_hint(self, commentary: Commentary) -> Sentence:
        return self.nudge or say("Read the question again, and look at what is above it.")

    def skills(self, commentary: Commentary) -> Iterable[str]:
        """Those that it tests."""
        return ()

    def completions(self) -> Iterable[str]:
        return ()

    def solution(self, commentary: Commentary) -> Sentence:
        return say("The answer is {}.", shown(self.answer)) + self.mark(self.answer, commentary).text


def meaning_of(text: str) -> Card | Suit | int | str:
    """An answer, in one form however it was written."""
    word = folded(text).rstrip(".!").removeprefix("the ")
    number = re.sub(" (point|trick|card|trump)s?$", "", word)
    if number in _NUMBERS or (number.isascii() and number.isdigit() and len(number) < 9):
        return _NUMBERS[number] if number in _NUMBERS else int(number)
    for parse in (parse_card, parse_suit) if names_cards(word) or len(word) < 9 else ():
        try:
            return parse(word)
        except WhistError:
            continue
    return _SHORT.get(word, word)


def shown(text: str) -> Sentence:
    meaning = meaning_of(text)
    return (
        say("the {}", meaning)
        if isinstance(meaning, Card)
        else say("{}", text if isinstance(meaning, str) else meaning)
    )


def _same(one: object, other: object) -> bool:
    return type(one) is type(other) and one == other  # a suit is also a number


@dataclass(frozen=True, kw_only=True)
class WrittenQuestion(Question):
    """Its answers are written in the lesson."""

    answers: tuple[str, ...]
    wrong: Mapping[str, Sentence] = field(default_factory=dict)

    @property
    def answer(self) -> str:
        return self.answers[0]

    def _with_suit(self, text: str) -> Card | None:
        """When the choice is among cards of one suit, a rank is enough."""
        offered = [meaning_of(each) for each in (*self.answers, *self.wrong)]
        suits = {each.suit if isinstance(each, Card) else None for each in offered}
        if not self.wrong or len(suits) > 1 or None in suits or not names_cards(text):
            return None
        return with_suit(one_written(text), suits.pop())

    def mark(self, text: str, commentary: Commentary) -> Reply:
        given, wanted = self._with_suit(text) or meaning_of(text), meaning_of(self.answer)
        if any(_same(given, meaning_of(answer)) for answer in self.answers):
            return Reply(True, self.because)
        for answer, reason in self.wrong.items():
            if _same(given, meaning_of(answer)):
                return Reply(False, reason)
        if type(given) is not type(wanted) or isinstance(given, str):
            kinds = {Card: "a card: its rank, then its suit's first letter", Suit: "a suit", int: "a number"}
            raise WhistError(
                "Answer with {}. `hint` helps.", kinds.get(type(wanted), "one of the words in the question")
            )
        if isinstance(given, Card) and self.view:
            return Reply(False, say("It is not the {}.", given) + self.nudge)
        if isinstance(given, Card):  # with no position, the question may be on how cards are written
            return Reply(False, say("That is the {} of {}.", RANK_NAMES[given.rank], given.suit) + self.nudge)
        if isinstance(given, Suit) or not isinstance(wanted, int):
            return Reply(False, say("It is not {}.", given) + self.nudge)
        return Reply(False, say("{} is too {}.", given, "many" if given > wanted else "few") + self.nudge)


@dataclass(frozen=True, kw_only=True)
class ChoiceQuestion(Question):
    choices: tuple[str, ...]
    right: tuple[int, ...]  # these two go by the place in `choices`
    wrong: Mapping[int, Sentence] = field(default_factory=dict)

    @property
    def answer(self) -> str:
        return self.choices[self.right[0]]

    def wording(self) -> Iterable[Block]:
        yield self.prompt
        # A number beside a choice that is itself a number would be taken for it.
        numbered = not any(choice.isdecimal() for choice in self.choices)
        yield Columns(
            [(str(number) if numbered else "-", say("{}", each)) for number, each in enumerate(self.choices, 1)]
        )

    def mark(self, text: str, commentary: Commentary) -> Reply:
        place = chosen(text, self.choices)
        if place is None:
            raise WhistError("Give one of the {} choices, by its number or its words.", len(self.choices))
        return Reply(True, self.because) if place in self.right else Reply(False, self.wrong.get(place, self.nudge))

    def completions(self) -> Iterable[str]:
        return self.choices

    def solution(self, commentary: Commentary) -> Sentence:
        return say("The answer is: {}.", self.answer.rstrip(".")) + self.because


def chosen(text: str, choices: Sequence[str]) -> int | None:
    """A card, a suit or a number may be written in any of its ways."""
    given = meaning_of(text)
    same = [place for place, choice in enumerate(choices) if _same(given, meaning_of(choice))]
    if same or (isinstance(given, int) and any(choice.isdecimal() for choice in choices)):
        return next(iter(same), None)
    return find_choice(text, choices)
