format: 1
title: Second hand low
teaches: [second hand]
steps:
  - say: >
      Whoever plays second to a trick is called second hand. The tip is: second hand plays low.
      An opponent plays after you and may beat a high card, while partner plays last and may win cheaply.
  - ask: What do you play?
    position: {trump: spades, dealer: 3, hands: {1: K82.Q63.A952.J93}, played: 4S}
    accept: 2S
    wrong:
      KS: If the next player has the ace, your king is lost for nothing.
    hint: Partner has yet to play, so you need not fight for this trick.
    because: Your ♠K is kept for a trick that it is more likely to win.

  - ask: This time you could be sure of the trick. What do you play?
    position: {trump: diamonds, dealer: 3, hands: {1: Q63.J42.A93.K852}, played: 4D}
    accept: 3D
    wrong:
      AD: The ace of trumps will win whenever you play it. Now it would catch only small cards.
    hint: An ace earns most when it captures a king or a queen.
    because: The ♦A can wait for a bigger catch.

  - ask: What do you play?
    position: {trump: hearts, dealer: 3, hands: {1: 942.A93.J863.KJ4}, played: AC}
    accept: 4C
    wrong:
      KC: The king cannot beat the ace, and would be thrown away.
    hint: Can any club of yours win this trick?
    because: With the ♣A gone, your ♣K will be the best club left.

  - say: The reason for saving a high card is to capture one of theirs. So when one is led, look again.
  - ask: What do you play?
    position: {trump: clubs, dealer: 3, hands: {1: AK8.A63.K7.QT763}, played: KH}
    accept: AH
    wrong:
      3H: Then the ♥K wins, for partner has no heart that can beat it.
      6H: That leaves the ♥K winning, and partner has no higher heart.
    hint: Can partner beat this card by following suit? Can you?
    because: Your ace takes their king. That is the main exception to the tip.

  - ask: What do you play?
    position: {trump: spades, dealer: 3, hands: {1: J42.Q63.K852.A93}, played: 4H}
    accept: 3H
    wrong:
      QH: Both the ace and the king can beat the queen, and two players are still to come.
    hint: Is the card led worth capturing?
    because: A small card was led, so the tip holds.
