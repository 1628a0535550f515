"""Over random hands: exactly the planted revokes are found, and one `fix` mends any slip."""

import random
from contextlib import suppress
from unittest.mock import Mock

from hypothesis import assume, given
from hypothesis import strategies as st

from tests.helpers import random_deal, sheet_of, sitting
from whist_cli.formats.sheet import parse_sheet
from whist_cli.game.deal import Deal
from whist_cli.modes.referee.live import Referee
from whist_cli.referee.sheet import Sheet
from whist_cli.rules.cards import PACK, codes
from whist_cli.rules.errors import WhistError
from whist_cli.rules.record import Trick
from whist_cli.rules.seats import SEATS
from whist_cli.storage.home import Home

seeds = st.integers(0, 10**6)


def with_revokes(seed, rate):
    chooser, deal, planted = random.Random(seed), random_deal(seed, 0), []
    while not deal.record.over:
        view = deal.view()
        illegal = sorted(view.hand - set(view.legal))
        revoking = bool(illegal) and chooser.random() < rate
        planted += [(view.seat, deal.record.trick_number)] if revoking else []
        deal = Deal(deal.hands, deal.record.play(chooser.choice(illegal if revoking else view.legal)))
    return deal, planted


@given(seeds, st.sampled_from([0, 0.04, 0.2]))
def test_exactly_the_planted_revokes_are_reported(seed, rate):
    deal, planted = with_revokes(seed, rate)
    assert [revoke.identity for revoke in parse_sheet(sheet_of(deal), "sheet").ledger.hand.revokes] == planted


def mended(right, typed, fix, noticed):
    """Type the slip, and mend it at line `noticed` or when a line is refused; the rest is then typed rightly."""
    sheet, place = Sheet(), 0
    try:
        for line in typed[:noticed]:
            sheet.enter(line)
            place += 1
    except WhistError:
        pass
    slipped = typed[:place] != right[:place]
    for line in [fix] * slipped + right[place:]:
        sheet.enter(line)
    hand, true = sheet.ledger.hand, parse_sheet(right, "sheet").ledger.hand
    return (hand.tricks, hand.result, hand.revokes) == (true.tricks, true.result, ())


@given(seeds, st.integers(0, 51), st.sampled_from(PACK), st.integers(3, 15))
def test_one_fix_mends_a_wrong_card(seed, place, wrong, noticed):
    deal = random_deal(seed)
    right, trick = sheet_of(deal), place // 4
    slip = [wrong if at == place % 4 else card for at, card in enumerate(deal.record.tricks[trick].cards)]
    typed = [*right[: 2 + trick], codes(slip), *right[3 + trick :]]
    assert mended(right, typed, f"fix {trick + 1} {right[2 + trick]}", noticed)


@given(seeds, st.integers(0, 51), st.integers(0, 51), st.integers(3, 15))
def test_one_fix_mends_a_swapped_pair_in_one_trick_or_two(seed, one, other, noticed):
    deal = random_deal(seed)
    right, slip, trick = sheet_of(deal), list(deal.record.cards), min(one, other) // 4
    slip[one], slip[other] = slip[other], slip[one]
    typed = right[:2] + [codes(slip[start : start + 4]) for start in range(0, 52, 4)]
    assert mended(right, typed, f"fix {trick + 1} {right[2 + trick]}", noticed)


@given(seeds, st.sampled_from(PACK), st.integers(2, 15))
def test_one_fix_mends_a_wrong_turn_up(seed, wrong, noticed):
    right = sheet_of(random_deal(seed))
    assert mended(right, [right[0], f"turn {wrong.code}", *right[2:]], f"fix {right[1]}", noticed)


@given(seeds, st.sampled_from(SEATS), st.integers(2, 15))
def test_one_fix_mends_a_wrong_dealer(seed, wrong, noticed):
    right = sheet_of(random_deal(seed))
    assert mended(right, [f"dealer {wrong:d}", *right[1:]], f"fix {right[0]}", noticed)


