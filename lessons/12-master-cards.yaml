format: 1
title: Master cards
teaches: [master]
steps:
  - say: >
      The best card left in a suit is its master. At first that is the ace, and each time the master falls, the next
      card takes its place. You need not remember all 52 cards: just the top few of each suit.
  - ask: Which card is now the master in diamonds?
    position: {trump: clubs, dealer: 2, hands: {1: AD}, played: 5D KD AD 2D}
    hide: [trumps, hand]
    fact: master
    suit: diamonds

  - ask: Take care with this one. Which card is the master in spades?
    position: {trump: hearts, hands: {1: KS QS}, played: [KS 2S 5S 7S, QS 4S 8S JS]}
    hide: [trumps, hand]
    fact: master
    suit: spades
    because: Winning a trick does not prove that a card was the master. Someone has held the ace back.

  - ask: And which is the master in hearts here?
    position: {trump: clubs, hands: {1: 3H}, played: [3H 5H QH AH, 4H 2H JH KH]}
    hide: [trumps, hand]
    fact: master
    suit: hearts

  - say: Knowing the masters tells you which cards to keep, and when partner needs no help.
  - ask: What do you play?
    position:
      trump: clubs
      dealer: 2
      hands: {1: Q7632.KJ4.T4.KQ3}
      played: [KD 2D 4D AD, 5S AS 8S 2S, 3D 5D TD 7D, 3S 4S KS 9S, QD 8D]
    accept: 6S 7S 4H
    wrong:
      3C QC KC: The ♦A and ♦K have gone, so partner's ♦Q is the master. Save your trumps.
    hint: Which diamonds higher than partner's have been played?
    because: Partner's ♦Q is the master, so there is no need to ruff.

  - ask: You have won the first trick. What do you lead?
    position: {turn_up: KS, dealer: 3, you: 4, hands: {4: 93.T8.AQJ96.Q542}, played: AD 2D KD 3D}
    accept: QD
    wrong:
      2C: Your clubs are thin, and you hold winners in a longer suit.
      3S: Two small trumps are too few to lead. You hold a card that none of its suit beats.
    hint: Which of your cards has just moved up?
    because: The ♦A and ♦K have gone, so your ♦Q is the master. Play it before someone can ruff.
