"""What a lead is for. The reasons that say most come first."""

from collections.abc import Iterator

from whist_cli.engine.evaluation import Forecast
from whist_cli.rules.cards import TEN, Suit
from whist_cli.rules.signals import calls
from whist_cli.rules.stakes import sure_trumps
from whist_cli.rules.view import View
from whist_cli.tutor import facts
from whist_cli.tutor.findings import follows
from whist_cli.tutor.reasons.reason import LIKELY, Case, Kind, Reason, found
from whist_cli.tutor.tips import LEAD_STRONG_SUIT, PARTNERS_SUIT, REMEMBER_HIGH_CARDS, REMEMBER_TRUMPS, Tip
from whist_cli.words.sentence import BLANK, Sentence, say


def purposes(case: Case) -> Iterator[Reason]:
    if case.is_trump:
        yield from found(case, _answer_call, _lead_to_turn_up, _top_trump, _drive_out, _draw_trumps)
    else:
        yield from found(case, _cash, _give_ruff, _drive_out, _partners_suit, _own_suit, _prepare_ruff, _force)
        yield from found(case, _partners_entry)
    yield from found(case, _keep_tenace, _avoid_ruff, _least_harm)


def _is_master(case: Case) -> Sentence:
    view, card = case.view, case.card
    if facts.is_promoted(view, card) and len(facts.fallen_above(view, card)) <= 3:
        return facts.now_master(view, card)
    return say("Your {} is {}.", card, facts.mastery(view, card))


def _remembered(case: Case) -> Tip | None:
    return REMEMBER_HIGH_CARDS if 0 < len(facts.fallen_above(case.view, case.card)) <= 3 else None


def _which_card(case: Case) -> Sentence:
    view, held = case.view, case.held
    if view.terms.signals and len(held) >= 4 and case.card == held[3] and not facts.played(view, case.suit):
        return say("The {} is your fourth best, which shows partner three higher.", case.card)
    if case.kept:
        return say("Leading low keeps your {} for later.", case.kept) if case.card.rank < TEN else BLANK
    return BLANK


# Trumps


def _to_protect(view: View) -> Sentence:
    """What drawing trumps is for."""
    partners = [suit for suit in facts.opened_by(view, view.seat.partner) if suit is not view.trump]
    ours = [suit for suit in Suit if suit in partners or (suit is not view.trump and view.holding(suit))]
    for suit in ours:
        if view.out(suit) and (ruffers := facts.ruffers(view, suit)):
            return say("that {} could use to ruff {}", ruffers[0], suit)
    if masters := facts.plain_masters(view):
        return say("that could ruff your {:or}", masters[:2])
    if long := [suit for suit in ours if len(view.holding(suit)) >= 4]:
        return say("that could ruff your long {}", long[0])
    return say("that could ruff partner's {}", partners[0] if partners else "winners")


def _answer_call(case: Case) -> Reason | None:
    view = case.view
    call = calls(view.record).get(view.seat.partner) if view.terms.signals else None
    if not call or view.trump in facts.opened_by(view, view.seat) or not facts.they_may_have_trumps(view):
        return None
    template = "Partner has called for trumps, by playing the {} and then the {}. The {} answers the call."
    return Reason(Kind.SIGNAL, say(template, call.high.card, call.low.card, case.card))


def _lead_to_turn_up(case: Case) -> Reason | None:
    view, turn_up = case.view, facts.partners_turn_up(case.view)
    if not turn_up or turn_up != facts.master_of(view, view.trump) or not facts.they_may_have_trumps(view):
        return None
    text = say("Partner holds the {}, the turn-up, and can win the {} with it.", turn_up, case.card)
    if case.kept:
        text += say("Your {} is kept for another trick.", case.kept)
    return Reason(Kind.ENTRY, text, case.our_tricks(view.trump), needs_proof=not case.kept)


