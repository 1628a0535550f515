format: 1
title: Planning a hand
teaches: [top trick, cash, singleton]
scenarios: [what-comes-first, hearts-or-clubs]
steps:
  - say: >
      The tips choose one card at a time. A plan puts the cards in order, and it starts with a count.
      Your top tricks are the cards that can win without waiting: an ace, the king with it, and so on down to a gap.
  - ask: Suppose that nobody ruffs. How many top tricks have you?
    position: {trump: hearts, hands: {1: AK4.AQ63.KQ5.A82}}
    answer: 4
    wrong:
      3: You have three aces, and one of them has its king with it.
      5: Leave out any card that someone else can beat. The ♥K and the ♦A are both out.
      6: The ♦A is out, so your diamonds must wait. So must the ♥Q, until the king has gone.
      7: That counts every high card. Leave out those that someone else can beat.
    hint: In each suit start at the ace, and stop at the first card that you do not hold.
    because: Two spades, a heart and a club. To play such a card and take its trick is to cash it.

  - say: Next, look for more tricks in your longest suit.
  - ask: >
      The trumps have all gone, and you lead from ♣A K Q 6 3. No other player has more than three clubs.
      How many club tricks can you take?
    answer: 5
    wrong:
      3: Those are the top tricks. Who has a club left after three rounds?
      4: If nobody can follow to a fourth round, can anyone follow to the next?
    hint: Play the three high cards in your head, and see what the others have left.
    because: The ♣6 and ♣3 win too, since nobody can follow suit or ruff.

  - say: Then ask what could spoil the plan, and deal with that first.
  - ask: Nobody else has a club left. What do you lead?
    position:
      turn_up: KH
      dealer: 4
      hands: {1: K3.AQJ6.A.KT9753}
      played: [3C 6C JC 2C, QC 4C 5C AC, 8C 9H TH 7C, 2H 6H 7H 2D, 8H 3D KH AH]
    accept: QH JH
    wrong:
      KC TC 9C: Nobody can follow to a club, and the opponents still have trumps. It would be ruffed.
      AD: That wins one trick, but does nothing to make your clubs safe.
    hint: What could beat a club now? How many of those cards are out?
    because: Three small trumps are out. Unless one opponent has them all, your two draw them, and the clubs are safe.

  - say: If a suit must lose a trick before it wins any, lose that trick early, while you can still get back in.
  - ask: The others have no trumps left. What do you lead?
    position: {trump: spades, hands: {1: AKQ5.A4.KQJT6.83}, played: [AS 2S 3S 4S, KS 6S 7S 8S, QS 9S TS JS]}
    accept: KD
    wrong:
      AH: The ace will keep. Cash it now, and you have one way fewer to get back in.
      5S: There is nothing left to draw. Keep that trump to stop one of their suits.
      6D: Right suit, but a small card may win that trick and leave them the ace as well.
    hint: Which suit would give you the most tricks, if one card were out of the way?
    because: It drives out the ♦A. Then the ♥A or your last trump gets you back in to cash the diamonds.

  - say: >
      A weak hand needs another plan. Small trumps seldom win when trumps are led, but they can ruff.
      A singleton, your only card in a suit, leaves you void after one round.
  - ask: You have captured a king, and have no top tricks left. What do you lead?
    position: {trump: hearts, dealer: 3, hands: {1: A9763.742.5.J853}, played: KS AS 2S 4S}
    accept: 5D
    wrong:
      2H 4H 7H: That spends one of the trumps with which you hope to ruff.
    hint: In which suit could you ruff soonest?
    because: The next time that diamonds are led, you can ruff.

  - say: >
      Now plan a whole hand before you play a card. Count your top tricks, find the suit that can give you more,
      and ask what could spoil it.
  - play:
      dealer: 4
      turn_up: 9H
      goal: 10
      hands:
        1: A4.AKQ63.KQJT.72
        2: KJ93.J84.A7.Q965
        3: 8652.75.963.AJ84
        4: QT7.T92.8542.KT3
