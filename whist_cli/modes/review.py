"""Coaching on a saved game or a referee's sheet."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from whist_cli.coach import review_text as tutor_text
from whist_cli.coach.commentary import Commentary
from whist_cli.coach.review import Decision, Review, review_deal
from whist_cli.coach.settings import Tutoring
from whist_cli.coach.sheet_review import review_sheet_hand
from whist_cli.formats.played_hands import read_record
from whist_cli.formats.saved_game import Game
from whist_cli.game.deal import Deal
from whist_cli.game.match import ScoredDeal
from whist_cli.game.played_hand import SheetHand
from whist_cli.modes.mode import Lines, Mode, Sitting, Speaker, Working
from whist_cli.modes.practice import SecondTry
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import find_seat, parse_seat
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import DEFAULT_NAMES, Seat
from whist_cli.storage.home import Home
from whist_cli.tutor.wording import Said
from whist_cli.words.render import Renderer, Voice
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, Sentence, say


class PlayedHand(NamedTuple):
    game: int
    number: int
    names: Sequence[str]
    won: Tally
    review: Callable[[Seat, Said], Review]
    deal: Deal | None  # if it can be played again
    learner: Seat | None = None

    def seat(self, text: str | None) -> Seat | None:
        return find_seat(text, self.names) if text else self.learner or Seat.NORTH


def _from_sheet(hand: SheetHand) -> PlayedHand:
    setting, whole = hand.setting, len(hand.record.cards) == 52 and not hand.revokes and not hand.out_of_turn
    deal = Deal(hand.hands, hand.record) if whole and hand.hands else None
    return PlayedHand(setting.game, setting.number, setting.names, hand.won, partial(review_sheet_hand, hand), deal)


def _hands_in(home: Home, path: Path) -> list[PlayedHand]:
    """The finished ones. A sheet that stops part way through its only hand still has that."""
    record = read_record(path, stored=home.holds(path))
    if not isinstance(record, Game):
        hands = record.ledger.hands
        return [_from_sheet(hand) for hand in hands if hand.ended or not home.holds(path)]
    return [
        PlayedHand(
            each.game,
            each.number,
            DEFAULT_NAMES,
            each.deal.record.won,
            partial(review_deal, each.deal),
            each.deal,
            record.seat,
        )
        for each in record.match.finished
    ]


def chosen_hands(home: Home, file: str | None, seat: str | None, number: int | None) -> list[tuple[PlayedHand, Seat]]:
    """Every hand of a file, or one by its place there; with no file, the last one played."""
    if file:
        hands = _hands_in(home, Path(file))
    else:
        stored = sorted(home.games.dated() + home.tables.dated(), reverse=True)
        hands = next(filter(None, (_hands_in(home, path) for _, path in stored)), [])
        hands = hands if number else hands[-1:]
    if not hands:
        raise WhistError(
            "There is no finished hand to review{}. Play one out first.", f" in {file}" if file else " yet"
        )
    if number and number > len(hands):
        raise WhistError("There is no hand {}. Choose from 1 to {}.", number, len(hands))
    hands = [hands[number - 1]] if number else hands
    seated = [(hand, found) for hand in hands if (found := hand.seat(seat))]
    return seated or [(hands[0], parse_seat(seat or "", hands[0].names))]


def _reviews(hands: Sequence[tuple[PlayedHand, Seat]]) -> Iterator[Working | tuple[PlayedHand, Review]]:
    said: Said = set()
    for done, (hand, seat) in enumerate(hands):
        yield Working("Reviewing" if len(hands) > 1 else "", done, len(hands))
        yield hand, hand.review(seat, said)


def review_lines(hands: Sequence[tuple[PlayedHand, Seat]], retry: bool = False) -> Lines:
    for each in _reviews(hands):
        if isinstance(each, Working):
            yield each
            continue
        hand, review = each
        yield Speaker(Voice(review.seat, hand.names))
        heading = say("{:bold} The play of {}.", f"Game {hand.game}, hand {hand.number}.", hand.names[review.seat - 1])
        yield heading + say("Tricks: {}.", tally(hand.won, review.seat.team))
        yield from tutor_text.full_review(review, retry)
        yield from [BLANK] if len(hands) > 1 else []


def review_file(home: Home) -> Lines:
    return review_lines(chosen_hands(home, None, None, None))


def second_try(sitting: Sitting, hands: Sequence[tuple[PlayedHand, Seat]]) -> Mode | None:
    """A table at which a person can retry the one hand just reviewed."""
    hand, seat = hands[0]
    if len(hands) > 1 or not sitting.interactive or not hand.deal or not hand.review(seat, set()).errors:
        return None
    return SecondTry(sitting, ScoredDeal(hand.deal), None, seat, Commentary(Tutoring.FULL), None)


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
        text = Renderer(voice=Voice(review.seat, hand.names)).line
        plays = [_decision_as_json(decision, text) for decision in review.decisions]
        about = {"game": hand.game, "hand": hand.number, "seat": review.seat, "errors": len(review.errors)}
        reviewed.append(about | {"plays": plays, "gaps": text(review.gaps) or None})
