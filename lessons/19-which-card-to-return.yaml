format: 1
title: Which card to return
teaches: [block]
scenarios: [in-with-a-ruff, three-clubs-left]
steps:
  - say: >
      You know to lead partner's suit back. Which card depends on what you hold in it now, and the first thing
      to look for is the master.
  - ask: Return partner's suit. What do you lead?
    position: {trump: clubs, dealer: 2, hands: {1: 9742.J86.AQ3.985}, played: 4D 2D QD 6D}
    only: AD
    wrong:
      3D: That makes partner fight for a trick which you can win, and your high card may be ruffed next time.
    hint: Which suit did partner lead? Can anyone beat your best card in it?
    because: Cash the master first. It wins before anyone is likely to ruff, and clears the way for partner's diamonds.

  - say: >
      If your last card in partner's suit is a high one, it can block the suit: you win with it, and have none left
      to lead back. So with two cards left, return the higher.
  - ask: Which heart do you return?
    position: {trump: spades, dealer: 2, hands: {1: 974.KJ3.8652.986}, played: 4H 2H KH 7H}
    answer: JH
    wrong:
      3H: You were dealt three hearts, but count those that you hold now. The one that you keep could block the suit.
      KH: You played the king at trick 1.
    hint: How many hearts have you now? Which would be in partner's way later?
    because: The jack helps to drive out their high hearts, and your ♥3 will not get in partner's way.

  - say: With three or more left, and no master, there is time to play the high one later. Return the lowest.
  - ask: Which club do you return?
    position: {trump: spades, dealer: 2, hands: {1: 974.J86.985.AJ62}, played: 4C 3C AC 7C}
    answer: 2C
    wrong:
      JC: The top card is for a master, or for two cards. Partner would take you for one club fewer than you have.
      6C: It would win as many tricks. But a smaller club on the next round would tell partner that it was your last.
      AC: You played the ace at trick 1.
    hint: Count the clubs that you hold now, and see whether one is the master.
    because: Partner plays third hand high, and your ♣J is kept for a later round.

  - say: There is one exception. If you hold both the second and third best cards left, lead the higher, as from any sequence.
  - ask: Which heart do you return?
    position: {trump: clubs, dealer: 2, hands: {1: 974.AJT3.J86.985}, played: 4H KH AH 2H}
    answer: JH
    wrong:
      3H: That is the usual card from three. But with the ace and king gone, how many hearts beat your other two?
      TH: It is equal to the jack, but partner cannot see that. A lead from a sequence is the top card.
      AH: You played the ace at trick 1.
    hint: Work out the three best hearts that are left.
    because: Only the ♥Q beats it. If that falls, your ♥10 is the master.

  - say: Partner returns your suit by the same rules, so you can count partner's cards.
  - ask: >
      Partner wins your diamond lead with the ace, and returns the ♦8. On the third round partner plays the ♦4.
      How many diamonds has partner left?
    answer: 0
    wrong:
      1: Then partner held three after the ace, and would have returned the lowest.
      2: Then partner held four after the ace, and would have returned the lowest.
    hint: The ♦8 was not partner's lowest. From how many cards do you return a higher one?
    because: The ♦8 was the higher of two. So partner is now void, and may ruff the next diamond.

  - ask: You have drawn the trumps, and partner has led the same suit twice. What do you lead?
    position:
      turn_up: 4C
      dealer: 2
      hands: {1: Q6.42.AKQ3.KQJT9}
      played: [2D 9D QD 6D, KC 2C 3C 2S, QC 4C 6C 4S, JC 5C 7C 7S, TC 8C AC 9S, 4D TS KD 8D]
    accept: AD
    wrong:
      3D: An opponent may win that. And if partner does, your last diamond will block the suit.
      6S: Partner has shown no liking for spades, and there are diamond tricks waiting.
    hint: Partner probably has more of that suit than you. In which order can your side win them all?
    because: The high card first, then the small one to partner, who can go on with the suit.
