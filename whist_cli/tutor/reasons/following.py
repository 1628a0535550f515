"""What a card of the suit led is for. The reasons that say most come first."""

from collections.abc import Iterator

from whist_cli.engine.advisor import book_card
from whist_cli.rules.cards import JACK, Suit, in_order
from whist_cli.rules.seats import FOURTH, SECOND, THIRD
from whist_cli.rules.signals import calls
from whist_cli.tutor import facts
from whist_cli.tutor.reasons.reason import Case, Kind, Reason, found, this_trick
from whist_cli.tutor.tips import REMEMBER_HIGH_CARDS, SECOND_HAND_LOW, THIRD_HAND_HIGH
from whist_cli.words.sentence import BLANK, Sentence, say


def purposes(case: Case) -> Iterator[Reason]:
    if case.beats:
        return found(
            case,
            _call,
            _overtake,
            _enough,
            _second_high,
            _third_high,
            _finesse,
            _cover,
            _unblock,
            _lowest,
            _lowest_wins,
        )
    return found(case, _call, _unblock, _leave_to_partner, _cannot_win, _lowest)


def _keeps(case: Case) -> Sentence:
    return say(", and keeps your {} for another trick", case.kept) if case.kept else BLANK


def _call(case: Case) -> Reason | None:
    view = case.view
    if not view.terms.signals:
        return None
    call = calls(view.record.play(case.card)).get(view.seat)
    if call and call.low.card == case.card:
        text = say(
            "After the {}, the lower {} completes a call for trumps. It asks partner to lead one.",
            call.high.card,
            case.card,
        )
        return Reason(Kind.SIGNAL, text)
    if case.card == case.evaluation.book_card and book_card(view)[1] == "call-for-trumps":
        template = "You hold {:trump}, and want them led. The {} now and the {} next time is a call for trumps."
        return Reason(Kind.SIGNAL, say(template, len(view.holding(view.trump)), case.card, case.held[-1]))
    return None


def _unblock(case: Case) -> Reason | None:
    view, partner = case.view, case.view.seat.partner
    lower_out = tuple(card for card in view.out(case.suit) if card < case.card)
    if case.is_low or not lower_out or case.holds(partner, view.out(case.suit)) < 0.5:
        return None
    theirs_too = any(view.may_hold(seat, case.suit) for seat in view.opponents)
    template = "Kept, the {} could win a later round and cut partner off from the {}. Playing it now unblocks them."
    return Reason(
        Kind.UNBLOCK,
        say(template, case.card, case.suit),
        lambda forecast: forecast.suit_tricks[partner, case.suit],
        needs_proof=theirs_too or case.beats,
    )


def _overtake(case: Case) -> Reason | None:
    view = case.view
    if not view.overtakes_partner(case.card) or case.is_low:
        return None
    winners = [card for card in facts.plain_masters(view) if card != case.card]
    suits = {card.suit for card in winners} or {view.trump}
    aim = say("to play your {}", tuple(winners[:2])) if winners else say("to draw trumps")
    if not winners and not view.holding(view.trump):
        return None
    text = say("Partner's {} is winning, but the {} takes the lead, which you need {}.", case.best, case.card, aim)
    return Reason(Kind.ENTRY, text, case.wins_with(*suits), needs_proof=True)


def _enough(case: Case) -> Reason | None:
    """The cheapest winner, when no opponent can beat it in the suit."""
    view, card = case.view, case.card
    cheapest = view.equals([each for each in case.held if view.beats_trick(each)][-1])
    if card not in cheapest or view.partner_winning:
        return None
    if view.place == FOURTH:
        if case.is_top:
            return Reason(
                Kind.WIN_TRICK,
                say("You play last, so the {} takes the trick from their {}.", card, case.best),
                this_trick,
            )
        text = say(
            "The {} is just enough to beat the {}, and keeps your {} for another trick.", card, case.best, case.held[0]
        )
        return Reason(Kind.WIN_TRICK, text, case.wins_with(case.suit))
    left = view.seat.left
    if not view.shown_out(left, case.suit) and view.out(case.suit):
        return None
    clue = (
        facts.showed_out(view, left, case.suit) if view.shown_out(left, case.suit) else facts.still_out(view, case.suit)
    )
    unless = say(" unless {} ruffs", left) if facts.may_ruff(view, left, case.suit) else BLANK
    text = say("{}, so the {} is enough to win{}{}.", clue, card, unless, _keeps(case))
    return Reason(Kind.WIN_TRICK, text, case.our_tricks(case.suit))


