format: 1
title: Entries and unblocking
teaches: [entry, unblock, overtake]
scenarios: [partners-ace, ten-of-clubs]
steps:
  - say: >
      Winners are no use unless you can get the lead to cash them. A card that wins you the lead is an entry.
      Find yours before you set up a long suit, and keep it until the suit is ready.
  - ask: You mean to drive out the ♦A. Which card outside diamonds is your best entry afterwards?
    position: {trump: clubs, hands: {1: Q4.A73.KQJT62.85}}
    answer: AH
    wrong:
      QS: Both the ace and the king can beat it. You hold a card that nothing in its suit beats.
      8C: Six trumps are higher, and you cannot ruff while you can follow suit.
      KD: That is in the suit that you want to reach. The opponents will hardly lead diamonds for you.
    hint: The opponents will lead some other suit. With which card could you win it?
    because: Cash it too soon, and you may never get in to lead the rest of your diamonds.

  - say: Partner needs entries too. Often the only one is a small card of yours, in partner's own suit.
  - ask: >
      The trumps have gone. You hold ♦A 4, and partner has ♦K Q J 6 5 and no other entry.
      Which diamond do you lead first?
    answer: AD
    wrong:
      4D: Partner wins that, but your ace must win the next round. Then you have no diamond to lead, and the suit is blocked.
    hint: Play two rounds in your head each way. Who has the lead after them?
    because: Then the ♦4 goes to partner, who cashes the rest. Play the high cards from the short hand first.

  - say: To unblock is to get rid of a high card that would be in partner's way, even on a trick that partner is winning.
  - ask: Partner seems to have long, strong diamonds. What do you play?
    position:
      turn_up: 7H
      dealer: 4
      hands: {1: A4.KJT52.K42.A87}
      played: [2H 4H QH 3H, AH 6H 5H 9H, AD 5D 2D 3D, QD 6D]
    accept: KD
    wrong:
      4D: Then your king must win the third round, and you have no diamond left to put partner back in.
    hint: Which of your two diamonds would you rather hold on the next round?
    because: Now you can draw the last two trumps, and still have the ♦4 to lead to partner's diamonds.

  - say: To overtake is to beat partner's winning card. Do it when the long suit is yours, and you have no other entry.
  - ask: What do you play?
    position:
      trump: spades
      dealer: 2
      hands: {1: 532.97.AKJT63.86}
      played: [AS 4S 2S 6S, KS 7S 3S 8S, QS 9S 5S TS, QD 2D]
    only: KD AD
    wrong:
      3D 6D: The queen wins, but partner may have no second diamond. How would you get the lead then?
      JD TD: That leaves partner's queen winning, and partner may have no second diamond to lead.
    hint: If partner wins this trick and has no more of the suit, what becomes of your hand?
    because: You have high diamonds to spare, and nothing else that can win. Take the lead while you can.

  - say: Both plays spend two high cards on one trick, so first make sure that your side can afford it.
  - ask: What do you play?
    position:
      trump: spades
      dealer: 2
      hands: {1: 532.974.K4.86532}
      played: [AS 4S 2S 6S, KS 7S 3S 8S, QS 9S 5S TS, AD 2D]
    accept: 4D
    wrong:
      KD: Nothing shows that partner has the queen and jack. If an opponent has either, you have thrown a trick away.
    hint: Who has the diamonds just below your high one? Do you know?
    because: Your ♦K is a trick of its own. Unblock only when partner has shown the cards to take its place.