def _top_trump(case: Case) -> Reason | None:
    view, card, out = case.view, case.card, case.view.out(case.suit)
    if not facts.they_may_have_trumps(view):
        return Reason(Kind.CASH, say("{}, so the {} is sure to win for your side.", facts.no_enemy_trumps(view), card))
    if case.higher:
        return None
    if len(case.held) == len(view.hand):
        text = _is_master(case) + say("It takes a trick, and may bring down a trump that beats your others.")
        return Reason(
            Kind.CASH, text if view.higher_out(case.held[-1]) else _is_master(case), case.wins_with(case.suit)
        )
    if len(out) == 1:
        text = say("The {} draws the last trump, the {}, the only one {}.", card, out, _to_protect(view))
        return Reason(Kind.DRAW_TRUMPS, text, case.fewer_ruffs(), REMEMBER_TRUMPS)
    text = _is_master(case) + say("It keeps the lead while it draws trumps {}.", _to_protect(view))
    return Reason(Kind.DRAW_TRUMPS, text, case.fewer_ruffs(), _remembered(case))


def _draw_trumps(case: Case) -> Reason | None:
    view = case.view
    mine, out = len(case.held), len(view.out(case.suit))
    if not facts.they_may_have_trumps(view) or mine == len(view.hand):
        return None
    draws = say("The {} draws trumps {}.", case.card, _to_protect(view))
    trick = facts.opened_by(view, view.seat.partner).get(view.trump)
    if trick and view.may_hold(view.seat.partner, view.trump):
        text = say("Partner led trumps at trick {}.", trick) + draws
        return Reason(Kind.DRAW_TRUMPS, text, case.fewer_ruffs(), PARTNERS_SUIT)
    if mine >= 5 or (mine > 1 and mine * 2 >= out):
        count = say("You hold {:trump}, and the other three players have {} between them.", mine, out)
        return Reason(Kind.DRAW_TRUMPS, count + draws, case.fewer_ruffs())
    return Reason(Kind.DRAW_TRUMPS, draws, case.fewer_ruffs(), needs_proof=True)


# Plain suits


def _cash(case: Case) -> Reason | None:
    view = case.view
    if case.higher:
        return None
    aim = case.wins_with(case.suit)
    if not facts.they_may_have_trumps(view):
        why = "no trumps are out" if not view.out(view.trump) else "neither opponent has a trump"
        return Reason(Kind.CASH, _is_master(case) + say("It is a sure trick, for {}.", why), aim, REMEMBER_TRUMPS)
    if facts.ruffers(view, case.suit) or case.trick.ours < 0.5:
        return None
    if case.evaluation.exact:
        return Reason(Kind.CASH, _is_master(case) + say("Take the trick while you can."), aim)
    if len(case.equals) > 1 and len(case.held) >= 4 and not facts.played(view, case.suit):
        text = say(
            "Your {} are masters. Leading them wins tricks while the others still have {}, and sets up the rest.",
            case.equals[:3],
            case.suit,
        )
        return Reason(Kind.CASH, text, case.our_tricks(case.suit), LEAD_STRONG_SUIT)
    out = len(view.out(case.suit))
    if out > 8:
        why_now = say("Led now, it is unlikely to be ruffed, and it keeps the lead.")
    elif out >= 7 and len(case.held) >= 5:
        why_now = say(
            "You hold {}, so the others will soon run short. Take it now, before someone can ruff.",
            facts.so_many(len(case.held), case.suit),
        )
    elif out >= 3:
        why_now = say("{}, so take it now, before someone can ruff.", facts.only_out(view, case.suit))
    else:
        why_now = say("It risks a ruff, but if you wait, you may never get to lead it.")
    return Reason(Kind.CASH, _is_master(case) + why_now, aim, _remembered(case))


def _give_ruff(case: Case) -> Reason | None:
    view, partner = case.view, case.view.seat.partner
    chance = case.trick.ruffed_by[partner]
    if not case.higher and not facts.ruffers(view, case.suit):
        return None  # partner would be ruffing our own winner
    if chance < (0.35 if view.shown_out(partner, case.suit) else 0.45):
        return None
    if view.shown_out(partner, case.suit):
        clue = say("{}.", facts.showed_out(view, partner, case.suit))
    elif case.evaluation.exact or not view.out(case.suit):
        clue = say("Partner has no {}.", case.suit)
    else:
        clue = say("{}, and partner may well have none.", facts.only_out(view, case.suit))
    text = clue + say("Partner ruffs the {} and wins{}.", case.card, case.often(chance))
    return Reason(Kind.GIVE_RUFF, text, case.ruffs(partner))


