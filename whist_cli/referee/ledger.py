"""The referee's ledger: an evening of hands. Only a mend that reaches back costs more as the evening goes on."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from types import MappingProxyType
from typing import NamedTuple

from whist_cli.game.deal import check_hands
from whist_cli.game.played_hand import FIRST_HAND, KnownDeal, PlayedHand, Setting
from whist_cli.referee.chain import Chain, newest_first, oldest_first
from whist_cli.referee.entering import with_dealer_fixed
from whist_cli.referee.names import check_names
from whist_cli.rules.cards import Card, Trumps
from whist_cli.rules.errors import WhistError, quoted
from whist_cli.rules.notation import folded
from whist_cli.rules.scoring import Tally
from whist_cli.rules.seats import Seat

Change = Callable[[Setting], Setting]


class Ledger(NamedTuple):
    closed: Chain[PlayedHand] | None = None  # only their totals and names can still be mended
    hand: PlayedHand | None = None  # in progress, or ended and still open to correction
    changes: Chain[Change] | None = None  # made since that hand ended, and applied again if it is corrected
    coming: Setting = FIRST_HAND  # for the hand in progress, or else the next
    deferred: Mapping[object, Change] = MappingProxyType({})  # made during that hand for the next, by what they change

    @property
    def playing(self) -> PlayedHand | None:
        return self.hand if self.hand and not self.hand.ended else None

    @property
    def latest(self) -> PlayedHand | None:
        """The last hand that counts, even if a void one has closed it."""
        return self.hand or (self.closed.latest if self.closed else None)

    @property
    def names(self) -> Sequence[str]:
        return self.coming.names

    @property
    def hands(self) -> list[PlayedHand]:
        return oldest_first(self.closed) + ([self.hand] if self.hand else [])

    def same_as(self, other: "Ledger") -> bool:
        same_hands = self.closed is other.closed and self.hand == other.hand
        return same_hands and self.coming == other.coming and self.deferred == other.deferred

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
        return Ledger(closed, PlayedHand(self.coming, trump, turn_up), coming=self.coming)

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

    def respelt(self, wrong: str, right: str) -> "Ledger":
        """With a name mended in every hand."""

        def respell(setting: Setting) -> Setting:
            names = tuple(right if folded(name) == folded(wrong) else name for name in setting.names)
            return setting._replace(names=names)

        settings = [*(hand.setting for hand in self.hands), self.coming, self.with_deferred]
        changed = [respell(setting) for setting in settings if folded(wrong) in map(folded, setting.names)]
        if not changed:
            raise WhistError("Nobody on this sheet is called {}. `sheet` lists the names.", quoted(wrong))
        for setting in changed:
            check_names(setting.names)
        closed = None
        for hand in oldest_first(self.closed):
            closed = Chain(hand._replace(setting=respell(hand.setting)), closed)
        latest = self.hand._replace(setting=respell(self.hand.setting)) if self.hand else None
        ledger = self._replace(closed=closed, hand=latest, coming=respell(self.coming))
        return ledger._from_next_hand(folded(wrong), respell)  # for any change to come that brings the name back

    def with_honors(self, on: bool) -> "Ledger":
        if on == self.coming.honors:
            return self
        self._check_no_drive("honors")
        self._check_between_hands("Turn honors on or off after it; just after the turn-up, `undo` first.")
        return self._changed(lambda setting: setting._replace(honors=on))

    def as_drive(self) -> "Ledger":
        if self.latest and not self.coming.drive:
            raise WhistError("`drive` comes before the first hand. `undo` back to there, or start a new sheet.")
        if self.coming.honors or any(self.coming.score):
            raise WhistError("A drive scores tricks alone, so leave out the honors and any score.")
        return self if self.coming.drive else self._changed(lambda setting: setting._replace(drive=True))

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
        latest = newest_first(Chain(self.hand, self.closed) if self.hand else self.closed)
        _, hands = next(groupby(latest, key=lambda hand: hand.setting.game), (0, ()))
        return list(hands)[::-1]

    def with_hand_mended(self, mended: PlayedHand) -> "Ledger":
        """With an ended hand of this game scored again, and the new score carried through all that followed."""
        if self.hand and self.hand.setting == mended.setting:
            return self.with_hand(mended)
        closed, later = self.closed, [self.hand] if self.hand else []
        while closed and closed.latest.setting != mended.setting:
            later.append(closed.latest)
            closed = closed.earlier
        assert closed, "the hand is one of this game's"
        old, new, closed = closed.latest, mended, closed.earlier
        for hand in reversed(later):
            closed = Chain(new, closed)
            old, new = hand, hand._replace(setting=_carried(hand.setting, old.next_setting, new.next_setting))
        if self.hand:
            return self._replace(closed=closed).with_hand(new)
        return self._replace(
            closed=Chain(new, closed), coming=_carried(self.coming, old.next_setting, new.next_setting)
        )

    def voided(self, deal_passes: bool) -> "Ledger":
        """The hand in progress, or else the coming deal, does not count."""
        ledger = Ledger(self.closed, coming=self.with_deferred) if self.playing else self
        return ledger._changed(
            lambda setting: setting._replace(dealer=setting.dealer.after(1 if deal_passes else 0), known=None)
        )

    def abandoned(self) -> "Ledger":
        self._check_no_drive("games")
        self._check_between_hands("End it first, with `tricks 8-5` or `misdeal`.")
        self.check_scored()
        if not _under_way(self.coming):
            raise WhistError("Game {} has not begun, so there is nothing to abandon.", self.coming.game)
        return self._changed(lambda setting: setting.next_game() if _under_way(setting) else setting)


def _applied(changes: Iterable[Change], setting: Setting) -> Setting:
    for change in changes:
        setting = change(setting)
    return setting


def _carried(setting: Setting, was: Setting, now: Setting) -> Setting:
    """A later hand's setting, now that the hand before leaves things otherwise. Who dealt it does not change."""
    if setting.game != was.game:  # the game between was abandoned
        return setting._replace(game=now.game + 1 if _under_way(now) else now.game)
    score = now.score if setting.score == was.score else setting.score  # one that was set by a line stays
    first_dealer = setting.dealer if now.number == 1 else now.first_dealer
    return setting._replace(game=now.game, number=now.number, first_dealer=first_dealer, score=score)


def _under_way(setting: Setting) -> bool:
    return setting.number > 1 or any(setting.score)
