"""Promise 3: what the tutor says is true."""

import random
import re

import pytest

from tests.advisors import QUICK
from tests.helpers import card, random_deal, said
from tests.tutor.claims import CARD, CLAIMS, Truth, check_text
from whist_cli.rules.seats import SEATS
from whist_cli.tutor import explain, wording
from whist_cli.tutor.findings import findings
from whist_cli.tutor.remarks import remark
from whist_cli.tutor.verdict import judge


def positions(hands):
    for seed in range(hands):
        chooser, deal = random.Random(seed), random_deal(seed, 0)
        while not deal.record.over:
            yield deal
            # Leaning to the ends of a suit gives masters and ruffs as often as real play does.
            legal = deal.view().legal
            deal = deal.play(chooser.choice([*legal, legal[0], legal[-1]]))


def test_every_card_count_and_void_stated_is_true_in_thousands_of_positions():
    found = set()
    for number, deal in enumerate(positions(80)):
        view = deal.view()
        for chosen in view.legal if len(view.legal) > 1 else ():
            reasons, truth = findings(view, chosen), Truth(deal, view.seat, chosen)
            assert reasons, "a real choice has no comment"
            for finding in reasons:
                found |= check_text(said(finding.fact, view.seat), truth)
        for sentence in (explain.known(view), *explain.count(view)) if number % 5 == 0 else ():
            found |= check_text(said(sentence, view.seat), Truth(deal, view.seat, None))
    assert found == set(CLAIMS)


def test_the_reader_of_claims_catches_a_false_one():
    deal = random_deal(1, 8)
    truth = Truth(deal, deal.record.to_play, None)
    for text in ("12 trumps are still out, and 3 trumps are still out.", "The ♠A is lovely."):
        with pytest.raises(AssertionError):
            check_text(text, truth)


def test_remarks_on_the_others_cards_are_true():
    checked = 0
    for deal in positions(15):
        player, chosen = deal.record.to_play, deal.view().legal[0]
        for you in set(SEATS) - {player}:
            text, after = said(remark(deal.view(you), chosen), you), Truth(deal.play(chosen), you, chosen)
            claims = [
                *(not after.holds(player, after.value("S", suit)) for suit in re.findall(r"has no (\w+)s", text)),
                *(not after.above(card(code)) for code in re.findall(f"your ({CARD}) is now the best", text)),
                *(not after.above(chosen) for _ in re.findall("the master", text)),
                *(not after.outs(deal.record.trump) for _ in re.findall("no more trumps", text)),
                *(deal.record.trump is chosen.suit for _ in re.findall("ruff", text)),
            ]
            assert all(claims), text
            checked += len(claims)
    assert checked > 500


def test_whole_comments_name_only_our_cards_as_ours_and_quote_the_measured_figures():
    figures, inferences = 0, []
    for deal in positions(6):
        view = deal.view()
        evaluation = QUICK.evaluate(view)
        sentences = [wording.hint(evaluation, set()), *explain.why(evaluation, set())]
        sentences += [wording.comment(judge(evaluation, chosen), set()) for chosen in view.legal]
        for text in (said(sentence, view.seat) for sentence in sentences):
            assert {card(code) for code in re.findall(f"(?:[Yy]our|Play the) ({CARD})", text)} <= view.hand
            for better, figure, worse in re.findall(f"({CARD}) averages (.*?) tricks more than the ({CARD})", text):
                gain = evaluation.option(card(better)).tricks - evaluation.option(card(worse)).tricks
                assert figure == f"{gain:.1f}" != "0.0"
                figures += 1
        inferences += re.findall(r"[^.]+\.", said(explain.likely(evaluation), view.seat))
    assert figures > 100
    assert len(inferences) > 100
    assert [each for each in inferences if "probably" not in each] == []
