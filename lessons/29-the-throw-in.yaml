format: 2
title: The throw-in
teaches: [throw-in]
topic: throw-in
scenarios: [throw-the-lead]
steps:
  - say: >
      Some suits cost a trick to whoever leads them. In a throw-in you lose a trick on purpose, to an opponent who has
      nothing else to lead. All four hands are open here.
  - ask: Player 2 holds the ♦K J, and plays after your ♦A Q. If you lead diamonds yourself, how many do you win?
    position: {trump: hearts, leader: 1, open: yes, hands: {1: T.-.AQ.-, 2: J.-.KJ.-, 3: -.-.-.432, 4: -.-.-.765}}
    answer: 1
    wrong:
      2: Player 2 plays the jack under your ace, and the king on your queen.
    hint: Player 2 chooses after seeing your card.
    because: But if Player 2 has to lead one, you choose last, and win both.

  - ask: So what do you lead?
    position: {trump: hearts, leader: 1, open: yes, hands: {1: T.-.AQ.-, 2: J.-.KJ.-, 3: -.-.-.432, 4: -.-.-.765}}
    accept: TS
    wrong:
      AD: Then the ♦K and the ♠J take the last two tricks.
      QD: The ♦K wins, and Player 2 cashes the ♠J.
    hint: Which card gives Player 2 the lead, and costs you nothing?
    because: Player 2 wins, and must lead a diamond up to your ♦A Q.

  - say: A throw-in fails if that player still has a safe card to lead. Take those away first, by cashing your winners.
  - ask: What do you lead?
    position: {trump: hearts, leader: 1, open: yes, hands: {1: T.A.AQ.-, 2: J.K.KJ.-, 3: -.-.-.5432, 4: -.-.-.9876}}
    accept: AH
    wrong:
      TS: Player 2 wins, and leads the ♥K. You are back on lead, with only diamonds.
      AD: That gives up your ♦Q.
    hint: If Player 2 won a trick now, what would they lead?
    because: That takes Player 2's only safe card. Now the ♠10 does its work.

  - say: The same idea can make a trick of a king that seems sure to be caught.
  - play:
      trump: hearts
      leader: 1
      open: yes
      goal: 3
      hands: {1: A4.A.K5.-, 2: KQ.Q.AQ.-, 3: -.-.-.65432, 4: -.-.-.JT987}
      solution: [AH QH 2C 7C, AS QS 3C 8C, 4S KS 4C 9C, AD 5C TC 5D, QD 6C JC KD]
      moral: With no heart or spade left, Player 2 had to lead diamonds, and your king played last.
