"""What a ruff or a discard is for. The reasons that say most come first."""

from collections.abc import Iterator

from whist_cli.rules.cards import Cards, Suit
from whist_cli.rules.seats import FOURTH
from whist_cli.rules.stakes import sure_trumps
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.reasons.reason import Case, Kind, Reason, found, this_trick
from whist_cli.tutor.tips import REMEMBER_HIGH_CARDS, REMEMBER_TRUMPS
from whist_cli.words.sentence import BLANK, Sentence, say


def purposes(case: Case) -> Iterator[Reason]:
    if case.is_trump:
        yield from found(case, _shed_trump, _ruff_high, _ruff, _only_trumps)
        return
    declined = _declines_to_ruff(case)
    for reason in _discards(case):
        yield reason._replace(text=declined.text + reason.text, tip=declined.tip) if declined else reason
    if declined:
        yield declined._replace(text=declined.text + say("Throw the {} instead.", case.card))


def _led(case: Case) -> Suit:
    return case.view.trick.cards[0].suit


def _ruffs(view: View) -> Cards:
    return tuple(trump for trump in view.holding(view.trump) if view.beats_trick(trump))


def _partner_is_safe(case: Case) -> bool:
    view = case.view
    return view.partner_winning and not facts.threats(view, case.best)


def _ruff(case: Case) -> Reason | None:
    view, card, best = case.view, case.card, case.best
    if not case.beats or _ruffs(view)[-1] not in case.equals:
        return None
    if not view.partner_winning:
        verb = "overruffs" if best.suit is view.trump else "ruffs"
        text = say("You have no {}, so the {} can take the trick: it {} their {}.", _led(case), card, verb, best)
        keeps = case.wins_it() if case.is_top else say("Ruffing low keeps your {} for later.", case.held[0])
        return Reason(Kind.RUFF, text + keeps, this_trick)
    if threats := facts.threats(view, best):
        text = say("Partner's {} may lose to the {}, so ruff it with the {}.", best, threats[0], card)
        return Reason(Kind.RUFF, text + case.wins_it(), this_trick)
    if view.place != FOURTH and facts.may_ruff(view, view.seat.left, _led(case)):
        text = say(
            "{}, so {} may ruff partner's {}. The {} makes that cost a higher trump.",
            facts.has_none(view, view.seat.left, _led(case)),
            view.seat.left,
            best,
            card,
        )
        return Reason(Kind.RUFF, text, this_trick, REMEMBER_TRUMPS)
    if (winners := facts.plain_masters(view)) and len(case.held) < len(view.hand):
        text = say(
            "Partner's {} is winning, but the {} takes the lead, which you need to play your {}.",
            best,
            card,
            winners[:2],
        )
        return Reason(Kind.ENTRY, text, case.wins_with(*{each.suit for each in winners}), needs_proof=True)
    return None


def _ruff_high(case: Case) -> Reason | None:
    view, left, led = case.view, case.view.seat.left, _led(case)
    if not case.beats or view.place == FOURTH or (lowest := _ruffs(view)[-1]) in case.equals:
        return None
    over = [each for each in facts.threats(view, lowest) if each < case.card]
    if not over:
        return None
    void = facts.may_ruff(view, left, led)
    clue = facts.has_none(view, left, led) if void else facts.only_out(view, led)
    text = say("{}, so {} may overruff the {} with the {}. The {} stops that.", clue, left, lowest, over[0], case.card)
    return Reason(Kind.RUFF, text, this_trick, needs_proof=not void)


def _shed_trump(case: Case) -> Reason | None:
    """The grand coup, and its relations."""
    view = case.view
    if not view.partner_winning or not case.is_low or len(case.held) in (1, len(view.hand)):
        return None
    ends_on_tenace = len(view.hand) <= 5 and len(case.held) > 2 and facts.tenace(view, case.suit)
    if case.beats and not ends_on_tenace:
        return None
    template = (
        "The {} gets rid of a spare trump. Kept, it would make you ruff later, and lead trumps away from your {}."
    )
    rest = tuple(card for card in case.held if card != case.card)[:2]
    text = say(template, case.card, rest)
    return Reason(
        Kind.KEEP_TENACE, text, lambda forecast: sum(forecast.card_wins[each] for each in rest), needs_proof=True
    )


