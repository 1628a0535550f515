format: 3
title: Stoppers, and holding up
teaches: [stopper, hold up]
scenarios: [five-spades-against-you, their-queen-of-diamonds]
steps:
  - say: >
      With no trumps, only a high card of their suit can stop the opponents running it. Such a card is a stopper.
      A king needs one small card with it, to play under the ace, and a queen needs two.
  - ask: Which of these spade holdings is no stopper, if they lead the suit from the top?
    choices: [King and one small, Queen and one small, Queen and two small]
    answer: Queen and one small
    wrong:
      King and one small: The small one goes under the ace, and then the king is the master.
      Queen and two small: The small ones go under the ace and king, and then the queen is the master.
    hint: Play their ace, and then their king. What have you left?
    because: The small card goes under the ace, and the queen falls under the king.

  - say: So when you cannot follow suit, keep the small cards that guard a stopper.
  - ask: They are running their spades. Which suit do you discard from?
    position: {trump: none, dealer: 3, hands: {1: 62.K4.Q73.976532}, played: [AS 2S 4S 3S, KS 6S 7S 5S, QS]}
    answer: clubs
    wrong:
      hearts: Your ♥K needs the ♥4, or the ace will fell it.
      diamonds: Your ♦Q needs both small ones, to outlast the ace and king.
    hint: In which suit have you no high card to guard?
    because: Your clubs stop nothing, and you have plenty.

  - say: >
      If an ace is your only stopper, it can pay to let them win a round or two. That is to hold up. You take the ace
      when one opponent has run out, and so cannot lead the suit back to the other.
  - ask: >
      Player 2 has five diamonds, and Player 4 has three. You hold ♦A 7 2. On which round do you take the ace, so that
      Player 4 has none left? Give the number.
    answer: 3
    wrong:
      1: Player 4 still has two, and will lead one as soon as possible.
      2: Player 4 still has one, and one is enough.
    hint: Player 4 plays one diamond on each round.
    because: Now the long diamonds win only if Player 2 can get the lead in another suit.

  - ask: What do you play?
    position:
      trump: none
      dealer: 4
      hands: {1: J6.KT853.Q4.KT74}
      played: [3H 6H JH QH, KS 6S 8S 2S, AS JS 9S 4S, QS 4D TS 7S, 5S QD 2D 2H, 3S 4C 5D 7H, 3C 7C AC 9C, 2C 3D JC]
    only: TC
    wrong:
      KC: That is your last stopper. Player 4 may still have a club, to lead to Player 2's long ones.
    hint: Partner has no clubs, and Player 2 seems to have many. How will Player 2 get the lead again?
    because: Take the next round instead, and Player 4 may have no club left to lead.

  - say: Hold up only for a reason. If your own suit is ready to run, win the trick and run it.
  - ask: They lead a spade, and you hold the ♠A. You also hold five hearts that are all winners. What do you do?
    choices: [Hold up, Take the ace]
    answer: Take the ace
    wrong:
      Hold up: They may turn to a suit that you cannot stop, and you would have to throw your hearts away.
    hint: What would you do with the lead?
    because: You have won the race, so take your tricks.
