format: 2
title: Counting a hand
teaches: [shape]
topic: avoid-a-ruff
steps:
  - say: >
      A hand's shape is how many cards it has in each suit. The four numbers add up to 13, so three of them give you the
      fourth. You learn one each time that a player shows out.
  - ask: How many hearts did Player 2 begin with?
    position:
      trump: hearts
      hands: {1: AKQ2.AKQ.AQ5.T72}
      played: [AH 2H 3H 4H, KH 5H 6H 7H, QH 2D 8H 9H]
    answer: 2
    wrong:
      3: Look at trick 3. Player 2's card there is not a heart.
      0: That is how many are left. How many did Player 2 play?
    hint: Count the hearts that Player 2 played before showing out.
    because: Player 2 followed twice, and then showed out. That number is now fixed.

  - ask: Player 2 has now shown out of three suits. How many diamonds did Player 2 begin with?
    position:
      trump: hearts
      hands: {1: AKQ2.AKQ.AQ5.T72}
      played: [AH 2H 3H 4H, KH 5H 6H 7H, QH 2D 8H 9H, AS 3S 4S 5S, KS 6S 7S 8S, QS 3D 9S TS, 2C 3C AC 5C, KC 6C 7C 8C,
               QC 9C TC 4D]
    answer: 7
    wrong:
      3: Those are the diamonds thrown so far. Player 2 still has four cards.
      4: Those are the ones left. Add the three that were thrown.
    hint: Add up the hearts, spades and clubs that Player 2 played, and take that from 13.
    because: Two hearts, two spades and two clubs make six. The other seven were diamonds.

  - say: Count the suit as well as the hand. It too has 13 cards, so what one player holds, the others cannot.
  - ask: >
      You hold three diamonds, and Player 2 began with seven. How many were dealt to partner and Player 4 together?
    answer: 3
    wrong:
      6: Take off your own three as well.
    hint: Thirteen, less yours, less Player 2's.
    because: So Player 2 has seven of the ten that you could not see, and more likely than not the king.

  - say: >
      You need not wait for proof. A player who leads a suit usually has four or more, and one who is long in one suit
      has less room for the others.
  - ask: >
      Player 4 has shown six spades and five hearts, and has followed to two rounds of clubs. The ♦Q is out, and
      partner has no diamonds. Which player has it? Give the number.
    answer: [2, Player 2]
    wrong:
      4: Add up Player 4's cards. Is there room for a diamond?
      3: Partner has no diamonds.
    hint: Six, five and two.
    because: That is all 13 of Player 4's cards. The queen is placed, though nobody has led a diamond.

  - say: At the table, `count Player 2` does this for you. Try to get there first.
