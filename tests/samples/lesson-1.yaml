format: 1
title: Every kind of step
teaches: [third hand]
steps:
  - say: Partner leads the ♠4.
  - ask: How many cards are in a trick?
    answer: [4]
    wrong: {13: That is a hand.}
    hint: One from each player.
    because: There are four players.
  - ask: What do you play?
    position: &third {dealer: 2, trump: hearts, hands: {1: KT5.A93.Q863.J42}, played: 4S 2S}
    accept: KS
    wrong: {5S: That is too low.}
  - ask: Which card follows the tip?
    position: *third
    tip: third-hand-high
  - ask: Which spade is the master?
    position: *third
    hide: [trumps, hand]
    fact: master
    suit: spades
  - play: {trump: hearts, leader: 1, hands: {1: AS 2S, 2: KS 3S, 3: 4S 5S, 4: 6S 7S}, goal: 1}
  - say: Well played.
