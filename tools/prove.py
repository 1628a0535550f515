"""Whether the bundled lessons and scenarios hold with room to spare, so that no change of seed can fail them.

    python tools/prove.py [NAME...]      # about three minutes

`whist check` asks for the tutor's verdicts. This asks, at five times the effort, how far each is from changing.
"""

import sys

from whist_cli.coach.assess import assess
from whist_cli.course.lessons.play_exercises import BestCard, FollowsTip, OnlyCards
from whist_cli.engine.study import Effort
from whist_cli.formats.bundled import LESSONS, SCENARIOS
from whist_cli.formats.lesson import parse_lesson
from whist_cli.formats.scenario import read_scenario
from whist_cli.formats.yaml_text import read_yaml
from whist_cli.rules.notation import parse_card
from whist_cli.tutor.advisor import Advisor

THOROUGH = Effort(layouts=12_000, playouts=5000, depth=3, solved=200)
CLEARLY_WRONG, CLEARLY_SOUND = 0.22, 0.1  # either side of doubtful, 0.15
CLEAR_MISTAKE, NO_BLUNDER = 0.58, 0.38  # either side of a mistake, 0.5


def cost(evaluation, card):
    """A card no worse than the taught one is never doubtful, so it counts as costing nothing short of a mistake."""
    own, taught = (evaluation.option(each).cost for each in (card, evaluation.book_card))
    return 0 if own <= taught and own < NO_BLUNDER else own


def clearly_wrong(evaluation, card):
    own, taught = (evaluation.option(each).cost for each in (card, evaluation.book_card))
    return own >= (CLEAR_MISTAKE if own <= taught else CLEARLY_WRONG)


def scenario_doubts(advisor, usual, scenario):
    """The key card is tried at high effort; the rest of each line, at the usual effort, with the same room."""
    solution, tempting = scenario.solution, scenario.tempting
    fork = scenario.fork or 0
    for name, line, start in (("solution", solution, 0), ("tempting", tempting, fork)):
        deal = scenario.deal.play(*line[:start])
        for place, card in enumerate(line[start:], start):
            ours = deal.record.to_play is scenario.you
            if len(deal.view().choices) > 1 and (not ours or name == "solution" or place == fork):
                evaluation = assess(advisor if place == fork else usual, deal, scenario.open_hands)
                loses = cost(evaluation, card)
                if name == "tempting" and place == fork:
                    holds = clearly_wrong(evaluation, card)
                else:
                    holds = loses <= (CLEARLY_SOUND if ours else NO_BLUNDER)
                if not holds:
                    yield f"{name}, trick {deal.record.trick_number}: {card} costs {loses:.2f}{' *' * (place == fork)}"
            deal = deal.play(card)


def lesson_doubts(advisor, lesson):
    for step in lesson.steps:
        if isinstance(step.task, BestCard | FollowsTip):
            question, evaluation = step.task, step.task.evaluation(advisor)
            right = question.accept if isinstance(question, BestCard) else [parse_card(question.answer)]
            # With `only`, a card may be wrong without costing a trick.
            costly = isinstance(question, BestCard) and not isinstance(question, OnlyCards)
            wrong = question.wrong if costly else ()
            for card in (*right, *wrong):
                loses = cost(evaluation, card)
                if loses > CLEARLY_SOUND if card in right else not clearly_wrong(evaluation, card):
                    yield f"line {step.line}: {card}, {'right' if card in right else 'wrong'}, costs {loses:.2f}"


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - {*LESSONS.paths, *SCENARIOS.paths}:
        sys.exit(f"{__doc__}\nThere is no {min(unknown)}. Give a name such as `third-hand`, with no number or folder.")
    thorough, usual, doubtful = Advisor(THOROUGH), Advisor(), 0
    for name, path in (LESSONS.paths | SCENARIOS.paths).items():
        if name in sys.argv or len(sys.argv) == 1:
            if name in LESSONS.paths:
                doubts = list(lesson_doubts(thorough, parse_lesson(read_yaml(path, name), name)))
            else:
                doubts = list(scenario_doubts(thorough, usual, read_scenario(name)[0]))
            doubtful += bool(doubts)
            print(*(f"{name}: {doubt}\n" for doubt in doubts), sep="", end="", flush=True)
    print(f"{doubtful} files are too close to call")
    sys.exit(bool(doubtful))