@given(seeds, st.integers(0, 11), st.integers(3, 15))
def test_one_insert_mends_a_skipped_trick(seed, skipped, noticed):
    right, sheet, place = sheet_of(random_deal(seed)), Sheet(), 0
    typed = right[: 2 + skipped] + right[3 + skipped :]
    with suppress(WhistError):
        for line in typed[: max(noticed, 2 + skipped)]:
            sheet.enter(line)
            place += 1
    for line in [f"insert {skipped + 1} {right[2 + skipped]}", *typed[place:]]:
        sheet.enter(line)
    assert sheet.ledger.hand == parse_sheet(right, "sheet").ledger.hand


@given(seeds, st.sampled_from([0, 0.1]), st.sets(st.integers(0, 51)))
def test_cards_run_together_or_left_unnoted_give_the_same_winners_and_revokes(seed, rate, unnoted):
    deal, planted = with_revokes(seed, rate)
    record, lines = deal.record, sheet_of(deal)[:2]
    for number, trick in enumerate(record.tricks):
        word = trick.cards[0].code
        for place, (seat, card) in list(enumerate(trick.plays()))[1:]:
            lost = seat is not trick.winner and 4 * number + place in unnoted
            word += card.code if card.suit is not trick.led else "x" if lost else card.code[0]
        lines.append(word.lower())
    hand = parse_sheet(lines, "sheet").ledger.hand
    assert [trick.winner for trick in hand.tricks] == [trick.winner for trick in record.tricks]
    assert [revoke.identity for revoke in hand.revokes] == planted


@given(st.lists(st.integers(3, 10), min_size=1, max_size=6), st.integers(0, 13), st.data())
def test_one_fix_mends_an_earlier_hands_totals(typed, right, data):
    sheet = parse_sheet([f"tricks 1 {won}" for won in typed], "sheet")
    game = sheet.ledger.this_game()
    number = data.draw(st.integers(1, len(game)))
    sheet.enter(f"fix hand {number} tricks 1 {right}")
    typed[len(typed) - len(game) + number - 1] = right
    true = parse_sheet([f"tricks 1 {won}" for won in typed], "sheet")
    scores = [[(hand.setting[:2], hand.result) for hand in each.ledger.hands] for each in (sheet, true)]
    assert scores[0] == scores[1]


@given(seeds, st.integers(0, 11), st.integers(1, 3), st.data())
def test_was_mends_a_low_card_typed_for_one_that_falls_later(seed, number, place, data):
    record = random_deal(seed).record
    right, trick = sheet_of(random_deal(seed)), record.tricks[number]
    wrong = data.draw(st.sampled_from(record.cards[4 * number + 4 :]))
    slip = [wrong if at == place else card for at, card in enumerate(trick.cards)]
    assume(wrong != record.turn_up and Trick(trick.leader).with_cards(tuple(slip), record.trump).winner is trick.winner)
    referee = Referee(sitting(Home.find().root), Sheet(), Mock(append=lambda *lines: [], trouble=""))
    for line in [*right[: 2 + number], codes(slip), *right[3 + number :]]:
        try:
            list(referee.handle(line))
        except WhistError:
            list(referee.handle(f"was {trick.cards[place].code}"))
    assert referee.sheet.ledger.hand == parse_sheet(right, "sheet").ledger.hand


def test_with_the_deal_known_a_missed_trick_may_have_taken_the_last_card_of_the_suit_led():
    deal = "deal N:AKQJT9876543.-.-.2 2.AKQJT9876543.-.- -.2.AKQJT9876543.- -.-.2.AKQJT9876543 trump clubs"
    without_a_heart = "AH 3D 3C 3S"  # Player 3 was dealt one
    assert [revoke.identity for revoke in parse_sheet([deal, without_a_heart], "").ledger.hand.revokes] == [(3, 1)]
    assert parse_sheet([deal, "missed 2", without_a_heart], "").ledger.hand.revokes == ()
