"""The lines that start a hand, give its play and end it."""

import re

from whist_cli.game.played_hand import KnownDeal, Setting
from whist_cli.referee.language.draft import Draft
from whist_cli.referee.language.line import Line, alone, seat_named, side_and_number, side_named, totals_given
from whist_cli.referee.language.plain_words import trumps_now
from whist_cli.referee.language.results import enter_tricks
from whist_cli.referee.language.splitting import SheetLine
from whist_cli.referee.ledger.events import play
from whist_cli.referee.ledger.ledger import Ledger
from whist_cli.referee.ledger.names import find_side, name_and_rest
from whist_cli.rules.cards import NO_TRUMPS, Suit
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import (
    Written,
    find_seat,
    folded,
    parse_card,
    parse_held,
    parse_number,
    parse_trumps,
    parse_whole_deal,
    written_cards,
)
from whist_cli.rules.scoring import Penalty
from whist_cli.words.sentence import say

TRUMP_WORDS = [*(suit.word for suit in Suit), NO_TRUMPS.word]
_SPOKEN_CLAIM = re.compile(r"(.+?) claim(?:s|ed)?(?: (?:all |all of )?the rest| all| (\d+)(?: tricks?)?)?[.!]?")


def trumps_given(word: str, text: str) -> play.TrumpsSet:
    """With the turn-up, if the word is `turn`."""
    if word == "trump":
        return play.TrumpsSet(parse_trumps(re.sub(r"(?i)^(are|is)\s+", "", text)))
    turn_up = parse_card(re.sub("(?i)^up\\b[ :]*", "", text))
    return play.TrumpsSet(turn_up.suit, turn_up)


def _turn(draft: Draft, text: str) -> None:
    if not text:
        raise WhistError("Give the turn-up, as in `turn 7H`, or the suit, as in `trump hearts`.")
    draft.enter(trumps_given("turn", text))


def _trump(draft: Draft, text: str) -> None:
    if text:
        draft.enter(trumps_given("trump", text))
    else:
        draft.say(trumps_now(draft.ledger))


def _deal(draft: Draft, text: str) -> None:
    parts = re.fullmatch(r"(.+) (turn|trump) (.+)", folded(text))
    if not parts:
        raise WhistError("`deal` takes all four hands and then `turn 7H`. To say who deals, write `dealer NAME`.")
    trumps = trumps_given(parts[2], parts[3])
    draft.enter(play.DealGiven(KnownDeal(parse_whole_deal(parts[1]), trumps.trump, trumps.turn_up)))


def _is_turn_up(coming: Setting, alone: Written) -> bool:
    if known := coming.known:
        return known.turn_up is not None and alone == Written(*known.turn_up)
    return not coming.rotation


def read_cards(draft: Draft, line: SheetLine) -> None:
    ledger = draft.ledger
    written = written_cards(line.text, hurried=True, names=ledger.names)
    if not written:
        raise WhistError("No cards are given. Write them in order of play, such as KS 2S 5S 3H.")
    leads = not (line.seat or (ledger.playing and ledger.playing.record.trick.cards))
    if len(written) == 1 and leads and line.trick is None and not ledger.playing:
        if _is_turn_up(ledger.coming, written[0]):
            _turn(draft, line.text)
            return
    elif len(written) > 1 and leads and written[0].suit is None and 2 <= written[0].rank <= 4:
        raise WhistError("The first card needs its suit. Or, if you meant seat {0}, write `{0}:`.", written[0].rank)
    draft.enter(play.CardsPlayed.written(ledger, written, line.seat, line.trick))


def _missed(draft: Draft, text: str) -> None:
    draft.enter(play.TrickMissed(seat_named(draft.ledger.names, text)))


def _claim(draft: Draft, text: str) -> None:
    names = draft.ledger.names
    side, number = (None if find_side(text, names) else side_and_number(text)) or (text, "")
    taken = parse_number(number, 0, 13, "The tricks claimed") if number else None
    draft.enter(play.Claimed(side_named(names, side), taken))


def spoken_claim(ledger: Ledger, text: str) -> play.Claimed | None:
    """`Joe claims the rest`, or `Joe claims 5`."""
    said = _SPOKEN_CLAIM.fullmatch(folded(text)) if "claim" in text.lower() else None
    if not said or not find_side(said[1], ledger.names):
        return None
    taken = parse_number(said[2], 0, 13, "The tricks claimed") if said[2] else None
    return play.Claimed(side_named(ledger.names, said[1]), taken)


def _tricks(draft: Draft, text: str) -> None:
    enter_tricks(draft, *totals_given(draft.ledger.names, text))


def _held(draft: Draft, text: str) -> None:
    names = draft.ledger.last("give the cards held in").setting.names
    seat, cards = next(
        ((seat, rest) for name, rest in name_and_rest(text) if (seat := find_seat(name, names))), (None, "")
    )
    if not seat or not (held := parse_held(cards, names)):
        raise WhistError("Give one of {:or}, and then the cards left in that hand: `held NAME 9D 4C`.", names)
    draft.enter(play.CardsHeld(seat, held))


def _revoke(draft: Draft, text: str) -> None:
    """People write this to confirm an alarm, as well as to add to it."""
    names, hand = draft.ledger.names, draft.ledger.hand
    name = text if find_seat(text, names) else re.sub(r"(?i)[\s,;]+again$", "", text)
    seat = seat_named(names, name)
    shown = [revoke.trick for revoke in (hand.revokes if hand else ()) if revoke.seat is seat and revoke.trick]
    if shown and name == text and not draft.stored:
        question = say("The cards show that {} revoked at {:trick|tricks} {}.", seat, len(shown), shown)
        mend = say("If this line means the same revoke, leave it out. If another, write `revoke {} again`.", seat)
        if draft.is_the_same(question, mend):
            draft.say([say("It is taken to be the revoke that the cards show, and counts once.")])
            return
    draft.enter(play.Revoked(seat))


def _penalty(draft: Draft, text: str) -> None:
    if folded(text) not in tuple(Penalty):
        raise WhistError("Choose `penalty add`, `penalty deduct`, `penalty take` or `penalty none`.")
    draft.enter(play.PenaltyChosen(Penalty(folded(text))))


PLAY_LINES = (
    Line("turn CARD", "Start a hand with its turn-up", _turn),
    Line("trump [SUIT]", "Start a hand, giving only the suit, or `none`. Alone, show trumps", _trump, TRUMP_WORDS),
    Line("missed NAME", "This trick went unrecorded, and NAME won it", _missed, takes_name=True),
    Line("claim NAME [N]", "That side takes the rest of the tricks, or N of them", _claim, takes_name=True),
    Line(
        "tricks NAME N",
        "End the hand with these totals, or keep the score alone. "
        "Also `tricks 8-5`, and `tricks 8-5 anyway` to drop the cards",
        _tricks,
        takes_name=True,
    ),
    Line("held NAME CARDS", "After a claim, the cards that NAME still had; for the review", _held, takes_name=True),
    Line(
        "revoke NAME",
        "Record a revoke that the cards do not show; add `again` if they show one too",
        _revoke,
        takes_name=True,
    ),
    Line("penalty CHOICE", "After the hand: add, deduct, take or none", _penalty, Penalty),
    Line("misdeal", "The hand is void, and the deal passes left", alone(play.Voided(deal_passes=True))),
    Line("redeal", "The hand is void, and the dealer deals again", alone(play.Voided(deal_passes=False))),
    Line("deal HANDS turn CARD", "Give the next deal, as `--deal` does", _deal),
)