def _second_high(case: Case) -> Reason | None:
    view, card, led = case.view, case.card, case.best
    if view.place != SECOND or not case.is_top or (case.is_low and case.higher):
        return None
    aim = case.our_tricks(case.suit)
    if not case.higher:
        if len(view.higher_out(led)) <= 1 or led.rank >= JACK:
            text = say("Their {} is a high card, just what your {} was waiting to capture.", led, card)
        elif len(case.equals) > 1:
            text = say("Your {} are both masters, so you can win with one and still have the other.", case.equals[-2:])
        elif not case.is_trump and facts.they_may_have_trumps(view) and len(view.out(case.suit)) <= 8:
            text = say(
                "Your {} is {}. {}, so take it now, before someone can ruff.",
                card,
                facts.mastery(view, card),
                facts.only_out(view, case.suit),
            )
        else:
            text = say(
                "Your {} is {}. It can take this trick and the lead, and a low card could lose both.",
                card,
                facts.mastery(view, card),
            )
        return Reason(Kind.CASH, text, aim)
    if len(case.equals) > 1 and len(case.higher) <= 2:
        other = next(each for each in case.equals if each != card)
        template = (
            "Your {} are equal, so you can spare one. The {} wins or drives out the {:or}, which moves your {} up."
        )
        return Reason(Kind.DRIVE_OUT, say(template, in_order((card, other)), card, case.higher, other), aim)
    return None


def _third_high(case: Case) -> Reason | None:
    view, card, left = case.view, case.card, case.view.seat.left
    if view.place != THIRD or not case.is_top or view.overtakes_partner(card):
        return None
    threats = facts.threats(view, card)
    below = [each for each in facts.threats(view, case.best) if each < card]
    if view.partner_winning and not below:
        return None
    if not threats:
        lower = next((each for each in case.held if each not in case.equals and view.beats_trick(each)), None)
        if lower and (missing := facts.threats(view, lower)):
            risk = say("; the {} could lose to the {}", lower, missing[0])
        else:
            risk = (
                say("; partner's {} could lose to the {}", case.best, below[0])
                if view.partner_winning
                else say(", and it takes their {}", case.best)
            )
        safe = (
            say("{} has no {:one} that beats your {}", left, case.suit, card)
            if case.higher
            else say("Your {} is {}", card, facts.mastery(view, card))
        )
        text = say("{}{}.", safe, risk)
    elif len(threats) <= 3:
        text = say(
            "The {} wins, or else makes {} spend the {:or}, which moves your side's other {} up.",
            card,
            left,
            threats,
            case.suit,
        )
        if not case.is_trump and len(view.out(case.suit)) <= 5 and view.may_hold(left, view.trump):
            text = say("To beat the {}, {} must spend the {:or}, or a trump.", card, left, threats)
    else:
        text = say("The {} is the most you can do to make {} spend a high card on this trick.", card, left)
    if card != case.held[0]:
        text += say("It is as good as your {}.", case.held[0])
    return Reason(Kind.DRIVE_OUT if threats else Kind.WIN_TRICK, text, this_trick, THIRD_HAND_HIGH)


def _finesse(case: Case) -> Reason | None:
    view, card, top, left = case.view, case.card, case.held[0], case.view.seat.left
    between = tuple(each for each in case.higher if each < top)
    if view.place == FOURTH or case.is_top or not 0 < len(between) <= 2 or len(case.higher) > 2:
        return None
    aim = case.later_wins(case.suit)
    if not set(between) & set(facts.threats(view, card)):
        clue = (
            say("The {} was turned up, so {} has not got it.", between[0], left)
            if between == (view.record.turn_up,)
            else say("{} cannot hold the {:or}.", left, between)
        )
        return Reason(
            Kind.FINESSE,
            clue + say("That makes the {} as good as your {}, which is kept for another trick.", card, top),
            aim,
        )
    if case.evaluation.exact and not case.holds(left, between):
        return Reason(
            Kind.FINESSE,
            say("{} has not got the {:or}, so the {} is enough, and your {} is kept.", left, between, card, top),
            aim,
        )
    template = "The {} is a finesse: it hopes that {} has not got the {:or}, and keeps your {} for another trick."
    return Reason(
        Kind.FINESSE,
        say(template, card, left, between, top) + case.wins_it(),
        aim,
        needs_proof=case.trick.ours < 0.4 or (case.is_low and view.place == SECOND),
    )


def _cover(case: Case) -> Reason | None:
    view, card, left = case.view, case.card, case.view.seat.left
    threats = facts.threats(view, card)
    if view.place == FOURTH or view.partner_winning or not threats or (case.is_low and view.place == SECOND):
        return None
    price = say("the {:or}", threats) if len(threats) <= 2 else say("a higher card")
    verb = "covers" if case.best.rank >= 10 else "beats"
    text = say("The {} {} their {}. Now {} must spend {} to win the trick.", card, verb, case.best, left, price)
    in_suit = case.our_tricks(case.suit)
    return Reason(Kind.COVER, text, lambda forecast: in_suit(forecast) + this_trick(forecast) / 2)


