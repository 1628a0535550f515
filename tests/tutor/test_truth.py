"""Promise 3: what the tutor says is true."""

import random
import re
from dataclasses import replace

import pytest

from tests.advisors import QUICK
from tests.helpers import card, random_deal, said
from tests.tutor.claims import CARD, CLAIMS, Truth, check_text
from tests.tutor.reason_claims import EVERYTHING
from whist_cli.engine.advisor import book_card
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import SEATS
from whist_cli.rules.terms import Terms
from whist_cli.tutor import explain, wording
from whist_cli.tutor.advice import contrast, purposes
from whist_cli.tutor.findings import findings
from whist_cli.tutor.reasons import score
from whist_cli.tutor.reasons.faults import faults
from whist_cli.tutor.reasons.reason import Case, Kind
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
                *(not after.outs(deal.record.trump) for _ in re.findall("no more trumps", text)),
            ]
            assert all(claims), text
            checked += len(claims)
    assert checked > 200


def sensible_positions(hands):
    """Mostly by the book, with a score and signals, so that every kind of reason comes up."""
    for seed in range(hands):
        chooser = random.Random(seed)
        terms = Terms(Tally(chooser.randrange(5), chooser.randrange(5)), signals=seed % 3 == 0)
        deal = replace(random_deal(seed, 0), terms=terms)
        while not deal.record.over:
            view = deal.view()
            if len(view.choices) > 1:
                yield deal
            deal = deal.play(book_card(view)[0] if chooser.random() < 0.85 else chooser.choice(view.legal))


def reasons_for(evaluation, chosen):
    case, hint = Case(evaluation, chosen), evaluation.hint
    yield from (reason for reason in (*purposes(case), score.makes_sure(case)) if reason)
    if evaluation.option(chosen).cost > 0.1:
        yield from faults(contrast(evaluation, hint, chosen))


def test_every_kind_of_reason_is_true_of_the_real_deal():
    kinds = set()
    for deal in sensible_positions(9):
        view = deal.view()
        evaluation = QUICK.evaluate(view)
        for option in evaluation.options:
            for reason in reasons_for(evaluation, option.card):
                check_text(said(reason.text, view.seat), Truth(deal, view.seat, option.card), EVERYTHING)
                kinds.add(reason.kind)
    assert kinds == set(Kind)


def test_whole_comments_are_short_give_a_reason_before_any_figure_and_quote_it_rightly():
    figures, inferences, lengths = 0, [], []
    for deal in sensible_positions(4):
        view = deal.view()
        evaluation = QUICK.evaluate(view)
        lengths.append(len(said(wording.hint(evaluation).sentence(), view.seat).split()))
        for chosen in view.legal:
            text = said(wording.comment(judge(evaluation, chosen)).sentence(), view.seat)
            assert {card(code) for code in re.findall(f"[Yy]our ({CARD})", text)} <= view.hand | set(view.record.cards)
            for before, better, figure in re.findall(f"(.*) On average the ({CARD}) gains ([.0-9]+)", text):
                assert figure == f"{evaluation.option(card(better)).tricks - evaluation.option(chosen).tricks:.1f}"
                assert len(before.split()) > 12
                figures += 1
        inferences += re.findall(r"[^.]+\.", said(explain.likely(evaluation), view.seat))
    assert figures > 50
    assert len(inferences) > 50
    assert [each for each in inferences if "probably" not in each] == []
    assert sum(length <= 45 for length in lengths) >= 0.95 * len(lengths)
