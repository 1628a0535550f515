format: 2
title: The simple squeeze
teaches: [squeeze]
topic: squeeze
steps:
  - say: >
      When you have every trick but one, and one opponent guards two suits, cash your last winner. That player must
      discard, and cannot keep both. This is a squeeze. All four hands are open here.
  - ask: How many top tricks has your side?
    position: {trump: spades, leader: 1, open: yes, hands: {1: A.2.K.-, 2: -.KQ.A.-, 3: -.AJ.-.2, 4: -.-.-.543}}
    answer: 2
    wrong:
      3: The ♦K and the ♥J are not winners yet. Player 2 guards both.
      1: Count partner's too.
    hint: Look for the masters, in your hand and in partner's.
    because: The ♠A and the ♥A, with three tricks to play. The ♦K and the ♥J each threaten to be the third.

  - ask: What do you lead?
    position: {trump: spades, leader: 1, open: yes, hands: {1: A.2.K.-, 2: -.KQ.A.-, 3: -.AJ.-.2, 4: -.-.-.543}}
    accept: AS
    wrong:
      2H: That uses up your only way to partner's hand. Then Player 2 can spare the other heart.
      KD: The ♦A wins it.
    hint: Player 2 needs all three cards. Which lead makes them give one up?
    because: If the ♦A goes, your ♦K wins. If a heart goes, partner's ♥A drops the other, and the ♥J wins.

  - say: Watch the discard. It tells you which of your two threats has become a winner.
  - ask: What do you lead now?
    position:
      trump: spades
      leader: 1
      open: yes
      hands: {1: A.2.K.-, 2: -.KQ.A.-, 3: -.AJ.-.2, 4: -.-.-.543}
      played: AS QH 2C 3C
    accept: 2H
    wrong:
      KD: Player 2 kept the ♦A.
    hint: Which suit did Player 2 let go?
    because: The ♥K falls under the ace, and partner's ♥J takes the last trick.

  - say: Player 2 may have a card to spare. Keep cashing, and save your way to partner's hand until last.
  - play:
      trump: spades
      leader: 1
      open: yes
      goal: 4
      hands: {1: AK.2.K.-, 2: -.KQ.A.6, 3: -.AJ.-.32, 4: -.-.-.T987}
      solution: [AS 6C 2C 7C, KS QH 3C 8C, 2H KH AH 9C, JH TC KD AD]
      moral: It was the last trump that did it. A winner that you keep back squeezes nobody.

  - say: That is the third course. `whist deal squeeze --difficulty hard` writes more problems.
