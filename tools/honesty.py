"""Whether "probably" and "7 times in 10" come true about that often.

    python tools/honesty.py 60      # hands; about four minutes

The tutor's sentences are read back as text, and each is settled by the real deal, played on as in a game: partner and
the learner by the hint, and the opponents at club level.
"""

import argparse
import random
import re
from collections import defaultdict

from whist_cli.coach.bots import bot_card
from whist_cli.coach.settings import Level
from whist_cli.engine.advisor import Advisor
from whist_cli.game.deal import Deal
from whist_cli.rules.cards import Suit
from whist_cli.rules.notation import parse_card
from whist_cli.rules.seats import SEATS, Seat
from whist_cli.tutor import explain, wording
from whist_cli.tutor.remarks import remark
from whist_cli.tutor.verdict import judge
from whist_cli.tutor.whereabouts import who_has
from whist_cli.words.render import Renderer, Voice

CARD = r"([♠♥♦♣](?:10|[2-9JQKA]))"
SEAT = r"([Pp]artner|Player \d)"
ODDS = r"(almost never|almost always|\d times? in 10)"


class Hand:
    def __init__(self, advisor, you):
        self.advisor, self.you, self.text = advisor, you, Renderer(voice=Voice(you)).line

    def seat(self, name):
        return self.you.partner if name.lower() == "partner" else Seat(int(name[-1]))

    def next_card(self, deal):
        view = deal.view()
        return bot_card(self.advisor, Level.EXPERT if view.seat.team is self.you.team else Level.CLUB, view)

    def winners(self, deal, card, whole=False):
        """Who wins this trick after the card, and with what; or every trick to the end."""
        done, deal = len(deal.record.finished), deal.play(card)
        while not deal.record.over and (whole or deal.record.trick.cards):
            deal = deal.play(self.next_card(deal))
        return [trick.best(deal.record.trump) for trick in deal.record.tricks[done:]]

    def about_hands(self, deal, evaluation, chooser):
        view = evaluation.view
        for name, word, code, suit, odds in re.findall(
            rf"{SEAT} ((?:very )?probably) (?:holds the {CARD}|has no (\w+))(?: \({ODDS})?",
            self.text(explain.likely(evaluation) + wording.hint(evaluation).sentence()),
        ):
            held = deal.held(self.seat(name))
            true = parse_card(code) in held if code else not any(card.suit.word == suit for card in held)
            yield from (("where cards are", said, true) for said in (word, odds) if said)
        card = chooser.choice([out[0] for suit in Suit if (out := view.out(suit))])
        answer = self.text(who_has(view, card, lambda: evaluation.evidence))
        for word, name, odds in re.findall(rf"(Probably|Perhaps) {SEAT} \({ODDS}", answer):
            yield from (("where cards are", said, card in deal.held(self.seat(name))) for said in (word.lower(), odds))

    def about_play(self, deal, evaluation, card):
        text, ours = self.text(wording.comment(judge(evaluation, card)).sentence()), self.you.team
        own, _, better = text.partition("was better.")
        for part, played in ((own, card), (better, evaluation.hint)):
            for odds in re.findall(rf"(?:Your side wins the trick|partner wins this trick) {ODDS}", part):
                yield "this trick", odds, self.winners(deal, played)[0][0].team is ours
        for code, odds in re.findall(rf"The {CARD} is ruffed {ODDS}", text):
            winner, best = self.winners(deal, card)[0]
            yield "this trick", odds, winner.team is not ours and best.suit is not parse_card(code).suit
        for code, odds in re.findall(rf"Partner ruffs the {CARD} and wins {ODDS}", text):
            winner, best = self.winners(deal, parse_card(code))[0]
            yield "this trick", odds, winner is self.you.partner and best.suit is deal.record.trump
        for odds in re.findall(rf"Kept, it wins (?:a|another) trick {ODDS}", text):
            yield "later tricks", odds, (self.you, card) in self.winners(deal, evaluation.hint, whole=True)

    def claims(self, deal, chooser):
        while not deal.record.over:
            view, card = deal.view(), self.next_card(deal)
            if view.seat is not self.you:
                if "probably" in self.text(remark(deal.view(self.you), card)):
                    yield "a first lead", "probably", len(view.holding(card.suit)) >= 4
            elif len(view.choices) > 1:
                evaluation = self.advisor.evaluate(view)
                yield from self.about_hands(deal, evaluation, chooser)
                errors = [each.card for each in evaluation.options if judge(evaluation, each.card).verdict.is_error]
                for tried in (card, *chooser.sample(errors, min(2, len(errors)))):
                    yield from self.about_play(deal, evaluation, tried)
            deal = deal.play(card)


def tenths(odds):
    return 0 if odds == "almost never" else 10 if odds == "almost always" else int(odds[0])


def settled(advisor, hands):
    """For each topic and wording, the chance stated and whether it came true, claim by claim."""
    results = defaultdict(list)
    for seed in range(hands):
        deal = Deal.from_seed(SEATS[seed % 4], "honesty", seed)
        for topic, said, true in Hand(advisor, Seat.NORTH).claims(deal, random.Random(seed)):
            if said in ("perhaps", "probably", "very probably"):
                results[topic, said].append((None, true))
            else:
                band = "0 to 3" if tenths(said) <= 3 else "4 to 6" if tenths(said) <= 6 else "7 to 10"
                results[topic, f"{band} in 10"].append((tenths(said) / 10, true))
    return results


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("hands", type=int)
    for (topic, said), claims in sorted(settled(Advisor(), parser.parse_args().hands).items()):
        stated, true = zip(*claims, strict=True)
        mean = "" if None in stated else f", stated {sum(stated) / len(claims):.0%}"
        print(f"{topic}, {said}: {len(claims)} claims{mean}, true {sum(true) / len(claims):.0%}")
