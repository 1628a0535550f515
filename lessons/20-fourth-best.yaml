format: 1
title: Fourth best and the rule of eleven
teaches: [signal, fourth best, rule of eleven]
scenarios: [seven-of-diamonds, the-second-trump]
steps:
  - say: >
      When several cards would do the same work, your choice can tell partner something. That is a signal.
      Here is the first: when you open a long suit with a small card, lead the fourth best, counting from the top.
  - ask: Spades are your suit. Which spade do you lead?
    position: {trump: hearts, signals: yes, hands: {1: K9742.J63.Q8.T53}}
    answer: 4S
    wrong:
      2S: That is your fifth best. It would win as many tricks, but partner would think that you had only four spades.
      7S: That is your third best. The king counts as the first.
      9S: That is your second best, or the fourth from the bottom. Count from the top.
      KS: With no queen beside it, the king would probably just fall to the ace.
    hint: Call your highest spade number one, and count down.
    because: It tells partner that you hold exactly three higher spades.

  - ask: Diamonds are your suit. Which diamond do you lead?
    position: {trump: spades, signals: yes, hands: {1: 953.K4.Q97532.J6}}
    answer: 5D
    wrong:
      2D: That is your lowest, with five above it. The lead should have three above it.
      3D: That has four diamonds above it. The lead should have three.
      7D: That is fourth from the bottom. Count from the top.
      9D: That has only one diamond above it. The lead should have three.
      QD: The queen heads no sequence, so lead a small card.
    hint: The length of the suit makes no difference to the counting.
    because: When you play the ♦3 or ♦2 later, partner will know that you began with more than four.

  - ask: Clubs are your suit. Which club do you lead?
    position: {trump: diamonds, signals: yes, hands: {1: 953.84.J62.KQJ63}}
    answer: KC
    wrong:
      6C: That is your fourth best, but the signal is for suits in which you would lead small. They could win it with a 10.
      3C: They could win that with a 10, and still have the ace.
      QC: It is equal to the king, but partner would think that you had nothing higher.
      JC: It is equal to the king, but partner would think that you had nothing higher.
    hint: Before you count, look at how the suit is headed.
    because: The top of a sequence still comes first.

  - say: >
      Now read the signal. Take the number on a fourth best lead from 11. The result is how many higher cards of the
      suit were dealt to the other three players. This is the rule of eleven.
  - ask: Partner has led fourth best. How many spades above it were dealt to the two opponents?
    position: {trump: hearts, dealer: 2, signals: yes, hands: {1: KT3.742.J863.985}, played: 6S 2S}
    answer: 3
    wrong:
      5: That is for the opponents and you together. Take off your own.
      2: Take off only those of your spades that are higher than the lead.
      8: That is every spade above the lead. Use the rule, and then take off your own.
    hint: Use the rule first. Then see how many of those cards are in your own hand.
    because: 11 less 6 is 5, and you hold two of them, the ♠K and ♠10.

  - say: The rule works on an opponent's lead too.
  - ask: Player 4 has led fourth best. Win the trick as cheaply as you safely can.
    position: {trump: hearts, dealer: 3, signals: yes, hands: {1: AQ93.742.J86.985}, played: 8S}
    only: 9S
    wrong:
      3S: Second hand usually plays low, but here that lets the ♠8 win. Use the rule.
      AS: That wins, but at a high price. Use the rule to see what Player 2 can hold.
    hint: How many higher spades lie outside the leader's hand? How many of those have you?
    because: 11 less 8 is 3, and you hold all three. So Player 2 has no spade above the ♠8.

  - say: Not every lead is fourth best, and the rule can tell you so.
  - ask: Can partner's lead be fourth best, yes or no?
    position: {trump: spades, dealer: 2, signals: yes, hands: {1: 742.J863.985.AQ4}, played: 9C KC}
    answer: "no"
    wrong:
      "yes": Then only two higher clubs would lie outside partner's hand. Count those that you can see.
    hint: Use the rule, and then count the higher clubs on the table and in your hand.
    because: 11 less 9 is 2, but you can see three higher clubs. Partner has probably led from a short suit.
