format: 1
title: Trumps, and the turn-up
teaches: [trump, dealer, turn-up, plain suit, ruff]
steps:
  - say: >
      One player, the dealer, hands out the cards and shows the last one to everybody. That card is the turn-up.
      Its suit is trumps for the whole hand, and the other three are plain suits.
  - ask: The dealer turns up the ♦6. Which suit is trumps?
    answer: diamonds
    hint: Only the suit of the turn-up matters, not its rank.
    because: The dealer keeps the ♦6, and plays it like any other card.

  - say: >
      Any trump beats any card of a plain suit. Playing one when you have none of the suit led is called ruffing.
  - ask: Which card wins this trick?
    position: {trump: diamonds, dealer: 4, hands: {1: AS}, played: AS 5S 9S 2D}
    hide: hand
    fact: winner
    because: The smallest trump beats even an ace.

  - ask: If there are two trumps in a trick, the higher wins. Which card wins here?
    position: {trump: clubs, dealer: 2, hands: {1: 4C}, played: KH 9C 4C AH}
    hide: hand
    fact: winner

  - ask: Trumps have no other magic. Which card wins here?
    position: {trump: spades, dealer: 1, hands: {1: 7H}, played: QH AD 10H 7H}
    hide: hand
    fact: winner
    because: Nobody played a trump, so the highest heart wins.

  - ask: You hold the ace of trumps. Play any card that the rules allow.
    position: {trump: hearts, dealer: 3, hands: {1: K852.A93.Q863.74}, played: AC}
    fact: legal
    because: You must follow suit when you can, however much you would like to ruff.

  - ask: Now win the trick with the smallest card that will do it.
    position: {trump: hearts, dealer: 1, hands: {1: -.Q83.K8632.J5432}, played: 4S 9S KS}
    answer: 3H
    wrong:
      QH: That wins, but any trump beats the ♠K. Use a smaller one.
      8H: That wins, but you have a smaller trump still.
      KD: A diamond cannot win when spades are led. Only a spade or a trump can.
    hint: You have no spades, so you may play a trump.
    because: That is a ruff, and it keeps your bigger trumps for later.
