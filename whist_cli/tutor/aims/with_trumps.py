"""The aims that turn on trumps: to ruff, to draw them, and to make an opponent spend one."""

from whist_cli.engine.tricks import EVER, NOW, Tricks
from whist_cli.rules.cards import QUEEN, Card, Cards
from whist_cli.rules.stakes import sure_trumps
from whist_cli.tutor import facts
from whist_cli.tutor.aims.aim import Aim, against_leading, lengths, nothing_to_lose, which_card
from whist_cli.tutor.claims import Captures, Cashes, IsMaster, MakesLater, Ruffs, Takes, Trial
from whist_cli.tutor.measures import ENDING, EVEN, FEW_OUT, LIKELY, LONG, MANY_TRUMPS, POSSIBLE, VERY_FEW_OUT
from whist_cli.words.sentence import BLANK, Sentence, say

_WORTH_A_TRY = 0.35


def give_a_ruff(trial: Trial) -> Aim | None:
    view, partner = trial.view, trial.view.seat.partner
    if trial.is_trump or not trial.out or not view.may_hold(partner, view.trump):
        return None
    if trial.is_master and not trial.ruffers:
        return None  # partner would be ruffing our own winner
    if view.shown_out(partner, trial.suit):
        sign = say("{}.", facts.showed_out(view, partner, trial.suit))
    elif len(trial.out) <= VERY_FEW_OUT and not trial.ruffers:
        sign = say("{}, so partner may well have none.", facts.only_out(view, trial.suit))
    else:
        return None
    if view.seat.left in trial.ruffers:
        sign += say("{} has none either, but partner plays later and can overruff.", view.seat.left)
    least = POSSIBLE if view.shown_out(partner, trial.suit) else _WORTH_A_TRY
    ruffs = trial.tell("Lead one, and {}.", Ruffs(trial.partner, trial.suit, NOW), least=least)
    again = say("If you get the lead back, give partner another ruff.") if trial.kept else BLANK
    return (
        Aim("give-a-ruff", sign + ruffs, say("lead a {:one} for partner to ruff", trial.suit), again) if ruffs else None
    )


def _they_have_trumps(trial: Trial) -> bool:
    theirs = facts.their_trumps(trial.view)
    return trial.is_trump and bool(theirs) and trial.evaluation.evidence.chance_holds(trial.them, theirs) >= LIKELY


def _may_be_ruffed(trial: Trial, master: Card) -> bool:
    """A lone ace seldom is, on the first round."""
    view = trial.view
    return len(view.out(master.suit)) <= FEW_OUT + 1 or len(view.equals(master)) > 1


def _at_risk(trial: Trial) -> Sentence:
    """What we hold that they might ruff."""
    view = trial.view
    if masters := tuple(card for card in facts.plain_masters(view) if _may_be_ruffed(trial, card)):
        suits = {card.suit for card in masters}
        return say("your {:or}", masters) if len(masters) <= 2 else say("your top {:or}", sorted(suits))
    for suit in facts.plain_suits(view):
        held = view.holding(suit)
        good = len(held) >= 3 and len(view.higher_out(held[1])) <= 1
        if (good or len(held) > LONG) and MakesLater(held).chance(trial) >= EVEN:
            return say("your {} once they are set up", suit)
    return BLANK


def draw_the_last_trumps(trial: Trial) -> Aim | None:
    if not _they_have_trumps(trial) or len(trial.out) > 2 or len(trial.held) == len(trial.view.hand):
        return None
    still = say("Only the {0} {0:is|are} still out in trumps.", trial.out)
    masters = tuple(card for card in trial.held if not trial.view.higher_out(card))
    if trial.is_master and len(masters) >= len(trial.out):
        draws = say("Draw {0:it|them} with your {1}", trial.out, masters[:2] if trial.out[1:] else trial.card)
    elif not masters and len(trial.held) > len(trial.out):
        draws = say("You have more, so drive {0:it|them} out now", trial.out)
    else:
        return None
    aim = say("{}, and then they cannot ruff {}.", draws, _at_risk(trial) or say("anything"))
    return Aim("draw-trumps", still + aim, say("draw the last {:trump|trumps}", trial.out))


