"""The referee's ledger: an evening of hands. Only a correction that reaches back costs more as the evening goes on."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, takewhile
from types import MappingProxyType
from typing import NamedTuple

from whist_cli.game.deal import check_hands
from whist_cli.game.played_hand import FIRST_HAND, KnownDeal, PlayedHand, Setting
from whist_cli.referee.drive.drive import Drive
from whist_cli.referee.ledger.chain import Chain, newest_first, oldest_first
from whist_cli.referee.ledger.entering import with_dealer_fixed
from whist_cli.referee.ledger.names import check_name, check_names
from whist_cli.referee.ledger.roster import Past, Respelling, Roster
from whist_cli.rules.cards import Card, Trumps
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import SEATS, Seat

Change = Callable[[Setting], Setting]


class Ledger(NamedTuple):
    cache: Roster  # shared by all the ledgers of one sheet; read it through `roster`
    closed: Past = None  # only their totals and names can still be mended
    hand: PlayedHand | None = None  # in progress, or ended and still open to correction
    changes: Chain[Change] | None = None  # made since that hand ended, and applied again if it is corrected
    coming: Setting = FIRST_HAND  # for the hand in progress, or else the next
    deferred: Mapping[object, Change] = MappingProxyType({})  # made during that hand for the next, by what they change
    drive: Drive = Drive()

    @property
    def playing(self) -> PlayedHand | None:
        return self.hand if self.hand and not self.hand.ended else None

    @property
    def latest(self) -> PlayedHand | None:
        """The last hand that counts, even if a void one has closed it."""
        return self.hand or next(self.newest_first(), None)

    @property
    def has_results(self) -> bool:
        return bool(self.latest or self.drive.cards)

    @property
    def names(self) -> Sequence[str]:
        return self.coming.names

    @property
    def hands(self) -> list[PlayedHand]:
        return list(self.newest_first())[::-1]

    def newest_first(self) -> Iterator[PlayedHand]:
        if self.hand:
            yield self.hand
        spelt: dict[str, str] = {}
        for each in newest_first(self.closed):
            if isinstance(each, Respelling):
                spelt[each.wrong] = spelt.get(folded(each.right), each.right)
            elif spelt:
                yield _renamed(each, lambda name: spelt.get(folded(name), name))
            else:
                yield each

    @property
    def roster(self) -> Roster:
        """Of the closed hands."""
        return self.cache.at(self.closed)

    @property
    def reported(self) -> dict[object, PlayedHand]:
        return self.reported_in(self.coming.round)

    def reported_in(self, number: int | None) -> dict[object, PlayedHand]:
        """The last result of each table in a round. A table with no number goes by its four names."""
        hands, hand = dict(self.roster.rounds.get(number, {})), self.hand
        if hand and hand.ended and hand.setting.round == number and (number or hand.setting.table):
            hands[hand.setting.table or hand.setting.names] = hand
        return hands

    @property
    def still_to_report(self) -> list[int]:
        return sorted(self.drive.seats.keys() - self.reported.keys())

    @property
    def last_round(self) -> int:
        return max([self.coming.round or 0, *self.drive.other_rounds])

    def same_as(self, other: "Ledger") -> bool:
        same_hands = self.closed is other.closed and self.hand == other.hand
        return same_hands and (self.coming, self.deferred, self.drive) == (other.coming, other.deferred, other.drive)

    def with_hand(self, hand: PlayedHand) -> "Ledger":
        """With the latest hand played on, or corrected."""
        if not hand.ended:
            return self._replace(hand=hand, coming=hand.setting)
        changes = (*self.deferred.values(), *oldest_first(self.changes))
        return self._replace(hand=hand, coming=_applied(changes, hand.next_setting))

    def _changed(self, change: Change) -> "Ledger":
        return self._replace(changes=Chain(change, self.changes), coming=change(self.coming))

    def _from_next_hand(self, what: object, change: Change) -> "Ledger":
        if not self.playing:
            return self._changed(change)
        others = {each: earlier for each, earlier in self.deferred.items() if each != what}
        return self._replace(deferred={**others, what: change})

    @property
    def with_deferred(self) -> Setting:
        """The setting of the hand in progress, with the changes that wait for its end; or else that of the next."""
        return _applied(self.deferred.values(), self.coming) if self.playing else self.coming

    def last(self, doing: str) -> PlayedHand:
        if self.hand is None:
            raise WhistError("There is no hand to {}. Start one with {}.", doing, self._opening)
        return self.hand

    @property
    def _opening(self) -> str:
        return "its first card" if self.coming.rotation else "its turn-up, such as `turn 7H`"

    def in_play(self) -> PlayedHand:
        if self.playing is None:
            self.check_scored()
            raise WhistError("No hand is in progress. Start one with {}.", self._opening)
        return self.playing

    def ready_for_cards(self) -> "Ledger":
        """Where trumps are settled beforehand, a hand's first card starts it."""
        settled = self.coming.known or self.coming.rotation
        return self.started() if settled and not self.playing else self

    def check_scored(self) -> None:
        if self.hand and (revoke := self.hand.awaiting):
            template = "The penalty for {:'s} revoke comes first: `penalty add`, `deduct`, `take` or `none`."
            raise WhistError(template, revoke.seat)

    def _check_between_hands(self, mend: str) -> None:
        if self.playing:
            raise WhistError("A hand is in progress, at trick {}. {}", self.playing.record.trick_number, mend)

    def started(self, trump: Trumps | None = None, turn_up: Card | None = None) -> "Ledger":
        self._check_between_hands(
            "`fix turn 8H` mends its turn-up; `missed NAME`, `claim NAME`, `tricks 8-5` or `misdeal` help to end it."
        )
        self.check_scored()
        if known := self.coming.known:
            turn_up = turn_up or known.turn_up
            if trump not in (None, known.trump) or known.turn_up not in (None, turn_up):
                raise WhistError(
                    "In the deal given, trumps are {}. Enter its cards, or `redeal` to drop it.",
                    known.turn_up or known.trump,
                )
            trump = known.trump
            check_hands(known.hands, self.coming.dealer, trump, turn_up)
        elif trump is None and self.coming.rotation:
            trump = self.coming.rotation[0]
        closed = Chain(self.hand, self.closed) if self.hand else self.closed
        return self._replace(closed=closed, hand=PlayedHand(self.coming, trump, turn_up), changes=None, deferred={})

    @property
    def mid_game(self) -> bool:
        """Whether the latest hand and the next are of one game, so that new names are for the same people."""
        latest = self.latest
        same_game = latest is not None and latest.setting.game == self.coming.game and not self.coming.drive
        return bool(self.playing) or same_game

    def with_names(self, names: Sequence[str]) -> "Ledger":
        renamed = self.coming._replace(names=names)
        if self.playing:
            ledger = self.with_hand(self.playing._replace(setting=renamed))
            check_names(ledger.with_deferred.names)
            return ledger
        ledger = self
        if self.hand and self.mid_game:
            # Names bear on nothing else, so the changes since that hand need not be made again.
            setting = self.hand.setting._replace(names=renamed.names_for(self.hand.setting))
            ledger = self._replace(hand=self.hand._replace(setting=setting))
        return ledger._changed(lambda setting: setting._replace(names=names))

    def with_substitute(self, seat: Seat, name: str) -> "Ledger":
        check_names(self.with_deferred.with_substitute(seat, name).names)
        return self._from_next_hand(seat, lambda setting: setting.with_substitute(seat, name))

    def with_swapped(self, one: str, other: str) -> "Ledger":
        swap = {folded(one): other, folded(other): one}

        def moved(name: str) -> str:
            return swap.get(folded(name), name)

        ledger = self._replace(drive=self.drive.reseated(moved))
        return ledger._from_next_hand(object(), lambda setting: setting.with_names(list(map(moved, setting.names))))

    def respelt(self, wrong: str, right: str) -> "Ledger":
        """With a name corrected in every hand."""
        respelling, person = Respelling(folded(wrong), right), self.roster.people.get(folded(wrong))

        def respell(setting: Setting) -> Setting:
            return setting._replace(names=tuple(map(respelling.of, setting.names)))

        settings = [self.coming, self.with_deferred, *([self.hand.setting] if self.hand else [])]
        lists = [*(each.names for each in settings), self.drive.entrants, self.drive.cards, *self.drive.seats.values()]
        company = [names for names in (set(map(folded, each)) for each in lists) if folded(wrong) in names]
        company += [person.met] if person else []
        if not company:
            raise WhistError("Nobody on this sheet is called {}. `sheet` lists the names.", quoted(wrong))
        if folded(right) != folded(wrong) and any(folded(right) in names for names in company):
            raise WhistError("Two players would be called {}. Add an initial to tell them apart.", quoted(right))
        check_name(right)
        for setting in settings:
            check_names(respell(setting).names)
        ledger = self._replace(
            closed=Chain(respelling, self.closed),
            hand=self.hand and _renamed(self.hand, respelling.of),
            coming=respell(self.coming),
            drive=self.drive.respelt(respelling.of),
        )
        return ledger._from_next_hand(folded(wrong), respell)  # for any change to come that brings the name back

    def with_honors(self, on: bool) -> "Ledger":
        if on == self.coming.honors:
            return self
        self._check_no_drive("honors")
        self._check_between_hands("Turn honors on or off after it; just after the turn-up, `undo` first.")
        return self._changed(lambda setting: setting._replace(honors=on))

    def as_drive(self) -> "Ledger":
        """With any hands so far scored again, by their tricks."""
        if self.coming.drive:
            return self
        hands = self.hands
        if self.coming.honors or any(hand.setting.honors for hand in hands) or (not hands and any(self.coming.score)):
            raise WhistError("A drive scores tricks alone, so leave out the honors and any score.")
        ledger = self._replace(closed=None, changes=None, coming=(coming := _in_a_drive(self.coming)))
        for hand in hands[:-1] if self.hand else hands:
            ledger = ledger._replace(closed=Chain(hand._replace(setting=_in_a_drive(hand.setting)), ledger.closed))
        if self.hand:
            ledger = ledger._replace(hand=self.hand._replace(setting=_in_a_drive(self.hand.setting)))
        if self.playing:
            return ledger
        return ledger._changed(lambda setting: coming._replace(number=setting.number, serial=setting.serial))

    def in_round(self, number: int) -> "Ledger":
        now, rotation = self.coming.round, self.coming.rotation
        if now and rotation and self.coming.drive:
            steps = (number - now) % len(rotation)
            rotation = rotation[steps:] + rotation[:steps]
        ledger = self._replace(drive=self.drive.at_round(number, now))
        return ledger._before_the_lead(lambda setting: setting._replace(round=number, table=None, rotation=rotation))

    def at_table(self, table: int) -> "Ledger":
        names = self.drive.seats.get(table, self.names)
        return self._before_the_lead(lambda setting: setting.with_names(names)._replace(table=table))

    def _before_the_lead(self, change: Change) -> "Ledger":
        if self.playing and not self.playing.tricks:
            return self.with_hand(self.playing._replace(setting=change(self.coming)))
        self._check_between_hands("End it first, with `tricks 8-5` or `misdeal`.")
        self.check_scored()
        return self._changed(change)

    def _check_no_drive(self, lacking: str) -> None:
        if self.coming.drive:
            raise WhistError("A drive has no {}: each player scores the side's tricks. `sheet` shows them.", lacking)

    def with_rotation(self, rotation: tuple[Trumps, ...]) -> "Ledger":
        return self._from_next_hand("rotation", lambda setting: setting._replace(rotation=rotation))

    def with_known(self, known: KnownDeal) -> "Ledger":
        self._check_between_hands("Give the deal before its turn-up.")
        check_hands(known.hands, self.coming.dealer, known.trump, known.turn_up)
        return self._changed(lambda setting: setting._replace(known=known))

    def with_dealer(self, dealer: Seat) -> "Ledger":
        if self.playing and not self.playing.tricks:
            return self.with_hand(with_dealer_fixed(self.playing, dealer))
        self._check_between_hands(f"If its dealer is wrong, `fix dealer {dealer:d}`.")
        return self._changed(lambda setting: setting.with_dealer(dealer))

    def with_score(self, score: Tally) -> "Ledger":
        self._check_no_drive("running score")
        if self.playing and not self.playing.tricks:
            return self.with_hand(self.playing._replace(setting=self.coming._replace(score=score)))
        self._check_between_hands("Set the score when it has ended.")
        self.check_scored()
        return self._changed(lambda setting: setting._replace(score=score))

    def this_game(self) -> list[PlayedHand]:
        """The hands of the latest game that has any, in order."""
        _, hands = next(groupby(self.newest_first(), key=lambda hand: hand.setting.game), (0, ()))
        return list(hands)[::-1]

    def ended_hand(self, number: int | None) -> PlayedHand:
        """Of this game; with no number, the last."""
        ended = [hand for hand in self.this_game() if hand.ended]
        number = len(ended) if number is None else number
        if not 1 <= number <= len(ended):
            template = "This game has {:finished hand}, and only those can be changed so. `sheet` lists them."
            raise WhistError(template, len(ended))
        return ended[number - 1]

    def with_hand_replaced(self, was: PlayedHand, hand: PlayedHand | None) -> "Ledger":
        """With an ended hand of this game corrected or taken out, and the new score carried through all after it."""
        later = list(takewhile(lambda each: each.setting.serial > was.setting.serial, self.newest_first()))
        if hand and self.hand and not later:
            return self.with_hand(hand)
        closed = self._closed_before(was)
        old, new = was.next_setting, hand.next_setting if hand else was.setting
        for each in reversed(later):
            closed = Chain(hand, closed) if hand else closed
            hand = each._replace(setting=_carried(each.setting, old, new))
            old, new = each.next_setting, hand.next_setting
        if hand and self.hand:
            return self._replace(closed=closed).with_hand(hand)
        coming = _carried(self.coming, old, new)
        if not hand:
            coming = coming.with_dealer(was.setting.dealer)
        return self._replace(closed=Chain(hand, closed) if hand else closed, hand=None, coming=coming, deferred={})

    def _closed_before(self, hand: PlayedHand) -> Past:
        """With every respelling since."""
        closed, respellings = self.closed, []
        while closed and (isinstance(closed.latest, Respelling) or closed.latest.setting.serial >= hand.setting.serial):
            respellings += [closed.latest] if isinstance(closed.latest, Respelling) else []
            closed = closed.earlier
        for respelling in reversed(respellings):
            closed = Chain(respelling, closed)
        return closed

    def voided(self, deal_passes: bool) -> "Ledger":
        """The hand in progress, or else the coming deal, does not count."""
        ledger = self._replace(hand=None, coming=self.with_deferred, deferred={}) if self.playing else self
        ledger = ledger._changed(lambda setting: setting._replace(known=None))
        return ledger._changed(_misdealt) if deal_passes else ledger

    def abandoned(self) -> "Ledger":
        self._check_no_drive("games")
        self._check_between_hands("End it first, with `tricks 8-5` or `misdeal`.")
        self.check_scored()
        if not _under_way(self.coming):
            raise WhistError("Game {} has not begun, so there is nothing to abandon.", self.coming.game)
        return self._changed(lambda setting: setting.next_game() if _under_way(setting) else setting)


