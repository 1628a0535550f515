format: 1
title: Tricks, and following suit
teaches: [trick, lead, follow suit, partner]
steps:
  - say: >
      In turn, each player puts down one card. Those four cards are a trick. Playing the first is called leading,
      and the highest card of the suit led wins. The player opposite you is your partner.
  - ask: Which card wins this trick?
    position: {trump: clubs, dealer: 4, hands: {1: 4S}, played: 4S 9S QS 10S}
    hide: [trumps, hand]
    fact: winner
    because: It is the highest spade. Whoever wins a trick leads to the next.

  - say: If you hold any card of the suit led, you must play one. This is following suit.
  - ask: Play any card that the rules allow.
    position: {trump: clubs, dealer: 3, hands: {1: AK5.Q93.863.J742}, played: 7D}
    hide: trumps
    fact: legal
    because: Any diamond would do. When you follow suit, typing the rank alone is enough.

  - say: If you have none of the suit led, you may play anything. But that card does not win.
  - ask: Which card wins this trick?
    position: {trump: clubs, dealer: 3, hands: {1: 3H}, played: 8H 3H AS 6H}
    hide: [trumps, hand]
    fact: winner
    because: It is the highest heart. The ♠A is of another suit, so its rank does not count.

  - ask: Play any card that the rules allow.
    position: {trump: clubs, dealer: 2, hands: {1: KJ852.4.AQ63.J42}, played: KH 7H}
    hide: trumps
    fact: legal
    because: It is your only heart, so you had no choice.

  - ask: Play any card that the rules allow.
    position: {trump: clubs, dealer: 3, hands: {1: -.AQ943.K8632.J42}, played: KS}
    hide: trumps
    fact: legal
    hint: Do you hold a spade? If not, the rules leave you free.
    because: You have no spades, so all 13 of your cards were allowed.

  - ask: One more. Which card wins?
    position: {trump: clubs, dealer: 1, hands: {1: JD}, played: 9D KH 10D JD}
    hide: [trumps, hand]
    fact: winner
    because: It is the highest diamond, so that trick is yours.
