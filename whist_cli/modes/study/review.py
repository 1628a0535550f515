"""Coaching on a saved game or a referee's sheet."""

from collections.abc import Generator, Sequence

from whist_cli.coach import review_text as tutor_text
from whist_cli.coach.commentary import Commentary
from whist_cli.coach.hand_review import CAVEAT, HELD, review_hand, unreviewable
from whist_cli.coach.review import Review
from whist_cli.coach.settings import Tutoring
from whist_cli.formats.played_hands import Played
from whist_cli.game.played_hand import PlayedHand
from whist_cli.modes.mode import Lines, Mode, Output, Sitting, Speaker, Working
from whist_cli.modes.study.practice import second_table
from whist_cli.rules.notation import find_seat, folded, parse_seat
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.tutor.advisor import Advisor
from whist_cli.words.render import Voice
from whist_cli.words.scores import tally
from whist_cli.words.sentence import BLANK, joined, say

Seated = Sequence[tuple[PlayedHand, Seat]]  # each hand, with the seat to review


def chosen_hands(played: Played, seat: str | None) -> Seated:
    return seated_in(played.hands, seat) if seat else [(hand, played.learner) for hand in played.hands]


def seated_in(hands: Sequence[PlayedHand], seat: str) -> Seated:
    """The hands that this player or seat had; or for `all`, every seat of each."""
    seated = [(hand, found) for hand in hands if (found := find_seat(seat, hand.setting.names))]
    if not seated and folded(seat) == "all":
        return [(hand, each) for hand in hands for each in SEATS]
    return seated or [(hands[0], parse_seat(seat, hands[0].setting.names))]


def _progress(done: int, hands: Seated) -> Working:
    return Working("Reviewing" if len(hands) > 1 else "", done, len(hands))


def review_lines(advisor: Advisor, hands: Seated, retry: bool = False, heard: set[str] | None = None) -> Lines:
    """`heard` has the caveats that need not be said again."""
    heard = set() if heard is None else heard
    for done, (hand, seat) in enumerate(hands):
        yield _progress(done, hands)
        setting = hand.setting
        title = say(
            "{:bold}", f"Hand {setting.number}." if setting.drive else f"Game {setting.game}, hand {setting.number}."
        )
        if why := unreviewable(hand):
            if done and hands[done - 1][0] is hand:
                continue  # once will do for all four
            yield title + why
        else:
            yield Speaker(Voice(seat, setting.names))
            yield title + say("The play of {}. Tricks: {}.", setting.names[seat - 1], tally(hand.won, seat.team))
            review = review_hand(advisor, hand, seat)
            gaps = review.gaps.split()
            news = joined(each for each in gaps if each.words not in heard)
            heard.update(each.words for each in gaps if each.words in (CAVEAT.words, HELD.words))
            yield from tutor_text.full_review(review._replace(gaps=news), retry)
        if len(hands) > 1:
            yield BLANK


def second_try(sitting: Sitting, hands: Seated) -> Mode | None:
    """A table at which a person can retry the one hand just reviewed."""
    hand, seat = hands[0]
    lawful = hand.record.over and hand.record.fully_noted and not hand.revokes and not hand.out_of_turn
    if len(hands) > 1 or not sitting.interactive or not lawful or not review_hand(sitting.advisor, hand, seat).errors:
        return None
    return second_table(sitting, seat, Commentary(sitting.advisor, Tutoring.FULL), hand.at(hand.deal), 52)


def reviews(advisor: Advisor, hands: Seated) -> Generator[Output, None, list[tuple[PlayedHand, Review]]]:
    """Says nothing, but shows its progress."""
    reviewed = []
    for done, (hand, seat) in enumerate(hands):
        yield _progress(done, hands)
        reviewed.append((hand, review_hand(advisor, hand, seat)))
    return reviewed
