format: 2
title: Playing by the rule of eleven
topic: keep-a-high-card
steps:
  - say: >
      With signals on, a small lead is fourth best. Take its number from 11 to get the higher cards in the other three
      hands. Then take off those that you can see, and you know about the player who is still to play.
  - ask: How many spades above the ♠7 has Player 2?
    position: {trump: hearts, dealer: 2, signals: yes, hands: {1: AQT3.742.J86.985}, played: 7S 9S}
    answer: 0
    wrong:
      4: That is the three hands together. Take off your own, and the one on the table.
      1: Player 4 has just played one of them.
    hint: Eleven less seven is four. How many of the four can you see?
    because: You hold three, and Player 4 has played the fourth.

  - ask: So what do you play?
    position: {trump: hearts, dealer: 2, signals: yes, hands: {1: AQT3.742.J86.985}, played: 7S 9S}
    only: TS
    wrong:
      AS QS: Player 2 has no spade above the ♠7, so a cheaper card does the job.
      3S: That leaves their ♠9 winning.
    hint: Which is your lowest card that beats the ♠9?
    because: Unless Player 2 can ruff, it wins. And partner must hold the ♠K, the ♠J and the ♠8.

  - say: The rule works just as well when an opponent leads. Then it tells you about your partner.
  - ask: Player 2 has led fourth best, and you play last. How many hearts above the ♥6 are left to partner and Player 4?
    position: {trump: clubs, dealer: 1, signals: yes, hands: {1: K62.AT8.J863.985}, played: 6H 7H QH}
    answer: 0
    wrong:
      5: That is the three hands together. Take off your own, and those on the table.
      2: Those two are on the table already.
      3: Those are your own.
    hint: Eleven less six is five. Count yours, and then those on the table.
    because: So Player 2 holds the ♥K, the ♥J and the ♥9, and plays after you when hearts are led again.

  - say: If the sum goes below zero, the lead was not fourth best. Suspect a short suit, and a player who hopes to ruff.
  - ask: Can partner's ♦8 be fourth best, yes or no?
    position: {trump: spades, dealer: 2, signals: yes, hands: {1: 742.K63.AJ94.985}, played: 8D QD}
    answer: "no"
    wrong:
      "yes": Then the other three hands would hold just three higher diamonds. How many can you see?
    hint: Eleven less eight is three.
    because: You can see four higher diamonds. Partner is probably short, so think of leading one back for a ruff.

  - say: With signals on, `count Player 2` works the rule out for that player's lead.
