"""Coaching on a saved game or a referee's sheet."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from whist_cli.coach import review_text as tutor_text
from whist_cli.coach.commentary import Commentary
from whist_cli.coach.hand_review import review_hand
from whist_cli.coach.review import Decision, Review
from whist_cli.coach.settings import Tutoring
from whist_cli.formats.played_hands import read_record
from whist_cli.formats.saved_game import Game
from whist_cli.game.played_hand import PlayedHand
from whist_cli.modes.mode import Lines, Mode, Sitting, Speaker, Working
from whist_cli.modes.practice import SecondTry
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import find_seat, parse_seat
from whist_cli.rules.seats import Seat
from whist_cli.storage.home import Home
from whist_cli.tutor.wording import Said
from whist_cli.words.render import Renderer, Voice
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, Sentence, say


def _hands_in(home: Home, path: Path) -> tuple[Sequence[PlayedHand], Seat]:
    """The finished ones, and the learner's seat. A user's own sheet also has the hand in which it stops."""
    stored = home.holds(path)
    record = read_record(path, stored)
    if isinstance(record, Game):
        return record.match.finished, record.seat
    return [hand for hand in record.ledger.hands if hand.ended or not stored], Seat.NORTH


def _last_hands(home: Home) -> tuple[Sequence[PlayedHand], Seat]:
    for _, path in sorted(home.games.dated() + home.tables.dated(), reverse=True):
        hands, learner = _hands_in(home, path)
        if hands:
            return hands, learner
    return (), Seat.NORTH


def chosen_hands(home: Home, file: str | None, seat: str | None, number: int | None) -> list[tuple[PlayedHand, Seat]]:
    """Every hand of a file, or one by its place there; with no file, the last one played."""
    hands, learner = _hands_in(home, Path(file)) if file else _last_hands(home)
    if not (file or number):
        hands = hands[-1:]
    if not hands:
        raise WhistError(
            "There is no finished hand to review{}. Play one out first.", f" in {file}" if file else " yet"
        )
    if number and number > len(hands):
        raise WhistError("There is no hand {}. Choose from 1 to {}.", number, len(hands))
    hands = [hands[number - 1]] if number else hands
    if not seat:
        return [(hand, learner) for hand in hands]
    seated = [(hand, found) for hand in hands if (found := find_seat(seat, hand.setting.names))]
    return seated or [(hands[0], parse_seat(seat, hands[0].setting.names))]


def _reviews(hands: Sequence[tuple[PlayedHand, Seat]]) -> Iterator[Working | tuple[PlayedHand, Review]]:
    said: Said = set()
    for done, (hand, seat) in enumerate(hands):
        yield Working("Reviewing" if len(hands) > 1 else "", done, len(hands))
        yield hand, review_hand(hand, seat, said)


def review_lines(hands: Sequence[tuple[PlayedHand, Seat]], retry: bool = False) -> Lines:
    for each in _reviews(hands):
        if isinstance(each, Working):
            yield each
            continue
        hand, review = each
        yield Speaker(Voice(review.seat, hand.setting.names))
        heading = say(
            "{:bold} The play of {}.",
            f"Game {hand.setting.game}, hand {hand.setting.number}.",
            hand.setting.names[review.seat - 1],
        )
        yield heading + say("Tricks: {}.", tally(hand.won, review.seat.team))
        yield from tutor_text.full_review(review, retry)
        yield from [BLANK] if len(hands) > 1 else []


def review_file(home: Home) -> Lines:
    return review_lines(chosen_hands(home, None, None, None))


def second_try(sitting: Sitting, hands: Sequence[tuple[PlayedHand, Seat]]) -> Mode | None:
    """A table at which a person can retry the one hand just reviewed."""
    hand, seat = hands[0]
    lawful = len(hand.record.cards) == 52 and not hand.revokes and not hand.out_of_turn
    if len(hands) > 1 or not sitting.interactive or not lawful or not review_hand(hand, seat, set()).errors:
        return None
    return SecondTry(sitting, PlayedHand.of(hand.deal), None, seat, Commentary(Tutoring.FULL), None)


def _decision_as_json(decision: Decision, text: Callable[[Sentence], str]) -> dict[str, object]:
    return {
        "trick": decision.trick,
        "card": decision.card.code,
        "verdict": decision.verdict,
        "hint": decision.hint.code if decision.hint else None,
        "loss": round(decision.loss, 2) if decision.verdict else None,
        "tips": decision.tips,
        "text": text(decision.comment),
        "hindsight": text(decision.hindsight) or None,
    }


def fill_json(hands: Sequence[tuple[PlayedHand, Seat]], reviewed: list[dict[str, object]]) -> Lines:
    """Adds to `reviewed`, yielding only its progress."""
    for each in _reviews(hands):
        if isinstance(each, Working):
            yield each
            continue
        hand, review = each
        text = Renderer(voice=Voice(review.seat, hand.setting.names)).line
        plays = [_decision_as_json(decision, text) for decision in review.decisions]
        about = {
            "game": hand.setting.game,
            "hand": hand.setting.number,
            "seat": review.seat,
            "errors": len(review.errors),
        }
        reviewed.append(about | {"plays": plays, "gaps": text(review.gaps) or None})
