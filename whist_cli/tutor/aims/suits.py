"""The aims that turn on a suit: to cash it, to set it up, to return it, or to leave it alone."""

from whist_cli.engine.tricks import EVER, NOW, Tricks
from whist_cli.rules.cards import TEN, Card, Cards, Suit
from whist_cli.tutor import facts
from whist_cli.tutor.aims.aim import Aim, against_leading, by_its_length, lengths, nothing_to_lose, which_card
from whist_cli.tutor.aims.with_trumps import out_of_partners_way
from whist_cli.tutor.claims import Cashes, Holds, IsMaster, Lacks, MakesLater, Ruffs, Takes, Trial
from whist_cli.tutor.measures import ENDING, EVEN, FEW_OUT, LIKELY, LONG, POSSIBLE
from whist_cli.tutor.whereabouts import clue_to
from whist_cli.words.sentence import BLANK, Sentence, joined, say

_WORTH_WAITING = 0.05  # tricks that a card must gain by its suit's being left alone


def _masters(trial: Trial) -> Cards:
    return tuple(card for card in trial.held if not trial.view.higher_out(card))


def _cashes(trial: Trial) -> bool:
    return trial.is_master and not trial.is_trump and Takes(trial.me).chance(trial) >= 0.5


def run_a_suit(trial: Trial) -> Aim | None:
    """Nobody can ruff, and nothing is given up by cashing."""
    view, masters = trial.view, _masters(trial)
    if facts.their_trumps(view) or not _cashes(trial) or len(masters) < min(len(trial.held), (len(trial.out) + 1) // 2):
        return None
    safe = BLANK
    if view.record.has_trumps:
        safe = say("They have no trumps left." if view.out(view.trump) else "No trumps are out.")
    if not trial.out:
        best = say("Nobody else has a {:one}, so {:yours is a winner|yours are all winners}.", trial.suit, trial.held)
    elif len(masters) == 1:
        best = trial.tell("{}.", IsMaster(trial.card, view.seat))
    else:
        best = say("Your {} are the best {} left.", masters[:4], trial.suit)
    now = say("Cash {:it|them} while you have the lead.", masters)
    step = say("cash the {}", trial.card) if len(trial.held) == 1 else say("run the {}", trial.suit)
    return Aim("cash", safe + best + now, step)


def cash_before_a_ruff(trial: Trial) -> Aim | None:
    view = trial.view
    if not facts.their_trumps(view) or not _cashes(trial) or not 0 < len(trial.out) <= FEW_OUT or trial.ruffers:
        return None
    master = trial.tell("{}.", IsMaster(trial.card, view.seat))
    if view.shown_out(view.seat.partner, trial.suit):
        why = say("{}, and can throw a loser on it.", facts.showed_out(view, view.seat.partner, trial.suit))
    else:
        why = say("{}, so take it now, before an opponent runs out and can ruff.", facts.only_out(view, trial.suit))
    return Aim("cash", master + why, say("cash the {} before it can be ruffed", trial.card))


def cash(trial: Trial) -> Aim | None:
    view = trial.view
    if trial.is_trump or not trial.is_master or len(trial.ruffers) == 2 or (facts.their_trumps(view) and not trial.out):
        return None
    wins = trial.tell("{}, and {}.", IsMaster(trial.card, view.seat), Takes(trial.me, "it"))
    if not wins or (trial.ruffers and Takes(trial.me).chance(trial) < EVEN):
        return None
    if not trial.kept and (
        ruffs := trial.tell("It is your only {:one}, so afterwards {}.", trial.suit, Ruffs(trial.me, trial.suit))
    ):
        why = ruffs
    elif len(trial.equals) > 1:
        why = say(
            "You still have the {} for the next round, so it gives nothing away.",
            next(card for card in trial.equals if card != trial.card),
        )
    elif ruffed := _ruffed_if_kept(trial):
        why = ruffed
    elif _last_chance(trial):
        why = say("Take it while you have the lead: you may not get another chance.")
    else:
        return None
    return Aim("cash", wins + why, say("cash the {}", trial.card))


def cash_a_bare_master(trial: Trial) -> Aim | None:
    """It may set up their cards of the suit, so other aims come first."""
    wins = _cashes(trial) and trial.tell("{}, and {}.", IsMaster(trial.card, trial.view.seat), Takes(trial.me, "it"))
    if not wins:
        return None
    if facts.their_trumps(trial.view):
        why = lengths(trial) + say("On a later round it is likelier to be ruffed.")
    else:
        why = say("You keep the lead, and see what falls before you choose the next suit.")
    return Aim("cash", wins + why, say("cash the {}", trial.card))


def _last_chance(trial: Trial) -> bool:
    others = tuple(card for card in trial.view.hand if card != trial.card)
    return MakesLater(others).chance(trial) < LIKELY


def _ruffed_if_kept(trial: Trial) -> Sentence:
    view = trial.view
    if not facts.their_trumps(view) or len(trial.out) > FEW_OUT + 2:
        return BLANK
    if Takes(trial.me).chance(trial) < LIKELY:
        can_draw = trial.trumps and not view.higher_out(trial.trumps[0])
        template = "{}, so it could be ruffed, but it will get no better chance."
        return BLANK if can_draw else say(template, facts.only_out(view, trial.suit))
    return say("{}, and each round makes a ruff likelier, so take it now.", facts.still_out(view, trial.suit))


def _partner_ruffs(trial: Trial) -> bool:
    """Then the lead does nothing for the suit."""
    return Ruffs(trial.partner, trial.suit, NOW).chance(trial) >= EVEN


def drive_out(trial: Trial) -> Aim | None:
    if not 0 < len(trial.higher) < len(trial.equals) or len(trial.higher) > 2 or trial.ruffers:
        return None
    if any(Holds(trial.view.seat.partner, (card,)).proved(trial) for card in trial.higher):
        return None
    others = tuple(card for card in trial.equals if card != trial.card)[len(trial.higher) - 1 :][:2]
    then = trial.tell("Then {}.", MakesLater(others), least=EVEN)
    if not then or _partner_ruffs(trial) or Lacks(trial.them, trial.suit, trial.card).chance(trial) >= LIKELY:
        return None
    spare = "one" if len(trial.higher) == 1 else "two"
    words = say("Your {} are equal, so you can spare {} to drive out the {}.", trial.equals[:3], spare, trial.higher)
    return Aim(
        "drive-out",
        words + then,
        say("drive out the {}", trial.higher),
        say("When you get the lead back, cash the {}.", others),
    )


def return_partners_suit(trial: Trial) -> Aim | None:
    view, partner = trial.view, trial.view.seat.partner
    trick = facts.partners_suits(view).get(trial.suit)
    if not trick or trial.is_trump or trial.ruffers or Holds(partner, trial.out).chance(trial) < LIKELY:
        return None
    partners_is_longer = len(trial.held) * 2 < len(trial.out) and len(view.hand) > ENDING
    if cash_before_a_ruff(trial) or (trial.is_master and not partners_is_longer):
        return None
    chose = say("Partner led {} at trick {}, and is probably long in them.", trial.suit, trick)
    if trick > LONG or len(trial.out) <= LONG:
        chose = say("Partner chose {} at trick {}.", trial.suit, trick)
    if trial.is_master:
        wins = trial.tell("Your {} is the master: take it, and it will not block partner's suit.", trial.card)
    else:
        wins = trial.tell("If you lead one back, {}.", Takes(trial.partner), least=0.55)
        wins = wins or trial.tell("Another round helps to set them up, and {}.", Cashes(trial.partner, trial.suit))
    step = say("return partner's {}", trial.suit)
    return Aim("partners-suit", chose + wins + out_of_partners_way(trial), step) if wins else None


def set_up_a_suit(trial: Trial) -> Aim | None:
    view, held = trial.view, trial.held
    begun = trial.suit in facts.opened_by(view, view.seat) and facts.began_with(view, trial.suit) >= LONG
    long = len(held) >= LONG or (len(held) > 1 and len(held) * 2 > len(trial.out) and (begun or len(held) > 2))
    if trial.is_trump or trial.ruffers or not long or not trial.out or _partner_ruffs(trial):
        return None
    if Lacks(trial.them, trial.suit).proved(trial):
        return None  # there are none of theirs to use up
    hopes = tuple(card for card in trial.kept if view.higher_out(card))
    step = say("set up your {}", trial.suit)
    follow_up = say("Each time you get the lead, go on with them until your small ones are winners.")
    if facts.is_opening_lead(view):
        return Aim("set-up-a-suit", _the_long_suit(trial) + which_card(trial), step, follow_up)
    least = POSSIBLE if len(held) > LONG else 0.35
    rounds = len(view.higher_out(hopes[0])) if hopes else 0
    in_time = len(view.hand) >= len(held) + min(rounds, 2)
    then = (
        trial.tell("Each round uses up theirs, and {}.", MakesLater(hopes), least=least) if hopes and in_time else BLANK
    )
    return (
        Aim("set-up-a-suit", lengths(trial) + then + (_way_back(trial) or which_card(trial)), step, follow_up)
        if then
        else None
    )


def _way_back(trial: Trial) -> Sentence:
    """Without trumps, a long suit is no use unless its owner gets the lead again."""
    entries = tuple(card for card in facts.plain_masters(trial.view) if card.suit is not trial.suit)
    if trial.view.record.has_trumps or trial.is_master or not entries:
        return BLANK
    return say("Keep the {} as an entry, to get back in and cash them.", entries[0])


def _the_long_suit(trial: Trial) -> Sentence:
    view, length = trial.view, len(trial.held)
    others = [view.holding(suit) for suit in facts.plain_suits(view) if suit is not trial.suit]
    apart = " outside trumps" if len(trial.trumps) >= length else ""
    if length > max(map(len, others)):
        which = say("{} are your longest suit{}, with {}.", trial.suit, apart, length)
    elif all(facts.points(trial.held) > facts.points(other) for other in others if len(other) >= LONG):
        which = say("{} are the strongest of your long suits{}.", trial.suit, apart)
    else:
        which = say("You hold {}.", facts.so_many(length, trial.suit))
    if not view.record.has_trumps:
        return which + say(
            "Without trumps it is a race to set up a long suit: once theirs have gone, your small ones win."
        )
    return which + say("Each round uses up the others' {}, until your small ones may win.", trial.suit)


def reach_partner(trial: Trial) -> Aim | None:
    view, partner = trial.view, trial.view.seat.partner
    if not trial.higher or trial.ruffers:
        return None
    master = trial.higher[0]
    holds = trial.tell(
        "From all the play so far, {}, and {}.", Holds(partner, (master,)), Takes(trial.us), least=LIKELY
    )
    sign = holds and clue_to(view, master, partner, trial.evaluation.evidence, trial.evaluation.exact)
    if not holds or not (sign or master == view.record.turn_up or trial.evaluation.exact):
        return None
    holds = holds if sign else trial.tell("{}, so {}.", Holds(partner, (master,)), Takes(trial.us))
    kept = BLANK if trial.is_top else say("That saves your {} for another trick.", trial.held[0])
    return Aim("make-or-keep-an-entry", sign + holds + kept, say("put partner in with a {:one}", trial.suit))


def _waiting_cards(trial: Trial, suit: Suit) -> Cards:
    """Our high cards of a suit that do better if somebody else leads it."""
    view, held = trial.view, trial.view.holding(suit)
    if pair := facts.tenace(view, suit):
        return pair
    above = view.higher_out(held[0]) if held else ()
    alone = held and len(view.equals(held[0])) == 1 and held[0].rank >= TEN
    return held[:1] if alone and 0 < len(above) <= min(2, len(held) - 1) else ()


def _gain_by_waiting(trial: Trial, cards: Cards) -> float:
    wins, options = Tricks(trial.us, EVER, led=cards[0].suit), trial.evaluation.options
    opened = (trial.beside(each.card).count(wins) for each in options if each.card.suit is cards[0].suit)
    return trial.outlook.count(wins) - max(opened)


def give_up_the_lead(trial: Trial) -> Aim | None:
    if trial.is_master or len(trial.ruffers) == 2:
        return None
    waiting = filter(None, (_waiting_cards(trial, suit) for suit in Suit if suit is not trial.suit))
    best = max(waiting, key=lambda cards: _gain_by_waiting(trial, cards), default=())
    if not best or _gain_by_waiting(trial, best) < _WORTH_WAITING or MakesLater(best).chance(trial) < POSSIBLE:
        return None
    suit = best[0].suit
    gap = trial.view.higher_out(best[-1])
    aim = say("Your {0} {0:has|have} a better chance against the {1} if someone else leads {2}.", best, gap, suit)
    if not (nothing := nothing_to_lose(trial) or by_its_length(trial)):
        return None
    return Aim(
        "give-up-the-lead",
        aim + nothing,
        say("give up the lead with a {}, and wait for {} to be led to you", _one_of(trial), suit),
        waits_in=suit,
    )


def _one_of(trial: Trial) -> Sentence:
    return say("trump") if trial.is_trump else say("{:one}", trial.suit)


def set_up_a_trick(trial: Trial) -> Aim | None:
    """One high card, which is the master once those above it have gone."""
    view, top = trial.view, trial.held[0]
    above = view.higher_out(top)
    if trial.ruffers or not 0 < len(above) <= min(2, len(trial.kept)) or (trial.is_top and len(trial.equals) == 1):
        return None
    if trial.is_trump and len(trial.held) < len(view.hand):
        return None  # it would win as well if others led trumps
    hope: Card = next(card for card in trial.held if card != trial.card)
    theirs = any(trial.suit in facts.opened_by(view, seat) for seat in trial.them)
    if len(view.higher_out(hope)) > len(above) or _partner_ruffs(trial) or (theirs and not trial.is_top):
        return None
    template = "Only the {0} {0:is|are} above your {1}. A small lead may bring {0:it|them} out, and {2}."
    words = trial.tell(template, above, hope, MakesLater((hope,)), least=0.35)
    return (
        Aim(
            "drive-out",
            words,
            say("lead a {} to drive out the {}", _one_of(trial), above),
            say("Keep the {} to win a later round.", hope),
        )
        if words
        else None
    )


def lead_towards_partner(trial: Trial) -> Aim | None:
    """From a suit in which we have nothing, when the others would cost something."""
    hope = trial.tell("If partner has a high one, {}.", Takes(trial.partner), least=0.3)
    if not hope or not (nothing := nothing_to_lose(trial)):
        return None
    return Aim("give-up-the-lead", nothing + hope, say("lead a {:one} and see what partner has", trial.suit))


def return_on_trust(trial: Trial) -> Aim | None:
    """The play-outs show no gain by it, and so none is claimed."""
    trick = facts.partners_suits(trial.view).get(trial.suit)
    if not trick or trial.is_trump or trial.ruffers or trial.is_master:
        return None
    words = say("Partner chose {} at trick {}, and so may have high cards there.", trial.suit, trick)
    return Aim("partners-suit", words + out_of_partners_way(trial), say("return partner's {}", trial.suit))


def keep_out_of_their_ruff(trial: Trial) -> Aim | None:
    """Late in a hand, the one suit that they are not known to ruff."""
    view = trial.view
    others = [suit for suit in Suit if suit is not trial.suit and view.holding(suit)]
    if (
        not 0 < len(others) < 3
        or trial.ruffers
        or trial.is_master
        or not all(facts.ruffers(view, suit) for suit in others)
    ):
        return None
    against, left = [against_leading(trial, suit) for suit in others], "trumps" if trial.is_trump else trial.suit
    if not all(against):
        return None
    return Aim(
        "avoid-a-ruff",
        joined(against) + say("That leaves {}.", left),
        say("lead {}, since they can ruff your other cards", left),
    )