def _drive_out(case: Case) -> Reason | None:
    view, run, higher = case.view, case.equals, case.higher
    if (
        not case.is_top
        and len(run) > 1
        and len(higher) == 1
        and not view.higher_out(case.held[0])
        and not facts.ruffers(view, case.suit)
    ):
        masters = tuple(card for card in case.held if card >= run[-1] and card != case.card)[:3]
        text = say(
            "The {} wins or drives out the {}. Once that has gone, your {} are all masters.", case.card, higher, masters
        )
        return Reason(Kind.DRIVE_OUT, text, case.our_tricks(case.suit))
    if not case.is_top or len(run) < 2 or not 0 < len(higher) <= 2 or facts.ruffers(view, case.suit):
        return None
    if not facts.threats(view, case.card):
        return None
    others = tuple(card for card in run if card != case.card)
    if len(run) > len(higher):
        text = say(
            "Your {} are equal, so the {} can {}drive out the {} and make your {} the master.",
            run[:3],
            case.card,
            "help to " if higher[1:] else "",
            higher,
            others[len(higher) - 1],
        )
    else:
        text = say(
            "Your {} are equal, so it takes the {:or} to beat the {}. That moves your {} up.",
            run,
            higher,
            case.card,
            others,
        )
    tip = next((tip for tip in (PARTNERS_SUIT, LEAD_STRONG_SUIT) if follows(tip, view, case.card)), None)
    return Reason(Kind.DRIVE_OUT, text, case.our_tricks(case.suit), tip)


def _partners_suit(case: Case) -> Reason | None:
    view, partner = case.view, case.view.seat.partner
    trick = facts.opened_by(view, partner).get(case.suit)
    if not trick or facts.ruffers(view, case.suit) or case.holds(partner, view.out(case.suit)) < LIKELY:
        return None
    text = say(
        "Partner chose {} at trick {}, and each round brings partner's other {} nearer to winning.",
        case.suit,
        trick,
        case.suit,
    )
    if len(case.held) == 2 and case.card == case.held[0] and len(case.equals) == 1:
        text += say("The {} goes first, so that it cannot get in partner's way later.", case.card)
    return Reason(Kind.SET_UP, text + _which_card(case), case.our_tricks(case.suit), PARTNERS_SUIT)


def _own_suit(case: Case) -> Reason | None:
    view, held, out = case.view, case.held, case.view.out(case.suit)
    long = len(held) >= 4 or (
        len(held) >= 2 and len(held) * 2 > len(out) and case.suit in facts.opened_by(view, view.seat)
    )
    if not long or not case.higher or facts.ruffers(view, case.suit):
        return None
    template = "You hold {}, and the others have {}. Each round uses up theirs, so your last ones may win."
    text = say(template, facts.so_many(len(held), case.suit), len(out)) + _which_card(case)
    tip = LEAD_STRONG_SUIT if follows(LEAD_STRONG_SUIT, view, case.card) else None
    return Reason(Kind.SET_UP, text, case.our_tricks(case.suit), tip)


def _prepare_ruff(case: Case) -> Reason | None:
    view, held = case.view, case.held
    trumps = view.holding(view.trump)
    spare = len(trumps) > len(sure_trumps(view, trumps))
    if (
        not case.higher
        or len(held) > 2
        or not spare
        or len(view.out(case.suit)) < 2 + len(held)
        or facts.ruffers(view, case.suit)
    ):
        return None
    if len(held) == 1:
        short = say("The {} is your only {:one}. Once it has gone", case.card, case.suit)
    else:
        short = say("You hold only two {}. Once both have gone", case.suit)
    text = say("{}, you can ruff {} with your {}, which might not win otherwise.", short, case.suit, trumps[-1])
    return Reason(Kind.PREPARE_RUFF, text, case.ruffs(view.seat))


def _force(case: Case) -> Reason | None:
    view, card = case.view, case.card
    if case.higher or not facts.they_may_have_trumps(view):
        return None
    ruffers = [seat for seat in facts.ruffers(view, case.suit) if view.shown_out(seat, case.suit)]
    clue = say("{}.", facts.showed_out(view, ruffers[0], case.suit)) if ruffers else BLANK
    text = _is_master(case) + clue + say("Either the {} wins, or it forces them to use up a trump.", card)
    trumps, suit = case.our_tricks(view.trump), case.our_tricks(case.suit)
    return Reason(Kind.FORCE, text, lambda forecast: trumps(forecast) + suit(forecast))


