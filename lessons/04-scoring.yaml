format: 1
title: Partners, the book and scoring
teaches: [book, odd trick]
steps:
  - say: >
      You and your partner are one side, and your tricks count together. A hand has 13 tricks.
  - ask: You win 3 tricks and partner wins 5. How many do the other side win?
    answer: 5
    wrong:
      8: That is your own side's total. The other side get the rest.
      10: Partner's 5 count for your side too.
    hint: Add up your side's tricks, and take them from 13.
    because: Your side has 8 of the 13.

  - say: >
      A side's first six tricks are its book, and score nothing. Each one after that is an odd trick, worth 1 point.
  - ask: How many points do your 8 tricks score?
    answer: 2
    wrong:
      8: The first six tricks score nothing.
      3: That is how many more you won than they did. Count from six instead.
    hint: Take away the book.
    because: That is six for the book, and two odd tricks.

  - ask: In the next hand your side wins 6 tricks. How many points does it score?
    answer: 0
    wrong:
      6: Six tricks only make the book.
      1: The other side score 1, for their 7 tricks. What about yours?
    hint: How many tricks do you have beyond the book?
    because: The other side have 7, and score 1. Only one side scores for tricks in each hand.

  - say: The first side to 5 points wins the game, which usually takes a few hands.
  - ask: Your side has 2 points. How many tricks do you need in the next hand to win the game?
    answer: 9
    wrong:
      3: You need 3 more points, but the book comes first.
      11: That would score 5, and you already have 2.
    hint: Work out the points that you lack, and add the book.
    because: Six for the book, and three odd tricks.

  - say: Since tricks count together, there is nothing to gain by beating partner.
  - ask: You play last. See who is winning, and choose your card.
    position: {trump: hearts, dealer: 1, hands: {1: J863.A93.942.A74}, played: 3C KC 9C}
    accept: 4C 7C
    wrong:
      AC: Partner's ♣K has won the trick already. That card could win a different one.
    hint: Partner played the second card. Does anything beat it?
    because: Partner wins this trick, and your ♣A is left to win another.