def _only_trumps(case: Case) -> Reason | None:
    if len(case.held) < len(case.view.hand) or not case.is_low or case.is_top:
        return None
    text = say("You have only trumps left, so spend the {} and keep your {}.", case.card, case.held[0])
    return Reason(Kind.KEEP_TRUMPS, text, case.wins_with(case.suit))


def _declines_to_ruff(case: Case) -> Reason | None:
    view = case.view
    if not (text := _why_not_ruff(case)):
        return None
    remembered = bool(_ruffs(view)) and view.place != FOURTH and _partner_is_safe(case)
    tip = REMEMBER_HIGH_CARDS if remembered and facts.is_promoted(view, case.best) else None
    return Reason(Kind.KEEP_TRUMPS, text, case.later_wins(view.trump), tip)


def _why_not_ruff(case: Case) -> Sentence:
    view, best, trumps = case.view, case.best, case.view.holding(case.view.trump)
    left = view.seat.left
    if trumps and view.partner_winning and view.place == FOURTH:
        return say("Partner's {} has won, so save your trumps.", best)
    if not _ruffs(view):
        return say("No trump of yours beats the {}.", best) if trumps and not view.partner_winning else BLANK
    if _partner_is_safe(case):
        standing = "winning" if view.higher_out(best) else facts.mastery(view, best)
        return say("Partner's {} is {}, so save your trumps.", best, standing)
    if case.trick.ours >= 0.4:
        return say("There is no need to ruff: partner wins this trick{}.", case.often(case.trick.ours))
    if len(sure_trumps(view, trumps)) == len(trumps):
        return say("Your {0} {0:wins|win} later anyway, so use this trick to be rid of a loser.", trumps[:3])
    if view.place != FOURTH and facts.may_ruff(view, left, _led(case)) and facts.threats(view, trumps[0]):
        return say("{} has no {} either, and could overruff you.", left, _led(case))
    return say("A ruff would spend a trump that you need later.")


def _discards(case: Case) -> Iterator[Reason]:
    view, card, held = case.view, case.card, case.held
    others = [suit for suit in Suit if suit not in (case.suit, view.trump) and view.holding(suit)]
    partner = view.seat.partner
    high = not case.is_low or not case.higher
    if high and case.holds(partner, tuple(each for each in view.out(case.suit) if each < card)) >= 0.8:
        text = say(
            "Kept, the {} could win a round of {} and cut partner off. Throwing it unblocks the suit.",
            card,
            case.suit,
        )
        yield Reason(Kind.UNBLOCK, text, lambda forecast: forecast.suit_tricks[partner, case.suit], needs_proof=True)
    if not case.is_low:
        return
    trumps = view.holding(view.trump)
    if (
        len(held) == 1
        and case.higher
        and len(view.out(case.suit)) >= 3
        and len(trumps) > len(sure_trumps(view, trumps))
    ):
        text = say("The {} is your only {:one}, so without it you can ruff that suit too.", card, case.suit)
        yield Reason(Kind.PREPARE_RUFF, text, case.ruffs(view.seat))
    spare = _why_spare(case)
    for suit in others:
        top, length = view.holding(suit)[0], len(view.holding(suit))
        if 0 < len(higher := view.higher_out(top)) == length - 1 <= 2:
            text = say("Your {} needs its {} to outlast the {}.", top, "guard" if length == 2 else "guards", higher)
            yield Reason(Kind.KEEP_GUARD, spare + text, case.wins_with(suit))
    winners = tuple(each for each in facts.plain_masters(view) if each.suit is not case.suit)
    if winners:
        text = say("Hold on to your {0}, which {0:is a master|are masters}.", winners[:2])
        yield Reason(Kind.KEEP_HIGH_CARD, spare + text, case.wins_with(*{each.suit for each in winners}))
    yield Reason(Kind.THROW_LOSER, spare, case.wins_with(*Suit))


def _why_spare(case: Case) -> Sentence:
    view, card, higher = case.view, case.card, case.higher
    if case.kept:
        return say("You can spare the {}, and still keep your {} to win a trick.", card, case.kept)
    if not higher:
        if not view.out(case.suit):
            return say("Nobody else has a {:one} to lead, so the {} wins only if you lead it.", case.suit, card)
        return say("Something must go, and the {} is the winner that you are least likely to need.", card)
    if len(higher) <= 2:
        return say("Something must go, and the {} could fall to the {:or} anyway.", card, higher)
    return say("The {} will hardly win a trick, with {} higher {} out.", card, len(higher), case.suit)
