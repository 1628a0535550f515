"""Problems in the last few tricks, with all four hands open. The exact search finds them, and proves them."""

from collections.abc import Iterator, Sequence
from itertools import count, product
from random import Random

from whist_cli.coach.assess import assess
from whist_cli.coach.open_figures import solved
from whist_cli.course.problems.positions import Problem, is_about
from whist_cli.engine.engine import book_card
from whist_cli.game.deal import Deal, chance
from whist_cli.rules.cards import PACK, Card, Hands, Suit
from whist_cli.rules.record import Record, Trick
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.solver.ending import Ending
from whist_cli.tutor.advisor import Advisor
from whist_cli.tutor.case import Case
from whist_cli.tutor.lines import line_on
from whist_cli.tutor.plays.endplays import Endplay
from whist_cli.tutor.plays.play import Play
from whist_cli.tutor.plays.registry import FORMS
from whist_cli.tutor.reasons import explanation, is_natural, main_reason

CARDS = {"easy": (4, 5), "medium": (5,), "hard": (5,)}  # in each hand, by turns


def endings(cards: Sequence[int], topic: Play | None, *seed: object) -> Iterator[Deal | None]:
    """For ever, with Player 1 to play. None stands for one that was passed over."""
    for number in count():
        luck = Random(chance(*seed, number))  # only `random()` is the same in every version of Python
        dealt = _hands(cards[number % len(cards)], luck)
        leader = Seat.NORTH if luck.random() < 0.5 or isinstance(topic, Endplay) else SEATS[1 + int(3 * luck.random())]
        # Dealing is the slow part, so each deal is tried in every seat and with every suit as trumps.
        for trump, hands in product(Suit, (dealt[turn:] + dealt[:turn] for turn in range(4))):
            if not topic or topic.may_arise(Ending.begun(hands, trump, Trick(leader), Seat.NORTH)):
                deal = Deal(hands, Record(leader.right, trump, None, (), leader, frozenset(PACK).difference(*hands)))
                while deal.record.to_play is not Seat.NORTH:
                    deal = deal.play(book_card(deal.view())[0])
                yield deal
        yield None


def _hands(cards: int, luck: Random) -> Hands:
    """As late in a real hand, some suits have nearly gone, and each player lacks some."""
    left = [luck.random() + 0.2 for _ in Suit]
    pack, hands = sorted(PACK, key=lambda card: luck.random() / left[card.suit])[: 4 * cards], []
    for _ in SEATS:
        liking = [luck.random() for _ in Suit]
        pack.sort(key=lambda card: liking[card.suit] + luck.random())
        hands.append(frozenset(pack[:cards]))
        del pack[:cards]
    return tuple(hands)


def search(advisor: Advisor, topic: Play | None, difficulty: str, *seed: object) -> Iterator[Problem | None]:
    for deal in endings(CARDS[difficulty], topic, "ending", topic and topic.id, difficulty, *seed):
        yield problem(advisor, deal, topic, difficulty) if deal else None


def problem(advisor: Advisor, deal: Deal, topic: Play | None, difficulty: str) -> Problem | None:
    """One card alone is best, or else some discards. In a hard one the book fails, and a later choice matters too."""
    view = deal.view()
    cases = [Case(view, equals[-1]) for equals in view.choices]
    forms = [form for form in FORMS if topic is None or form.id == topic.id]
    if not any(form.separates(one, other) for form in forms for one in cases for other in cases if one is not other):
        return None
    tricks = solved(deal)
    level = [case for case in cases if tricks[case.card] == max(tricks.values())]
    best, others = level[0], sorted((case for case in cases if case not in level), key=lambda case: -tricks[case.card])
    alike = len(level) == 1 or (topic and all(case.discards for case in level))
    if not others or not alike or not any(form.fits(best) for form in forms):
        return None
    hard = tricks[book_card(view)[0]] < tricks[best.card] and _later_choice_matters(deal, best.card)
    if difficulty == ("easy" if hard else "hard"):
        return None
    if isinstance(topic, Endplay) and not line_on(view, deal.unplayed, best.card, others[-1].card, topic.pattern):
        return None  # which is quicker to see than the tutor's reason
    evaluation = assess(advisor, deal, open_hands=True)
    book = evaluation.option(evaluation.book_card)
    tempting = [book] if hard else [evaluation.option(case.card) for case in others if is_natural(case)]
    for card in (option.card for option in sorted(tempting, key=lambda option: option is not book)):
        if any(form.separates(best, Case(view, card)) for form in forms):
            reason = main_reason(evaluation, evaluation.hint, card)
            if reason and reason.play and (topic is None or is_about(reason, topic)):
                hinted = explanation(evaluation, evaluation.hint)
                return (
                    Problem(deal, evaluation, card, reason)
                    if any(each.play is reason.play for each in hinted)
                    else None
                )
    return None


def _later_choice_matters(deal: Deal, first: Card) -> bool:
    ending = Ending.of(deal.view(), deal.unplayed).play(first)
    while ending.hands[0]:
        best = list(ending.best_cards())
        if ending.to_play is Seat.NORTH and len(best) < len(ending.legal):
            return True
        ending = ending.play(best[0])
    return False