def _renamed(hand: PlayedHand, spelling: Callable[[str], str]) -> PlayedHand:
    return hand._replace(setting=hand.setting._replace(names=tuple(map(spelling, hand.setting.names))))


def _misdealt(setting: Setting) -> Setting:
    return setting._replace(dealer=setting.dealer.left, misdealers=(*setting.misdealers, setting.dealer))


def _in_a_drive(setting: Setting) -> Setting:
    return setting._replace(drive=True, game=1, number=setting.serial, score=Tally())


def _applied(changes: Iterable[Change], setting: Setting) -> Setting:
    for change in changes:
        setting = change(setting)
    return setting


def _carried(setting: Setting, was: Setting, now: Setting) -> Setting:
    """A later hand's setting, now that the hand before leaves things otherwise. Who dealt it does not change."""
    others = {seat for seat in SEATS if was.names[seat - 1] != now.names[seat - 1]}
    setting = setting._replace(serial=now.serial, substituted=setting.substituted | others | now.substituted)
    if setting.game != was.game:  # the game between was abandoned
        return setting._replace(game=now.game + 1 if _under_way(now) else now.game)
    score = now.score if setting.score == was.score else setting.score  # one that was set by a line stays
    first_dealer = setting.dealer if now.number == 1 else now.first_dealer
    return setting._replace(game=now.game, number=now.number, first_dealer=first_dealer, score=score)


def _under_way(setting: Setting) -> bool:
    return setting.number > 1 or any(setting.score)
