"""The one record of a hand, played against the computer or at a real table, and all that follows from it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from whist_cli.game.deal import Deal
from whist_cli.game.revokes import Revoke, proven_revokes
from whist_cli.rules.cards import NO_TRUMPS, Card, Cards, Hands, Trumps, of_suit
from whist_cli.rules.errors import WhistError
from whist_cli.rules.notation import folded
from whist_cli.rules.record import Record, Trick
from whist_cli.rules.scoring import Penalty, Result, Tally, count_honors, score_drive_hand, score_hand
from whist_cli.rules.seats import DEFAULT_NAMES, SEATS, Seat, Team, side_name
from whist_cli.rules.terms import FOR_TRICKS, Terms


class KnownDeal(NamedTuple):
    hands: Hands
    trump: Trumps
    turn_up: Card | None


class Claim(NamedTuple):
    team: Team
    tricks: int = 13  # of those not finished, or all if there are no more; the other side takes the rest


class Setting(NamedTuple):
    """How things stand when a hand is dealt."""

    game: int = 1
    number: int = 1  # of the hand, within the game
    dealer: Seat = Seat.NORTH
    first_dealer: Seat = Seat.NORTH  # of this game
    score: Tally = Tally()
    names: Sequence[str] = DEFAULT_NAMES
    honors: bool = False
    known: KnownDeal | None = None
    serial: int = 1  # of the hand, counting on through every game
    drive: bool = False  # there are no games, and no score is carried from hand to hand
    substituted: frozenset[Seat] = frozenset()  # the seats that have changed hands since the last deal
    rotation: tuple[Trumps, ...] = ()  # if trumps go round: this hand's, and then the others in turn
    round: int | None = None
    table: int | None = None
    misdealers: tuple[Seat, ...] = ()  # since the last hand that counts

    def side(self, team: Team) -> str:
        return side_name(self.names, team)

    def with_substitute(self, seat: Seat, name: str) -> "Setting":
        return self.with_names([name if each is seat else self.names[each - 1] for each in SEATS])

    def with_names(self, names: Sequence[str]) -> "Setting":
        """For other people, or the same in other seats. Earlier hands stay with those who played them."""
        changed = {seat for seat in SEATS if folded(names[seat - 1]) != folded(self.names[seat - 1])}
        return self._replace(names=tuple(names), substituted=frozenset() if self.drive else self.substituted | changed)

    def names_for(self, earlier: "Setting") -> tuple[str, ...]:
        """What the players of the hand before are now called: as here, but for any who have left."""
        names = tuple((earlier if seat in self.substituted else self).names[seat - 1] for seat in SEATS)
        if self.substituted and len(set(map(folded, names))) < 4:
            return tuple(earlier.names)  # one who left has come back to another seat
        return names

    def with_dealer(self, dealer: Seat) -> "Setting":
        return self._replace(dealer=dealer, first_dealer=dealer if self.number == 1 else self.first_dealer)

    def next_game(self) -> "Setting":
        dealer = self.first_dealer.left
        return self._replace(game=self.game + 1, number=1, dealer=dealer, first_dealer=dealer, score=Tally())


FIRST_HAND = Setting()


class PlayedHand(NamedTuple):
    setting: Setting
    trump: Trumps | None = None  # None if not given
    turn_up: Card | None = None
    tricks: tuple[Trick, ...] = ()
    out_of_turn: frozenset[int] = frozenset()  # the tricks whose leader was named, against the order of play
    claim: Claim | None = None
    totals: Tally | None = None
    honors_said: Tally | None = None
    declared: tuple[tuple[Seat, int], ...] = ()  # each with how many revokes that made for the seat
    revokes: tuple[Revoke, ...] = ()  # kept up by `settled`
    penalties: tuple[Penalty, ...] = ()
    held: frozenset[tuple[Seat, Card]] = frozenset()  # shown after a hand that was cut short; they score nothing
    leader: Seat | None = None  # these two are as in `Record`, for set-up deals
    earlier: frozenset[Card] = frozenset()
    auto: frozenset[Card] = frozenset()  # played for the learner, who gets no credit for them
    told: frozenset[Card] = frozenset()  # chosen after the tutor had named the best card, and so not praised
    set_terms: Terms | None = None  # if not simply those of the setting

    @classmethod
    def of(cls, deal: Deal, setting: Setting = FIRST_HAND) -> "PlayedHand":
        record = deal.record
        setting = setting._replace(dealer=record.dealer, known=KnownDeal(deal.hands, record.trump, record.turn_up))
        return cls(
            setting,
            record.trump,
            record.turn_up,
            record.tricks,
            leader=record.leader,
            earlier=record.earlier,
            set_terms=deal.terms,
        )

    @property
    def record(self) -> Record:
        trump = NO_TRUMPS if self.trump is None else self.trump
        return Record(self.setting.dealer, trump, self.turn_up, self.tricks, self.leader, self.earlier)

    def trick_with(self, trick: Trick, cards: Cards) -> Trick:
        """The trick with these cards added, and its winner by this hand's trumps."""
        return trick.with_cards(cards, NO_TRUMPS if self.trump is None else self.trump)

    @property
    def terms(self) -> Terms:
        if self.setting.drive:
            return FOR_TRICKS._replace(signals=bool(self.set_terms and self.set_terms.signals))
        return self.set_terms or Terms(self.setting.score, self.setting.honors)

    @property
    def deal(self) -> Deal:
        if self.hands is None:
            raise WhistError("Not all 52 cards of this hand were entered, so its deal is unknown.")
        return Deal(self.hands, self.record, self.terms)

    @property
    def lawful_deal(self) -> Deal:
        """The deal, played up to the first revoke or the first card that was not noted."""
        whole = self.deal
        deal = whole.rewound(0)
        for trick in whole.record.tricks:
            if trick.missed:
                break
            deal = whole.rewound(len(deal.record.cards))  # which gives the lead to a seat that took it out of turn
            for card in trick.cards:
                if card not in deal.view().legal:
                    return deal
                deal = deal.play(card)
        return deal

    def at(self, deal: Deal) -> "PlayedHand":
        """The same hand, played on or taken back to this point."""
        played = frozenset(deal.record.cards)
        return PlayedHand.of(deal, self.setting)._replace(auto=self.auto & played, told=self.told & played)

    def played_on(self, card: Card, auto: bool = False, told: bool = False) -> "PlayedHand":
        hand = self.at(self.deal.play(card))
        if auto:
            return hand._replace(auto=hand.auto | {card})
        return hand._replace(told=hand.told | {card}) if told else hand

    @property
    def ended(self) -> bool:
        # As `record.over`, without making a record: the referee asks this several times for every line.
        all_played = len(self.tricks) == 13 - len(self.earlier) // 4 and self.tricks[-1].winner
        return bool(self.totals or self.claim or all_played)

    @property
    def won(self) -> Tally:
        """As at the table, before any penalty."""
        won = self.totals or self.record.won
        if not self.claim:
            return won
        team, left = self.claim.team, 13 - sum(won)
        taken = min(self.claim.tricks, left)
        return won.plus(team, taken).plus(team.other, left - taken)

    @property
    def hands(self) -> Hands | None:
        """The deal, if it was given or all 52 cards were entered."""
        if self.setting.known:
            return self.setting.known.hands
        hands = tuple(map(self.entered_for, SEATS))
        return hands if all(len(hand) == 13 for hand in hands) else None

    def entered_for(self, seat: Seat) -> frozenset[Card]:
        played = (card for card in self.record.played_by(seat) if card.noted)
        return frozenset(played).union(card for holder, card in self.held if holder is seat)

    @property
    def honors_seen(self) -> Tally:
        record, known = self.record, self.setting.known
        held = [(play.seat, play.card) for play in record.plays]
        held += [(record.dealer, self.turn_up)] if self.turn_up else []
        held += [(seat, card) for seat in SEATS for card in known.hands[seat - 1]] if known else []
        return count_honors(held, record.trump)

    @property
    def honors(self) -> Tally | None:
        """How many each side held, if honors are on."""
        if not self.setting.honors or self.trump is NO_TRUMPS:
            return None
        seen = self.honors_seen
        return self.honors_said if self.honors_said and self.honors_said.covers(seen) else seen

    @property
    def awaiting(self) -> Revoke | None:
        """The revoke whose penalty is to be chosen now."""
        return self.revokes[len(self.penalties)] if self.ended and len(self.penalties) < len(self.revokes) else None

    @property
    def result(self) -> Result | None:
        return self.result_with(self.penalties) if self.ended and not self.awaiting else None

    @property
    def next_setting(self) -> Setting:
        """How things stand for the next deal, once this hand has ended."""
        rotation, result = self.setting.rotation, self.result
        if not (self.setting.drive and self.setting.round):  # where trumps move on with the round
            rotation = rotation[1:] + rotation[:1]
        setting = self.setting._replace(
            known=None, serial=self.setting.serial + 1, substituted=frozenset(), rotation=rotation, misdealers=()
        )
        if result and result.winner:
            return setting.next_game()
        score = result.score if result and not setting.drive else setting.score
        return setting._replace(number=setting.number + 1, dealer=setting.dealer.left, score=score)

    def result_with(self, penalties: Sequence[Penalty]) -> Result:
        offences = [(revoke.seat.team, penalty) for revoke, penalty in zip(self.revokes, penalties, strict=False)]
        if self.setting.drive:
            return score_drive_hand(self.won, tuple(offences))
        return score_hand(self.setting.score, self.won, self.honors, tuple(offences))

    def settled(self) -> "PlayedHand":
        """With the revokes found again. If they have changed, so must the penalties."""
        known = self.setting.known
        revokes = proven_revokes(self.tricks, self.setting.dealer, self.turn_up, known.hands if known else None)
        if self.declared:
            revokes += self._still_unproven(Counter(revoke.seat for revoke in revokes))
        same = [each.identity for each in revokes] == [each.identity for each in self.revokes]
        return self._replace(revokes=tuple(revokes), penalties=self.penalties if same else ())

    def _still_unproven(self, counts: Counter[Seat]) -> list[Revoke]:
        """A declared revoke is taken to be the next one that the cards prove against that seat."""
        unproven = []
        for seat, made in self.declared:
            if counts[seat] < made:
                counts[seat] += 1
                unproven.append(Revoke(seat))
        return unproven

    def with_declared(self, seat: Seat) -> "PlayedHand":
        made = 1 + sum(revoke.seat is seat for revoke in self.revokes)
        if made > 12:
            raise WhistError("{} cannot have revoked more than 12 times in one hand.", seat)
        return self._replace(declared=(*self.declared, (seat, made)), revokes=(*self.revokes, Revoke(seat)))

    def with_penalty(self, penalty: Penalty) -> "PlayedHand":
        if not self.awaiting:
            why = (
                "It is chosen when the hand ends."
                if self.revokes and not self.ended
                else "`revoke NAME` records a revoke."
            )
            raise WhistError("No penalty is due now. {}", why)
        return self._replace(penalties=(*self.penalties, penalty))

    def with_honors(self, held: Tally) -> "PlayedHand":
        if not self.setting.honors:
            raise WhistError("Honors are off for this hand. `honors on` between hands turns them on.")
        if self.trump is NO_TRUMPS:
            raise WhistError("A hand without trumps has no honors. If it had trumps, say which: `fix trump hearts`.")
        if sum(held) != 4 or min(held) < 0:
            raise WhistError("The two sides hold four honors between them: write `honors 3-1`, `honors 2-2` and so on.")
        if not held.covers(seen := self.honors_seen):
            template = "The cards entered show {:honor} for {} and {} for {}. Check the line, or `fix` a trick."
            raise WhistError(template, seen.one, Team.ONE, seen.two, Team.TWO)
        return self._replace(honors_said=held)

    @property
    def revokes_held(self) -> list[Revoke]:
        """Those that only the cards still held show. They count for nothing unless someone claims them."""
        proven = {revoke.identity for revoke in self.revokes}
        return [
            Revoke(play.seat, play.trick, card)
            for play in self.record.plays
            if play.shows_out and (play.seat, play.trick) not in proven
            for card in of_suit((card for holder, card in self.held if holder is play.seat), play.led)[:1]
        ]

    def with_totals(self, totals: Tally) -> "PlayedHand":
        if not totals.covers(won := self.record.won):
            template = (
                "{} already {:has|have} {:trick} and {} {}. If the cards entered are wrong, write `tricks {} anyway`."
            )
            raise WhistError(template, Team.ONE, Team.ONE, won.one, Team.TWO, won.two, totals.dashed())
        return self._replace(totals=totals)

    def without_cards(self, totals: Tally) -> "PlayedHand":
        """The totals alone, with the declared revokes."""
        counts: Counter[Seat] = Counter()
        declared = []
        for seat, _ in self.declared:
            counts[seat] += 1
            declared.append((seat, counts[seat]))
        return self._replace(
            tricks=(), out_of_turn=frozenset(), claim=None, totals=totals, declared=tuple(declared), held=frozenset()
        ).settled()