def _leave_to_partner(case: Case) -> Reason | None:
    view, best = case.view, case.best
    if not view.partner_winning or not case.is_low:
        return None
    tip = None
    if view.place == FOURTH:
        clue = say("Partner's {} has won the trick.", best)
    elif not facts.threats(view, best):
        clue = say("Partner's {} is winning, and {} has no higher {:one}.", best, view.seat.left, best.suit)
        if not view.higher_out(best):
            clue = say("Partner's {} is {}, and needs no help.", best, facts.mastery(view, best))
        tip = REMEMBER_HIGH_CARDS if facts.is_promoted(view, best) else None
    elif not view.beats_trick(case.held[0]) or facts.threats(view, best) == facts.threats(view, case.held[0]):
        clue = say("Partner's {} is winning, and is as good as any {:one} of yours.", best, best.suit)
    else:
        clue = say("Partner's {} is winning, and may hold the trick without your help.", best)
    return Reason(Kind.KEEP_HIGH_CARD, clue + _saves(case), case.later_wins(case.suit), tip if case.kept else None)


def _saves(case: Case) -> Sentence:
    view, card, top = case.view, case.card, case.held[0]
    if case.is_top:
        return BLANK
    if not view.higher_out(top) and any(each.suit is case.suit and each > top for each in view.trick.cards):
        return say("The {} keeps your {}, which will be the master once this trick is over.", card, top)
    if case.kept and not facts.ruffers(view, case.suit):
        return say("The {} keeps your {} for a trick that it can win.", card, top)
    if len(view.higher_out(top)) > 3 or facts.ruffers(view, case.suit):
        return BLANK
    return say("The {} keeps your {}, in case that wins a late round.", card, top)


def _cannot_win(case: Case) -> Reason | None:
    view = case.view
    if not case.is_low or view.partner_winning or view.beats_trick(case.held[0]):
        return None
    if case.best.suit is case.suit:
        clue = say("None of your {} beats the {}, so a higher one would be wasted.", case.suit, case.best)
    else:
        clue = say("The trick has been ruffed with the {}, so a higher {:one} would be wasted.", case.best, case.suit)
    kind = Kind.KEEP_HIGH_CARD if case.kept else Kind.THROW_LOSER
    return Reason(
        kind, clue + _saves(case), case.wins_with(case.suit), SECOND_HAND_LOW if view.place == SECOND else None
    )


def _lowest(case: Case) -> Reason | None:
    """We could have played higher, and beaten the trick so far."""
    view, card, top = case.view, case.card, case.held[0]
    if not case.is_low or case.is_top or view.partner_winning or not view.beats_trick(top):
        return None
    aim, threats = case.later_wins(case.suit), facts.threats(view, top)
    if view.place != SECOND:
        text = say(
            "The {} lets them have this trick, and holds up your {} for a round when it will do more.", card, top
        )
        return None if case.beats else Reason(Kind.HOLD_UP, text, case.wins_with(*Suit), needs_proof=True)
    partner = view.seat.partner
    last = say("Partner plays last, and may still win this trick.") if case.trick.won_by[partner] >= 0.15 else BLANK
    if pair := facts.tenace(view, case.suit):
        text = say("The {} keeps your {} together, ready to capture the {}.", card, pair, view.higher_out(pair[1]))
        return Reason(Kind.KEEP_TENACE, text + last, aim, SECOND_HAND_LOW) if card not in pair else None
    if not threats:
        text = say(
            "Your {} would capture only the {} now. The {} keeps it for a bigger catch.",
            top,
            case.best,
            card,
        )
        return Reason(Kind.HOLD_UP, text + last, aim, SECOND_HAND_LOW)
    if len(threats) <= 2:
        text = say("Played now, your {} could fall to the {:or}. The {} keeps it for later.", top, threats, card)
    else:
        text = say(
            "Your {} would hardly stop {}, who plays after you, so spend only the {}.", top, view.seat.left, card
        )
    return Reason(Kind.KEEP_HIGH_CARD, text + last, aim, SECOND_HAND_LOW)


def _lowest_wins(case: Case) -> Reason | None:
    if not case.is_low or case.is_top:
        return None
    template = "Even your lowest {:one} beats the {}. The {} keeps your {} for another trick."
    return Reason(
        Kind.KEEP_HIGH_CARD, say(template, case.suit, case.best, case.card, case.held[0]), case.later_wins(case.suit)
    )
