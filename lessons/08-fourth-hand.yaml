format: 1
title: Fourth hand
teaches: [fourth hand]
steps:
  - say: >
      Fourth hand plays last, and has no guessing to do. Win the trick as cheaply as you can.
      If you cannot win, or partner has won already, play your lowest.
  - ask: What do you play?
    position: {trump: hearts, dealer: 1, hands: {1: AQ3.A93.Q863.J42}, played: 4S 2S 9S}
    accept: QS
    wrong:
      AS: That wins, but it is more than you need to beat a 9.
      3S: That lets the ♠9 take a trick which you could have won.
    hint: Find the card that is winning, and then your lowest card above it.
    because: You win this trick, and still have the ♠A for another.

  - ask: What do you play?
    position: {trump: spades, dealer: 1, hands: {1: 942.K83.J863.A93}, played: 5H AH 7H}
    accept: 3H
    wrong:
      KH: Partner's ace has won. Your king would win the next round if you kept it.
    hint: Whose card is winning?
    because: The trick is your side's already.

  - ask: What do you play?
    position: {trump: clubs, dealer: 1, hands: {1: 942.A93.KT4.J863}, played: 3D 6D 8D}
    accept: TD
    wrong:
      4D: The ♦8 is an opponent's, and you can beat it.
    hint: You need only beat an 8.
    because: It is just enough, and the ♦K may win a second trick.

  - ask: What do you play?
    position: {trump: spades, dealer: 1, hands: {1: 942.Q93.A93.J863}, played: 4H 2H KH}
    accept: 3H
    wrong:
      QH: The queen loses to the king. Kept, only the ace is above it.
    hint: Can you win this trick at all?
    because: When you must lose, lose with your smallest card.

  - ask: What do you play?
    position: {trump: diamonds, dealer: 1, hands: {1: A74.942.K93.J863}, played: 3S 6S QS}
    accept: AS
    wrong:
      4S: That gives the trick to their queen.
      7S: The ♠Q still wins. You hold a card that captures it.
    hint: Cheaply does not always mean low. What is the least that wins?
    because: Only the ace would do, and a queen is a good catch for it.
