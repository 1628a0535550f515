"""Reviews, checks, deals, analyses and progress as JSON, for other programs. Keys may be added, but none may change."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date

from whist_cli.coach.analysis import Position
from whist_cli.coach.review import Decision, Review
from whist_cli.course.lessons.lesson import Lesson
from whist_cli.course.lessons.proof import Checked
from whist_cli.course.problems.scenario import Scenario
from whist_cli.course.progress.history import Progress
from whist_cli.course.progress.report import lesson_results, scenario_results
from whist_cli.formats.bundled import LESSONS, SCENARIOS
from whist_cli.formats.pbn.reading import Board
from whist_cli.game.played_hand import PlayedHand
from whist_cli.rules.cards import Card, Cards, Trumps, in_order
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.words.render import Renderer, Voice
from whist_cli.words.sentence import Sentence

FORMAT = 1
Json = dict[str, object]


def _decision_json(decision: Decision, text: Callable[[Sentence], str]) -> Json:
    return {
        "trick": decision.trick,
        "card": decision.card.code,
        "verdict": decision.verdict,
        "hint": decision.hint.code if decision.hint else None,
        "loss": round(decision.loss, 2),
        "auto": decision.auto,
        "tips": decision.tips,
        "text": text(decision.comment),
        "hindsight": text(decision.hindsight) or None,
    }


def review_json(reviews: Iterable[tuple[PlayedHand, Review]]) -> Json:
    hands = []
    for hand, review in reviews:
        setting = hand.setting
        text = Renderer(voice=Voice(review.seat, setting.names)).line
        plays = [_decision_json(decision, text) for decision in review.decisions]
        about = {"game": setting.game, "hand": setting.number, "seat": review.seat, "errors": len(review.errors)}
        hands.append(about | {"plays": plays, "gaps": text(review.gaps) or None})
    return {"format": FORMAT, "hands": hands}


def _codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def _file_json(checked: Checked) -> Json:
    text, content = Renderer().line, checked.content
    about: Json = {}
    if isinstance(content, Lesson):
        about = {"kind": "lesson", "title": text(content.title), "steps": len(content.steps)}
    elif content:
        record = content.deal.record
        about = {
            "kind": "scenario",
            "title": text(content.title),
            "about": text(content.about),
            "dealer": record.dealer,
            "trump": record.trump.letter,
            "turn_up": record.turn_up.code if record.turn_up else None,
            "leader": record.leader or record.dealer.left,
            "you": content.you,
            "hands": {f"{seat:d}": _codes(in_order(content.deal.dealt(seat))) for seat in SEATS},
            "filled": {f"{seat:d}": _codes(cards) for seat, cards in content.filled.items()},
            "played": _codes(record.cards),
            "score": content.score,
            "goal": content.goal,
        }
    problems = {"errors": list(map(text, checked.errors)), "warnings": list(map(text, checked.warnings))}
    return {"ok": not checked.errors, **about, **problems}


def check_json(results: Sequence[Checked], one_file: bool) -> Json:
    if one_file:
        return {"format": FORMAT, **_file_json(results[0])}
    files = [{"file": checked.name, **_file_json(checked)} for checked in results]
    return {"format": FORMAT, "ok": not any(checked.errors for checked in results), "files": files}


def _deal_json(hands: Mapping[Seat, frozenset[Card]], dealer: Seat | None, trump: Trumps | None, played: Cards) -> Json:
    return {
        "hands": {f"{seat:d}": _codes(in_order(hands[seat])) if seat in hands else None for seat in SEATS},
        "dealer": dealer,
        "trump": None if trump is None else trump.letter,
        "played": _codes(played),
    }


def deals_json(deals: Iterable[tuple[Scenario | Board, Seat | None]]) -> Json:
    """Each with the one seat whose hand is shown, or None for all four."""
    described = []
    for each, only in deals:
        hands = each.hands if isinstance(each, Board) else dict(zip(SEATS, each.deal.hands, strict=True))
        shown = {seat: hand for seat, hand in hands.items() if only in (None, seat)}
        if isinstance(each, Board):
            described.append(_deal_json(shown, each.dealer, each.trump, each.played))
        else:
            record = each.deal.record
            described.append(_deal_json(shown, record.dealer, record.trump, record.cards))
    return {"format": FORMAT, "deals": described}


def analysis_json(here: Position) -> Json:
    view = here.fair.view
    return {
        "format": FORMAT,
        "seat": view.seat,
        "exact": here.open.exact,
        "open": {card.code: round(here.open.tricks[card], 2) for card in view.legal},
        "fair": {card.code: round(here.fair.option(card).tricks, 2) for card in view.legal},
    }


def progress_json(progress: Progress, next_command: str) -> Json:
    lessons, scenarios = (
        lesson_results(progress, list(LESSONS.paths)),
        scenario_results(progress, list(SCENARIOS.paths)),
    )
    return {
        "format": FORMAT,
        "lessons": [each._asdict() | {"first_answers": each.first_answers._asdict()} for each in lessons],
        "scenarios": [each._asdict() for each in scenarios],
        "rating": round(progress.rating.value),
        "puzzles": progress.rating.puzzles,
        "rating_by_day": {day.isoformat(): round(value) for day, value in progress.rating_by_day.items()},
        "tricks_lost": [round(lost, 2) for lost in progress.lost_by_hand],
        "topics": [{"id": skill, **share._asdict()} for skill, share in progress.shares.items()],
        "memory": progress.run,
        "errors": len(progress.errors.standings),
        "due": len(progress.errors.due(date.today())),
        "next": next_command,
    }
