format: 1
title: Third hand high
teaches: [third hand, equal]
steps:
  - say: >
      When partner leads, you are third hand, and your side's last chance. The tip is: third hand plays high.
      Either you win, or the last player has to spend a still higher card.
  - ask: What do you play?
    position: {trump: hearts, dealer: 2, hands: {1: KT5.A93.Q863.J42}, played: 4S 2S}
    accept: KS
    wrong:
      5S: Then almost any spade wins the trick for Player 2.
    hint: Make the last player pay as much as you can.
    because: Only the ♠A beats it. If that falls, partner's spades move up.

  - ask: Your best card is not so big this time. What do you play?
    position: {trump: spades, dealer: 2, hands: {1: 942.Q863.A93.Q73}, played: 5C 8C}
    accept: QC
    wrong:
      7C: That does not even beat the ♣8.
      3C: That leaves the ♣8 winning, and partner has played already.
    hint: Nobody on your side plays after you.
    because: Partner may well hold the ace or king, and then your queen does its job.

  - say: Two of your cards are equal when nobody else can have one between them. Either does the same work.
  - ask: What do you play?
    position: {trump: clubs, dealer: 2, hands: {1: 942.KQ4.J863.A93}, played: 3H 7H}
    accept: QH KH
    wrong:
      4H: With two high hearts, you can well afford one.
    hint: Third hand plays high, and you have two cards that are just as high as each other.
    because: Club players choose the lower of equal cards, the ♥Q, which tells partner more.

  - say: The point of playing high is to win the trick. So first check that it would help.
  - ask: What do you play?
    position: {trump: diamonds, dealer: 2, hands: {1: J863.942.A93.K72}, played: 4C AC}
    accept: 2C
    wrong:
      KC: The ♣A has been played, so the king would be wasted.
    hint: Look at the card that is winning.
    because: You cannot beat the ♣A, so keep the ♣K for the next round.

  - ask: What do you play?
    position: {trump: spades, dealer: 2, hands: {1: 942.Q94.J863.A93}, played: KH 2H}
    accept: 4H
    wrong:
      QH: Partner's king is higher than your queen, so it would add nothing.
    hint: Would any card of yours improve on partner's?
    because: Partner has played high for you.