def draw_trumps(trial: Trial) -> Aim | None:
    mine, out = len(trial.held), len(trial.out)
    high = len(trial.view.higher_out(trial.held[0])) <= (mine >= LONG)
    strong = mine >= MANY_TRUMPS or (mine >= 3 and high and mine * 2 > out) or (mine >= out > 0 and trial.is_master)
    if not _they_have_trumps(trial) or not strong or mine == len(trial.view.hand):
        return None
    if at_risk := _at_risk(trial):
        aim = say("Draw trumps, so that they cannot ruff {}.", at_risk)
    elif mine >= MANY_TRUMPS or mine >= out:
        aim = say("Trumps are your long suit, so lead them: when the others have run out, the rest of yours all win.")
    else:
        return None
    return Aim("draw-trumps", lengths(trial) + aim + which_card(trial), say("draw trumps"))


def return_trumps(trial: Trial) -> Aim | None:
    trick = facts.partners_suits(trial.view).get(trial.suit)
    if not trick or not _they_have_trumps(trial) or len(trial.view.hand) <= ENDING:
        return None
    words = say("Partner led trumps at trick {}, which usually means a wish to draw them. Help with that.", trick)
    return Aim("draw-trumps", words + out_of_partners_way(trial), say("go on with the trumps that partner began"))


def out_of_partners_way(trial: Trial) -> Sentence:
    if len(trial.held) == 2 and trial.is_top and not trial.is_low and trial.higher:
        return say("From two cards, lead the higher, to keep out of partner's way.")
    return BLANK


def cash_a_top_trump(trial: Trial) -> Aim | None:
    if not trial.is_trump or not trial.is_master:
        return None
    view = trial.view
    if not facts.their_trumps(view):
        alone = "You hold all the trumps that are left" if not trial.out else "They have no trumps"
        if len(trial.held) < 2 or trial.out:
            return Aim(
                "cash",
                say("{}, so the {} is a safe lead that gives nothing away.", alone, trial.card),
                say("cash a trump"),
            )
        words = say(
            "{}, so they can wait. But leading one makes the others discard, perhaps a card that they need.", alone
        )
        return Aim("cash", words, say("lead a trump to make the others discard"))
    if not _they_have_trumps(trial):
        return None
    master = trial.tell("{}.", IsMaster(trial.card, view.seat))
    if drops := trial.tell("Lead it now: {}.", Captures(trial.out[:1]), least=EVEN):
        why = drops
    elif at_risk := _at_risk(trial):
        why = say("It is a sure trick, and a round of trumps leaves them fewer with which to ruff {}.", at_risk)
    elif len(trial.held) == len(view.hand):
        why = say("Lead it in case the {} falls. If you lead low, that card can win cheaply.", trial.out[0])
        why = why if view.higher_out(trial.held[-1]) else say("Your other trumps are as good.")
    else:
        why = say("Take it first: it keeps the lead, and draws trumps that could ruff your side's other cards.")
    return Aim("draw-trumps", master + why, say("take a round of trumps with the {}", trial.card))


def make_a_void(trial: Trial) -> Aim | None:
    view = trial.view
    spare: Cards = trial.trumps[len(sure_trumps(view, trial.trumps)) :]
    if trial.is_trump or trial.ruffers or not spare or len(trial.held) > 2 or len(trial.out) <= len(trial.held) + 1:
        return None
    if trial.kept and trial.held[0].rank >= QUEEN and view.higher_out(trial.held[0]):
        return None  # too high a price for a ruff
    ruffs = Ruffs(trial.me, trial.suit, EVER)
    if trial.kept:
        words = trial.tell("You hold only two {}. Once both have gone, {}.", trial.suit, ruffs, least=EVEN)
    else:
        words = trial.tell("The {} is your only {:one}. Once it has gone, {}.", trial.card, trial.suit, ruffs)
    step = say("get rid of your {}", trial.suit if trial.kept else trial.card)
    return Aim("prepare-a-ruff", words, step, say("Then ruff {} when they are led.", trial.suit)) if words else None


def force(trial: Trial) -> Aim | None:
    if len(trial.ruffers) != 1 or Ruffs(trial.ruffers, trial.suit, NOW).chance(trial) < EVEN:
        return None
    view, (ruffer,) = trial.view, trial.ruffers
    a_match = len(trial.trumps) >= 2 and len(trial.trumps) * 2 > len(view.out(view.trump))
    if a_match and trial.outlook.count(Tricks(trial.me, won_with=trial.trumps)) >= 1:
        why = say("That leaves one fewer against your own {:trump}.", len(trial.trumps))
    elif trial.is_master and len(view.hand) >= ENDING and ruffer is view.seat.left:
        why = say("If {} will not, your {} is the master. If {} does, partner plays later.", ruffer, trial.card, ruffer)
    elif trial.trumps and not trial.is_top:
        why = say("It costs you only a small card, and you keep your own {:trump|trumps}.", trial.trumps)
    else:
        return None
    sign = say("{}.", facts.has_none(view, ruffer, trial.suit))
    aim = say("Lead one, to force {} to use up a trump.", ruffer)
    return Aim("force", sign + aim + why, say("force {} to ruff a {:one}", ruffer, trial.suit))


