format: 1
title: The call for trumps
teaches: [call for trumps]
scenarios: [small-cards, three-tricks-each]
steps:
  - say: >
      When you are not trying to win a trick, you play your lowest card. To play a higher one first, and the lower
      one next time, is the call for trumps: it asks partner to lead them. Call with five trumps that include an
      honor, or four that include two.
  - ask: Which spade do you play?
    position: {trump: hearts, dealer: 2, signals: yes, hands: {1: 83.AQ974.KQ6.AJ5}, played: KS 5S}
    answer: 8S
    wrong:
      3S: That is the everyday card, and asks for nothing. Look at your trumps.
    hint: Neither spade can win. Do you want partner to lead trumps?
    because: With five trumps and two honors you want them led. When the ♠3 follows, partner will know.

  - ask: A new hand. You began a call at trick 1. Which diamond do you play now?
    position: {trump: clubs, dealer: 2, signals: yes, hands: {1: K4.A83.962.KQ875}, played: [AD 4D 6D 3D, KD 7D]}
    answer: 2D
    wrong:
      9D: A low card and then a higher one is ordinary play. Partner would see no call.
      6D: You played the ♦6 at trick 1.
    hint: Look at the card that you played first. What makes it the start of a call?
    because: The ♦6 and then the ♦2. A call takes two cards, and now it is complete.

  - ask: Which diamond do you play?
    position: {trump: hearts, dealer: 2, signals: yes, hands: {1: KQ6.974.83.J8652}, played: KD 5D}
    answer: 3D
    wrong:
      8D: That starts a call. With three small trumps, you would rather ruff a diamond than have trumps led.
    hint: Count your trumps, and the honors among them.
    because: You are weak in trumps, so play low. Partner will believe a call, so never make one by accident.

  - say: Everyone can see a call, so watch the small cards.
  - ask: Who has called for trumps? Give the player's number.
    position:
      trump: hearts
      signals: yes
      hands: {1: AKQ4.J73.J85.962}
      played: [AS 2S 3S 9S, KS 7S 8S 5S]
    answer: [4, Player 4]
    wrong:
      1: You led those two tricks, and a lead is never part of a call.
      2: Player 2 played the ♠2 and then the ♠7, which is the usual order.
      3: Partner played the ♠3 and then the ♠8, which is the usual order.
      partner: Partner played the ♠3 and then the ♠8, which is the usual order.
    hint: Compare each player's first card with their second.
    because: Player 4 played the ♠9 and then the ♠5. An opponent wants trumps led, so think twice before you lead one.

  - ask: >
      You lead a small club, and partner plays the ♣K, which loses to the ace. On the next round partner plays the ♣4.
      Is that a call, yes or no?
    answer: "no"
    wrong:
      "yes": The order is right, but partner needed the king. Third hand plays high.
    hint: Why did partner play the first of those cards?
    because: The king was played to win the trick. A call starts with a card that is high for no other reason.

  - say: >
      When partner calls, put your own plan aside and lead a trump. Lead the master if you have it.
      Otherwise lead the highest of three or fewer, or the fourth best of more.
  - ask: What do you lead?
    position:
      trump: hearts
      signals: yes
      hands: {1: AK764.J3.KQ5.962}
      played: [AS 2S 9S 5S, KS 8S 3S TS]
    only: JH
    wrong:
      7S 6S 4S: That goes on with your own suit. Look at the order of partner's two spades.
      KD QD: That is a fair lead on most days. But look at the order of partner's two spades.
    hint: Has anyone called? If so, how many trumps do you hold?
    because: Partner called with the ♠9 and ♠3. Your jack helps to drive out their high trumps, and cannot block partner's.