def _partners_entry(case: Case) -> Reason | None:
    view, partner, card = case.view, case.view.seat.partner, case.card
    if not case.higher:
        return None

    def partners_tricks(forecast: Forecast) -> float:
        return sum(forecast.suit_tricks[partner, suit] for suit in Suit)

    master = facts.master_of(view, case.suit)
    if master in case.higher and (chance := case.holds(partner, case.higher[:1])) >= LIKELY:
        holds = (
            "holds" if chance == 1 and (case.evaluation.exact or len(view.owners(master)) == 1) else "probably holds"
        )
        text = say("Partner {} the {}, so the {} is a way to give partner the lead.", holds, master, card)
        return Reason(Kind.ENTRY, text, partners_tricks)
    next_best = view.out(case.suit)[1:2]
    if case.is_top and len(case.higher) == 1 and case.holds(partner, next_best) >= 0.4:
        template = "The {} drives out the {}. Then the {} is the master, and {} an entry to partner's winners."
        text = say(template, card, case.higher, next_best, "it is" if case.evaluation.exact else "may be")
        return Reason(Kind.ENTRY, text, partners_tricks, needs_proof=True)
    return None


# With nothing to gain from the suit led


def _keep_tenace(case: Case) -> Reason | None:
    view = case.view
    if not case.higher or (case.is_top and len(case.higher) == 1):
        return None
    for suit in (suit for suit in Suit if suit is not case.suit and view.holding(suit)):
        top, between = view.holding(suit)[0], view.higher_out(view.holding(suit)[0])
        if pair := facts.tenace(view, suit):
            template = "The {} gives up the lead. If they lead {} to you, your {} can both win, in spite of the {}."
            text = say(template, case.card, suit, pair, view.higher_out(pair[1]))
            return Reason(Kind.KEEP_TENACE, text, case.wins_with(suit))
        if len(between) == 1 and len(view.holding(suit)) > 1 and len(view.equals(top)) == 1:
            template = "The {} gives up the lead. With the {} out, your {} does better if someone else leads {}."
            return Reason(Kind.GIVE_UP_LEAD, say(template, case.card, between, top, suit), case.wins_with(suit))
    return None


def _avoid_ruff(case: Case) -> Reason | None:
    view = case.view
    if facts.ruffers(view, case.suit):
        return None
    for suit in (suit for suit in Suit if view.holding(suit) and view.out(suit)):
        if ruffers := facts.ruffers(view, suit):
            text = say(
                "{}, and may ruff one. The {} keeps away from that.",
                facts.showed_out(view, ruffers[0], suit),
                case.card,
            )
            return Reason(Kind.AVOID_RUFF, text, case.fewer_ruffs(), REMEMBER_TRUMPS)
    return None


def _least_harm(case: Case) -> Reason | None:
    view, card = case.view, case.card
    if not case.higher:
        return None
    if case.kept:
        if view.higher_out(case.kept):
            text = say(
                "Your {} could fall to the {:or}, so keep it back, and let the {} use up one of their cards instead.",
                case.kept,
                view.higher_out(case.kept),
                card,
            )
        else:
            text = say("The {} lets partner try for this trick, and keeps your {} for the next round.", card, case.kept)
        return Reason(Kind.KEEP_HIGH_CARD, text, case.our_tricks(case.suit))
    trumps = view.holding(view.trump)
    if case.is_top and len(case.higher) == 1 and facts.threats(view, card):
        text = say(
            "Only the {} beats your {} in {}, so they cannot beat it without spending that.",
            case.higher,
            card,
            case.suit,
        )
        return Reason(Kind.DRIVE_OUT, text, case.our_tricks(case.suit))
    if trumps and not case.is_trump:
        text = say(
            "Leading the {} holds back your {}, to ruff with or to win a later trick.",
            card,
            trumps[0] if len(trumps) == 1 else "trumps",
        )
        return Reason(Kind.KEEP_TRUMPS, text, case.wins_with(view.trump))
    text = say("The {} is unlikely to win, now or later. Leading it lets partner try for the trick.", card)
    return Reason(Kind.GIVE_UP_LEAD, text) if len(case.higher) > 1 else None