def keep_trumps_to_ruff(trial: Trial) -> Aim | None:
    view = trial.view
    voids = [suit for suit in facts.own_voids(view) if view.out(suit)]
    if trial.is_trump or trial.is_master or trial.ruffers or not trial.trumps or not voids:
        return None
    suit = max(voids, key=lambda suit: Ruffs(trial.me, suit).chance(trial))
    waits = trial.tell(
        "You have no {}, so keep your {:trump|trumps} and give up the lead: {}.",
        suit,
        trial.trumps,
        Ruffs(trial.me, suit),
        least=EVEN,
    )
    others = [each for each in facts.plain_suits(view) if each is not trial.suit and view.holding(each)]
    which = say("{} are the only other suit that you hold.", trial.suit) if not others else nothing_to_lose(trial)
    if not which and len(others) == 1 and (against := against_leading(trial, others[0])):
        which = against + say("That leaves {}.", trial.suit)
    return (
        Aim("keep-trumps", waits + which, say("give up the lead, and wait to ruff a {:one}", suit), waits_in=suit)
        if waits and which
        else None
    )


def lead_a_small_trump(trial: Trial) -> Aim | None:
    """They could never win by ruffing, so they are the cheapest cards to lead."""
    if not trial.is_trump or trial.is_master or not _they_have_trumps(trial) or len(trial.held) == len(trial.view.hand):
        return None
    if trial.outlook.chance(Tricks(trial.me, ruffed=True)) >= EVEN:
        return None
    if len(trial.held) * 2 >= len(trial.out) and (at_risk := _at_risk(trial)):
        words = say("A round of trumps leaves them fewer with which to ruff {}.", at_risk)
    elif trial.view.shown_out(trial.view.seat.partner, trial.suit):
        sign = facts.showed_out(trial.view, trial.view.seat.partner, trial.suit)
        words = say("{}, so a round of trumps may take two of theirs for only one of yours.", sign)
    elif all(len(trial.view.holding(suit)) > 2 for suit in facts.plain_suits(trial.view)):
        words = say("You have no short suit, so your trumps are unlikely to ruff. Leading one opens no new suit.")
    else:
        return None
    return Aim("draw-trumps", words, say("lead a trump"))


def lead_the_last_of_a_suit(trial: Trial) -> Aim | None:
    """While trumps are out, so that somebody must ruff it."""
    view = trial.view
    if trial.is_trump or trial.out or not facts.their_trumps(view):
        return None
    none = say("Nobody else has a {:one}.", trial.suit)
    step = say("lead a {:one} that they must ruff", trial.suit)
    if partners := trial.tell("Partner plays after {}, and {}.", view.seat.left, Takes(trial.partner), least=EVEN):
        return Aim("give-a-ruff", none + partners, step)
    if wins := trial.tell("Only a trump can beat it, and {}.", Takes(trial.me, "it"), least=POSSIBLE * 2):
        return Aim("cash", none + wins, step)
    return Aim("force", none + say("They must spend a trump to beat it, which leaves them one fewer."), step)


def win_or_force(trial: Trial) -> Aim | None:
    if trial.is_trump or not trial.is_master or not facts.their_trumps(trial.view) or len(trial.ruffers) == 2:
        return None
    master = trial.tell("{}.", IsMaster(trial.card, trial.view.seat))
    words = master + say("Either it wins, or they must spend a trump on it.")
    return Aim("force", words, say("lead the {}, to win or to force out a trump", trial.card))


def draw_trumps_for_partner(trial: Trial) -> Aim | None:
    if not _they_have_trumps(trial):
        return None
    view = trial.view
    for suit, trick in facts.opened_by(view, view.seat.partner).items():
        then = trial.tell("Once they have gone, {}.", Cashes(trial.partner, suit), least=EVEN)
        if suit is not view.trump and then:
            chose = say("Partner led {} at trick {}, so help to draw the trumps that could ruff them.", suit, trick)
            return Aim("draw-trumps", chose + then, say("draw trumps, to protect partner's {}", suit))
    return None
