format: 3
title: Getting back in, without trumps
teaches: [entry]
scenarios: [six-clubs, the-way-across]
steps:
  - say: >
      With no trumps you cannot ruff to win the lead. A long suit is worth nothing unless you keep an entry: a card
      that gets you back in once the suit is ready.
  - ask: You mean to drive out the ♣A. Which card must you keep, to reach the clubs afterwards?
    position: {trump: none, hands: {1: 74.A62.85.KQJT63}}
    answer: AH
    wrong:
      KC: The opponents will hardly lead clubs for you.
      7S: Seven spades are higher.
    hint: They will lead some other suit. With which card could you win it?
    because: It is your only winner outside clubs.

  - ask: What do you lead?
    position: {trump: none, dealer: 4, hands: {1: 74.A62.85.KQJT63}}
    accept: KC
    wrong:
      AH: That is your only entry. Once it has gone, you may never get in to cash the clubs.
    hint: First set up the suit, and then use the entry.
    because: When the ♣A has gone, the ♥A brings you back to five winners.

  - say: With no entry in another suit, the long suit must be its own. Lose the trick that you must lose first.
  - ask: >
      You hold ♦A K 6 4 2 and no other high card. Partner has two small diamonds, and each opponent has three.
      Which diamond do you lead first?
    answer: [2D, 4D, 6D]
    wrong:
      AD: After the ace and king, partner has no diamond to lead, and you have no way back to the small ones.
      KD: After the king and ace, partner has no diamond to lead, and you have no way back to the small ones.
    hint: You must lose one round. After which round would partner still have a diamond to lead to you?
    because: Later partner leads the other, and your ace and king bring down the rest. That is four tricks, not two.

  - say: Partner's long suit needs an entry too. Often that is a small card of yours in it.
  - ask: >
      Partner holds ♥K Q J and two more, and leads the king and then the queen. You began with ♥A 5 3, and have
      played the ♥3. Now what?
    choices: [Play the ace and lead the five, Play the five and keep the ace]
    answer: 1
    wrong:
      2: Then your ace must win the third round, and you have no heart left to put partner back in.
    hint: Who should win the third round of hearts?
    because: Partner's jack wins the third round, and the rest follow.
