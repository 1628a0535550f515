format: 1
title: Ruffing and discarding
teaches: [discard, void, overruff]
steps:
  - say: >
      With none of the suit led you are void in it, and have a choice. Ruff if the other side would win the trick.
      Otherwise discard: throw a plain card that you do not need.
  - ask: What do you play?
    position: {trump: hearts, dealer: 1, hands: {1: -.Q83.K8632.J5432}, played: 4S 9S KS}
    accept: 3H
    wrong:
      KD: That loses the trick, and a good card with it.
      2D 3D 6D 8D: A diamond cannot beat their king. Something else of yours can.
      2C JC: A club leaves their king winning. Something else of yours beats it.
    hint: Whose card is winning? What is the least that would beat it?
    because: Your smallest trump takes their king.

  - ask: What do you play?
    position: {trump: clubs, dealer: 1, hands: {1: K8632.J5432.-.Q83}, played: 4D AD 9D}
    accept: 2H 2S
    wrong:
      3C 8C QC: Partner's ace has won the trick. That trump could win another.
      KS: A discard is right, but the king may win a trick later.
    hint: Whose card is winning?
    because: The trick is partner's, so you throw a card that was never going to win.

  - say: If an opponent has ruffed already, only a higher trump wins. Playing one is an overruff.
  - ask: What do you play?
    position: {trump: diamonds, dealer: 1, hands: {1: J9432.K8632.Q93.-}, played: 4C 8C 5D}
    accept: 9D
    wrong:
      3D: The ♦5 is a trump too, and it is higher.
      KH: That throws a good card on a trick which you could have won.
    hint: Find your lowest trump that is above theirs.
    because: It is just enough, and keeps the ♦Q.

  - say: When you discard, keep your winners, and keep a small card with a king so that it need not fall to the ace.
  - ask: What do you play?
    position: {trump: spades, dealer: 2, hands: {1: -.K4.98632.AQJ743}, played: AS 2S}
    accept: 2D 3C
    wrong:
      4H: That leaves the ♥K alone, and it would have to be played under the ace.
      KH: The king has a fair chance of a trick. You hold cards with none.
      AC: That is a winner. Throw something that is not.
    hint: Which of your cards are least likely ever to win?
    because: You will never miss it.

  - ask: What do you play?
    position: {trump: hearts, dealer: 3, hands: {1: -.A93.Q8632.J5432}, played: KS}
    accept: 3H
    wrong:
      AH: The ace of trumps wins a trick anyway. A small one would do here.
      QD: That throws a useful card, and leaves their king winning.
    hint: Second hand low is about following suit. Is their king likely to win?
    because: The next player very likely has a spade and must play it, so a small trump is enough.
