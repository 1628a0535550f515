"""Promise 3: what the tutor says is true."""

import random
import re
from dataclasses import replace
from functools import cache

import pytest

from tests.advisors import QUICK
from tests.helpers import card, random_deal, said
from tests.tutor.reader import CARD, FACTS, Truth, check_text
from whist_cli.engine.engine import book_card
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import SEATS
from whist_cli.rules.terms import Terms
from whist_cli.tutor import explain, wording
from whist_cli.tutor.claims import Made
from whist_cli.tutor.plan import plan
from whist_cli.tutor.remarks import remark, why_played
from whist_cli.tutor.verdict import judge


def positions(hands):
    """Mostly by the book, with a score and signals."""
    for seed in range(hands):
        chooser = random.Random(seed)
        terms = Terms(Tally(chooser.randrange(5), chooser.randrange(5)), signals=seed % 3 == 0)
        deal = replace(random_deal(seed, 0), terms=terms)
        while not deal.record.over:
            yield deal
            view = deal.view()
            deal = deal.play(book_card(view)[0] if chooser.random() < 0.85 else chooser.choice(view.legal))


@cache
def all_that_is_said():
    """Each sentence, with its deal."""
    talk = []
    for deal in (deal for deal in positions(7) if len(deal.view().choices) > 1):
        view, evaluation = deal.view(), QUICK.evaluate(deal.view())
        judgements = [judge(evaluation, each) for each in view.legal]
        speeches = [wording.hint(evaluation), *map(wording.comment, judgements)]
        speeches += [wording.objection(each) for each in judgements if not each.is_hint]
        others = [explain.known(view), explain.likely(evaluation), *explain.count(view), *plan(evaluation)]
        talk += [(deal, sentence) for sentence in (*(speech.sentence() for speech in speeches), *others)]
    return talk


def test_all_that_is_said_with_no_hedge_is_true_of_the_real_deal():
    found = set()
    for deal, sentence in all_that_is_said():
        you = deal.record.to_play
        found |= check_text(said(sentence, you), Truth(deal, you))
    assert len(set(FACTS) - found) <= 4

    # Here too, so that the positions are worked out once.
    texts = [said(sentence) for _, sentence in all_that_is_said()]
    assert [text for text in texts if re.search(r"\d\.\d|even better|hard to", text)] == []
    made = [each for _, sentence in all_that_is_said() for each in sentence.values(Made)]
    assert len(made) > 1500
    assert [each for each in made if each.chance < each.claim.least] == []
    hints = [len(text.split()) for text in texts if re.match("(Lead|Play) the", text)]
    assert sum(words <= 45 for words in hints) >= 0.95 * len(hints)


def test_the_reader_catches_a_false_statement():
    deal = random_deal(1, 8)
    with pytest.raises(AssertionError):
        check_text("12 trumps are still out, and 3 trumps are still out.", Truth(deal, deal.record.to_play))


def test_remarks_on_the_others_cards_are_true_and_every_card_has_a_usual_reason():
    checked = 0
    for deal in positions(15):
        player, chosen = deal.record.to_play, deal.view().legal[0]
        for you in set(SEATS) - {player}:
            text, after = said(remark(deal.view(you), chosen), you), Truth(deal.play(chosen), you)
            claims = [
                *(not after.holds(player, after.value("S", suit)) for suit in re.findall(r"has no (\w+)s", text)),
                *(not after.above(card(code)) for code in re.findall(f"Your ({CARD}) is now the best", text)),
                *(not after.outs(deal.record.trump) for _ in re.findall("No more trumps", text)),
            ]
            assert all(claims), text
            assert len(why_played(deal.view(you), chosen).split()) > 1 or len(deal.view().hand) == 1
            checked += len(claims)
    assert checked > 200
